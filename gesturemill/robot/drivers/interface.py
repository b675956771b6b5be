"""What every robot can be asked and told. Arrays are over the description's motors."""

import time
from dataclasses import dataclass
from typing import Protocol

from gesturemill.schemas.pose import Floats


@dataclass(frozen=True)
class State:
    q_rad: Floats
    age_s: float = 0.0  # of its oldest part
    stop_pressed: bool = False  # on the robot's remote, or in the simulator's window
    fault: str | None = None


@dataclass(frozen=True)
class Command:
    q_rad: Floats
    dq_rad_s: Floats
    ddq_rad_s2: Floats
    weight: float  # 0 leaves the arms to the robot, and 1 takes them over


class Driver(Protocol):
    steps_per_frame: int  # commands that it wants in each frame of motion
    park_rad: Floats | None  # where to release the arms; None: where they were found

    def read(self) -> State:
        """The latest state. It does not wait for one."""

    def engage(self) -> None:
        """Called once, before the first command. It may take a moment."""

    def write(self, command: Command) -> None: ...

    def close(self) -> None: ...


class Freshness:
    """How long ago a robot's counter last changed. A server that repeats an old state is as stale as a silent one."""

    def __init__(self) -> None:
        self._counter: object = None
        self._changed_s = -float("inf")

    def note(self, counter: object) -> None:
        if counter != self._counter:
            self._counter, self._changed_s = counter, time.monotonic()

    @property
    def age_s(self) -> float:
        return time.monotonic() - self._changed_s
