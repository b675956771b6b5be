"""The pose as joint angles, in which gestures and beats are blended, and the exact ways to it and back.

A mix of two postures keeps every joint between its two values, so a blend of natural postures is natural. A mix of
directions can fold a wrist or a finger backward on the way. Both arms are described as the left one.
"""

import math

import numpy as np
from scipy.spatial.transform import Rotation

from gesturemill.motion.frames import Axes, into, out_of, torso_axes
from gesturemill.motion.kernels import kernel
from gesturemill.motion.vectors import Vec, add, dot, row, scale, set_row, unit
from gesturemill.schemas.pose import (
    COLLAR,
    DIRECTIONS,
    FIRST_FINGER_BONE,
    FOREARM,
    PALM_ALONG,
    PALM_NORMAL,
    SPINE,
    UPPER_ARM,
    Floats,
)

# A posture is the spine's and the collars' directions, then for each side:
#   arm, 7 radians:  shoulder forward, outward and turned out; elbow; palm turned up; wrist toward the palm and thumb
#   hand, 30:        each thumb bone's swing from the hand's axis, thumbward and out of the palm; the 12 finger bones'
#                    bend from the palm; their sideways angle
TORSO_WIDTH, ARM_WIDTH, HAND_WIDTH = 9, 7, 30
_SIDE_WIDTH = ARM_WIDTH + HAND_WIDTH
POSTURE_WIDTH = TORSO_WIDTH + 2 * _SIDE_WIDTH
_FIRST = (TORSO_WIDTH, TORSO_WIDTH + _SIDE_WIDTH)
TORSO = slice(0, TORSO_WIDTH)
ARM = tuple(slice(first, first + ARM_WIDTH) for first in _FIRST)
HAND = tuple(slice(first + ARM_WIDTH, first + _SIDE_WIDTH) for first in _FIRST)
THUMB, BENDS = slice(0, 6), slice(6, 18)  # within a hand

_DIRECTION_COUNT = len(DIRECTIONS)
_COLLAR_SLOPE, _SHRUG_SLOPE = -0.2, 0.3  # radians


def torso_posture(forward: Floats, left: Floats, turn_left: Floats, shrug: Floats) -> Floats:
    """Frames x TORSO_WIDTH from the lean and turn in radians, and a shrug from 0 to 1."""
    slope = _COLLAR_SLOPE + _SHRUG_SLOPE * shrug
    upright = np.zeros((len(slope), 3, 3))
    upright[:, 0, 2] = 1.0
    upright[:, 1:, 1] = np.cos(slope)[:, None] * (1.0, -1.0)
    upright[:, 1:, 2] = np.sin(slope)[:, None]
    turned = Rotation.from_euler("zxy", np.stack([turn_left, -left, forward], axis=1)).as_matrix()
    return np.einsum("fij,fbj->fbi", turned, upright).reshape(-1, TORSO_WIDTH)


UPRIGHT = torso_posture(*np.zeros((4, 1)))[0]


def hand_posture(bones: Floats) -> Floats:
    """... x 15 x 3 finger directions to ... x HAND_WIDTH."""
    thumb, fingers = bones[..., :3, :], bones[..., 3:, :]
    # A fist's last bone has turned by 245 degrees, so the cut lies where no finger goes.
    bend = (np.arctan2(fingers[..., 2], fingers[..., 0]) + 1.0) % math.tau - 1.0
    aside = np.arcsin(np.clip(fingers[..., 1], -1.0, 1.0))
    swing = thumb[..., 1:] / np.sinc(np.arccos(np.clip(thumb[..., :1], -1.0, 1.0)) / np.pi)
    return np.concatenate([swing.reshape(*bones.shape[:-2], 6), bend, aside], axis=-1)


def hand_bones(hand: Floats) -> Floats:
    """The inverse of `hand_posture`."""
    swing = hand[..., THUMB].reshape(*hand.shape[:-1], 3, 2)
    angle = np.linalg.norm(swing, axis=-1, keepdims=True)
    thumb = np.concatenate([np.cos(angle), swing * np.sinc(angle / np.pi)], axis=-1)
    bend, aside = hand[..., BENDS], hand[..., BENDS.stop :]
    fingers = np.stack([np.cos(aside) * np.cos(bend), np.sin(aside), np.cos(aside) * np.sin(bend)], axis=-1)
    return np.concatenate([thumb, fingers], axis=-2)


@kernel
def _turned(a: Vec, b: Vec, angle: float) -> tuple[Vec, Vec]:
    """Two axes, turned from `a` toward `b`."""
    cos, sin = math.cos(angle), math.sin(angle)
    return add(scale(a, cos), scale(b, sin)), add(scale(b, cos), scale(a, -sin))


