"""`robot check`: moves one joint at a time, a little and slowly, and sees what answers."""

from collections.abc import Callable
from dataclasses import dataclass
from fnmatch import fnmatchcase

import numpy as np

from gesturemill.live.orders import Status
from gesturemill.live.performer import Performer
from gesturemill.live.robot_choice import chosen_robot
from gesturemill.live.session import Say, live_session
from gesturemill.robot.description import Robot
from gesturemill.schemas.errors import unknown_name
from gesturemill.schemas.robot_live import LiveSettings

_WAIST_RAD, _ARM_RAD, _FINGER_RAD = 0.1, 0.2, 0.5
_SETTLE_S = 0.4
_MOST_MISS, _MOST_STRAY = 0.4, 0.4  # as shares of the move
# The hand reports its slots in the order in which it takes them, so only an eye can tell these two apart.
_TO_SEE = {
    "thumb": " The thumb should bend. If it swings across the palm, stop, and change --swap-thumb.",
    "thumb_opposition": " The thumb should swing across the palm. If it bends, stop, and change --swap-thumb.",
}


@dataclass(frozen=True)
class JointResult:
    name: str
    commanded_rad: float
    measured_rad: float
    fault: str | None


def check_joints(
    settings: LiveSettings, pattern: str = "*", say: Say = print, on_result: Callable[[JointResult], None] | None = None
) -> list[JointResult]:
    """`pattern` is a motor's name, or a shell-style pattern."""
    robot, results = chosen_robot(settings), []
    if not (motors := [motor for motor, name in enumerate(robot.joint_names) if fnmatchcase(name, pattern)]):
        raise unknown_name("motor", pattern, robot.joint_names)
    with live_session(robot, settings, say) as performer:
        for motor in motors:
            name = robot.joint_names[motor]
            say(f"Moving {name}.{_TO_SEE.get(str(robot.description.motors[name].follows), '')}")
            results.append(check_joint(performer, motor))
            if on_result:
                on_result(results[-1])
    return results


def check_joint(performer: Performer, motor: int) -> JointResult:
    robot, before = performer.rig.robot, _settled(performer)
    pose_rad = before.command_rad.copy()
    pose_rad[motor] += (move_rad := _move_rad(robot, motor, pose_rad[motor]))
    performer.move_to(pose_rad)
    after = _settled(performer)
    performer.move_to(before.command_rad)
    commanded_rad, measured_rad = after.command_rad - before.command_rad, after.measured_rad - before.measured_rad
    miss_rad, fault = np.abs(measured_rad - commanded_rad), None
    own_miss_rad, miss_rad[motor] = miss_rad[motor], 0.0
    if abs(commanded_rad[motor]) < 0.5 * abs(move_rad):
        fault = "the filter left it no room to move"
    elif own_miss_rad > _MOST_MISS * abs(commanded_rad[motor]):
        fault = "it moved the wrong way" if measured_rad[motor] / commanded_rad[motor] < -0.2 else "it did not follow"
    elif miss_rad.max() > _MOST_STRAY * abs(move_rad):
        fault = f"{robot.joint_names[miss_rad.argmax()]} moved too"
    return JointResult(robot.joint_names[motor], float(commanded_rad[motor]), float(measured_rad[motor]), fault)


def _settled(performer: Performer) -> Status:
    performer.drain()
    performer.link.wait(_SETTLE_S)
    return performer.status()


def _move_rad(robot: Robot, motor: int, angle_rad: float) -> float:
    """Toward the open pose if that is far enough, and otherwise to the side with more room."""
    in_hand, in_waist = motor in np.concatenate(robot.hand_motors), motor in robot.motors_of(robot.waist_links)
    size_rad = _FINGER_RAD if in_hand else _WAIST_RAD if in_waist else _ARM_RAD
    way_rad = robot.open_rad[motor] - angle_rad
    if abs(way_rad) < size_rad:
        way_rad = (robot.lower_rad[motor] + robot.upper_rad[motor]) / 2 - angle_rad
    return float(np.copysign(size_rad, way_rad))
