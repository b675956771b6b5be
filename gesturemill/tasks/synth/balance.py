"""Even use of classes, voices and topics."""

from collections.abc import Iterable, Sequence

import numpy as np

from gesturemill.schemas.identity import seed_for


def in_turn[Choice](choices: Sequence[Choice], index: int, *identity: object) -> Choice:
    """Each once a round, in a new order each round, so that no choice is tied to one from another list."""
    round_, place = divmod(index, len(choices))
    return choices[np.random.default_rng(seed_for(*identity, round_)).permutation(len(choices))[place]]


class Balance:
    """How often each class has been used."""

    def __init__(self, names: Iterable[str]) -> None:
        self._names = np.array(list(names), object)
        self._places = {name: place for place, name in enumerate(self._names)}
        self._uses = np.zeros(len(self._names))

    def uses(self, name: str) -> float:
        return self._uses[self._places[name]]

    def add(self, names: Iterable[str], uses: float = 1.0) -> None:
        for name in names:
            self._uses[self._places[name]] += uses

    def least_used(self, rng: np.random.Generator) -> list[str]:
        """All the names, with ties in random order."""
        return self._names[np.lexsort((rng.random(len(self._names)), self._uses))].tolist()
