"""Progress bars, summaries and errors. Names and details come from users' files, so nothing is read as markup."""

import os
import shlex
import shutil
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import typer
from rich import box, progress
from rich.console import Console
from rich.table import Table

from gesturemill.catalog.output import duration
from gesturemill.schemas.errors import InputError

if TYPE_CHECKING:
    from gesturemill.flows.build import BuildResult
    from gesturemill.flows.progress import Progress
    from gesturemill.flows.until_script import TableResult

_CONTROL = dict.fromkeys({*range(32), *range(127, 160)} - {ord("\n")}, "\N{REPLACEMENT CHARACTER}")
UNFINISHED = "This build is not finished: it is running, was stopped, or has more batches to come."
_REASONS_SHOWN = 12
_TOTALS = (">Clips", ">Length", ">Windows", ">Kept")


def _console(stderr: bool = False) -> Console:
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def say(text: str, style: str | None = None, stderr: bool = False) -> None:
    _console(stderr).print(text.translate(_CONTROL), style=style, soft_wrap=True)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


@contextmanager
def plain_errors(stopped: str = "Stopped.") -> Iterator[None]:
    try:
        yield
    except (InputError, OSError) as error:
        say(f"Error: {error}", "red", stderr=True)
        raise typer.Exit(1) from None
    except KeyboardInterrupt:
        say(stopped, "yellow", stderr=True)
        raise typer.Exit(130) from None


def run_build(build: Callable[[Callable[[Progress], None]], BuildResult]) -> None:
    started = time.monotonic()
    with plain_errors("Stopped. Finished shards are kept: run the same command to go on."), bars() as on_progress:
        result = build(on_progress)
    if result.new_shards:
        made = f"{counted(result.new_clips, 'clip')} in {counted(result.new_shards, 'shard')}"
        say(f"Made {made}, in {duration(time.monotonic() - started)}.", "bold green")
    else:
        say("Nothing to do: the corpus is up to date.", "bold green")
    _show_totals(result.summary)
    _show_dropped(result.summary)
    if result.failed_items:
        say(f"\n{counted(result.failed_items, 'item')} met an error. Run the same command to try again.", "yellow")
    if result.older_shards:
        older = counted(result.older_shards, "shard")
        say(f"\nKept {older} that another version of gesturemill made. --refresh remakes such shards.")
    if not result.summary["complete"]:
        say(f"\n{UNFINISHED}", "yellow")
    for run in result.runs:
        say(f"\n{run.model_file} has had {counted(run.steps, 'step')}.", "bold green")
    program = "gesturemill" if shutil.which("gesturemill") else sys.argv[0]
    out = os.fspath(result.out)
    say("\nNext:", "bold")
    for words in (
        ["info", out],
        ["report", out],
        ["render", out, result.summary["first_clip_id"], "clip.mp4"],
        ["export", out, f"{out if isinstance(result.out, Path) else Path(out).name}_npz", "--format", "npz"],
    ):
        say(f"  {shlex.join([program, *words])}")


def run_scripts(write: Callable[[Callable[[Progress], None]], Sequence[TableResult]]) -> None:
    with plain_errors("Stopped. The model's replies are kept: run the same command to go on."), bars() as on_progress:
        tables = write(on_progress)
    for each in tables:
        scripts = f"{counted(each.scripts, 'script')} ({each.new_scripts:,} new), about {duration(each.seconds)}"
        say(f"{each.path}: {scripts}" + f", {counted(each.tokens, 'token')}" * bool(each.tokens), "bold green")
        if each.dropped:
            say(f"Dropped: {', '.join(f'{count:,} {reason}' for reason, count in each.dropped.items())}.")
    say("Delete or edit rows as you like. The same command without --until then speaks the rows that are left.")


def show_info(summary: dict[str, Any]) -> None:
    if not summary["complete"]:
        say(UNFINISHED, "yellow")
    _show_totals(summary)
    if len(summary["corpora"]) < len(summary["sources"]):
        table(["Corpus", *_TOTALS], ([row["corpus"], *_totals(row)] for row in summary["corpora"]))
    table(["Split", *_TOTALS], ([row["split"], *_totals(row)] for row in summary["splits"]))
    if summary["sentences"]:
        say(
            f"\nSentences: {summary['distinct_sentences']:,} distinct of {summary['sentences']:,}, "
            f"with {counted(summary['distinct_templates'], 'template')}, "
            f"{counted(summary['personas'], 'persona')} and {counted(summary['emotions'], 'emotion')}."
        )
    if uses := summary["gesture_uses"]:
        say(f"\nGestures: {counted(sum(uses.values()), 'use')} of {len(uses)} of the {summary['classes']} classes.")
    if summary["clips"]:
        rows = ([name, *(f"{value:.3g}" for value in figures.values())] for name, figures in summary["quality"].items())
        table(["Quality, per clip", ">Least", ">Median", ">Most"], rows)
    _show_dropped(summary)


