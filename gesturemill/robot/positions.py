"""Where a robot's bodies are over a whole motion."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gesturemill.motion.kernels import kernel
from gesturemill.motion.vectors import row, set_row
from gesturemill.robot.description import Robot
from gesturemill.robot.records import Record
from gesturemill.robot.tree import point_of, set_angles
from gesturemill.schemas.pose import Floats


def body_positions_m(robot: Robot, joints: ArrayLike, bodies: Sequence[str]) -> Floats:
    """Frames x bodies x 3, in the base frame."""
    links = np.array([robot.link_of(body) for body in bodies])
    in_link_m = np.array([robot.origin_in_link_m(body) for body in bodies])
    return point_positions_m(robot, joints, links, in_link_m)


def point_positions_m(robot: Robot, joints: ArrayLike, links: NDArray[np.int64], in_link_m: Floats) -> Floats:
    return _trace(robot.tree.record, robot.tree.posed(robot.rest_rad), robot.checked(joints), links, in_link_m)


@kernel
def _trace(tree: Record, pose: Record, joints: Floats, links: NDArray[np.int64], in_link_m: Floats) -> Floats:
    positions_m = np.empty((len(joints), len(links), 3))
    for frame in range(len(joints)):
        set_angles(tree, pose, joints[frame])
        for point in range(len(links)):
            set_row(positions_m[frame], point, point_of(pose, links[point], row(in_link_m, point)))
    return positions_m
