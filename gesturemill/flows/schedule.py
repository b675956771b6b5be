"""Keeps a few shards' worth of items under way, and stores their results in order."""

import threading
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from gesturemill.catalog.rows import Rows
from gesturemill.flows.faults import is_passing, machine_fault
from gesturemill.flows.feed import Feed
from gesturemill.flows.items import Made, Target
from gesturemill.flows.progress import Progress
from gesturemill.flows.sources import Item
from gesturemill.flows.workers import WorkerError
from gesturemill.schemas.clip import Drop

WAIT_S = 0.2  # polars' signal handler restarts a wait without a limit, which would hold up Ctrl-C
Outcome = Made | WorkerError


@dataclass(eq=False)
class Batch:
    """A shard's worth of items, under way."""

    feed: Feed
    items: list[Item]
    futures: list[Any] = field(default_factory=list)  # the runner's

    @property
    def name(self) -> str:
        return f"{self.feed.source.name}-{self.items[0].number}-to-{self.items[-1].number}"

    @property
    def calls(self) -> list[tuple[Callable[[Target], Made], float]]:
        """Each with its time limit in seconds."""
        return [(item.make, self.feed.source.limit_s(item)) for item in self.items]


class Runner(ABC):
    """Where items are made."""

    @abstractmethod
    def is_full(self, batches: Sequence[Batch]) -> bool:
        """Whether there is enough to do while the oldest batch ends and is written."""

    @abstractmethod
    def start(self, batch: Batch, on_item: Callable[[Outcome], None]) -> None: ...

    @abstractmethod
    def outcomes(self, batch: Batch) -> list[Outcome]:
        """Waits for them, in a flow."""

    @abstractmethod
    def cancel(self, batch: Batch) -> None: ...

    @abstractmethod
    def stop(self) -> None: ...

    def task_runner(self) -> Any:
        """Prefect's, or None for its default."""
        return None


def outcome_of(future: Future[Made]) -> Outcome:
    return error if isinstance(error := future.exception(), WorkerError) else future.result()


class Schedule:
    def __init__(
        self, feeds: Sequence[Feed], runner: Runner, motor_count: int, on_progress: Callable[[Progress], None]
    ) -> None:
        self.feeds, self.runner = feeds, runner
        self.batches: deque[Batch] = deque()
        self._motor_count, self._on_progress, self._progress_lock = motor_count, on_progress, threading.Lock()
        for feed in feeds:
            on_progress(feed.progress())

    def fill(self) -> None:
        for feed in self.feeds:
            while not self.runner.is_full(list(self.batches)) and (items := feed.take()):
                self.batches.append(Batch(feed, items))
                self.runner.start(self.batches[-1], partial(self._count, feed))

    def store_oldest(self, outcomes: Sequence[Outcome]) -> None:
        oldest = self.batches.popleft()
        pairs = zip(oldest.items, outcomes, strict=True)
        oldest.feed.accept(oldest.items, [self._made(oldest.feed, item, outcome) for item, outcome in pairs])
        oldest.futures.clear()
        for batch in [batch for batch in self.batches if batch.feed.finished]:
            self.runner.cancel(batch)
            self.batches.remove(batch)
        self.fill()

    def _made(self, feed: Feed, item: Item, outcome: Outcome) -> Made:
        if isinstance(outcome, Made):
            for drop in () if outcome.frames else outcome.tables["dropped"].to_pylist():
                if fault := machine_fault(drop):  # the file will not change, so nothing else would bring it back
                    return replace(outcome, failed=True, passing=is_passing(fault))
            return outcome
        rows = Rows(feed.source.name, self._motor_count)
        rows.add(Drop(feed.source.corpus, item.recording, "build", "error", str(outcome)))
        return Made(rows.tables(), 0, "", failed=True, passing=outcome.passing)

    def _count(self, feed: Feed, outcome: Outcome) -> None:
        with self._progress_lock:
            feed.count(outcome.frames if isinstance(outcome, Made) else 0)
            self._on_progress(feed.progress())
