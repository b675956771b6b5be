"""RoboGesture's samples: a second of joints, the two before it, and the tokens that would have been heard by then."""

import json
import math
from dataclasses import dataclass
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from gesturemill.catalog.store import StoredCorpus, frames_array
from gesturemill.schemas.clip import Word
from gesturemill.schemas.clock import MOTION_HZ, to_ticks
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.pose import FINGERS, FIRST_FINGER_BONE
from gesturemill.schemas.train_settings import TOKEN_HZ, RoboGestureSettings
from gesturemill.training.data.lexicon import NO_GESTURE, UNKNOWN, WORD_PIECES, Lexicon, spelling
from gesturemill.training.data.loader import Sample
from gesturemill.training.data.selection import Part, Selection
from gesturemill.training.data.token_files import TokenFiles
from gesturemill.training.data.word_tokens import word_tokens

CHUNK_FRAMES, HISTORY_FRAMES = 30, 60
NO_TOKEN = -1  # before and after the audio
MOST_CUES = 3
IN_GESTURE, IN_STROKE = 1, 2
_MARGIN = 64  # tokens around a clip's own, which is more than any window reaches past them
_HEARD_SHARE = 0.7  # of a keyword, before its gesture is cued
_COLUMNS = ("joints", "pose_mask", "gestures", "words")


@dataclass(frozen=True)
class Hearing:
    """Which tokens go with a chunk. None of them ends later than the look-ahead after it."""

    look_ahead_s: float

    @property
    def tokens(self) -> int:
        return math.ceil(((HISTORY_FRAMES + CHUNK_FRAMES) / MOTION_HZ + self.look_ahead_s) * TOKEN_HZ - 1e-6)

    def span(self, start_frame: int) -> range:
        end = math.floor(((start_frame + CHUNK_FRAMES) / MOTION_HZ + self.look_ahead_s) * TOKEN_HZ + 1e-6)
        return range(end - self.tokens, end)

    def heard(self, tokens: NDArray[np.int16], start_frame: int, first_token: int = 0) -> Sample:
        """`tokens` are a stream's, from `first_token` on."""
        span = self.span(start_frame)
        window = np.full((len(span), tokens.shape[1]), NO_TOKEN, np.int16)
        known = tokens[max(span.start - first_token, 0) : max(span.stop - first_token, 0)]
        window[max(first_token - span.start, 0) :][: len(known)] = known
        return {"tokens": window, "first_token_s": np.float32(span.start / TOKEN_HZ - start_frame / MOTION_HZ)}


@dataclass(frozen=True)
class ChunkClip:
    tokens: NDArray[np.int16]
    joints: NDArray[np.float32]  # after HISTORY_FRAMES copies of the first frame
    known: NDArray[np.bool_]  # by motor
    emphasis: NDArray[np.int8]  # by frame
    by_token: dict[str, NDArray[Any]]  # with _MARGIN on each side
    cues: list[tuple[float, float, int, bool]]  # a keyword's start and end, its class, and whether the left hand alone


