"""Adds and removes shards so that a kill at any moment leaves only whole files, and no row twice.

Nothing is ever deleted but what a receipt names.
"""

import dataclasses
import hashlib
import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from gesturemill.catalog.store.folder import Folder
from gesturemill.catalog.store.holdings import Holdings, receipt_file
from gesturemill.catalog.store.reading import EMPTY_FILE, INDEX_FILE, ROW_GROUP_CLIPS, shard_versions
from gesturemill.schemas.cost import added, spending, take_spent
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.layout import FORMAT, FORMAT_VERSION
from gesturemill.schemas.location import Location
from gesturemill.schemas.receipt import Member, Receipt, StoredFile
from gesturemill.schemas.tables import TABLES, table_schemas


class CorpusWriter(Holdings):
    """The caller makes sure that a folder has one writer at a time. Opening one changes nothing on disk."""

    def __init__(self, location: Location | Folder) -> None:
        super().__init__(location)
        self._header: dict[str, Any] = {}
        if self.strays:
            stray = self.folder.locate(self.strays[0])
            raise InputError(f"{stray} has no receipt, and its rows would mix with the corpus's. Move it away.")

    def begin(self, header: dict[str, Any], outdated: Iterable[Receipt]) -> None:
        """Remove the outdated shards and what a killed build left, then describe the corpus by `header`."""
        self._header = header
        self.remove(outdated)
        for table, schema in table_schemas(len(header["joint_names"])).items():
            self.folder.put(f"{table}/{EMPTY_FILE}", parquet_bytes(table, schema.empty_table()))

    def amend(self, receipt: Receipt) -> None:
        """Replaces the receipt of a shard whose files stay as they are."""
        if receipt != self.receipts[receipt.name]:
            self._write_receipt(receipt, "json")
        self.receipts[receipt.name] = receipt

    def remove(self, receipts: Iterable[Receipt]) -> None:
        for receipt in receipts:
            if receipt.name in self.without_receipt:
                self._write_receipt(receipt, "pending")
            else:
                self.folder.move(receipt_file(receipt.name, "json"), receipt_file(receipt.name, "pending"))
            self.unfinished.append(self.receipts.pop(receipt.name))
        if self.unfinished or not self.previous or any(self.previous.get(k) != v for k, v in self._header.items()):
            self.write_index(complete=False)
        while self.unfinished:
            receipt = self.unfinished.pop()
            for file in reversed(receipt.tables.values()):  # windows before their clips
                self.folder.delete(file.path)
            for state in ("damaged", "json", "pending"):
                self.folder.delete(receipt_file(receipt.name, state))

    def add(
        self,
        name: str,
        source: str,
        settings_hash: str,
        members: Sequence[Member],
        tables: dict[str, pa.Table],
        scripts: Sequence[str],
        cpu_s: Mapping[str, float] | None = None,
        tokens: int = 0,
        versions: dict[str, str] | None = None,
    ) -> Receipt:
        """`versions` are those of the header, unless the rows were made earlier."""
        contents: dict[str, bytes] = {}

        def stage(path: str, rows: int, content: bytes) -> StoredFile:
            contents[path] = content
            return StoredFile(path, rows, len(content), hashlib.sha256(content).hexdigest())

        script_file = None
        if scripts:  # named by content, since they outlive the shard
            lines = "".join(f"{script}\n" for script in scripts).encode()
            script_file = stage(f"scripts/{source}/{hashlib.sha256(lines).hexdigest()[:16]}.jsonl", len(scripts), lines)
        with spending("store"):
            files = {  # clips first, so that no window ever points at a clip that is not there
                table: stage(
                    f"{table}/{source}/{name}.parquet", len(tables[table]), parquet_bytes(table, tables[table])
                )
                for table in TABLES
            }
        spent = added(cpu_s or {}, take_spent())
        made_by = source, settings_hash, shard_versions(self._header, versions or self._header["versions"])
        receipt = Receipt(f"{source}-{name}", *made_by, tuple(members), files, script_file, spent, tokens)
        self._write_receipt(receipt, "pending")
        for path, content in contents.items():
            self.folder.write(path, content)
        if receipt.name in self.damaged:
            self.folder.delete(receipt_file(receipt.name, "damaged"))
        self.folder.move(receipt_file(receipt.name, "pending"), receipt_file(receipt.name, "json"))
        self.receipts[receipt.name] = receipt
        return receipt

    def write_index(self, complete: bool) -> None:
        shards = [receipt.index_entry() for _, receipt in sorted(self.receipts.items())]
        index = {"format": FORMAT, "format_version": FORMAT_VERSION, "complete": complete}
        self.folder.put(INDEX_FILE, json.dumps(index | self._header | {"shards": shards}, indent=1).encode())

    def _write_receipt(self, receipt: Receipt, state: str) -> None:
        self.folder.write(receipt_file(receipt.name, state), json.dumps(dataclasses.asdict(receipt)).encode())


def parquet_bytes(table: str, rows: pa.Table) -> bytes:
    sink = pa.BufferOutputStream()
    labels = [field.name for field in rows.schema if field.type == pa.string()]
    with pq.ParquetWriter(
        sink, rows.schema, compression="zstd", use_dictionary=labels, write_statistics=labels, write_page_checksum=True
    ) as writer:
        if len(rows):
            writer.write_table(rows, row_group_size=ROW_GROUP_CLIPS if table == "clips" else None)
    return sink.getvalue().to_pybytes()
