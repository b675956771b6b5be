"""The Prefect flow of a build: one task per shard's worth of items."""

import re
import time
from collections.abc import Callable
from contextlib import suppress
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any
from uuid import UUID

import httpx
from prefect import flow, task
from prefect.artifacts import create_progress_artifact, create_table_artifact, update_progress_artifact
from prefect.cache_policies import NO_CACHE

from gesturemill.catalog.store import CorpusWriter
from gesturemill.flows.faults import PASSING
from gesturemill.flows.feed import Feed
from gesturemill.flows.schedule import Schedule
from gesturemill.flows.server import prefect_server
from gesturemill.flows.spent import Spent
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.receipt import Receipt

_INDEX_EVERY_S, _INDEX_SHARE = 30.0, 0.01  # corpus.json grows with the corpus, so it is not rewritten for every shard


@dataclass
class _Build:
    schedule: Schedule
    writer: CorpusWriter
    before_storing: Callable[[], None]
    stored: bool = False  # whether only its record in Prefect is left to do


# Neither a parameter nor in a closure: the flow is pickled for every task that goes to Ray.
_BUILD: ContextVar[_Build] = ContextVar("build")


class StoppedEarlyError(Exception):
    """Marks the flow run as failed."""


@task(name="make-shard", task_run_name="{name}", cache_policy=NO_CACHE, persist_result=False, retries=0)
def gather_shard(name: str, gather: Callable[[], None]) -> None:
    """Rows stay in the closure: Prefect would walk through, and might store, whatever is passed or returned."""
    gather()


def run_flow(schedule: Schedule, writer: CorpusWriter, before_storing: Callable[[], None]) -> None:
    named = flow(
        name="gesturemill-build",
        flow_run_name=run_name(writer.folder.name),
        task_runner=schedule.runner.task_runner(),
        persist_result=False,
        retries=0,
    )(_build_corpus)
    token = _BUILD.set(build := _Build(schedule, writer, before_storing))
    try:
        with prefect_server(), suppress(StoppedEarlyError):
            named()
    except httpx.HTTPError as error:
        if not build.stored:
            reason = PASSING if isinstance(error, httpx.TransportError) else "bad_input"
            raise InputError(f"The Prefect server did not take the run: {error}", reason) from None
    finally:
        _BUILD.reset(token)


def _build_corpus() -> None:
    build = _BUILD.get()
    schedule, writer = build.schedule, build.writer
    known, index_due, progress = dict(writer.receipts), 0.0, None
    try:
        schedule.fill()
        progress = _show_progress(progress, schedule)
        while schedule.batches:
            outcomes = schedule.runner.outcomes(schedule.batches[0])
            build.before_storing()
            schedule.store_oldest(outcomes)
            del outcomes
            if (started := time.monotonic()) >= index_due:
                writer.write_index(complete=False)
                progress = _show_progress(progress, schedule)  # which takes a minute while the server is down
                index_due = started + max(_INDEX_EVERY_S, (time.monotonic() - started) / _INDEX_SHARE)
    finally:
        schedule.runner.stop()
    build.stored = True
    _show_progress(progress, schedule)
    rows = [_summary_row(feed, writer, known) for feed in schedule.feeds]
    key = re.sub(r"[^a-z0-9]+", "-", f"gesturemill-{writer.folder.name}".lower()).strip("-")
    with suppress(httpx.HTTPError):
        create_table_artifact(rows, key, "What this run added to each source")
    if stops := [feed.stop for feed in schedule.feeds if feed.stop]:
        raise StoppedEarlyError(stops[0])


def run_name(corpus: str) -> str:
    """Prefect reads braces in it as a template."""
    return f"{corpus} {time.strftime('%Y-%m-%d %H:%M:%S')}".replace("{", "{{").replace("}", "}}")


def _show_progress(artifact: UUID | None, schedule: Schedule) -> UUID | None:
    states = [feed.progress() for feed in schedule.feeds]
    percent = 100 * sum(min(state.done / state.total, 1) for state in states) / len(states)
    with suppress(httpx.HTTPError):  # a server that restarts must not end days of work
        if artifact is None:
            return create_progress_artifact(percent, description="The share that is made")  # type: ignore[return-value]
        update_progress_artifact(artifact, percent)
    return artifact


def _summary_row(feed: Feed, writer: CorpusWriter, known: dict[str, Receipt]) -> dict[str, Any]:
    receipts = [receipt for receipt in writer.receipts.values() if receipt.source == feed.source.name]
    new = [receipt for receipt in receipts if receipt is not known.get(receipt.name)]
    spent = Spent.of(new)
    return {
        "source": feed.source.name,
        "new shards": len(new),
        "new clips": sum(receipt.clips for receipt in new),
        "new minutes": round(spent.hours * 60, 1),
        "items that kept nothing": sum(not member.clips for receipt in new for member in receipt.members),
        "CPU minutes": round(sum(spent.cpu_s.values()) / 60, 1),
        "MB": round(spent.bytes / 1e6, 1),
        "tokens": spent.tokens,
        "minutes in all": round(Spent.of(receipts).hours * 60, 1),
    }
