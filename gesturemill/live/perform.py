"""`perform`: a stored clip, a file of joints, a line of text, or audio through a checkpoint."""

from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from gesturemill.live.audio_file import read_speech
from gesturemill.live.orders import Audio, Status
from gesturemill.live.robot_choice import chosen_robot, robot_for, robot_name
from gesturemill.live.session import Say, live_session
from gesturemill.live.stopwatch import Stopwatch
from gesturemill.live.stream import Stream
from gesturemill.robot.description import Robot
from gesturemill.schemas.clock import MOTION_HZ
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.pose import Floats
from gesturemill.schemas.robot_live import LiveSettings


def perform_motion(
    robot: Robot, joints: Floats, audio: Audio | None, settings: LiveSettings, say: Say = print
) -> Status:
    """Frames x motors at MOTION_HZ, with mono sound at AUDIO_HZ."""
    joints = robot.checked(joints)
    if not len(joints):
        raise InputError("The motion has no frames.")
    with live_session(robot, settings, say) as performer:
        performer.move_to(np.clip(joints[0], robot.lower_rad, robot.upper_rad))
        performer.play(joints, audio)
    return performer.link.status()


def perform_clip(corpus_path: Path | str, clip_id: str, settings: LiveSettings, say: Say = print) -> Status:
    from gesturemill.catalog.arrays import clip_arrays
    from gesturemill.catalog.store import open_store

    corpus = open_store(corpus_path)
    robot = robot_for(corpus.joint_names, corpus.index["robot"]["files"], settings, corpus.root)
    clip = clip_arrays(corpus.clip(clip_id))
    joints = robot.from_named(dict(zip(corpus.joint_names, clip.joints.T, strict=True)))
    return perform_motion(robot, joints, clip.audio, settings, say)


def perform_file(path: Path, audio_path: Path | None, settings: LiveSettings, say: Say = print) -> Status:
    """An .npz as `export`, `generate` and `--record` write it."""
    try:
        with np.load(path) as file:
            names, q, fps = file["joint_names"].astype(str).tolist(), file["q"].astype(float), float(file["fps"])
        columns = dict(zip(names, q.T, strict=True))
    except (ValueError, KeyError, TypeError, EOFError, BadZipFile) as error:
        raise InputError(f"{path}: not an .npz of joint_names, q (frames x joints) and fps ({error}).") from None
    if fps != MOTION_HZ:
        raise InputError(f"{path} has {fps:g} frames a second, and must have {MOTION_HZ}.")
    robot = robot_for(names, None, settings, path)
    try:
        joints = robot.from_named(columns)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    if (most := np.abs(joints).max(initial=0.0)) > 2 * np.pi:  # the filter would take each joint to its limit
        raise InputError(f"{path} holds an angle of {most:g}. Its angles must be radians.")
    return perform_motion(robot, joints, read_speech(audio_path) if audio_path else None, settings, say)


def perform_text(
    text: str,
    settings: LiveSettings,
    voice: str = "ada",
    emotion: str = "neutral",
    library: Path | None = None,
    seed: int = 0,
    say: Say = print,
) -> Status:
    from gesturemill.live.lines import Speaker

    robot, speaker = chosen_robot(settings), Speaker(voice, emotion, library, seed)
    joints, audio, clip = speaker.gesture(*speaker.speak(text), robot_name(settings))
    say(f"Gestures: {', '.join(use.name for use in clip.gestures or ()) or 'beats only'}.")
    return perform_motion(robot, joints, audio, settings, say)


def perform_audio(
    run: Path | str,
    audio_path: Path | str,
    settings: LiveSettings,
    device: str | None = None,
    seed: int = 0,
    say: Say = print,
) -> Status:
    from gesturemill.live.trained import Trained
    from gesturemill.training.audio.level import at_fixed_loudness

    audio, trained = read_speech(audio_path), Trained(run, settings, device, seed)
    if not trained.streams:
        return perform_motion(trained.robot, trained.whole(audio), audio, settings, say)
    generator, levelled = trained.streaming()(Stopwatch()), at_fixed_loudness(audio)
    with live_session(trained.robot, settings, say) as performer:
        stream = Stream(performer, generator)
        stream.feed(audio, levelled)
        stream.run()
    return performer.link.status()
