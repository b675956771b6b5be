"""The safety filter: any joint targets in, motion that the robot can safely follow out.

Targets are paced to the operating speeds. A scout then follows them a few frames ahead, sliding around obstacles and
out of dead ends. What it had to change is smoothed both ways in time and added to the targets, so the path bends before
the obstacle. A second tracker follows that path under every hard limit, and its steps are the output.
"""

import copy
from functools import lru_cache
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from gesturemill.robot.description import Robot
from gesturemill.robot.detour import DETOUR, LEFT_ARM, LEFT_HAND, TRUNK, find_start
from gesturemill.robot.geometry import geometry_of
from gesturemill.robot.osqp_solver import solve_osqp
from gesturemill.robot.pacing import Context, pace, smooth
from gesturemill.robot.records import Record, new_record
from gesturemill.robot.tracker import TRACKER, follow
from gesturemill.robot.workspace import WristBox
from gesturemill.schemas.clock import MOTION_HZ
from gesturemill.schemas.errors import InputError, unknown_name
from gesturemill.schemas.pose import Floats

Solver = Literal["compiled", "osqp"]

_PACE_REACH = 17  # frames: about the time that a finger takes to close
# Flat and free of lag over gestures, and zero at the frame rate's limit. It looks one frame ahead, so onsets stay put.
_TARGET_TAPS = np.array([-1, 0, 6, 8, 3, 0, 0]) / 16
_BEND_TAPS = np.hanning(11)[1:-1] / np.hanning(11).sum()
LOOK_AHEAD_FRAMES = _PACE_REACH + len(_TARGET_TAPS) // 2 + len(_BEND_TAPS) // 2

_SCOUT_MARGINS = 1.5  # more than the output's, so that the smoothed path seldom needs a second correction
_WITHIN_LIMITS = 1 - 1e-4  # leaves room for rounding to float32
_SETTLING_FRAMES, _MOST_SETTLINGS, _SETTLED_RAD = 6, 15, 0.01
# What turning a motor costs, as the square of a lever arm. An arm's is its distance to the palm, and this much more
# for turning the hand.
_TURN_LEVER_M, _WAIST_FACTOR, _FINGER_LEVER_M, _THUMB_LEVER_M = 0.22, 3.0, 0.3, 0.15


