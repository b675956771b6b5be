"""Turns sentences into timed speech on any engine: one at a time, with pauses, silence around them and a set level."""

import dataclasses
import math
import unicodedata
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from gesturemill.schemas.clip import Word
from gesturemill.schemas.clock import AUDIO_HZ, MOTION_HZ, to_ticks
from gesturemill.schemas.emotion import Emotion
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.identity import seed_for
from gesturemill.schemas.speech_settings import Persona
from gesturemill.tasks.synth.emotions import MANNERS
from gesturemill.tasks.synth.emphasis import emphasised
from gesturemill.tasks.synth.engine import Line, SpeechEngine, Take
from gesturemill.tasks.synth.prosody import Prosody, shaped, stress_strengths
from gesturemill.tasks.synth.spoken import SpokenWord, spoken_words
from gesturemill.tasks.synth.take_check import check_take

Sentences = Sequence[tuple[str, Emotion]]

# Room for a gesture on the first and the last word. It is always there, so that speech never depends on tags.
_LEAD_S, _TAIL_S = (0.55, 0.9), 1.9
_PAUSE_S = (0.2, 0.5)  # between sentences, besides the engine's own
_MOST_LINE_CHARACTERS = 240  # past this, neural voices drift and their cost grows with the square
_TAKES = 3
_RMS, _PEAK = 0.06, 0.97
_CHARACTERS_PER_S = {"en_US-ljspeech-medium": 15.8, "en_US-john-medium": 14.5}


@dataclass(frozen=True)
class Stress:
    time_s: float  # where the stressed vowel begins
    strength: float  # about 1 for the average stress of its sentence


@dataclass(frozen=True)
class SpokenSentence:
    """From its first word's start to its last word's end. One that is long, or changes emotion, comes in parts."""

    emotion: Emotion
    start: float
    end: float


@dataclass(frozen=True)
class Speech:
    audio: NDArray[np.float32]  # mono at AUDIO_HZ
    words: tuple[Word, ...]
    stresses: tuple[Stress, ...]
    sentences: tuple[SpokenSentence, ...] = ()
    word_source: str = ""
    voice: str = ""

    @property
    def frames(self) -> int:
        return to_ticks(len(self.audio) / AUDIO_HZ, MOTION_HZ)


def estimate_seconds(sentences: Sentences, persona: Persona) -> float:
    per_s = _CHARACTERS_PER_S.get(persona.voice or "", 15.0) * persona.pace
    seconds = sum(_LEAD_S) / 2 + _TAIL_S - sum(_PAUSE_S) / 2
    for words, emotion in split_lines(sentences):
        seconds += sum(len(word.spoken) + 1 for word in words) / per_s / MANNERS[emotion].pace
        seconds += MANNERS[emotion].pause * sum(_PAUSE_S) / 2
    return seconds


def split_lines(sentences: Sentences) -> list[tuple[list[SpokenWord], Emotion]]:
    """What is said in one breath. An overlong sentence is cut at a comma, if it has one late enough."""
    ends = list(accumulate(len(text) + 1 for text, _ in sentences))
    words = spoken_words(" ".join(text for text, _ in sentences))
    homes = [bisect_right(ends, word.at) for word in words]
    lines: list[tuple[list[SpokenWord], Emotion]] = []
    characters = 0
    for word, home, next_home in zip(words, homes, [*homes[1:], -1], strict=False):
        text, emotion = sentences[home]
        if next_home != home and word.mark in ("", ",") and text.rstrip().endswith(".") and word.core.isupper():
            word = dataclasses.replace(word, mark=".")  # "the U.S." alone would not end its sentence
        if not characters or emotion != lines[-1][1] or characters + len(word.spoken) > _MOST_LINE_CHARACTERS:
            lines.append(([], emotion))
            characters = 0
        lines[-1][0].append(word)
        characters += len(word.spoken) + 1
        if word.mark not in ("", ",") or (word.mark and characters > 0.6 * _MOST_LINE_CHARACTERS):
            characters = 0
    return lines


