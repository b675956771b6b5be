"""A wrist box as a user gives it: refused if it is in other units, or where the wrists cannot go."""

from collections.abc import Sequence

import numpy as np

from gesturemill.robot.description import Robot
from gesturemill.robot.positions import point_positions_m
from gesturemill.robot.safety import clean
from gesturemill.robot.workspace import WristBox
from gesturemill.schemas.clock import MOTION_HZ
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.pose import Floats

Bounds = Sequence[float]  # least x, y and z, then greatest: metres in the robot's base frame
_OUT_OF_REACH_M, _MOST_OUTSIDE_M = 3.0, 0.005


def box_of(bounds: Bounds) -> WristBox:
    """One in centimetres would hold nothing back."""
    box = WristBox(tuple(bounds[:3]), tuple(bounds[3:]))  # type: ignore[arg-type]
    sizes_m = [abs(bound) for bound in bounds if bound and np.isfinite(bound)]
    if sizes_m and min(sizes_m) > _OUT_OF_REACH_M:
        raise InputError(f"A box is in metres, and no wrist reaches {min(sizes_m):g}. For an open side, write inf.")
    return box


def outside_m(robot: Robot, joints: Floats, box: WristBox) -> float:
    """The farthest that a wrist gets from it."""
    wrists_m = point_positions_m(robot, joints, *robot.wrists)
    return float(np.linalg.norm(wrists_m - np.clip(wrists_m, box.lower_m, box.upper_m), axis=2).max())


def rest_in(robot: Robot, box: WristBox | None, margin_m: float = 0.0) -> tuple[Floats, WristBox | None]:
    """The resting pose nearest the robot's own that keeps that far inside the box, and the box less that margin."""
    inner = None
    if box:
        inset_m = np.minimum(margin_m, np.subtract(box.upper_m, box.lower_m) / 4)
        inner = WristBox(tuple(box.lower_m + inset_m), tuple(box.upper_m - inset_m))
    rest_rad = clean(robot, np.tile(robot.rest_rad, (3 * MOTION_HZ, 1)), inner)[-1]
    if box and (short_m := outside_m(robot, rest_rad[None], box)) > _MOST_OUTSIDE_M:
        at_rest = point_positions_m(robot, robot.rest_rad[None], *robot.wrists)[0].round(2).tolist()
        raise InputError(
            f"The wrists of {robot.name} come no nearer than {short_m:.2f} m to the box, which must hold both. "
            f"At rest they are at {at_rest[0]} and {at_rest[1]}: x is forward, y left and z up."
        )
    return rest_rad, inner
