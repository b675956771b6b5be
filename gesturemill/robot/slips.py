"""Refuses the slips in a description that would still give safe motion, but mirrored, turned or misshapen."""

from functools import lru_cache
from typing import TYPE_CHECKING, get_args

import mujoco
import numpy as np

from gesturemill.schemas.errors import InputError
from gesturemill.schemas.pose import SIDES
from gesturemill.schemas.robot_description import Arm, Finger

if TYPE_CHECKING:
    from gesturemill.robot.description import Robot

_PAST_RANGE_RAD = 0.2  # by which a closed hand may be asked for more than its joint gives


@lru_cache(maxsize=8)
def refuse_slips(robot: Robot) -> None:
    for side, arm in zip(SIDES, robot.arms, strict=True):
        _check_arm(robot, side, arm)
    leftward_m = np.subtract(*(robot.tree.zero.xpos[robot.body_id(arm.shoulder)] for arm in robot.arms))
    if not leftward_m[1] > 0.95 * np.linalg.norm(leftward_m):
        raise InputError(
            f"the left shoulder is at {leftward_m.round(3).tolist()} m from the right one, not along +y: "
            "[left] and [right] are swapped, or the base is not x forward, y left and z up"
        )
    _check_motors(robot)
    for side, arm, motors in zip(SIDES, robot.arms, robot.hand_motors, strict=True):
        _check_palm_normal(robot, side, arm, motors)
    if not any(motor.follows in get_args(Finger) for motor in robot.description.motors.values()):
        _check_palms_mirror(robot)


def _check_arm(robot: Robot, side: str, arm: Arm) -> None:
    zero, bodies = robot.tree.zero, (arm.shoulder, arm.elbow, arm.wrist)
    ancestry = robot.tree.ancestry(robot.link_of(arm.palm))
    for body in bodies:
        if robot.link_of(body) not in (0, *ancestry):
            raise InputError(f"{side}: {body} is not on the way from the base to {arm.palm}")
    if (links := [*map(robot.link_of, bodies)]) != sorted(links):
        raise InputError(f"{side}: shoulder, elbow and wrist must follow each other from the base outward")
    upper_arm_m, forearm_m = bones_m = np.diff(zero.xpos[[*map(robot.body_id, bodies)]], axis=0)
    if np.linalg.norm(bones_m, axis=1).min() < 1e-3:
        raise InputError(f"{side}: shoulder, elbow and wrist must be bodies at three different places")
    along = zero.xmat[robot.body_id(arm.palm)].reshape(3, 3) @ arm.palm_along
    if along @ forearm_m < -0.7 * np.linalg.norm(along) * np.linalg.norm(forearm_m):
        raise InputError(f"{side}: palm_along points back at the elbow; it must point to the fingertips")
    arm_m = np.linalg.norm(upper_arm_m) + np.linalg.norm(forearm_m)
    for key, length_m in (("hand_length_m", arm.hand_length_m), ("torso_length_m", robot.description.torso_length_m)):
        if length_m > 5 * arm_m:
            raise InputError(f"{key} is {length_m:g}, and the {side} arm is {arm_m:.2f} m long; give it in metres")


def _check_motors(robot: Robot) -> None:
    for index, (name, motor) in enumerate(robot.description.motors.items()):
        if (motor.follows or motor.pinch_rad) and not any(index in hand for hand in robot.hand_motors):
            raise InputError(f"motors.{name}: `follows` and `pinch_rad` are for motors beyond a `palm`, and it is none")
        if motor.pinch_rad and not motor.follows:
            raise InputError(f"motors.{name}: `pinch_rad` needs `follows`")
        joint = robot.model.joint(name)
        lower, upper = joint.range if joint.limited[0] else (-np.pi, np.pi)
        if any(abs(end) > max(2 * np.pi, -lower, upper) + _PAST_RANGE_RAD for end in motor.range_rad or ()):
            raise InputError(f"motors.{name}: range_rad is over a full turn; give it in radians")
        for angle in (motor.closed_rad, *motor.pinch_rad.values()):
            if angle is not None and not lower - _PAST_RANGE_RAD <= angle <= upper + _PAST_RANGE_RAD:
                raise InputError(
                    f"motors.{name}: closed_rad and pinch_rad must lie in its range, {lower:g} to {upper:g}"
                )


def _check_palm_normal(robot: Robot, side: str, arm: Arm, hand: list[int]) -> None:
    """Fingers close toward the palm's side. A gripper's jaws do not tell."""
    model, data, motors = robot.model, mujoco.MjData(robot.model), list(robot.description.motors.values())
    fingers = [index for index in hand if motors[index].follows in get_args(Finger)]
    carried = np.isin(robot.tree.record["motor"][robot.tree.body_link[model.geom_bodyid]], fingers)
    half_closed = robot.open_rad.copy()
    half_closed[fingers] = [(motors[index].open_rad + (motors[index].closed_rad or 0.0)) / 2 for index in fingers]
    places_m = []
    for data.qpos[:] in robot.qpos([robot.open_rad, half_closed]):
        mujoco.mj_kinematics(model, data)
        places_m.append(data.geom_xpos[carried].sum(axis=0))
    closing = (places_m[1] - places_m[0]) @ data.xmat[robot.body_id(arm.palm)].reshape(3, 3)
    if closing @ arm.palm_normal < 0.2 * np.linalg.norm(closing) * np.linalg.norm(arm.palm_normal):
        toward = (closing / np.linalg.norm(closing)).round(1) + 0.0
        raise InputError(
            f"{side}: its fingers close toward {toward.tolist()} in the frame of {arm.palm}, so palm_normal "
            "does not point out of the palm, or open_rad and closed_rad are swapped"
        )


def _check_palms_mirror(robot: Robot) -> None:
    """Many robots have the same gripper, in the same frame, on both sides."""
    data = mujoco.MjData(robot.model)
    data.qpos[:] = robot.qpos([robot.rest_rad])[0]
    mujoco.mj_kinematics(robot.model, data)
    left, right = (data.xmat[robot.body_id(arm.palm)].reshape(3, 3) @ arm.palm_normal for arm in robot.arms)
    if left * [1, -1, 1] @ right < -0.7 * np.linalg.norm(left) * np.linalg.norm(right):
        raise InputError("at `rest_rad`, one palm faces away from the other's mirror image; reverse its palm_normal")
