"""A Unitree G1 with Revo2 hands, over DDS. The legs are left to the robot's own standing controller."""

import socket
import time
from collections.abc import Callable
from typing import Any
from xml.sax.saxutils import quoteattr

import mujoco
import numpy as np
from cyclonedds.core import DDSException
from cyclonedds.domain import Domain, DomainParticipant
from cyclonedds.pub import DataWriter
from cyclonedds.sub import DataReader
from cyclonedds.topic import Topic

from gesturemill.robot.description import Robot
from gesturemill.robot.drivers import g1_wire as wire
from gesturemill.robot.drivers.interface import Command, Freshness, State
from gesturemill.robot.dynamics import DrivenModel, stated_gains
from gesturemill.schemas.errors import InputError, unknown_name
from gesturemill.schemas.pose import SIDES, Floats

_ARM = ("shoulder_pitch", "shoulder_roll", "shoulder_yaw", "elbow", "wrist_roll", "wrist_pitch", "wrist_yaw")
_BODY = ["waist_yaw", "waist_roll", "waist_pitch", *(f"{side}_{part}" for side in SIDES for part in _ARM)]
_SLOT_OF = {f"{name}_joint": slot for slot, name in enumerate(_BODY, 12)}
# Each variant's values of `mode_machine`, and the slots that it lacks.
_VARIANTS = {
    "29 motors and a free waist": ((2, 5, 11, 13, 15), ()),
    "a locked waist": ((3, 6, 12, 14, 16), (13, 14)),
    "23 motors": ((1, 4, 10), (13, 14, 20, 21, 27, 28)),
    "arms only": ((9,), (12, 13, 14)),
}
# A hand's slots in its maker's order, each with the angle that the service calls 1.
_FINGERS = [("thumb_proximal", 1.05), ("thumb_metacarpal", 1.52)]
_FINGERS += [(f"{finger}_proximal", 1.47) for finger in ("index", "middle", "ring", "pinky")]
_MOST_TILT_RAD = 0.5
_LISTEN_S = 0.3  # for another program's commands
_CONFIG = (
    '<CycloneDDS><Domain Id="any"><General><Interfaces><NetworkInterface name={}/></Interfaces></General></Domain>'
    "</CycloneDDS>"
)


class G1:
    steps_per_frame = 4
    park_rad: Floats | None = None

    def __init__(self, robot: Robot, interface: str, swap_thumb: bool, connect_s: float) -> None:
        fingers = [*_FINGERS[1::-1], *_FINGERS[2:]] if swap_thumb else _FINGERS
        hands = _check_description(robot, fingers)
        if interface not in (interfaces := [name for _, name in socket.if_nameindex()]):
            raise unknown_name("network interface", interface, interfaces)
        self._driven = DrivenModel(robot, {n: gains for n, gains in stated_gains(robot).items() if n in _SLOT_OF})
        self._scratch = mujoco.MjData(self._driven.model)
        self._slots = [_SLOT_OF[robot.joint_names[motor]] for motor in self._driven.motors]
        self._q, self._full_rad = np.zeros(len(robot.joint_names)), np.array([angle for _, angle in fingers])
        try:
            self._domain = Domain(0, _CONFIG.format(quoteattr(interface)))
            self._participant = DomainParticipant(0)
        except DDSException as error:
            raise InputError(f"DDS cannot use {interface}: {error}. Is it up, with an address?") from None
        self._body = _Latest(self._participant, "rt/lowstate", wire.LowState)
        others = _Latest(self._participant, "rt/arm_sdk", wire.LowCmd)
        self._arms = DataWriter(self._participant, others.topic)
        self._hands = [
            (
                motors,
                _Latest(self._participant, f"rt/brainco/{side}/state", wire.HandState),
                DataWriter(self._participant, Topic(self._participant, f"rt/brainco/{side}/cmd", wire.HandCmd)),
            )
            for side, motors in hands.items()
        ]

        _await(self._body.take, connect_s, f"No G1 publishes rt/lowstate on {interface}.")
        self._mode_machine = self._body.message.mode_machine
        _check_variant(robot, self._mode_machine)
        for side, (_, state, writer) in zip(hands, self._hands, strict=True):
            absent = f"The {side} Revo2 does not answer. Start brainco_hand_service, or use the robot g1_no_hands."
            _await(state.take, connect_s, absent)
            _await(writer.get_matched_subscriptions, connect_s, absent)
        _await(
            lambda: len(self._arms.get_matched_subscriptions()) > 1,  # `others` is one
            connect_s,
            "The G1 does not listen on rt/arm_sdk. It must stand under its own controller, and not be in debug mode.",
        )
        time.sleep(_LISTEN_S)
        if others.take() and others.message.motor_cmd[wire.WEIGHT_SLOT].q > 0:
            raise InputError("Another program is commanding the G1's arms on rt/arm_sdk. Stop it first.")

    def read(self) -> State:
        body, fault = self._body.take(), None
        self._q[self._driven.motors] = [body.motor_state[slot].q for slot in self._slots]
        for motors, state, _ in self._hands:
            self._q[motors] = self._full_rad * [finger.q for finger in state.take().states]
        if not np.abs(body.imu_state.rpy[:2]).max() < _MOST_TILT_RAD:
            fault = "the G1 is not upright"
        age_s = max([self._body.freshness.age_s, *(state.freshness.age_s for _, state, _ in self._hands)])
        return State(self._q.copy(), age_s, any(body.wireless_remote[2:4]), fault)  # a bit for each of 16 buttons

    def engage(self) -> None:
        pass

    def write(self, command: Command) -> None:
        driven, motors = self._driven, [wire.MotorCmd() for _ in range(wire.SLOTS)]
        q, dq, ddq = (each[driven.motors] for each in (command.q_rad, command.dq_rad_s, command.ddq_rad_s2))
        columns = np.column_stack([q, dq, driven.torque_nm(self._scratch, q, dq, ddq), driven.kp, driven.kd])
        for slot, values in zip(self._slots, columns.tolist(), strict=True):
            motors[slot] = wire.MotorCmd(1, *values)
        motors[wire.WEIGHT_SLOT].q = command.weight
        self._arms.write(wire.low_cmd(self._mode_machine, motors))
        for fingers, _, writer in self._hands:
            closed = np.clip(command.q_rad[fingers] / self._full_rad, 0.0, 1.0).tolist()
            slots: Any = [wire.FingerCmd(q=share, dq=1.0) for share in closed]  # dq is a top speed
            writer.write(wire.HandCmd(slots))

    def close(self) -> None:
        """The entities are deleted with their last references."""
        del self._hands, self._arms, self._body, self._participant, self._domain


