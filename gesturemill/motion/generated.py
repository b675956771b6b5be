"""Makes a `Motion` of a pose that a model has generated."""

import numpy as np
from numpy.typing import NDArray

from gesturemill.motion.contacts import measure_contacts
from gesturemill.motion.resample import resample_directions
from gesturemill.motion.skeleton import canonical_landmarks_m
from gesturemill.schemas.clip import Motion
from gesturemill.schemas.clock import MOTION_HZ, POSE_HZ
from gesturemill.schemas.pose import DIRECTIONS, Floats


def motion_of_pose(pose: NDArray[np.float32]) -> Motion:
    """From frames x 123 at POSE_HZ."""
    return motion_of_directions(resample_directions(pose.reshape(len(pose), -1, 3).astype(float), POSE_HZ, MOTION_HZ))


def motion_of_directions(directions: Floats) -> Motion:
    """Contacts are inferred on the canonical skeleton."""
    return Motion(directions, np.ones(len(DIRECTIONS), bool), measure_contacts(canonical_landmarks_m(directions)))
