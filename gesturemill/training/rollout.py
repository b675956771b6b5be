"""Motion of any length, one chunk or window after another. Each is the history of the next."""

from collections.abc import Callable, Sequence

import numpy as np
import torch
from numpy.typing import NDArray

from gesturemill.schemas.pose import POSE_WIDTH
from gesturemill.training.audio.mimi import Tokens
from gesturemill.training.data.chunks import CHUNK_FRAMES, HISTORY_FRAMES
from gesturemill.training.data.loader import Batch, Sample, collate
from gesturemill.training.data.windows import OBSERVED_FRAMES, TARGET_FRAMES, window_sound
from gesturemill.training.models.gestadapt import GestAdapt
from gesturemill.training.models.robogesture import RoboGesture
from gesturemill.training.models.samplers import Sampler

Frames = NDArray[np.float32]
NO_BOX = np.full(6, np.nan, np.float32)


def on_device(samples: Sequence[Sample], model: RoboGesture | GestAdapt) -> Batch:
    return {key: values.to(model.mean.device) for key, values in collate(samples).items()}


def chunk_inputs(model: RoboGesture, tokens: Tokens, start_frame: int, history: Frames, first_token: int = 0) -> Sample:
    """`history` is the joints up to the chunk, and may be short or empty. `tokens` run from `first_token` on."""
    recent = (
        history[-HISTORY_FRAMES:].astype(np.float32) if len(history) else np.zeros((1, len(model.mean)), np.float32)
    )
    padded = np.pad(recent, ((HISTORY_FRAMES - len(recent), 0), (0, 0)), "edge")
    return model.hearing.heard(tokens, start_frame, first_token) | {"history": padded, "has_history": len(history) > 0}


def roll_joints(
    model: RoboGesture, tokens: Sequence[Tokens], frames: Sequence[int], sampler: Sampler, seed: int
) -> list[Frames]:
    """Several clips at once. The joints are not yet safe."""
    generator = torch.Generator().manual_seed(seed)
    made = [np.empty((count + CHUNK_FRAMES, len(model.mean)), np.float32) for count in frames]
    for start in range(0, max(frames), CHUNK_FRAMES):
        going = [clip for clip, count in enumerate(frames) if start < count]
        batch = on_device([chunk_inputs(model, tokens[clip], start, made[clip][:start]) for clip in going], model)
        for clip, chunk in zip(going, model.sample(batch, sampler, generator).cpu().numpy(), strict=True):
            made[clip][start : start + CHUNK_FRAMES] = chunk
    return [joints[:count] for joints, count in zip(made, frames, strict=True)]


def roll_pose(
    model: GestAdapt,
    sound: NDArray[np.int16],
    frames: int,
    sampler: Sampler,
    seed: int,
    box_at: Callable[[int], NDArray[np.float32]] = lambda _: NO_BOX,
    first_pose: Frames | None = None,
) -> Frames:
    """Frames x 123 at POSE_HZ. `box_at` gives the box of the window that starts at a frame."""
    generator = torch.Generator().manual_seed(seed)
    made = np.ones((OBSERVED_FRAMES + frames + TARGET_FRAMES, POSE_WIDTH), np.float32)
    if first_pose is not None:
        made[:OBSERVED_FRAMES] = first_pose
    for start in range(0, frames, TARGET_FRAMES):
        window = {
            "sound": window_sound(sound, start - OBSERVED_FRAMES),
            "history": made[start : start + OBSERVED_FRAMES],
            "has_history": start > 0 or first_pose is not None,
            "box": box_at(start),
        }
        pose = model.sample(on_device([window], model), sampler, generator)[0]
        made[OBSERVED_FRAMES + start :][:TARGET_FRAMES] = pose.cpu().numpy()
    return made[OBSERVED_FRAMES:][:frames]
