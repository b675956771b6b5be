"""Keeps contacts. Directions copied onto other proportions leave a hand short of the chest, or in the other hand.

Each arm in a contact is moved, as little as it can be, until its hand point is on the site. The point lies inside the
hand, so the result presses slightly, and the safety filter then holds it off by the margin.
"""

import math
from functools import lru_cache

import mujoco
import numpy as np
from scipy.ndimage import convolve1d, maximum_filter1d

from gesturemill.motion.frames import out_of
from gesturemill.motion.kernels import kernel
from gesturemill.motion.vectors import Vec, add, cross, row, scale, set_row, sub
from gesturemill.robot.arms import WAIST, add_task, add_turn_task, begin_equations, end_axes, place_chain, take_step
from gesturemill.robot.description import Robot
from gesturemill.robot.records import Record, layout, new_record
from gesturemill.robot.shapes import colliding_geoms, geom_core, in_base
from gesturemill.robot.tree import hinge_of, origin_of, point_of
from gesturemill.schemas.pose import BODY_TOUCH, HANDS_TOUCH, Floats

_HEIGHTS, _BEARINGS = 21, 24

TOUCH = layout(
    heel_m=(float, (2, 3)),  # in each arm's last link
    hand_length_m=(float, 2),
    axis_m=(float, (_HEIGHTS, 3)),  # up the middle of the trunk, in the torso's link
    radius_m=(float, (_HEIGHTS, _BEARINGS + 1)),  # from there to the surface
)

_POINT, _PALM, _STAY = 2500.0, 0.6, 1.0  # weights: 2 cm at the point costs as much as a radian at a joint
_STEPS = 4
_EASE_TAPS = np.hanning(11)[1:-1] / np.hanning(11).sum()


@lru_cache(maxsize=8)
def touch_of(robot: Robot) -> Record:
    model, tree, torso = robot.model, robot.tree, [0, *robot.waist_links][-1]
    trunk = [geom for geom in colliding_geoms(model) if tree.body_link[model.geom_bodyid[geom]] in (0, torso)]
    shoulders_m = np.mean([tree.zero.xpos[robot.body_id(arm.shoulder)] for arm in robot.arms], axis=0)
    crown_m = max(in_base(tree.zero, geom, geom_core(model, geom)[0])[:, 2].max() for geom in trunk) - shoulders_m[2]
    heights_m = np.interp(np.linspace(-1, 1, _HEIGHTS), (-1, 0, 1), (-robot.description.torso_length_m, 0, crown_m))
    axis_m = shoulders_m + heights_m[:, None] * (0, 0, 1)
    radius_m = np.zeros((_HEIGHTS, _BEARINGS + 1))
    for height, bearing in np.ndindex(radius_m.shape):
        angle = 2 * np.pi * (bearing / _BEARINGS - 0.5)
        outward = np.array([np.cos(angle), np.sin(angle), 0.0])
        hits = [_ray_m(robot, geom, axis_m[height] + outward, -outward) for geom in trunk]
        radius_m[height, bearing] = max([1.0 - hit for hit in hits if hit >= 0] + [0.0])
    return new_record(
        TOUCH,
        heel_m=[robot.origin_in_link_m(arm.palm) for arm in robot.arms],
        hand_length_m=[arm.hand_length_m for arm in robot.arms],
        axis_m=tree.to_link(torso, axis_m),
        radius_m=radius_m,
    )


def eased(correction_rad: Floats, weight: Floats) -> Floats:
    """Fade a correction in before its contact and out after it. A fast hand makes contact within a frame or two."""
    weight = np.clip(weight, 0.0, 1.0)
    blurred = convolve1d(weight, _EASE_TAPS, mode="nearest")
    faded = np.minimum(2 * blurred, maximum_filter1d(weight, len(_EASE_TAPS), mode="nearest"))
    share = np.maximum(faded - weight, 0.0) / np.maximum(blurred, 1e-9)
    return correction_rad + share[:, None] * convolve1d(correction_rad, _EASE_TAPS, axis=0, mode="nearest")


def _ray_m(robot: Robot, geom: int, start_m: Floats, direction: Floats) -> float:
    model, data = robot.model, robot.tree.zero
    if model.geom_type[geom] == mujoco.mjtGeom.mjGEOM_MESH:
        return mujoco.mj_rayMesh(model, data, geom, start_m, direction)
    shape = data.geom_xpos[geom], data.geom_xmat[geom], model.geom_size[geom]
    return mujoco.mju_rayGeom(*shape, start_m, direction, model.geom_type[geom])


