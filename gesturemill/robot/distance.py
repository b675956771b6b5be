"""Distance between two convex shapes by GJK, warm-started from the pair's last answer.

Each pair keeps a plane, fixed to its first shape, that has that shape behind it. How far the second shape lies in front
of the plane is a lower bound on their distance in any pose, and costs a few dot products.
"""

import math
from typing import Any

import numpy as np

from gesturemill.motion.frames import into, out_of
from gesturemill.motion.kernels import kernel
from gesturemill.motion.vectors import Vec, add, as_index, cross, dot, row, scale, set_row, sub, unit
from gesturemill.robot.records import MAX_PAIRS, Record, layout
from gesturemill.robot.tree import axes_of, origin_of, point_of

PLANES = layout(
    normal=(float, (MAX_PAIRS, 3)),  # in the first shape's link, toward the second
    offset_m=(float, MAX_PAIRS),
    corner=(np.int16, (MAX_PAIRS, 2)),  # of each shape, the last one found nearest the other
    simplex=(np.int16, (MAX_PAIRS, 4, 2)),
    simplex_size=(np.int8, MAX_PAIRS),
    witness_m=(float, (1, 3)),  # the second shape's nearest point at the last call, in the base frame
    difference_m=(float, (4, 3)),  # scratch: the simplex
    share=(float, 4),  # scratch: the nearest point's weights on it
)

_TOLERANCE_M, _RELATIVE_TOLERANCE = 2e-6, 2e-3


@kernel
def _farthest(geometry: Record, corner: int, direction: Vec) -> int:
    """Climb the hull's edges. On a convex shape the first peak is the highest."""
    best: Any = np.uint16(corner)  # unsigned indices spare numba's checks for negative ones
    height = dot(row(geometry.vertex_m, best), direction)
    while True:
        start = best
        for at in range(geometry.first_neighbour[start], geometry.first_neighbour[np.uint32(start + 1)]):
            other = geometry.neighbour[np.uint32(at)]
            other_height = dot(row(geometry.vertex_m, other), direction)
            best, height = (other if other_height > height else best), max(height, other_height)
        if best == start:
            return as_index(best)


@kernel
def box_gap_m(geometry: Record, pair: int, pose: Record) -> float:
    """The cheapest lower bound: from the first shape's box to the second's ball."""
    first, second = as_index(geometry.shapes[pair, 0]), as_index(geometry.shapes[pair, 1])
    link, centre = geometry.link[first], point_of(pose, geometry.link[second], row(geometry.centre_m, second))
    apart, squared_m = (
        sub(into(axes_of(pose, link), sub(centre, origin_of(pose, link))), row(geometry.centre_m, first)),
        0.0,
    )
    for axis in range(3):
        squared_m += (
            max(abs(dot(row(geometry.box_axes, 3 * first + axis), apart)) - geometry.box_half_m[first, axis], 0.0) ** 2
        )
    return math.sqrt(squared_m) - geometry.bound_m[second]


@kernel
def normal_in_base(geometry: Record, planes: Record, pair: int, pose: Record) -> Vec:
    return out_of(axes_of(pose, geometry.link[geometry.shapes[pair, 0]]), row(planes.normal, pair))


@kernel
def plane_gap_m(geometry: Record, planes: Record, pair: int, pose: Record, enough_m: float) -> float:
    """How far the second shape is in front of the pair's plane; above `enough_m`, only how far its box is."""
    first, second = as_index(geometry.shapes[pair, 0]), as_index(geometry.shapes[pair, 1])
    link, normal = geometry.link[second], normal_in_base(geometry, planes, pair, pose)
    back = scale(into(axes_of(pose, link), normal), -1.0)
    origin_m = dot(normal, sub(origin_of(pose, link), origin_of(pose, geometry.link[first]))) - planes.offset_m[pair]
    box_m = origin_m - dot(back, row(geometry.centre_m, second))
    for axis in range(3):
        box_m -= abs(dot(back, row(geometry.box_axes, 3 * second + axis))) * geometry.box_half_m[second, axis]
    if box_m >= enough_m:
        return box_m
    corner = planes.corner[pair, 1] = _farthest(geometry, as_index(planes.corner[pair, 1]), back)
    return origin_m - dot(back, row(geometry.vertex_m, corner)) - geometry.radius_m[second]


@kernel
def _nearest_on_edge(a: Vec, b: Vec) -> float:
    edge = sub(b, a)
    return min(max(-dot(a, edge) / max(dot(edge, edge), 1e-30), 0.0), 1.0)


