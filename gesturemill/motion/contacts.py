"""Finds where hands touch the body, each other or their own fingertips. `schemas.pose` gives the layout."""

import math

import numpy as np

from gesturemill.motion.frames import Axes, into, torso_axes
from gesturemill.motion.kernels import kernel
from gesturemill.motion.skeleton import landmark_palm_axes
from gesturemill.motion.vectors import Vec, add, dot, norm, row, scale, smoothstep, sub, unit
from gesturemill.schemas.pose import (
    BODY_TOUCH,
    CONTACT_WIDTH,
    FIRST_FINGER_POINT,
    FIRST_PINCH,
    HANDS_TOUCH,
    HEAD,
    NECK,
    PELVIS,
    SHOULDER,
    WRIST,
    Floats,
)

# Body sites by name, for the left hand; the right hand's have the other sign of `left`.
BODY_SITES: dict[str, Vec] = {
    "belly": (1.0, 0.0, -0.7),
    "chest": (1.0, 0.0, -0.25),
    "chin": (1.0, 0.0, 0.3),
    "mouth": (1.0, 0.0, 0.42),
    "cheek": (0.7, 0.7, 0.48),
    "ear": (0.0, 1.0, 0.58),
    "temple": (0.6, 0.8, 0.72),
    "forehead": (1.0, 0.0, 0.78),
    "crown": (0.0, 0.0, 1.0),
}

# A skeleton has no flesh, so the body is modelled in hand lengths (about 0.19 m).
TORSO_HALF_DEPTH, TORSO_HALF_WIDTH, TORSO_AHEAD_OF_SPINE = 0.62, 0.8, 0.15
HEAD_RADIUS = 0.55
HEAD_CENTRE_HEIGHT = 0.6  # as a site's height
_LOWEST_HEIGHT = -0.8  # below it a hand only hangs beside the hips
# Gaps at which a contact has no weight and its full weight. Hand points are joint centres, a finger's width apart.
_BODY_GAP, _HANDS_GAP, _PINCH_GAP = (0.5, 0.15), (0.65, 0.2), (0.3, 0.14)
_SOFTNESS = 0.06  # points this much farther than the nearest still count, so that a contact slides and never jumps
_HAND_POINT_COUNT = 12


@kernel
def _hand_length(points: Floats, side: int) -> float:
    middle = FIRST_FINGER_POINT[side] + 8
    length = norm(sub(row(points, middle), row(points, WRIST[side])))
    for bone in range(3):
        length += norm(sub(row(points, middle + bone + 1), row(points, middle + bone)))
    return length


@kernel
def _hand_point(points: Floats, side: int, index: int) -> Vec:
    """The five fingertips, the five middle joints, the middle knuckle and the centre of the palm."""
    first = FIRST_FINGER_POINT[side]
    if index < 10:
        return row(points, first + 4 * (index % 5) + (3 if index < 5 else 1))
    knuckle = row(points, first + 8)
    return knuckle if index == 10 else scale(add(knuckle, row(points, WRIST[side])), 0.5)


@kernel
def _store(contacts: Floats, at: int, weight: float, point: Vec, site: Vec) -> None:
    contacts[at] = weight
    for axis in range(3):
        contacts[at + 1 + axis] = weight * point[axis]
        contacts[at + 4 + axis] = weight * site[axis]


@kernel
def nearest_body_site(from_shoulders: Vec, head: Vec, torso_height: float) -> tuple[float, Vec]:
    """Gap and site for a point in the torso frame, in hand lengths."""
    x, y, z = from_shoulders
    from_head = sub(from_shoulders, head)
    head_gap = norm(from_head) - HEAD_RADIUS
    ahead, aside = (x - TORSO_AHEAD_OF_SPINE) / TORSO_HALF_DEPTH, y / TORSO_HALF_WIDTH
    radius = max(math.sqrt(ahead * ahead + aside * aside), 1e-9)
    level_gap = max(1.0 - 1.0 / radius, 0.0) * math.sqrt((x - TORSO_AHEAD_OF_SPINE) ** 2 + y * y)
    beyond = max(z, 3.0 * (_LOWEST_HEIGHT * torso_height - z), 0.0)
    torso_gap = math.sqrt(level_gap * level_gap + beyond * beyond)
    if head_gap < torso_gap:
        out = unit(from_head)
        return head_gap, (out[0], out[1], HEAD_CENTRE_HEIGHT + (1.0 - HEAD_CENTRE_HEIGHT) * out[2])
    return torso_gap, (ahead / radius, aside / radius, min(z, 0.0) / torso_height)


