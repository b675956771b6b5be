"""Hands by what a viewer reads: each finger's bend, the thumb's opposition, and pinches."""

import math
from functools import lru_cache
from typing import get_args

import numpy as np

from gesturemill.motion.kernels import kernel
from gesturemill.motion.skeleton import FINGER_BONE_M
from gesturemill.motion.vectors import add, row, scale, smoothstep
from gesturemill.robot.description import Robot
from gesturemill.robot.records import MAX_MOTORS, Record, layout, new_record
from gesturemill.schemas.pose import FIRST_FINGER_BONE, FIRST_PINCH, Floats
from gesturemill.schemas.robot_description import Finger, HandFeature

_FEATURES = get_args(HandFeature)
_OPPOSITION, _THUMB, _INDEX, _GRIP = (_FEATURES.index(name) for name in ("thumb_opposition", "thumb", "index", "grip"))

HANDS = layout(
    count=(int, 2),
    motor=(int, (2, MAX_MOTORS)),
    feature=(int, MAX_MOTORS),
    open_rad=(float, MAX_MOTORS),
    closed_rad=(float, MAX_MOTORS),
    pinch_rad=(float, (MAX_MOTORS, 4)),  # NaN where the motor has no part in that pinch
)

# Where each feature is 0 and 1. A finger's is the angle of the line from its knuckle to its tip.
_BEND_RAD = (math.radians(8), math.radians(140))
_OPPOSITION_RAD = (math.radians(10), math.radians(100))  # the thumb's swing about the hand's length, from sideways
_THUMB_OUT_M = (0.115, 0.055)  # how far its tip stands from the line that it swings about
_FIST = (0.9, 0.75)  # a finger bent this far is in a fist, and the thumb on it is no pinch


@lru_cache(maxsize=8)
def hands_of(robot: Robot) -> Record:
    motors = list(robot.description.motors.values())
    driven = [[motor for motor in hand if motors[motor].follows] for hand in robot.hand_motors]
    return new_record(
        HANDS,
        count=[len(hand) for hand in driven],
        motor=[hand + [0] * (MAX_MOTORS - len(hand)) for hand in driven],
        feature=[_FEATURES.index(motor.follows or "grip") for motor in motors],
        open_rad=robot.open_rad,
        closed_rad=[motor.closed_rad or 0.0 for motor in motors],
        pinch_rad=[[motor.pinch_rad.get(finger, np.nan) for finger in get_args(Finger)] for motor in motors],
    )


@kernel
def _between(value: float, ends: tuple[float, float]) -> float:
    return min(max((value - ends[0]) / (ends[1] - ends[0]), 0.0), 1.0)


@kernel
def _read_hand(human: Floats, side: int, features: Floats) -> None:
    features[_GRIP] = 0.0
    for finger in range(5):
        chord = (0.0, 0.0, 0.0)
        for bone in range(3):
            chord = add(
                chord, scale(row(human, FIRST_FINGER_BONE[side] + 3 * finger + bone), FINGER_BONE_M[finger, bone])
            )
        along, thumbward, out = chord
        if finger == 0:
            # Seen from the hand's middle, where the swing stays defined even for a thumb that lies along the index.
            features[_OPPOSITION] = _between(math.atan2(out + 0.005, thumbward + 0.025), _OPPOSITION_RAD)
            features[_THUMB] = _between(math.hypot(thumbward + 0.013, out + 0.008), _THUMB_OUT_M)
        else:
            # Turned by a right angle, so that the jump in atan2 falls where no finger goes.
            features[_INDEX + finger - 1] = _between(math.atan2(-along, out) + math.pi / 2, _BEND_RAD)
            features[_GRIP] += features[_INDEX + finger - 1] / 4


@kernel
def bend_hands(hands: Record, human: Floats, contacts: Floats, joints: Floats) -> None:
    """Fill the hands' columns of `joints`."""
    features, pinches = np.empty(_GRIP + 1), np.empty(4)
    for frame in range(len(human)):
        for side in range(2):
            _read_hand(human[frame], side, features)
            left = 1.0  # a thumb pinches one finger, and the first has the first claim
            for finger in range(4):
                weight = min(max(contacts[frame, FIRST_PINCH[side] + finger], 0.0), 1.0)
                pinches[finger] = left * weight * smoothstep(features[_INDEX + finger], _FIST[0], _FIST[1])
                left -= pinches[finger]
            for at in range(hands.count[side]):
                motor = hands.motor[side, at]
                bent = hands.open_rad[motor] + features[hands.feature[motor]] * (
                    hands.closed_rad[motor] - hands.open_rad[motor]
                )
                joints[frame, motor] = bent
                for finger in range(4):
                    if not math.isnan(hands.pinch_rad[motor, finger]):
                        joints[frame, motor] += pinches[finger] * (hands.pinch_rad[motor, finger] - bent)
