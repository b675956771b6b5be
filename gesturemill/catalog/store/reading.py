"""Opens a corpus through `corpus.json`, whose list of shards gives one consistent view of the three tables."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
from numpy.typing import NDArray

from gesturemill.catalog.store.folder import Folder, open_folder
from gesturemill.schemas.errors import InputError, unknown_name
from gesturemill.schemas.layout import FORMAT, FORMAT_VERSION
from gesturemill.schemas.location import Location
from gesturemill.schemas.tables import TABLES

INDEX_FILE = "corpus.json"
EMPTY_FILE = "zero_rows.parquet"  # in every table's folder for good: removing it could trip a reader's glob
ROW_GROUP_CLIPS = 32
_REPAIR = "Run `gesturemill verify`, and then the build again to remake it."


def read_index(folder: Folder) -> dict[str, Any]:
    path = folder.locate(INDEX_FILE)
    if folder.size(INDEX_FILE) is None:
        raise InputError(f"{folder.root} is not a corpus: it has no {INDEX_FILE}.")
    try:
        index = json.loads(folder.read(INDEX_FILE))
    except ValueError as error:
        raise InputError(
            f"{path} is damaged or not a corpus's index ({error}). Without it, a build derives it again."
        ) from None
    if not isinstance(index, dict) or index.get("format") != FORMAT or not isinstance(index.get("format_version"), int):
        raise InputError(f"{path} was not written by gesturemill.")
    if index["format_version"] > FORMAT_VERSION:
        raise InputError(
            f"{folder.root} has format version {index['format_version']}, "
            f"and this gesturemill reads up to {FORMAT_VERSION}. Upgrade gesturemill."
        )
    return index


def shard_versions(index: dict[str, Any], versions: dict[str, str]) -> dict[str, str]:
    """A shard's, with its `code`. One that names none was made by the code that wrote the index."""
    return versions | {"code": versions.get("code", index["settings"]["code"])}


def table_sizes(folder: Folder) -> dict[str, int]:
    return {name: size for table in TABLES for name, size in folder.sizes(table).items()}


def frames_array(cell: pa.ListScalar) -> NDArray[np.float32]:
    """A clip's `joints`, `pose` or `contacts` as frames x width."""
    return cell.values.flatten().to_numpy().reshape(len(cell), cell.type.value_type.list_size)


@dataclass(frozen=True)
class StoredCorpus:
    folder: Folder
    index: dict[str, Any]  # corpus.json

    @property
    def root(self) -> Location:
        return self.folder.root

    @property
    def joint_names(self) -> list[str]:
        return self.index["joint_names"]

    def names(self, table: str) -> list[str]:
        return [shard["tables"][table]["path"] for shard in self.index["shards"]] or [f"{table}/{EMPTY_FILE}"]

    def files(self, table: str) -> list[Any]:
        """Paths, or URLs as strings."""
        return [self.folder.locate(name) for name in self.names(table)]

    @contextmanager
    def open_shard(self, shard: dict[str, Any], table: str) -> Iterator[pq.ParquetFile]:
        """`shard` is an entry of the index."""
        name = shard["tables"][table]["path"]
        try:
            with self.folder.open(name) as source:
                yield pq.ParquetFile(source, page_checksum_verification=True)
        except (pa.ArrowException, OSError) as error:
            raise InputError(f"{self.folder.locate(name)} is damaged ({error}). {_REPAIR}") from None

    def iter_clips(self, columns: Sequence[str] | None = None) -> Iterator[dict[str, pa.Scalar]]:
        """Every clip, holding one row group in memory at a time."""
        for shard in self.index["shards"]:
            with self.open_shard(shard, "clips") as file:
                for group in range(file.num_row_groups):
                    rows = file.read_row_group(group, columns)
                    yield from (_row(rows, row) for row in range(len(rows)))

    def clip(self, clip_id: str) -> dict[str, pa.Scalar]:
        examples: list[str] = []
        for shard in self.index["shards"]:
            with self.open_shard(shard, "clips") as file:
                ids = file.read(["clip_id"])["clip_id"].to_pylist()
                if clip_id in ids:
                    group, row = divmod(ids.index(clip_id), file.metadata.row_group(0).num_rows)
                    return _row(file.read_row_group(group), row)
            examples += ids[: 2000 - len(examples)]
        raise unknown_name("clip", clip_id, examples)


def open_store(location: Location | Folder) -> StoredCorpus:
    folder = open_folder(location)
    index, sizes = read_index(folder), table_sizes(folder)
    for shard in index["shards"]:
        for file in shard["tables"].values():
            if sizes.get(file["path"]) != file["bytes"]:
                raise InputError(
                    f"{folder.locate(file['path'])} is missing or damaged. Run the build again to remake it."
                )
    return StoredCorpus(folder, index)


def _row(rows: pa.Table, row: int) -> dict[str, pa.Scalar]:
    return {name: rows[name][row] for name in rows.column_names}
