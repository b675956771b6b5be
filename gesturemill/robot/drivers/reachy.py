"""A Pollen Reachy 2, through its SDK. Only the arms and grippers are turned on: not the head or the base."""

import math
import os
import time

import numpy as np
from reachy2_sdk import ReachySDK

from gesturemill.robot.description import Robot
from gesturemill.robot.drivers.interface import Command, Freshness, State
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.pose import Floats

_ARM = ("shoulder.pitch", "shoulder.roll", "elbow.yaw", "elbow.pitch", "wrist.roll", "wrist.pitch", "wrist.yaw")
_KEYS = {f"{side}_{joint.replace('.', '_')}": f"{side}_arm.{joint}" for side in "lr" for joint in _ARM}
_KEYS |= {f"{side}_hand_finger": f"{side}_arm.gripper" for side in "lr"}
_MOST_NECK_DEG = 12.0  # the filter takes the neck to be at zero; the SDK's default posture has it at 10
_MOST_TORSO_M = 1.016  # and the tripod to be at its lowest, 0.996


class Reachy:
    """It has no controller of its own to hand back to, so a falling weight lowers the torque limit, to nothing.

    The SDK's `turn_off_smoothly` is not used, since it moves the arms along a path that has not been filtered.
    """

    steps_per_frame = 2

    def __init__(self, robot: Robot, host: str, connect_s: float) -> None:
        if differing := sorted(_KEYS.keys() ^ set(robot.joint_names)):
            raise InputError(f"{robot.name} is not a Reachy 2: only one of them has {differing[0]}.")
        os.environ["no_grpc_proxy"] = host  # noqa: SIM112 (or gRPC would send each command through https_proxy)
        self._sdk = ReachySDK(host)
        if not self._sdk.is_connected():
            raise InputError(f"No Reachy 2 answers at {host}.")
        try:
            joints = self._sdk.joints
            if absent := [key for key in _KEYS.values() if key not in joints]:
                raise InputError(f"The Reachy 2 at {host} has no working {absent[0]}, which {robot.name} moves.")
            self._joints = [joints[_KEYS[name]] for name in robot.joint_names]
            self._neck = [joint for key, joint in joints.items() if key.startswith("head.neck.")]
            self._arms, self._freshness = (self._sdk.l_arm, self._sdk.r_arm), Freshness()
            self._tripod, self._engaged, self._top_weight = self._sdk.tripod, False, 0.0
            self._full_percent = self._torque_percent = 100
            deadline = time.monotonic() + connect_s
            while not self._sdk.get_update_timestamp():
                if time.monotonic() > deadline:
                    raise InputError(f"The Reachy 2 at {host} sends no state.")
                time.sleep(0.02)
        except InputError:
            self._sdk.disconnect()
            raise
        grippers = [name.endswith("finger") for name in robot.joint_names]
        self.park_rad: Floats | None = np.where(grippers, robot.rest_rad, 0.0)  # hanging

    def read(self) -> State:
        self._freshness.note(self._sdk.get_update_timestamp())
        fault = None
        if any(abs(joint.present_position) > _MOST_NECK_DEG for joint in self._neck):
            fault = f"the neck is over {_MOST_NECK_DEG:g} degrees from zero, where the filter takes it to be"
        elif self._tripod and self._tripod.height > _MOST_TORSO_M:
            fault = f"the tripod is set to {self._tripod.height:g} m, and the filter and boxes take it at its lowest"
        elif self._engaged and not all(arm.is_on() for arm in self._arms):
            fault = "an arm has turned off"
        return State(np.radians([joint.present_position for joint in self._joints]), self._freshness.age_s, fault=fault)

    def engage(self) -> None:
        limp = [arm for arm in self._arms if arm.is_off(check_gripper=False)]
        for arm in self._arms:
            if not arm.is_on() and not arm.turn_on():
                for each in limp:  # one that was holding itself up would fall
                    each.turn_off()
                raise InputError("An arm of the Reachy 2 does not turn on. Is its emergency stop pressed?")
            arm.set_speed_limits(100)  # the filter sets the speeds, and `ReachySDK.turn_on` leaves a quarter
        self._engaged = True

    def write(self, command: Command) -> None:
        self._top_weight = max(self._top_weight, command.weight)
        if not self._engaged:
            return
        for joint, angle_deg in zip(self._joints, np.degrees(command.q_rad).tolist(), strict=True):
            joint.goal_position = angle_deg
        self._sdk.send_goal_positions()
        if command.weight == self._top_weight:
            # A release falls from the robot's own limit, so that it never pushes harder than the arms did.
            actuators = [actuator for arm in self._arms for actuator in (arm.shoulder, arm.elbow, arm.wrist)]
            self._full_percent = min(100, *(min(actuator.get_torque_limits().values()) for actuator in actuators))
        else:
            self._limit_torque(math.ceil(self._full_percent * command.weight / self._top_weight))
            if command.weight == 0:
                self._turn_off()

    def close(self) -> None:
        self._sdk.disconnect()

    def _limit_torque(self, percent: int) -> None:
        if percent != self._torque_percent:
            for arm in self._arms:
                arm.set_torque_limits(percent)
            self._torque_percent = percent

    def _turn_off(self) -> None:
        self._engaged = False
        if not all([arm.turn_off() for arm in self._arms]):  # noqa: C419 (both, whatever the first says)
            raise InputError("an arm does not turn off")
        self._limit_torque(round(self._full_percent))  # the SDK's 100 would undo an owner's lower limit
