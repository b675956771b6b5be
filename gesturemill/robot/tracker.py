"""Follows a stream of targets one safe step at a time.

Each step solves the program, then has the sweep prove the move, and also the straight run on to a standstill at the
operating deceleration. A step that fails gets more rows and is solved again, then shortened. The last resort is the
braking run proved a frame earlier. So every step keeps the ranges, speeds, accelerations and clearances together.
"""

import math

import numpy as np

from gesturemill.motion.kernels import kernel
from gesturemill.motion.vectors import as_index, row
from gesturemill.robot.constraints import BOX, add_box_rows, add_pair_row
from gesturemill.robot.detour import LIMBS, watch_for_dead_ends
from gesturemill.robot.distance import distance_m, plane_gap_m
from gesturemill.robot.program import MAX_ROWS, PROGRAM, solve_compiled
from gesturemill.robot.records import MAX_MOTORS, Record, layout
from gesturemill.robot.sweep import FLOOR, MARKS, SWEEP, begin_sweep, commit_sweep, pose_along, sweep_pair
from gesturemill.robot.tree import POSE, copy_pose, place_links, point_of
from gesturemill.schemas.pose import Floats

TRACKER = layout(
    # Settings. Speeds are radians per frame, and accelerations per frame squared.
    lower_rad=(float, MAX_MOTORS),
    upper_rad=(float, MAX_MOTORS),
    speed=(float, MAX_MOTORS),
    acceleration=(float, MAX_MOTORS),
    limb=(int, MAX_MOTORS),
    margins=float,  # the clearance that it aims for, in each pair's margins
    box=BOX,
    takes_detours=int,
    always_osqp=int,
    # State between frames.
    pose=POSE,
    velocity=(float, MAX_MOTORS),
    last_target=(float, MAX_MOTORS),
    last_target_velocity=(float, MAX_MOTORS),
    near=(int, MAX_ROWS),
    near_count=int,
    sweep=SWEEP,
    # State within a frame, kept here so that `follow` can return for OSQP's answer and resume.
    program=PROGRAM,
    trial=POSE,
    standstill=POSE,
    overrun=float,  # the braking run, in steps
    pull=(float, LIMBS),
    frame=int,
    solves=int,
    answered=int,
    # Frames that needed each fallback.
    shortened=int,
    braked=int,
)

# The program's velocity, tracking and smoothing costs. Each is measured from the target's own motion, so a target that
# is safe is followed exactly, with no lag.
_VELOCITY_COST, _TRACKING_COST, _SMOOTHING_COST = 0.3, 0.45, 0.25
_CATCH_UP = 0.6  # the share of the speed limit at which an error is made up
_NEAR_MARGINS = 3.0
_KEPT = 0.35  # of the way to the aimed clearance each frame, which eases into a contact and out of an overshoot
_MOST_SOLVES = 4
_MOST_HALVINGS = 3


@kernel
def _braking_frames(tracker: Record, step: Floats) -> float:
    frames = 0.0
    for motor in range(tracker.program.motors):
        frames = max(frames, abs(step[motor]) / tracker.acceleration[motor])
    return frames


@kernel
def _overrun(tracker: Record, step: Floats) -> float:
    """How many more such steps' distance it takes to stop, all motors together along the same line."""
    frames = _braking_frames(tracker, step)
    whole = math.floor(frames)
    return whole - whole * (whole + 1.0) / (2.0 * frames) if frames > 1.0 else 0.0


@kernel
def _bound_step(tracker: Record) -> None:
    # Twice the braking run is left before each limit, since another motor may yet speed up and lengthen it.
    program, room = tracker.program, 1.0 / (1.0 + 2.0 * tracker.overrun)
    for motor in range(program.motors):
        q, velocity, acceleration = tracker.pose.q[motor], tracker.velocity[motor], tracker.acceleration[motor]
        lower, upper = (
            max(velocity - acceleration, -tracker.speed[motor]),
            min(velocity + acceleration, tracker.speed[motor]),
        )
        program.lower[motor] = min(max((tracker.lower_rad[motor] - q) * room, lower), upper)
        program.upper[motor] = min(max((tracker.upper_rad[motor] - q) * room, lower), upper)


@kernel
def _set_costs(tracker: Record, detour: Record, target: Floats) -> None:
    program = tracker.program
    for limb in range(LIMBS):
        tracker.pull[limb] = _TRACKING_COST
    for motor in range(program.motors):
        limb = tracker.limb[motor]
        retreating = tracker.takes_detours and detour.retreating[limb] and not detour.swings[motor]
        error = (detour.open_rad[motor] if retreating else tracker.last_target[motor]) - tracker.pose.q[motor]
        program.wanted[motor] = error
        # One pull for the whole limb keeps its way back straight.
        if abs(error) * tracker.pull[limb] > _CATCH_UP * tracker.speed[motor]:
            tracker.pull[limb] = _CATCH_UP * tracker.speed[motor] / abs(error)
    for motor in range(program.motors):
        limb, velocity = tracker.limb[motor], target[motor] - tracker.last_target[motor]
        wanted = tracker.pull[limb] * program.wanted[motor]
        if not (tracker.takes_detours and detour.retreating[limb]):
            wanted += (_VELOCITY_COST + _TRACKING_COST + _SMOOTHING_COST) * velocity
            wanted += _SMOOTHING_COST * (tracker.velocity[motor] - tracker.last_target_velocity[motor])
        program.wanted[motor] = wanted
        tracker.last_target[motor] = target[motor]
        tracker.last_target_velocity[motor] = min(max(velocity, -tracker.speed[motor]), tracker.speed[motor])


