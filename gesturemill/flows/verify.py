"""Checks a whole corpus, and marks its bad shards so that the next build remakes them."""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from dataclasses import dataclass
from typing import Any

import joblib
import pyarrow as pa
import pyarrow.parquet as pq

from gesturemill.catalog.checks import ShardCheck, check_shard
from gesturemill.catalog.store.folder import Folder, open_folder
from gesturemill.catalog.store.holdings import Holdings, receipt_file
from gesturemill.catalog.store.reading import EMPTY_FILE, read_index
from gesturemill.flows.progress import Progress
from gesturemill.flows.schedule import WAIT_S
from gesturemill.flows.workers import WorkerError, Workers
from gesturemill.schemas.clock import MOTION_HZ
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.location import Location
from gesturemill.schemas.tables import TABLES


@dataclass(frozen=True)
class Fault:
    shard: str | None
    check: str
    detail: str


@dataclass(frozen=True)
class Verdict:
    shards: int
    clips: int
    seconds: float
    complete: bool  # whether the build had finished
    faults: list[Fault]
    marked: list[str]  # the shards that the next build remakes


def verify(
    location: Location, *, workers: int | None = None, on_progress: Callable[[Progress], None] = lambda _: None
) -> Verdict:
    """Writes nothing to a sound corpus, and only an empty mark beside the receipt of each bad shard."""
    folder = open_folder(location)
    read_index(folder)
    holdings = Holdings(folder)
    assert holdings.previous is not None
    header = {key: value for key, value in holdings.previous.items() if key != "shards"}
    shards = [receipt.index_entry() for _, receipt in sorted(holdings.receipts.items())]  # the index may lag behind
    faults = [Fault(None, "stray", f"{name} has no receipt. Move it away") for name in holdings.strays]
    faults += _empty_file_faults(folder)
    if any(fault.check == "schema" for fault in faults):  # the shards are compared with those files
        return Verdict(0, 0, 0.0, header["complete"], faults, [])
    lost = sorted(holdings.without_receipt) if folder.sizes("receipts") else []  # a published copy may have none
    faults += [Fault(name, "receipt", "it is missing or unreadable; only --overwrite remakes it") for name in lost]
    homes: dict[str, str] = {}  # of clip ids
    splits: dict[str, tuple[str, str]] = {}  # and shards, by what ties clips together
    bad, frames = [], 0
    for done, (name, checked) in enumerate(_checked(folder, header, shards, workers or joblib.cpu_count()), 1):
        faults += [Fault(name, *problem) for problem in checked.problems]
        if checked.problems and name not in holdings.without_receipt:
            bad.append(name)
        faults += _clashes(name, checked, homes, splits)
        frames += checked.frames
        on_progress(Progress("verify", done, len(shards), "shards"))
    return Verdict(len(shards), len(homes), frames / MOTION_HZ, header["complete"], faults, _mark(folder, bad))


def _empty_file_faults(folder: Folder) -> Iterator[Fault]:
    for name in (f"{table}/{EMPTY_FILE}" for table in TABLES):
        try:
            with folder.open(name) as file:
                pq.read_schema(file)
        except FileNotFoundError, pa.ArrowInvalid:
            yield Fault(None, "schema", f"{name} is missing or damaged. The next build writes it again")


def _checked(
    folder: Folder, header: dict[str, Any], shards: list[dict[str, Any]], count: int
) -> Iterator[tuple[str, ShardCheck]]:
    running: deque[tuple[str, Future[ShardCheck]]] = deque()
    waiting = deque(shards)
    with Workers(count) as workers:
        while waiting or running:
            while waiting and len(running) < 2 * count:
                shard = waiting.popleft()
                running.append((shard["name"], workers.submit(check_shard, folder.root, header, shard)))
            name, future = running.popleft()
            while wait([future], timeout=WAIT_S).not_done:
                pass
            try:
                yield name, future.result()
            except WorkerError as error:  # which says nothing against the shard
                raise InputError(f"The shard {name} could not be checked: {error}") from None


def _clashes(
    shard: str, checked: ShardCheck, homes: dict[str, str], splits: dict[str, tuple[str, str]]
) -> Iterator[Fault]:
    """These come from the sources, so a rebuild would only repeat them."""
    first: dict[str, str] = {}
    for clip in checked.clips:
        if clip.clip_id in homes:
            first.setdefault("unique_id", f"{clip.clip_id} is also in {homes[clip.clip_id]}")
        homes[clip.clip_id] = shard
        for kin in clip.kin:
            split, home = splits.setdefault(kin, (clip.split, shard))
            if split != clip.split:
                first.setdefault("split_leak", f"{clip.clip_id} is in {clip.split}, but {kin} is in {split} in {home}")
    return (Fault(shard, *problem) for problem in first.items())


def _mark(folder: Folder, shards: list[str]) -> list[str]:
    try:
        for name in shards:
            folder.write(receipt_file(name, "damaged"), b"")
    except OSError:  # a read-only copy
        return []
    return shards