class SafetyFilter:
    """Cleans a stream. Output trails input by LOOK_AHEAD_FRAMES, and does not depend on how the input is chunked."""

    def __init__(self, robot: Robot, box: WristBox | None = None, solver: Solver = "compiled") -> None:
        if solver not in ("compiled", "osqp"):
            raise unknown_name("solver", solver, ("compiled", "osqp"))
        self.robot = robot
        self.osqp_solves = 0
        self._tree, self._geometry = robot.tree.record, geometry_of(robot).record
        self._scout, self._tracker = (new_tracker(robot, box, solver) for _ in range(2))
        self._scout["margins"], self._scout["takes_detours"] = _SCOUT_MARGINS, 1
        self._scout["acceleration"] = np.inf
        self._detour = new_record(DETOUR, open_rad=robot.open_rad)
        self._detour["swings"][robot.motors_of([arm[0] for arm in robot.arm_links])] = 1
        self._contexts = Context(_PACE_REACH), Context(len(_TARGET_TAPS) // 2), Context(len(_BEND_TAPS) // 2)
        self._waiting = np.empty((0, len(robot.joint_names)))  # targets that the scout has passed
        self._first = self._waiting
        self._started = self._finished = False

    def push(self, targets: ArrayLike, last: bool = False) -> Floats:
        """Take frames x motors at MOTION_HZ, and return the frames that are ready. `last` flushes the rest."""
        if self._finished:
            raise InputError("This stream has ended; make a new SafetyFilter.")
        robot, (for_pace, for_targets, for_bend) = self.robot, self._contexts
        raw = np.clip(robot.checked(targets), robot.lower_rad, robot.upper_rad)
        self._finished = last
        padded = for_pace.push(raw, last)
        paced = pace(padded, _PACE_REACH, robot.speed_rad_s / MOTION_HZ, np.ones(len(padded)), _earliness(robot))
        wanted = smooth(for_targets.push(paced, last), _TARGET_TAPS)
        if len(wanted) and not self._started:
            self._start(wanted[0])
        bend = smooth(for_bend.push(self._follow(self._scout, wanted) - wanted, last), _BEND_TAPS)
        waiting = np.concatenate([self._waiting, wanted])
        self._waiting = waiting[len(bend) :]
        path = waiting[: len(bend)] + bend
        if len(path) and len(self._first):  # the output begins at rest, in the starting pose
            first, self._first = self._first, self._first[:0]
            return np.concatenate([first, self._follow(self._tracker, path[1:])])
        return self._follow(self._tracker, path)

    def preview(self) -> Floats:
        """The frames that are held back, as they would be if the stream ended here. The stream goes on unchanged."""
        fork = copy.copy(self)
        fork._scout, fork._tracker, fork._detour = self._scout.copy(), self._tracker.copy(), self._detour.copy()
        fork._contexts = copy.deepcopy(self._contexts)
        return fork.push(self._waiting[:0], last=True)

    def _start(self, target: Floats) -> None:
        """Begin in the safe pose nearest the first target, by letting the scout slide there from a clear one."""
        scout, motors = self._scout, len(target)
        find_start(self._tree, self._geometry, self._detour, target)
        scout["pose"], scout["sweep"] = self._detour["probed"], self._detour["sweep"]
        scout["last_target"][:motors] = target
        for _ in range(_MOST_SETTLINGS):
            path = self._follow(scout, np.tile(target, (_SETTLING_FRAMES, 1)))
            if np.abs(path[-1] - path[-3]).max() < _SETTLED_RAD:
                break
        self._tracker["pose"], self._tracker["sweep"] = scout["pose"], scout["sweep"]
        self._tracker["last_target"][:motors] = path[-1]
        self._first, self._started = path[-1:], True

    def _follow(self, tracker: Record, targets: Floats) -> Floats:
        path, tracker["frame"] = np.empty_like(targets), 0
        while not follow(self._tree, self._geometry, tracker, self._detour, targets, path):
            solve_osqp(tracker["program"])
            tracker["answered"] = 1
            self.osqp_solves += 1
        return path


def clean(robot: Robot, targets: ArrayLike, box: WristBox | None = None, solver: Solver = "compiled") -> Floats:
    """Clean a whole clip: frames x motors at MOTION_HZ, in and out."""
    return SafetyFilter(robot, box, solver).push(targets, last=True)


def new_tracker(robot: Robot, box: WristBox | None, solver: Solver) -> Record:
    limb, compliance = _limbs(robot)
    tracker = new_record(
        TRACKER,
        lower_rad=robot.lower_rad,
        upper_rad=robot.upper_rad,
        speed=robot.speed_rad_s / MOTION_HZ * _WITHIN_LIMITS,
        acceleration=robot.acceleration_rad_s2 / MOTION_HZ**2 * _WITHIN_LIMITS,
        limb=limb,
        margins=1.0,
        always_osqp=solver == "osqp",
    )
    tracker["program"]["motors"] = len(limb)
    tracker["program"]["compliance"][: len(limb)] = compliance
    tracker["box"]["lower_m"], tracker["box"]["upper_m"] = (box.lower_m, box.upper_m) if box else (-np.inf, np.inf)
    tracker["box"]["wrist_link"], tracker["box"]["wrist_m"] = robot.wrists
    return tracker


@lru_cache(maxsize=8)
def _earliness(robot: Robot) -> Floats:
    """Fingers start early, to arrive on time. Everything else splits the extra time, and so stays centred."""
    return np.where(np.isin(np.arange(len(robot.joint_names)), np.concatenate(robot.hand_motors)), 1.0, 0.5)


@lru_cache(maxsize=8)
def _limbs(robot: Robot) -> tuple[np.ndarray, Floats]:
    """Each motor's limb, and how readily it gives way: arms before the waist, and thumbs before fingers."""
    origins_m = robot.tree.posed(robot.rest_rad)["in_base"][3::4]
    motors = list(robot.description.motors.values())
    limb, lever_m = np.full(len(motors), TRUNK), np.full(len(motors), _FINGER_LEVER_M)
    for side, arm in enumerate(robot.arm_links):
        for links, factor in ((robot.waist_links, _WAIST_FACTOR), (arm, 1.0)):
            to_palm_m = np.linalg.norm(origins_m[links] - origins_m[arm[-1]], axis=1)
            lever_m[robot.motors_of(links)] = factor * np.hypot(to_palm_m, _TURN_LEVER_M)
        limb[robot.motors_of(arm)], limb[robot.hand_motors[side]] = LEFT_ARM + side, LEFT_HAND + side
    lever_m[[str(motor.follows).startswith("thumb") for motor in motors]] = _THUMB_LEVER_M
    return limb, lever_m**-2
