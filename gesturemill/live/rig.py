"""A robot as it is run live: wider margins, a narrower box, and a resting pose that keeps both."""

from dataclasses import dataclass

import numpy as np

from gesturemill.robot.description import Robot
from gesturemill.robot.guard import with_lag
from gesturemill.robot.positions import point_positions_m
from gesturemill.robot.safety import clean
from gesturemill.robot.workspace import WristBox
from gesturemill.schemas.clock import MOTION_HZ
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.pose import Floats
from gesturemill.schemas.robot_live import LiveSettings


@dataclass(frozen=True)
class Rig:
    robot: Robot
    settings: LiveSettings
    box: WristBox | None
    rest_rad: Floats

    def outside_box_m(self, joints: Floats) -> float:
        """The farthest that a wrist gets from the box that the user gave."""
        if self.settings.box is None:
            return 0.0
        wrists_m = point_positions_m(self.robot, joints, *self.robot.wrists)
        nearest_m = np.clip(wrists_m, self.settings.box[:3], self.settings.box[3:])
        return float(np.linalg.norm(wrists_m - nearest_m, axis=2).max())


def rig_up(robot: Robot, settings: LiveSettings) -> Rig:
    """Refuses a box that the wrists cannot be brought into."""
    robot, box = with_lag(robot, settings.lag_rad), None
    if settings.box:
        given = WristBox(settings.box[:3], settings.box[3:])
        inset_m = np.minimum(settings.box_margin_m, np.subtract(given.upper_m, given.lower_m) / 4)
        box = WristBox(tuple(given.lower_m + inset_m), tuple(given.upper_m - inset_m))
    rig = Rig(robot, settings, box, clean(robot, np.tile(robot.rest_rad, (3 * MOTION_HZ, 1)), box)[-1])
    if (outside_m := rig.outside_box_m(rig.rest_rad[None])) > 0.005:
        at_rest = point_positions_m(robot, robot.rest_rad[None], *robot.wrists)[0].round(2).tolist()
        raise InputError(
            f"The wrists of {robot.name} come no nearer than {outside_m:.2f} m to the box, which must hold both. "
            f"At rest they are at {at_rest[0]} and {at_rest[1]}: x is forward, y left and z up."
        )
    return rig
