"""Trains a model on a corpus, after making any audio tokens that it lacks."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from gesturemill.catalog.output import local_path
from gesturemill.catalog.store import open_store
from gesturemill.flows.progress import Progress
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.location import Location
from gesturemill.schemas.toml_file import validated
from gesturemill.schemas.train_settings import TrainEntry, TrainSettings

if TYPE_CHECKING:
    from gesturemill.training.trainer import TrainResult

OnProgress = Callable[[Progress], None]


def train(
    model: str,
    corpus: Location,
    run: Path | str,
    *,
    overwrite: bool = False,
    on_progress: OnProgress = lambda _: None,
    **settings: Any,
) -> "TrainResult":  # noqa: UP037  # or a user's Prefect task, which inspects it, would not find the name
    """Goes on from the run's last checkpoint. `settings` are the keys of a [[train]] table."""
    return _train(
        corpus, local_path(run), validated(TrainSettings, settings | {"model": model}), overwrite, on_progress
    )


def train_as_flow(corpus: Location, entry: TrainEntry, on_progress: OnProgress) -> TrainResult:
    """`{corpus}` in the run's path becomes a hash of the shards, so that a corpus that has grown gets a new run."""
    from gesturemill.flows.model_flows import run_as_flow
    from gesturemill.training.data.selection import Selection

    run = Path(str(entry.run).replace("{corpus}", Selection(open_store(corpus)).fingerprint()[:8]))
    settings = TrainSettings.model_construct(**{key: value for key, value in entry if key != "run"})
    return run_as_flow("gesturemill-train", run.name, lambda: _train(corpus, run, settings, False, on_progress))


def _train(
    corpus: Location, run: Path, settings: TrainSettings, overwrite: bool, on_progress: OnProgress
) -> TrainResult:
    from gesturemill.flows.tokens import compute_tokens
    from gesturemill.training.data.selection import Selection
    from gesturemill.training.data.token_files import TokenFiles
    from gesturemill.training.models.reader import load_text_encoder
    from gesturemill.training.ranks import train_on_ranks
    from gesturemill.training.trainer import train_model

    store, launched = open_store(corpus), "WORLD_SIZE" in os.environ
    if launched and settings.processes > 1:
        raise InputError("A launcher has started the processes already, so leave out `processes`.")
    if settings.model == "robogesture" and not launched and TokenFiles(store, settings.tokens).missing():
        Selection(store, settings.splits, settings.skip_speakers, settings.weights).parts()  # tokens can take hours
        if text_encoder := settings.robogesture.text_encoder:
            load_text_encoder(text_encoder, "cpu")
        compute_tokens(corpus, on_progress=on_progress, **settings.tokens.model_dump())

    def on_step(done: int, losses: dict[str, float]) -> None:
        on_progress(Progress("training", done, settings.steps, f"steps, loss {losses['loss']:.3f}"))

    return (train_on_ranks if settings.processes > 1 else train_model)(corpus, run, settings, overwrite, on_step)
