"""Writes the plan that the supervisor plays. Each piece is joined to what went before, slowed and filtered."""

import math

import numpy as np
from numpy.typing import ArrayLike

from gesturemill.live.link import Link
from gesturemill.live.orders import FRAME_S, FRAME_SAMPLES, Audio, Block, Status, StoppedError
from gesturemill.live.rig import Rig
from gesturemill.live.slowing import Slower
from gesturemill.live.supervisor import calm_frames
from gesturemill.motion.quintic import ease
from gesturemill.robot.safety import clean
from gesturemill.schemas.clock import MOTION_HZ
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.pose import Floats

RUN_UP_FRAMES = 8  # of the old plan that the filter is given first, so that it takes over on the move
_NOTICE_FRAMES = 4  # that a change takes to reach the supervisor
_JOIN_FRAMES, _SETTLE_FRAMES = 18, 10
_KEPT_FRAMES = 2 * MOTION_HZ  # that have been played


class Performer:
    """Frames are counted along the plan, which stands still while the robot has nothing to do."""

    def __init__(self, rig: Rig, link: Link) -> None:
        self.rig, self.link = rig, link
        while self.status().phase != "playing":
            link.wait(FRAME_S)
        self._first, self._joints, self._levels = -1, self.status().command_rad[None], np.zeros(1)

    @property
    def end(self) -> int:
        return self._first + len(self._joints)

    def status(self) -> Status:
        """StoppedError as soon as the robot is stopping, so that the caller's work ends too."""
        status = self.link.status()
        if status.stop:
            raise StoppedError(status.stop)
        return status

    def in_hand(self) -> int:
        """Frames that are yet to be played."""
        return self.end - self.status().played

    def drain(self, frames: int = 0) -> None:
        """Waits until no more than that many are."""
        while self.in_hand() > frames:
            self.link.wait(FRAME_S)

    def planned(self, first: int, count: int) -> Floats:
        """Commands, with the last one held."""
        return self._joints.take(np.arange(count) + first - self._first, axis=0, mode="clip")

    def loudest(self, frames: int) -> float:
        """The RMS of the loudest of the plan's last frames to be played."""
        at = self.status().played - self._first
        return float(self._levels[max(at - frames, 0) : at + 2].max(initial=0.0))

    def play(self, joints: ArrayLike, audio: Audio | None = None, after: int | None = None) -> int:
        """Blends into a motion after the plan's frame `after`, or its end. Returns the frame at which it begins."""
        targets = self.rig.robot.checked(joints)
        if not len(targets):
            raise InputError("The motion has no frames.")
        targets, audio = Slower(self.rig.settings.pace).push(targets, fitted(audio, len(targets)), last=True)
        return self._blend_in(targets, audio, after, math.ceil(_JOIN_FRAMES / self.rig.settings.pace))

    def move_to(self, pose_rad: Floats, after: int | None = None) -> None:
        """Unhurried, and in silence."""
        start_rad = self.planned(self._earliest(after), 1)[0]
        frames = max(calm_frames(self.rig, start_rad, pose_rad), math.ceil(_JOIN_FRAMES / self.rig.settings.pace))
        self._blend_in(np.tile(pose_rad, (frames, 1)), None, after, frames)

    def put(self, first: int, commands: Floats, audio: Audio, goes_on: bool = False) -> None:
        """For motion that has been filtered and slowed."""
        self.link.send(Block(first, commands, audio, goes_on))
        keep_from = min(max(self.status().played - _KEPT_FRAMES, self._first), first - 1)
        kept = slice(keep_from - self._first, first - self._first)
        levels = np.sqrt(np.square(audio.reshape(-1, FRAME_SAMPLES)).mean(axis=1))
        self._joints, self._levels = np.vstack([self._joints[kept], commands]), np.r_[self._levels[kept], levels]
        self._first = keep_from

    def _earliest(self, after: int | None) -> int:
        return self.end if after is None else min(max(after, self.status().played + _NOTICE_FRAMES), self.end)

    def _blend_in(self, targets: Floats, audio: Audio | None, after: int | None, join_frames: int) -> int:
        first = self._earliest(after)
        targets = np.pad(
            targets, ((RUN_UP_FRAMES, max(join_frames - len(targets), 0) + _SETTLE_FRAMES), (0, 0)), "edge"
        )
        old = self.planned(first - RUN_UP_FRAMES, len(targets))
        part = ease((np.arange(len(targets)) - RUN_UP_FRAMES + 1) / join_frames)[:, None]
        commands = clean(self.rig.robot, old + part * (targets - old), self.rig.box)[RUN_UP_FRAMES:]
        self.put(first, commands, fitted(audio, len(commands)))
        return first


def fitted(audio: Audio | None, frames: int) -> Audio:
    """Cut, or padded with silence, to that many frames."""
    out = np.zeros(frames * FRAME_SAMPLES, np.float32)
    if audio is not None:
        out[: len(audio)] = audio[: len(out)]
    return out