class Chunks:
    pool_parts = 6

    def __init__(self, selection: Selection, files: TokenFiles, lexicon: Lexicon, own: RoboGestureSettings) -> None:
        self._selection, self._files, self._lexicon, self.hearing = selection, files, lexicon, Hearing(own.look_ahead_s)
        self._fingers, self._reads = finger_of_motors(selection.corpus), bool(own.text_encoder)
        self.parts = heard_parts(selection, files, self._reads)
        self.counts = [sum(to_ticks(s, MOTION_HZ) // CHUNK_FRAMES for s in part.seconds) for part in self.parts]

    def load(self, part: int, rng: np.random.Generator) -> list[tuple[ChunkClip, int]]:
        """Chunks start at other frames in each epoch."""
        handles = []
        for clip in self.clips(self.parts[part], int(rng.integers(self._files.copies))):
            frames = len(clip.emphasis)
            starts = np.arange(frames // CHUNK_FRAMES) * CHUNK_FRAMES
            starts += rng.integers(-CHUNK_FRAMES // 2, CHUNK_FRAMES // 2 + frames % CHUNK_FRAMES, len(starts))
            handles += [(clip, start) for start in starts.clip(0, frames - CHUNK_FRAMES).tolist()]
        return handles

    def clips(self, part: Part, copy: int = 0) -> list[ChunkClip]:
        heard = self._files.read(part.shard, part.group, copy)
        return [
            self._clip(clip, frames_array(heard["tokens"][row]), heard["onset"][row].values.to_numpy())
            for row, clip in zip(part.rows, self._selection.clips(part, _COLUMNS), strict=True)
        ]

    def cut(self, handle: tuple[ChunkClip, int]) -> Sample:
        clip, start = handle
        span, cues = self.hearing.span(start), np.full((MOST_CUES, 3), -1, np.float32)
        first_s, last_s = (span.start + 2) / TOKEN_HZ, span.stop / TOKEN_HZ
        share = 1 if self._reads else _HEARD_SHARE
        heard = [cue for cue in clip.cues if first_s < cue[1] and cue[0] + share * (cue[1] - cue[0]) <= last_s]
        for place, (keyword_s, _, index, is_left) in enumerate(heard[-MOST_CUES:]):
            cues[place] = index, is_left, keyword_s - start / MOTION_HZ
        sample = self.hearing.heard(clip.tokens, start)
        sample |= {key: values[_MARGIN + span.start : _MARGIN + span.stop] for key, values in clip.by_token.items()}
        return sample | {
            "history": clip.joints[start : start + HISTORY_FRAMES],
            "has_history": start > 0,
            "target": clip.joints[start + HISTORY_FRAMES : start + HISTORY_FRAMES + CHUNK_FRAMES],
            "known": clip.known,
            "emphasis": clip.emphasis[start : start + CHUNK_FRAMES],
            "cues": cues,
        }

    def _clip(self, clip: dict[str, pa.Scalar], tokens: NDArray[Any], onset: NDArray[np.float32]) -> ChunkClip:
        joints, gestures, own = frames_array(clip["joints"]), clip["gestures"].as_py(), slice(_MARGIN, -_MARGIN)
        centres_s = (np.arange(-_MARGIN, len(tokens) + _MARGIN) + 0.5) / TOKEN_HZ
        known = known_motors(self._fingers, clip["pose_mask"])
        beat, units = np.zeros((len(centres_s), 2), np.float32), np.full(len(centres_s), UNKNOWN, np.int16)
        speed = np.linalg.norm(np.diff(joints[:, known], axis=0, prepend=joints[:1, known]), axis=1)
        beat[own] = _unit(np.c_[np.interp(centres_s[own] * MOTION_HZ, np.arange(len(speed)), speed), onset])
        since_s, emphasis, cues = np.zeros(len(centres_s), np.float32), np.zeros(len(joints), np.int8), []
        if gestures is not None:
            units[own] = NO_GESTURE
        for use in gestures or ():
            first, last = (_MARGIN + to_ticks(use[key], TOKEN_HZ) for key in ("keyword_start", "keyword_end"))
            last = max(last, first + 2)
            units[first - 1 : last + 1] = UNKNOWN  # an edge may be heard either way
            units[first:last] = self._lexicon.unit(use["name"], use["keyword"])
            since_s[first:last] = centres_s[first:last] - use["keyword_start"]
            for level, prefix in ((IN_GESTURE, ""), (IN_STROKE, "stroke_")):
                emphasis[to_ticks(use[f"{prefix}start"], MOTION_HZ) : to_ticks(use[f"{prefix}end"], MOTION_HZ)] = level
            if (index := self._lexicon.class_index(use["name"])) >= 0:
                cues.append((use["keyword_start"], use["keyword_end"], index, use["side"] == "left"))
        by_token: Sample = {"beat": beat, "units": units, "since_keyword_s": since_s}
        by_token["spelling"] = _spelled(clip, centres_s)
        if self._reads:
            words = (Word(each["word"], each["start"], each["end"]) for each in clip["words"].as_py())
            tokens = word_tokens(words, len(tokens))
        joints = np.concatenate([joints[:1].repeat(HISTORY_FRAMES, axis=0), joints])
        return ChunkClip(tokens, joints, known, emphasis, by_token, cues)


def heard_parts(selection: Selection, files: TokenFiles, with_words: bool) -> list[Part]:
    """Less the clips that have no audio, last under a chunk, or lack word times that are needed."""
    parts = []
    for part in selection.parts():
        heard = files.read(part.shard, part.group, columns=["onset"])["onset"].is_valid().to_pylist()
        if with_words:
            for row, clip in zip(part.rows, selection.clips(part, ["words"]), strict=True):
                heard[row] &= clip["words"].is_valid
        clips = zip(part.rows, part.clip_ids, part.seconds, strict=True)
        if kept := [clip for clip in clips if heard[clip[0]] and to_ticks(clip[2], MOTION_HZ) >= CHUNK_FRAMES]:
            parts.append(Part(part.shard, part.group, *zip(*kept, strict=True)))
    if not parts:
        splits, needs = " or ".join(selection.splits), "audio" + " and word times" * with_words
        raise InputError(f"No clip in the split {splits} of {selection.corpus.root} has {needs}.", "empty_split")
    return parts


def finger_of_motors(corpus: StoredCorpus) -> NDArray[np.int64]:
    """The human finger that each motor follows, or -1."""
    motors = json.loads(corpus.index["robot"]["files"]["description.json"])["motors"]
    numbers = {None: -1, "thumb_opposition": 0, "grip": 1} | {name: at for at, name in enumerate(FINGERS)}
    return np.array([numbers[motors[name]["follows"]] for name in corpus.joint_names])


def known_motors(fingers: NDArray[np.int64], pose_mask: pa.Scalar) -> NDArray[np.bool_]:
    """A finger counts if it was measured on both hands."""
    bones = pose_mask.values.to_numpy(zero_copy_only=False)[3 * FIRST_FINGER_BONE[0] :].reshape(2, len(FINGERS), -1)
    return np.append(bones.any(axis=2).all(axis=0), True)[fingers]


def _unit(values: NDArray[Any]) -> NDArray[Any]:
    return np.minimum(values / (4 * values.mean(axis=0) + 1e-6), 1)


def _spelled(clip: dict[str, pa.Scalar], centres_s: NDArray[np.float64]) -> NDArray[np.int16]:
    if not clip["words"].is_valid or not len(clip["words"]):
        return np.zeros((len(centres_s), WORD_PIECES), np.int16)
    words = clip["words"].values
    table = np.array([*map(spelling, words.field("word").to_pylist()), (0,) * WORD_PIECES], np.int16)
    at = np.searchsorted(words.field("start").to_numpy(), centres_s) - 1
    return table[np.where(centres_s < words.field("end").to_numpy()[at], at, -1)]
