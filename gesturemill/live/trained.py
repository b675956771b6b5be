"""A checkpoint as a source of live motion. RoboGesture streams. GestAdapt and text encoders take their sound whole."""

from collections.abc import Callable
from pathlib import Path

import numpy as np

from gesturemill.live.boxes import box_of
from gesturemill.live.orders import Audio
from gesturemill.live.robot_choice import chosen_robot, robot_for
from gesturemill.live.stopwatch import GENERATOR, TOKENS, Stopwatch
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.pose import Floats
from gesturemill.schemas.robot_live import LiveSettings
from gesturemill.schemas.train_settings import CODEBOOKS, TOKEN_SAMPLES

try:
    import torch

    from gesturemill.live.generate import motion_for, token_stream
    from gesturemill.training.checkpoint import Checkpoint, load_checkpoint
    from gesturemill.training.models.robogesture import RoboGesture
    from gesturemill.training.models.samplers import Sampler
    from gesturemill.training.rollout import chunk_inputs, on_device
except ModuleNotFoundError as error:
    raise InputError(f'A checkpoint needs {error.name}. Install the `train` extra: pip install ".[train]"') from None


class Trained:
    def __init__(self, run: Path | str, settings: LiveSettings, device: str | None = None, seed: int = 0) -> None:
        self._checkpoint, self._settings, self._seed = load_checkpoint(run, device), settings, seed
        header, makes_joints = self._checkpoint.header, isinstance(self._checkpoint.model, RoboGesture)
        self.streams = makes_joints and not header.text_encoder
        if makes_joints or not (settings.robot or settings.reachy):
            self.robot = robot_for(header.joint_names, header.robot, settings, self._checkpoint.path)
        else:  # GestAdapt's poses suit any robot
            self.robot = chosen_robot(settings)
        self._checkpoint.require_joints(self.robot.joint_names, self.robot.name)

    def whole(self, audio: Audio) -> Floats:
        box = self._settings.box
        boxes = {0.0: box_of(box)} if box else {}
        return motion_for(self._checkpoint, audio, self.robot, boxes, Sampler(), self._seed).targets

    def streaming(self) -> Callable[[Stopwatch], Chunks]:
        """It makes one chunk now, so that loading counts against no deadline."""
        random = torch.Generator().manual_seed(self._seed)
        trial = Chunks(self._checkpoint, random, Stopwatch())
        trial.chunk(np.zeros(trial.wants(), np.float32), self.robot.rest_rad[None])
        return lambda stopwatch: Chunks(self._checkpoint, random, stopwatch)


class Chunks:
    """One stream's Mimi state and recent tokens."""

    def __init__(self, checkpoint: Checkpoint, random: torch.Generator, stopwatch: Stopwatch) -> None:
        assert isinstance(checkpoint.model, RoboGesture)
        self._model, self._mimi, self._random = checkpoint.model, token_stream(checkpoint), random
        self._tokens, self._heard, self._frame = np.empty((0, CODEBOOKS), np.int16), 0, 0
        self._stopwatch = stopwatch

    def wants(self) -> int:
        return (self._model.hearing.span(self._frame).stop - self._heard) * TOKEN_SAMPLES

    def chunk(self, audio: Audio, history: Floats) -> Floats:
        model = self._model
        with self._stopwatch.timing(TOKENS):
            new = self._mimi.push(audio)
        self._tokens, self._heard = np.vstack([self._tokens, new])[-model.hearing.tokens :], self._heard + len(new)
        with self._stopwatch.timing(GENERATOR):
            first_token = self._heard - len(self._tokens)
            inputs = chunk_inputs(model, self._tokens, self._frame, history.astype(np.float32), first_token)
            joints = model.sample(on_device([inputs], model), Sampler(), self._random)[0].cpu().numpy()
        self._frame += len(joints)
        return joints
