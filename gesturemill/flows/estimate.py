"""A dry run: checks a manifest, and estimates what its build would cost. It writes nothing and buys nothing."""

import dataclasses
import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from gesturemill.catalog.store import CorpusWriter
from gesturemill.catalog.store.writing import parquet_bytes
from gesturemill.flows.folder import manifest_and_folder, require_ours
from gesturemill.flows.header import describe_build
from gesturemill.flows.items import Target
from gesturemill.flows.resume import check_sources, review_shards
from gesturemill.flows.script_folder import script_folder
from gesturemill.flows.sources import ImportSource, Source
from gesturemill.flows.spent import Spent
from gesturemill.flows.synth_source import SynthSource
from gesturemill.flows.workers import WorkerError, Workers
from gesturemill.robot.description import load_robot
from gesturemill.schemas.clock import MOTION_HZ
from gesturemill.schemas.cost import added
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.location import Location
from gesturemill.schemas.manifest import Manifest
from gesturemill.schemas.receipt import Receipt
from gesturemill.tasks.cache import open_cache
from gesturemill.tasks.embody import prepare as prepare_robot
from gesturemill.tasks.library.files import load_library
from gesturemill.tasks.synth.lines import read_lines
from gesturemill.tasks.synth.script import Draft, rough_seconds

# An hour with the default voices and robot, on the machine of docs/scale.md. `benchmarks/builds.py cost` prints it.
REFERENCE_HOUR = Spent(
    1.0, {"script": 3, "speech": 246, "gestures": 15, "retarget": 1, "clean": 6, "store": 3}, 112e6, 0
)
CACHED_BYTES_PER_HOUR = 76e6
TOKENS_PER_SCENE, TOKENS_PER_LINE = 1_000, 3_500
_SAMPLES, _ENOUGH_HOURS = 3, 0.1


@dataclass(frozen=True)
class SourceEstimate:
    source: str
    kept_hours: float  # that the folder has already
    to_make: Spent
    basis: str


@dataclass(frozen=True)
class Estimate:
    sources: list[SourceEstimate]
    removed_shards: int
    warnings: list[str]


class _UnpaidSource(SynthSource):
    def content(self, key: str) -> str:
        """Finding out may cost tokens, so a script whose inputs changed counts as changed."""
        return "" if self.entry.llm else super().content(key)


def estimate(
    manifest: Manifest | Path | str, out: Location | None = None, *, overwrite: bool = False, refresh: bool = False
) -> Estimate:
    """Raises the InputError that the build would, as far as that shows without fetching a model or asking a server."""
    manifest, folder = manifest_and_folder(manifest, out)
    robot = load_robot(manifest.robot.name)
    prepare_robot(manifest.robot)
    target = Target(manifest.robot, robot.fingerprint, manifest.windows)
    require_ours(folder, overwrite)
    with script_folder(folder) as scripts:
        sources: list[Source] = [*map(ImportSource, manifest.imports)]
        sources += [_UnpaidSource(entry, manifest.seed, scripts.root) for entry in manifest.synth]
        header = describe_build(manifest, robot, sources, folder.local)
        check_sources(folder, header, sources)
        review = review_shards(CorpusWriter(folder), header, manifest, sources, overwrite, refresh)
        estimates, warnings = [], []
        for source in sources:
            kept = [receipt for receipt in review.kept if receipt.source == source.name]
            if isinstance(source, SynthSource):
                estimates.append(_synthesis(source, kept))
                warnings += _synthesis_warnings(source, estimates[-1])
            elif isinstance(source, ImportSource):
                estimates.append(_import(source, kept, target))
    if folder.local:
        warnings += _disk_warnings(folder.local, sum(each.to_make.bytes for each in estimates))
    return Estimate(estimates, len(review.outdated) + len(review.stale), warnings)


