"""Draws shaded triangles without OpenGL: an orthographic camera and a depth buffer."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from gesturemill.motion.kernels import kernel
from gesturemill.motion.vectors import cross, dot, row, scale, sub, unit
from gesturemill.schemas.pose import Floats

Colour = tuple[int, int, int]
BACKGROUND: Colour = (244, 245, 247)
_SUPERSAMPLE = 2
_LIGHT = (-0.398, -0.597, 0.697)  # from the upper left, in the picture's axes


@dataclass(frozen=True)
class Mesh:
    vertices_m: Floats  # x forward, y left, z up
    faces: NDArray[np.integer]  # anticlockwise from outside
    colour: Colour | NDArray[np.integer]  # one, or one per face


@dataclass(frozen=True)
class View:
    """Where the camera stands: at 0 and 0 it faces the figure, whose left is then on the picture's right."""

    azimuth_deg: float = -20.0  # toward the figure's left
    elevation_deg: float = 10.0

    def axes(self) -> Floats:
        """Rows: the picture's right, its up, and toward the camera."""
        azimuth, elevation = math.radians(self.azimuth_deg), math.radians(self.elevation_deg)
        right = np.array([-math.sin(azimuth), math.cos(azimuth), 0.0])
        toward = np.array([math.cos(azimuth), math.sin(azimuth), math.tan(elevation)]) * math.cos(elevation)
        return np.array([right, np.cross(toward, right), toward])


def draw_meshes(
    meshes: Sequence[Mesh], view: View, centre_m: Floats, height_m: float, size: tuple[int, int]
) -> Image.Image:
    """A picture of `size` pixels that is `height_m` tall around `centre_m`."""
    width, height = (pixels * _SUPERSAMPLE for pixels in size)
    picture, depth = np.empty((height, width, 3), np.uint8), np.full((height, width), -1e9, np.float32)
    picture[:] = np.tile(np.array(BACKGROUND, np.uint8), (width, 1))
    to_pixels = view.axes().T * np.array([1, -1, 1]) * height / height_m
    for mesh in meshes:
        in_pixels = (mesh.vertices_m - centre_m) @ to_pixels + [width / 2, height / 2, 0]
        colours = np.array(mesh.colour, np.float64).reshape(-1, 3)
        _fill(in_pixels, np.ascontiguousarray(mesh.faces, np.int32), colours, picture, depth)
    _outline(picture, depth)  # or fingers of one colour would merge
    return Image.fromarray(picture).reduce(_SUPERSAMPLE)


@kernel
def _outline(picture: NDArray[np.uint8], depth: NDArray[np.float32]) -> None:
    """Darkens where depth jumps. A second difference is zero across a flat face, however steep."""
    for y in range(1, len(depth) - 1):
        for x in range(1, depth.shape[1] - 1):
            if min(depth[y, x - 1] + depth[y, x + 1], depth[y - 1, x] + depth[y + 1, x]) - 2 * depth[y, x] < -4.0:
                for channel in range(3):
                    picture[y, x, channel] //= 3


@kernel
def _fill(
    vertices: Floats, faces: NDArray[np.int32], colours: Floats, picture: NDArray[np.uint8], depth: NDArray[np.float32]
) -> None:
    """`vertices` are in pixels: right, down and toward the camera."""
    height, width = depth.shape
    for face in range(len(faces)):
        a, b, c = row(vertices, faces[face, 0]), row(vertices, faces[face, 1]), row(vertices, faces[face, 2])
        top, bottom = max(math.ceil(min(a[1], b[1], c[1])), 0), min(math.floor(max(a[1], b[1], c[1])), height - 1)
        left, right = max(math.ceil(min(a[0], b[0], c[0])), 0), min(math.floor(max(a[0], b[0], c[0])), width - 1)
        if top > bottom or left > right:
            continue
        normal = cross(sub(c, a), sub(b, a))  # outward, since the picture's y runs down
        if normal[2] <= 0:
            continue
        outward, per_area = unit(normal), -1 / normal[2]
        light = 0.5 + 0.42 * max(dot(outward, _LIGHT), 0) + 0.16 * outward[2]
        colour = scale(row(colours, face % len(colours)), light)
        for y in range(top, bottom + 1):
            for x in range(left, right + 1):
                of_a = ((b[0] - x) * (c[1] - y) - (b[1] - y) * (c[0] - x)) * per_area
                of_b = ((c[0] - x) * (a[1] - y) - (c[1] - y) * (a[0] - x)) * per_area
                of_c = 1.0 - of_a - of_b
                z = of_a * a[2] + of_b * b[2] + of_c * c[2]
                if min(of_a, of_b, of_c) >= -1e-9 and z > depth[y, x]:
                    depth[y, x] = z
                    for channel in range(3):
                        picture[y, x, channel] = min(colour[channel], 255)
