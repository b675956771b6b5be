"""Proves that a straight move in joint space keeps every pair of shapes apart, at every instant.

Most pairs cost one comparison: a pair found g apart cannot meet until its two links have travelled g between them,
which their odometers tell. For the rest, a plane that parts the shapes at both ends of the move parts them throughout,
once the arcs' bulge is allowed for; where no one plane does, the move is halved.
"""

import math

import numpy as np

from gesturemill.motion.kernels import kernel
from gesturemill.motion.vectors import as_index, cross, dot, norm, row, sub
from gesturemill.robot.distance import PLANES, box_gap_m, distance_m, plane_gap_m
from gesturemill.robot.records import MAX_LINKS, MAX_PAIRS, Record, layout
from gesturemill.robot.tree import POSE, hinge_of, origin_of, place_links, point_of

FLOOR = 0.4  # the share of a pair's margin that no move may cross
MARKS = 16  # the finest division of a move

SWEEP = layout(
    planes=PLANES,
    odometer_m=(float, 2 * MAX_LINKS),  # up to the move's start
    travel_m=(float, 2 * MAX_LINKS),  # the most that any point of the link strays during the move
    by_end_m=(float, 2 * MAX_LINKS),  # their sum
    speed_m=(float, 2 * MAX_LINKS),  # the fastest that any point of the link goes, per move
    safe_until_m=(float, MAX_PAIRS),  # the sum of the pair's odometers at which it could touch
    measured_m=(float, MAX_PAIRS),  # the pair's distance when its plane was last moved
    due=(np.int16, MAX_PAIRS),  # pairs that the odometers cannot vouch for
    due_count=int,
    turn_rad=(float, MAX_LINKS),
    scratch=(float, (MAX_LINKS, 4)),
    between=(POSE, MARKS),
    placed=int,  # a bit for each pose in `between` that belongs to this move
)

_ROOMY_M = 0.04  # beyond this, halving the move is cheaper than finding a better plane


@kernel
def begin_sweep(tree: Record, geometry: Record, sweep: Record, start: Record, end: Record, margins: float) -> None:
    """Bound each link's travel, and list the pairs that might come within `margins` times their margin."""
    sums, sweep.placed = sweep.scratch, 0
    for link in range(1, tree.links):
        parent, motor, reach_m = tree.parent[link], tree.motor[link], geometry.reach_m[link]
        turn = sweep.turn_rad[link] = abs(tree.ratio[link] * (end.q[motor] - start.q[motor]))
        spin = sums[link, 0] = sums[parent, 0] + turn
        bulge = sums[link, 1] = sums[parent, 1] + sums[parent, 0] ** 2 * tree.length_m[link]
        trace = 0.0
        for at in range(4 * link, 4 * link + 3):
            trace += dot(row(start.in_base, at), row(end.in_base, at))
        chord_m = norm(sub(origin_of(end, link), origin_of(start, link))) + reach_m * math.sqrt(max(3.0 - trace, 0.0))
        curvature_m = bulge + spin * spin * reach_m
        sweep.travel_m[link], sweep.speed_m[link] = chord_m + curvature_m / 8.0, chord_m + curvature_m / 2.0
        if geometry.is_finger[link]:
            sums[link, 2] = sums[parent, 2] + turn
            sums[link, 3] = sums[parent, 3] + sums[parent, 2] * tree.length_m[link]
            sweep.travel_m[MAX_LINKS + link] = sweep.speed_m[MAX_LINKS + link] = sums[link, 3] + sums[link, 2] * reach_m
        for odometer in (link, MAX_LINKS + link):
            sweep.by_end_m[odometer] = sweep.odometer_m[odometer] + sweep.travel_m[odometer]
    count = np.uint64(0)  # unsigned indices spare numba's checks for negative ones
    for pair in range(np.uint64(geometry.pairs)):
        by_end_m = sweep.by_end_m[geometry.odometers[pair, 0]] + sweep.by_end_m[geometry.odometers[pair, 1]]
        sweep.due[count] = pair
        count += np.uint64(by_end_m + margins * geometry.margin_m[pair] >= sweep.safe_until_m[pair])
    sweep.due_count = count


@kernel
def commit_sweep(tree: Record, sweep: Record) -> None:
    """The move that `begin_sweep` last saw has been made."""
    for link in range(1, tree.links):
        for odometer in (link, MAX_LINKS + link):
            sweep.odometer_m[odometer] = sweep.by_end_m[odometer]


@kernel
def start_gap_m(geometry: Record, sweep: Record, pair: int, start: Record, enough_m: float, exact: bool) -> float:
    """A lower bound on the pair's distance at the start, which also renews its odometer reading.

    Below `enough_m` it is the gap to the pair's plane, which is moved if it has gone stale or the gap must be `exact`.
    """
    gap_m = box_gap_m(geometry, pair, start)
    if gap_m < enough_m:
        measured_m = sweep.measured_m[pair]
        gap_m = plane_gap_m(geometry, sweep.planes, pair, start, enough_m) if measured_m > 0.0 else -np.inf
        if gap_m < enough_m and (exact or gap_m < 0.7 * measured_m):
            gap_m = sweep.measured_m[pair] = distance_m(geometry, sweep.planes, pair, start)
    odometer_m = sweep.odometer_m[geometry.odometers[pair, 0]] + sweep.odometer_m[geometry.odometers[pair, 1]]
    sweep.safe_until_m[pair] = odometer_m + gap_m
    return gap_m


