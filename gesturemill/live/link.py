"""How the side that makes motion reaches a supervisor, and the one that runs in this process."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from typing import Protocol

from gesturemill.live.clock import SimulatedClock, WallClock
from gesturemill.live.orders import FRAME_S, Order, Status
from gesturemill.live.recording import Recording
from gesturemill.live.rig import Rig
from gesturemill.live.sound import loudspeaker
from gesturemill.live.supervisor import Supervisor
from gesturemill.robot.drivers import open_driver


class Link(Protocol):
    def send(self, order: Order) -> None:
        """Safe in a signal handler, and from any thread."""

    def status(self) -> Status: ...

    def wait(self, seconds: float) -> None: ...


@contextmanager
def open_supervisor(rig: Rig, warn: Callable[[str], None]) -> Iterator[Supervisor]:
    """With its driver, loudspeaker and recording. The robot has not moved."""
    settings, recording, playout = rig.settings, None, None
    with ExitStack() as stack:
        if settings.record:
            recording = stack.enter_context(
                closing(Recording(settings.record, settings.overwrite, rig.robot.joint_names))
            )
        driver = stack.enter_context(closing(open_driver(rig.robot, settings, rig.rest_rad)))
        if not settings.headless and not (playout := stack.enter_context(loudspeaker())):
            warn("This machine has no loudspeaker, so the speech is not heard.")
        clock = WallClock() if settings.keeps_time else SimulatedClock()
        yield Supervisor(rig, driver, clock, playout.add if playout else None, recording)


class SimulatedLink:
    """Time passes while the caller waits, and by as much as `timer` moves on between its calls."""

    def __init__(self, supervisor: Supervisor, timer: Callable[[], float] = lambda: 0.0) -> None:
        supervisor.begin()
        self._supervisor, self._timer, self._left_at_s, self._owed_s = supervisor, timer, timer(), 0.0
        self._unsent: list[Order] = []

    def send(self, order: Order) -> None:
        self._unsent.append(order)  # the time that it took to make must pass first

    def status(self) -> Status:
        self.wait(0.0)
        return self._supervisor.status

    def wait(self, seconds: float) -> None:
        self._run(self._timer() - self._left_at_s)
        while self._unsent:
            self._supervisor.orders.append(self._unsent.pop(0))
        self._run(seconds)
        self._left_at_s = self._timer()

    def _run(self, seconds: float) -> None:
        self._owed_s += seconds
        while self._owed_s > FRAME_S - 1e-9 and self._supervisor.tick():
            self._owed_s -= FRAME_S
