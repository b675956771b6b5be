"""Arms and waist: limb directions and palm orientation tracked through the robot's Jacobians, as in GMR.

Each frame takes damped Gauss-Newton steps from the frame before. The damping is toward that frame, so at a singularity
the joints that the targets leave free stay where they were.
"""

import math
from functools import lru_cache

import numpy as np

from gesturemill.motion.frames import Axes, out_of, palm_axes, torso_axes
from gesturemill.motion.kernels import kernel
from gesturemill.motion.vectors import Vec, add, cross, dot, norm, row, scale, set_row, sub
from gesturemill.robot.description import Robot
from gesturemill.robot.program import solve_symmetric
from gesturemill.robot.records import MAX_MOTORS, Record, layout, new_record, require_at_most
from gesturemill.robot.tree import axes_of, hinge_of, origin_of, place_link, point_of
from gesturemill.schemas.pose import COLLAR, FOREARM, PALM_ALONG, PALM_NORMAL, SPINE, UPPER_ARM, Floats

WAIST = 2  # the third chain, after the left and right arm
_MAX_JOINTS = 10
_SEEDS = 6

CHAINS = layout(
    length=(int, 3),
    links=(int, (3, _MAX_JOINTS)),
    end_axes=(float, (9, 3)),  # per chain, in its last link: the palm frame, or the torso's
    joint_link=(int, 6),  # per arm: the links that carry the shoulder, elbow and wrist
    joint_m=(float, (6, 3)),
    lower_rad=(float, MAX_MOTORS),
    upper_rad=(float, MAX_MOTORS),
    rest_rad=(float, MAX_MOTORS),
    seeds_rad=(float, (_SEEDS, MAX_MOTORS)),
)
NORMAL_EQUATIONS = layout(
    matrix=(float, (_MAX_JOINTS, _MAX_JOINTS)),
    vector=(float, _MAX_JOINTS),
    factor=(float, (_MAX_JOINTS, _MAX_JOINTS)),
    step=(float, _MAX_JOINTS),
    columns=(float, (_MAX_JOINTS, 3)),
    held=(int, _MAX_JOINTS),
    anchor_rad=(float, _MAX_JOINTS),
    best_rad=(float, _MAX_JOINTS),
)

# Weights of squared errors in radians. The palm gives way first, when a wrist is at its limit.
_LIMB, _PALM, _DAMPING, _POSTURE = 1.0, 0.02, 0.0007, 0.00007
MOST_STEP_RAD = 0.45  # per solver step, and per frame unless the human is faster
_CONVERGED_RAD = 0.05  # the error left after a step is about its square
_LOST, _BETTER = 0.03, 0.4  # a cost above which other branches are tried, and the share of it that one must reach
_RETRY_FRAMES = 6


@lru_cache(maxsize=8)
def chains_of(robot: Robot) -> Record:
    tree, chains, end_axes = robot.tree, [*robot.arm_links, robot.waist_links], []
    require_at_most(max(map(len, chains)), _MAX_JOINTS, "joints in an arm or the waist")
    for side, arm in enumerate(robot.arms):
        in_base = (
            palm_axes(arm.palm_along, arm.palm_normal, side) @ tree.zero.xmat[robot.body_id(arm.palm)].reshape(3, 3).T
        )
        end_axes.append(in_base @ tree.link_to_base[chains[side][-1], :3, :3])
    end_axes.append(tree.link_to_base[([0, *robot.waist_links])[-1], :3, :3])
    joints = [body for arm in robot.arms for body in (arm.shoulder, arm.elbow, arm.wrist)]
    # Seeds: at rest, and with the first and third joints of each arm, which choose its branch, turned either way.
    seeds = np.tile(robot.rest_rad, (_SEEDS, 1))
    for arm_links in robot.arm_links:
        for joint, turns in zip(
            robot.motors_of(arm_links)[:3:2], ([0, -1.2, -2.4, -1.2, -1.2, 1], [0, 0, 0, 1.4, -1.4, 0]), strict=False
        ):
            seeds[:, joint] += turns
    return new_record(
        CHAINS,
        length=[len(chain) for chain in chains],
        links=[chain + [0] * (_MAX_JOINTS - len(chain)) for chain in chains],
        end_axes=np.vstack(end_axes),
        joint_link=[robot.link_of(body) for body in joints],
        joint_m=[robot.origin_in_link_m(body) for body in joints],
        lower_rad=robot.lower_rad,
        upper_rad=robot.upper_rad,
        rest_rad=robot.rest_rad,
        seeds_rad=np.clip(seeds, robot.lower_rad, robot.upper_rad),
    )