def speak(sentences: Sentences, persona: Persona, engine: SpeechEngine, seed: int) -> Speech:
    """A whole number of motion frames long, with a word for each of the joined text's `written_words`.

    InputError for text that an English voice cannot say, and for a sentence of which every take is wrong.
    """
    parts = split_lines(sentences)
    _require_english([word for words, _ in parts for word in words])
    rng = np.random.default_rng(seed_for("speech", seed))
    pace, semitones = rng.uniform(0.96, 1.04), rng.uniform(-0.4, 0.4)  # nobody is the same every day
    at = to_ticks(rng.uniform(*_LEAD_S), AUDIO_HZ)
    lines, prosodies = [], []
    for number, (words, emotion) in enumerate(parts):
        if engine.acts(emotion):
            prosody = Prosody(persona.pitch_semitones, persona.timbre_semitones, persona.melody)
            line_pace, emphasis = persona.pace, (0.0,) * len(words)
        else:
            manner = MANNERS[emotion]
            pitch = persona.pitch_semitones + manner.pitch_semitones + semitones
            prosody = Prosody(pitch, persona.timbre_semitones, persona.melody * manner.melody)
            line_pace = persona.pace * manner.pace * pace
            emphasis = tuple(manner.emphasis * chosen for chosen in emphasised(words, rng))
        line_seed = seed_for("sentence", seed, number)
        lines.append(Line(tuple(words), emotion, line_pace / prosody.speed_up, emphasis, line_seed))
        prosodies.append(prosody)

    placed, timed, stresses, spoken = [], [], [], []
    for line, take in zip(lines, _record(lines, prosodies, engine), strict=True):
        assert take.stressed_s is not None
        manner, offset_s = MANNERS[line.emotion], at / AUDIO_HZ
        spans_s = (take.spans_s + offset_s).tolist()
        rms = math.sqrt(np.square(take.audio, dtype=float).sum() / (AUDIO_HZ * np.diff(take.spans_s).sum()))
        placed.append((at, take.audio * (_RMS * manner.loudness / rms)))
        timed += [Word(word.written, *span_s) for word, span_s in zip(line.words, spans_s, strict=True)]
        strengths = stress_strengths(take.audio, take.stressed_s).tolist()
        stresses += list(map(Stress, (take.stressed_s + offset_s).tolist(), strengths, strict=True))
        spoken.append(SpokenSentence(line.emotion, spans_s[0][0], spans_s[-1][1]))
        pause_s = rng.uniform(*_PAUSE_S) * manner.pause if line.words[-1].mark not in ("", ",") else 0.0
        at += len(take.audio) + to_ticks(pause_s, AUDIO_HZ)
    seconds = max(timed[-1].end + _TAIL_S, (placed[-1][0] + len(placed[-1][1])) / AUDIO_HZ)
    frames = 2 * math.ceil(seconds * MOTION_HZ / 2)  # even, so that the 15 Hz pose is as long too
    audio = np.zeros(to_ticks(frames / MOTION_HZ, AUDIO_HZ), np.float32)
    for start, samples in placed:
        audio[start : start + len(samples)] = samples * min(1.0, _PEAK / float(np.abs(samples).max()))
    return Speech(audio, tuple(timed), tuple(stresses), tuple(spoken), engine.word_source, engine.voice)


def _record(lines: list[Line], prosodies: list[Prosody], engine: SpeechEngine) -> list[Take]:
    """A line that comes out wrong is said again with another seed."""
    takes: dict[int, Take] = {}
    for attempt in range(_TAKES):
        missing = [at for at in range(len(lines)) if at not in takes]
        asked = [dataclasses.replace(lines[at], seed=seed_for(lines[at].seed, attempt)) for at in missing]
        for at, take in zip(missing, engine.say(asked), strict=True):
            try:
                if isinstance(take, InputError):
                    raise take
                check_take(take, lines[at])
                takes[at] = shaped(take, lines[at], prosodies[at])
            except InputError as error:
                fault = error
        if len(takes) == len(lines):
            return [takes[at] for at in range(len(lines))]
    raise InputError(f"in the last of {_TAKES} takes, {fault}", fault.reason)


def _require_english(words: list[SpokenWord]) -> None:
    if not words:
        raise InputError("the line has no word to speak", "no_words")
    for word in words:
        if len(word.spoken) > _MOST_LINE_CHARACTERS:
            raise InputError(f"{word.written[:30]!r}... is too long to be a word", "unspeakable")
        if any(unicodedata.category(char) == "Cc" for char in word.written):
            raise InputError(f"{word.written!r} holds a control character", "unspeakable")
        letters = [char for char in word.spoken if char.isalnum()]
        if not letters or any(not unicodedata.name(char, "").startswith("LATIN") for char in letters):
            raise InputError(f"the voices speak English, and cannot say {word.written!r}", "unspeakable")
