"""Forward kinematics on a BVH file's own skeleton, for chosen points only."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gesturemill.motion.kernels import kernel
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.pose import Floats
from gesturemill.tasks.mocap.bvh_header import Header, Skeleton
from gesturemill.tasks.mocap.bvh_rows import BLOCK_FRAMES, read_rows

MAX_FRAMES = 2_000_000
Ints = NDArray[np.int64]


class Point(NamedTuple):
    joint: int
    in_joint: Floats  # its place in that joint's frame


class Chain(NamedTuple):
    """The joints that some points hang from, as arrays. Node 0 is the world."""

    parents: Ints
    offsets: Floats  # nodes x 3
    position_columns: Ints  # nodes x 3; -1 keeps the offset
    turns: Ints  # nodes x 3 x (axis, column), in order; -1 for none
    point_nodes: Ints
    point_offsets: Floats


def lineage(skeleton: Skeleton, joint: int) -> list[int]:
    """From the root down to the joint."""
    path = []
    while joint >= 0:
        path.append(joint)
        joint = skeleton.joints[joint].parent
    return path[::-1]


def build_chain(skeleton: Skeleton, points: Sequence[Point]) -> Chain:
    """Positions come out relative to the last joint that all the points share, so float32 holds them anywhere."""
    lineages = [set(lineage(skeleton, point.joint)) for point in points]
    shared = set.intersection(*lineages)
    nodes = {joint: node for node, joint in enumerate([-1, *sorted(set.union(*lineages))])}
    parents, offsets = np.zeros(len(nodes), np.int64), np.zeros((len(nodes), 3))
    position_columns, turns = np.full((len(nodes), 3), -1), np.full((len(nodes), 3, 2), -1)
    for index, node in list(nodes.items())[1:]:
        joint = skeleton.joints[index]
        parents[node] = nodes[joint.parent]
        for turn, channel in enumerate(channel for channel in joint.columns if channel >= 3):
            turns[node, turn] = channel - 3, joint.columns[channel]
        if index not in shared:
            offsets[node], position_columns[node] = joint.offset, [joint.columns.get(axis, -1) for axis in range(3)]
    point_nodes = np.array([nodes[point.joint] for point in points])
    return Chain(parents, offsets, position_columns, turns, point_nodes, np.array([p.in_joint for p in points]))


@kernel
def _sin_cos(degrees: float) -> tuple[float, float]:
    """By the series of the half angle, good to 1e-8. Unlike the C library's, it runs on several frames at once."""
    turns = degrees * (1 / 360)
    half = math.pi * (turns - np.rint(turns))
    x = half * half
    sin = 1 / 362880 + x * (-1 / 39916800 + x * (1 / 6227020800))
    sin = half * (1 + x * (-1 / 6 + x * (1 / 120 + x * (-1 / 5040 + x * sin))))
    cos = 1 / 40320 + x * (-1 / 3628800 + x * (1 / 479001600 - x * (1 / 87178291200)))
    cos = 1 + x * (-1 / 2 + x * (1 / 24 + x * (-1 / 720 + x * cos)))
    return 2 * sin * cos, 1 - 2 * sin * sin


@kernel
def _place_points(chain: Chain, block: Floats, state: Floats, points: NDArray[np.float32]) -> None:
    """`state` is nodes x (three axes, origin) x 3 x frames: frames come last, so that each inner loop is vectorised."""
    count = len(points)
    sines, cosines = np.empty(count), np.empty(count)
    for node in range(1, len(state)):
        own, parent = state[node], state[chain.parents[node]]
        for xyz in range(3):
            for vector in range(4):
                to, source = own[vector, xyz], parent[vector, xyz]
                for frame in range(count):
                    to[frame] = source[frame]
            origin = own[3, xyz]
            for axis in range(3):
                column, offset, along = chain.position_columns[node, axis], chain.offsets[node, axis], parent[axis, xyz]
                if column >= 0:
                    values = block[column]
                    for frame in range(count):
                        origin[frame] += values[frame] * along[frame]
                elif offset != 0.0:
                    for frame in range(count):
                        origin[frame] += offset * along[frame]
        for turn in range(3):
            axis = chain.turns[node, turn, 0]
            if axis < 0:
                break
            values = block[chain.turns[node, turn, 1]]
            for frame in range(count):
                sines[frame], cosines[frame] = _sin_cos(values[frame])
            for xyz in range(3):
                first, second = own[(axis + 1) % 3, xyz], own[(axis + 2) % 3, xyz]
                for frame in range(count):
                    a, b, sin, cos = first[frame], second[frame], sines[frame], cosines[frame]
                    first[frame], second[frame] = cos * a + sin * b, cos * b - sin * a
    for point in range(len(chain.point_nodes)):
        own = state[chain.point_nodes[point]]
        x, y, z = chain.point_offsets[point, 0], chain.point_offsets[point, 1], chain.point_offsets[point, 2]
        for xyz in range(3):
            for frame in range(count):
                moved = x * own[0, xyz, frame] + y * own[1, xyz, frame] + z * own[2, xyz, frame]
                points[frame, point, xyz] = own[3, xyz, frame] + moved


def read_points(path: Path, header: Header, chain: Chain) -> NDArray[np.float32]:
    """Rows x points x 3, along the file's axes and in its unit. The file is never in memory whole."""
    # Headers miscount, so there is room for as many rows as could fit. Pages that stay untouched cost nothing.
    room = min(path.stat().st_size // (2 * header.skeleton.width) + 1, MAX_FRAMES)
    points = np.empty((room, len(chain.point_nodes), 3), np.float32)
    state = np.empty((len(chain.parents), 4, 3, BLOCK_FRAMES))
    state[0] = np.eye(4, 3)[:, :, None]
    frames = 0
    for block, count in read_rows(path, header):
        if max(header.frames, frames + count) > MAX_FRAMES or frames + count > room:
            raise InputError(f"it has over {MAX_FRAMES:,} frames, the limit", "too_large")
        _place_points(chain, block, state, points[frames : frames + count])
        frames += count
    if frames == 0:
        raise InputError(f"the header announces {header.frames} frames, and none follows", "no_frames")
    return points[:frames]
