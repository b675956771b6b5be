"""Finds the most comfortable arm that puts a hand at a place. Everything is a left arm in the torso frame."""

from dataclasses import dataclass

import numpy as np

from gesturemill.motion import contacts
from gesturemill.motion.frames import out_of
from gesturemill.motion.kernels import kernel
from gesturemill.motion.skeleton import COLLAR_M, FOREARM_M, HAND_M, HEAD_FROM_NECK_IN_TORSO_M, SPINE_M, UPPER_ARM_M
from gesturemill.motion.vectors import Vec, add, norm, row, scale, set_row, sub
from gesturemill.robot.program import solve_symmetric
from gesturemill.schemas.pose import Floats
from gesturemill.tasks.library.posture import UPRIGHT, arm_directions

CANONICAL_M_PER_CM = 0.0125  # gesture files describe an average adult, and the canonical skeleton is larger

# Degrees, in the order of a posture's arm. The range is one that nearly every adult has; `_EASE` is how far from
# `_RELAXED` a joint goes as readily as the others.
_LEAST, _GREATEST = np.radians([[-45, -25, -85, 8, -88, -60, -30], [170, 75, 75, 140, 88, 55, 20]])
_RELAXED = np.radians([10, 18, -15, 80, -10, 0, 0])
_EASE = np.radians([90, 30, 80, 150, 110, 30, 15])
_ELBOW_CLEARANCE_M = 0.09
_STUCK = 15.0  # a strain above which other starts are tried: the arm raised, with the palm turned each way
_SEEDS = np.radians([[70, 30, turn, 100, twist, 0, 0] for turn in (-50, 30) for twist in (-60, 60)])

NECK_M = np.array([0.0, 0.0, SPINE_M])
SHOULDER_M = NECK_M + COLLAR_M * UPRIGHT[3:6]
_HEAD_M = NECK_M + HEAD_FROM_NECK_IN_TORSO_M
_SITES = {**contacts.BODY_SITES, "hip": (0.2, 0.98, -0.8), "nose": (1.0, 0.0, 0.54), "eye": (0.9, 0.35, 0.64)}


def site_m(name: str) -> Floats:
    """Where a named site is on the skin."""
    if name == "shoulder":
        return SHOULDER_M
    forward, left, height = _SITES[name]
    if height <= 0:
        ahead = contacts.TORSO_AHEAD_OF_SPINE + forward * contacts.TORSO_HALF_DEPTH
        return np.array([ahead * HAND_M, left * contacts.TORSO_HALF_WIDTH * HAND_M, (1 + height) * SHOULDER_M[2]])
    up = (height - contacts.HEAD_CENTRE_HEIGHT) / (1 - contacts.HEAD_CENTRE_HEIGHT)
    level = np.sqrt(1 - up * up) / max(np.hypot(forward, left), 1e-9)
    return _HEAD_M + contacts.HEAD_RADIUS * HAND_M * np.array([forward * level, left * level, up])


@kernel
def nearest_site(point_m: Vec) -> tuple[float, Vec]:
    """The gap in metres between a point and the body, and the nearest site as contacts store it."""
    origin_m = (SHOULDER_M[0], 0.0, SHOULDER_M[2])
    point, head = sub(point_m, origin_m), sub((_HEAD_M[0], _HEAD_M[1], _HEAD_M[2]), origin_m)
    gap, site = contacts.nearest_body_site(scale(point, 1 / HAND_M), scale(head, 1 / HAND_M), SHOULDER_M[2] / HAND_M)
    return gap * HAND_M, site


@dataclass(frozen=True)
class Target:
    shoulder_m: Floats
    point_in_palm_m: Floats
    place_m: Floats
    along: Floats
    normal: Floats
    elbow: Floats | None
    tolerance_m: float  # a miss of this much is as bad as turning the palm by 7 degrees


def hand_frame(arm: Floats, shoulder_m: Floats) -> tuple[Floats, Floats]:
    """The wrist's position, and the palm's axes as rows."""
    upper, forearm, palm = arm_directions(arm)
    return shoulder_m + UPPER_ARM_M * np.array(upper) + FOREARM_M * np.array(forearm), np.array(palm)


