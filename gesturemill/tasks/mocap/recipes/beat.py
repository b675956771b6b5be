"""BEAT and its SMPL-X release, BEAT2. A take is named <speaker number>_<name>_<type>_<first text>_<last text>."""

import math
import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path

from gesturemill.schemas.clip import SemanticSpan
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.mocap_settings import MocapSource
from gesturemill.tasks.mocap.faults import first_row_jumps
from gesturemill.tasks.mocap.files import about, read_columns, read_table
from gesturemill.tasks.mocap.npz import read_npz
from gesturemill.tasks.mocap.recipes.base import Recipe, refuse_copies, table_above
from gesturemill.tasks.mocap.recording import Labels, Performance, Recording
from gesturemill.tasks.mocap.smplx_capture import load_body_model, pose_body, require_body_model
from gesturemill.tasks.mocap.take import Capture, LeftOut

_NAME = re.compile(r"(?P<speaker>(\d+)_[^_]+)_(\d)_(\d+)_(\d+)")
_MONOLOGUE, _CONVERSATION = 0, 1  # in English; later types are other languages

# From the publisher's notes: each emotion's last monologue, and the splits of the English takes by (type, text).
_EMOTIONS = ("neutral", "happiness", "anger", "sadness", "contempt", "surprise", "fear", "disgust")
_LAST_TEXTS = (64, 72, 80, 86, 94, 102, 110, 118)
_FOUR_HOUR_SPEAKERS = (1, 2, 3, 4, 6, 7, 8, 9, 11, 21)
_FIRST_TAKES = [*((_MONOLOGUE, last + 1) for last in _LAST_TEXTS[:-1]), (_CONVERSATION, 1)]
_FOUR_HOUR_SPLITS = {
    **{(_MONOLOGUE, text): "test" for text in range(1, 9)},
    **dict.fromkeys(_FIRST_TAKES, "test"),
    **{(_MONOLOGUE, text): "val" for text in (*range(57, 64), *_LAST_TEXTS)},
    (_CONVERSATION, 12): "val",
}
_ONE_HOUR_SPLITS = {
    **{(_MONOLOGUE, text): "test" if text <= 4 else "val" for text in range(1, 9)},
    **dict.fromkeys(_FIRST_TAKES, "test+val"),  # the publisher halves these
}
_FPS, _BENCHMARK_FPS = 120.0, 15.0


def _from_name(recording: Recording) -> Recording:
    if not (name := _NAME.fullmatch(recording.stem)):
        return recording.refused("not_in_corpus", "not named as a BEAT take such as 2_scott_0_1_1")
    speaker, kind, first, last = map(int, name.groups()[1:])
    splits = _FOUR_HOUR_SPLITS if speaker in _FOUR_HOUR_SPEAKERS else _ONE_HOUR_SPLITS
    official = splits.get((kind, first), "train") if kind <= _CONVERSATION and first == last else None
    emotions = {"neutral"} if kind % 2 else set()
    if kind == _MONOLOGUE and max(first, last) <= _LAST_TEXTS[-1]:
        emotions = {_EMOTIONS[bisect_left(_LAST_TEXTS, text)] for text in (first, last)}
    emotion = emotions.pop() if len(emotions) == 1 else None
    return replace(recording, labels=Labels(f"beat/{recording.stem}", name["speaker"], emotion, official))


def _read_emotion(path: Path, if_empty: str | None) -> str | None:
    """The one emotion of the whole take."""
    with about(path):
        rows = read_table(path)
        try:
            found = {dict(enumerate(_EMOTIONS))[int(float(row[4]))] for row in rows}
        except ValueError, LookupError, OverflowError:
            cause = "expected comma-separated rows of name, start, end, duration and an emotion from 0 to 7"
            raise InputError(cause, "bad_labels") from None
    return None if len(found) > 1 else next(iter(found), if_empty)


def _read_semantics(path: Path) -> tuple[SemanticSpan, ...] | None:
    spans = []
    with about(path):
        for number, row in enumerate(read_table(path, tabs=True), 1):
            try:
                start, end, _, score = map(float, row[1:5])
                if not math.isfinite(start + end + score):
                    raise ValueError
            except ValueError:
                cause = f"row {number} is not a class, start, end, duration and score, with tabs between them"
                raise InputError(cause, "bad_labels") from None
            spans.append(SemanticSpan(row[0], start, end, score, " ".join(row[5:]).strip() or None))
    return tuple(spans) or None


class Beat(Recipe):
    licence = "CC BY-NC 4.0"
    fps = _FPS
    timed_suffixes, untimed_suffixes, extra_suffixes = (".textgrid",), (), (".csv", ".txt")
    names_are_takes = True

    def label(self, recordings: list[Recording], source: MocapSource) -> list[Recording]:
        return refuse_copies([_from_name(recording) for recording in recordings])

    def capture(self, recording: Recording, path: Path, source: MocapSource, audio_s: float | None) -> Capture:
        capture = super().capture(recording, path, source, audio_s)
        if capture.fps == _BENCHMARK_FPS and first_row_jumps(capture.points, capture.body.arm):
            # The script that thins takes copies row 0 with the header, and then keeps rows 1, 9, 17 and so on.
            return Capture(capture.points[1:], capture.fps, capture.body, start_s=1 / _FPS)
        return capture

    def read(self, recording: Recording, source: MocapSource) -> Iterator[Performance | LeftOut]:
        labels, extras = recording.labels, recording.extras
        if ".csv" in extras:
            labels = replace(labels, emotion=_read_emotion(extras[".csv"], labels.emotion))
        semantics = _read_semantics(extras[".txt"]) if ".txt" in extras else None
        for each in super().read(recording, source):
            if isinstance(each, Performance):
                if each.take.start_s > 0:
                    yield LeftOut(
                        0.0, each.take.start_s, "first_frame_jump", "a row of the original, in a thinned copy"
                    )
                each = replace(each, labels=labels, semantics=semantics)
            yield each


class Beat2(Beat):
    motion_suffix = ".npz"

    def label(self, recordings: list[Recording], source: MocapSource) -> list[Recording]:
        model = require_body_model(source)

        @cache
        def splits(table: Path) -> dict[str, str]:
            with about(table):
                rows = read_columns(table, "id", "type")
                if odd := {kind for _, kind in rows} - {"train", "val", "test", "additional"}:
                    raise InputError(f"type {min(odd)!r} is not train, val, test or additional", "bad_labels")
            return {row[0]: row[1] for row in rows}

        def with_own_split(recording: Recording) -> Recording:
            table = table_above(recording, "train_test_split.csv", 2)
            official = splits(table).get(recording.stem) if table else None
            return replace(recording, labels=replace(recording.labels, official_split=official), body_model=model)

        return [with_own_split(recording) for recording in super().label(recordings, source)]

    def prepare(self, source: MocapSource) -> None:
        load_body_model(require_body_model(source))

    def capture(self, recording: Recording, path: Path, source: MocapSource, audio_s: float | None) -> Capture:
        poses, betas, fps = read_npz(path, ["poses", "betas", "mocap_frame_rate"])
        if fps.size != 1:
            raise InputError("its mocap_frame_rate is not one number", "bad_motion")
        # The mean hand is not added: as stored, the fingers bend as those of the same take in BEAT do.
        return pose_body(load_body_model(require_body_model(source)), betas, poses, source.fps or fps.item())
