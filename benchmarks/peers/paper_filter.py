"""RoboGesture's safety filter as its paper states it: MuJoCo's distances and Jacobians, and OSQP on every frame."""

from pathlib import Path

import mujoco
import numpy as np
import osqp
from scipy import sparse

from gesturemill.robot.description import Robot
from gesturemill.robot.geometry import OTHER, geometry_of
from gesturemill.robot.vendor import read_vendor

VELOCITY_COST, TRACKING_COST, SMOOTHING_COST = 0.01, 1.0, 0.01
WATCH_M = 0.03  # about a frame's travel; farther pairs get no constraint


class PaperFilter:
    """On the vendor's meshes, with the same pairs, margins, ranges and speeds as ours."""

    def __init__(self, robot: Robot, urdf: Path) -> None:
        self.robot, self.model = robot, read_vendor(urdf).model
        self.model.geom_margin[:] = WATCH_M / 2  # MuJoCo adds the two geoms' margins
        geometry, description = geometry_of(robot), robot.description
        self.margins_m = {
            frozenset(robot.model.geom_bodyid[list(geoms)]): description.margin_m
            if group == OTHER
            else description.hand_margin_m
            for geoms, group in zip(geometry.pair_geoms, geometry.record["group"], strict=False)
        }

    def __call__(self, targets: np.ndarray) -> np.ndarray:
        robot, model, data = self.robot, self.model, mujoco.MjData(self.model)
        motors, speed = targets.shape[1], robot.speed_rad_s / 30
        hessian = sparse.identity(motors, format="csc") * (VELOCITY_COST + TRACKING_COST + SMOOTHING_COST)
        jacobians = np.zeros((2, 3, model.nv))
        path = [targets[0], targets[0]]
        for target in targets:
            q = path[-1]
            data.qpos[:] = robot.tree.qpos_per_motor @ q + robot.tree.qpos_offset
            mujoco.mj_kinematics(model, data)
            mujoco.mj_comPos(model, data)
            mujoco.mj_collision(model, data)
            rows, floors = [], []
            contacts = data.contact
            for bodies, distance, point, frame in zip(
                model.geom_bodyid[contacts.geom].tolist(), contacts.dist, contacts.pos, contacts.frame, strict=True
            ):
                if (margin_m := self.margins_m.get(frozenset(bodies))) is not None:
                    for jacobian, body in zip(jacobians, bodies, strict=True):
                        mujoco.mj_jac(model, data, jacobian, None, point, body)
                    rows.append(frame[:3] @ (jacobians[1] - jacobians[0]) @ robot.tree.qpos_per_motor)
                    floors.append(margin_m - distance)
            solver = osqp.OSQP()
            solver.setup(
                hessian,
                TRACKING_COST * (q - target) + SMOOTHING_COST * (q - path[-2]),
                sparse.csc_matrix(np.vstack([np.eye(motors), *rows])),
                np.r_[np.maximum(robot.lower_rad - q, -speed), floors],
                np.r_[np.minimum(robot.upper_rad - q, speed), np.full(len(floors), np.inf)],
                verbose=False,
            )
            result = solver.solve(raise_error=False)
            path.append(
                np.clip(q + result.x, robot.lower_rad, robot.upper_rad) if result.info.status == "solved" else q
            )
        return np.array(path[2:])
