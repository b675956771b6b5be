"""A robot as a MuJoCo model under gravity and PD control, with its base fixed and no contacts."""

from collections.abc import Mapping

import mujoco
import numpy as np

from gesturemill.robot.description import Robot
from gesturemill.schemas.clock import MOTION_HZ
from gesturemill.schemas.pose import Floats

STEPS_PER_FRAME = 8
_LEAST_ROTOR_KG_M2 = 0.01  # a geared motor's own inertia, which vendors' URDFs leave out


def stated_gains(robot: Robot) -> dict[str, tuple[float, float]]:
    return {name: motor.gains for name, motor in robot.description.motors.items() if motor.gains}


class DrivenModel:
    """Only the joints that are given gains move. Its arrays are over those, which are `motors` of the robot's."""

    def __init__(self, robot: Robot, gains: Mapping[str, tuple[float, float]]) -> None:
        spec = mujoco.MjSpec.from_string(robot.files["model.xml"])
        for element in [*spec.keys, *spec.sensors, *spec.actuators, *spec.equalities]:
            spec.delete(element)
        for joint in spec.joints:
            if joint.name not in gains:
                spec.delete(joint)
        names = [joint.name for joint in spec.joints]
        for name in names:
            spec.joint(name).armature = max(spec.joint(name).armature, _LEAST_ROTOR_KG_M2)
            actuator = spec.add_actuator(target=name, trntype=mujoco.mjtTrn.mjTRN_JOINT)
            actuator.set_to_position(kp=gains[name][0], kv=gains[name][1])
        spec.option.timestep = 1 / (MOTION_HZ * STEPS_PER_FRAME)
        spec.option.integrator = mujoco.mjtIntegrator.mjINT_IMPLICITFAST
        spec.option.disableflags |= mujoco.mjtDisableBit.mjDSBL_CONTACT
        self.model = spec.compile()
        self.motors = [robot.joint_names.index(name) for name in names]
        self.kp, self.kd = -self.model.actuator_biasprm[:, 1:3].T

    def torque_nm(self, scratch: mujoco.MjData, q: Floats, dq: Floats | float = 0, ddq: Floats | float = 0) -> Floats:
        """What the motors must give to make a motion, or with no more than a pose, to hold it against gravity."""
        scratch.qpos[:], scratch.qvel[:], scratch.qacc[:], torque_nm = q, dq, ddq, np.empty(self.model.nv)
        mujoco.mj_kinematics(self.model, scratch)
        mujoco.mj_comPos(self.model, scratch)
        mujoco.mj_comVel(self.model, scratch)
        mujoco.mj_rne(self.model, scratch, 1, torque_nm)
        return torque_nm + self.model.dof_armature * ddq

    def inertia_kg_m2(self, q: Floats) -> Floats:
        """What each motor turns in a pose, with the others held."""
        scratch = mujoco.MjData(self.model)
        turning_nm = [self.torque_nm(scratch, q, 0, turn) for turn in np.eye(self.model.nv)]
        return np.diagonal(turning_nm) - self.torque_nm(scratch, q)
