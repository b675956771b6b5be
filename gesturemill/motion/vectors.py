"""The small vector maths that kernels share.

Vectors are tuples, which numba keeps in registers; small arrays would each cost an allocation.
"""

import math
from collections.abc import Callable
from typing import Any, cast

import numpy as np

from gesturemill.motion.kernels import kernel

Vec = tuple[float, float, float]
as_index = cast(Callable[[Any], int], np.int64)  # in a kernel, `int` would keep a narrow or unsigned type


@kernel
def add(a: Vec, b: Vec) -> Vec:
    return a[0] + b[0], a[1] + b[1], a[2] + b[2]


@kernel
def sub(a: Vec, b: Vec) -> Vec:
    return a[0] - b[0], a[1] - b[1], a[2] - b[2]


@kernel
def scale(a: Vec, factor: float) -> Vec:
    return a[0] * factor, a[1] * factor, a[2] * factor


@kernel
def dot(a: Vec, b: Vec) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


@kernel
def cross(a: Vec, b: Vec) -> Vec:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


@kernel
def norm(a: Vec) -> float:
    return math.sqrt(dot(a, a))


@kernel
def unit(a: Vec) -> Vec:
    """The zero vector stays zero."""
    return scale(a, 1.0 / max(norm(a), 1e-12))


@kernel
def row(array: Any, index: int) -> Vec:
    """Row `index` of an n x 3 array."""
    return array[index, 0], array[index, 1], array[index, 2]


@kernel
def set_row(array: Any, index: int, value: Vec) -> None:
    array[index, 0], array[index, 1], array[index, 2] = value


@kernel
def smoothstep(value: float, zero_at: float, one_at: float) -> float:
    part = min(max((value - zero_at) / (one_at - zero_at), 0.0), 1.0)
    return part * part * (3.0 - 2.0 * part)
