"""A robot's moving links, read from its MuJoCo model, and their forward kinematics.

Link 0 is the base. Every other link is one hinge that a motor turns, directly or through a coupling, and its frame
has the hinge as its z axis. All other joints are held, so their bodies belong to the link above.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import mujoco
import numpy as np
from numpy.typing import NDArray

from gesturemill.motion.frames import Axes, out_of
from gesturemill.motion.kernels import kernel
from gesturemill.motion.vectors import Vec, add, row, scale, set_row, sub
from gesturemill.robot.records import MAX_LINKS, MAX_MOTORS, Record, layout, new_record, require_at_most
from gesturemill.schemas.errors import InputError, unknown_name
from gesturemill.schemas.pose import Floats

TREE = layout(
    links=int,
    motors=int,
    parent=(int, MAX_LINKS),
    motor=(int, MAX_LINKS),
    ratio=(float, MAX_LINKS),
    offset_rad=(float, MAX_LINKS),
    in_parent=(float, (4 * MAX_LINKS, 3)),  # per link: three axes and the origin, at angle zero
    length_m=(float, MAX_LINKS),  # from the parent's origin
)
POSE = layout(q=(float, MAX_MOTORS), in_base=(float, (4 * MAX_LINKS, 3)))


@dataclass(frozen=True)
class Tree:
    record: Record
    qpos_per_motor: Floats  # model.nq x motors
    qpos_offset: Floats
    body_link: NDArray[np.int64]
    motor_link: NDArray[np.int64]
    link_to_base: Floats  # links x 4 x 4, with every moving joint at zero
    zero: mujoco.MjData  # the model in that same configuration

    def ancestry(self, link: int) -> list[int]:
        """The moving links from the base down to `link`."""
        return [*self.ancestry(int(self.record["parent"][link])), link] if link else []

    def to_link(self, link: int, points_in_base_m: Floats) -> Floats:
        return (points_in_base_m - self.link_to_base[link, :3, 3]) @ self.link_to_base[link, :3, :3]

    def posed(self, q: Floats) -> Record:
        pose = new_record(POSE, q=q)
        place_links(self.record, pose)
        return pose


def read_tree(model: mujoco.MjModel, motors: Sequence[str]) -> Tree:
    require_at_most(len(motors), MAX_MOTORS, "motors")
    per_motor, offset = _couplings(model, motors)
    moving = np.flatnonzero(per_motor.any(axis=1))
    require_at_most(len(moving) + 1, MAX_LINKS, "moving joints")
    zero = mujoco.MjData(model)
    zero.qpos[:] = offset
    zero.qpos[moving] = 0.0
    mujoco.mj_kinematics(model, zero)

    body_link, parents, frames = np.zeros(model.nbody, np.int64), [0], [np.eye(4)]
    for body in range(1, model.nbody):
        body_link[body] = body_link[model.body_parentid[body]]
        for joint in moving[model.jnt_bodyid[moving] == body]:
            if model.jnt_type[joint] != mujoco.mjtJoint.mjJNT_HINGE:
                raise InputError(f"joint {model.joint(joint).name!r} is moved by a motor, so it must be a hinge")
            parents.append(body_link[body])
            body_link[body] = len(frames)
            frames.append(_hinge_frame(zero.xaxis[joint], zero.xanchor[joint]))
    to_base = np.array(frames)
    in_parent = (np.linalg.inv(to_base[parents]) @ to_base)[:, :3].transpose(0, 2, 1)
    record = new_record(
        TREE,
        links=len(frames),
        motors=len(motors),
        parent=parents,
        motor=np.r_[0, np.abs(per_motor[moving]).argmax(axis=1)],
        ratio=np.r_[0, per_motor[moving].sum(axis=1)],
        offset_rad=np.r_[0, offset[moving]],
        in_parent=in_parent.reshape(-1, 3),
        length_m=np.linalg.norm(in_parent[:, 3], axis=1),
    )
    motor_link = 1 + np.searchsorted(moving, [model.joint(name).id for name in motors])
    return Tree(record, per_motor, offset, body_link, motor_link, to_base, zero)


def _couplings(model: mujoco.MjModel, motors: Sequence[str]) -> tuple[Floats, Floats]:
    """The linear map from motors to qpos, from the model's joint equalities."""
    if model.nq != model.njnt:
        raise InputError("the model has a free or ball joint; fix the base and use hinges")
    names = [model.joint(joint).name for joint in range(model.njnt)]
    per_motor, offset = np.zeros((model.nq, len(motors))), np.zeros(model.nq)
    for index, name in enumerate(motors):
        if name not in names:
            raise unknown_name("joint", name, names)
        per_motor[names.index(name), index] = 1.0
    equalities = np.flatnonzero((model.eq_type == mujoco.mjtEq.mjEQ_JOINT) & (model.eq_obj2id >= 0))
    for equality in np.tile(equalities, len(equalities)):  # repeated, since a coupled joint may drive another
        follower, leader, polynomial = model.eq_obj1id[equality], model.eq_obj2id[equality], model.eq_data[equality]
        if names[follower] in motors or polynomial[2:5].any():
            raise InputError(f"joint {names[follower]!r} is coupled, so it must be linear and cannot be a motor")
        per_motor[follower] = polynomial[1] * per_motor[leader]
        offset[follower] = model.qpos0[follower] + polynomial[0] + polynomial[1] * (offset - model.qpos0)[leader]
    return per_motor, offset