@kernel
def _begin_frame(tree: Record, geometry: Record, tracker: Record, detour: Record, target: Floats) -> None:
    program, planes = tracker.program, tracker.sweep.planes
    if tracker.takes_detours:
        watch_for_dead_ends(tree, geometry, detour, tracker, target)
    _set_costs(tracker, detour, target)
    tracker.overrun = 0.0
    _bound_step(tracker)
    for motor in range(program.motors):
        program.step[motor] = min(max(program.wanted[motor], program.lower[motor]), program.upper[motor])
    tracker.overrun = _overrun(tracker, program.step)
    for motor in range(program.motors):
        program.step[motor] = 0.0
    program.count = 0
    add_box_rows(tree, tracker.box, program, tracker.pose)
    for at in range(tracker.near_count):
        pair = tracker.near[at]
        gap_m = tracker.sweep.measured_m[pair] = distance_m(geometry, planes, pair, tracker.pose)
        if gap_m < _NEAR_MARGINS * geometry.margin_m[pair]:
            lacking_m = (1.0 - _KEPT) * (tracker.margins * geometry.margin_m[pair] - gap_m)
            add_pair_row(tree, geometry, planes, program, pair, tracker.pose, row(planes.witness_m, 0), 1.0, lacking_m)


@kernel
def _move_is_safe(tree: Record, geometry: Record, tracker: Record, end: Record, steps: float) -> bool:
    """Sweep from the present pose to `steps` times the program's step. Adds a row for each pair that fails."""
    program, sweep, safe = tracker.program, tracker.sweep, True
    for motor in range(program.motors):
        end.q[motor] = tracker.pose.q[motor] + steps * program.step[motor]
        safe &= tracker.lower_rad[motor] - 1e-9 <= end.q[motor] <= tracker.upper_rad[motor] + 1e-9  # NaN fails too
    if not safe:
        return False
    place_links(tree, end)
    watched = _NEAR_MARGINS if steps == 1.0 else FLOOR
    begin_sweep(tree, geometry, sweep, tracker.pose, end, watched)
    tracker.near_count = 0
    for at in range(sweep.due_count):
        pair = as_index(sweep.due[at])
        margin_m = geometry.margin_m[pair]
        mark, gap_m = sweep_pair(tree, geometry, sweep, pair, tracker.pose, end, watched * margin_m)
        if (mark < MARKS or gap_m < watched * margin_m) and tracker.near_count < MAX_ROWS:
            tracker.near[tracker.near_count] = pair
            tracker.near_count += 1
        if mark < MARKS:
            safe, planes, aim_m = False, sweep.planes, tracker.margins * margin_m
            end_gap_m = plane_gap_m(geometry, planes, pair, end, np.inf)
            if end_gap_m < gap_m:  # still closing at the end of the move
                link = geometry.link[geometry.shapes[pair, 1]]
                corner = point_of(end, link, row(geometry.vertex_m, as_index(planes.corner[pair, 1])))
                add_pair_row(tree, geometry, planes, program, pair, end, corner, steps, aim_m - end_gap_m)
            else:  # it grazes on the way
                pose, part = pose_along(tree, sweep, tracker.pose, end, mark), steps * (mark + 0.5) / MARKS
                add_pair_row(tree, geometry, planes, program, pair, pose, row(planes.witness_m, 0), part, aim_m - gap_m)
    return safe


@kernel
def _step_is_safe(tree: Record, geometry: Record, tracker: Record) -> bool:
    overrun = _overrun(tracker, tracker.program.step)
    tracker.overrun = max(tracker.overrun, overrun)
    if overrun > 0.0 and not _move_is_safe(tree, geometry, tracker, tracker.standstill, 1.0 + overrun):
        return False
    return _move_is_safe(tree, geometry, tracker, tracker.trial, 1.0)


@kernel
def _fall_back(tree: Record, geometry: Record, tracker: Record) -> None:
    """Halve the step toward braking until it is safe, and in the end brake."""
    step, slowed = tracker.program.step, 1.0 - 1.0 / max(_braking_frames(tracker, tracker.velocity), 1.0)
    tracker.shortened += 1
    for _ in range(_MOST_HALVINGS):
        for motor in range(tree.motors):
            step[motor] = 0.5 * (step[motor] + slowed * tracker.velocity[motor])
        if _step_is_safe(tree, geometry, tracker):
            return
    tracker.braked += 1
    for motor in range(tree.motors):
        step[motor] = slowed * tracker.velocity[motor]
        tracker.trial.q[motor] = tracker.pose.q[motor] + step[motor]
    place_links(tree, tracker.trial)
    begin_sweep(tree, geometry, tracker.sweep, tracker.pose, tracker.trial, FLOOR)


@kernel
def follow(tree: Record, geometry: Record, tracker: Record, detour: Record, targets: Floats, out: Floats) -> bool:
    """Fill `out` from `tracker.frame` on. False asks the caller to solve the program, set `answered` and call again."""
    program = tracker.program
    while tracker.frame < len(targets):
        if not tracker.answered:
            if tracker.solves == 0:
                _begin_frame(tree, geometry, tracker, detour, targets[tracker.frame])
            _bound_step(tracker)
            if tracker.always_osqp or not solve_compiled(program):
                return False
        tracker.answered, tracker.solves = 0, tracker.solves + 1
        if not _step_is_safe(tree, geometry, tracker):
            if tracker.solves < _MOST_SOLVES:
                continue
            _fall_back(tree, geometry, tracker)
        commit_sweep(tree, tracker.sweep)
        copy_pose(tree, tracker.trial, tracker.pose)
        for motor in range(tree.motors):
            tracker.velocity[motor], out[tracker.frame, motor] = program.step[motor], tracker.pose.q[motor]
        tracker.frame, tracker.solves = tracker.frame + 1, 0
    return True
