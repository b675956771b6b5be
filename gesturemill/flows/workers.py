"""Worker processes that fail one at a time.

`concurrent.futures`' process pool loses every pending item when one worker dies, outlives a killed parent, and runs the
caller's script again unless it has a main guard. Here each worker has its own pipe, and ends when that closes.
"""

import gc
import math
import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from contextlib import suppress
from typing import Any, Self

from gesturemill.flows.faults import is_passing

_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")


class WorkerError(Exception):
    """A call raised, ran past its time, or took its worker down twice."""

    def __init__(self, message: str, passing: bool = False) -> None:
        super().__init__(message)
        self.passing = passing  # whether the same call may well succeed later


class Workers:
    """Runs calls in the order submitted, on up to `count` processes that start when first needed."""

    def __init__(self, count: int) -> None:
        self.count = count
        self._threads = ThreadPoolExecutor(count)
        self._processes: dict[int, subprocess.Popen[bytes]] = {}  # by the thread that drives it
        self._lock = threading.Lock()
        self._stopped = False

    def submit[Result](
        self, function: Callable[..., Result], *arguments: Any, limit_s: float = math.inf
    ) -> Future[Result]:
        """A call that runs past `limit_s` is killed with its worker, which ends a hang in native code too."""
        return self._threads.submit(self._call, pickle.dumps((function, arguments)), limit_s)

    def stop(self) -> None:
        """Returns at once. Workers write nothing to the corpus, so they are simply killed."""
        with self._lock:
            self._stopped = True
            for process in self._processes.values():
                process.kill()
        self._threads.shutdown(cancel_futures=True)
        while self._processes:
            _reap(self._processes.popitem()[1])

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def _call(self, request: bytes, limit_s: float) -> Any:
        for _ in range(2):  # the kernel may have killed the worker for another's memory
            process = self._process()
            assert process.stdin and process.stdout
            started, timer = time.monotonic(), threading.Timer(min(limit_s, threading.TIMEOUT_MAX), process.kill)
            timer.daemon = True
            timer.start()
            try:
                process.stdin.write(request)
                process.stdin.flush()
                result, error = pickle.load(process.stdout)
            except OSError, EOFError, pickle.UnpicklingError:
                with self._lock:
                    del self._processes[threading.get_ident()]
                _reap(process)
                if time.monotonic() - started >= limit_s:
                    advice = "If it needs longer, raise the source's max_item_minutes."
                    raise WorkerError(f"Time limit: it was stopped after {limit_s / 60:g} minutes. {advice}") from None
                continue
            finally:
                timer.cancel()
            if error:
                raise WorkerError(*error)
            return result
        raise WorkerError(f"The worker process died twice (exit code {process.returncode}).", process.returncode == -9)

    def _process(self) -> subprocess.Popen[bytes]:
        with self._lock:
            if self._stopped:
                raise CancelledError
            if threading.get_ident() not in self._processes:
                self._processes[threading.get_ident()] = subprocess.Popen(
                    [sys.executable, "-P", "-m", __name__],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    env=os.environ | _ONE_THREAD | {"PYTHONPATH": os.pathsep.join(sys.path)},
                    start_new_session=True,  # so that Ctrl-C reaches the parent alone
                )
            return self._processes[threading.get_ident()]


def _reap(process: subprocess.Popen[bytes]) -> None:
    with suppress(OSError), process:  # closes its pipes and waits
        process.kill()


def _serve() -> None:
    gc.set_threshold(20_000)  # imports and compiling make many objects and little garbage
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # what a library prints must not land among the replies
    with suppress(EOFError, BrokenPipeError), replies:
        while True:
            function, arguments = pickle.load(sys.stdin.buffer)
            reply: tuple[Any, tuple[str, bool] | None]
            try:
                reply = function(*arguments), None
            except Exception as error:
                reply = None, (f"{type(error).__name__}: {error}", is_passing(error))
            pickle.dump(reply, replies, protocol=5)  # which writes a table without copying it
            replies.flush()
            del reply, function, arguments


if __name__ == "__main__":
    _serve()
