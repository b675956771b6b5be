"""Builds a corpus from a manifest, doing only the work that its folder lacks."""

from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

import joblib

from gesturemill.catalog.corpus import open_corpus
from gesturemill.catalog.store import CorpusWriter
from gesturemill.catalog.summary import summarise
from gesturemill.flows.faults import PASSING
from gesturemill.flows.feed import Feed, Step
from gesturemill.flows.folder import claimed, manifest_and_folder
from gesturemill.flows.header import describe_build, settings_hash, with_stored_classes
from gesturemill.flows.items import Target
from gesturemill.flows.local_runner import LocalRunner
from gesturemill.flows.progress import Progress
from gesturemill.flows.resume import check_sources, review_shards, surplus_shards
from gesturemill.flows.schedule import Runner, Schedule
from gesturemill.flows.script_folder import ScriptFolder, script_folder
from gesturemill.flows.sources import ImportSource, Source
from gesturemill.flows.stale import Stale
from gesturemill.flows.training import train_as_flow
from gesturemill.robot.description import load_robot
from gesturemill.schemas.cost import take_spent
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.location import Location, resolved
from gesturemill.schemas.manifest import Manifest, synth_manifest
from gesturemill.schemas.receipt import Receipt
from gesturemill.schemas.toml_file import validated
from gesturemill.tasks.embody import prepare as prepare_robot

if TYPE_CHECKING:
    from gesturemill.training.trainer import TrainResult


@dataclass(frozen=True)
class BuildResult:
    out: Location
    new_shards: int
    new_clips: int
    failed_items: int  # the next run tries these again
    passing_faults: int  # those of them whose fault may pass by itself
    summary: dict[str, Any]  # of the whole corpus, as `gesturemill info --json` prints it
    runs: tuple["TrainResult", ...] = ()  # noqa: UP037  # of the manifest's [[train]] tables
    older_shards: int = 0  # kept from other versions of gesturemill


def build(
    manifest: Manifest | Path | str,
    out: Location | None = None,
    *,
    workers: int | None = None,
    overwrite: bool = False,
    refresh: bool = False,
    batch_minutes: float | Step | None = None,
    on_progress: Callable[[Progress], None] = lambda _: None,
) -> BuildResult:
    """Raises InputError if the input is wrong, if nothing was kept, or if clips would be lost without `overwrite`.

    With `batch_minutes`, each synthetic source grows only to the next multiple of them. With `refresh`, the shards
    that another version of gesturemill made are remade.
    """
    manifest, folder = manifest_and_folder(manifest, out)
    if workers is not None and workers < 1:
        raise InputError(f"A build needs at least 1 worker, not {workers}.")
    step = batch_minutes if isinstance(batch_minutes, Step | None) else Step(batch_minutes)
    if manifest.train:
        import gesturemill.training  # noqa: F401  # a missing extra is better found before the build
    robot = load_robot(manifest.robot.name)
    target = Target(manifest.robot, robot.fingerprint, manifest.windows)
    take_spent()  # what this thread did before is not the build's

    with ExitStack() as stack:
        scripts = stack.enter_context(script_folder(folder))
        sources = _open_sources(manifest, scripts.root)
        header = describe_build(manifest, robot, sources, folder.local)
        check_sources(folder, header, sources)
        writer = stack.enter_context(claimed(folder, overwrite))
        stack.callback(scripts.push)
        for source in sources:
            stack.enter_context(source)
        review = review_shards(writer, header, manifest, sources, overwrite, refresh)
        if remade := {receipt.source for receipt in (*review.outdated, *review.stale)}:
            prepare_robot(manifest.robot)  # before anything is removed, in case it fails
        for receipt in (*review.kept, *review.stale):
            writer.amend(receipt)
        reused, stale = dict(writer.receipts), {}
        for source in sources:
            if source.name in remade:
                source.prepare()
            source.resume(folder, _of(source, review.kept))
            stale[source.name] = Stale(writer, _of(source, review.stale), overwrite)
        older = [receipt for receipt in review.kept if receipt.versions["code"] != header["settings"]["code"]]

        def begin(outdated: list[Receipt]) -> None:
            mixed = {receipt.source for receipt in older} | {name for name, each in stale.items() if each.receipts}
            writer.begin(with_stored_classes(header, writer.previous, mixed), outdated)

        feeds: dict[str, Feed] = {}
        due, passing, outdated = sources, 0, review.outdated
        while due:
            begin(outdated)
            for source in due:
                again = {member.key for receipt in _of(source, outdated) for member in receipt.members if member.failed}
                made_with = settings_hash(header, source.name)
                feeds[source.name] = Feed(source, writer, made_with, step, again, stale[source.name])
            if busy := [feeds[source.name] for source in due if not feeds[source.name].finished]:
                runner = _runner(manifest.ray, workers, target, sources)
                _run(Schedule(busy, runner, len(robot.joint_names), on_progress), writer, scripts, target)
                passing += sum(feed.losses.passing for feed in busy)
            for source in due:
                if feeds[source.name].complete:
                    stale[source.name].clear()
            settled = [source for source in due if not stale[source.name].receipts]
            outdated = [receipt for source in settled for receipt in surplus_shards(writer, source)]
            due = [source for source in due if _of(source, outdated)]
        if review.stale:
            begin([])
        writer.write_index(complete := all(feed.complete for feed in feeds.values()))
        summary = summarise(open_corpus(folder.root))

    if stops := [feed.stop for feed in feeds.values() if feed.stop]:
        kept = f"The corpus has {summary['seconds'] / 60:,.1f} minutes so far, and the next run goes on from there."
        raise InputError(f"{stops[0]}\n{kept}", stops[0].reason)
    if not summary["clips"]:
        raise InputError(f"Nothing was kept. {_common_cause(summary)}", PASSING if passing else "nothing_kept")
    new = [receipt for receipt in writer.receipts.values() if receipt is not reused.get(receipt.name)]
    failed = sum(member.failed for receipt in new for member in receipt.members)
    shown = resolved(out or manifest.out or folder.root)
    runs = tuple(train_as_flow(folder.root, entry, on_progress) for entry in manifest.train if complete and not passing)
    return BuildResult(
        shown, len(new), sum(receipt.clips for receipt in new), failed, passing, summary, runs, len(older)
    )