class _Latest:
    """A topic's newest message."""

    def __init__(self, participant: DomainParticipant, name: str, kind: type) -> None:
        self.topic: Any = Topic(participant, name, kind)
        self._kind = kind
        self._reader, self._count = DataReader(participant, self.topic), 0
        self.message: Any = None
        self.freshness = Freshness()

    def take(self) -> Any:
        for sample in self._reader.take():
            if isinstance(sample, self._kind):  # and not word that a writer has gone
                self.message, self._count = sample, self._count + 1
                self.freshness.note(getattr(sample, "tick", self._count))
        return self.message


def _await(condition: Callable[[], object], seconds: float, otherwise: str) -> None:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise InputError(otherwise)
        time.sleep(0.02)


def _check_description(robot: Robot, fingers: list[tuple[str, float]]) -> dict[str, list[int]]:
    """The motors in the slots of each hand that the description has."""
    hands, known = dict[str, list[int]](), {name for name in stated_gains(robot) if name in _SLOT_OF}
    for side in SIDES:
        names = [f"{side}_{finger}_joint" for finger, _ in fingers]
        if set(names) <= set(robot.joint_names):
            hands[side], known = [robot.joint_names.index(name) for name in names], known | set(names)
    if strange := [name for name in robot.joint_names if name not in known]:
        raise InputError(
            f"{robot.name} is not a G1: {strange[0]} is neither a G1's motor with `gains` nor part of a whole Revo2."
        )
    return hands


def _check_variant(robot: Robot, mode_machine: int) -> None:
    """A motor that the robot has and the data lacks is refused too, since taking over would leave it limp."""
    variant = next((name for name, (modes, _) in _VARIANTS.items() if mode_machine in modes), None)
    if variant is None:
        raise InputError(f"This G1 reports mode_machine {mode_machine}, which is no variant that gesturemill knows.")
    for name, slot in _SLOT_OF.items():
        if (slot in _VARIANTS[variant][1]) == (name in robot.joint_names):
            verb = "moves" if name in robot.joint_names else "does not hold"
            raise InputError(
                f"This G1 has {variant} (mode_machine {mode_machine}), but {robot.name} {verb} {name}. "
                "Use data for this variant: g1_revo2 has a free waist, and g1_revo2_locked_waist a locked one."
            )
