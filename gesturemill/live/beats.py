"""RoboGesture's third stage as in the paper: beats from a model that was trained on motion capture."""

import functools
from pathlib import Path

import numpy as np

from gesturemill.motion.generated import motion_of_directions, motion_of_pose
from gesturemill.motion.quintic import ease
from gesturemill.schemas.clip import Motion
from gesturemill.schemas.clock import MOTION_HZ, POSE_HZ
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.identity import seed_for
from gesturemill.tasks.synth.beats import StressBeats
from gesturemill.tasks.synth.speech import Speech
from gesturemill.training.checkpoint import load_checkpoint, model_sha256
from gesturemill.training.data.windows import sound_of
from gesturemill.training.models.gestadapt import GestAdapt
from gesturemill.training.models.samplers import Sampler
from gesturemill.training.rollout import roll_pose

_RISE_S, _SETTLE_S = 0.7, 1.0


class LearnedBeats:
    """A `BeatSource`. The model has seen only windows with speech, so the rules give the rest before and after it."""

    def __init__(self, run: Path) -> None:
        checkpoint = load_checkpoint(run, "cpu")
        if not isinstance(checkpoint.model, GestAdapt):
            raise InputError(f"{run}: beats need a model of the human pose. Train gestadapt.")
        if checkpoint.header.has_gestures:
            raise InputError(
                f"{run} was trained on labelled gestures, and would make them where no label says so. "
                "Train it on imported motion capture alone."
            )
        self._model, self.licence = checkpoint.model, " and ".join(checkpoint.header.licences)

    def beats(self, speech: Speech, speaker: str, seed: int) -> Motion:
        ruled, frames = StressBeats().beats(speech, speaker, seed).pose, speech.frames
        count, first = -(-frames * POSE_HZ // MOTION_HZ), ruled[0].ravel().astype(np.float32)
        pose = roll_pose(
            self._model, sound_of(speech.audio), count, Sampler(), seed_for("beats", seed), first_pose=first
        )
        time_s = np.arange(frames)[:, None, None] / MOTION_HZ
        share = ease(time_s / _RISE_S) * (1 - ease((time_s - speech.words[-1].end) / _SETTLE_S))
        mixed = share * motion_of_pose(pose).pose[:frames] + (1 - share) * ruled
        return motion_of_directions(mixed / np.linalg.norm(mixed, axis=2, keepdims=True))


@functools.lru_cache(maxsize=2)
def learned_beats(run: Path, sha256: str) -> LearnedBeats:
    """`sha256` is the model's when the build began. A run that is still training would mix two models' beats."""
    beats = LearnedBeats(run)
    if model_sha256(run) != sha256:
        raise InputError(f"{run} changed during the build.")
    return beats
