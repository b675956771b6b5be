"""The loop of `talk`: listen, reply, speak and gesture, and give way when the person speaks."""

from collections.abc import Callable

import numpy as np

from gesturemill.live.hearing import BLOCK_S, LONGEST_TURN, Ear, Heard
from gesturemill.live.orders import FRAME_SAMPLES
from gesturemill.live.performer import Performer
from gesturemill.live.reply import Mind, Reply, Sentence, Turn
from gesturemill.live.stopwatch import FILTER, Stopwatch
from gesturemill.live.stream import ChunkGenerator, Stream

_ECHO_FRAMES = 15  # how long the robot's voice may take to die away in the microphone


class Conversation:
    def __init__(
        self,
        performer: Performer,
        ear: Ear,
        mind: Mind,
        new_generator: Callable[[Stopwatch], ChunkGenerator] | None = None,
        on_turn: Callable[[Turn], None] = lambda _: None,
    ) -> None:
        """`on_turn` is called as each reply begins."""
        self._performer, self._ear, self._mind = performer, ear, mind
        self._new_generator, self._on_turn = new_generator, on_turn
        self.turns: list[Turn] = []
        self._reply: Reply | None = None
        self._stream: Stream | None = None
        self._placed: list[tuple[int, str]] = []  # the reply's sentences, at their frames of the plan
        self._free_frame = 0  # from which the next may begin
        self._unanswered = np.zeros(0, np.float32)

    @property
    def busy(self) -> bool:
        return self._ear.in_turn or self._reply is not None

    def hear(self, block: Heard) -> None:
        performer = self._performer
        turn = self._ear.hear(block, performer.loudest(_ECHO_FRAMES))
        if self._ear.in_turn and self._reply:
            self._end_reply(self._reply, interrupted=True)
        if turn is not None:
            self._reply = Reply(self._mind, np.concatenate([self._unanswered, turn])[-LONGEST_TURN:])
        if reply := self._reply:
            # Simulated time stands still while the reply is made.
            waits = not performer.rig.settings.keeps_time
            while not reply.complete and ((sentence := reply.next_sentence(BLOCK_S * waits)) or waits):
                performer.status()
                if sentence:
                    self._place(sentence, reply.turn)
            if self._stream:
                self._stream.pump()
            if reply.complete and not performer.in_hand() and not (self._stream and not self._stream.ended):
                self._end_reply(reply, interrupted=False)

    def _place(self, sentence: Sentence, turn: Turn) -> None:
        performer, stopwatch = self._performer, sentence.stopwatch or Stopwatch()
        if sentence.joints is not None:
            frame = performer.play(sentence.joints, sentence.audio, after=self._free_frame)
            self._free_frame = frame + round(sentence.busy_frames / performer.rig.settings.pace)
        else:
            assert self._new_generator
            if self._stream is None or self._stream.ended:
                self._stream = Stream(performer, self._new_generator(stopwatch))
            frame = self._stream.feed(sentence.audio[: sentence.busy_frames * FRAME_SAMPLES])
            self._stream.pump()
        self._placed.append((frame, sentence.text))
        if sentence.stopwatch:
            stopwatch.turn_to(FILTER)
            turn.latency_s = dict(stopwatch.seconds)
            self._on_turn(turn)
        self._mind.say(f"Robot: {sentence.text}")

    def _end_reply(self, reply: Reply, interrupted: bool) -> None:
        """Only what the robot began to say is remembered. If that is nothing, the person had only paused."""
        reply.cancel()
        turn, played = reply.turn, self._performer.status().played
        turn.said, turn.interrupted = [text for frame, text in self._placed if frame < played], interrupted
        if interrupted and self._placed:
            self._performer.move_to(self._performer.rig.rest_rad, after=played)
            self._mind.say("(Interrupted.)")
        if turn.said:
            self._mind.replier.remember(turn.question, " ".join(turn.said))
            self.turns.append(turn)
        self._unanswered = reply.heard if interrupted and not turn.said else reply.heard[:0]
        self._reply, self._stream, self._placed, self._free_frame = None, None, [], 0
