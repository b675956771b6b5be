"""Fits the gesture head's keyword vectors to the aligner's final features.

In a short run a keyword is met only a few times, and most of them while the features are still changing.
"""

import torch
from torch.nn import functional

from gesturemill.schemas.clock import MOTION_HZ
from gesturemill.training.data.chunks import CHUNK_FRAMES, Chunks
from gesturemill.training.data.statistics import some
from gesturemill.training.models.robogesture import RoboGesture
from gesturemill.training.rollout import on_device

_BATCH, _RATE = 1024, 4e-3
_BEFORE_KEYWORD_FRAMES = 12  # puts it in the middle of what a chunk hears of its own second


def fit_head(model: RoboGesture, chunks: Chunks, seed: int) -> None:
    """One pass over a chunk around each gesture. Only the vectors of `model`, which is in eval mode, change."""
    torch.manual_seed(seed)
    aligner, found = model.aligner, []
    for part in some(chunks.parts):
        cuts = []
        for clip in chunks.clips(part):
            for start_s, end_s, *_ in clip.cues:
                start = int((start_s + end_s) / 2 * MOTION_HZ) - _BEFORE_KEYWORD_FRAMES
                cuts.append(chunks.cut((clip, min(max(start, 0), len(clip.emphasis) - CHUNK_FRAMES))))
        for first in range(0, len(cuts), 128):
            batch = on_device(cuts[first : first + 128], model)
            found.append(aligner.examples(aligner(aligner.embed(batch["tokens"])), batch))
    if not found:
        return
    phrases, plain, units = (torch.cat(each) for each in zip(*found, strict=True))
    vectors, order = aligner.unit_vectors(), torch.randperm(len(units)).split(_BATCH)
    change = torch.zeros_like(vectors, requires_grad=True)
    optimiser = torch.optim.Adam([change], _RATE)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0.5, len(order))
    for rows in order:
        functional.cross_entropy(aligner.logits(phrases[rows], plain[rows], vectors + change), units[rows]).backward()
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
    aligner.units.weight += change.detach()