@kernel
def arm_directions(arm: Floats) -> tuple[Vec, Vec, Axes]:
    """The upper arm, the forearm and the palm's axes of a left arm, in the torso frame."""
    x, z = _turned((1.0, 0.0, 0.0), (0.0, 0.0, 1.0), arm[0])
    y, z = _turned((0.0, 1.0, 0.0), z, arm[1])
    x, y = _turned(x, y, arm[2])
    upper = scale(z, -1.0)
    x, z = _turned(x, z, arm[3])
    forearm = scale(z, -1.0)
    x, y = _turned(x, y, arm[4])
    y, z = _turned(y, z, -arm[5])
    x, z = _turned(x, z, arm[6])
    return upper, forearm, (scale(z, -1.0), x, scale(y, -1.0))


@kernel
def _arm_angles(upper: Vec, forearm: Vec, along: Vec, normal: Vec, arm: Floats) -> None:
    arm[0] = math.atan2(upper[0], -upper[2])
    arm[1] = math.atan2(upper[1], math.hypot(upper[0], upper[2]))
    x, z = _turned((1.0, 0.0, 0.0), (0.0, 0.0, 1.0), arm[0])
    y, z = _turned((0.0, 1.0, 0.0), z, arm[1])
    arm[2] = math.atan2(dot(forearm, y), dot(forearm, x))
    x, y = _turned(x, y, arm[2])
    arm[3] = math.atan2(dot(forearm, x), -dot(forearm, z))
    x, z = _turned(x, z, arm[3])
    arm[4] = math.atan2(dot(normal, x), -dot(normal, y))
    x, y = _turned(x, y, arm[4])
    arm[5] = math.atan2(dot(normal, z), -dot(normal, y))
    y, z = _turned(y, z, -arm[5])
    arm[6] = math.atan2(dot(along, x), -dot(along, z))


@kernel
def _side_frame(pose: Floats, side: int) -> Axes:
    """Forward, out and up."""
    across = add(row(pose, COLLAR[0]), scale(row(pose, COLLAR[1]), -1.0))
    forward, left, up = torso_axes(row(pose, SPINE), across)
    return forward, scale(left, 1.0 - 2.0 * side), up


@kernel
def _write_limbs(postures: Floats, poses: Floats) -> None:
    for frame in range(len(poses)):
        pose, posture = poses[frame], postures[frame]
        for bone in range(3):
            set_row(pose, bone, unit((posture[3 * bone], posture[3 * bone + 1], posture[3 * bone + 2])))
        for side in range(2):
            axes = _side_frame(pose, side)
            upper, forearm, palm = arm_directions(posture[_FIRST[side] : _FIRST[side] + ARM_WIDTH])
            set_row(pose, UPPER_ARM[side], out_of(axes, upper))
            set_row(pose, FOREARM[side], out_of(axes, forearm))
            set_row(pose, PALM_ALONG[side], out_of(axes, palm[0]))
            set_row(pose, PALM_NORMAL[side], out_of(axes, palm[2]))


@kernel
def _write_arms(poses: Floats, postures: Floats) -> None:
    for frame in range(len(poses)):
        pose = poses[frame]
        for side in range(2):
            axes = _side_frame(pose, side)
            _arm_angles(
                into(axes, row(pose, UPPER_ARM[side])),
                into(axes, row(pose, FOREARM[side])),
                into(axes, row(pose, PALM_ALONG[side])),
                into(axes, row(pose, PALM_NORMAL[side])),
                postures[frame, _FIRST[side] : _FIRST[side] + ARM_WIDTH],
            )


def to_pose(postures: Floats) -> Floats:
    """Frames x POSTURE_WIDTH to frames x DIRECTIONS x 3."""
    poses = np.empty((len(postures), _DIRECTION_COUNT, 3))
    _write_limbs(np.ascontiguousarray(postures), poses)
    for hand, first in zip(HAND, FIRST_FINGER_BONE, strict=True):
        poses[:, first : first + 15] = hand_bones(postures[:, hand])
    return poses


def to_postures(poses: Floats) -> Floats:
    """The inverse of `to_pose`."""
    postures = np.empty((len(poses), POSTURE_WIDTH))
    postures[:, TORSO] = poses[:, :3].reshape(-1, TORSO_WIDTH)
    _write_arms(np.ascontiguousarray(poses), postures)
    for hand, first in zip(HAND, FIRST_FINGER_BONE, strict=True):
        postures[:, hand] = hand_posture(poses[:, first : first + 15])
    return postures
