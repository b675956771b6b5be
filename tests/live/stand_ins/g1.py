"""A G1 in MuJoCo behind DDS. It shares no message type, CRC or motor table with the driver.

Its physics moves on by one step for each command, so a loaded machine changes nothing. Each line of JSON on stdin
sets its variant, remote, tilt or tick, and is answered with the commands that came since the last.
"""

import ctypes
import json
import select
import sys

import mujoco
import numpy as np
from cyclonedds.core import Policy, Qos
from cyclonedds.domain import Domain, DomainParticipant
from cyclonedds.idl import annotations, make_idl_struct
from cyclonedds.idl.types import array, byte, float32, int16, sequence, uint32
from cyclonedds.pub import DataWriter
from cyclonedds.sub import DataReader
from cyclonedds.topic import Topic

from gesturemill.robot.description import BUILT_IN
from tests.live.stand_ins.loopback import require_only_loopback

STANDING = [0, 0, 0, 0.3, 0.25, 0, 0.97, 0.1, 0, 0, 0.3, -0.25, 0, 0.97, -0.1, 0, 0]


def message(name, **fields):
    package, short = name.split(".")
    return annotations.final(make_idl_struct(short, f"unitree_{package}.msg.dds_.{short}", fields))


def floats(names):
    return dict.fromkeys(names.split(), float32)


MOTOR_CMD = message("hg.MotorCmd_", mode=byte, **floats("q dq tau kp kd"), reserve=uint32)
MODES, TAIL = {"mode_pr": byte, "mode_machine": byte}, {"reserve": array[uint32, 4], "crc": uint32}
LOW_CMD = message("hg.LowCmd_", **MODES, motor_cmd=array[MOTOR_CMD, 35], **TAIL)
MOTOR_STATE = message(
    "hg.MotorState_", mode=byte, **floats("q dq ddq tau_est"), temperature=array[int16, 2], vol=float32,
    sensor=array[uint32, 2], motorstate=uint32, reserve=array[uint32, 4],
)  # fmt: skip
VECTORS = dict.fromkeys(["gyroscope", "accelerometer", "rpy"], array[float32, 3])
IMU = message("hg.IMUState_", quaternion=array[float32, 4], **VECTORS, temperature=int16)
LOW_STATE = message(
    "hg.LowState_", version=array[uint32, 2], **MODES, tick=uint32, imu_state=IMU,
    motor_state=array[MOTOR_STATE, 35], wireless_remote=array[byte, 40], **TAIL,
)  # fmt: skip
FINGER_CMD = message("go.MotorCmd_", mode=byte, **floats("q dq tau kp kd"), reserve=array[uint32, 3])
FINGER_STATE = message(
    "go.MotorState_", mode=byte, **floats("q dq ddq tau_est q_raw dq_raw ddq_raw"), temperature=byte, lost=uint32,
    reserve=array[uint32, 2],
)  # fmt: skip
HAND_CMD = message("go.MotorCmds_", cmds=sequence[FINGER_CMD])
HAND_STATE = message("go.MotorStates_", states=sequence[FINGER_STATE])


class CMotor(ctypes.Structure):
    _fields_ = (("mode", ctypes.c_uint8), ("values", ctypes.c_float * 5), ("reserve", ctypes.c_uint32))


class CCommand(ctypes.Structure):
    _fields_ = (("modes", ctypes.c_uint8 * 2), ("motors", CMotor * 35), ("reserve", ctypes.c_uint32 * 4))


def _crc_of_byte(crc):
    for _ in range(8):
        crc = (crc << 1 ^ (0x04C11DB7 if crc >> 31 else 0)) & 0xFFFFFFFF
    return crc


TABLE = [_crc_of_byte(octet << 24) for octet in range(256)]


def crc_is_right(command, rows):
    motors = tuple((motor.mode, row, motor.reserve) for motor, row in zip(command.motor_cmd, rows, strict=True))
    crc = 0xFFFFFFFF
    laid_out = CCommand((command.mode_pr, command.mode_machine), motors, tuple(command.reserve))
    for octet in np.frombuffer(laid_out, np.uint32).byteswap().tobytes():
        crc = (crc << 8 & 0xFFFFFFFF) ^ TABLE[crc >> 24 ^ octet]
    return crc == command.crc


