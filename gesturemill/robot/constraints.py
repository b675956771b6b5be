"""Writes the rows of the filter's program: linearised distances, and the faces of the wrist box."""

from gesturemill.motion.kernels import kernel
from gesturemill.motion.vectors import Vec, as_index, cross, dot, row, sub
from gesturemill.robot.distance import normal_in_base
from gesturemill.robot.program import MAX_ROWS
from gesturemill.robot.records import Record, layout
from gesturemill.robot.tree import hinge_of, origin_of, point_of

BOX = layout(lower_m=(float, 3), upper_m=(float, 3), wrist_link=(int, 2), wrist_m=(float, (2, 3)))

# A slack of s metres costs as much as moving the hand by s / sqrt(softness).
PAIR_SOFTNESS, BOX_SOFTNESS = 1e-5, 1e-2
_BOX_WATCH_M = 0.12  # farther than a wrist moves in a frame
_BOX_PULL_M = 0.008  # per frame, from outside; a harder pull would shake an arm that cannot reach the box


@kernel
def _new_row(program: Record, softness: float) -> int:
    """A full program overwrites its last row. That can cost a retry, but never safety, which the sweep decides."""
    index = min(program.count, MAX_ROWS - 1)
    program.count, program.softness[index] = index + 1, softness
    for motor in range(program.motors):
        program.rows[index, motor] = 0.0
    return index


@kernel
def _rate_m(tree: Record, pose: Record, link: int, point: Vec, direction: Vec) -> float:
    """How fast one link's motor carries a point along a direction, per radian."""
    return tree.ratio[link] * dot(hinge_of(pose, link), cross(sub(point, origin_of(pose, link)), direction))


@kernel
def add_pair_row(
    tree: Record,
    geometry: Record,
    planes: Record,
    program: Record,
    pair: int,
    pose: Record,
    point: Vec,
    part: float,
    lacking_m: float,
) -> None:
    """Ask for `lacking_m` more between the pair's plane and `point` at `pose`, which is `part` of the present step."""
    index, normal = _new_row(program, PAIR_SOFTNESS), normal_in_base(geometry, planes, pair, pose)
    for at in range(geometry.chain_length[pair]):
        link = as_index(geometry.chain[pair, at])
        rate_m = _rate_m(tree, pose, link, point, normal) * (part if at < geometry.chain_turn[pair] else -part)
        program.rows[index, tree.motor[link]] += rate_m
        lacking_m += rate_m * program.step[tree.motor[link]]
    program.floor[index] = lacking_m


@kernel
def add_box_rows(tree: Record, box: Record, program: Record, pose: Record) -> None:
    for side in range(2):
        wrist = point_of(pose, box.wrist_link[side], row(box.wrist_m, side))
        for face in range(6):
            axis, sign = face % 3, 1.0 if face < 3 else -1.0
            inside_m = sign * (wrist[axis] - (box.lower_m[axis] if face < 3 else box.upper_m[axis]))
            if inside_m < _BOX_WATCH_M:
                index, link = _new_row(program, BOX_SOFTNESS), box.wrist_link[side]
                inward = sign * (axis == 0), sign * (axis == 1), sign * (axis == 2)
                while link:
                    program.rows[index, tree.motor[link]] += _rate_m(tree, pose, link, wrist, inward)
                    link = tree.parent[link]
                program.floor[index] = min(-inside_m, _BOX_PULL_M)
