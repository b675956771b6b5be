"""Where a corpus keeps its audio tokens: `features/<encoder hash>/`, with a file for each shard and copy.

A file's name holds its shard's checksum, so tokens of changed clips are never read. Its rows match the shard's.
"""

import json
import re
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq
import safetensors.torch
import torch

from gesturemill.catalog.store import StoredCorpus
from gesturemill.catalog.store.folder import open_folder
from gesturemill.catalog.store.reading import ROW_GROUP_CLIPS
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.identity import digest
from gesturemill.schemas.train_settings import CODEBOOKS, TokenSettings
from gesturemill.training.audio.level import SPEECH_RMS

ENCODER_FILE, CODEBOOKS_FILE = "encoder.json", "codebooks.safetensors"
SCHEMA = pa.schema(
    [("clip_id", pa.string()), ("tokens", pa.list_(pa.list_(pa.int16(), CODEBOOKS))), ("onset", pa.list_(pa.float32()))]
)
_OURS = re.compile(r"(.+-[0-9a-f]{12})-\d\.parquet")
Shard = dict[str, Any]  # an entry of corpus.json


class TokenFiles:
    def __init__(self, corpus: StoredCorpus, settings: TokenSettings) -> None:
        self.corpus, self.copies = corpus, 1 + settings.augmented_copies
        self.recipe = {"model": Path(settings.model).name, "codebooks": CODEBOOKS, "speech_rms": SPEECH_RMS}
        self.folder = open_folder(corpus.folder.locate(f"features/{digest(self.recipe)[:16]}"))

    def name(self, shard: Shard, copy: int) -> str:
        """Copy 0 is of the audio as it is."""
        return f"{_stem(shard)}-{copy}.parquet"

    def missing(self) -> list[tuple[Shard, int]]:
        there = set(self.folder.entries())
        wanted = ((shard, copy) for copy in range(self.copies) for shard in self.corpus.index["shards"])
        return [pair for pair in wanted if self.name(*pair) not in there or ENCODER_FILE not in there]

    def stale(self) -> list[str]:
        current = set(map(_stem, self.corpus.index["shards"]))
        return [name for name in self.folder.entries() if (ours := _OURS.fullmatch(name)) and ours[1] not in current]

    def encoder(self) -> dict[str, Any]:
        return json.loads(self.folder.read(ENCODER_FILE))

    def codebooks(self) -> torch.Tensor:
        return safetensors.torch.load(self.folder.read(CODEBOOKS_FILE))["vectors"]

    def read(self, shard: Shard, group: int, copy: int = 0, columns: list[str] | None = None) -> pa.Table:
        name = self.name(shard, copy)
        try:
            with self.folder.open(name) as file:
                return pq.ParquetFile(file, page_checksum_verification=True).read_row_group(group, columns, False)
        except (pa.ArrowException, OSError) as error:
            raise InputError(
                f"{self.folder.locate(name)} is missing or damaged ({error}). Delete it, and run `gesturemill tokens`."
            ) from None


def token_bytes(rows: pa.Table, versions: dict[str, str]) -> bytes:
    sink, rows = pa.BufferOutputStream(), rows.replace_schema_metadata({"versions": json.dumps(versions)})
    pq.write_table(rows, sink, ROW_GROUP_CLIPS, compression="zstd", use_dictionary=False, write_page_checksum=True)
    return sink.getvalue().to_pybytes()


def _stem(shard: Shard) -> str:
    return f"{shard['name']}-{shard['tables']['clips']['sha256'][:12]}"
