"""Finds which word each phoneme of a sentence belongs to.

espeak fuses words such as "of the" and changes sounds in context, so a sentence's phonemes cannot be split at spaces.
They are matched by edit distance against those of each word said alone.
"""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from gesturemill.motion.kernels import kernel
from gesturemill.schemas.errors import InputError
from gesturemill.tasks.synth.spoken import SpokenWord

_PRIMARY_STRESS = "\u02c8"
_STRESSES = _PRIMARY_STRESS + "\u02cc"
_SILENT = " ,.;:!?"
_VOWELS = "aeiouæɐɑɒɔəɚɛɜɪʊʌᵻ"  # noqa: RUF001


@kernel
def _match(costs: NDArray[np.float64]) -> NDArray[np.int64]:
    """For each row, the column that the cheapest edit pairs it with, or -1. Skipping either costs 1."""
    rows, columns = costs.shape
    total = np.empty((rows + 1, columns + 1))
    for i in range(rows + 1):
        for j in range(columns + 1):
            if i == 0 or j == 0:
                total[i, j] = i + j
            else:
                total[i, j] = min(total[i - 1, j - 1] + costs[i - 1, j - 1], min(total[i - 1, j], total[i, j - 1]) + 1)
    paired = np.full(rows, -1)
    i, j = rows, columns
    while i > 0 and j > 0:
        if total[i, j] == total[i - 1, j] + 1:
            i -= 1
        elif total[i, j] == total[i, j - 1] + 1:
            j -= 1
        else:
            i, j = i - 1, j - 1
            paired[i] = j
    return paired


def word_places(
    sentence: list[str], words: Sequence[SpokenWord], phonemes_of: Callable[[str], list[str]]
) -> NDArray[np.int64]:
    """For each word, its first phoneme and the one after its last."""
    owners = word_of_each_phoneme(sentence, [phonemes_of(word.spoken) for word in words])
    places = np.zeros((len(words), 2), np.int64)
    for at, owner in enumerate(owners):
        if owner is not None:
            places[owner] = places[owner, 0] if places[owner, 1] else at, at + 1
    if not places[:, 1].all():
        raise InputError(f"the voice does not say {words[int(places[:, 1].argmin())].written!r}", "unspeakable")
    return places


def stressed_vowels(sentence: list[str]) -> list[int]:
    """espeak writes its mark just before the vowel, and the voices sound the vowel from the mark on."""
    return [at for at, sound in enumerate(sentence) if sound == _PRIMARY_STRESS]


def word_of_each_phoneme(sentence: list[str], words: list[list[str]]) -> list[int | None]:
    """None for spaces and punctuation. A stress mark goes with the vowel after it."""
    alone = [(sound, at) for at, word in enumerate(words) for sound in [*word, " "] if sound not in _STRESSES]
    places = [at for at, sound in enumerate(sentence) if sound not in _STRESSES]
    said, expected = _kinds([sentence[at] for at in places]), _kinds([sound for sound, _ in alone])
    same = np.array([sentence[at] for at in places])[:, None] == np.array([sound for sound, _ in alone])
    costs = np.where(same, 0.0, np.where(said[:, None] == expected, 0.75, 1.5))
    costs[(said[:, None] == 0) != (expected == 0)] = 3.0
    owners: list[int | None] = [None] * len(sentence)
    word, finished = 0, False
    for at, column in zip(places, _match(costs).tolist(), strict=True):
        if column >= 0:
            word, finished = alone[column][1], column + 1 == len(alone) or alone[column + 1][1] > alone[column][1]
        if sentence[at] not in _SILENT:
            # A sound that only context adds, such as a linking r, stays with the word that it is written against.
            owners[at] = min(word + finished, len(words) - 1)
    for at in reversed(range(len(sentence) - 1)):
        if sentence[at] in _STRESSES:
            owners[at] = owners[at + 1]
    return owners


def _kinds(sounds: list[str]) -> NDArray[np.int64]:
    return np.array([0 if sound in _SILENT else 1 if sound in _VOWELS else 2 for sound in sounds])
