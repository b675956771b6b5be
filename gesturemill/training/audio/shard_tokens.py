"""Makes one shard's token file."""

import functools
import hashlib
import io
from importlib.metadata import version
from pathlib import Path
from typing import Any, Protocol

import numpy as np
import pyarrow as pa
import safetensors.torch

from gesturemill.catalog.store import StoredCorpus
from gesturemill.schemas.identity import digest, seed_for
from gesturemill.schemas.train_settings import CODEBOOKS
from gesturemill.training.audio.level import SPEECH_RMS, at_fixed_loudness, augmented, onset_strength
from gesturemill.training.audio.mimi import TokenStream, codebook_vectors, weights_sha256
from gesturemill.training.data.selection import audio_of
from gesturemill.training.data.token_files import SCHEMA, Shard, token_bytes


class Cache(Protocol):
    def get(self, kind: Any, key: str) -> bytes | None: ...

    def put(self, kind: Any, key: str, content: bytes) -> None: ...


def shard_tokens(corpus: StoredCorpus, shard: Shard, copy: int, model: str, device: str, cache: Cache) -> bytes:
    """Each clip is cached by its sound, so the same speech on another robot costs nothing."""
    rows = []
    with corpus.open_shard(shard, "clips") as file:
        for batch in file.iter_batches(1, columns=["clip_id", "audio"], use_threads=False):
            row: dict[str, Any] = {"clip_id": batch["clip_id"][0].as_py(), "tokens": None, "onset": None}
            if (cell := batch["audio"][0]).is_valid:
                sound = hashlib.sha256(cell["bytes"].as_buffer()).hexdigest()
                key = digest(sound, copy, weights_sha256(model), CODEBOOKS, SPEECH_RMS, _level_code())
                if (packed := cache.get("tokens", key)) is None:
                    cache.put(
                        "tokens", key, packed := _encoded(cell, seed_for(sound, copy) * (copy > 0), model, device)
                    )
                with np.load(io.BytesIO(packed)) as arrays:
                    row |= {name: values.tolist() for name, values in arrays.items()}
            rows.append(row)
    versions = {name: version(name) for name in ("gesturemill", "transformers", "torch")}
    return token_bytes(pa.Table.from_pylist(rows, SCHEMA), versions)


def codebooks_file(model: str, device: str) -> tuple[bytes, list[int]]:
    """With the shape of one codebook."""
    vectors = codebook_vectors(model, device).half()
    return safetensors.torch.save({"vectors": vectors}), list(vectors.shape[1:])


def _encoded(cell: pa.StructScalar, room_seed: int, model: str, device: str) -> bytes:
    audio, packed = audio_of(cell), io.BytesIO()
    assert audio is not None
    heard = at_fixed_loudness(augmented(audio, room_seed) if room_seed else audio)
    tokens = TokenStream(model, device).push(heard, last=True)
    np.savez(packed, tokens=tokens, onset=onset_strength(at_fixed_loudness(audio)))
    return packed.getvalue()


@functools.cache
def _level_code() -> str:
    return Path(__file__).with_name("level.py").read_text(encoding="utf-8")
