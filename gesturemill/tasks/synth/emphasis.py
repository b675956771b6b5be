"""Chooses the words that a speaker leans on. It sees the text and the seed, and never a gesture's tag."""

import re
from collections.abc import Sequence

import numpy as np

from gesturemill.tasks.synth.spoken import SpokenWord

_WEAK = frozenset(
    """a an the and or but if so as of to in on at by for from with into than then that i me my we us our you your he
    him his she her it its they them their is am are was were be been do does did have has had will would can could
    shall should may might must there some i'm i'll i've i'd it's that's there's we're we'll we've we'd you're you'll
    you've you'd he's she's they're they'll they've let's""".split()  # noqa: SIM905
)
_STRONG = frozenset(
    """never always really very absolutely completely totally exactly only every everyone everything nobody nothing not
    huge tiny best worst finally too much far most""".split()  # noqa: SIM905
)
_STARRED = re.compile(r"[*_][^*_]+[*_]")
_WORDS_PER_EMPHASIS = 7


def is_weak(word: str) -> bool:
    """Whether it is normally said without stress."""
    return word.lower() in _WEAK


def emphasised(words: Sequence[SpokenWord], rng: np.random.Generator) -> list[bool]:
    """Words written as *this* or THIS. Without any, about one in seven: often an intensifier or a phrase's last."""
    shouted = all(word.core.isupper() for word in words)
    chosen = [
        bool(_STARRED.search(word.written)) or (word.core.isupper() and len(word.core) > 4 and not shouted)
        for word in words
    ]
    if any(chosen):
        return chosen
    odds = [3.0 * (w.core.lower() in _STRONG) + 1.5 * bool(w.mark) + min(len(w.spoken), 8) / 8 for w in words]
    wanted = round(len(words) / _WORDS_PER_EMPHASIS + rng.uniform(-0.4, 0.4))
    for at in np.argsort(-np.log(odds) - rng.gumbel(size=len(words))).tolist():
        if sum(chosen) < wanted and not is_weak(words[at].core) and not any(chosen[max(at - 2, 0) : at + 3]):
            chosen[at] = True
    return chosen