@kernel
def place_chain(tree: Record, chains: Record, chain: int, pose: Record) -> None:
    for joint in range(chains.length[chain]):
        place_link(tree, pose, chains.links[chain, joint])


@kernel
def end_axes(chains: Record, chain: int, pose: Record) -> Axes:
    axes, at = axes_of(pose, chains.links[chain, max(chains.length[chain] - 1, 0)]), 3 * chain
    local = chains.end_axes
    return out_of(axes, row(local, at)), out_of(axes, row(local, at + 1)), out_of(axes, row(local, at + 2))


@kernel
def limb_ends_m(chains: Record, side: int, limb: int, pose: Record) -> tuple[Vec, Vec]:
    """Limb 0 is the upper arm and 1 the forearm."""
    at = 3 * side + limb
    near = point_of(pose, chains.joint_link[at], row(chains.joint_m, at))
    return near, point_of(pose, chains.joint_link[at + 1], row(chains.joint_m, at + 1))


@kernel
def turn_between(axes: Axes, goal: Axes) -> Vec:
    """The rotation vector that takes one frame to another of the same handedness."""
    twice_sine = add(add(cross(axes[0], goal[0]), cross(axes[1], goal[1])), cross(axes[2], goal[2]))
    twice_cosine = dot(axes[0], goal[0]) + dot(axes[1], goal[1]) + dot(axes[2], goal[2]) - 1.0
    length = max(norm(twice_sine), 1e-12)
    return scale(twice_sine, math.atan2(length, twice_cosine) / length)


@kernel
def begin_equations(tree: Record, chains: Record, chain: int, pose: Record, work: Record, damping: float) -> None:
    """Start the normal equations with a pull toward `work.anchor_rad`."""
    for i in range(chains.length[chain]):
        for j in range(i):
            work.matrix[i, j] = 0.0
        work.matrix[i, i] = damping
        work.vector[i] = damping * (work.anchor_rad[i] - pose.q[tree.motor[chains.links[chain, i]]])


@kernel
def add_task(work: Record, joints: int, weight: float, error: Vec) -> float:
    """Add a 3-D error, whose Jacobian is in `work.columns`, and return its cost."""
    for i in range(joints):
        column = scale(row(work.columns, i), weight)
        work.vector[i] += dot(column, error)
        for j in range(i + 1):
            work.matrix[i, j] += dot(column, row(work.columns, j))
    return weight * dot(error, error)


@kernel
def add_turn_task(chains: Record, chain: int, pose: Record, work: Record, weight: float, goal: Axes) -> float:
    for joint in range(chains.length[chain]):
        set_row(work.columns, joint, hinge_of(pose, chains.links[chain, joint]))
    return add_task(work, chains.length[chain], weight, turn_between(end_axes(chains, chain, pose), goal))


@kernel
def _add_limb_task(chains: Record, side: int, limb: int, pose: Record, work: Record, goal: Vec) -> float:
    near, far = limb_ends_m(chains, side, limb, pose)
    per_length = 1.0 / norm(sub(far, near))
    direction, joints = scale(sub(far, near), per_length), 0
    while joints < chains.length[side] and chains.links[side, joints] <= chains.joint_link[3 * side + limb + 1]:
        link = chains.links[side, joints]
        lever = sub(far, near if link <= chains.joint_link[3 * side + limb] else origin_of(pose, link))
        moved = scale(cross(hinge_of(pose, link), lever), per_length)
        set_row(work.columns, joints, sub(moved, scale(direction, dot(moved, direction))))
        joints += 1
    return add_task(work, joints, _LIMB, sub(goal, direction))


