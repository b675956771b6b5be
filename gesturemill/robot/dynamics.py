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

    def gravity_nm(self, still: mujoco.MjData, q: Floats) -> Floats:
        """The torques that hold a pose. `still` is scratch, and must have no velocity."""
        still.qpos[:], torque_nm = q, np.empty(self.model.nv)
        mujoco.mj_kinematics(self.model, still)
        mujoco.mj_comPos(self.model, still)
        mujoco.mj_rne(self.model, still, 0, torque_nm)
        return torque_nm

    def inertia_kg_m2(self, q: Floats) -> Floats:
        """What each motor turns in a pose, with the others held."""
        data, columns = mujoco.MjData(self.model), np.empty((self.model.nv, self.model.nv))
        data.qpos[:] = q
        mujoco.mj_forward(self.model, data)
        for column, turn in zip(columns, np.eye(self.model.nv), strict=True):
            mujoco.mj_mulM(self.model, data, column, turn)
        return columns.diagonal()