def show_score(score: dict[str, Any]) -> None:
    def share(part: int, whole: int) -> str:
        return f"{part / whole:.1%} ({part} of {whole})" if whole else ""

    rows = (
        [kind, str(row["sentences"]), share(row["right"], row["tags"]), share(row["found"], row["labels"])]
        for kind, row in (score["kinds"] | {"all": score}).items()
    )
    table(["Kind", ">Sentences", ">Precision", ">Recall"], rows)
    if score["tokens"]:
        say(f"\n{counted(score['tokens'], 'token')}; no usable reply for {counted(score['dropped'], 'sentence')}.")
    say("\n--json lists the mistakes.")


def show_gestures(gestures: Sequence[dict[str, Any]]) -> None:
    rows = ([gesture["name"], gesture["description"], ", ".join(gesture["keywords"])] for gesture in gestures)
    table(["Name", "Description", "Keywords"], rows)


def _show_totals(summary: dict[str, Any]) -> None:
    robot = f"{summary['robot']} ({counted(len(summary['joint_names']), 'motor')})"
    size = f"{counted(summary['shards'], 'shard')}, {summary['bytes'] / 1e6:,.1f} MB"
    say(f"{summary['path']}: {counted(summary['clips'], 'clip')}, {duration(summary['seconds'])}, {robot}, {size}")
    rows = ([row["source"], f"{row['weight']:g}", *_totals(row)] for row in summary["sources"])
    table(["Source", ">Weight", *_TOTALS], rows)


def _totals(row: dict[str, Any]) -> list[str]:
    kept = "" if row["kept_share"] is None else f"{row['kept_share']:.0%}"
    return [f"{row['clips']:,}", duration(row["seconds"]), f"{row['windows']:,}", kept]


def _show_dropped(summary: dict[str, Any]) -> None:
    if mended := sum(drop["count"] for drop in summary["dropped"] if drop["unit"] == "mended"):
        say(f"\nMended {counted(mended, 'spike')} in motion that was kept.")
    drops = [drop for unit in ("item", "gesture", "window") for drop in summary["dropped"] if drop["unit"] == unit]
    if not drops:
        say("\nNothing was dropped.")
        return
    rows = ([drop["stage"], drop["reason"], _drop_count(drop), _drop_example(drop)] for drop in drops[:_REASONS_SHOWN])
    table(["Dropped at", "Reason", ">Count", "For example"], rows)
    for drop in drops[:_REASONS_SHOWN]:
        if "\n" in drop["detail"]:  # lines to copy into a manifest, which the table would wrap
            say(f"\n{drop['recording']}: {drop['detail']}")
    if len(drops) > _REASONS_SHOWN:
        say(f"and {counted(len(drops) - _REASONS_SHOWN, 'more reason')}; `info --json` has them all.")


def _drop_count(drop: dict[str, Any]) -> str:
    """A clip too short for any window counts none."""
    if drop["unit"] == "gesture":
        return counted(drop["count"], "gesture")
    if drop["stage"] != "window":
        return f"{drop['count']:,}"
    return counted(drop["count"], "window") if drop["count"] else counted(drop["rows"], "clip")


def _drop_example(drop: dict[str, Any]) -> str:
    if "\n" in drop["detail"]:
        return "see below"
    named = drop["stage"] == "window" or drop["recording"] in drop["detail"]
    return drop["detail"] if named else f"{drop['recording']}: {drop['detail']}"


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """A heading that starts with > is set flush right."""
    shown = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for heading in headings:
        shown.add_column(heading.lstrip(">"), justify="right" if heading[0] == ">" else "left", overflow="fold")
    for row in rows:
        shown.add_row(*(cell.translate(_CONTROL) for cell in row))
    _console().print("", shown)


@contextmanager
def bars() -> Iterator[Callable[[Progress], None]]:
    console = _console(stderr=True)
    shown = progress.Progress(
        progress.SpinnerColumn(),
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.TextColumn("{task.fields[amount]}"),
        progress.TimeElapsedColumn(),
        progress.TimeRemainingColumn(),
        console=console,
        transient=True,
        disable=not console.is_terminal,
    )
    preparing = shown.add_task("Preparing", total=None, amount="")
    tasks: dict[str, progress.TaskID] = {}
    logged_at = time.monotonic()

    def on_progress(state: Progress) -> None:
        nonlocal logged_at
        digits = 1 if state.unit == "minutes" else 0
        amount = f"{state.done:,.{digits}f} of {state.total:,.{digits}f} {state.unit}"
        if state.source not in tasks:
            shown.update(preparing, visible=False)
            tasks[state.source] = shown.add_task(state.source, total=state.total, completed=int(state.done), amount="")
        shown.update(tasks[state.source], completed=state.done, amount=amount)
        if shown.disable and time.monotonic() - logged_at > 60:  # a batch job's log gets a line a minute
            logged_at = time.monotonic()
            say(f"{state.source}: {amount}", stderr=True)

    with shown:
        yield on_progress