def upper_body():
    """Joints 12 to 28 of the model, fingers aside, are in the order of the motors."""
    spec = mujoco.MjSpec.from_file(str(BUILT_IN / "g1_revo2.xml"))
    for equality in list(spec.equalities):
        spec.delete(equality)
    for joint in list(spec.joints):
        if any(part in joint.name for part in ("waist", "shoulder", "elbow", "wrist")):
            joint.armature = 0.01
        else:
            spec.delete(joint)
    spec.option.timestep, spec.option.disableflags = 1 / 480, mujoco.mjtDisableBit.mjDSBL_CONTACT
    return spec.compile()


def main():
    require_only_loopback()
    config = '<CycloneDDS><Domain><General><Interfaces><NetworkInterface name="lo"/></Interfaces></General></Domain>'
    _domain, participant = Domain(0, config + "</CycloneDDS>"), DomainParticipant(0)
    every = Qos(Policy.History.KeepAll, Policy.Reliability.Reliable(10**9))
    commands = DataReader(participant, Topic(participant, "rt/arm_sdk", LOW_CMD), every)
    states = DataWriter(participant, Topic(participant, "rt/lowstate", LOW_STATE))
    hands = [
        (
            DataReader(participant, Topic(participant, f"rt/brainco/{side}/cmd", HAND_CMD)),
            DataWriter(participant, Topic(participant, f"rt/brainco/{side}/state", HAND_STATE)),
            [0.0] * 6,
        )
        for side in ("left", "right")
    ]
    model, settings, log = upper_body(), {"mode_machine": 5, "buttons": 0, "roll": 0, "tick": None}, []
    data = mujoco.MjData(model)
    data.qpos[:] = STANDING
    mujoco.mj_forward(model, data)
    for count in range(1, 10**9):
        for reader, writer, closed in hands:
            for command in reader.take():
                if isinstance(command, HAND_CMD):
                    assert [finger.dq for finger in command.cmds] == [1.0] * 6
                    closed[:] = [finger.q for finger in command.cmds]
            writer.write(HAND_STATE([FINGER_STATE(0, q, *[0.0] * 6, 0, 0, [0, 0]) for q in closed]))
        while arrived := [command for command in commands.take(100) if isinstance(command, LOW_CMD)]:
            for command in arrived:
                rows = [(motor.q, motor.dq, motor.tau, motor.kp, motor.kd) for motor in command.motor_cmd]
                (q, dq, tau, kp, kd), weight = np.transpose(rows[12:29]), rows[29][0]
                for _ in range(4):
                    own = 60 * (STANDING - data.qpos) - 1.5 * data.qvel + data.qfrc_bias
                    theirs = kp * (q - data.qpos) + kd * (dq - data.qvel) + tau
                    data.qfrc_applied[:] = own + weight * (theirs - own)
                    mujoco.mj_step(model, data)
                sound = crc_is_right(command, rows) and command.mode_machine == settings["mode_machine"]
                sound = sound and not np.any(rows[:12]) and not np.any(rows[30:])  # the legs are left alone
                fingers = hands[0][2] + hands[1][2]
                log.append({"sound": sound, "weight": weight, "q": [*q], "measured": [*data.qpos], "fingers": fingers})
        motors = [MOTOR_STATE(1, q, 0, 0, 0, [0, 0], 0, [0, 0], 0, [0] * 4) for q in np.pad(data.qpos, (12, 6))]
        imu = IMU([1, 0, 0, 0], [0] * 3, [0] * 3, [settings["roll"], 0, 0], 0)
        remote, tick = bytes([0, 0, 0, settings["buttons"], *[0] * 36]), settings["tick"] or count
        states.write(LOW_STATE([0, 0], 0, settings["mode_machine"], tick, imu, motors, remote, [0] * 4, 0))
        if select.select([sys.stdin], [], [], 0.03)[0] and not commands.read():
            if not (line := sys.stdin.readline()):
                return
            settings |= json.loads(line)
            print(json.dumps(log), flush=True)
            log = []


if __name__ == "__main__":
    main()
