"""The last check before a motor: the safety filter's tracker, a frame at a time, from wherever the robot is."""

import copy
from functools import lru_cache

import mujoco
import numpy as np

from gesturemill.robot.description import Robot
from gesturemill.robot.detour import DETOUR
from gesturemill.robot.dynamics import DrivenModel, stated_gains
from gesturemill.robot.geometry import geometry_of
from gesturemill.robot.records import new_record
from gesturemill.robot.safety import new_tracker
from gesturemill.robot.sweep import SWEEP
from gesturemill.robot.tracker import follow
from gesturemill.robot.workspace import WristBox
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.pose import Floats

_OWN_LAG_SHARE = 0.75  # the rest is left for ringing, and for the other joints of the arm
_SWING_RAD = 0.4  # speed squared over acceleration: a swinging arm pulls its other joints aside
_POSES = 100  # among which each joint's greatest inertia is sought
_MOST_OUTSIDE_RAD = 0.35  # a limp Reachy 2's arms hang 0.26 outside their range


@lru_cache(maxsize=8)
def with_lag(robot: Robot, lag_rad: float) -> Robot:
    """The same robot for the filter, with margins for joints that are this far off their commands.

    Without its feed-forward torque a PD loop would fall behind by inertia times acceleration over kp. A heavy joint's
    limits are cut to suit, which also bounds the harm that a wrong mass in the model can do.
    """
    lagging = copy.copy(robot)
    lagging.lag_rad, lagging.acceleration_rad_s2 = lag_rad, robot.acceleration_rad_s2.copy()
    lagging.speed_rad_s = robot.speed_rad_s.copy()
    if gains := stated_gains(robot):
        driven = DrivenModel(robot, gains)
        poses = np.random.default_rng(0).uniform(robot.lower_rad, robot.upper_rad, (_POSES, len(robot.lower_rad)))
        inertia_kg_m2 = np.max([driven.inertia_kg_m2(pose) for pose in poses[:, driven.motors]], axis=0)
        most = _OWN_LAG_SHARE * lag_rad * driven.kp / inertia_kg_m2
        lagging.acceleration_rad_s2[driven.motors] = np.minimum(robot.acceleration_rad_s2[driven.motors], most)
        lagging.speed_rad_s[driven.motors] = np.minimum(robot.speed_rad_s[driven.motors], np.sqrt(_SWING_RAD * most))
    return lagging


class Guard:
    """It has no look-ahead, and follows a safe target with no lag. `pose` is the last command."""

    def __init__(self, robot: Robot, start_rad: Floats, box: WristBox | None = None) -> None:
        """Refuses a start from which no move could be proved safe."""
        _check_start(robot, start_rad)
        self._robot, self._motors = robot, len(start_rad)
        self._tree, self._geometry = robot.tree.record, geometry_of(robot).record
        self._tracker, self._detour = new_tracker(robot, box, "compiled"), new_record(DETOUR)
        self._top_speed = self._tracker["speed"][: self._motors].copy()
        self.pose, self.velocity = start_rad.copy(), np.zeros(self._motors)  # radians, and radians per frame
        self._placed = False
        # A trial step loads or compiles the kernels now, and not while the robot waits for a command.
        self.step(start_rad)
        self.pose, self.velocity, self._placed = start_rad.copy(), np.zeros(self._motors), False

    def limit_speed(self, speed_rad_s: Floats) -> None:
        """Never above the operating speeds. Lower it only at a standstill."""
        self._tracker["speed"][: self._motors] = self._top_speed * np.minimum(speed_rad_s / self._robot.speed_rad_s, 1)

    def forget_targets(self) -> None:
        """The next target follows on from the present pose, and not from the last target."""
        self._placed = False

    def step(self, target: Floats) -> None:
        """One frame toward the target."""
        tracker, motors = self._tracker, self._motors
        if not self._placed:
            self._place()
        self._placed = False  # until the kernel has come back whole
        # A joint that starts outside its range may only come nearer to it.
        lower = tracker["lower_rad"][:motors] = np.minimum(self._robot.lower_rad, self.pose)
        upper = tracker["upper_rad"][:motors] = np.maximum(self._robot.upper_rad, self.pose)
        targets, out = np.clip(self._robot.checked(target[None]), lower, upper), np.empty((1, motors))
        tracker["frame"], program = 0, tracker["program"]
        while not follow(self._tree, self._geometry, tracker, self._detour, targets, out):
            # OSQP could take longer than a frame. The smallest step is offered instead, and proved like any other.
            program["step"][:], tracker["answered"] = np.clip(0.0, program["lower"], program["upper"]), 1
        self.pose, self.velocity, self._placed = out[0], tracker["velocity"][:motors].copy(), True

    def brake(self) -> None:
        """One frame of the run to a standstill that the last step proved. It needs no kernel and no solver."""
        frames = np.max(np.abs(self.velocity) / self._tracker["acceleration"][: self._motors])
        self.velocity = self.velocity * (1.0 - 1.0 / max(frames, 1.0))
        self.pose, self._placed = self.pose + self.velocity, False

    def _place(self) -> None:
        tracker, motors = self._tracker, self._motors
        tracker["pose"], tracker["sweep"] = self._robot.tree.posed(self.pose), new_record(SWEEP)
        tracker["near_count"] = tracker["solves"] = tracker["answered"] = 0
        tracker["velocity"][:motors] = tracker["last_target_velocity"][:motors] = self.velocity
        tracker["last_target"][:motors] = self.pose


def _check_start(robot: Robot, start_rad: Floats) -> None:
    model, data, pairs = robot.model, mujoco.MjData(robot.model), geometry_of(robot).pair_geoms
    data.qpos[:] = robot.qpos(start_rad[None])[0]
    outside_rad = np.maximum(robot.lower_rad - start_rad, start_rad - robot.upper_rad)
    if outside_rad[worst := outside_rad.argmax()] > _MOST_OUTSIDE_RAD:
        raise InputError(
            f"{robot.joint_names[worst]} is at {start_rad[worst]:.2f} rad, far outside its range on {robot.name}, "
            f"{robot.lower_rad[worst]:g} to {robot.upper_rad[worst]:g}. Check the robot's model and calibration."
        )
    mujoco.mj_kinematics(model, data)
    for pair in pairs:
        if mujoco.mj_geomDistance(model, data, *pair, 1e-3, None) <= 0.0:
            one, other = (model.body(model.geom_bodyid[geom]).name for geom in pair)
            raise InputError(f"{one} touches {other}, so no move can be proved safe. Part them, and start again.")
