"""Filters in time that look as far ahead as behind, so that they add no lag, and the buffer that streams them."""

import numpy as np

from gesturemill.motion.kernels import kernel
from gesturemill.schemas.pose import Floats


class Context:
    """Holds back a stream's last frames until `reach` frames follow them. The stream's ends are repeated outward."""

    def __init__(self, reach: int) -> None:
        self._reach = reach
        self._held: Floats | None = None

    def push(self, frames: Floats, last: bool) -> Floats:
        """The frames that are now ready, with `reach` frames of context on each side; or too few to be of use."""
        held = frames[:1].repeat(self._reach, axis=0) if self._held is None or not len(self._held) else self._held
        joined = np.concatenate([held, frames])
        self._held = joined[-2 * self._reach :]
        return np.concatenate([joined, joined[-1:].repeat(self._reach, axis=0)]) if last else joined


@kernel
def pace(padded: Floats, reach: int, speed: Floats, haste: Floats, early: Floats) -> Floats:
    """Spread each move that is too fast, starting a share `early` of the extra time before it.

    A motor may turn by its `speed` times `haste[i]` between padded frames i and i + 1.
    """
    motors = padded.shape[1]
    paced, ahead, behind = np.empty((max(len(padded) - 2 * reach, 0), motors)), np.empty(motors), np.empty(motors)
    for frame in range(len(paced)):
        for motor in range(motors):
            behind[motor], ahead[motor] = padded[frame, motor], padded[frame + 2 * reach, motor]
        for step in range(1, reach + 1):
            past, future = frame + step, frame + 2 * reach - step
            for motor in range(motors):
                most = speed[motor] * haste[past - 1]
                behind[motor] = min(max(padded[past, motor], behind[motor] - most), behind[motor] + most)
            for motor in range(motors):
                most = speed[motor] * haste[future]
                ahead[motor] = min(max(padded[future, motor], ahead[motor] - most), ahead[motor] + most)
        for motor in range(motors):
            paced[frame, motor] = behind[motor] + early[motor] * (ahead[motor] - behind[motor])
    return paced


@kernel
def smooth(padded: Floats, taps: Floats) -> Floats:
    smoothed = np.zeros((max(len(padded) - len(taps) + 1, 0), padded.shape[1]))
    for frame in range(len(smoothed)):
        for tap in range(len(taps)):
            for motor in range(padded.shape[1]):
                smoothed[frame, motor] += taps[tap] * padded[frame + tap, motor]
    return smoothed
