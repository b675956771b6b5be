"""Anti-aliased, zero-phase resampling between any two frame rates. Frame i is at i / rate on both sides."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gesturemill.motion.kernels import kernel
from gesturemill.schemas.clock import to_ticks
from gesturemill.schemas.pose import Floats

# A filter is one half of its impulse response, tabulated against time in frames of the slower rate.
_STEPS = 512


def _windowed_sinc(cutoff_of_nyquist: float, reach: int = 10) -> Floats:
    half = reach * _STEPS
    return np.sinc(cutoff_of_nyquist * np.arange(half + 1) / _STEPS) * np.kaiser(2 * half + 1, 6.0)[half:]


_DECIMATE = _windowed_sinc(0.8)  # flat to 0.6 of the new Nyquist frequency, and 60 dB down from it on
_INTERPOLATE = _windowed_sinc(1.0)  # passes through the source's frames
_AVERAGE = np.hanning(3 * _STEPS + 1)[3 * _STEPS // 2 :]  # never negative


@kernel
def _filter(source: NDArray[Any], step: float, response: Floats, mirror: float, result: Floats) -> None:
    """Past an end, the source goes on as `end + mirror * (end - reflection)`: 1 keeps its slope, 0 holds it."""
    last, width = len(source) - 1, source.shape[1]
    per_frame = _STEPS / max(step, 1.0)
    reach = (len(response) - 1) / per_frame
    weights = np.empty(len(source))
    for frame in range(len(result)):
        centre, total = frame * step, 0.0
        first, final = math.ceil(centre - reach), math.floor(centre + reach)
        low, high = max(min(first, 2 * last - final), 0), min(max(final, -first), last)
        for index in range(low, high + 1):
            weights[index] = 0.0
        for index in range(first, final + 1):
            at = abs(index - centre) * per_frame
            below = min(int(at), len(response) - 2)
            weight = response[below] + (at - below) * (response[below + 1] - response[below])
            total += weight
            end = min(max(index, 0), last)
            weights[end] += (1.0 + mirror) * weight
            weights[min(max(2 * end - index, 0), last)] -= mirror * weight
        out = result[frame]
        for index in range(low, high + 1):
            weight, values = weights[index] / total, source[index]
            for column in range(width):
                out[column] += weight * values[column]


def _apply(frames: NDArray[Any], from_hz: float, to_hz: float, response: Floats, mirror: float) -> Floats:
    if from_hz == to_hz or len(frames) == 0:
        return frames.astype(np.float64)
    result = np.zeros((max(to_ticks(len(frames) / from_hz, to_hz), 1), *frames.shape[1:]))
    source = np.ascontiguousarray(frames).reshape(len(frames), -1)
    _filter(source, from_hz / to_hz, response, mirror, result.reshape(len(result), -1))
    return result


def resample(frames: NDArray[Any], from_hz: float, to_hz: float) -> Floats:
    """Along the first axis, keeping the duration to the nearest frame. Steady movement stays steady to both ends."""
    return _apply(frames, from_hz, to_hz, _DECIMATE if to_hz < from_hz else _INTERPOLATE, 1.0)


def resample_directions(directions: Floats, from_hz: float, to_hz: float) -> Floats:
    """Frames x ... x 3 unit vectors, which stay unit."""
    result = resample(directions, from_hz, to_hz)
    result /= np.sqrt(np.maximum(np.einsum("...x,...x->...", result, result), 1e-24))[..., None]
    return result


def resample_contacts(contacts: Floats, from_hz: float, to_hz: float) -> Floats:
    """Each frame is an average of its neighbours. A sharper filter would ring, and put a faint touch off the body."""
    return _apply(contacts, from_hz, to_hz, _AVERAGE, 0.0)
