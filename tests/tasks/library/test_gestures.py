"""The built-in gestures, judged on the skeleton's landmarks and not on the angles that made them."""

import itertools
import math
from collections import Counter

import numpy as np
import pytest

from gesturemill.motion.contacts import measure_contacts
from gesturemill.motion.skeleton import canonical_landmarks_m
from gesturemill.schemas.gesture import HAND_SHAPES
from gesturemill.schemas.pose import (
    BODY_TOUCH,
    FIRST_FINGER_POINT,
    FIRST_PINCH,
    FOREARM,
    HANDS_TOUCH,
    PALM_ALONG,
    PALM_NORMAL,
    SHOULDER,
    WRIST,
)
from gesturemill.tasks.library.files import load_library
from gesturemill.tasks.library.hands import shape_posture
from gesturemill.tasks.library.overlay import gesture_motion
from gesturemill.tasks.library.pace import haste
from gesturemill.tasks.library.posture import to_postures
from gesturemill.tasks.library.stroke import Variation, make_stroke

GESTURES = load_library().gestures
EXTREMES = [Variation("left", 0.0, 0.7, 1.6, 0.0), Variation("right", 1.0, 1.3, 0.7, 1.0)]
TOUCHES = [*BODY_TOUCH, HANDS_TOUCH]
WEIGHTS = [*TOUCHES, *range(FIRST_PINCH[0], FIRST_PINCH[1] + 4)]


def stroke_of(name, variation):
    motion, phases = gesture_motion(GESTURES[name], variation)
    return motion.cut(math.ceil(phases.stroke_start * 30), math.floor(phases.stroke_end * 30) + 1)


def fingers(points, side):
    """Each finger's direction from its base to its tip, and that distance over its length."""
    joints = points[FIRST_FINGER_POINT[side] : FIRST_FINGER_POINT[side] + 20].reshape(5, 4, 3)
    chords = joints[:, 3] - joints[:, 0]
    spans = np.linalg.norm(chords, axis=1)
    return chords / spans[:, None], spans / np.linalg.norm(np.diff(joints, axis=1), axis=2).sum(axis=1)


def test_every_gesture_has_examples_of_its_own_that_say_each_keyword_twice():
    examples = [text for gesture in GESTURES.values() for text in gesture.examples]
    assert len(set(examples)) == len(examples)
    for gesture in GESTURES.values():
        said = Counter(text.partition("[")[2].partition("]")[0].lower() for text in gesture.examples)
        assert len(gesture.examples) >= 24 and min(said.values()) >= 2


def test_a_keyword_belongs_to_one_group():
    groups = {}
    for gesture in GESTURES.values():
        for keyword in gesture.keywords:
            assert groups.setdefault(keyword, gesture.group) == gesture.group, keyword


def test_a_stroke_that_must_be_slowed_still_varies_in_speed():
    slow, usual, fast = (make_stroke(GESTURES["chatter"], Variation(speed=speed)).moving_s for speed in (0.8, 1, 1.2))
    assert slow > 1.05 * usual > 1.1 * fast > 1.2 * sum(key.seconds for key in GESTURES["chatter"].keys)


def test_every_named_shape_can_be_made_and_is_its_own():
    for first, second in itertools.combinations(HAND_SHAPES.values(), 2):
        assert np.abs(shape_posture(first) - shape_posture(second)).max() > 0.1


def test_every_gesture_is_comfortable_followable_and_touches_what_it_declares():
    faults = []
    for (name, gesture), variation in zip(GESTURES.items(), itertools.cycle(EXTREMES)):
        motion, _ = gesture_motion(gesture, variation)
        points = canonical_landmarks_m(motion.pose)
        declared, measured = motion.contacts > 0.99, measure_contacts(points)
        palms = (points[:, list(WRIST)] + points[:, [first + 8 for first in FIRST_FINGER_POINT]]) / 2
        wrist_cosine = (motion.pose[:, list(FOREARM)] * motion.pose[:, list(PALM_ALONG)]).sum(axis=2)
        rules = {
            "wrist": np.degrees(np.arccos(wrist_cosine.min())) < 65,
            "pace": haste(to_postures(motion.pose), 1 / 30) <= 1,
            "declared touch": (measured[:, WEIGHTS][declared[:, WEIGHTS]] > 0.75).all(),
            "other touch": declared[:, BODY_TOUCH].any(axis=0)[measured[:, BODY_TOUCH].max(axis=0) > 0.6].all(),
            # Thumbs and fingertips of hands that work side by side may brush, but palms never pass through each other.
            "palms": np.linalg.norm(palms[:, 0] - palms[:, 1], axis=1).min() > 0.035,
        }
        faults += [(name, rule) for rule, kept in rules.items() if not kept]
    assert not faults, str(faults)


