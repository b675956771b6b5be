"""Stops a build before speech, at a table of scripts for each synthetic source."""

import math
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from gesturemill.catalog.store import CorpusWriter
from gesturemill.flows.folder import claimed, manifest_and_folder
from gesturemill.flows.progress import Progress
from gesturemill.flows.synth_source import SynthSource
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.manifest import Manifest
from gesturemill.tasks.synth.script import Draft, Rejected, Script, rough_seconds
from gesturemill.tasks.synth.script_table import Written, table_csv, table_row


@dataclass(frozen=True)
class TableResult:
    path: Path
    scripts: int  # in the table now
    new_scripts: int
    seconds: float  # roughly
    dropped: dict[str, int]  # by reason
    tokens: int  # spent by all runs


def write_scripts(
    manifest: Manifest | Path | str,
    out: Path | str | None = None,
    *,
    overwrite: bool = False,
    on_progress: Callable[[Progress], None] = lambda _: None,
) -> list[TableResult]:
    """A table that exists keeps its edits, and gains the rows for more minutes. `overwrite` writes it anew."""
    manifest, folder = manifest_and_folder(manifest, out)
    if (root := folder.local) is None:
        raise InputError(f"Write the table to a local folder, edit it, and then copy scripts/ to {folder.root}.")
    if not manifest.synth:
        raise InputError("Only a [[synth]] source has scripts, and the manifest has none.")
    sources = [SynthSource(entry, manifest.seed, root, from_table=False) for entry in manifest.synth]
    for source in sources:
        source.check()
    with claimed(folder, overwrite) as writer:
        return [_write_table(source, writer, overwrite, on_progress) for source in sources]


def _write_table(
    source: SynthSource, writer: CorpusWriter, overwrite: bool, on_progress: Callable[[Progress], None]
) -> TableResult:
    table, minutes, settings_hash = source.table, source.entry.minutes, source.scripts_hash()
    before = None if overwrite else table.written()
    conflict = InputError(
        f"{table.path} was written for other settings, and may hold your edits. "
        "Choose another folder, or pass --overwrite."
    )
    if before and (before.settings_hash != settings_hash or (minutes or 0) < (before.minutes or 0)):
        raise conflict
    drafts, stop, seconds = list(before.drafts if before else ()), None, 0.0
    known = len(drafts)
    if before:
        table.rows(math.inf)  # a fault in it should show before anything is paid
    with source:
        try:
            for number, script in enumerate(source.planner.scripts()):
                if number >= known:
                    drafts.append(source.planner.draft(number))
                elif source.planner.draft(number) != drafts[number]:
                    stop = conflict
                    break
                seconds += script.estimated_seconds if isinstance(script, Script) else 0
                if minutes:
                    on_progress(Progress(source.name, min(seconds / 60, minutes), minutes, "minutes"))
                else:
                    on_progress(Progress(source.name, number + 1, source.count or 0, "items"))
        except InputError as error:
            stop = error
    if stop is conflict:
        raise conflict
    if not any(isinstance(draft, Draft) for draft in drafts):
        raise stop or InputError(f"No script was kept. The first: {drafts[0].model_dump()['detail']}", "nothing_kept")

    written = Written(settings_hash=settings_hash, minutes=minutes, drafts=tuple(drafts))
    rows = {number: cells for number, (_, cells) in table.rows(len(drafts)).items()} if before else {}
    new = {n: table_row(n, draft) for n, draft in enumerate(drafts) if n >= known and isinstance(draft, Draft)}
    record = written.model_dump_json().encode()

    def put(path: Path, content: bytes) -> None:
        writer.folder.put(path.relative_to(writer.folder.root).as_posix(), content)

    # In an order after which a kill cannot make new rows look as if the user had removed them.
    if not before:
        table.path.unlink(missing_ok=True)
        put(table.record, record)
    rows |= new
    if new:
        put(table.path, table_csv(list(rows.values())))
    put(table.record, record)
    if stop:
        raise InputError(f"{stop} The {len(rows):,} scripts so far are in {table.path}.", stop.reason)
    dropped = Counter(draft.reason for draft in drafts if isinstance(draft, Rejected))
    seconds = sum(rough_seconds(cells["text"]) for cells in rows.values())
    return TableResult(table.path, len(rows), len(new), seconds, dict(dropped.most_common()), source.planner.tokens)
