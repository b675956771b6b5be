"""From a body's points along the file's axes to `Motion`."""

import math
from dataclasses import dataclass

import numpy as np

from gesturemill.motion.contacts import measure_contacts
from gesturemill.motion.frames import into
from gesturemill.motion.hand_shape import RELAXED_HAND
from gesturemill.motion.kernels import kernel
from gesturemill.motion.skeleton import pose_from_landmarks
from gesturemill.motion.vectors import Vec, add, cross, row, scale, set_row, sub, unit
from gesturemill.schemas.clip import Motion
from gesturemill.schemas.clock import MOTION_HZ
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.pose import (
    DIRECTIONS,
    FIRST_FINGER_BONE,
    FIRST_FINGER_POINT,
    FIRST_PINCH,
    HIP,
    LANDMARKS,
    NECK,
    PALM_ALONG,
    PALM_NORMAL,
    PELVIS,
    SHOULDER,
    WRIST,
    Floats,
)

# After the landmarks come the ankles and toes, which tell the up axis and the facing.
ANKLE = (len(LANDMARKS), len(LANDMARKS) + 1)
TOE = (len(LANDMARKS) + 2, len(LANDMARKS) + 3)
POINT_COUNT = len(LANDMARKS) + 4
SKULL_CENTRE_IN_ARMS = 0.16  # from the head joint
_LEAST_UPRIGHT = np.cos(np.radians(35))
_HEADING_SMOOTHING_S = 1.0


@dataclass(frozen=True)
class Body:
    """What a source's points can be trusted for. Without legs, the hips, ankles and toes are all at the pelvis."""

    arm: float  # shoulder to elbow to wrist, in the file's unit
    has_legs: bool = True
    palm_known: tuple[bool, ...] = (True, True)
    fingers_known: tuple[bool, ...] = (True, True)
    fingertips_known: bool = True
    camera_up: Vec | None = None  # for a fit to video, whose legs say nothing of up or of the facing


@kernel
def _ankles_to_neck(points: Floats) -> Vec:
    """Summed over the frames."""
    total = (0.0, 0.0, 0.0)
    for frame in range(len(points)):
        for ankle in ANKLE:
            total = add(total, sub(row(points[frame], NECK), row(points[frame], ankle)))
    return total


def up_axis(stretches: list[Floats]) -> Vec:
    """The axis that the body stands along on average."""
    body = [sum(parts) for parts in zip(*map(_ankles_to_neck, stretches), strict=True)]
    longest = max(body, key=abs)
    if not abs(longest) > _LEAST_UPRIGHT * math.hypot(*body):
        raise InputError("the body is not upright along any axis, so up cannot be told", "not_upright")
    x, y, z = (math.copysign(1.0, part) if part == longest else 0.0 for part in body)
    return x, y, z


@kernel
def _turn_to_heading(points: Floats, leftward: Floats, up: Vec) -> float:
    """Returns how far the toes are ahead of the ankles on average."""
    ahead = 0.0
    for frame in range(len(points)):
        own = points[frame]
        pelvis = scale(add(row(own, HIP[0]), row(own, HIP[1])), 0.5)
        set_row(own, PELVIS, pelvis)
        forward = unit(cross(row(leftward, frame), up))
        axes = forward, cross(up, forward), up
        for point in range(len(own)):
            set_row(own, point, into(axes, sub(row(own, point), pelvis)))
        ahead += own[TOE[0], 0] - own[ANKLE[0], 0] + own[TOE[1], 0] - own[ANKLE[1], 0]
    return ahead / (2 * len(points))


def _leftward(points: Floats, body: Body) -> Floats:
    if body.has_legs:
        return points[:, HIP[0]] - points[:, HIP[1]]
    from scipy.ndimage import gaussian_filter1d  # slow to import, and seldom needed

    return gaussian_filter1d(points[:, SHOULDER[0]] - points[:, SHOULDER[1]], _HEADING_SMOOTHING_S * MOTION_HZ, axis=0)


def _roll_palm_inward(points: Floats, side: int) -> None:
    """Turns a stand-in hand about its length, by one angle for the whole take, until it mostly faces the midline."""
    wrist, first = points[:, [WRIST[side]]], FIRST_FINGER_POINT[side]
    hand = points[:, first : first + 20] - wrist
    pose = pose_from_landmarks(points)
    along, normal = pose[:, [PALM_ALONG[side]]], pose[:, [PALM_NORMAL[side]]]
    inward = 2 * side - 1
    angle = np.arctan2(inward * np.cross(along, normal)[..., 1].sum(), inward * normal[..., 1].sum())
    axial = along * (hand * along).sum(axis=2, keepdims=True)
    turned = axial + np.cos(angle) * (hand - axial) + np.sin(angle) * np.cross(along, hand)
    points[:, first : first + 20] = wrist + turned


def motion_from_points(points: Floats, body: Body, up: Vec) -> Motion:
    """`points` is frames x POINT_COUNT x 3 at MOTION_HZ, and is overwritten."""
    toes_ahead = _turn_to_heading(points, _leftward(points, body), up)
    if body.has_legs and not body.camera_up and toes_ahead < -0.1 * body.arm:
        cause = "the feet point backward, so the joints named left are on the right, or an axis is mirrored"
        raise InputError(cause, "mirrored")
    for side in range(2):
        if not body.palm_known[side]:
            _roll_palm_inward(points, side)
    pose, contacts, known = pose_from_landmarks(points), measure_contacts(points), np.ones(len(DIRECTIONS), bool)
    known[FIRST_FINGER_BONE[0] + 2 :: 3] = body.fingertips_known
    for side in range(2):
        known[PALM_ALONG[side]] = known[PALM_NORMAL[side]] = body.palm_known[side]
        if not body.fingers_known[side]:
            bones = slice(FIRST_FINGER_BONE[side], FIRST_FINGER_BONE[side] + 15)
            pose[:, bones], known[bones] = RELAXED_HAND, False
            contacts[:, FIRST_PINCH[side] : FIRST_PINCH[side] + 4] = 0.0
    # Directions are unit unless a bone has no length, so one sum checks them all.
    if not abs(np.vdot(pose, pose) - pose.size / 3) < 0.5:
        frame, direction = np.argwhere(~(np.linalg.norm(pose, axis=2) > 0.5))[0]
        cause = f"{DIRECTIONS[direction]} has no length at {frame / MOTION_HZ:.2f} s (position channels replace OFFSET)"
        raise InputError(cause, "collapsed_bone")
    return Motion(pose, known, contacts)
