"""A Reachy 2's gRPC services, whose joints follow exactly, and a performance on them through the real SDK."""

import os
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import grpc
import numpy as np
from google.protobuf.empty_pb2 import Empty
from reachy2_sdk_api import arm_pb2_grpc, hand_pb2_grpc, reachy_pb2, reachy_pb2_grpc

from gesturemill.live.perform import perform_motion
from gesturemill.robot.description import load_robot
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.robot_live import LiveSettings
from tests.live.rigs import PATIENT, swinging
from tests.live.stand_ins.loopback import require_only_loopback

require_only_loopback()
# Limp, in the SDK's default posture: shoulder pitch and roll, elbow yaw and pitch, wrist, gripper. Radians.
angles = {"l": [0, -0.17, 0.17, 0, 0, 0, 0, 2.0], "r": [0, 0.17, -0.17, 0, 0, 0, 0, 2.0]}
start, sides, on, sent, torques, turned_off = np.r_[angles["l"], angles["r"]], ["l"], set(), [], [], []
torso_m, broken = [0.996], set()


def values(names, numbers):
    return {name: {"value": number} for name, number in zip(names.split(), numbers, strict=True)}


def orbita(position, count, stiff):
    motors, axes = " ".join(f"motor_{n + 1}" for n in range(count)), "x y z"[: 2 * count]
    state = dict.fromkeys(("temperature", "speed_limit"), values(motors, [1] * count))
    state["torque_limit"] = values(motors, [0.6] * count)  # as a careful owner has set it
    state |= dict.fromkeys(("present_speed", "present_load"), values(axes, [0] * count))
    state |= {"pid": {motor: values("p i d", [0] * 3) for motor in motors.split()}, "compliant": {"value": not stiff}}
    return state | {"present_position": position, "goal_position": position}


class Reachy(reachy_pb2_grpc.ReachyServiceServicer):
    def GetReachy(self, request, context):
        parts = {}
        for side in sides:
            joints = {"shoulder": {"axis_1": "PITCH", "axis_2": "ROLL"}, "elbow": {"axis_1": "YAW", "axis_2": "PITCH"}}
            parts[f"{side}_arm"] = {"part_id": {"name": f"{side}_arm"}, "description": joints | {"wrist": {}}}
            parts[f"{side}_hand"] = {"part_id": {"name": f"{side}_hand"}, "type": "PARALLEL_GRIPPER"}
        return reachy_pb2.Reachy(**parts, tripod={"part_id": {}}, info={"api_version": "1.0.21", "core_mode": "REAL"})

    def GetReachyState(self, request, context):
        parts = {}
        for side in sides:
            q, stiff = angles[side], f"{side}_arm" in on
            parts[f"{side}_arm_state"] = {
                "activated": True,
                "shoulder_state": orbita(values("axis_1 axis_2", q[:2]), 2, stiff),
                "elbow_state": orbita(values("axis_1 axis_2", q[2:4]), 2, stiff),
                "wrist_state": orbita({"rpy": values("roll pitch yaw", q[4:7])}, 3, stiff),
            }
            position, limp = {"parallel_gripper": values("position", q[7:])}, f"{side}_hand" not in on
            parts[f"{side}_hand_state"] = {"present_position": position, "compliant": {"value": limp}}
        parts["tripod_state"] = {"height": values("present_position", torso_m)}
        return reachy_pb2.ReachyState(**parts, timestamp={"seconds": time.monotonic_ns() // 10**6})

    def StreamReachyState(self, request, context):
        while context.is_active():
            yield self.GetReachyState(request, context)
            published.set()
            time.sleep(0.03)

    def Audit(self, request, context):
        return reachy_pb2.ReachyStatus()

    def SendComponentsCommands(self, request, context):
        for side in sides:
            arm, hand = getattr(request, f"{side}_arm_commands"), getattr(request, f"{side}_hand_commands")
            shoulder, elbow = (part.cmd[0].goal_position for part in (arm.shoulder_command, arm.elbow_command))
            wrist, gripper = arm.wrist_command.cmd[0].goal_position.rpy, hand.position.parallel_gripper.position
            goals = shoulder.axis_1, shoulder.axis_2, elbow.axis_1, elbow.axis_2, wrist.roll, wrist.pitch, wrist.yaw
            angles[side] = [goal.value for goal in (*goals, gripper)]
        sent.append(angles["l"] + angles["r"])
        return Empty()


class Part:
    def TurnOn(self, request, context):
        on.update({request.name} - broken)
        return self._once_published()

    def TurnOff(self, request, context):
        on.discard(request.name)
        turned_off.extend(torques[-1:])
        return self._once_published()

    def SetSpeedLimit(self, request, context):
        return Empty()

    def SetTorqueLimit(self, request, context):
        if request.id.name == "l_arm":
            torques.append(request.limit)
        return Empty()

    def _once_published(self):
        """The SDK waits only half a second for the change, which on a loaded machine may not be enough."""
        for _ in range(3):
            published.clear()
            published.wait()
        return Empty()


class Arm(Part, arm_pb2_grpc.ArmServiceServicer):
    pass


class Hand(Part, hand_pb2_grpc.HandServiceServicer):
    pass


published, server = threading.Event(), grpc.server(ThreadPoolExecutor(8))
reachy_pb2_grpc.add_ReachyServiceServicer_to_server(Reachy(), server)
arm_pb2_grpc.add_ArmServiceServicer_to_server(Arm(), server)
hand_pb2_grpc.add_HandServiceServicer_to_server(Hand(), server)
server.add_insecure_port("127.0.0.1:50051")
server.start()

robot, settings = load_robot("reachy2"), LiveSettings(**PATIENT, reachy="127.0.0.1", speed=1)
os.environ["https_proxy"] = "http://127.0.0.1:9"  # nothing listens there


def refusal():
    try:
        perform_motion(robot, swinging(robot, 30), None, settings)
    except InputError as error:
        assert not sent
        return str(error)


assert "has no working r_arm" in refusal() and not on
sides.append("r")
torso_m[0] = 1.1
assert "tripod is set to 1.1 m" in refusal() and not on
torso_m[0] = 0.996
on.update(["l_arm", "l_hand"])
broken.add("r_hand")
assert "does not turn on" in refusal() and on == {"l_arm", "l_hand"}  # an arm that was up is not dropped
on.clear(), broken.clear()

perform_motion(robot, swinging(robot, 30), None, settings)
server.stop(0)
q = np.array(sent)
assert np.abs(q[0] - start).max() < 1e-6 and (np.abs(np.diff(q, axis=0)) * 60 <= robot.speed_rad_s).all()
assert np.abs(q[:, [0, 8]].min(axis=0) + 0.9).max() < 0.05 and np.abs(q[:, [7, 15]].min(axis=0) - 1.24).max() < 0.1
assert np.abs(q[-1, [0, 3, 8, 11]]).max() < 0.1  # hanging, before it goes limp
assert torques[-2:] == [0, 60] and -3 <= np.diff([60, *torques[:-1]]).min() <= np.diff(torques[:-1]).max() < 0
assert max(torques[:-1]) <= 61 and not on and set(turned_off) == {0}
