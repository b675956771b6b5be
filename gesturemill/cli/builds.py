"""The commands around a build: its dry run, `verify`, `serve` and `cache`."""

import dataclasses
import json
import os
import shlex
from collections import Counter
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any

import typer

from gesturemill.catalog.output import duration
from gesturemill.cli import display
from gesturemill.cli.display import counted, say
from gesturemill.cli.options import Json, Out, Workers

Manifest = Annotated[Path, typer.Argument(metavar="MANIFEST", help="A TOML file.", show_default=False)]
ManifestOut = Annotated[str | None, typer.Option(metavar="DIR", help="A folder or URL. Default: the manifest's `out`.")]
BatchMinutes = Annotated[
    float | None, typer.Option(metavar="N", help="Grow each synthetic source only to the next multiple of N minutes.")
]
DryRun = Annotated[bool, typer.Option("--dry-run", help="Check the input and estimate the cost; write nothing.")]
Refresh = Annotated[bool, typer.Option("--refresh", help="Remake the shards that another version of gesturemill made.")]
_FAULTS_SHOWN = 200


def dry_run(manifest: Any, out: str | None, workers: int | None, overwrite: bool, refresh: bool) -> None:
    import joblib

    from gesturemill.flows.estimate import estimate

    with display.plain_errors(), display.bars():
        found = estimate(manifest, out, overwrite=overwrite, refresh=refresh)
    rows = (
        [
            each.source,
            *(duration(3600 * hours) for hours in (each.kept_hours, each.to_make.hours)),
            duration(sum(each.to_make.cpu_s.values())),
            _size(each.to_make.bytes),
            f"{each.to_make.tokens:,.0f}",
            each.basis,
        ]
        for each in found.sources
    )
    display.table(["Source", ">Has", ">To make", ">CPU", ">Disk", ">Tokens", "Judged by"], rows)
    cpu_s, workers = sum(sum(each.to_make.cpu_s.values()) for each in found.sources), workers or joblib.cpu_count()
    say(f"\nAbout {duration(cpu_s / workers)} on {counted(workers, 'worker')}. Nothing was written.", "bold")
    if found.removed_shards:
        say(f"{counted(found.removed_shards, 'shard')} would be removed or remade.", "yellow")
    for warning in found.warnings:
        say(warning, "yellow")


def verify(out: Out, workers: Workers = None, as_json: Json = False) -> None:
    """Check checksums, schemas, ids, splits, timing, limits and collisions. The next build remakes bad shards."""
    from gesturemill.flows.verify import verify as verify_corpus

    with display.plain_errors(), display.bars() as shown:
        verdict = verify_corpus(out, workers=workers, on_progress=shown)
    if as_json:
        print(json.dumps(dataclasses.asdict(verdict), indent=2))
        raise typer.Exit(bool(verdict.faults))
    for fault in verdict.faults[:_FAULTS_SHOWN]:
        say(f"{fault.shard or out}: {fault.check}: {fault.detail}.", "red")
    if not verdict.complete:
        say(display.UNFINISHED, "yellow")
    checked = f"{counted(verdict.shards, 'shard')}, {counted(verdict.clips, 'clip')}"
    if not verdict.faults:
        say(f"Sound: {checked}, {duration(verdict.seconds)}.", "bold green")
        return
    more = " --json lists them all." * (len(verdict.faults) > _FAULTS_SHOWN)
    say(f"\n{counted(len(verdict.faults), 'fault')} in {counted(verdict.shards, 'shard')}.{more}", "bold red")
    if verdict.marked:
        say(f"Run the build again: it remakes {counted(len(verdict.marked), 'marked shard')} and keeps the rest.")
    if any(fault.check in ("unique_id", "split_leak") for fault in verdict.faults):
        say("A repeated id or a leak comes from the sources: see their `name` and `split` settings.")
    raise typer.Exit(1)


def serve(
    manifest: Manifest,
    cron: Annotated[str | None, typer.Option(metavar="SCHEDULE", help='When to run, such as "0 2 * * *".')] = None,
    timezone: Annotated[str, typer.Option(metavar="NAME", help="That of --cron, such as Europe/Paris.")] = "UTC",
    batch_minutes: BatchMinutes = None,
    name: Annotated[str | None, typer.Option(metavar="NAME", help="The deployment's. Default: the corpus's.")] = None,
    out: ManifestOut = None,
    workers: Workers = None,
) -> None:
    """Register a deployment on your Prefect server, and run its builds until stopped."""
    os.environ.setdefault("PREFECT_LOGGING_HANDLERS_CONSOLE_LEVEL", "INFO")  # there is no other display here
    from gesturemill.flows.serve import serve as serve_builds

    def announce(deployment: str, coming: list[datetime]) -> None:
        say(f"Serving {deployment}. Ctrl-C stops it and pauses its schedule.", "bold green")
        times = ", ".join(f"{time:%a %Y-%m-%d %H:%M}" for time in coming)
        say(f"Next runs: {times} ({timezone})." if coming else "It has no --cron, so it waits to be run.")
        say(f"To run it now: prefect deployment run {shlex.quote(deployment)}")

    with display.plain_errors():
        serve_builds(manifest, out, cron, timezone, batch_minutes, name, workers, announce)


def cache(clear: Annotated[bool, typer.Option("--clear", help="Delete it all. Corpora lose nothing.")] = False) -> None:
    """Show or clear the cache of speech, audio tokens and a language model's replies."""
    from gesturemill.tasks.cache import open_cache

    with display.plain_errors():
        found = open_cache()
        if clear:
            say(f"Deleted {_size(found.clear())} from {os.fspath(found.root)}.")
            return
        kinds, size = Counter[str](), 0
        for entry in found.entries():
            kinds[entry.kind] += 1
            size += entry.bytes
    say(f"{found.root}: {_size(size)} of at most {_size(found.limit_bytes)}.")
    say(f"Clips of speech: {kinds['speech']:,}. Replies: {kinds['reply']:,}. Clips of tokens: {kinds['tokens']:,}.")


def _size(size: float) -> str:
    return f"{size / 1e6:,.1f} MB" if size < 1e9 else f"{size / 1e9:,.1f} GB"
