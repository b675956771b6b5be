"""Keeps the shards that a build remakes until their successors are ready, so that a stop costs the corpus little."""

from collections.abc import Iterable, Sequence

from gesturemill.catalog.store import CorpusWriter
from gesturemill.schemas.receipt import Receipt


class Stale:
    """Of one source. With `overwrite`, even an item that fails takes its predecessor's place."""

    def __init__(self, writer: CorpusWriter, receipts: Sequence[Receipt] = (), overwrite: bool = False) -> None:
        self._writer, self._overwrite = writer, overwrite
        self.receipts = {receipt.name: receipt for receipt in receipts}
        self._homes = {member.key: receipt.name for receipt in receipts for member in receipt.members}
        self._with_clips = {member.key for receipt in receipts for member in receipt.members if member.clips}

    def guards(self, key: str) -> bool:
        """Whether the item's stored clips are worth more than a record of its failure."""
        return not self._overwrite and key in self._with_clips and self._homes[key] in self.receipts

    def make_room(self, keys: Iterable[str]) -> None:
        """Before the items are stored anew, since no reader may meet a row twice."""
        self._remove({self._homes.get(key, "") for key in keys} & self.receipts.keys())

    def clear(self) -> None:
        self._remove(set(self.receipts))

    def _remove(self, names: set[str]) -> None:
        if names:
            self._writer.remove([self.receipts.pop(name) for name in sorted(names)])