@kernel
def take_step(tree: Record, chains: Record, chain: int, pose: Record, work: Record) -> float:
    """Solve the equations, holding each joint that would leave its range at its limit. Returns the largest turn."""
    joints = chains.length[chain]
    for i in range(joints):
        motor = tree.motor[chains.links[chain, i]]
        limit = chains.upper_rad[motor] if work.vector[i] > 0.0 else chains.lower_rad[motor]
        work.held[i] = pose.q[motor] == limit
        work.matrix[i, i] += 1e6 * work.held[i]
    for _ in range(joints):
        for i in range(joints):
            work.step[i] = work.vector[i]
            for j in range(i + 1):
                work.factor[i, j] = work.matrix[i, j]
        solve_symmetric(work.factor, work.step, joints)
        largest = 1e-12
        for i in range(joints):
            largest = max(largest, abs(work.step[i]))
        shrink, within = min(MOST_STEP_RAD / largest, 1.0), True
        for i in range(joints):
            motor = tree.motor[chains.links[chain, i]]
            free = pose.q[motor] + shrink * work.step[i]
            bounded = min(max(free, chains.lower_rad[motor]), chains.upper_rad[motor])
            work.step[i] = bounded
            if bounded != free and not work.held[i]:
                work.held[i], within = 1, False
                work.matrix[i, i] += 1e6
                work.vector[i] += 1e6 * (bounded - pose.q[motor])
        if within:
            break
    for i in range(joints):
        pose.q[tree.motor[chains.links[chain, i]]] = work.step[i]
    return largest


@kernel
def _track(tree: Record, chains: Record, chain: int, pose: Record, work: Record, human: Floats, steps: int) -> float:
    """Step toward one frame of the human pose. Returns the cost before the last step. Leaves the links unplaced."""
    joints, damping, cost = chains.length[chain], _DAMPING + _POSTURE, 0.0
    for joint in range(joints):
        motor = tree.motor[chains.links[chain, joint]]
        work.anchor_rad[joint] = (_DAMPING * pose.q[motor] + _POSTURE * chains.rest_rad[motor]) / damping
    if chain == WAIST:
        goal = torso_axes(row(human, SPINE), sub(row(human, COLLAR[0]), row(human, COLLAR[1])))
    else:
        goal = palm_axes(row(human, PALM_ALONG[chain]), row(human, PALM_NORMAL[chain]), chain)
    for _ in range(steps):
        place_chain(tree, chains, chain, pose)
        begin_equations(tree, chains, chain, pose, work, damping)
        cost = add_turn_task(chains, chain, pose, work, _LIMB if chain == WAIST else _PALM, goal)
        if chain != WAIST:
            cost += _add_limb_task(chains, chain, 0, pose, work, row(human, UPPER_ARM[chain]))
            cost += _add_limb_task(chains, chain, 1, pose, work, row(human, FOREARM[chain]))
        if take_step(tree, chains, chain, pose, work) < _CONVERGED_RAD:
            break
    return cost


@kernel
def _search(
    tree: Record, chains: Record, chain: int, pose: Record, work: Record, human: Floats, to_beat: float
) -> None:
    """Solve afresh from each seed in turn, and keep the best answer that costs less than `to_beat`."""
    joints = chains.length[chain]
    for joint in range(joints):
        work.best_rad[joint] = pose.q[tree.motor[chains.links[chain, joint]]]
    for seed in range(_SEEDS):
        for joint in range(joints):
            motor = tree.motor[chains.links[chain, joint]]
            pose.q[motor] = chains.seeds_rad[seed, motor]
        cost = 0.0
        for steps in (8, 3, 2):  # each round moves the anchor, so that the seed stops mattering
            cost = _track(tree, chains, chain, pose, work, human, steps)
        if cost < to_beat:
            to_beat = _BETTER * cost
            for joint in range(joints):
                work.best_rad[joint] = pose.q[tree.motor[chains.links[chain, joint]]]
            if cost < _BETTER * _LOST:
                break
    for joint in range(joints):
        pose.q[tree.motor[chains.links[chain, joint]]] = work.best_rad[joint]


@kernel
def track_arms(tree: Record, chains: Record, pose: Record, work: Record, human: Floats, joints: Floats) -> None:
    """Fill the waist's and arms' columns of `joints` from frames x 41 x 3 of human pose."""
    for frame in range(len(human)):
        for chain in (WAIST, 0, 1):
            cost = _track(tree, chains, chain, pose, work, human[frame], 4) if frame else np.inf
            if frame == 0 or (chain != WAIST and cost > _LOST and frame % _RETRY_FRAMES == 0):
                _search(tree, chains, chain, pose, work, human[frame], _BETTER * cost)
            if chain == WAIST:
                place_chain(tree, chains, chain, pose)
            for joint in range(chains.length[chain]):
                motor = tree.motor[chains.links[chain, joint]]
                joints[frame, motor] = pose.q[motor]
