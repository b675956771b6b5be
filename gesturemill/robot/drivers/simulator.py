"""A MuJoCo robot with dynamics and PD control. Its time moves on with each command."""

import copy
import os
import sys
import threading
from typing import Any

import mujoco
import numpy as np

from gesturemill.robot.description import Robot
from gesturemill.robot.drivers.interface import Command, State
from gesturemill.robot.dynamics import STEPS_PER_FRAME, DrivenModel, stated_gains
from gesturemill.schemas.clock import MOTION_HZ
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.pose import Floats

# Stand-ins, where a description gives no gains: a stiff servo for an arm, and for a finger a lag within its speed.
_SERVO_GAINS, _FINGER_LAG_S = (400.0, 15.0), 0.015
_CLOSING_S = 30.0


class Simulator:
    """As on a G1, the robot's own controller holds the starting pose, and the weight blends from it to the command."""

    steps_per_frame = 4
    park_rad: Floats | None = None

    def __init__(self, robot: Robot, start_rad: Floats, window: bool = False) -> None:
        fingers = {motor for hand in robot.hand_motors for motor in hand}
        servos = {name: _SERVO_GAINS for motor, name in enumerate(robot.joint_names) if motor not in fingers}
        self._robot, self._driven = robot, DrivenModel(robot, servos | stated_gains(robot))
        self.data, self._scratch = mujoco.MjData(self._driven.model), mujoco.MjData(self._driven.model)
        self._q, self._own_rad = start_rad.copy(), start_rad[self._driven.motors]
        self.data.qpos[:] = self._own_rad
        self._window = _Window(robot, start_rad) if window else None

    def read(self) -> State:
        return State(self._q.copy(), stop_pressed=self._window is not None and self._window.show(self._q))

    def engage(self) -> None:
        pass

    def write(self, command: Command) -> None:
        driven, weight, step_s = self._driven, command.weight, 1 / (MOTION_HZ * self.steps_per_frame)
        q = self._own_rad + weight * (command.q_rad[driven.motors] - self._own_rad)
        dq, ddq = weight * command.dq_rad_s[driven.motors], weight * command.ddq_rad_s2[driven.motors]
        torque_nm = driven.torque_nm(self._scratch, q, dq, ddq) + driven.kd * dq
        self.data.ctrl[:] = q + torque_nm / driven.kp  # the actuators take one number
        mujoco.mj_step(driven.model, self.data, STEPS_PER_FRAME // self.steps_per_frame)
        most_rad = self._robot.speed_rad_s * step_s
        self._q += np.clip((command.q_rad - self._q) * step_s / (step_s + _FINGER_LAG_S), -most_rad, most_rad)
        self._q[driven.motors] = self.data.qpos

    def close(self) -> None:
        if self._window:
            self._window.close()


class _Window:
    def __init__(self, robot: Robot, q_rad: Floats) -> None:
        if sys.platform == "linux" and not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
            raise InputError(
                "There is no display for the simulator's window. Pass --headless. "
                "To watch without a display, make a video with `generate` or `render`."
            )
        import mujoco.viewer

        self._robot, self._data, self._pressed = robot, mujoco.MjData(robot.model), False
        self._data.qpos[:] = robot.qpos(q_rad[None])[0]
        lit = copy.copy(robot.model)
        lit.vis.headlight.ambient[:], lit.vis.headlight.diffuse[:] = 0.5, 0.9
        before = set(threading.enumerate())
        self.viewer: Any = mujoco.viewer.launch_passive(
            lit, self._data, key_callback=self._on_key, show_left_ui=False, show_right_ui=False
        )
        self._threads = set(threading.enumerate()) - before
        with self.viewer.lock():
            camera, shoulders = self.viewer.cam, [robot.body_id(arm.shoulder) for arm in robot.arms]
            camera.lookat[:] = robot.tree.zero.xpos[shoulders].mean(axis=0) - (0, 0, 0.15)
            camera.distance, camera.azimuth, camera.elevation = 1.9, 165, -10

    def show(self, q_rad: Floats) -> bool:
        """Whether a key has been pressed since the last call, or the window is closed."""
        if not self.viewer.is_running():
            return True
        self._data.qpos[:] = self._robot.qpos(q_rad[None])[0]
        mujoco.mj_kinematics(self._robot.model, self._data)
        self.viewer.sync()
        pressed, self._pressed = self._pressed, False
        return pressed

    def close(self) -> None:
        """MuJoCo only asks its thread to end, and a process that exits before it has ended crashes in GLFW."""
        self.viewer.close()
        for thread in self._threads:
            thread.join(_CLOSING_S)

    def _on_key(self, _key: int) -> None:
        self._pressed = True
