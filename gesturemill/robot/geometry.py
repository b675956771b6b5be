"""A robot's collision shapes and the pairs of them that can meet, packed for the kernels."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

import mujoco
import numpy as np
from scipy.spatial import ConvexHull

from gesturemill.robot.description import Robot
from gesturemill.robot.records import (
    MAX_CHAIN,
    MAX_LINKS,
    MAX_PAIRS,
    MAX_SHAPES,
    MAX_VERTICES,
    Record,
    layout,
    new_record,
    require_at_most,
)
from gesturemill.robot.shapes import colliding_geoms, geom_core, in_base
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.pose import Floats

# RoboGesture's three groups of pairs. The first two lie within one hand and take its small margin.
FINGER_FINGER, FINGER_HAND, OTHER = 0, 1, 2
_FINGER_LAG_SHARE = 0.3  # fingers are light, and geared too low to be thrown off their path

GEOMETRY = layout(
    # Shapes, in their link's frame.
    link=(int, MAX_SHAPES),
    first_vertex=(int, MAX_SHAPES),
    radius_m=(float, MAX_SHAPES),
    centre_m=(float, (MAX_SHAPES, 3)),
    bound_m=(float, MAX_SHAPES),  # of the ball around the centre that holds the shape
    box_axes=(float, (3 * MAX_SHAPES, 3)),  # of the box around the centre that holds it
    box_half_m=(float, (MAX_SHAPES, 3)),
    vertex_m=(float, (MAX_VERTICES, 3)),
    first_neighbour=(np.uint32, MAX_VERTICES + 1),
    neighbour=(np.uint16, 6 * MAX_VERTICES),
    # Links.
    reach_m=(float, MAX_LINKS),  # from the origin to the farthest point of its shapes
    is_finger=(np.int8, MAX_LINKS),
    # Pairs.
    pairs=int,
    shapes=(np.uint16, (MAX_PAIRS, 2)),
    odometers=(np.uint16, (MAX_PAIRS, 2)),  # a link's; MAX_LINKS later for its travel within the hand
    group=(np.int8, MAX_PAIRS),
    margin_m=(float, MAX_PAIRS),
    chain=(np.int8, (MAX_PAIRS, MAX_CHAIN)),  # the joints from the second shape to the first
    chain_length=(np.int8, MAX_PAIRS),
    chain_turn=(np.int8, MAX_PAIRS),  # how many of them carry the second shape
)


@dataclass(frozen=True)
class Geometry:
    record: Record
    pair_geoms: list[tuple[int, int]]  # of the MuJoCo model


@lru_cache(maxsize=8)
def geometry_of(robot: Robot) -> Geometry:
    model, tree = robot.model, robot.tree
    geoms = colliding_geoms(model)
    require_at_most(len(geoms), MAX_SHAPES, "collision shapes")
    links = tree.body_link[model.geom_bodyid[geoms]]
    cores, radii = zip(*(geom_core(model, geom) for geom in geoms), strict=True)
    points = [tree.to_link(links[i], in_base(tree.zero, geom, cores[i])) for i, geom in enumerate(geoms)]
    first_vertex = np.cumsum([0, *map(len, points)])
    require_at_most(first_vertex[-1], MAX_VERTICES, "corners on its collision shapes")
    neighbours = [first + row for first, shape in zip(first_vertex, points, strict=False) for row in _edges(shape)]
    box_axes, centres, box_half_m = map(np.array, zip(*map(_box_around, points), strict=True))
    bounds = np.array([np.linalg.norm(p - c, axis=1).max() for p, c in zip(points, centres, strict=True)]) + radii
    reach_m = np.zeros(MAX_LINKS)
    np.maximum.at(reach_m, links, np.add([np.linalg.norm(shape, axis=1).max() for shape in points], radii))

    ancestries = [tree.ancestry(link) for link in range(tree.record["links"])]
    palms = [arm[-1] for arm in robot.arm_links]
    hand = [next((palm for palm in palms if palm in ancestry), 0) for ancestry in ancestries]
    is_finger = [palm not in (0, link) for link, palm in enumerate(hand)]
    pairs, groups, chains, turns = [], [], [], []
    for pair in combinations(range(len(geoms)), 2):
        a, b = sorted(pair, key=lambda shape: -bounds[shape])  # a plane on the larger shape stays useful longer
        down = [link for link in ancestries[links[a]] if link not in ancestries[links[b]]]
        up = [link for link in ancestries[links[b]] if link not in ancestries[links[a]]][::-1]
        if up + down and _may_collide(model, geoms[a], geoms[b]):
            require_at_most(len(up + down), MAX_CHAIN, "joints between two shapes")
            in_one_hand = hand[links[a]] == hand[links[b]] != 0
            both_fingers = is_finger[links[a]] and is_finger[links[b]]
            pairs.append((a, b))
            groups.append(OTHER if not in_one_hand else FINGER_FINGER if both_fingers else FINGER_HAND)
            chains.append(up + down + [0] * (MAX_CHAIN - len(up + down)))
            turns.append(len(up))
    require_at_most(len(pairs), MAX_PAIRS, "pairs of shapes")
    if not pairs:
        raise InputError("the robot has no collision shapes that can meet, so nothing could keep it safe.")
    in_hand = np.array(groups) != OTHER
    pair_geoms = [(geoms[a], geoms[b]) for a, b in pairs]
    lag_m = np.zeros(len(pairs))
    if robot.lag_rad:
        levers_m = _levers_m(robot, links, centres, np.array(pairs), np.array(chains), np.array(turns))
        lag_m = robot.lag_rad * levers_m * np.where(in_hand, _FINGER_LAG_SHARE, 1.0)
    record = new_record(
        GEOMETRY,
        link=links,
        first_vertex=first_vertex[:-1],
        radius_m=radii,
        centre_m=centres,
        bound_m=bounds,
        box_axes=box_axes.reshape(-1, 3),
        box_half_m=box_half_m + np.array(radii)[:, None],
        vertex_m=np.vstack(points),
        first_neighbour=np.cumsum([0, *map(len, neighbours)]),
        neighbour=np.concatenate(neighbours),
        reach_m=reach_m,
        is_finger=is_finger,
        pairs=len(pairs),
        shapes=pairs,
        odometers=links[np.array(pairs)] + MAX_LINKS * in_hand[:, None],
        group=groups,
        margin_m=_margins_m(robot, pair_geoms, in_hand, lag_m),
        chain=chains,
        chain_length=np.count_nonzero(chains, axis=1),
        chain_turn=turns,
    )
    return Geometry(record, pair_geoms)


def _box_around(points: Floats) -> tuple[Floats, Floats, Floats]:
    """Axes (as rows), centre and half sizes of the smaller of two boxes: along the link's axes or the shape's own."""
    own_axes = np.linalg.svd(points - points.mean(axis=0))[2]
    axes = min(np.eye(3), own_axes, key=lambda axes: np.ptp(points @ axes.T, axis=0).prod())
    lower, upper = (points @ axes.T).min(axis=0), (points @ axes.T).max(axis=0)
    return axes, (lower + upper) / 2 @ axes, (upper - lower) / 2


def _edges(points: Floats) -> list[np.ndarray]:
    """Each corner's neighbours on the hull."""
    if len(points) <= 2:
        return [np.delete(np.arange(len(points)), corner) for corner in range(len(points))]
    faces = ConvexHull(points, qhull_options="QJ").simplices  # joggled, so that no point is left off the hull
    joined = np.zeros((len(points), len(points)), bool)
    joined[faces, np.roll(faces, 1, axis=1)] = True
    return [np.flatnonzero(row) for row in joined | joined.T]


