"""What passes between the side that makes motion and the supervisor that moves the robot."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from gesturemill.schemas.clock import AUDIO_HZ, MOTION_HZ
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.pose import Floats

FRAME_S, FRAME_SAMPLES = 1 / MOTION_HZ, AUDIO_HZ // MOTION_HZ
Audio = NDArray[np.float32]  # mono at AUDIO_HZ
Phase = Literal["engaging", "easing", "playing", "stopping", "returning", "releasing", "done"]
Reason = Literal[
    "key", "signal", "late", "bad_motion", "exception", "generator_lost",
    "stale", "tracking", "contact", "robot", "stalled", "supervisor_lost",
]  # fmt: skip
BY_HAND = ("key", "signal")


@dataclass(frozen=True)
class Block:
    """It replaces the plan from frame `first` on."""

    first: int
    joints: Floats
    audio: Audio  # FRAME_SAMPLES for each frame
    goes_on: bool = False  # it ends on the move, so the next block must come in time


@dataclass(frozen=True)
class Stop:
    reason: Reason
    detail: str


@dataclass(frozen=True)
class Finish:
    """Play out the plan, go back and release."""


Order = Block | Stop | Finish


@dataclass(frozen=True)
class Status:
    command_rad: Floats
    measured_rad: Floats
    phase: Phase = "engaging"
    frame: int = 0  # since the start
    played: int = 0  # frames of the plan
    weight: float = 0.0
    stop: Stop | None = None  # the cause, if the run was cut short
    # While playing, and of the measured joints.
    worst_error_rad: float = 0.0
    least_clearance_m: float = np.inf
    outside_box_m: float = 0.0
    least_in_hand_s: float = np.inf  # of a stream's motion that was left when its next block came


class StoppedError(InputError):
    """The run was cut short. A session raises it only once the arms have been released."""

    def __init__(self, stop: Stop) -> None:
        super().__init__(f"Stopped: {stop.detail}.", stop.reason)
