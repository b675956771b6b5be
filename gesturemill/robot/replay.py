"""Replays joint commands in MuJoCo, under gravity and the robot's own gains, to see how well it would follow them.

Each motor's torque is kp (q* - q) + kd (dq* - dq), plus the gravity torque of the commanded pose, within the model's
torque limit. The base is fixed. A motor that states no gains has a servo of its own, and is taken to follow exactly.
"""

from functools import lru_cache

import mujoco
import mujoco.rollout
import numpy as np
from numpy.typing import ArrayLike
from scipy.interpolate import make_interp_spline

from gesturemill.robot.description import Robot
from gesturemill.robot.dynamics import STEPS_PER_FRAME, DrivenModel, stated_gains
from gesturemill.schemas.clock import MOTION_HZ
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.pose import Floats


def replay(robot: Robot, joints: ArrayLike) -> Floats:
    """The measured joints for commanded ones, both frames x motors at MOTION_HZ. It starts at rest in the first."""
    measured, driven = robot.checked(joints).copy(), _driven_model(robot)
    if len(measured) < 2:
        return measured
    model, commands, data = driven.model, measured[:, driven.motors], mujoco.MjData(driven.model)
    gravity_nm = np.array([driven.torque_nm(data, command) for command in commands])
    frames = np.arange(len(commands))
    steps = (np.arange(frames[-1] * STEPS_PER_FRAME) + 0.5) / STEPS_PER_FRAME
    # The actuators take one number, so the other two terms go in as a shift of the commanded angle.
    shifted = make_interp_spline(frames, commands + gravity_nm / driven.kp, k=1)(steps)
    shifted += (np.diff(commands, axis=0) * MOTION_HZ * driven.kd / driven.kp).repeat(STEPS_PER_FRAME, axis=0)
    start = np.r_[0.0, commands[0], np.zeros(model.nv)]
    states, _ = mujoco.rollout.rollout(model, data, start, shifted)
    measured[1:, driven.motors] = states[0, STEPS_PER_FRAME - 1 :: STEPS_PER_FRAME, 1 : 1 + model.nq]
    return measured


@lru_cache(maxsize=8)
def _driven_model(robot: Robot) -> DrivenModel:
    if not (gains := stated_gains(robot)):
        raise InputError(f"{robot.name} cannot be replayed, since none of its motors states `gains`.")
    return DrivenModel(robot, gains)