def _hinge_frame(axis: Floats, anchor_m: Floats) -> Floats:
    x = np.cross(np.eye(3)[np.abs(axis).argmin()], axis)
    x /= np.linalg.norm(x)
    return np.vstack([np.column_stack([x, np.cross(axis, x), axis, anchor_m]), [0, 0, 0, 1]])


@kernel
def axes_of(pose: Record, link: int) -> Axes:
    return row(pose.in_base, 4 * link), row(pose.in_base, 4 * link + 1), row(pose.in_base, 4 * link + 2)


@kernel
def hinge_of(pose: Record, link: int) -> Vec:
    return row(pose.in_base, 4 * link + 2)


@kernel
def origin_of(pose: Record, link: int) -> Vec:
    return row(pose.in_base, 4 * link + 3)


@kernel
def point_of(pose: Record, link: int, in_link_m: Vec) -> Vec:
    return add(origin_of(pose, link), out_of(axes_of(pose, link), in_link_m))


@kernel
def place_link(tree: Record, pose: Record, link: int) -> None:
    """Update one link's frame from `pose.q` and its parent's frame."""
    parent, at = tree.parent[link], 4 * link
    axes = axes_of(pose, parent)
    x, y = out_of(axes, row(tree.in_parent, at)), out_of(axes, row(tree.in_parent, at + 1))
    angle = tree.ratio[link] * pose.q[tree.motor[link]] + tree.offset_rad[link]
    cos, sin = math.cos(angle), math.sin(angle)
    set_row(pose.in_base, at, add(scale(x, cos), scale(y, sin)))
    set_row(pose.in_base, at + 1, sub(scale(y, cos), scale(x, sin)))
    set_row(pose.in_base, at + 2, out_of(axes, row(tree.in_parent, at + 2)))
    set_row(pose.in_base, at + 3, add(origin_of(pose, parent), out_of(axes, row(tree.in_parent, at + 3))))


@kernel
def place_links(tree: Record, pose: Record) -> None:
    for axis in range(3):
        pose.in_base[axis, axis] = 1.0
    for link in range(1, tree.links):
        place_link(tree, pose, link)


@kernel
def copy_pose(tree: Record, source: Record, target: Record) -> None:
    for motor in range(tree.motors):
        target.q[motor] = source.q[motor]
    for at in range(4 * tree.links):
        set_row(target.in_base, at, row(source.in_base, at))


@kernel
def set_angles(tree: Record, pose: Record, q: Floats) -> None:
    for motor in range(tree.motors):
        pose.q[motor] = q[motor]
    place_links(tree, pose)
