"""The canonical skeleton, and the two ways between landmarks and the pose.

Its arm is GestAdapt's 0.69 m, so it is about 1.25 times an average adult.
"""

import numpy as np

from gesturemill.motion.frames import Axes, into, out_of, palm_axes, palm_axes_from_knuckles, torso_axes
from gesturemill.motion.kernels import kernel
from gesturemill.motion.vectors import add, row, scale, set_row, sub, unit
from gesturemill.schemas.pose import (
    COLLAR,
    DIRECTIONS,
    ELBOW,
    FIRST_FINGER_BONE,
    FIRST_FINGER_POINT,
    FOREARM,
    HEAD,
    HIP,
    LANDMARKS,
    NECK,
    PALM_ALONG,
    PALM_NORMAL,
    PELVIS,
    SHOULDER,
    SPINE,
    UPPER_ARM,
    WRIST,
    Floats,
)

SPINE_M = 0.62
COLLAR_M = 0.22
UPPER_ARM_M = 0.36
FOREARM_M = 0.33
ARM_M = UPPER_ARM_M + FOREARM_M
TORSO_CENTRE_BELOW_NECK_M = 0.26  # along the spine; wrist boxes are centred here
HIP_HALF_WIDTH_M = 0.12
HEAD_FROM_NECK_IN_TORSO_M = (0.03, 0.0, 0.2)
# Thumb to little finger.
FINGER_BASE_IN_PALM_M = np.array(
    [[0.035, 0.028, 0.018], [0.115, 0.028, 0.0], [0.118, 0.0, 0.0], [0.111, -0.025, 0.0], [0.1, -0.049, 0.0]]
)
FINGER_BONE_M = np.array(
    [[0.052, 0.042, 0.036], [0.052, 0.031, 0.027], [0.057, 0.036, 0.029], [0.053, 0.034, 0.028], [0.042, 0.025, 0.025]]
)
HAND_M = float(FINGER_BASE_IN_PALM_M[2, 0] + FINGER_BONE_M[2].sum())

_DIRECTION_COUNT, _LANDMARK_COUNT = len(DIRECTIONS), len(LANDMARKS)


@kernel
def landmark_palm_axes(landmarks: Floats, side: int) -> Axes:
    """The palm frame of one frame's landmarks."""
    first = FIRST_FINGER_POINT[side]
    index, middle, little = row(landmarks, first + 4), row(landmarks, first + 8), row(landmarks, first + 16)
    return palm_axes_from_knuckles(row(landmarks, WRIST[side]), index, middle, little, side)


@kernel
def pose_from_landmarks(landmarks_in_heading: Floats) -> Floats:
    """Frames x LANDMARKS x 3, in any unit, to frames x DIRECTIONS x 3."""
    poses = np.empty((len(landmarks_in_heading), _DIRECTION_COUNT, 3))
    for frame in range(len(poses)):
        points, pose = landmarks_in_heading[frame], poses[frame]
        set_row(pose, SPINE, unit(sub(row(points, NECK), row(points, PELVIS))))
        for side in range(2):
            shoulder, elbow = row(points, SHOULDER[side]), row(points, ELBOW[side])
            set_row(pose, COLLAR[side], unit(sub(shoulder, row(points, NECK))))
            set_row(pose, UPPER_ARM[side], unit(sub(elbow, shoulder)))
            set_row(pose, FOREARM[side], unit(sub(row(points, WRIST[side]), elbow)))
            palm = landmark_palm_axes(points, side)
            set_row(pose, PALM_ALONG[side], palm[0])
            set_row(pose, PALM_NORMAL[side], palm[2])
            for bone in range(15):
                base = FIRST_FINGER_POINT[side] + bone + bone // 3
                direction = unit(sub(row(points, base + 1), row(points, base)))
                set_row(pose, FIRST_FINGER_BONE[side] + bone, into(palm, direction))
    return poses


@kernel
def canonical_landmarks_m(poses: Floats) -> Floats:
    """Frames x DIRECTIONS x 3 to frames x LANDMARKS x 3 in the heading frame, with the pelvis at the origin."""
    landmarks = np.zeros((len(poses), _LANDMARK_COUNT, 3))
    for frame in range(len(poses)):
        points, pose = landmarks[frame], poses[frame]
        neck = scale(row(pose, SPINE), SPINE_M)
        torso = torso_axes(neck, sub(row(pose, COLLAR[0]), row(pose, COLLAR[1])))
        set_row(points, NECK, neck)
        set_row(points, HEAD, add(neck, out_of(torso, HEAD_FROM_NECK_IN_TORSO_M)))
        for side in range(2):
            points[HIP[side], 1] = HIP_HALF_WIDTH_M * (1 - 2 * side)
            shoulder = add(neck, scale(row(pose, COLLAR[side]), COLLAR_M))
            elbow = add(shoulder, scale(row(pose, UPPER_ARM[side]), UPPER_ARM_M))
            wrist = add(elbow, scale(row(pose, FOREARM[side]), FOREARM_M))
            set_row(points, SHOULDER[side], shoulder)
            set_row(points, ELBOW[side], elbow)
            set_row(points, WRIST[side], wrist)
            palm = palm_axes(row(pose, PALM_ALONG[side]), row(pose, PALM_NORMAL[side]), side)
            for finger in range(5):
                base, in_palm = FIRST_FINGER_POINT[side] + 4 * finger, row(FINGER_BASE_IN_PALM_M, finger)
                set_row(points, base, add(wrist, out_of(palm, in_palm)))
                for bone in range(3):
                    direction = row(pose, FIRST_FINGER_BONE[side] + 3 * finger + bone)
                    in_palm = add(in_palm, scale(direction, FINGER_BONE_M[finger, bone]))
                    set_row(points, base + bone + 1, add(wrist, out_of(palm, in_palm)))
    return landmarks