@kernel
def _touch_body(points: Floats, side: int, torso: Axes, per_length: float, contacts: Floats) -> None:
    shoulders = scale(add(row(points, SHOULDER[0]), row(points, SHOULDER[1])), 0.5)
    head = scale(into(torso, sub(row(points, HEAD), shoulders)), per_length)
    height = dot(torso[2], sub(shoulders, row(points, PELVIS))) * per_length
    least, total, point, site = np.inf, 0.0, (0.0, 0.0, 0.0), (0.0, 0.0, 0.0)
    for index in range(_HAND_POINT_COUNT):
        candidate = _hand_point(points, side, index)
        gap, nearest = nearest_body_site(scale(into(torso, sub(candidate, shoulders)), per_length), head, height)
        if gap < 2.0 * _BODY_GAP[0]:
            share = math.exp(-max(gap, 0.0) / _SOFTNESS)
            least, total = min(least, gap), total + share
            point, site = add(point, scale(candidate, share)), add(site, scale(nearest, share))
    if least < _BODY_GAP[0]:
        in_palm = into(landmark_palm_axes(points, side), sub(scale(point, 1.0 / total), row(points, WRIST[side])))
        weight = smoothstep(least, _BODY_GAP[0], _BODY_GAP[1])
        _store(contacts, BODY_TOUCH[side], weight, scale(in_palm, per_length), scale(site, 1.0 / total))


@kernel
def _touch_hands(points: Floats, per_length: float, contacts: Floats) -> None:
    if norm(sub(_hand_point(points, 0, 10), _hand_point(points, 1, 10))) * per_length > 1.2 + _HANDS_GAP[0]:
        return
    least, total, left, right = np.inf, 0.0, (0.0, 0.0, 0.0), (0.0, 0.0, 0.0)
    for left_index in range(_HAND_POINT_COUNT):
        on_left = _hand_point(points, 0, left_index)
        for right_index in range(_HAND_POINT_COUNT):
            on_right = _hand_point(points, 1, right_index)
            gap = norm(sub(on_left, on_right)) * per_length
            share = max(1.0 - gap / (1.5 * _HANDS_GAP[0]), 0.0) ** 8
            least, total = min(least, gap), total + share
            left, right = add(left, scale(on_left, share)), add(right, scale(on_right, share))
    if least < _HANDS_GAP[0]:
        point = into(landmark_palm_axes(points, 0), sub(scale(left, 1.0 / total), row(points, WRIST[0])))
        site = into(landmark_palm_axes(points, 1), sub(scale(right, 1.0 / total), row(points, WRIST[1])))
        weight = smoothstep(least, _HANDS_GAP[0], _HANDS_GAP[1])
        _store(contacts, HANDS_TOUCH, weight, scale(point, per_length), scale(site, per_length))


@kernel
def measure_contacts(landmarks: Floats) -> Floats:
    """Frames x LANDMARKS x 3, in any right-handed frame and any unit, to frames x CONTACT_WIDTH."""
    contacts = np.zeros((len(landmarks), CONTACT_WIDTH))
    for frame in range(len(landmarks)):
        points = landmarks[frame]
        per_length = 2.0 / (_hand_length(points, 0) + _hand_length(points, 1))
        spine = sub(row(points, NECK), row(points, PELVIS))
        torso = torso_axes(spine, sub(row(points, SHOULDER[0]), row(points, SHOULDER[1])))
        _touch_hands(points, per_length, contacts[frame])
        for side in range(2):
            _touch_body(points, side, torso, per_length, contacts[frame])
            for finger in range(1, 5):
                gap = norm(sub(_hand_point(points, side, 0), _hand_point(points, side, finger))) * per_length
                contacts[frame, FIRST_PINCH[side] + finger - 1] = smoothstep(gap, _PINCH_GAP[0], _PINCH_GAP[1])
    return contacts
