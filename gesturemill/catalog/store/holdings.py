"""What a folder holds, by its receipts.

A shard's receipt is `receipts/NAME.pending` while its files come or go, and `receipts/NAME.json` while they are whole.
So every table file is always named by some receipt. `verify` adds an empty `receipts/NAME.damaged`.
"""

import json
from pathlib import PurePosixPath

from gesturemill.catalog.store.folder import Folder, open_folder
from gesturemill.catalog.store.reading import EMPTY_FILE, INDEX_FILE, read_index, table_sizes
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.location import Location
from gesturemill.schemas.receipt import Receipt
from gesturemill.schemas.tables import TABLES


def receipt_file(name: str, state: str) -> str:
    return f"receipts/{name}.{state}"


class Holdings:
    """Reading them changes nothing."""

    def __init__(self, location: Location | Folder) -> None:
        self.folder = open_folder(location)
        self.previous = None if self.folder.size(INDEX_FILE) is None else read_index(self.folder)
        self._sizes = table_sizes(self.folder)
        listed = {shard["name"]: shard for shard in self.previous["shards"]} if self.previous else {}
        files = [PurePosixPath(name) for name in sorted(self.folder.sizes("receipts"))]
        names = {
            state: [file.stem for file in files if file.suffix == f".{state}" and not file.name.startswith(".")]
            for state in ("json", "pending", "damaged")
        }
        self.damaged = set(names["damaged"])
        self.unfinished = [self._read(name, "pending") for name in names["pending"]]
        self.receipts: dict[str, Receipt] = {}
        for name in sorted(set(names["json"]) - set(names["pending"])):
            try:
                self.receipts[name] = self._read(name, "json")
            except InputError as error:
                if name not in listed or error.reason != "unreadable":
                    raise
        # The index still names the files of these, but not what they were made from.
        self.without_receipt = listed.keys() - self.receipts.keys() - set(names["pending"])
        for name in self.without_receipt:
            self.receipts[name] = self._own(Receipt.from_json(listed[name] | {"members": []}), name, INDEX_FILE)
        ours = {
            file.path for receipt in (*self.receipts.values(), *self.unfinished) for file in receipt.tables.values()
        }
        ours |= {f"{table}/{EMPTY_FILE}" for table in TABLES}
        self.strays = sorted(name for name in self._sizes.keys() - ours if name.endswith(".parquet"))

    def is_whole(self, receipt: Receipt) -> bool:
        """Of a shard that was there at the start. A listing hides a disk's faults, so a missing file is asked for."""
        files = receipt.tables.values()
        sizes = [(self._sizes.get(file.path) or self.folder.size(file.path)) == file.bytes for file in files]
        return all(sizes) and receipt.name not in self.damaged

    def _read(self, name: str, state: str) -> Receipt:
        file = receipt_file(name, state)
        try:
            receipt = Receipt.from_json(json.loads(self.folder.read(file)))
        except (ValueError, KeyError, TypeError) as error:
            problem = f"{self.folder.locate(file)} is not a readable receipt ({error!r}). Move it away."
            raise InputError(problem, "unreadable") from None
        return self._own(receipt, name, file)

    def _own(self, receipt: Receipt, name: str, file: str) -> Receipt:
        paths = [PurePosixPath(stored.path) for stored in receipt.tables.values()]
        if (
            receipt.name != name
            or "/" in name
            or any(path.parts[0] not in TABLES or ".." in path.parts for path in paths)
        ):
            raise InputError(f"{self.folder.locate(file)} names files that are not its own. Move it away.")
        return receipt
