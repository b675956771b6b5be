"""One pose of a robot or of the human skeleton, ready to draw whole or hand by hand.

robot_figure(robot, joints[frame]).draw().save("robot.png")
skeleton_figure(pose[frame]).draw_hand("left").save("hand.png")
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import mujoco
import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image
from scipy.spatial import ConvexHull

from gesturemill.catalog.raster import Colour, Mesh, View, draw_meshes
from gesturemill.motion import skeleton
from gesturemill.robot.description import Robot
from gesturemill.robot.shapes import posed_shapes
from gesturemill.schemas import pose as layout
from gesturemill.schemas.pose import SIDES, Floats, Side

SIDE_COLOURS: dict[Side | None, Colour] = {"left": (70, 140, 235), "right": (235, 100, 75), None: (196, 201, 210)}
PALM_COLOUR: Colour = (255, 222, 110)
SKELETON_REACH_M = skeleton.COLLAR_M + skeleton.ARM_M + skeleton.HAND_M
_FRONT = View()


class Part(NamedTuple):
    body: int
    mesh: Mesh  # in the body's frame


@dataclass(frozen=True)
class Hand:
    meshes: list[Mesh]  # with the forearm
    centre_m: Floats
    length_m: float


@dataclass(frozen=True)
class Figure:
    meshes: list[Mesh]
    shoulders_m: Floats  # their midpoint when upright, so that the camera stands still
    reach_m: float  # from there to the fingertips; it sets the scale, so that figures of any size compare
    hands: dict[Side, Hand]

    def draw(self, size: tuple[int, int] = (360, 400), view: View = _FRONT) -> Image.Image:
        centre_m = self.shoulders_m - [0, 0, 0.15 * self.reach_m]
        return draw_meshes(self.meshes, view, centre_m, 1.65 * self.reach_m, size)

    def draw_hand(self, side: Side, size: tuple[int, int] = (180, 180), view: View = _FRONT) -> Image.Image:
        hand = self.hands[side]
        return draw_meshes(hand.meshes, view, hand.centre_m, 1.4 * hand.length_m, size)


@cache
def own_parts(robot: Robot) -> tuple[Part, ...]:
    """The robot's collision shapes."""
    data = _posed(robot, robot.qpos(robot.rest_rad[None])[0])
    palm_normals = {arm.palm: np.array(arm.palm_normal, float) for arm in robot.arms}
    parts = []
    for shape in posed_shapes(robot, robot.rest_rad):
        body = data.body(shape.body)
        mesh = Mesh((shape.vertices_m - body.xpos) @ body.xmat.reshape(3, 3), shape.faces, SIDE_COLOURS[shape.side])
        parts.append(Part(body.id, _with_palm(mesh, palm_normals[shape.body]) if shape.body in palm_normals else mesh))
    return tuple(parts)


@cache
def robot_frame_m(robot: Robot) -> tuple[Floats, float]:
    """A Figure's `shoulders_m` and `reach_m`."""
    data, arm = _posed(robot, robot.model.qpos0), robot.arms[0]
    shoulders_m = np.mean([data.body(arm.shoulder).xpos for arm in robot.arms], axis=0)
    chain_m = [shoulders_m, *(data.body(body).xpos for body in (arm.shoulder, arm.elbow, arm.wrist, arm.palm))]
    return shoulders_m, float(np.linalg.norm(np.diff(chain_m, axis=0), axis=1).sum()) + arm.hand_length_m


def robot_figure(robot: Robot, joints: ArrayLike, parts: Sequence[Part] | None = None) -> Figure:
    """From one frame's motors."""
    parts, data = parts or own_parts(robot), _posed(robot, robot.qpos(np.asarray(joints)[None])[0])
    turns, places_m = data.xmat.reshape(-1, 3, 3), data.xpos
    meshes = [replace(mesh, vertices_m=mesh.vertices_m @ turns[body].T + places_m[body]) for body, mesh in parts]
    hands = {}
    for side, arm, bodies in zip(SIDES, robot.arms, _below_elbows(robot), strict=True):
        palm = robot.body_id(arm.palm)
        near = [mesh for mesh, part in zip(meshes, parts, strict=True) if part.body in bodies]
        centre_m = places_m[palm] + 0.5 * arm.hand_length_m * turns[palm] @ arm.palm_along
        hands[side] = Hand(near or meshes, centre_m, arm.hand_length_m)
    return Figure(meshes, *robot_frame_m(robot), hands)


def _posed(robot: Robot, qpos: Floats) -> mujoco.MjData:
    data = mujoco.MjData(robot.model)
    data.qpos[:] = qpos
    mujoco.mj_kinematics(robot.model, data)
    return data