@kernel
def _nearest_on_triangle(a: Vec, b: Vec, c: Vec) -> tuple[Vec, float]:
    """The weights of the point nearest the origin, and its squared distance."""
    normal = cross(sub(b, a), sub(c, a))
    u, v, w = dot(cross(b, c), normal), dot(cross(c, a), normal), dot(cross(a, b), normal)
    area = dot(normal, normal)
    if min(u, v, w) >= 0.0 and area > 1e-26:
        return scale((u, v, w), 1.0 / (u + v + w)), dot(a, normal) ** 2 / area
    ab, bc, ca = _nearest_on_edge(a, b), _nearest_on_edge(b, c), _nearest_on_edge(c, a)
    best, least = (1.0, 0.0, 0.0), np.inf
    for weights in ((1.0 - ab, ab, 0.0), (0.0, 1.0 - bc, bc), (ca, 0.0, 1.0 - ca)):
        point = out_of((a, b, c), weights)
        if dot(point, point) < least:
            best, least = weights, dot(point, point)
    return best, least


@kernel
def _weigh_simplex(planes: Record, size: int) -> bool:
    """Set `share` to the simplex's point nearest the origin. False if the origin is inside it."""
    points, share = planes.difference_m, planes.share
    if size <= 2:
        share[1] = _nearest_on_edge(row(points, 0), row(points, 1)) if size == 2 else 0.0
        share[0] = 1.0 - share[1]
        return True
    least = np.inf
    for left_out in range(3 if size == 3 else 0, 4 if size == 3 else 3):  # a fourth corner is always kept
        i, j, k = (left_out + 1) % 4, (left_out + 2) % 4, (left_out + 3) % 4
        a, b, c = row(points, i), row(points, j), row(points, k)
        if size == 4:
            normal = cross(sub(b, a), sub(c, a))
            if dot(normal, a) * dot(normal, sub(row(points, left_out), a)) < -1e-24:
                continue  # the origin is on this face's inner side
        weights, squared = _nearest_on_triangle(a, b, c)
        if squared < least:
            least, share[left_out] = squared, 0.0
            share[i], share[j], share[k] = weights
    return least < np.inf


@kernel
def distance_m(geometry: Record, planes: Record, pair: int, pose: Record) -> float:
    """Move the pair's plane to where it parts the shapes most, and return that gap. At most 0 if they overlap."""
    first, second = geometry.shapes[pair, 0], geometry.shapes[pair, 1]
    axes, other_axes = axes_of(pose, geometry.link[first]), axes_of(pose, geometry.link[second])
    turn = into(axes, other_axes[0]), into(axes, other_axes[1]), into(axes, other_axes[2])
    shift = into(axes, sub(origin_of(pose, geometry.link[second]), origin_of(pose, geometry.link[first])))
    if planes.simplex_size[pair] == 0:  # never measured
        for shape in range(2):
            corner = geometry.first_vertex[geometry.shapes[pair, shape]]
            planes.simplex[pair, 0, shape] = planes.corner[pair, shape] = corner
        planes.simplex_size[pair] = 1
    simplex, points, size = planes.simplex, planes.difference_m, as_index(planes.simplex_size[pair])
    a, b = as_index(planes.corner[pair, 0]), as_index(planes.corner[pair, 1])
    known, best_m, witness = 0, -np.inf, (0.0, 0.0, 0.0)
    for _ in range(48):
        for at in range(known, size):
            on_second = add(shift, out_of(turn, row(geometry.vertex_m, as_index(simplex[pair, at, 1]))))
            set_row(points, at, sub(on_second, row(geometry.vertex_m, as_index(simplex[pair, at, 0]))))
        if not _weigh_simplex(planes, size):
            break
        nearest, witness, known = (0.0, 0.0, 0.0), (0.0, 0.0, 0.0), 0
        for at in range(size):
            if planes.share[at] > 0.0:
                nearest = add(nearest, scale(row(points, at), planes.share[at]))
                witness = add(witness, scale(row(geometry.vertex_m, as_index(simplex[pair, at, 1])), planes.share[at]))
                set_row(points, known, row(points, at))
                simplex[pair, known, 0], simplex[pair, known, 1] = simplex[pair, at, 0], simplex[pair, at, 1]
                known += 1
        size, length_m = known, math.sqrt(dot(nearest, nearest))
        normal = unit(nearest) if length_m > 1e-9 else (1.0, 0.0, 0.0)
        a, b = _farthest(geometry, a, normal), _farthest(geometry, b, scale(into(turn, normal), -1.0))
        behind_m = dot(normal, row(geometry.vertex_m, a))
        gap_m = dot(normal, add(shift, out_of(turn, row(geometry.vertex_m, b)))) - behind_m
        if gap_m > best_m:
            best_m, planes.offset_m[pair] = gap_m, behind_m + geometry.radius_m[first]
            set_row(planes.normal, pair, normal)
        if length_m - gap_m <= _TOLERANCE_M + _RELATIVE_TOLERANCE * length_m or length_m <= 1e-9:
            break
        simplex[pair, size, 0], simplex[pair, size, 1] = a, b
        size += 1
    planes.simplex_size[pair], planes.corner[pair, 0], planes.corner[pair, 1] = min(size, 3), a, b
    set_row(planes.witness_m, 0, point_of(pose, geometry.link[second], witness))
    return best_m - geometry.radius_m[first] - geometry.radius_m[second]
