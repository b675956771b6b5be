"""A build as its user meets it: a process with a terminal, signals and perhaps a Prefect server of their own."""

import os
import signal
import socket
import subprocess
import sys

import polars as pl
import pytest

from tests.tasks.mocap.performer import write_take

RUN = """
import atexit, sys
from gesturemill.cli.app import app
atexit.register(lambda: print("loaded:", *{"prefect", "prefect.server.api.server"} & set(sys.modules)))
app()
"""
# Dies once the first of its one-take shards is stored.
KILL = """
import os
from gesturemill.flows import schedule, sources
sources.SHARD_RECORDINGS, store = 1, schedule.Schedule.store_oldest
schedule.Schedule.store_oldest = lambda *arguments: (store(*arguments), os.kill(os.getpid(), 9))
"""
# Signals itself while it waits for a take that never ends.
INTERRUPT = """
import os, threading, time
from gesturemill.flows import local_runner, workers
submit, wait = workers.Workers.submit, local_runner.wait
workers.Workers.submit = lambda self, *_, **__: submit(self, time.sleep, 3600)
local_runner.wait = lambda *given, **more: (os.kill(os.getpid(), 2), wait(*given, **more))[1]
"""


def run_import(folder, prelude="", **environment):
    command = [sys.executable, "-c", prelude + RUN, "import", "takes", "out", "--corpus", "bvh", "--workers", "1"]
    environment = os.environ | {"TMPDIR": str(folder)} | environment
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True, timeout=300)


@pytest.fixture
def folder(tmp_path):
    for name in "abc":
        write_take(tmp_path / "takes" / f"{name}.bvh")
    return tmp_path


@pytest.fixture
def closed_url():
    with socket.socket() as held:  # bound but not listening, so that nothing else can answer
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}"


def test_a_stopped_build_goes_on_and_a_finished_one_needs_no_prefect(folder, closed_url):
    interrupted = run_import(folder, INTERRUPT)
    assert interrupted.returncode == 130 and interrupted.stderr.startswith("Stopped.")
    assert len(interrupted.stderr.splitlines()) == 1
    assert run_import(folder, KILL).returncode == -signal.SIGKILL and any(folder.glob("gesturemill-prefect-*"))

    resumed = run_import(folder, http_proxy=closed_url, no_proxy="", NO_PROXY="")
    assert (resumed.returncode, resumed.stderr) == (0, "") and not any(folder.glob("gesturemill-*"))
    assert "Made 2 clips in 1 shard" in resumed.stdout and "render out bvh-a-" in resumed.stdout
    assert pl.read_parquet(folder / "out/clips/**/*.parquet")["recording"].to_list() == ["a", "b", "c"]

    again = run_import(folder).stdout
    assert again.startswith("Nothing to do") and again.endswith("loaded:\n")


def test_a_configured_server_gets_the_run(folder, closed_url):
    from gesturemill.flows.server import get_client, get_current_settings, prefect_server

    down = run_import(folder, PREFECT_API_URL=f"{closed_url}/api")
    assert down.returncode == 1 and "does not answer" in down.stderr and "Traceback" not in down.stderr

    with prefect_server(), get_client(sync_client=True) as client:
        api, before = get_current_settings().api, {run.id for run in client.read_flow_runs()}
        built = run_import(folder, PREFECT_API_URL=api.url, PREFECT_API_AUTH_STRING=api.auth_string.get_secret_value())
        assert built.stdout.endswith("loaded: prefect\n")
        (run,) = (run for run in client.read_flow_runs() if run.id not in before)
        assert run.name.startswith("out 20") and run.state_name == "Completed"