def _synthesis(source: SynthSource, kept: Sequence[Receipt]) -> SourceEstimate:
    entry, spent = source.entry, Spent.of(kept)
    if source.count is None:
        hours = max((entry.minutes or 0) / 60 - spent.hours, 0)
    else:
        stored = {int(member.key) for receipt in kept for member in receipt.members}
        hours = sum(seconds for number, seconds in enumerate(_lengths_s(source)) if number not in stored) / 3600
    if spent.hours >= _ENOUGH_HOURS:
        return SourceEstimate(source.name, spent.hours, spent.scaled(hours / spent.hours), "this folder's shards")
    to_make, basis = REFERENCE_HOUR.scaled(hours), "the reference machine"
    if entry.speech.engine != "piper":
        basis += f", with Piper's cost for {entry.speech.engine}'s"
    if entry.llm and not source.table.written():
        lengths_s = _lengths_s(source) if entry.text else [entry.clip_seconds]
        scripts = hours * 3600 * len(lengths_s) / sum(lengths_s)
        to_make = dataclasses.replace(to_make, tokens=scripts * (TOKENS_PER_LINE if entry.text else TOKENS_PER_SCENE))
    return SourceEstimate(source.name, spent.hours, to_make, basis)


def _lengths_s(source: SynthSource) -> list[float]:
    """Of the table's rows, or else of the text's lines."""
    entry = source.entry
    if source.table.written() or entry.text is None:
        drafts = map(source.planner.draft, range(source.count or 0))
        return [rough_seconds(draft.text) if isinstance(draft, Draft) else 0.0 for draft in drafts]
    lines = read_lines(entry.text, entry.text_emotion, load_library(entry.library).gestures)
    return [rough_seconds(" ".join(line.sentences)) for line in lines]


def _synthesis_warnings(source: SynthSource, estimated: SourceEstimate) -> list[str]:
    warnings, llm = [], source.entry.llm
    if llm and (tokens := source.tokens + estimated.to_make.tokens) > llm.token_budget:
        warnings.append(f"{source.name!r} needs about {tokens:,.0f} tokens; its token_budget is {llm.token_budget:,}.")
    speech_bytes = CACHED_BYTES_PER_HOUR * (estimated.kept_hours + estimated.to_make.hours)
    if 0 < open_cache().limit_bytes < speech_bytes:
        warnings.append(
            f"The speech of {source.name!r} will not fit in the cache, so a build for another robot would speak it "
            f"again. To keep it, set GESTUREMILL_CACHE_GB to {1.2 * speech_bytes / 1e9:,.1f} or more."
        )
    return warnings


def _import(source: ImportSource, kept: Sequence[Receipt], target: Target) -> SourceEstimate:
    """In proportion to the recordings' bytes."""
    stored = {member.key for receipt in kept for member in receipt.members}
    sizes = {key: source.size(key) for key in source.keys()}  # noqa: SIM118
    missing, spent = sorted(sizes.keys() - stored, key=lambda key: (sizes[key], key)), Spent.of(kept)
    measured, keys, basis = spent, list(stored & sizes.keys()), "this folder's shards"
    if missing and spent.hours < _ENOUGH_HOURS:
        keys = list(dict.fromkeys(missing[len(missing) * (2 * n + 1) // (2 * _SAMPLES)] for n in range(_SAMPLES)))
        measured = _trial(source, keys, target)
        basis = f"a trial of {len(keys)} recordings" + ", without WhisperX" * bool(source.entry.whisperx)
    factor = sum(sizes[key] for key in missing) / max(sum(sizes[key] for key in keys), 1)
    return SourceEstimate(source.name, spent.hours, measured.scaled(factor), basis)


def _trial(source: ImportSource, keys: Sequence[str], target: Target) -> Spent:
    source.entry = source.entry.model_copy(update={"whisperx": None})  # which would have to be fetched
    with Workers(1) as workers:
        try:  # the first one twice, since it also pays for loading the code
            items = map(source.item, (keys[0], *keys))
            _, *made = [workers.submit(item.make, target, limit_s=source.limit_s(item)).result() for item in items]
        except WorkerError as error:
            raise InputError(f"A trial of {source.name!r} failed: {error}") from None
    cpu_s = added(*(each.cpu_s for each in made))
    size = sum(len(parquet_bytes(table, rows)) for each in made for table, rows in each.tables.items())
    return Spent(sum(each.frames for each in made) / MOTION_HZ / 3600, cpu_s, size, 0)


def _disk_warnings(root: Path, needed_bytes: float) -> list[str]:
    free = shutil.disk_usage(next(path for path in (root, *root.parents) if path.exists())).free
    return [f"The corpus needs {needed_bytes / 1e9:,.1f} GB more; {free / 1e9:,.1f} GB are free."] * (
        free < needed_bytes
    )
