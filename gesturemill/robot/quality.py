"""Measures what retargeting and cleaning did to a clip."""

import math

import numpy as np
from numpy.typing import ArrayLike

from gesturemill.motion.frames import palm_axes
from gesturemill.motion.kernels import kernel
from gesturemill.motion.vectors import as_index, dot, norm, row, sub, unit
from gesturemill.robot.arms import WAIST, chains_of, end_axes, limb_ends_m, place_chain, turn_between
from gesturemill.robot.description import Robot
from gesturemill.robot.geometry import OTHER, geometry_of
from gesturemill.robot.positions import point_positions_m
from gesturemill.robot.records import Record, new_record
from gesturemill.robot.sweep import SWEEP, begin_sweep, commit_sweep, jump_to, start_gap_m
from gesturemill.robot.tree import copy_pose, set_angles
from gesturemill.schemas.clip import Quality
from gesturemill.schemas.pose import FOREARM, PALM_ALONG, PALM_NORMAL, UPPER_ARM, Floats

_CHANGED_M = 0.01
_STILL_PATH_M = 0.05  # added to both path lengths, so that a clip with no motion keeps all of it
_WIDE_CLEARANCE_MARGINS = 4.0


def measure_quality(robot: Robot, human: Floats, targets: Floats, cleaned: Floats) -> Quality:
    errors_deg = tracking_errors_deg(robot, human, targets)
    before_m, after_m = (point_positions_m(robot, joints, *robot.wrists) for joints in (targets, cleaned))
    shift_m = np.linalg.norm(after_m - before_m, axis=2)
    path_before_m, path_after_m = (np.linalg.norm(np.diff(path, axis=0), axis=2).sum() for path in (before_m, after_m))
    return Quality(
        limb_error_deg=float(np.median(errors_deg[..., :2])),
        palm_error_deg=float(np.median(errors_deg[..., 2])),
        colliding_share_before=float(colliding_frames(robot, targets).mean()),
        changed_share=float((shift_m.max(axis=1) > _CHANGED_M).mean()),
        wrist_shift_m=float(np.median(shift_m)),
        wrist_path_kept=float((path_after_m + _STILL_PATH_M) / (path_before_m + _STILL_PATH_M)),
        least_clearance_m=least_clearance_m(robot, cleaned),
    )


def tracking_errors_deg(robot: Robot, human: Floats, joints: Floats) -> Floats:
    """Frames x sides x (upper arm, forearm, palm)."""
    pose = robot.tree.posed(robot.rest_rad)
    return np.degrees(_errors_rad(robot.tree.record, chains_of(robot), pose, human, robot.checked(joints)))


def colliding_frames(robot: Robot, joints: Floats) -> np.ndarray:
    """Whether any two collision shapes overlap, at each frame."""
    return _collisions(*_scan(robot), robot.checked(joints))


class ClearanceMeter:
    """The least distance between shapes that are not in one hand, up to four margins. Quick if poses follow on."""

    def __init__(self, robot: Robot) -> None:
        self._robot, self._scan = robot, _scan(robot)

    def least_m(self, joints: ArrayLike) -> float:
        wide_m = _WIDE_CLEARANCE_MARGINS * self._robot.description.margin_m
        return _least_clearance_m(*self._scan, self._robot.checked(joints), wide_m)


def least_clearance_m(robot: Robot, joints: Floats) -> float:
    return ClearanceMeter(robot).least_m(joints)


def _scan(robot: Robot) -> tuple[Record, Record, Record, Record, Record]:
    old, new = robot.tree.posed(robot.rest_rad), robot.tree.posed(robot.rest_rad)
    return robot.tree.record, geometry_of(robot).record, new_record(SWEEP), old, new


@kernel
def _errors_rad(tree: Record, chains: Record, pose: Record, human: Floats, joints: Floats) -> Floats:
    errors = np.empty((len(joints), 2, 3))
    for frame in range(len(joints)):
        for motor in range(tree.motors):
            pose.q[motor] = joints[frame, motor]
        place_chain(tree, chains, WAIST, pose)
        for side in range(2):
            place_chain(tree, chains, side, pose)
            for limb, direction in enumerate((UPPER_ARM[side], FOREARM[side])):
                near, far = limb_ends_m(chains, side, limb, pose)
                errors[frame, side, limb] = math.acos(
                    min(dot(unit(sub(far, near)), unit(row(human[frame], direction))), 1.0)
                )
            palm = palm_axes(row(human[frame], PALM_ALONG[side]), row(human[frame], PALM_NORMAL[side]), side)
            errors[frame, side, 2] = norm(turn_between(end_axes(chains, side, pose), palm))
    return errors


@kernel
def _collisions(tree: Record, geometry: Record, sweep: Record, old: Record, new: Record, joints: Floats) -> np.ndarray:
    colliding = np.empty(len(joints), np.bool_)
    for frame in range(len(joints)):
        set_angles(tree, new, joints[frame])
        colliding[frame] = not jump_to(tree, geometry, sweep, old, new, 0.0)
        copy_pose(tree, new, old)
    return colliding


@kernel
def _least_clearance_m(
    tree: Record, geometry: Record, sweep: Record, old: Record, new: Record, joints: Floats, least_m: float
) -> float:
    for frame in range(len(joints)):
        set_angles(tree, new, joints[frame])
        begin_sweep(tree, geometry, sweep, old, new, _WIDE_CLEARANCE_MARGINS)
        commit_sweep(tree, sweep)
        for at in range(sweep.due_count):
            pair = as_index(sweep.due[at])
            if geometry.group[pair] == OTHER:
                least_m = min(least_m, start_gap_m(geometry, sweep, pair, new, least_m, True))
        copy_pose(tree, new, old)
    return least_m