def reach(target: Target, near: Floats | None) -> Floats:
    """Arm angles, searched from `near` so that one key's elbow follows from the last."""
    elbow = np.zeros(3) if target.elbow is None else target.elbow
    goal = np.array([target.shoulder_m, target.point_in_palm_m, target.place_m, target.along, target.normal, elbow])
    arm, strain = _settle(_RELAXED if near is None else np.ascontiguousarray(near), goal, target.tolerance_m)
    if strain > _STUCK:
        other, less = min((_settle(seed, goal, target.tolerance_m) for seed in _SEEDS), key=lambda found: found[1])
        return other if less < 0.5 * strain else arm
    return arm


@kernel
def _strain(arm: Floats, goal: Floats, tolerance_m: float) -> Floats:
    """Residuals. The rows of `goal` are a Target's vectors, and its elbow is zero if any will do."""
    upper, forearm, palm = arm_directions(arm)
    elbow_m = add(row(goal, 0), scale(upper, UPPER_ARM_M))
    point_m = add(add(elbow_m, scale(forearm, FOREARM_M)), out_of(palm, row(goal, 1)))
    strain = np.empty(20)
    vectors = strain[:12].reshape(4, 3)
    set_row(vectors, 0, scale(sub(point_m, row(goal, 2)), 1 / tolerance_m))
    set_row(vectors, 1, scale(sub(palm[0], row(goal, 3)), 1 / 0.12))
    set_row(vectors, 2, scale(sub(palm[2], row(goal, 4)), 1 / 0.12))
    set_row(vectors, 3, scale(sub(upper, row(goal, 5)), norm(row(goal, 5)) / 0.15))
    strain[12] = max(_ELBOW_CLEARANCE_M - nearest_site(elbow_m)[0], 0.0) / 0.015
    for joint in range(7):
        strain[13 + joint] = (arm[joint] - _RELAXED[joint]) / _EASE[joint]
    return strain


@kernel
def _settle(start: Floats, goal: Floats, tolerance_m: float) -> tuple[Floats, float]:
    """Levenberg-Marquardt within the joints' range. With scipy's, each worker would spend a minute on the library."""
    arm, damping = start.copy(), 10.0
    strain = _strain(arm, goal, tolerance_m)
    slopes, matrix, step = np.empty((7, len(strain))), np.empty((7, 7)), np.empty(7)
    for _ in range(200):
        for joint in range(7):
            nudged = arm.copy()
            nudged[joint] += 1e-6
            slopes[joint] = (_strain(nudged, goal, tolerance_m) - strain) / 1e-6
            step[joint] = -(slopes[joint] * strain).sum()
            if arm[joint] >= _GREATEST[joint] if step[joint] > 0 else arm[joint] <= _LEAST[joint]:
                slopes[joint], step[joint] = 0.0, 0.0
            for other in range(joint + 1):
                matrix[joint, other] = (slopes[joint] * slopes[other]).sum() + damping * (joint == other)
        solve_symmetric(matrix, step, 7)
        if np.abs(step).max() < 1e-5:
            break
        tried = np.minimum(np.maximum(arm + step, _LEAST), _GREATEST)
        tried_strain = _strain(tried, goal, tolerance_m)
        if (tried_strain**2).sum() < (strain**2).sum():
            arm, strain, damping = tried, tried_strain, damping / 3
        else:
            damping *= 4
    return arm, (strain**2).sum()


def miss(target: Target, arm: Floats) -> tuple[float, float]:
    """How far the hand is from its target: metres, and the worse of the palm's and the fingers' degrees."""
    wrist_m, palm = hand_frame(arm, target.shoulder_m)
    cosine = min(palm[0] @ target.along, palm[2] @ target.normal, 1.0)
    distance_m = np.linalg.norm(wrist_m + target.point_in_palm_m @ palm - target.place_m)
    return float(distance_m), float(np.degrees(np.arccos(cosine)))
