"""A written word among its neighbours, which decide how it is read."""

from typing import NamedTuple

# These end in s, and are no plural.
_NOT_PLURALS = frozenset(
    """is was has does as its this his us thus plus minus versus across towards upwards downwards forwards backwards
    sideways afterwards outdoors indoors upstairs downstairs besides perhaps always sometimes yes less unless radius
    seems looks feels means makes gives""".split()  # noqa: SIM905
)
_PLURALS = frozenset({"people", "children", "men", "women", "staff", "fish", "sheep", "cattle", "feet", "yen"})


class Context(NamedTuple):
    """Neighbours are given by their cores, and are empty where there is none."""

    core: str
    after: str  # the punctuation
    earlier: str  # these two are empty too where punctuation comes between
    before: str
    following: str
    later: str

    @property
    def next(self) -> str:
        """`following`, unless punctuation comes between."""
        return "" if self.after else self.following

    @property
    def counts(self) -> bool:
        """Whether a plural follows, as in "5m users" and "5m new users"."""
        words = [self.next, *[self.later] * (self.next in ("new", "more", "active", "other"))]
        return any(
            word in _PLURALS or (word.isalpha() and word.endswith("s") and word not in _NOT_PLURALS)
            for word in map(str.lower, words)
        )

    def describes(self, article: str) -> bool:
        """Whether it stands between that article and a noun, as in "a $5 bill"."""
        return article.lower() in ("a", "an") and self.next.islower()
