"""The gesture head's answers (no gesture, a class, or one of a class's keywords), and how words are spelled to it."""

import functools
import re
import zlib
from collections import Counter
from collections.abc import Iterable, Sequence

from gesturemill.schemas.settings import Settings

NO_GESTURE, UNKNOWN = 0, -1  # units; the loss leaves out the second
WORD_PIECES = 16
_MOST_KEYWORDS = _MOST_WORDS = 8000
KEYWORD_WORDS = 4  # of a longer keyword, only the last count


def plain(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", re.sub("['\N{RIGHT SINGLE QUOTATION MARK}]", "", text.lower())))


@functools.lru_cache(maxsize=1 << 16)
def spelling(word: str) -> tuple[int, ...]:
    """Hashes of the word and its trigrams, filled up with 0. Words that share letters then share what is learned."""
    marked = f"<{plain(word)}>"
    pieces = [marked, *(marked[at : at + 3] for at in range(len(marked) - 2))][:WORD_PIECES]
    return (*(1 + zlib.crc32(piece.encode()) % 32_767 for piece in pieces), *[0] * (WORD_PIECES - len(pieces)))


class Lexicon(Settings):
    classes: tuple[str, ...] = ()
    keywords: tuple[tuple[str, str], ...] = ()  # a class and a plain keyword, as heard in training
    # For spotting, if it is used: the commonest words and the keywords', and how often each keyword has its gesture.
    words: tuple[str, ...] = ()
    tagged_shares: tuple[float, ...] = ()

    @classmethod
    def of(cls, classes: Sequence[str], uses: Counter[tuple[str, str]]) -> "Lexicon":
        return cls(classes=tuple(classes), keywords=tuple(sorted(key for key, _ in uses.most_common(_MOST_KEYWORDS))))

    def for_spotting(self, uses: Counter[tuple[str, str]], texts: Iterable[Sequence[str]]) -> "Lexicon":
        """`texts` are the words of the clips in which `uses` were counted."""
        words, said, keywords = Counter[str](), Counter[str](), {keyword for _, keyword in self.keywords}
        lengths = {len(keyword.split()) for keyword in keywords}
        for text in texts:
            words.update(own := [*filter(None, map(plain, text))])
            parts = " ".join(own).split()
            runs = (" ".join(parts[at : at + n]) for n in lengths for at in range(len(parts) - n + 1))
            said.update(run for run in runs if run in keywords)
        if not (words and keywords):
            return self
        whole = {keyword for keyword in keywords if words[keyword] > said[keyword] / 2}  # or mostly said as several
        kept = {word for word, _ in words.most_common(_MOST_WORDS)} - keywords | whole
        kept |= {word for keyword in keywords - whole for word in keyword.split()}
        shares = (uses[key] / (max(said[key[1]], uses[key]) + 0.5) for key in self.keywords)
        return Lexicon(
            classes=self.classes, keywords=self.keywords, words=tuple(sorted(kept)), tagged_shares=tuple(shares)
        )

    def keyword_words(self) -> list[list[str]]:
        """A hyphenated word is one."""
        known = set(self.words)
        return [[keyword] if keyword in known else keyword.split()[-KEYWORD_WORDS:] for _, keyword in self.keywords]

    @functools.cached_property
    def units(self) -> dict[tuple[str, str], int]:
        """Each class has one unit with no keyword, for all that are not listed."""
        keys = [*((name, "") for name in self.classes), *self.keywords]
        return {key: unit for unit, key in enumerate(keys, 1)}

    def unit(self, name: str, keyword: str) -> int:
        return self.units.get((name, plain(keyword))) or self.units.get((name, ""), UNKNOWN)

    def class_index(self, name: str) -> int:
        return self.units.get((name, ""), 0) - 1
