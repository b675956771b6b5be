"""Every command and its function, timed as users meet them. It needs the train extra, Linux and an idle machine.

python -m benchmarks.commands TAKE.bvh [--column NAME]... [--job NAME]...

TAKE.bvh lasts about a minute, and has a WAV file of its name. Each column speaks scripts of a seed of its own, so no
speech or token is cached. A job that is named needs those that make its input.
"""

import argparse
import io
import os
import random
import shlex
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, chdir, contextmanager, redirect_stdout
from pathlib import Path

from benchmarks.jobs import LARGE, SMALL, Job, first_clip, jobs, write_inputs
from benchmarks.recordings import print_table
from gesturemill.flows import NO_TELEMETRY

# Cold has no compiled kernel and no Prefect database, so each job pays for what it is the first to need.
COLUMNS = {
    "CLI, cold": ("cli", SMALL),
    "CLI": ("cli", SMALL),
    "CLI, large": ("cli", LARGE),
    "Python": ("python", SMALL),
    "Python, large": ("python", LARGE),
    "Flow": ("flow", SMALL),
    "Flow, large": ("flow", LARGE),
}
_AS_DEPLOYED = "import os; from gesturemill.flows.serve import scheduled_build as run; run(*map(os.path.abspath, {!r}))"
_FLOORS = {
    "Python with numpy and pyarrow": "import numpy, pyarrow.parquet",
    "torch's import": "import torch",
    "an empty Prefect flow": "import prefect; prefect.flow(name='empty')(lambda: None)()",
}


def timed(work: Callable[[], object]) -> str:
    """Wall seconds, and those of CPU in all its processes."""
    wall_s, cpu_s = time.perf_counter(), sum(os.times()[:4])
    work()
    figures_s = time.perf_counter() - wall_s, sum(os.times()[:4]) - cpu_s
    return "{} ({})".format(*(f"{each:.{2 if each < 1 else 1 if each < 10 else 0}f}" for each in figures_s))


def python(*words: str, **environment: str) -> None:
    done = subprocess.run([sys.executable, *words], env=os.environ | environment, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{shlex.join(words)} failed:\n{done.stdout}{done.stderr}")


@contextmanager
def own_server() -> Iterator[str]:
    """A Prefect server on loopback, as a user would have running. Its own CPU time is not counted."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [
        sys.executable,
        "-m",
        "prefect",
        "server",
        "start",
        "--host",
        "127.0.0.1",
        "--port",
        str(port),
        "--no-ui",
    ]
    with subprocess.Popen(command, env=os.environ | NO_TELEMETRY, stdout=subprocess.DEVNULL) as server:
        try:
            while server.poll() is None and not _listens(port):
                time.sleep(0.5)
            yield f"http://127.0.0.1:{port}/api"
        finally:
            server.terminate()


def _listens(port: int) -> bool:
    with socket.socket() as probe:
        return not probe.connect_ex(("127.0.0.1", port))


def time_job(job: Job, way: str, environment: dict[str, str]) -> str:
    if way == "python":
        with redirect_stdout(io.StringIO()):
            return timed(job.call)
    if way == "cli":
        words = shlex.split(job.command.replace("{clip}", first_clip() if "{clip}" in job.command else ""))
        return timed(lambda: python("-m", "gesturemill", *words, **environment))
    Path("flow.toml").write_text(job.manifest)
    script = _AS_DEPLOYED.format(["flow.toml", job.manifest.split('"')[1]])
    return timed(lambda: python("-c", script, **environment))


def time_column(name: str, take: Path, chosen: list[str] | None) -> dict[str, str]:
    (way, size), seed, cells = COLUMNS[name], random.randrange(10**6), {}
    with ExitStack() as stack:
        stack.enter_context(chdir(folder := stack.enter_context(tempfile.TemporaryDirectory())))
        write_inputs(take, size, seed)
        environment = {"PREFECT_API_URL": stack.enter_context(own_server())} if way == "flow" else {}
        if "cold" in name:
            from huggingface_hub.constants import HF_HUB_CACHE

            environment = {"NUMBA_CACHE_DIR": folder, "XDG_CACHE_HOME": folder, "HF_HUB_CACHE": HF_HUB_CACHE}
        for job in jobs(size, seed):
            if (not chosen or job.name in chosen) and (job.sized or size is SMALL) and (job.manifest or way != "flow"):
                cells[job.name] = time_job(job, way, environment)
                print(f"{name}: {job.name}: {cells[job.name]}", file=sys.stderr, flush=True)
    return cells


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("take", type=Path)
    parser.add_argument("--column", action="append", choices=COLUMNS)
    parser.add_argument("--job", action="append", choices=(names := [job.name for job in jobs(SMALL, 0)]))
    given = parser.parse_args()
    take, columns = given.take.resolve(), {}
    with tempfile.TemporaryDirectory() as scratch:
        os.environ |= {"GESTUREMILL_CACHE": f"{scratch}/cache", "PREFECT_HOME": f"{scratch}/prefect"}
        if not given.column or {"CLI", "Python"} & {*given.column}:
            time_column("Python", take, given.job)  # fetches the models, compiles the kernels and warms this process
        for name in given.column or COLUMNS:
            columns[name] = time_column(name, take, given.job)
        rows = ([job, *(cells.get(job, "") for cells in columns.values())] for job in given.job or names)
        print_table(["Seconds (of CPU)", *columns], rows)
        for name, script in _FLOORS.items():
            python("-c", script)
            print(f"{name}: {timed(lambda script=script: python('-c', script))}")


if __name__ == "__main__":
    main()
