"""Scores a checkpoint on a corpus, or on audio files with annotated intervals."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Literal

from gesturemill.catalog.store import StoredCorpus, open_store
from gesturemill.flows.progress import Progress
from gesturemill.flows.tokens import compute_tokens
from gesturemill.motion.metrics import audio_onsets_s
from gesturemill.robot.description import robot_from_files
from gesturemill.schemas.clock import AUDIO_HZ, MOTION_HZ, to_ticks
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.location import Location, resolved
from gesturemill.tasks.intervals import read_intervals
from gesturemill.tasks.library.files import load_library
from gesturemill.training.checkpoint import Checkpoint, load_checkpoint
from gesturemill.training.data.selection import Selection
from gesturemill.training.data.statistics import some
from gesturemill.training.evaluation.hearing import Spoken, Use
from gesturemill.training.evaluation.joint_tables import (
    Judges,
    Take,
    corpus_tables,
    reference_row,
    score_takes,
    take_tables,
)
from gesturemill.training.evaluation.judges import fgd_encoder
from gesturemill.training.evaluation.measures import GENERATED, REAL, Cleaned, Table
from gesturemill.training.evaluation.pose_tables import window_tables
from gesturemill.training.models.samplers import Sampler


def evaluate(
    run: Path | str,
    corpus: Location,
    *,
    splits: Sequence[str] = ("test",),
    clips: int = 100,
    reference: Location | None = None,
    sampler: Literal["fast", "paper"] = "fast",
    steps: int | None = None,
    guidance: float | None = None,
    seed: int = 0,
    device: str | None = None,
    on_progress: Callable[[Progress], None] = lambda _: None,
) -> dict[str, Any]:
    """`corpus` may be a table of intervals. The judges learn from `reference`: by default, the run's own corpus."""
    checkpoint, chosen = load_checkpoint(run, device), Sampler(sampler, steps, guidance)
    header, place = checkpoint.header, resolved(corpus)
    settings = header.settings
    report: dict[str, Any] = {"model": settings.model, "size": settings.size, "step": header.step}
    report |= {"sampler": sampler, "seed": seed}
    if isinstance(place, Path) and place.is_file():
        judges = _judges(checkpoint, _reference(checkpoint, reference, None))
        tables = _interval_tables(checkpoint, place, judges, clips, chosen, seed)
    else:
        checkpoint.require_corpus(store := open_store(place))
        (selection := Selection(store, tuple(splits))).parts()
        known = _reference(checkpoint, reference, store)
        report["split"] = ", ".join(splits)
        # None is "perhaps": another corpus may have grown from the run's, or be a part of it.
        shared = not {*splits}.isdisjoint(settings.splits)
        report["trained_on_these_clips"] = shared and (selection.fingerprint() == header.corpus or None)
        if settings.model == "gestadapt":
            tables = window_tables(checkpoint, selection, encoder := fgd_encoder(known, "pose"), clips, chosen, seed)
            return report | {"fgd_encoder": encoder.hash, "tables": tables}
        compute_tokens(place, model=settings.tokens.model, device=device, on_progress=on_progress)
        tables = corpus_tables(checkpoint, selection, judges := _judges(checkpoint, known), clips, chosen, seed)
    hashes = {"fgd_encoder": judges.encoder.hash, "recogniser": judges.recogniser and judges.recogniser.hash}
    return report | hashes | {"tables": tables}


def _reference(checkpoint: Checkpoint, named: Location | None, scored: StoredCorpus | None) -> Selection:
    splits, header = checkpoint.header.settings.splits, checkpoint.header
    if named:
        return Selection(open_store(named), splits)
    if scored and Selection(scored).fingerprint() == header.corpus:
        return Selection(scored, splits)
    try:
        return Selection(open_store(resolved(header.corpus_path, checkpoint.path.parent)), splits)
    except InputError as error:
        raise InputError(
            f"The judges learn from the run's corpus, but {error} Name it, or another, with --reference."
        ) from None


def _judges(checkpoint: Checkpoint, reference: Selection) -> Judges:
    """Classes of a library that is not at hand are each a group of their own."""
    checkpoint.require_joints(reference.corpus.joint_names, reference.corpus.root, any_model=True)
    corpus, libraries = reference.corpus, [load_library()]
    for source in corpus.index["sources"].values():
        if corpus.folder.local and "library" in source["paths"]:
            folder = corpus.folder.local / source["paths"]["library"]
            libraries = [*libraries, load_library(folder)] if folder.is_dir() else libraries
    return Judges.of(reference, {name: each.group for library in libraries for name, each in library.gestures.items()})


def _interval_tables(
    checkpoint: Checkpoint, table: Path, judges: Judges, most_clips: int, sampler: Sampler, seed: int
) -> dict[str, Table]:
    from gesturemill.live.audio_file import read_speech
    from gesturemill.live.generate import motion_for, tokens_for

    files = list(read_intervals(table, judges.classes).items())
    takes, made, robot = [], [], robot_from_files(checkpoint.header.robot)
    for path, intervals in some(files, most_clips):
        audio = read_speech(path)
        seconds = len(audio) / AUDIO_HZ
        if seconds < 1 or max(each.start_s for each in intervals) >= seconds:
            raise InputError(
                f"{path} lasts {seconds:.2f} s, which is under 1 s or before an interval of {table} starts."
            )
        uses = [Use(each.gesture, each.start_s, min(each.end_s, seconds)) for each in intervals]
        if checkpoint.header.settings.model == "gestadapt":
            generated, tokens = motion_for(checkpoint, audio, robot, {}, sampler, seed), None
            made.append(Cleaned(generated.targets, generated.joints))
        else:
            tokens = tokens_for(checkpoint, audio, path)
        takes.append(Take(Spoken(tokens, uses), audio_onsets_s(audio, AUDIO_HZ), to_ticks(seconds, MOTION_HZ)))  # type: ignore[arg-type]
    tables = (
        score_takes(robot, takes, {GENERATED: made}, judges)
        if made
        else take_tables(checkpoint, takes, judges, sampler, seed)
    )
    return tables | {"motion": {f"{REAL}, of the reference": reference_row(robot, judges)} | tables["motion"]}