@pytest.mark.parametrize("variation", EXTREMES)
@pytest.mark.parametrize(
    ("name", "straight", "finger", "aim"),
    [
        ("thumbs_up", [0], 0, (0, 0, 1)),
        ("thumbs_down", [0], 0, (0, 0, -1)),
        ("thumb_back", [0], 0, (-1, 0, 0)),
        ("point_at_you", [1], 1, (1, 0, 0)),
        ("point_aside", [1], 1, (0.5, 0.87, 0)),
        ("v_sign", [1, 2], 2, (0, 0, 1)),
        ("count_three", [1, 2, 3], 2, (0, 0, 1)),
        ("stop_palm", [0, 1, 2, 3, 4], 2, (0, 0, 1)),
    ],
)
def test_the_right_fingers_point_the_right_way_in_every_variation(name, straight, finger, aim, variation):
    side = int(variation.side == "right")
    directions, straightness = fingers(canonical_landmarks_m(stroke_of(name, variation).pose)[-1], side)
    assert np.flatnonzero(straightness > 0.95).tolist() == straight
    assert directions[finger] @ (np.array(aim) * (1, 1 - 2 * side, 1)) > math.cos(math.radians(35))


@pytest.mark.parametrize(("name", "facing"), [("wave", (1, 0, 0)), ("shrug", (0, 0, 1)), ("hand_on_chest", (-1, 0, 0))])
def test_palms_face_as_described(name, facing):
    assert (stroke_of(name, Variation()).pose[:, PALM_NORMAL[1]] @ facing > 0.9).all()


@pytest.mark.parametrize("name", ["tap_temple", "fist_on_palm", "point_aside"])
def test_the_left_handed_use_mirrors_the_right_handed_one(name):
    left, right = (stroke_of(name, Variation(side)) for side in ("left", "right"))
    wrists = [canonical_landmarks_m(use.pose)[:, list(WRIST)] for use in (left, right)]
    np.testing.assert_allclose(wrists[0], wrists[1][:, ::-1] * (1, -1, 1), atol=1e-9)
    for use in (left, right):
        measured = measure_contacts(canonical_landmarks_m(use.pose))[-1]
        for at in TOUCHES:
            if use.contacts[-1, at] > 0.99:
                np.testing.assert_allclose(use.contacts[-1, at : at + 7], measured[at : at + 7], atol=0.35)


def test_a_circle_is_round_and_never_stops():
    tip = canonical_landmarks_m(stroke_of("draw_circle", Variation()).pose)[:, FIRST_FINGER_POINT[1] + 7]
    radii = np.linalg.norm(tip - (tip.max(axis=0) + tip.min(axis=0)) / 2, axis=1)
    np.testing.assert_allclose(radii, 0.125, atol=0.015)
    assert np.linalg.norm(np.diff(tip, axis=0), axis=1)[6:-9].min() * 30 > 0.3


def test_a_wave_repeats_and_size_scales_a_gesture():
    points = canonical_landmarks_m(stroke_of("wave", Variation()).pose)
    sideways = points[:, FIRST_FINGER_POINT[1] + 11, 1]
    assert np.count_nonzero(np.diff(sideways > sideways.mean())) == 3
    small, large = (canonical_landmarks_m(stroke_of("wide_apart", use).pose)[-1] for use in EXTREMES)
    apart = [points[WRIST[0], 1] - points[WRIST[1], 1] for points in (small, large)]
    assert 1.8 * (small[SHOULDER[0], 1] - small[SHOULDER[1], 1]) < apart[0] < apart[1] / 1.2
