"""Unitree's DDS messages. Names, order and types are those of unitree_sdk2, and must stay so.

What Unitree writes as `uint8` is `byte` here. Its Cyclone DDS 0.10.2 announces that type as an octet. Later versions
announce `uint8` as a new kind, and a 0.10.2 program that discovers one crashes.
"""

# cyclonedds reads its annotations at run time, and they are not types to a checker.
# mypy: disable-error-code="type-arg, valid-type, assignment, arg-type"

import struct
from dataclasses import dataclass, field

import numpy as np
from cyclonedds.idl import IdlStruct, annotations
from cyclonedds.idl.types import array, byte, float32, int16, sequence, uint32
from fastcrc import crc32

SLOTS, WEIGHT_SLOT = 35, 29


@dataclass
@annotations.final
@annotations.autoid("sequential")
class MotorCmd(IdlStruct, typename="unitree_hg.msg.dds_.MotorCmd_"):
    mode: byte = 0
    q: float32 = 0.0
    dq: float32 = 0.0
    tau: float32 = 0.0
    kp: float32 = 0.0
    kd: float32 = 0.0
    reserve: uint32 = 0


@dataclass
@annotations.final
@annotations.autoid("sequential")
class LowCmd(IdlStruct, typename="unitree_hg.msg.dds_.LowCmd_"):
    mode_pr: byte
    mode_machine: byte
    motor_cmd: array[MotorCmd, SLOTS]
    reserve: array[uint32, 4]
    crc: uint32


@dataclass
@annotations.final
@annotations.autoid("sequential")
class MotorState(IdlStruct, typename="unitree_hg.msg.dds_.MotorState_"):
    mode: byte
    q: float32
    dq: float32
    ddq: float32
    tau_est: float32
    temperature: array[int16, 2]
    vol: float32
    sensor: array[uint32, 2]
    motorstate: uint32
    reserve: array[uint32, 4]


@dataclass
@annotations.final
@annotations.autoid("sequential")
class ImuState(IdlStruct, typename="unitree_hg.msg.dds_.IMUState_"):
    quaternion: array[float32, 4]
    gyroscope: array[float32, 3]
    accelerometer: array[float32, 3]
    rpy: array[float32, 3]
    temperature: int16


@dataclass
@annotations.final
@annotations.autoid("sequential")
class LowState(IdlStruct, typename="unitree_hg.msg.dds_.LowState_"):
    version: array[uint32, 2]
    mode_pr: byte
    mode_machine: byte
    tick: uint32
    imu_state: ImuState
    motor_state: array[MotorState, SLOTS]
    wireless_remote: array[byte, 40]
    reserve: array[uint32, 4]
    crc: uint32


@dataclass
@annotations.final
@annotations.autoid("sequential")
class FingerCmd(IdlStruct, typename="unitree_go.msg.dds_.MotorCmd_"):
    mode: byte = 0
    q: float32 = 0.0
    dq: float32 = 0.0
    tau: float32 = 0.0
    kp: float32 = 0.0
    kd: float32 = 0.0
    reserve: array[uint32, 3] = field(default_factory=lambda: [0, 0, 0])


@dataclass
@annotations.final
@annotations.autoid("sequential")
class HandCmd(IdlStruct, typename="unitree_go.msg.dds_.MotorCmds_"):
    cmds: sequence[FingerCmd]


@dataclass
@annotations.final
@annotations.autoid("sequential")
class FingerState(IdlStruct, typename="unitree_go.msg.dds_.MotorState_"):
    mode: byte
    q: float32
    dq: float32
    ddq: float32
    tau_est: float32
    q_raw: float32
    dq_raw: float32
    ddq_raw: float32
    temperature: byte
    lost: uint32
    reserve: array[uint32, 2]


@dataclass
@annotations.final
@annotations.autoid("sequential")
class HandState(IdlStruct, typename="unitree_go.msg.dds_.MotorStates_"):
    states: sequence[FingerState]


def low_cmd(mode_machine: int, motors: list[MotorCmd]) -> LowCmd:
    """With its CRC, which is MPEG-2's over the C struct, taken as 32-bit words from the top bit down."""
    packed = [struct.pack("<B3x5fI", m.mode, m.q, m.dq, m.tau, m.kp, m.kd, m.reserve) for m in motors]
    words = np.frombuffer(b"".join([struct.pack("<xB2x", mode_machine), *packed, bytes(16)]), "<u4")
    return LowCmd(0, mode_machine, motors, [0] * 4, crc32.mpeg_2(words.astype(">u4").tobytes()))
