"""The scripts of a source's shards. They stand in for replies that an earlier version asked for in other words."""

import functools
import json
from collections.abc import Container, Sequence

from gesturemill.catalog.store.folder import Folder
from gesturemill.schemas.receipt import Receipt
from gesturemill.tasks.synth.script import Draft, Rejected

_UNKNOWN = Rejected(stage="script", reason="not_stored", detail="the corpus has no script of this number")


class StoredDrafts:
    def __init__(self, folder: Folder, receipts: Sequence[Receipt], classes: Container[str]) -> None:
        self._folder, self._classes = folder, classes
        self._files = {int(member.key): receipt.scripts for receipt in receipts for member in receipt.members}
        self._read = functools.lru_cache(maxsize=1)(self._drafts)

    def __call__(self, number: int) -> Draft | Rejected | None:
        """None if no shard holds the item."""
        if number not in self._files:
            return None
        return self._read(file.path).get(number, _UNKNOWN) if (file := self._files[number]) else _UNKNOWN

    def _drafts(self, path: str) -> dict[int, Draft]:
        drafts = {}
        for line in () if self._folder.size(path) is None else self._folder.read(path).splitlines():
            script = json.loads(line)
            script["tags"] = [tag for tag in script["tags"] if tag["gesture"] in self._classes]
            fields = {name: script[name] for name in Draft.model_fields.keys() & script.keys()}
            drafts[int(script["recording"].partition("_")[0])] = Draft.model_validate(fields)
        return drafts
