"""Geometry on batches of the 123-D pose."""

from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

from gesturemill.motion.boxes import wrists_from_torso_m
from gesturemill.motion.skeleton import ARM_M, FOREARM_M, UPPER_ARM_M
from gesturemill.schemas.pose import FIRST_FINGER_BONE, FOREARM, PALM_ALONG, PALM_NORMAL, UPPER_ARM

_ROUNDS = 6  # since a bone that turns moves its end along an arc


def unit_pose(pose: Tensor) -> Tensor:
    return functional.normalize(pose.unflatten(-1, (-1, 3)), dim=-1).flatten(-2)


def wrists_m(pose: Tensor) -> Tensor:
    """Batch x frames x 2 x 3, from the torso's centre."""
    directions: Any = unit_pose(pose[..., : 3 * PALM_ALONG[0]]).flatten(0, 1).unflatten(-1, (-1, 3))
    return torch.as_tensor(wrists_from_torso_m(directions)).unflatten(0, pose.shape[:2])


def outside_m(pose: Tensor, box: Tensor) -> Tensor:
    """From the box to each wrist: the gradient of half the squared violation. 0 where the box is NaN."""
    wrists, bounds_m = wrists_m(pose), box[:, None, None] * ARM_M
    return (wrists - wrists.clamp(bounds_m[..., :3], bounds_m[..., 3:])).nan_to_num()


def drawn_into_box(pose: Tensor, box: Tensor, strength: float) -> Tensor:
    """Turns the arms down the violation's gradient. At `strength` 1, a straight arm's wrist would reach the box."""
    pose = pose.clone()
    directions = pose.unflatten(-1, (-1, 3))
    for _ in range(_ROUNDS):
        excess_m = strength * outside_m(pose, box)
        for bones, length_m in ((UPPER_ARM, UPPER_ARM_M), (FOREARM, FOREARM_M)):
            bone = functional.normalize(directions[:, :, bones], dim=-1)
            across_m = excess_m - bone * (bone * excess_m).sum(dim=-1, keepdim=True)
            directions[:, :, bones] = bone - across_m * length_m / (UPPER_ARM_M**2 + FOREARM_M**2)
    return pose


def palm_axes(directions: Tensor) -> Tensor:
    """... x 2 x 3 x 3: each hand's axes, as rows in the heading frame."""
    along = functional.normalize(directions[..., PALM_ALONG, :], dim=-1)
    thumbward = functional.normalize(along.cross(directions[..., PALM_NORMAL, :], dim=-1), dim=-1)
    return torch.stack([along, thumbward * along.new_tensor([[-1], [1]]), thumbward.cross(along, dim=-1)], dim=-2)


def turned_fingers(pose: Tensor, to_heading: bool) -> Tensor:
    """Between each hand's palm frame and the heading frame."""
    axes = palm_axes(directions := pose.unflatten(-1, (-1, 3)))
    fingers = directions[..., FIRST_FINGER_BONE[0] :, :].unflatten(-2, (2, -1)) @ (axes if to_heading else axes.mT)
    return torch.cat([pose[..., : 3 * FIRST_FINGER_BONE[0]], fingers.flatten(-3)], dim=-1)
