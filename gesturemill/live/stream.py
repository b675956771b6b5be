"""Streaming: sound goes to a generator a chunk at a time, and its motion through the filter to the robot.

The robot plays one chunk while the next is made. The sound waits for its own frames to leave the filter.
"""

from collections import deque
from typing import Protocol

import numpy as np

from gesturemill.live.orders import FRAME_SAMPLES, Audio
from gesturemill.live.performer import RUN_UP_FRAMES, Performer
from gesturemill.live.slowing import Slower
from gesturemill.motion.quintic import ease
from gesturemill.robot.safety import SafetyFilter
from gesturemill.schemas.clock import MOTION_HZ
from gesturemill.schemas.pose import Floats
from gesturemill.tasks.loudness import loudness_dbfs

_HISTORY_FRAMES = 2 * MOTION_HZ
_AHEAD_FRAMES = 45  # with fewer in hand the next chunk is begun, so this is its deadline
_FIRST_FRAMES = MOTION_HZ  # with fewer, the robot does not start
_JOIN_FRAMES = 8
_SILENCE_DBFS = -45.0  # at the generator's fixed loudness
_LINGER_FRAMES, _WAKE_FRAMES, _SETTLE_FRAMES = 24, 10, 30


class ChunkGenerator(Protocol):
    def wants(self) -> int:
        """How many more samples it must hear before it can make the next chunk."""

    def chunk(self, audio: Audio, history: Floats) -> Floats:
        """Hears that many, and makes the next frames. `history` is the filtered commands up to them."""


class Stream:
    """It begins where the plan ends. When its sound has run out it settles to rest, and has `ended`."""

    def __init__(self, performer: Performer, generator: ChunkGenerator) -> None:
        rig = performer.rig
        self._performer, self._generator, self._slower = performer, generator, Slower(rig.settings.pace)
        self._first, self._fed_samples, self.ended = performer.end, 0, False
        self._waiting: deque[tuple[Audio, Audio]] = deque()  # for the loudspeaker, and for the generator
        self._delayed = np.zeros(0, np.float32)  # heard, and not yet sent
        self._loud = np.zeros(0, np.float32)  # at the generator's loudness, from the next chunk's start on
        self._awake, self._silent_frames = 0.0, _LINGER_FRAMES
        self._history = self._filtered = performer.planned(self._first - _HISTORY_FRAMES, _HISTORY_FRAMES)
        self._filter, self._unwanted = SafetyFilter(rig.robot, rig.box), RUN_UP_FRAMES
        self._filter.push(self._history[-RUN_UP_FRAMES:])
        self._unsent: list[tuple[Floats, Audio]] = []

    def feed(self, audio: Audio, levelled: Audio | None = None) -> int:
        """Returns the plan's frame at which it will be heard. `levelled` is it at the generator's loudness."""
        frame = self._first + round(self._fed_samples / FRAME_SAMPLES / self._performer.rig.settings.pace)
        self._waiting.append((audio, audio if levelled is None else levelled))
        self._fed_samples += len(audio)
        return frame

    def pump(self) -> None:
        """Makes a chunk if one is due, or the first few. Call it every frame or so."""
        if not self.ended and (self._performer.end == self._first or self._performer.in_hand() < _AHEAD_FRAMES):
            self._advance()
            while self._unsent:
                self._performer.status()
                self._advance()

    def run(self) -> None:
        """Until it has ended."""
        while not self.ended:
            self.pump()
            self._performer.drain(_AHEAD_FRAMES - 1)

    def _advance(self) -> None:
        robot, history = self._performer.rig.robot, self._history
        heard = self._take(self._generator.wants())
        chunk = robot.checked(self._generator.chunk(heard, history))
        self._loud = np.concatenate([self._loud, heard])
        jump_rad = 2 * history[-1] - history[-2] - (targets := self._settled(chunk))[0]
        targets += jump_rad * ease(1 - np.arange(len(chunk))[:, None] / _JOIN_FRAMES)
        self.ended = not self._waiting and self._awake == 0 and not self._loud.any()
        ready = self._filter.push(targets, self.ended)
        ready, self._unwanted = ready[self._unwanted :], max(self._unwanted - len(ready), 0)
        self._filtered = np.vstack([self._filtered, ready])[-_HISTORY_FRAMES:]
        if not self.ended:
            self._history = np.vstack([self._filtered, self._filter.preview()[self._unwanted :]])[-_HISTORY_FRAMES:]
        sound, self._delayed = np.split(self._delayed, [len(ready) * FRAME_SAMPLES])
        self._unsent.append(self._slower.push(ready, sound, self.ended))
        commands, audio = (np.concatenate(parts) for parts in zip(*self._unsent, strict=True))
        if self.ended or self._performer.end > self._first or len(commands) >= _FIRST_FRAMES:
            self._performer.put(self._performer.end, commands, audio, goes_on=not self.ended)
            self._unsent.clear()

    def _take(self, count: int) -> Audio:
        """The next samples, at the generator's loudness. Silence stands in for those that have not come."""
        sound, heard, filled = np.zeros(count, np.float32), np.zeros(count, np.float32), 0
        while self._waiting and filled < count:
            audio, levelled = self._waiting.popleft()
            taken = min(len(audio), count - filled)
            sound[filled : filled + taken], heard[filled : filled + taken] = audio[:taken], levelled[:taken]
            filled += taken
            if taken < len(audio):
                self._waiting.appendleft((audio[taken:], levelled[taken:]))
        self._fed_samples += count - filled
        self._delayed = np.concatenate([self._delayed, sound])
        return heard

    def _settled(self, chunk: Floats) -> Floats:
        """Fades to rest after a silence, and back as soon as sound is heard coming."""
        speaking, awake = loudness_dbfs(self._loud, MOTION_HZ) > _SILENCE_DBFS, np.empty(len(chunk))
        for frame in range(len(chunk)):
            self._silent_frames = 0 if speaking[frame : frame + 2 * _WAKE_FRAMES].any() else self._silent_frames + 1
            change = 1 / _WAKE_FRAMES if self._silent_frames < _LINGER_FRAMES else -1 / _SETTLE_FRAMES
            awake[frame] = self._awake = min(max(self._awake + change, 0.0), 1.0)
        self._loud = self._loud[len(chunk) * FRAME_SAMPLES :]
        rest_rad = self._performer.rig.rest_rad
        return rest_rad + ease(awake)[:, None] * (chunk - rest_rad)
