"""The torso's and the palms' frames, each as three axes in the frame of its inputs."""

from gesturemill.motion.kernels import kernel
from gesturemill.motion.vectors import Vec, add, cross, dot, scale, sub, unit

Axes = tuple[Vec, Vec, Vec]


@kernel
def torso_axes(spine: Vec, right_to_left: Vec) -> Axes:
    """Forward, left, up. The spine is kept exactly, so that a one-sided shrug does not tilt the torso."""
    up = unit(spine)
    forward = unit(cross(right_to_left, up))
    return forward, cross(up, forward), up


@kernel
def palm_axes(along: Vec, normal: Vec, side: int) -> Axes:
    """Along the hand, toward the thumb, out of the palm. Side 0 is the left, whose frame is the mirror image."""
    along = unit(along)
    thumbward = unit(cross(along, normal))
    return along, scale(thumbward, 2.0 * side - 1.0), cross(thumbward, along)


@kernel
def palm_axes_from_knuckles(wrist: Vec, index: Vec, middle: Vec, little: Vec, side: int) -> Axes:
    along = sub(middle, wrist)
    return palm_axes(along, scale(cross(sub(index, little), along), 2.0 * side - 1.0), side)


@kernel
def into(axes: Axes, vector: Vec) -> Vec:
    return dot(axes[0], vector), dot(axes[1], vector), dot(axes[2], vector)


@kernel
def out_of(axes: Axes, vector: Vec) -> Vec:
    return add(add(scale(axes[0], vector[0]), scale(axes[1], vector[1])), scale(axes[2], vector[2]))
