"""One turn's answer, made in a thread while the ear stays open: words, a reply, speech, and the time that each took."""

import queue
import threading
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from typing import Any

from gesturemill.live.hearing import Heard
from gesturemill.live.lines import Speaker
from gesturemill.live.orders import FRAME_SAMPLES, Audio
from gesturemill.live.replier import Replier
from gesturemill.live.stopwatch import (
    FILTER,
    FIRST_SENTENCE,
    FIRST_TOKEN,
    GENERATOR,
    GESTURES,
    MODEL_STAGES,
    RECOGNITION,
    SHAPING,
    VOICE,
    Stopwatch,
)
from gesturemill.schemas.clock import MOTION_HZ, to_ticks
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.pose import Floats
from gesturemill.tasks.synth.blend import LEAD_S
from gesturemill.tasks.synth.engine import Line, SpeechEngine, Take

_AFTER_WORDS_S = 0.1


@dataclass
class Turn:
    question: str = ""
    said: list[str] = field(default_factory=list)  # the sentences that the robot began
    interrupted: bool = False
    latency_s: dict[str, float] = field(default_factory=dict)  # by stage, from the turn's end to the first motion

    @property
    def models_s(self) -> float:
        return sum(self.latency_s.get(stage, 0.0) for stage in MODEL_STAGES)

    @property
    def ours_s(self) -> float:
        return sum(self.latency_s.values()) - self.models_s


@dataclass(frozen=True)
class Sentence:
    """It starts LEAD_S before its first word, as a gesture on that word would."""

    text: str
    audio: Audio
    joints: Floats | None  # None: a generator is to make them
    busy_frames: int  # after these, the next sentence may begin
    stopwatch: Stopwatch | None  # for a reply's first


@dataclass(frozen=True)
class Mind:
    recognise: Callable[[Heard], str]
    replier: Replier
    speaker: Speaker
    say: Callable[[str], None]
    # Where gestures come from: the library for this robot, a model that takes whole sentences, or else a stream.
    robot: str | None = None
    model: Callable[[Audio], Floats] | None = None

    def sentence(self, text: str, stopwatch: Stopwatch, is_first: bool = False) -> Sentence:
        stopwatch.turn_to(SHAPING)
        script, speech = self.speaker.speak(text, _TimedEngine(self.speaker.engine, stopwatch))
        joints, audio, end_s = None, speech.audio, speech.words[-1].end + _AFTER_WORDS_S
        if self.robot:
            stopwatch.turn_to(GESTURES)
            joints, audio, clip = self.speaker.gesture(script, speech, self.robot)
            end_s = max([end_s, *(use.stroke_end for use in clip.gestures or ())])
        elif self.model:
            stopwatch.turn_to(GENERATOR)
            joints = self.model(audio)
        stopwatch.turn_to(FILTER)
        cut = to_ticks(speech.words[0].start - LEAD_S, MOTION_HZ)
        joints, busy_frames = None if joints is None else joints[cut:], to_ticks(end_s, MOTION_HZ) - cut
        return Sentence(text, audio[cut * FRAME_SAMPLES :], joints, busy_frames, stopwatch if is_first else None)


class Reply:
    def __init__(self, mind: Mind, heard: Heard) -> None:
        self.turn, self.heard, self.complete = Turn(), heard, False
        self._mind, self._cancelled = mind, threading.Event()
        self._made: queue.SimpleQueue[Sentence | Exception | None] = queue.SimpleQueue()
        threading.Thread(target=self._make, args=(Stopwatch(),), daemon=True).start()

    def cancel(self) -> None:
        self._cancelled.set()

    def next_sentence(self, timeout_s: float) -> Sentence | None:
        """None if there is none yet, or no more. It raises what the thread met."""
        try:
            made = self._made.get(timeout=timeout_s)
        except queue.Empty:
            return None
        if isinstance(made, Exception):
            raise made
        self.complete = made is None
        return made

    def _make(self, stopwatch: Stopwatch) -> None:
        try:
            stopwatch.turn_to(RECOGNITION)
            self.turn.question = self._mind.recognise(self.heard)
            if self.turn.question and not self._cancelled.is_set():
                self._mind.say(f"You: {self.turn.question}")
                self._answer(stopwatch)
            self._made.put(None)
        except Exception as error:
            self._made.put(error)

    def _answer(self, stopwatch: Stopwatch) -> None:
        stopwatch.turn_to(FIRST_TOKEN)
        is_first, texts = (
            True,
            self._mind.replier.sentences(self.turn.question, lambda: stopwatch.turn_to(FIRST_SENTENCE)),
        )
        with closing(texts):
            for text in texts:
                if self._cancelled.is_set():
                    return
                try:
                    self._made.put(self._mind.sentence(text, stopwatch, is_first))
                    is_first, stopwatch = False, Stopwatch()  # the first is now the main thread's
                except InputError as error:
                    self._mind.say(f"A sentence is left out. {error}")


class _TimedEngine:
    def __init__(self, engine: SpeechEngine, stopwatch: Stopwatch) -> None:
        self._engine, self._stopwatch = engine, stopwatch

    def __getattr__(self, name: str) -> Any:
        return getattr(self._engine, name)

    def say(self, lines: Sequence[Line]) -> list[Take | InputError]:
        with self._stopwatch.timing(VOICE):
            return self._engine.say(lines)
