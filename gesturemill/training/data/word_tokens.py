"""Timed words on Mimi's grid, so that a model which reads them gets the same stretch of speech as one that hears it.

A word is in the token in which it ends, so that none is known before it has been said. That token holds the number of
tokens which the word spans, and then its UTF-8 bytes. Other tokens are all 0.
"""

import math
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from gesturemill.schemas.clip import Word
from gesturemill.schemas.clock import to_ticks
from gesturemill.schemas.train_settings import TOKEN_HZ

_MOST_BYTES, _LONGEST_WORD_TOKENS = 63, 125


def word_tokens(words: Iterable[Word], count: int) -> NDArray[np.int16]:
    """Words that end in the same token become one."""
    tokens, ending = np.zeros((count, 1 + _MOST_BYTES), np.int16), dict[int, list[Word]]()
    for word in words:
        if word.word.strip():
            ending.setdefault(min(max(math.ceil(word.end * TOKEN_HZ - 1e-4), 1), count), []).append(word)
    for end, own in ending.items():
        written = " ".join(word.word.strip() for word in own).encode()[:_MOST_BYTES]
        span = min(max(end - to_ticks(own[0].start, TOKEN_HZ), 1), _LONGEST_WORD_TOKENS)
        tokens[end - 1, : 1 + len(written)] = [span, *written]
    return tokens


def word_of(token: NDArray[np.int16]) -> str:
    return token[1:].astype(np.uint8).tobytes().rstrip(b"\0").decode(errors="ignore")
