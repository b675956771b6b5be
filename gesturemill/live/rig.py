"""A robot as it is run live: wider margins, a narrower box, and a resting pose that keeps both."""

from dataclasses import dataclass

from gesturemill.live.boxes import box_of, outside_m, rest_in
from gesturemill.robot.description import Robot
from gesturemill.robot.guard import with_lag
from gesturemill.robot.workspace import WristBox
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
        return outside_m(self.robot, joints, box_of(self.settings.box)) if self.settings.box else 0.0


def rig_up(robot: Robot, settings: LiveSettings) -> Rig:
    """Refuses a box that the wrists cannot be brought into."""
    robot = with_lag(robot, settings.lag_rad)
    rest_rad, box = rest_in(robot, box_of(settings.box) if settings.box else None, settings.box_margin_m)
    return Rig(robot, settings, box, rest_rad)
