"""What a recipe provides. As it stands, it is the recipe for any folder of BVH files."""

import os
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import filterfalse
from pathlib import Path

from gesturemill.schemas.errors import InputError
from gesturemill.schemas.mocap_settings import MocapSource
from gesturemill.tasks.mocap.audio import audio_seconds, read_audio
from gesturemill.tasks.mocap.bvh_capture import RateEvidence, read_capture
from gesturemill.tasks.mocap.files import about
from gesturemill.tasks.mocap.recording import Labels, Performance, Recording
from gesturemill.tasks.mocap.take import Capture, LeftOut, make_take
from gesturemill.tasks.mocap.transcripts import READERS, read_words

Files = dict[str, dict[str, Path]]  # by the path in the source without its suffix, then by the suffix in lower case
_AUDIO_SUFFIXES = (".wav", ".flac", ".ogg", ".mp3")  # the first that exists is used
_KINDS = r"bvh|motion|mocap|anim(ation)?|wave?([ _-]?\d+k)?|flac|mp3|audio|sound|speech|voice"
_KINDS += r"|textgrid|tsv|te?xt|word|transcript(ion)?|alignment"
_KIND_FOLDER = re.compile(rf"(\d+[ _.-]+)?({_KINDS})s?([ _-]?(files|data))?")
_COPY = re.compile(r"(?i)( - | \()copy\)?( \(\d+\))?$| copy( \d+)?$|^copy of ")  # as file managers name one
_MIRROR = re.compile(r"(?i)[_ .-]mirror(ed)?(?![a-z])|^mirror(ed)?[_ .-]")


def _first(files: dict[str, Path], suffixes: tuple[str, ...]) -> Path | None:
    return next((files[suffix] for suffix in suffixes if suffix in files), None)


def folded(text: str) -> str:
    """Windows and macOS ignore case in a file's name, and macOS stores an accent apart from its letter."""
    return unicodedata.normalize("NFKC", text).casefold()


def _stem(name: str) -> str:
    return name.rpartition("/")[2]


def _without_kind_folders(name: str) -> str:
    """So that `a/bvh/take` and `a/wav/take` are one take, but `a/take` and `b/take` are two."""
    *folders, stem = folded(name).split("/")
    return "/".join([*filterfalse(_KIND_FOLDER.fullmatch, folders), stem])


def _nearness(name: str, other: str) -> tuple[bool, bool, int]:
    return other == name, _stem(other) == _stem(name), len(os.path.commonpath([name, other]))


class Recipe:
    licence: str | None = None
    fps: float | None = None  # the publisher's, which is believed over a header when the audio agrees with it
    motion_suffix = ".bvh"
    timed_suffixes: tuple[str, ...] = (".textgrid", ".tsv")
    untimed_suffixes: tuple[str, ...] = (".txt", ".lab")  # of use only to WhisperX
    extra_suffixes: tuple[str, ...] = ()
    names_are_takes = False  # whether files of one name belong together in any folders

    def find(self, files: Files, source: MocapSource) -> list[Recording]:
        """Every motion file, and every audio file or transcript without one, labelled or refused."""
        transcript_suffixes = self.timed_suffixes + (self.untimed_suffixes if source.whisperx else ())
        takes: dict[str, list[str]] = defaultdict(list)
        for name in files:
            takes[_stem(name) if self.names_are_takes else _without_kind_folders(name)].append(name)
        recordings = []
        for names in takes.values():
            with_motion = [name for name in names if self.motion_suffix in files[name]]
            alone = [name for name in names if _first(files[name], _AUDIO_SUFFIXES)]
            alone = alone or [name for name in names if _first(files[name], self.timed_suffixes)]
            for name in with_motion or alone:
                rivals = {_stem(other) for other in with_motion} - {_stem(name)}  # `Take` beside `take`
                parts = (other for other in names if self.names_are_takes or other == name or other not in with_motion)
                parts = (other for other in parts if _stem(other) not in rivals)
                nearest_last = sorted(parts, key=partial(_nearness, name))
                own = {suffix: path for other in nearest_last for suffix, path in files[other].items()}
                motion, audio = own.get(self.motion_suffix), _first(own, _AUDIO_SUFFIXES)
                extras = {suffix: own[suffix] for suffix in self.extra_suffixes if suffix in own}
                recordings.append(Recording(name, motion, audio, _first(own, transcript_suffixes), extras))
        if not any(recording.motion for recording in recordings):
            return []
        return self.label(recordings, source)

    def label(self, recordings: list[Recording], source: MocapSource) -> list[Recording]:
        """Adds what names and shared tables say. A shared table that cannot be read is an error for the source."""
        # By the name alone: a path would move the split with the folder given, and part `mirrored/a` from `a`.
        return [replace(each, labels=Labels("bvh/" + _MIRROR.sub("", _COPY.sub("", each.stem)))) for each in recordings]

    def prepare(self, source: MocapSource) -> None:
        """Raises InputError for whatever would make every recording fail."""

    def capture(self, recording: Recording, path: Path, source: MocapSource, audio_s: float | None) -> Capture:
        return read_capture(path, RateEvidence(source.fps, self.fps, audio_s, source.max_length_gap_s), source.joints)

    def read(self, recording: Recording, source: MocapSource) -> Iterator[Performance | LeftOut]:
        if recording.motion is None:
            cause = f"no {self.motion_suffix} file of its name is in its folder, or in a sibling such as motion/"
            raise InputError(f"{recording.files[0]}: {cause}", "missing")
        audio_s = audio_seconds(recording.audio) if recording.audio else None
        with about(recording.motion):
            capture = self.capture(recording, recording.motion, source, audio_s)
            take = make_take(capture, source.fingers and recording.labels.has_fingers)
        kind = recording.transcript.suffix.lower() if recording.transcript else ""
        words = read_words(recording.transcript) if recording.transcript and kind in READERS else None
        audio = read_audio(recording.audio) if recording.audio else None
        yield Performance(take, recording.labels, audio, 0.0, words, None if words is None else kind[1:])


def refuse_copies(recordings: list[Recording]) -> list[Recording]:
    """For corpora in which a file's name identifies a take: the first of each name stands for the others."""
    first = {each.stem: each.name for each in reversed(recordings) if each.motion and not each.refusal}
    return [
        each.refused("duplicate", f"the same take as {first[each.stem]}")
        if first.get(each.stem, each.name) != each.name
        else each
        for each in recordings
    ]


def folders_above(recording: Recording, levels: int) -> Sequence[Path]:
    """Its own folder first. They may reach outside the source."""
    return Path(os.path.normpath(recording.files[0].absolute())).parents[:levels]


def table_above(recording: Recording, name: str, levels: int) -> Path | None:
    return next((folder / name for folder in folders_above(recording, levels) if (folder / name).exists()), None)
