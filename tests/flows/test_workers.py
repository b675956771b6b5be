import os
import signal
import subprocess
import sys
import time

import pytest

from gesturemill.flows.workers import WorkerError, Workers


def test_a_call_that_raises_prints_or_dies_costs_only_itself():
    with Workers(1) as workers:
        calls = [(int, "x"), (os._exit, 7), (os.write, 1, b"noise\n"), (pow, 2, 5)]
        raised, died, printed, fine = (workers.submit(*call) for call in calls)
        with pytest.raises(WorkerError, match="ValueError: invalid literal"):
            raised.result()
        with pytest.raises(WorkerError, match="exit code 7"):
            died.result()
        assert (printed.result(), fine.result()) == (6, 32)


def test_a_call_that_hangs_is_stopped_and_costs_only_itself():
    with Workers(1) as workers:
        hung, fine = workers.submit(time.sleep, 3600, limit_s=0.06), workers.submit(pow, 2, 5, limit_s=3600)
        with pytest.raises(WorkerError, match=r"stopped after 0\.001 minutes"):
            hung.result()
        assert fine.result() == 32


def test_a_worker_killed_from_outside_is_replaced():
    with Workers(1) as workers:
        first = workers.submit(os.getpid).result()
        os.kill(first, signal.SIGKILL)
        assert workers.submit(os.getpid).result() != first


def test_stopping_does_not_wait_for_the_work():
    with Workers(1) as workers:
        pid = workers.submit(os.getpid).result()
        workers.submit(time.sleep, 3600)
        queued = workers.submit(time.sleep, 3600)
    assert queued.cancelled()
    with pytest.raises(ProcessLookupError):
        os.kill(pid, 0)


def test_workers_end_with_a_killed_parent():
    code = (
        "import os; from gesturemill.flows.workers import *; Workers(1).submit(int).result(); os.kill(os.getpid(), 9)"
    )
    # The worker shares this pipe, which closes only once both have gone.
    assert subprocess.run([sys.executable, "-c", code], stderr=subprocess.PIPE, timeout=60).returncode == -9
