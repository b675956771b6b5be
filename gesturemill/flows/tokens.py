"""Computes a corpus's audio tokens, once. Prefect is loaded only if some are missing."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import pyarrow as pa

from gesturemill.catalog.store import CorpusWriter, StoredCorpus, open_store
from gesturemill.catalog.store.folder import open_folder
from gesturemill.flows.progress import Progress
from gesturemill.flows.workers import WorkerError, Workers
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.location import Location
from gesturemill.schemas.tables import TABLES
from gesturemill.schemas.toml_file import validated
from gesturemill.schemas.train_settings import TokenSettings
from gesturemill.tasks.cache import open_cache
from gesturemill.training.data.token_files import CODEBOOKS_FILE, ENCODER_FILE, Shard, TokenFiles


@dataclass(frozen=True)
class TokenResult:
    folder: Location
    new_files: int


def compute_tokens(
    corpus: Location,
    *,
    device: str | None = None,
    workers: int | None = None,
    on_progress: Callable[[Progress], None] = lambda _: None,
    **settings: object,
) -> TokenResult:
    """`settings` are `model` and `augmented_copies`. A build may be under way: the next run takes its new shards."""
    chosen = validated(TokenSettings, settings)
    files = TokenFiles(open_store(corpus), chosen)
    if not files.missing():
        return TokenResult(files.folder.root, 0)
    import joblib

    from gesturemill.flows.model_flows import run_token_flow
    from gesturemill.training.audio.mimi import weights_sha256
    from gesturemill.training.checkpoint import choose_device

    device, weights = choose_device(device), weights_sha256(chosen.model)
    with files.folder.locked(), Workers(workers or (joblib.cpu_count() if device == "cpu" else 2)) as pool:
        described, missing = ENCODER_FILE in files.folder.entries(), files.missing()
        if described and files.encoder()["weights_sha256"] != weights:
            raise InputError(
                f"{files.folder.root} holds the tokens of other weights than {chosen.model}'s. Move it away."
            )
        codebooks = None if described else pool.submit(_codebooks, chosen.model, device)
        jobs = {
            files.name(shard, copy): pool.submit(_shard, files.corpus.root, shard, copy, chosen.model, device)
            for shard, copy in missing
        }

        def store(name: str) -> None:
            files.folder.write(name, jobs.pop(name).result())
            on_progress(Progress("tokens", len(missing) - len(jobs), len(missing), "shards"))

        try:
            if codebooks:
                content, shape = codebooks.result()
                files.folder.write(CODEBOOKS_FILE, content)
                encoder = files.recipe | {"weights_sha256": weights, "codebook_shape": shape}
                files.folder.write(ENCODER_FILE, json.dumps(encoder, indent=1).encode())
            run_token_flow(files.corpus.folder.name, list(jobs), store)
        except WorkerError as error:
            raise InputError(f"Tokens could not be made: {error}\nThose made so far are kept.") from None
        for name in files.stale():
            files.folder.delete(name)
    return TokenResult(files.folder.root, len(missing))


def copy_without_audio(corpus: Location, destination: Location, **settings: object) -> None:
    """A third of the size, and all that RoboGesture needs: the clips without audio, and their tokens."""
    from gesturemill.catalog.selection import subset_header

    files = TokenFiles(source := open_store(corpus), chosen := validated(TokenSettings, settings))
    if open_folder(destination).entries():
        raise InputError(f"{destination} is not empty. Choose a new folder.")
    writer = CorpusWriter(destination)
    writer.begin(subset_header(source), [])
    for shard in source.index["shards"]:
        tables = {}
        for table in TABLES:
            with source.open_shard(shard, table) as file:
                tables[table] = file.read()
        clips, at = tables["clips"], tables["clips"].schema.get_field_index("audio")
        tables["clips"] = clips.set_column(at, clips.field(at), pa.nulls(len(clips), clips.field(at).type))
        tables["windows"] = tables["windows"].slice(0, 0)
        writer.add(Path(shard["tables"]["clips"]["path"]).stem, shard["source"], shard["settings_hash"], [], tables, [])
    writer.write_index(complete=True)
    copies = TokenFiles(open_store(destination), chosen)
    for old, new in zip(source.index["shards"], copies.corpus.index["shards"], strict=True):
        for copy in range(files.copies):
            copies.folder.write(copies.name(new, copy), files.folder.read(files.name(old, copy)))
    for name in (CODEBOOKS_FILE, ENCODER_FILE):
        copies.folder.write(name, files.folder.read(name))


def _shard(root: Location, shard: Shard, copy: int, model: str, device: str) -> bytes:
    from gesturemill.training.audio.shard_tokens import shard_tokens

    return shard_tokens(StoredCorpus(open_folder(root), {}), shard, copy, model, device, open_cache())


def _codebooks(model: str, device: str) -> tuple[bytes, list[int]]:
    from gesturemill.training.audio.shard_tokens import codebooks_file

    return codebooks_file(model, device)
