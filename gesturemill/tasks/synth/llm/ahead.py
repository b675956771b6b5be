"""Runs numbered jobs on several connections at once, and hands back their results in order."""

import math
from collections import deque
from collections.abc import Callable
from multiprocessing.pool import AsyncResult, ThreadPool

from gesturemill.schemas.errors import InputError
from gesturemill.schemas.synth_settings import MOST_CONCURRENT
from gesturemill.tasks.synth.llm.chat import Chat, NotKeptError
from gesturemill.tasks.synth.script import Draft, Rejected, rough_seconds

Job = Callable[[bool], Draft | Rejected]  # takes whether it may pay
Stored = Callable[[int], Draft | Rejected | None]  # by its number, what the corpus already holds
_QUEUE = 4  # jobs for each connection, so that one slow reply leaves none idle


class Ahead:
    """Job n is planned only once the result of job n - MOST_CONCURRENT has been handed back."""

    def __init__(self, chat: Chat, minutes: float | None, stored: Stored = lambda _: None) -> None:
        self.chat, self._wanted_s, self._stored = chat, minutes and 60 * minutes, stored
        self._planned, self._done, self._done_s = 0, 0, 0.0
        self._running: deque[AsyncResult[Draft | Rejected]] = deque()
        self._pool: ThreadPool | None = None  # its threads, unlike an executor's, do not hold up Ctrl-C

    def next(self, plan: Callable[[int], Job], jobs_left: float = math.inf) -> Draft | Rejected:
        """Work runs ahead only once a reply is missing, so that a rerun pays nothing."""
        draft = self._result(plan, min(jobs_left, self._guess_wanted()))
        self._done += 1
        self._done_s += rough_seconds(draft.text) if isinstance(draft, Draft) else 0
        return draft

    def _guess_wanted(self) -> float:
        """Half of what seems to be missing. Past the estimate, the further it was off, the more is likely needed."""
        if self._wanted_s is None:
            return math.inf
        return abs(self._wanted_s - self._done_s) / 2 * self._done / self._done_s if self._done_s else 1

    def _result(self, plan: Callable[[int], Job], wanted: float) -> Draft | Rejected:
        if not self._running:
            job = self._plan(plan)
            try:
                return job(False)
            except NotKeptError:
                if (draft := self._stored(self._planned - 1)) is not None:
                    return draft  # bought by a release that asked otherwise
                self._start(job)
        while len(self._running) < min(wanted, _QUEUE * self.chat.settings.concurrency, MOST_CONCURRENT):
            self._start(self._plan(plan))
        return _wait(self._running.popleft()).get()

    def close(self, wait: bool) -> None:
        """Sends nothing more. Requests in flight are paid for, so their replies are worth waiting for."""
        self.chat.stop(InputError("The build has ended."))
        while wait and self._running:
            _wait(self._running.popleft())
        if self._pool:
            self._pool.terminate()

    def _plan(self, plan: Callable[[int], Job]) -> Job:
        self._planned += 1
        return plan(self._planned - 1)

    def _start(self, job: Job) -> None:
        self._pool = self._pool or ThreadPool(self.chat.settings.concurrency)
        self._running.append(self._pool.apply_async(job, (True,)))


def _wait(result: AsyncResult[Draft | Rejected]) -> AsyncResult[Draft | Rejected]:
    while not result.ready():
        result.wait(0.2)  # polars' signal handler restarts a wait without a limit
    return result