@cache
def _below_elbows(robot: Robot) -> list[set[int]]:
    above = [robot.tree.ancestry(link)[:-1] for link in robot.tree.body_link]
    return [{body for body, links in enumerate(above) if robot.link_of(arm.elbow) in links} for arm in robot.arms]


def skeleton_figure(pose: ArrayLike) -> Figure:
    """From one frame of the pose, as 123 numbers or 41 x 3."""
    directions = np.array(pose, np.float64).reshape(1, -1, 3)
    points, grey = skeleton.canonical_landmarks_m(directions)[0], SIDE_COLOURS[None]
    hips, shoulders = points[list(layout.HIP)], points[list(layout.SHOULDER)]
    chest = points[layout.NECK] + 0.8 * (shoulders - points[layout.NECK]) - 0.05 * directions[0, layout.SPINE]
    meshes = [
        _rounded(np.vstack([0.7 * hips, chest, 0.93 * points[layout.NECK]]), 0.06, grey),
        *(_rounded(np.array([hip, hip - [0, 0, 0.5]]) * [1, 0.75, 1], 0.07, grey) for hip in hips),  # for scale
        _rounded(points[[layout.NECK, layout.HEAD]], 0.04, grey),
        _rounded(points[[layout.HEAD]], 0.115, grey),
    ]
    hands = {}
    for index, side in enumerate(SIDES):
        colour, wrist = SIDE_COLOURS[side], points[layout.WRIST[index]]
        elbow, first = points[layout.ELBOW[index]], layout.FIRST_FINGER_POINT[index]
        fingers = points[first : first + 20].reshape(5, 4, 3)
        heel = wrist + 0.5 * (fingers[4, 0] - fingers[2, 0])
        palm = _rounded(np.vstack([wrist, heel, fingers[1:, 0], wrist + 0.5 * (fingers[1, 0] - wrist)]), 0.012, colour)
        near = [
            _with_palm(palm, directions[0, layout.PALM_NORMAL[index]]),
            _rounded(np.array([wrist, fingers[0, 0]]), 0.013, colour),
            _rounded(np.array([elbow, wrist + 0.04 * (elbow - wrist)]), 0.026, colour),
            *(_rounded(np.array(bone), 0.01, colour) for finger in fingers for bone in pairwise(finger)),
        ]
        meshes += [*near, _rounded(np.array([shoulders[index], elbow]), 0.036, colour)]
        centre_m = wrist + 0.5 * skeleton.HAND_M * directions[0, layout.PALM_ALONG[index]]
        hands[side] = Hand(near, centre_m, skeleton.HAND_M)
    return Figure(meshes, np.array([0.0, 0.0, skeleton.SPINE_M]), SKELETON_REACH_M, hands)


def _with_palm(mesh: Mesh, palm_normal: Floats) -> Mesh:
    """Marks the faces on the palm's side."""
    normals = _normals(mesh.vertices_m, mesh.faces)
    facing = normals @ palm_normal > 0.7 * np.linalg.norm(normals, axis=1)
    return Mesh(mesh.vertices_m, mesh.faces, np.where(facing[:, None], PALM_COLOUR, mesh.colour))


def _normals(vertices: Floats, faces: NDArray[np.integer]) -> Floats:
    a, b, c = vertices[faces.T]
    return np.cross(b - a, c - a)


def _rounded(points_m: Floats, radius_m: float, colour: Colour) -> Mesh:
    """The points' hull, grown by a radius: a ball whose every vertex is pulled to the farthest point on its side."""
    ball, faces = _ball()
    axes = np.linalg.svd(points_m - points_m.mean(axis=0))[2]
    axes = axes[::-1].copy() if len(points_m) > 2 else axes  # its poles go on a slab's faces, or on a rod's ends
    axes[2] *= np.linalg.det(axes)
    offsets = radius_m * ball @ axes
    return Mesh(points_m[(offsets @ points_m.T).argmax(axis=1)] + offsets, faces, colour)


def _hull_faces(vertices: Floats) -> NDArray[np.integer]:
    hull = ConvexHull(vertices)
    outward = (_normals(vertices, hull.simplices) * hull.equations[:, :3]).sum(axis=1, keepdims=True) > 0
    return np.where(outward, hull.simplices, hull.simplices[:, ::-1])


@cache
def _ball() -> tuple[Floats, NDArray[np.integer]]:
    """Rings around x, none of them on the equator."""
    tilt, turn = np.meshgrid(np.linspace(-1.4, 1.4, 10), np.linspace(0, 2 * np.pi, 16, endpoint=False))
    points = np.stack([np.sin(tilt), np.cos(tilt) * np.cos(turn), np.cos(tilt) * np.sin(turn)], axis=-1).reshape(-1, 3)
    return points, _hull_faces(points).astype(np.int32)