@kernel
def _unweighted(contacts: Floats, at: int, weight: float) -> Vec:
    return contacts[at] / weight, contacts[at + 1] / weight, contacts[at + 2] / weight


@kernel
def _hand_point_m(chains: Record, touch: Record, side: int, pose: Record, point: Vec) -> Vec:
    heel = point_of(pose, chains.links[side, chains.length[side] - 1], row(touch.heel_m, side))
    return add(heel, out_of(end_axes(chains, side, pose), scale(point, touch.hand_length_m[side])))


@kernel
def _body_site_m(chains: Record, touch: Record, pose: Record, site: Vec) -> Vec:
    height = (min(max(site[2], -1.0), 0.999) + 1.0) / 2.0 * (_HEIGHTS - 1)
    bearing = min((math.atan2(site[1], site[0]) / (2.0 * math.pi) + 0.5) * _BEARINGS, _BEARINGS - 1e-9)
    i, j, radius_m = int(height), int(bearing), 0.0
    for up in range(2):
        for around in range(2):
            radius_m += touch.radius_m[i + up, j + around] * abs(height - i + up - 1) * abs(bearing - j + around - 1)
    on_axis = add(scale(row(touch.axis_m, i), i + 1 - height), scale(row(touch.axis_m, i + 1), height - i))
    # A site nearer the axis than the unit circle is on top of the head.
    outward_m = radius_m / max(math.hypot(site[0], site[1]), 0.5)
    outward = out_of(end_axes(chains, WAIST, pose), (site[0] * outward_m, site[1] * outward_m, 0.0))
    return add(point_of(pose, chains.links[WAIST, max(chains.length[WAIST] - 1, 0)], on_axis), outward)


@kernel
def _reach(
    tree: Record, chains: Record, touch: Record, side: int, pose: Record, work: Record, point: Vec, shift_m: Vec
) -> None:
    """Move a hand point by `shift_m`, keeping the palm's orientation and the joints as far as that allows."""
    joints, palm = chains.length[side], end_axes(chains, side, pose)
    goal = add(_hand_point_m(chains, touch, side, pose, point), shift_m)
    for joint in range(joints):
        work.anchor_rad[joint] = pose.q[tree.motor[chains.links[side, joint]]]
    for _ in range(_STEPS):
        here = _hand_point_m(chains, touch, side, pose, point)
        begin_equations(tree, chains, side, pose, work, _STAY)
        add_turn_task(chains, side, pose, work, _PALM, palm)
        for joint in range(joints):
            link = chains.links[side, joint]
            set_row(work.columns, joint, cross(hinge_of(pose, link), sub(here, origin_of(pose, link))))
        add_task(work, joints, _POINT, sub(goal, here))
        turned_rad = take_step(tree, chains, side, pose, work)
        place_chain(tree, chains, side, pose)
        if turned_rad < 0.05:
            break


@kernel
def keep_contacts(
    tree: Record, chains: Record, touch: Record, pose: Record, work: Record, contacts: Floats, joints: Floats
) -> None:
    """Adjust the arms' columns of `joints` in each frame that has a touch."""
    for frame in range(len(joints)):
        now = contacts[frame]
        if max(now[BODY_TOUCH[0]], now[BODY_TOUCH[1]], now[HANDS_TOUCH]) < 1e-3:
            continue
        for motor in range(tree.motors):
            pose.q[motor] = joints[frame, motor]
        for chain in (WAIST, 0, 1):
            place_chain(tree, chains, chain, pose)
        for side in range(2):
            weight = now[BODY_TOUCH[side]]
            if weight >= 1e-3:
                point = _unweighted(now, BODY_TOUCH[side] + 1, weight)
                site_m = _body_site_m(chains, touch, pose, _unweighted(now, BODY_TOUCH[side] + 4, weight))
                shift_m = scale(sub(site_m, _hand_point_m(chains, touch, side, pose, point)), min(weight, 1.0))
                _reach(tree, chains, touch, side, pose, work, point, shift_m)
        weight = now[HANDS_TOUCH]
        if weight >= 1e-3:
            left, right = _unweighted(now, HANDS_TOUCH + 1, weight), _unweighted(now, HANDS_TOUCH + 4, weight)
            apart_m = sub(_hand_point_m(chains, touch, 1, pose, right), _hand_point_m(chains, touch, 0, pose, left))
            _reach(tree, chains, touch, 0, pose, work, left, scale(apart_m, 0.5 * min(weight, 1.0)))
            _reach(tree, chains, touch, 1, pose, work, right, scale(apart_m, -0.5 * min(weight, 1.0)))
        for motor in range(tree.motors):
            joints[frame, motor] = pose.q[motor]
