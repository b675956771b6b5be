"""Hands out a source's missing items a shard at a time, and stores the results in order.

How long a clip lasts is known only once it is spoken. So estimates decide what is started, and real lengths decide
what is kept: the shortest run of items, from the first, that reaches the minutes. No number of workers changes that.
"""

import math
from collections.abc import Container, Iterator, Sequence
from itertools import chain

import pyarrow as pa

from gesturemill.catalog.store import CorpusWriter
from gesturemill.flows.faults import PASSING
from gesturemill.flows.items import Made
from gesturemill.flows.losses import Losses
from gesturemill.flows.progress import Progress
from gesturemill.flows.sources import Item, Source
from gesturemill.flows.stale import Stale
from gesturemill.schemas.clock import MOTION_HZ
from gesturemill.schemas.cost import added
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.identity import digest
from gesturemill.schemas.manifest import MOST_MINUTES
from gesturemill.schemas.receipt import Member
from gesturemill.schemas.tables import TABLES


class Step:
    """Takes each synthetic source to the next multiple of some minutes, and no further however often it is tried."""

    def __init__(self, minutes: float) -> None:
        if not 0 < minutes <= MOST_MINUTES:
            raise InputError(f"A batch needs more than 0 minutes and at most {MOST_MINUTES:,}, not {minutes:g}.")
        self._frames = math.ceil(minutes * 60 * MOTION_HZ)
        self._ends: dict[str, int] = {}

    def end_frames(self, source: str, stored_frames: int) -> int:
        return self._ends.setdefault(source, (stored_frames // self._frames + 1) * self._frames)


class Feed:
    def __init__(
        self,
        source: Source,
        writer: CorpusWriter,
        settings_hash: str,
        step: Step | None = None,
        failed_before: Container[str] = (),
        stale: Stale | None = None,
    ) -> None:
        self._stale = stale or Stale(writer)
        self._failed_before = failed_before  # keys
        self.source, self._writer, self._settings_hash = source, writer, settings_hash
        receipts = [each for each in writer.receipts.values() if each.source == source.name]
        receipts = [each for each in receipts if each.name not in self._stale.receipts]
        members = [member for receipt in receipts for member in receipt.members]
        self._stored = {member.key for member in members}
        self._frames = sum(member.frames for member in members)
        self._stored_count = len(members)
        self._tokens = sum(receipt.tokens for receipt in receipts)
        self._target = source.target_frames or math.inf
        if step and source.seed is not None:
            self._target = min(self._target, step.end_frames(source.name, self._frames))
        self._missing = self._missing_items()
        self._stored_ahead = len(self._stored)  # while above 0, missing items are gaps, wanted whatever the minutes
        self._gap_keys: set[str] = set()
        self._started: dict[str, Item] = {}
        self._unwritten: list[tuple[Item, Made]] = []
        self.losses = Losses(source.name, source.entry.max_lost_share, endless=source.count is None)
        self._given_up: InputError | None = None
        self._dry: InputError | None = None
        self._next = next(self._missing, None)
        self._done_items, self._done_frames = len(members), self._frames

    @property
    def stop(self) -> InputError | None:
        """Why it ended before the work was done."""
        return (self._given_up or self._dry) if self._is_short(self._target) else None

    @property
    def finished(self) -> bool:
        return not any(self.wants(item) for item in chain(self._started.values(), [self._next]) if item)

    @property
    def complete(self) -> bool:
        """Whether nothing is left for a later run."""
        return not self._is_short(self.source.target_frames or math.inf)

    def wants(self, item: Item, more_frames: float = 0.0) -> bool:
        return (item.key in self._gap_keys or self._frames + more_frames < self._target) and not self._given_up

    def take(self) -> list[Item]:
        """The next shard's worth; empty if what has been started should be enough."""
        items: list[Item] = []
        expected_frames, share = sum(item.estimated_frames for item in self._started.values()), 0.0
        while self._next and share < 1 and self.wants(self._next, expected_frames):
            item, self._next = self._next, next(self._missing, None)
            items.append(item)
            self._started[item.key] = item
            expected_frames, share = expected_frames + item.estimated_frames, share + item.shard_share
        return items

    def accept(self, items: Sequence[Item], results: Sequence[Made]) -> None:
        """Batches come back in the order taken. A short one waits for the top-up that may follow it."""
        for item, made in zip(items, results, strict=True):
            if not self.wants(item):
                break
            if made.failed and self._stale.guards(item.key):
                self._given_up, self._unwritten = _not_remade(self.source.name, item, made), []
                break
            if self._unwritten and self._starts_shard(item, made):
                self._write()
            self._unwritten.append((item, made))
            self._stored_count += 1
            self._gap_keys.discard(item.key)
            self._frames += made.frames
            self.losses.note(made, item.key in self._failed_before)
            self._given_up = self.losses.stop
        for item in items:
            del self._started[item.key]
        if self._unwritten and (self.finished or sum(item.shard_share for item, _ in self._unwritten) >= 1):
            self._write()

    def count(self, frames: int) -> None:
        """Notes a finished item for `progress`, ahead of its batch."""
        self._done_items += 1
        self._done_frames += frames

    def progress(self) -> Progress:
        if (target := self._target) < math.inf:
            per_minute = 60 * MOTION_HZ
            return Progress(
                self.source.name, min(self._done_frames, target) / per_minute, target / per_minute, "minutes"
            )
        return Progress(self.source.name, self._done_items, self.source.count or 0, "items")

    def _starts_shard(self, item: Item, made: Made) -> bool:
        last_item, last_made = self._unwritten[-1]
        if made.failed != last_made.failed:  # the next run removes a failed item's shard, which must cost no clip
            return True
        # Scripts are counted in order, so their shards must not interleave.
        return bool(self.source.target_frames) and item.number != last_item.number + 1

    def _missing_items(self) -> Iterator[Item]:
        for key in self.source.keys():  # noqa: SIM118
            if key in self._stored:
                self._stored_ahead -= 1
                continue
            if not (self._stored_ahead and self.source.target_frames) and self._frames >= self._target:
                return  # merely asking for a script may cost money
            try:
                item = self.source.item(key)
            except InputError as error:
                self._dry = error
                return
            if self._stored_ahead and self.source.target_frames:
                self._gap_keys.add(key)
            yield item

    def _is_short(self, target_frames: float) -> bool:
        if self.source.target_frames and (self._gap_keys or (self._dry and self._stored_ahead)):
            return True
        return self._frames < target_frames and self._stored_count != self.source.count

    def _write(self) -> None:
        batch, self._unwritten = self._unwritten, []
        members = [
            Member(item.key, made.content, item.stamp, len(made.tables["clips"]), made.frames, made.failed)
            for item, made in batch
        ]
        identity = digest(self._settings_hash, [(member.key, member.content) for member in members])
        tables = {table: pa.concat_tables(made.tables[table] for _, made in batch) for table in TABLES}
        scripts = [item.script for item, _ in batch if item.script]
        name = f"{batch[0][0].number:08d}-{identity[:12]}"
        cpu_s = added(*(made.cpu_s for _, made in batch))
        tokens = max(self.source.tokens - self._tokens, 0)
        self._tokens += tokens
        self._stale.make_room(member.key for member in members)
        self._writer.add(name, self.source.name, self._settings_hash, members, tables, scripts, cpu_s, tokens)


def _not_remade(source: str, item: Item, made: Made) -> InputError:
    return InputError(
        f"{source!r} keeps its earlier clips from {item.recording} on, since remaking that failed: "
        f"{made.tables['dropped']['detail'][-1]}\nWith --overwrite, the item is dropped and the rest are remade.",
        PASSING if made.passing else "not_remade",
    )
