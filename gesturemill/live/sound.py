"""The loudspeaker, held in step with the robot although the sound card keeps its own time."""

import time
from collections import deque
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np

from gesturemill.live.orders import Audio
from gesturemill.schemas.clock import AUDIO_HZ, to_ticks

_PERIOD_MS, _PERIODS = 10, 2
_MOST_DRIFT_S = 0.012
_SMOOTHING = 0.1  # a card may ask for several periods at once, which is not drift


class Playout:
    """One thread adds samples with the time that they are due, and another takes them."""

    def __init__(self) -> None:
        self._pieces: deque[tuple[Audio, float]] = deque(maxlen=30)
        self._piece, self._due_s = np.zeros(0, np.float32), 0.0
        self._late_s: float | None = None  # None: after a silence

    def add(self, samples: Audio, due_s: float) -> None:
        self._pieces.append((samples, due_s))

    def take(self, count: int, heard_s: float) -> Audio:
        """The samples to be heard from `heard_s` on. Sound that has drifted is cut, or waits."""
        out, filled = np.zeros(count, np.float32), 0
        if self._has_samples():
            late_s = heard_s - self._due_s
            smoothed_s = np.inf if self._late_s is None else self._late_s + _SMOOTHING * (late_s - self._late_s)
            self._late_s = smoothed_s
            if abs(smoothed_s) > _MOST_DRIFT_S:
                filled = min(to_ticks(max(-late_s, 0.0), AUDIO_HZ), count)
                self._next(to_ticks(max(late_s, 0.0), AUDIO_HZ))
                self._late_s = None if filled == count else 0.0
        samples = self._next(count - filled)
        out[filled : filled + len(samples)] = samples
        if filled + len(samples) < count:
            self._late_s = None
        return out

    def _has_samples(self) -> bool:
        if not len(self._piece) and self._pieces:
            self._piece, self._due_s = self._pieces.popleft()
        return len(self._piece) > 0

    def _next(self, count: int) -> Audio:
        parts = [self._piece[:0]]
        while count and self._has_samples():
            parts.append(self._piece[:count])
            taken = len(parts[-1])
            self._piece, self._due_s, count = self._piece[taken:], self._due_s + taken / AUDIO_HZ, count - taken
        return np.concatenate(parts)


def real_backends() -> list[Any]:
    """Left to itself, miniaudio falls back on a device that only pretends."""
    import miniaudio

    return [backend for backend in miniaudio.Backend if backend != miniaudio.Backend.NULL]


@contextmanager
def loudspeaker(backends: list[Any] | None = None) -> Iterator[Playout | None]:
    """Times are those of `time.monotonic`. None on a machine without a sound card."""
    import miniaudio

    playout, backends = Playout(), backends or real_backends()

    def periods() -> Generator[bytes, int]:
        count = yield b""
        while True:
            count = yield playout.take(count, time.monotonic() + _PERIOD_MS * (_PERIODS - 1) / 1000).tobytes()

    try:
        device = miniaudio.PlaybackDevice(
            miniaudio.SampleFormat.FLOAT32, 1, AUDIO_HZ, _PERIOD_MS, callback_periods=_PERIODS, backends=backends
        )
    except miniaudio.MiniaudioError:
        device = None
    if device is None:
        yield None
        return
    with device:
        next(callback := periods())
        device.start(callback)
        yield playout
