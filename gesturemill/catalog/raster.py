"""Draws shaded triangles without OpenGL: an orthographic camera and a depth buffer."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from gesturemill.motion.kernels import kernel
from gesturemill.motion.vectors import Vec, cross, dot, row, sub, unit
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
    picture = np.full((height, width), _packed(np.array(BACKGROUND, float), 1.0), "<u4")
    depth = np.full((height, width), -1e9, np.float32)
    to_pixels = view.axes().T * np.array([1, -1, 1]) * height / height_m
    origin = np.array([width / 2, height / 2, 0]) - centre_m @ to_pixels
    for mesh in meshes:
        faces, colours = np.ascontiguousarray(mesh.faces, np.int32), np.array(mesh.colour, np.float64).reshape(-1, 3)
        _fill(mesh.vertices_m @ to_pixels + origin, faces, colours, picture, depth)
    _outline(picture, depth)  # or fingers of one colour would merge
    return Image.frombuffer("RGBX", (width, height), picture, "raw", "RGBX", 0, 1).reduce(_SUPERSAMPLE).convert("RGB")


@kernel
def _packed(colour: Floats, light: float) -> int:
    """A pixel is one number, with red in its lowest byte."""
    red, green, blue = min(colour[0] * light, 255), min(colour[1] * light, 255), min(colour[2] * light, 255)
    return int(red) | int(green) << 8 | int(blue) << 16


@kernel
def _outline(picture: NDArray[np.uint32], depth: NDArray[np.float32]) -> None:
    """Darkens where depth jumps. A second difference is zero across a flat face, however steep."""
    for y in range(1, len(depth) - 1):
        above, level, below, pixels = depth[y - 1, 1:], depth[y], depth[y + 1, 1:], picture[y, 1:]
        for x in range(len(level) - 2):
            if min(level[x] + level[x + 2], above[x] + below[x]) - level[x + 1] - level[x + 1] < -4.0:
                pixels[x] = pixels[x] >> 2 & 0x3F3F3F


@kernel
def _crossing(one: Vec, other: Vec, y: int) -> float:
    """The x at which an edge crosses a row. `one` is its upper end, so two faces agree on the edge between them."""
    return one[0] + (other[0] - one[0]) * (y - one[1]) / (other[1] - one[1])


@kernel
def _fill(
    vertices: Floats, faces: NDArray[np.int32], colours: Floats, picture: NDArray[np.uint32], depth: NDArray[np.float32]
) -> None:
    """`vertices` are in pixels: right, down and toward the camera."""
    height, width = depth.shape
    for face in range(len(faces)):
        a, b, c = row(vertices, faces[face, 0]), row(vertices, faces[face, 1]), row(vertices, faces[face, 2])
        normal = cross(sub(c, a), sub(b, a))  # outward, since the picture's y runs down
        if not normal[2] > 0:
            continue
        outward, z_per_x, z_per_y = unit(normal), -normal[0] / normal[2], -normal[1] / normal[2]
        colour = _packed(colours[face % len(colours)], 0.5 + 0.42 * max(dot(outward, _LIGHT), 0) + 0.16 * outward[2])
        a, b = (a, b) if a[1] <= b[1] else (b, a)
        b, c = (b, c) if b[1] <= c[1] else (c, b)
        a, b = (a, b) if a[1] <= b[1] else (b, a)
        for y in range(max(math.ceil(a[1]), 0), min(math.ceil(c[1]), height)):
            ends = _crossing(a, c, y), _crossing(a, b, y) if y < b[1] else _crossing(b, c, y)
            for x in range(max(math.ceil(min(ends)), 0), min(math.ceil(max(ends)), width)):
                z = a[2] + z_per_x * (x - a[0]) + z_per_y * (y - a[1])
                if z > depth[y, x]:
                    depth[y, x], picture[y, x] = z, colour
