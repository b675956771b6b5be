"""Cleaned robot motion for a recording of speech, from either model."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from gesturemill.catalog.output import local_path, whole_file
from gesturemill.live.audio_file import read_speech
from gesturemill.live.boxes import Bounds, box_of, rest_in
from gesturemill.motion.generated import motion_of_pose
from gesturemill.robot.description import Robot, load_robot, robot_from_files
from gesturemill.robot.retarget import retarget
from gesturemill.robot.safety import clean
from gesturemill.robot.workspace import WristBox, register_box
from gesturemill.schemas.clock import AUDIO_HZ, MOTION_HZ, POSE_HZ, to_ticks
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.pose import Floats
from gesturemill.schemas.speech_settings import WhisperXSettings
from gesturemill.schemas.train_settings import TOKEN_SAMPLES
from gesturemill.training.audio.level import Audio, at_fixed_loudness
from gesturemill.training.audio.mimi import Tokens, TokenStream, weights_sha256
from gesturemill.training.checkpoint import Checkpoint, load_checkpoint
from gesturemill.training.data.windows import TARGET_FRAMES, sound_of
from gesturemill.training.data.word_tokens import word_tokens
from gesturemill.training.models.gestadapt import GestAdapt
from gesturemill.training.models.samplers import Sampler
from gesturemill.training.rollout import NO_BOX, Frames, roll_joints, roll_pose

_BOX_SLACK_M = 0.025  # a box is soft, so the wrists must aim inside it to show that they can get there
_ROOM = 0.1  # arm lengths: how far a model's box reaches past the usual one, and its least size


@dataclass(frozen=True)
class Generated:
    robot: Robot
    joints: Floats  # frames x motors at MOTION_HZ, after cleaning
    targets: Floats  # before it
    pose: Frames | None  # GestAdapt's, at POSE_HZ


def generate(
    run: Path | str | Checkpoint,
    audio: Path | str | Audio,
    file: Path | str | None = None,
    *,
    box: Bounds | Mapping[float, Bounds] | None = None,
    robot: str | None = None,
    sampler: Literal["fast", "paper"] = "fast",
    steps: int | None = None,
    guidance: float | None = None,
    seed: int = 0,
    device: str | None = None,
    overwrite: bool = False,
) -> Generated:
    """Writes `file`, an .npz or .mp4, if given. For GestAdapt, `box` may map seconds to the box from then on."""
    path = None if file is None else local_path(file)
    if path and path.suffix.lower() not in (".npz", ".mp4"):
        raise InputError(f"{path}: the name must end in .npz or .mp4.")
    if path and path.exists() and not overwrite:
        raise InputError(f"{path} exists. Choose another file, or pass --overwrite.")
    boxes = {} if box is None else box if isinstance(box, Mapping) else {0.0: box}
    wrist_boxes = {time_s: box_of(each) for time_s, each in sorted(boxes.items())}
    samples = _checked(audio) if isinstance(audio, np.ndarray) else read_speech(audio)
    if not to_ticks(len(samples) / AUDIO_HZ, MOTION_HZ):
        raise InputError(f"{'The audio' if isinstance(audio, np.ndarray) else audio} is shorter than one frame.")
    checkpoint = run if isinstance(run, Checkpoint) else load_checkpoint(run, device)
    body = load_robot(robot) if robot else robot_from_files(checkpoint.header.robot)
    for each in wrist_boxes.values():
        rest_in(body, each, _BOX_SLACK_M)
    made = motion_for(checkpoint, samples, body, wrist_boxes, Sampler(sampler, steps, guidance), seed)
    if path:
        with whole_file(path) as partial:
            (_write_npz if path.suffix.lower() == ".npz" else _write_mp4)(partial, made, samples)
    return made


def motion_for(
    checkpoint: Checkpoint, audio: Audio, robot: Robot, boxes: Mapping[float, WristBox], sampler: Sampler, seed: int
) -> Generated:
    checkpoint.require_joints(robot.joint_names, robot.name)
    model, frames, pose = checkpoint.model, to_ticks(len(audio) / AUDIO_HZ, MOTION_HZ), None
    if isinstance(model, GestAdapt):

        def box_at(frame: int) -> NDArray[np.float32]:
            """The last that begins before the window's end, so that the wrists are inside when it does."""
            begun = [box for time_s, box in boxes.items() if time_s * POSE_HZ < frame + TARGET_FRAMES]
            return _model_box(model, robot, begun[-1]) if begun else NO_BOX

        pose = roll_pose(model, sound_of(audio), math.ceil(frames * POSE_HZ / MOTION_HZ), sampler, seed, box_at)
        targets = retarget(robot, motion_of_pose(pose))[:frames]
    elif any(time_s > 0 for time_s in boxes):
        raise InputError("Only GestAdapt takes a box that changes.")
    else:
        targets = roll_joints(model, [tokens_for(checkpoint, audio)], [frames], sampler, seed)[0].astype(float)
    return Generated(robot, clean(robot, targets, _around(boxes)), targets, pose)