def _may_collide(model: mujoco.MjModel, a: int, b: int) -> bool:
    """MuJoCo's own rules: matching contact bits, not parent and child, and not excluded."""
    if not (model.geom_contype[a] & model.geom_conaffinity[b] or model.geom_contype[b] & model.geom_conaffinity[a]):
        return False
    first, second = sorted(model.geom_bodyid[[a, b]].tolist())
    welds = model.body_weldid[[first, second]]
    adjacent = welds.all() and (model.body_weldid[model.body_parentid[welds]] == welds[::-1]).any()
    return not adjacent and (first << 16) + second not in model.exclude_signature


def _levers_m(
    robot: Robot, links: np.ndarray, centres_m: Floats, pairs: np.ndarray, chains: np.ndarray, turns: np.ndarray
) -> Floats:
    """For each pair, the farthest that a joint between them is from the shape that it carries, in the open pose."""
    frames = robot.tree.posed(robot.open_rad)["in_base"].reshape(-1, 4, 3)
    in_base_m = np.einsum("sa,sab->sb", centres_m, frames[links, :3]) + frames[links, 3]
    carried = np.where(np.arange(MAX_CHAIN) < turns[:, None], pairs[:, 1:], pairs[:, :1])
    return (np.linalg.norm(in_base_m[carried] - frames[chains, 3], axis=2) * (chains > 0)).max(axis=1)


def _margins_m(robot: Robot, pair_geoms: list[tuple[int, int]], in_hand: np.ndarray, lag_m: Floats) -> Floats:
    """The description's margins, but less for neighbours that are built closer than that."""
    model, data, description = robot.model, mujoco.MjData(robot.model), robot.description
    data.qpos[:] = robot.qpos(robot.open_rad[None])[0]
    mujoco.mj_kinematics(model, data)
    open_gap_m = np.array([mujoco.mj_geomDistance(model, data, a, b, 1.0, None) for a, b in pair_geoms])
    if open_gap_m.min() < 1e-4:
        a, b = (model.body(model.geom_bodyid[geom]).name for geom in pair_geoms[open_gap_m.argmin()])
        raise InputError(f"{a} and {b} touch in the open pose. Change `open_rad`, or exclude the pair in the model.")
    return np.minimum(np.where(in_hand, description.hand_margin_m, description.margin_m) + lag_m, 0.5 * open_gap_m)