def synthesize_corpus(
    out: Location,
    *,
    workers: int | None = None,
    overwrite: bool = False,
    refresh: bool = False,
    on_progress: Callable[[Progress], None] = lambda _: None,
    **settings: Any,
) -> BuildResult:
    """`build` with one synthetic source. `settings` are `robot`, `seed` and the keys of a [[synth]] table."""
    manifest = synth_manifest(**settings)
    return build(manifest, out, workers=workers, overwrite=overwrite, refresh=refresh, on_progress=on_progress)


def import_corpus(
    source: Path | str,
    out: Location,
    *,
    corpus: str,
    robot: str = "g1_revo2",
    smplx_model: Path | str | None = None,
    whisperx: bool = False,
    **options: Any,
) -> BuildResult:
    """`build` with one folder of motion capture; `options` are its own."""
    entry: dict[str, Any] = {"corpus": corpus, "path": source, "smplx_model": smplx_model}
    if whisperx:
        entry["whisperx"] = {}
    return build(validated(Manifest, {"import": [entry], "robot": {"name": robot}}), out, **options)


def _of(source: Source, receipts: list[Receipt]) -> list[Receipt]:
    return [receipt for receipt in receipts if receipt.source == source.name]


def _open_sources(manifest: Manifest, root: Path) -> list[Source]:
    """`root` holds the `scripts` folder."""
    sources: list[Source] = [*map(ImportSource, manifest.imports)]
    if manifest.synth:
        from gesturemill.flows.synth_source import SynthSource  # an import has no use for what this loads

        sources += [SynthSource(entry, manifest.seed, root) for entry in manifest.synth]
    return sources


def _runner(ray: str | None, workers: int | None, target: Target, sources: list[Source]) -> Runner:
    if ray is None:
        return LocalRunner(workers or joblib.cpu_count(), target)  # joblib heeds a container's quota
    from gesturemill.flows.ray_runner import RayRunner

    return RayRunner(ray, workers, target, sources)


def _run(schedule: Schedule, writer: CorpusWriter, scripts: ScriptFolder, target: Target) -> None:
    try:
        prepare_robot(target.robot)
        for feed in schedule.feeds:
            feed.source.prepare()
        writer.write_index(complete=False)
        if isinstance(schedule.runner, LocalRunner):
            schedule.fill()  # the workers get going while Prefect loads
        from gesturemill.flows.shard_flow import run_flow

        run_flow(schedule, writer, scripts.push)
    except BaseException:
        with suppress(OSError, InputError):
            writer.write_index(complete=False)
        raise
    finally:
        schedule.runner.stop()


def _common_cause(summary: dict[str, Any]) -> str:
    for drop in summary["dropped"]:
        if drop["unit"] == "item":
            cause = f"{drop['reason']} at the {drop['stage']} stage, {drop['count']} times"
            return f"The commonest cause: {cause}. For {drop['recording']}: {drop['detail']}"
    return "The sources are empty."
