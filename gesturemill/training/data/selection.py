"""Which of a corpus's clips a run uses, by row group: the unit in which shards are read."""

import io
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
import pyarrow as pa
import soundfile
from numpy.typing import NDArray

from gesturemill.catalog.store import StoredCorpus
from gesturemill.schemas.errors import InputError, unknown_name
from gesturemill.schemas.identity import digest


@dataclass(frozen=True)
class Part:
    shard: dict[str, Any]  # its entry in corpus.json
    group: int
    rows: tuple[int, ...]  # of the row group
    clip_ids: tuple[str, ...]
    seconds: tuple[float, ...]


@dataclass(frozen=True)
class Selection:
    corpus: StoredCorpus
    splits: Sequence[str] = ("train",)
    skip_speakers: Sequence[str] = ()
    own_weights: Mapping[str, float] = field(default_factory=dict)

    @property
    def weights(self) -> dict[str, float]:
        weights = {name: source["weight"] for name, source in self.corpus.index["sources"].items()}
        for name in self.own_weights.keys() - weights.keys():
            raise unknown_name("source", name, weights)
        return weights | dict(self.own_weights)

    def fingerprint(self) -> str:
        shards = self.corpus.index["shards"]
        return digest([[shard["tables"][table]["sha256"] for table in ("clips", "windows")] for shard in shards])[:16]

    def parts(self) -> list[Part]:
        return self._parts

    @cached_property
    def _parts(self) -> list[Part]:
        parts, weights, splits, speakers = [], self.weights, set(), set()
        for shard in self.corpus.index["shards"]:
            with self.corpus.open_shard(shard, "clips") as file:
                for group in range(file.num_row_groups):
                    clips = file.read_row_group(group, ["clip_id", "seconds", "split", "speaker"], False).to_pylist()
                    splits |= {clip["split"] for clip in clips}
                    speakers |= {clip["speaker"] for clip in clips if clip["speaker"]}
                    chosen = [
                        (row, clip["clip_id"], clip["seconds"])
                        for row, clip in enumerate(clips)
                        if clip["split"] in self.splits and clip["speaker"] not in self.skip_speakers
                    ]
                    if chosen and weights[shard["source"]]:
                        parts.append(Part(shard, group, *zip(*chosen, strict=True)))
        for speaker in set(self.skip_speakers) - speakers:
            raise unknown_name("speaker", speaker, speakers)
        if not parts:
            raise InputError(
                f"{self.corpus.root} has no chosen clip in the split {' or '.join(self.splits)}. "
                f"Its splits are: {', '.join(sorted(splits)) or 'none'}. Name one with --split.",
                "empty_split",
            )
        return parts

    def clips(self, part: Part, columns: Sequence[str]) -> Iterator[dict[str, pa.Scalar]]:
        with self.corpus.open_shard(part.shard, "clips") as file:
            table = file.read_row_group(part.group, columns, False)
        return ({name: table[name][row] for name in columns} for row in part.rows)


def audio_of(cell: pa.StructScalar) -> NDArray[np.float32] | None:
    return soundfile.read(io.BytesIO(cell["bytes"].as_py()), dtype="float32")[0] if cell.is_valid else None