@kernel
def _bulge_m(geometry: Record, sweep: Record, pair: int, start: Record) -> float:
    """The most that a point of the second shape leaves its chord, seen from the first: an eighth of its curvature."""
    second = geometry.shapes[pair, 1]
    centre = point_of(start, geometry.link[second], row(geometry.centre_m, as_index(second)))
    travel_m, curvature_m = 0.0, 0.0
    for at in range(geometry.chain_length[pair]):
        link = as_index(geometry.chain[pair, at])
        turn = sweep.turn_rad[link]
        lever = cross(sub(centre, origin_of(start, link)), hinge_of(start, link))
        arc_m = turn * (norm(lever) + geometry.bound_m[second] + travel_m)
        curvature_m += turn * (arc_m + 2.0 * travel_m)
        travel_m += arc_m
    return curvature_m / 8.0


@kernel
def pose_along(tree: Record, sweep: Record, start: Record, end: Record, mark: int) -> Record:
    """The pose at one of the move's evenly spaced marks. Each is placed once, and only if some pair needs it."""
    if mark == 0:
        return start
    if mark == MARKS:
        return end
    pose = sweep.between[mark]
    if not sweep.placed >> mark & 1:
        sweep.placed |= 1 << mark
        for motor in range(tree.motors):
            pose.q[motor] = start.q[motor] + mark / MARKS * (end.q[motor] - start.q[motor])
        place_links(tree, pose)
    return pose


@kernel
def _lowest_m(start_m: float, end_m: float, bulge_m: float) -> float:
    """The lowest point of a parabola that sags by `bulge_m` below the line between two gaps."""
    rise_m = abs(end_m - start_m)
    return min(start_m, end_m) - max(4.0 * bulge_m - rise_m, 0.0) ** 2 / (16.0 * bulge_m + 1e-30)


@kernel
def sweep_pair(
    tree: Record, geometry: Record, sweep: Record, pair: int, start: Record, end: Record, enough_m: float
) -> tuple[int, float]:
    """The mark up to which the pair stays above its floor, and a lower bound on its gap there, loose above `enough_m`.

    Short of MARKS, the pair's plane and witness are those at that mark.
    """
    first, second, planes = geometry.odometers[pair, 0], geometry.odometers[pair, 1], sweep.planes
    travel_m, speed_m = sweep.travel_m[first] + sweep.travel_m[second], sweep.speed_m[first] + sweep.speed_m[second]
    gap_m = start_gap_m(geometry, sweep, pair, start, enough_m + 0.5 * min(travel_m, _ROOMY_M), False)
    if gap_m >= enough_m + travel_m:
        return MARKS, gap_m - travel_m
    floor_m, bulge_m, mark, width, fresh = FLOOR * geometry.margin_m[pair], -1.0, 0, MARKS, False
    while mark < MARKS:
        here, there = pose_along(tree, sweep, start, end, mark), pose_along(tree, sweep, start, end, mark + width)
        part, next_gap_m = width / MARKS, box_gap_m(geometry, pair, there)
        clear = next_gap_m >= enough_m and gap_m + next_gap_m - part * speed_m >= 2.0 * floor_m
        if not clear and sweep.measured_m[pair] > 0.0:
            bulge_m = _bulge_m(geometry, sweep, pair, start) if bulge_m < 0.0 else bulge_m
            sag_m = bulge_m * part * part
            here_m = gap_m if fresh else plane_gap_m(geometry, planes, pair, here, floor_m + sag_m)
            there_m = plane_gap_m(geometry, planes, pair, there, enough_m + sag_m)
            # A pair that starts under its floor, by a solver's tolerance, may still move apart.
            clear = _lowest_m(here_m, there_m, sag_m) >= (min(floor_m, here_m) if fresh and here_m > 0.0 else floor_m)
            next_gap_m = max(next_gap_m, there_m)
        if clear:
            mark, gap_m, fresh = mark + width, next_gap_m, False
            width = mark & -mark
        elif not fresh and (width == 1 or gap_m < _ROOMY_M):
            gap_m = sweep.measured_m[pair] = distance_m(geometry, planes, pair, here)
            fresh = True
        elif width == 1:
            break
        else:
            width //= 2
    return mark, gap_m


@kernel
def jump_to(tree: Record, geometry: Record, sweep: Record, old: Record, new: Record, margins: float) -> bool:
    """Take the odometers from one pose to another by any path, and say whether the new one keeps `margins`."""
    begin_sweep(tree, geometry, sweep, old, new, margins)
    commit_sweep(tree, sweep)
    for at in range(sweep.due_count):
        pair = as_index(sweep.due[at])
        needed_m = margins * geometry.margin_m[pair]
        if start_gap_m(geometry, sweep, pair, new, needed_m + 1e-9, True) <= needed_m:
            return False
    return True
