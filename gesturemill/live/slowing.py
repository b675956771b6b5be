"""`--speed`: stretches motion and its sound together, and keeps the voice's pitch."""

import math
from contextlib import suppress

import av
import av.filter
import numpy as np

from gesturemill.live.orders import FRAME_SAMPLES, Audio
from gesturemill.schemas.clock import AUDIO_HZ
from gesturemill.schemas.pose import Floats


class Slower:
    def __init__(self, speed: float) -> None:
        self._speed, self._taken, self._given = speed, 0, 0  # frames in and out
        self._joints: Floats | None = None  # the last frames taken
        self._audio = np.zeros(0, np.float32)
        if speed < 1:
            stages = math.ceil(-math.log2(speed))  # one can at most halve the tempo
            self._graph = graph = av.filter.Graph()
            source = graph.add_abuffer(format="flt", sample_rate=AUDIO_HZ, layout="mono")
            tempos = [graph.add("atempo", repr(max(speed ** (1 / stages), 0.5))) for _ in range(stages)]
            graph.link_nodes(source, *tempos, graph.add("abuffersink")).configure()

    def push(self, joints: Floats, audio: Audio, last: bool = False) -> tuple[Floats, Audio]:
        """Frames with their sound, in and out. A few are held back until `last`."""
        if self._speed == 1:
            return joints, audio
        self._stretch(audio, last)
        held = joints if self._joints is None else np.vstack([self._joints, joints])
        self._taken += len(joints)
        first = self._taken - len(held)
        ready = math.ceil(self._taken / self._speed) if last else math.floor((self._taken - 1) / self._speed)
        count = max(ready - self._given if last else min(ready - self._given, len(self._audio) // FRAME_SAMPLES), 0)
        at = (self._given + np.arange(count)) * self._speed - first
        slowed = np.column_stack([np.interp(at, np.arange(len(held)), column) for column in held.T])
        self._given += count
        self._joints = held[max(min(math.floor(self._given * self._speed) - first, len(held) - 1), 0) :]
        sound, self._audio = np.split(self._audio, [count * FRAME_SAMPLES])
        return slowed, np.pad(sound, (0, count * FRAME_SAMPLES - len(sound)))

    def _stretch(self, audio: Audio, last: bool) -> None:
        if len(audio):
            frame = av.AudioFrame.from_ndarray(audio[None], format="flt", layout="mono")
            frame.sample_rate = AUDIO_HZ
            self._graph.push(frame)
        if last:
            self._graph.push(None)
        parts = [self._audio]
        with suppress(av.BlockingIOError, av.EOFError):
            while True:
                parts.append(self._graph.pull().to_ndarray()[0])
        self._audio = np.concatenate(parts)
