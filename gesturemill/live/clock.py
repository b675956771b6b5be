"""The supervisor's sense of time: the wall's, or one that is only counted."""

from time import monotonic, sleep
from typing import Protocol


class Clock(Protocol):
    def now_s(self) -> float: ...

    def wait(self, seconds: float) -> None:
        """Until that long after the last wait ended."""


class WallClock:
    def __init__(self) -> None:
        self._due_s = 0.0

    def now_s(self) -> float:
        return monotonic()

    def wait(self, seconds: float) -> None:
        """Lost time beyond one step is not made up, since that would hurry the robot."""
        now_s = monotonic()
        self._due_s = max(self._due_s + seconds, now_s - seconds)
        sleep(max(self._due_s - now_s, 0.0))


class SimulatedClock:
    def __init__(self) -> None:
        self._now_s = 0.0

    def now_s(self) -> float:
        return self._now_s

    def wait(self, seconds: float) -> None:
        self._now_s += seconds
