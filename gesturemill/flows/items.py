"""What a worker does with one item: all the stages, from a recording or script to rows."""

import dataclasses
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import pyarrow as pa

from gesturemill.catalog.rows import Rows
from gesturemill.robot.description import load_robot
from gesturemill.schemas.clip import Clip, Drop, RobotMotion
from gesturemill.schemas.cost import spending, take_spent
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.manifest import ImportEntry, SynthEntry
from gesturemill.schemas.robot_settings import RobotSettings
from gesturemill.schemas.window_settings import WindowSettings
from gesturemill.tasks.embody import embody
from gesturemill.tasks.window import find_windows, stored_motion

if TYPE_CHECKING:
    from gesturemill.tasks.mocap.recordings import Recording
    from gesturemill.tasks.synth.script import Script


@dataclass(frozen=True)
class Target:
    """What every clip of a corpus is made into."""

    robot: RobotSettings
    robot_fingerprint: str
    windows: WindowSettings


@dataclass(frozen=True)
class Made:
    tables: dict[str, pa.Table]
    frames: int
    content: str  # a hash of the input
    failed: bool = False
    passing: bool = False  # whether it failed by a fault that may pass by itself
    cpu_s: dict[str, float] = field(default_factory=dict)  # by stage


def make_recording(recording: Recording, source: ImportEntry, target: Target) -> Made:
    from gesturemill.tasks.mocap.fingerprints import hash_recording

    rows = _rows(source, target)
    with spending("import"):
        content = hash_recording(recording)  # first, so that a file changed meanwhile is seen as changed next time
        _add_recording(rows, recording, source, target)
    return _made(rows, content)


def make_script(
    script: Script, content: str, source: SynthEntry, voice_files: str, beats_sha256: str, target: Target
) -> Made:
    from gesturemill.flows.speech_cache import cached_speech
    from gesturemill.tasks.synth.synthesis import perform

    rows, script = _rows(source, target), script.model_copy(update={"clip_id": _clip_id(script.clip_id, source)})
    with spending("speech"):
        speech = cached_speech(script, source, voice_files)
    if isinstance(speech, Drop):
        return make_drop(speech, content, source, target)
    with spending("gestures"):
        beats = None
        if source.beats:
            from gesturemill.live.beats import learned_beats

            beats = learned_beats(source.beats, beats_sha256)
            script = script.model_copy(update={"licence": f"{script.licence}; beats: {beats.licence}"})
        performance = perform(script, speech, source, target.robot, beats)
    for drop in performance.drops:
        rows.add(drop)
    if performance.clip and performance.robot_motion:
        _add_clip(rows, performance.clip, performance.robot_motion, target)
    return _made(rows, content)


def make_drop(drop: Drop, content: str, source: SynthEntry, target: Target) -> Made:
    rows = _rows(source, target)
    rows.add(drop)
    return _made(rows, content)


def _add_recording(rows: Rows, recording: Recording, source: ImportEntry, target: Target) -> None:
    """A function of its own, so that the whole take is freed before the tables are made."""
    from gesturemill.tasks.mocap.importer import import_recording

    for result in import_recording(recording, source):
        if result.clip_id:
            result = dataclasses.replace(result, clip_id=_clip_id(result.clip_id, source))
        if isinstance(result, Drop):
            rows.add(result)
        elif isinstance(motion := embody(result, target.robot), Drop):
            rows.add(motion)
        else:
            _add_clip(rows, result, motion, target)


def _made(rows: Rows, content: str) -> Made:
    with spending("store"):
        tables = rows.tables()
    return Made(tables, rows.frames, content, cpu_s=take_spent())


def _rows(source: ImportEntry | SynthEntry, target: Target) -> Rows:
    robot = load_robot(target.robot.name)
    if robot.fingerprint != target.robot_fingerprint:
        raise InputError(f"{target.robot.name} changed during the build.")
    return Rows(source.source_name, len(robot.joint_names))


def _clip_id(clip_id: str, source: ImportEntry | SynthEntry) -> str:
    """Two folders may hold takes of one name."""
    return f"{source.name}-{clip_id}" if source.name else clip_id


def _add_clip(rows: Rows, clip: Clip, motion: RobotMotion, target: Target) -> None:
    with spending("windows"):
        pose, contacts = stored_motion(clip.motion)
        for window in find_windows(clip, pose, target.windows):
            rows.add(window)
    with spending("store"):
        rows.add_clip(clip, motion, pose, contacts)