def token_stream(checkpoint: Checkpoint) -> TokenStream:
    model = checkpoint.header.settings.tokens.model
    checkpoint.require_encoder(weights_sha256(model), model)
    return TokenStream(model, str(checkpoint.device))


def tokens_for(checkpoint: Checkpoint, audio: Audio, name: object = "the audio") -> Tokens:
    """A run with a text encoder reads the words that WhisperX finds."""
    if not checkpoint.header.text_encoder:
        return token_stream(checkpoint).push(at_fixed_loudness(audio), last=True)
    from gesturemill.tasks.whisperx.process import WhisperXError
    from gesturemill.tasks.whisperx.words import transcribe

    try:
        words = transcribe(audio, WhisperXSettings()).words
    except (InputError, WhisperXError) as error:
        raise InputError(f"{checkpoint.path} reads words, which WhisperX must find in {name}: {error}") from None
    return word_tokens(words, math.ceil(len(audio) / TOKEN_SAMPLES))


def _checked(audio: NDArray[np.generic]) -> Audio:
    if audio.ndim != 1 or audio.dtype.kind != "f" or not np.isfinite(audio).all():
        raise InputError(f"Samples must be finite mono floats at {AUDIO_HZ:,} Hz, not {audio.dtype} {audio.shape}.")
    return audio.astype(np.float32, copy=False)


def _model_box(model: GestAdapt, robot: Robot, box: WristBox) -> NDArray[np.float32]:
    """In training, the wrists touch every face of their box. So free space is cut down to about the usual box."""
    unit = register_box(robot, (0, 0, 0, 1, 1, 1))
    lower, upper = (np.array([box.lower_m, box.upper_m]) - unit.lower_m) / np.subtract(unit.upper_m, unit.lower_m)
    usual = model.usual_box.cpu().numpy()
    least = np.maximum(lower, np.minimum(usual[:3], upper - 2 * _ROOM) - _ROOM)
    most = np.minimum(upper, np.maximum(usual[3:], lower + 2 * _ROOM) + _ROOM)
    return np.concatenate([least, most], dtype=np.float32)


def _around(boxes: Mapping[float, WristBox]) -> WristBox | None:
    """The filter keeps one box for a whole stream."""
    if not boxes or min(boxes) > 0:
        return None
    lower_m, upper_m = zip(*((box.lower_m, box.upper_m) for box in boxes.values()), strict=True)
    return WristBox(tuple(np.min(lower_m, axis=0)), tuple(np.max(upper_m, axis=0)))


def _write_npz(path: Path, made: Generated, _audio: Audio) -> None:
    from gesturemill.catalog.arrays import joints_npz

    path.write_bytes(joints_npz(made.robot.joint_names, made.joints))


def _write_mp4(path: Path, made: Generated, audio: Audio) -> None:
    from gesturemill.catalog.arrays import ClipArrays
    from gesturemill.catalog.figures import own_parts
    from gesturemill.catalog.movie import Movie
    from gesturemill.catalog.raster import View

    nothing, human = np.empty(0, np.float32), made.pose is not None
    pose = nothing if made.pose is None else made.pose
    labels = {"words": None, "gestures": None}
    clip = ClipArrays(path.stem, audio, made.joints.astype(np.float32), pose, nothing, nothing.astype(bool), labels)
    size = (960 if human else 720, 540)
    Movie(clip, made.robot, own_parts(made.robot), View(), range(len(made.joints)), size, human).write_mp4(path)
