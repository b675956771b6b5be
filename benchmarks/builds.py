"""What builds cost, on Linux.

python -m benchmarks.builds cost OUT        CPU, disk and tokens for an hour of a corpus, from its receipts
python -m benchmarks.builds scaling [OUT]   grows a default corpus by 14 minutes on two workers, then by 140 on each
python -m benchmarks.builds shards [3000]   that many shards through Prefect's SQLite database
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from gesturemill.catalog.store import open_store
from gesturemill.catalog.store.holdings import Holdings
from gesturemill.flows.spent import Spent
from gesturemill.schemas.tables import TABLES
from tests.tasks.mocap.performer import write_take

GESTUREMILL = [sys.executable, "-m", "gesturemill"]
SCALING_MIN = 140  # of speech, which takes over 10 CPU-minutes


@dataclass(frozen=True)
class Run:
    hours: float
    wall_s: float
    cpu_s: float  # of all its processes
    stages_s: float
    peaks_mb: list[float]  # of each process, the main one first


def spent_on(out: Path | str) -> Spent:
    return Spent.of(list(Holdings(out).receipts.values()))


def cost(out: str) -> None:
    spent, store, columns = spent_on(out), open_store(out), Counter[str]()
    hour = spent.scaled(1 / spent.hours)
    for shard in store.index["shards"]:
        for table in TABLES:
            with store.open_shard(shard, table) as file:
                for group in map(file.metadata.row_group, range(file.num_row_groups)):
                    for column in map(group.column, range(group.num_columns)):
                        name = column.path_in_schema.split(".")[0] if table == "clips" else table
                        columns[name] += column.total_compressed_size
    print(f"{spent.hours:.2f} hours in {len(store.index['shards'])} shards. For each hour:")
    for stage, seconds in (*hour.cpu_s.items(), ("all", sum(hour.cpu_s.values()))):
        print(f"  {stage:10}{seconds:9.1f} CPU-s")
    largest = dict(columns.most_common(4))
    for name, size in (*largest.items(), ("the rest", spent.bytes - sum(largest.values())), ("all", spent.bytes)):
        print(f"  {name:10}{size / spent.hours / 1e6:9.1f} MB")
    print(f"  {'tokens':10}{hour.tokens:9.0f}")


def grown(out: Path, minutes: float, workers: int, cache: Path) -> Run:
    """Adds `minutes`, with none of their speech in the cache."""
    before = spent_on(out) if out.exists() else Spent.of([])
    command = [*GESTUREMILL, "synth", out, "--minutes", str(before.hours * 60 + minutes), "--workers", str(workers)]
    started, peaks_mb = time.monotonic(), {}
    process = subprocess.Popen(command, env=os.environ | {"GESTUREMILL_CACHE": str(cache)}, stdout=subprocess.DEVNULL)
    while not (ended := os.wait4(process.pid, os.WNOHANG))[0]:
        with suppress(OSError, IndexError):
            threads = Path(f"/proc/{process.pid}/task").iterdir()
            for pid in (process.pid, *(pid for each in threads for pid in (each / "children").read_text().split())):
                peaks_mb[pid] = int(Path(f"/proc/{pid}/status").read_text().split("VmHWM:")[1].split()[0]) / 1024
        time.sleep(0.25)
    process.returncode = ended[1]
    assert process.returncode == 0
    wall_s, after = time.monotonic() - started, spent_on(out)
    stages_s = sum(after.cpu_s.values()) - sum(before.cpu_s.values())
    run = Run(after.hours - before.hours, wall_s, ended[2].ru_utime + ended[2].ru_stime, stages_s, [*peaks_mb.values()])
    peaks = " + ".join(f"{peak:.0f}" for peak in run.peaks_mb)
    print(f"{minutes:g} min on {workers}: {wall_s:.1f} s, {run.cpu_s:.1f} CPU-s, {stages_s:.1f} in stages, {peaks} MB")
    return run


def scaling(out: Path, cache: Path) -> None:
    """Each run makes other clips, so a long build loses nothing by being measured."""
    grown(out, 0.1, 1, cache)  # compiles the kernels and fetches the voices
    tenth, two, one = (grown(out, *run, cache) for run in [(SCALING_MIN / 10, 2), (SCALING_MIN, 2), (SCALING_MIN, 1)])
    print(f"two workers against one: {one.wall_s / one.hours / (two.wall_s / two.hours):.2f}x")
    print(
        f"CPU outside the stages: {1 - one.stages_s / one.cpu_s:.1%} on one, {1 - two.stages_s / two.cpu_s:.1%} on two"
    )
    print(f"peak memory at ten times the input: {sum(two.peaks_mb) / sum(tenth.peaks_mb):.2f}x")


def shards(count: int, folder: Path) -> None:
    """Each holds one take of a third of a second."""
    import logging

    import gesturemill
    from gesturemill.flows import server, sources

    take, complaints = write_take(folder / "takes" / "0.bvh", 1 / 3), []
    for number in range(1, count):
        take.with_stem(str(number)).hardlink_to(take)
    sources.SHARD_RECORDINGS, handler = 1, logging.Handler(logging.WARNING)
    handler.emit = complaints.append
    logging.getLogger("prefect").addHandler(handler)
    for run in ("build", "rerun"):
        started, cpu_s = time.monotonic(), time.process_time()
        made = gesturemill.import_corpus(folder / "takes", folder / "out", corpus="bvh").new_shards
        print(
            f"{run}: {made:,} shards, {time.monotonic() - started:.1f} s, {time.process_time() - cpu_s:.1f} CPU-s here"
        )
    completed = {"task_runs": {"state": {"type": {"any_": ["COMPLETED"]}}}}
    with server.prefect_server(), server.get_client(sync_client=True) as client:
        for _ in range(60):  # the server records task runs in batches
            if client.request("POST", "/task_runs/count", json=completed).json() == count:
                break
            time.sleep(1)
        pages = (client.read_task_runs(limit=200, offset=offset) for offset in range(0, count + 200, 200))
        print("task runs recorded:", dict(Counter(run.state_name for page in pages for run in page)))
    print("warnings from Prefect:", dict(Counter(record.getMessage()[:100] for record in complaints)))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("what", choices=("cost", "scaling", "shards"))
    parser.add_argument("value", nargs="?")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        if given.what == "cost":
            cost(given.value)
        elif given.what == "scaling":
            scaling(Path(given.value or f"{scratch}/out"), Path(scratch, "cache"))
        else:
            shards(int(given.value or 3000), Path(scratch))
