"""GestAdapt's holistic ablation: the 42 bones of TED Expressive's skeleton, all in the heading frame.

They are the pose's 7 of the torso and arms, 3 for each finger from the wrist to its last joint, and 5 of the head.
There are no palm axes and no fingertips. A corpus has no head motion, so the head turns with the torso.
"""

import torch
from torch import Tensor
from torch.nn import functional

from gesturemill.motion.skeleton import FINGER_BASE_IN_PALM_M
from gesturemill.schemas.pose import COLLAR, FIRST_FINGER_BONE, PALM_ALONG, SPINE
from gesturemill.training.models.poses import palm_axes, turned_fingers

HOLISTIC_WIDTH = 126
_LIMBS = PALM_ALONG[0]
_INDEX, _MIDDLE, _LITTLE = 1, 2, 4
# The neck to the nose, the nose to each eye, and each eye to its ear: forward, left and up of the torso.
_HEAD_BONES = ((0.6, 0.0, 0.8), (-0.48, 0.6, 0.64), (-0.48, -0.6, 0.64), (-0.8, 0.6, 0.0), (-0.8, -0.6, 0.0))
# For each bone, the direction of the pose without which it is not known.
_SOURCES = [
    *range(_LIMBS),
    *(
        bone
        for palm, first in zip(PALM_ALONG, FIRST_FINGER_BONE, strict=True)
        for finger in range(first, first + 15, 3)
        for bone in (palm, finger, finger + 1)
    ),
    *[SPINE] * len(_HEAD_BONES),
]


def to_holistic(pose: Tensor) -> Tensor:
    directions = pose.unflatten(-1, (-1, 3))
    to_knuckles = _unit(pose.new_tensor(FINGER_BASE_IN_PALM_M))[:, None].expand(*pose.shape[:-1], 2, -1, -1, -1)
    fingers = directions[..., FIRST_FINGER_BONE[0] :, :].unflatten(-2, (2, -1, 3))[..., :2, :]
    hands = torch.cat([to_knuckles, fingers], dim=-2).flatten(-3, -2) @ palm_axes(directions)
    up = directions[..., SPINE, :]
    forward = _unit((directions[..., COLLAR[0], :] - directions[..., COLLAR[1], :]).cross(up, dim=-1))
    head = pose.new_tensor(_HEAD_BONES) @ torch.stack([forward, up.cross(forward, dim=-1), up], dim=-2)
    return torch.cat([pose[..., : 3 * _LIMBS], hands.flatten(-3), head.flatten(-2)], dim=-1)


def from_holistic(bones: Tensor) -> Tensor:
    """As on import of TED Expressive, palms come from the knuckles, and a last bone goes on bending by half as much."""
    hands = _unit(bones.unflatten(-1, (-1, 3))[..., _LIMBS : -len(_HEAD_BONES), :]).unflatten(-2, (2, -1, 3))
    to_knuckles, first, second = hands.unbind(-2)
    knuckles_m = to_knuckles * bones.new_tensor(FINGER_BASE_IN_PALM_M).norm(dim=1, keepdim=True)
    along, across = to_knuckles[..., _MIDDLE, :], knuckles_m[..., _INDEX, :] - knuckles_m[..., _LITTLE, :]
    palms = torch.stack([along, _unit(across.cross(along, dim=-1)) * bones.new_tensor([[-1], [1]])], dim=-2)
    last = _unit(second + 2 * second * (second * first).sum(dim=-1, keepdim=True) - first)
    fingers = torch.stack([first, second, last], dim=-2).flatten(-4)
    return turned_fingers(torch.cat([bones[..., : 3 * _LIMBS], palms.flatten(-3), fingers], dim=-1), to_heading=False)


def holistic_mask(pose_mask: Tensor) -> Tensor:
    return pose_mask.unflatten(-1, (-1, 3))[..., _SOURCES, :].flatten(-2)


def _unit(vectors: Tensor) -> Tensor:
    return functional.normalize(vectors, dim=-1)
