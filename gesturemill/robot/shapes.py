"""A model's collision geoms as convex shapes: the hull of some points, grown by a radius."""

from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import TYPE_CHECKING

import mujoco
import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.spatial import ConvexHull

from gesturemill.schemas.errors import InputError
from gesturemill.schemas.pose import SIDES, Floats, Side

if TYPE_CHECKING:
    from gesturemill.robot.description import Robot

_CYLINDER_SIDES = 32


@dataclass(frozen=True)
class PosedShape:
    body: str
    side: Side | None
    vertices_m: Floats  # in the base frame
    faces: NDArray[np.int32]  # triangles, anticlockwise from outside


def colliding_geoms(model: mujoco.MjModel) -> list[int]:
    return np.flatnonzero(model.geom_contype | model.geom_conaffinity).tolist()


def geom_core(model: mujoco.MjModel, geom: int) -> tuple[Floats, float]:
    """Points in the geom's frame, and the radius around their hull. It always contains the geom."""
    size, kinds = model.geom_size[geom], mujoco.mjtGeom
    match kinds(model.geom_type[geom]):
        case kinds.mjGEOM_SPHERE:
            return np.zeros((1, 3)), size[0]
        case kinds.mjGEOM_CAPSULE:
            return np.array([[0, 0, -size[1]], [0, 0, size[1]]]), size[0]
        case kinds.mjGEOM_BOX:
            return np.array(list(product((-1, 1), repeat=3))) * size, 0.0
        case kinds.mjGEOM_CYLINDER:
            turns = np.linspace(0, 2 * np.pi, _CYLINDER_SIDES, endpoint=False)
            radius = size[0] / np.cos(np.pi / _CYLINDER_SIDES)
            return np.array(
                [[radius * np.cos(t), radius * np.sin(t), z] for t in turns for z in (-size[1], size[1])]
            ), 0.0
        case kinds.mjGEOM_MESH:
            mesh = model.mesh(model.geom_dataid[geom])
            points = model.mesh_vert[mesh.vertadr[0] : mesh.vertadr[0] + mesh.vertnum[0]].astype(float)
            return points[ConvexHull(points).vertices], 0.0
    body = model.body(model.geom_bodyid[geom]).name
    raise InputError(f"body {body!r} has a collision geom that is not a sphere, capsule, cylinder, box or mesh")


def in_base(data: mujoco.MjData, geom: int, points_m: Floats) -> Floats:
    return points_m @ data.geom_xmat[geom].reshape(3, 3).T + data.geom_xpos[geom]


@cache
def _triangles(robot: Robot, geom: int) -> tuple[Floats, NDArray[np.int32]]:
    points, radius = geom_core(robot.model, geom)
    if radius:
        ball = np.array([point for point in product((-2, -1, 0, 1, 2), repeat=3) if 2 in np.abs(point)], float)
        points = (points[:, None] + radius * ball / np.linalg.norm(ball, axis=1, keepdims=True)).reshape(-1, 3)
    hull = ConvexHull(points)
    a, b, c = points[hull.simplices.T]
    outward = (np.cross(b - a, c - a) * hull.equations[:, :3]).sum(axis=1, keepdims=True) > 0
    return points, np.where(outward, hull.simplices, hull.simplices[:, ::-1])


def posed_shapes(robot: Robot, joints: ArrayLike) -> list[PosedShape]:
    """Triangles of every collision shape in one pose, for drawing without OpenGL."""
    model, data = robot.model, mujoco.MjData(robot.model)
    data.qpos[:] = robot.qpos(np.asarray(joints)[None])[0]
    mujoco.mj_kinematics(model, data)
    shapes = []
    for geom in range(model.ngeom):
        points, faces = _triangles(robot, geom)
        body = model.geom_bodyid[geom]
        ancestry = robot.tree.ancestry(robot.tree.body_link[body])
        side = next((side for side, arm in zip(SIDES, robot.arm_links, strict=True) if arm[0] in ancestry), None)
        shapes.append(PosedShape(model.body(body).name, side, in_base(data, geom, points), faces))
    return shapes
