"""How fast synthetic motion may be. A robot is slower than a person, and must still follow it."""

import math

import numpy as np

from gesturemill.motion.frames import out_of, torso_axes
from gesturemill.motion.kernels import kernel
from gesturemill.motion.skeleton import COLLAR_M, FOREARM_M, HAND_M, SPINE_M, UPPER_ARM_M
from gesturemill.motion.vectors import add, cross, norm, row, scale, set_row, sub
from gesturemill.schemas.pose import Floats
from gesturemill.tasks.library.posture import ARM, BENDS, HAND, THUMB, TORSO, TORSO_WIDTH, arm_directions

# Shoulder, elbow, forearm twist and wrist: each joint's first angle, and its greatest speed and acceleration.
JOINT_STARTS = [0, 3, 4, 5]
SPEED_RAD_S = np.array([4.5, 4.5, 6.0, 6.0])
ACCELERATION_RAD_S2 = np.array([40.0, 40.0, 60.0, 60.0])
# A robot's finger takes 0.65 s at full speed to close, and it is shut when a human's has gone four fifths of the way.
_BEND_RAD_S = np.tile(np.radians([85.0, 185.0, 245.0]) * 0.8 / 0.65, 4)
_THUMB_RAD_S = np.repeat([2.0, 3.2, 4.8], 2)
_TORSO_PER_S = 1.5
# A robot's joints are springs, so a hand lags by the torque that its motion needs, times its lever. These are metres of
# lag on the G1 for each unit of that on the canonical skeleton, fitted to replays in MuJoCo.
_GIVE_AT_SHOULDER, _GIVE_AT_WAIST, _MOST_GIVE_M = 0.0031, 0.0016, 0.02
_ARM_STARTS = (ARM[0].start, ARM[1].start)
_TORSO_IN_HANDS = 6.0  # its inertia about the waist, as so many hands at the neck


def haste(postures: Floats, step_s: float) -> float:
    """By how much time must be stretched for the motion to keep its limits; at most 1 if it already does."""
    return max(joint_haste(postures, step_s), torque_haste(postures, step_s))


def torque_haste(postures: Floats, step_s: float) -> float:
    """For a robot's hands to lag by little. Speakers' beats need more torque than this allows."""
    return math.sqrt(_give(_points_m(np.ascontiguousarray(postures))) / _MOST_GIVE_M) / step_s


def joint_haste(postures: Floats, step_s: float) -> float:
    """For each joint to keep its speed and acceleration."""
    speed, acceleration = np.diff(postures, axis=0) / step_s, np.diff(postures, 2, axis=0) / step_s**2
    ratios = [np.abs(speed[:, TORSO]) / _TORSO_PER_S]
    for arm, hand in zip(ARM, HAND, strict=True):
        ratios += [
            _by_joint(speed[:, arm]) / SPEED_RAD_S,
            np.sqrt(_by_joint(acceleration[:, arm]) / ACCELERATION_RAD_S2),
            np.abs(speed[:, hand][:, BENDS]) / _BEND_RAD_S,
            np.abs(speed[:, hand][:, THUMB]) / _THUMB_RAD_S,
        ]
    return max(float(ratio.max(initial=0.0)) for ratio in ratios)


def _by_joint(rates: Floats) -> Floats:
    return np.sqrt(np.add.reduceat(rates**2, JOINT_STARTS, axis=1))


@kernel
def _give(points_m: Floats) -> float:
    """The most that a hand lags, in metres times the squared time step."""
    most = 0.0
    for frame in range(1, len(points_m) - 1):
        points = points_m[frame]
        forces = points_m[frame - 1] - 2 * points + points_m[frame + 1]
        torque = scale(cross(row(points, 0), row(forces, 0)), _TORSO_IN_HANDS)
        for hand in (3, 4):
            torque = add(torque, cross(row(points, hand), row(forces, hand)))
        for hand in (3, 4):
            arm_m = sub(row(points, hand), row(points, hand - 2))
            at_shoulder = _GIVE_AT_SHOULDER * norm(cross(arm_m, row(forces, hand))) * norm(arm_m)
            most = max(most, at_shoulder + _GIVE_AT_WAIST * norm(torque) * norm(row(points, hand)))
    return most


@kernel
def _points_m(postures: Floats) -> Floats:
    """Frames x (neck, shoulders, palms) x 3, from the pelvis."""
    points_m = np.empty((len(postures), 5, 3))
    for frame in range(len(postures)):
        torso, points = postures[frame, :TORSO_WIDTH].reshape(3, 3), points_m[frame]
        forward, left, up = torso_axes(row(torso, 0), sub(row(torso, 1), row(torso, 2)))
        set_row(points, 0, scale(up, SPINE_M))
        for side in range(2):
            upper, forearm, palm = arm_directions(postures[frame, _ARM_STARTS[side] :])
            arm_m = add(add(scale(upper, UPPER_ARM_M), scale(forearm, FOREARM_M)), scale(palm[0], HAND_M / 3))
            set_row(points, 1 + side, add(row(points, 0), scale(row(torso, 1 + side), COLLAR_M)))
            set_row(
                points, 3 + side, add(row(points, 1 + side), out_of((forward, scale(left, 1 - 2 * side), up), arm_m))
            )
    return points_m
