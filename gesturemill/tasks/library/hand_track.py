"""What a viewer reads from a robot's joints: where its wrists are, how its palms face, and its fingers' bends."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from gesturemill.robot.description import Robot
from gesturemill.robot.positions import point_positions_m
from gesturemill.schemas.pose import Floats

# Hands that are this far apart in any one respect make different gestures.
DISTINCT_M, DISTINCT_DEG, DISTINCT_RAD = 0.05, 30.0, 0.4
DISTINCT = np.array([DISTINCT_M, DISTINCT_DEG, DISTINCT_RAD])
_ACROSS = np.array([1.0, -1.0, 1.0])


@dataclass(frozen=True)
class HandTrack:
    """In the base frame. The last axes are given; frames come before them."""

    wrist_m: Floats  # sides x 3
    palm: Floats  # sides x (along, normal) x 3
    fingers_rad: Floats  # sides x motors, from open toward closed

    @staticmethod
    def stack(tracks: Sequence[HandTrack]) -> HandTrack:
        return HandTrack(*map(np.stack, zip(*(vars(track).values() for track in tracks), strict=True)))

    def __getitem__(self, index: slice | NDArray[np.integer]) -> HandTrack:
        return HandTrack(self.wrist_m[index], self.palm[index], self.fingers_rad[index])

    def mirrored(self) -> HandTrack:
        wrist_m, palm = np.flip(self.wrist_m, -2), np.flip(self.palm, -3)
        return HandTrack(wrist_m * _ACROSS, palm * _ACROSS, np.flip(self.fingers_rad, -2))

    def apart(self, other: HandTrack) -> Floats:
        """... x sides x (metres at the wrist, degrees at the palm, radians at the worst finger). Frames broadcast."""
        along, normal = (np.einsum("...x,...x", self.palm[..., axis, :], other.palm[..., axis, :]) for axis in (0, 1))
        across = (np.cross(track.palm[..., 0, :], track.palm[..., 1, :]) for track in (self, other))
        cosine = (along + normal + np.einsum("...x,...x", *across) - 1) / 2  # of the one turn between the two palms
        return np.stack(
            [
                np.linalg.norm(self.wrist_m - other.wrist_m, axis=-1),
                np.degrees(np.arccos(np.clip(cosine, -1.0, 1.0))),
                np.abs(self.fingers_rad - other.fingers_rad).max(axis=-1, initial=0.0),
            ],
            axis=-1,
        )


def hand_track(robot: Robot, joints: Floats) -> HandTrack:
    joints, palms = robot.checked(joints), []
    fingers_rad = np.zeros((len(joints), 2, max(map(len, robot.hand_motors))))
    closed_rad = np.array([motor.closed_rad or 0.0 for motor in robot.description.motors.values()])
    from_open_rad = (joints - robot.open_rad) * np.where(closed_rad < robot.open_rad, -1, 1)
    for side, (arm, motors) in enumerate(zip(robot.arms, robot.hand_motors, strict=True)):
        at_zero = np.array([arm.palm_along, arm.palm_normal]) @ robot.tree.zero.body(arm.palm).xmat.reshape(3, 3).T
        palms.append(carried_directions(robot, joints, robot.link_of(arm.palm), at_zero))
        fingers_rad[:, side, : len(motors)] = from_open_rad[:, motors]
    return HandTrack(point_positions_m(robot, joints, *robot.wrists), np.stack(palms, axis=1), fingers_rad)


def carried_directions(robot: Robot, joints: Floats, link: int, at_zero: Floats) -> Floats:
    """Frames x n x 3: where directions that are fixed in a link point, given where they do with every joint at zero."""
    ends_m = np.vstack([np.zeros(3), at_zero / np.linalg.norm(at_zero, axis=1, keepdims=True)])
    moved_m = point_positions_m(robot, joints, np.full(len(ends_m), link), robot.tree.to_link(link, ends_m))
    return moved_m[:, 1:] - moved_m[:, :1]
