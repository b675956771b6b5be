"""Where the time goes between a question and its answer."""

import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

RECOGNITION, FIRST_TOKEN, FIRST_SENTENCE = "Speech recognition", "Reply: first token", "Reply: rest of a sentence"
VOICE, TOKENS, GENERATOR = "Speech synthesis", "Audio tokens", "Motion generator"
MODEL_STAGES = RECOGNITION, FIRST_TOKEN, FIRST_SENTENCE, VOICE, TOKENS, GENERATOR
SHAPING, GESTURES, FILTER = "Tagging and prosody", "Beats, blending, retargeting", "Safety filter and hand-over"
STAGES = RECOGNITION, FIRST_TOKEN, FIRST_SENTENCE, VOICE, SHAPING, TOKENS, GENERATOR, GESTURES, FILTER


class Stopwatch:
    """Seconds by stage. Time in an inner stage does not count toward the outer one."""

    def __init__(self) -> None:
        self.seconds: dict[str, float] = defaultdict(float)
        self._since_s, self._stage = time.perf_counter(), FILTER

    def turn_to(self, stage: str) -> str:
        now_s, earlier = time.perf_counter(), self._stage
        self.seconds[earlier] += now_s - self._since_s
        self._since_s, self._stage = now_s, stage
        return earlier

    @contextmanager
    def timing(self, stage: str) -> Iterator[None]:
        outer = self.turn_to(stage)
        try:
            yield
        finally:
            self.turn_to(outer)
