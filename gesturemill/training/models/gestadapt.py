"""GestAdapt's generator (arXiv 2609.38400): a DiT that makes two seconds of human pose within a wrist box."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from gesturemill.motion.metrics import mel_filters
from gesturemill.schemas.clock import POSE_HZ
from gesturemill.schemas.pose import FIRST_FINGER_BONE, POSE_WIDTH
from gesturemill.schemas.train_settings import TrainSettings
from gesturemill.training.data.loader import Batch
from gesturemill.training.data.windows import HOP, HOPS_PER_FRAME, OBSERVED_FRAMES, SOUND_HZ, TARGET_FRAMES
from gesturemill.training.models.blocks import (
    Block,
    Generator,
    Memory,
    normed,
    silent,
    small_network,
    waves,
    weighted_mean,
)
from gesturemill.training.models.holistic import HOLISTIC_WIDTH, from_holistic, holistic_mask, to_holistic
from gesturemill.training.models.poses import drawn_into_box, turned_fingers, unit_pose
from gesturemill.training.models.samplers import DDPM_SIGNAL, DDPM_STEPS, Level, Sampler, ddpm_levels, drawing, solve

_STEPS, _GUIDANCE, _GUIDED_FROM_K = {"fast": 48, "paper": DDPM_STEPS}, 1.0, 250
_BODY_WIDTH = 3 * FIRST_FINGER_BONE[0]  # with the palms
_FFT, _BANDS = 512, 32
_LEAST_NOISE = 0.45  # bounds the weight that the noise's error puts on a nearly clean sample
_HISTORY_MASKING, _LIMIT = 0.1, 8.0


@dataclass(frozen=True)
class Representation:
    """What the network works on. All begin with the pose's torso and arms, so guidance suits each."""

    heads: list[int]  # their widths
    of_pose: Callable[[Tensor], Tensor] = Tensor.contiguous
    to_pose: Callable[[Tensor], Tensor] = Tensor.contiguous
    of_mask: Callable[[Tensor], Tensor] = Tensor.contiguous


_REPRESENTATIONS = {
    "factorised": Representation([_BODY_WIDTH, POSE_WIDTH - _BODY_WIDTH]),
    "holistic": Representation(
        [POSE_WIDTH], partial(turned_fingers, to_heading=True), partial(turned_fingers, to_heading=False)
    ),
    "holistic_126": Representation([HOLISTIC_WIDTH], to_holistic, from_holistic, holistic_mask),
}


@dataclass(frozen=True)
class Conditions:
    """What stays the same over a sampler's steps."""

    frames: Tensor  # added to the input of all 34
    tone: Tensor  # for FiLM
    memories: list[Memory]  # the box, by block


class GestAdapt(Generator):
    AUDIO, HISTORY = ("sound",), ("history",)
    mel: Tensor
    usual_box: Tensor

    def __init__(self, settings: TrainSettings) -> None:
        representation = _REPRESENTATIONS[settings.gestadapt.representation]
        super().__init__(channels := sum(representation.heads), TARGET_FRAMES, POSE_HZ)
        self.own, self._width, width = settings.gestadapt, settings.width, settings.width
        self.representation, self._direct = representation, self.own.prediction == "clean"
        self.register_buffer("mel", torch.tensor(mel_filters(_BANDS, _FFT, SOUND_HZ)).float(), persistent=False)
        self.register_buffer("usual_box", torch.zeros(6))
        self.from_sound = small_network(3 * HOPS_PER_FRAME * _BANDS, width)
        self.from_history, self.from_motion = nn.Linear(channels, width), nn.Linear(channels, width)
        self.from_time, self.from_box = small_network(width, width), small_network(7, width)
        self.bounds = nn.Parameter(torch.randn(2, 6, width))  # a token is one vector plus its bound times the other
        self.blocks: Any = nn.ModuleList(Block(width, settings.expansion, True) for _ in range(settings.depth))
        self.heads = nn.ModuleList(silent(width, each) for each in representation.heads)

    def forward(self, batch: Batch, stage: int = 2) -> dict[str, Tensor]:
        return self.losses(batch, self.embed(batch))

    def embed(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """The audio and the history, as the rest of the network gets them."""
        with torch.autocast(self.mel.device.type, enabled=False):
            hann = torch.hann_window(_FFT, device=self.mel.device)
            spectrum = torch.stft(batch["sound"] / 32_768, _FFT, HOP, window=hann, return_complex=True)[..., :-1]
            level = ((self.mel @ (spectrum.real**2 + spectrum.imag**2)) + 1e-5).log() / 4 + 1.5
        by_frame = functional.pad(level.mT.reshape(len(level), OBSERVED_FRAMES + TARGET_FRAMES, -1), (0, 0, 1, 1))
        history = self.scaled(self.representation.of_pose(batch["history"]))
        if self.training:
            history = history * (torch.rand(len(history), 1, 1, device=history.device) >= _HISTORY_MASKING)
        elif "has_history" in batch:
            history = history * batch["has_history"][:, None, None]
        return self.from_sound(by_frame.unfold(1, 3, 1).flatten(2)), history

    def losses(self, batch: Batch, embedded: tuple[Tensor, Tensor]) -> dict[str, Tensor]:
        """Each head's loss is a mean over its own channels, so that 90 of fingers do not outweigh 33 of body."""
        target, box = self.scaled(self.representation.of_pose(batch["target"])), batch["box"]
        if self.training:
            box = torch.where(torch.rand(len(box), 1, device=box.device) < self.own.box_dropout, torch.nan, box)
        k = torch.randint(1, DDPM_STEPS + 1, (len(target),))
        signal = DDPM_SIGNAL[k - 1].to(target.device)[:, None, None]
        noise = (1 - signal**2).sqrt()
        noisy = signal * target + noise * torch.randn_like(target)
        error = self._clean(noisy, k.to(target.device), signal, self._conditions(*embedded, box)) - target
        scaled = error / noise.clamp(min=_LEAST_NOISE) if self._direct else error * signal / noise
        heads = self.representation.heads
        known = self.representation.of_mask(batch["known"])[:, None].float().split(heads, dim=-1)
        denoising, kinetic = (
            torch.stack([*map(weighted_mean, (values**2).split(heads, dim=-1), known)]).mean()
            for values in (scaled, error.diff(dim=1) * (1 if self._direct else signal))
        )
        total = denoising + self.own.kinetic_weight * kinetic
        return {"loss": total, "denoising": denoising.detach(), "kinetic": kinetic.detach()}

    def generator_loss(self, batch: Batch, embedded: tuple[Tensor, Tensor]) -> Tensor:
        return self.losses(batch, embedded)["loss"]

    @torch.no_grad()
    def sample(self, batch: Batch, sampler: Sampler, generator: torch.Generator | None = None) -> Tensor:
        """Batch x frames x 123. Of `batch` it reads AUDIO, HISTORY, and `box`, which is NaN where there is none."""
        (sound, history), box = self.embed(batch), batch["box"]
        cached = self._conditions(sound, history, box) if (fast := sampler.kind == "fast") else None
        guidance = (_GUIDANCE if sampler.guidance is None else sampler.guidance) * self.own.workspace
        has_history = history.flatten(1).any(dim=1)[:, None, None]

        def clean_of(x: Tensor, level: Level) -> Tensor:
            conditions, k = cached or self._conditions(sound, history, box), x.new_full((len(x),), level.time)
            clean = self._clean(x, k, x.new_tensor(level.signal), conditions).clamp(-_LIMIT, _LIMIT)
            clean = torch.where(has_history, self.joined(clean, history), clean)
            if guidance and level.time <= _GUIDED_FROM_K:
                clean = self.scaled(drawn_into_box(self.unscaled(clean), batch.get("guiding_box", box), guidance))
            return clean

        levels = ddpm_levels(sampler.steps or _STEPS[sampler.kind], fine_end=fast)
        draw = drawing(history.new_empty(len(history), TARGET_FRAMES, len(self.mean)), generator)
        pose = self.unscaled(solve(clean_of, draw, levels, ancestral=True, second_order=fast))
        return unit_pose(self.representation.to_pose(pose))

    def _conditions(self, sound: Tensor, history: Tensor, box: Tensor) -> Conditions:
        present = box[:, :1].isfinite() & self.own.workspace
        bounds = torch.where(present, 4 * (box - self.usual_box), 0)
        tokens = (self.bounds[0] + bounds[..., None] * self.bounds[1]) * present[..., None]
        times_s = torch.arange(sound.shape[1], device=sound.device) / POSE_HZ
        frames = (
            sound + waves(times_s, self._width) + functional.pad(self.from_history(history), (0, 0, 0, TARGET_FRAMES))
        )
        tone = self.from_box(torch.cat([bounds, present], dim=1))
        return Conditions(frames, tone, [block.remember(tokens) for block in self.blocks])

    def _clean(self, noisy: Tensor, k: Tensor, signal: Tensor, conditions: Conditions) -> Tensor:
        x = conditions.frames + functional.pad(self.from_motion(noisy), (0, 0, OBSERVED_FRAMES, 0))
        film = functional.silu(self.from_time(waves(k / DDPM_STEPS, self._width)) + conditions.tone)
        for block, memory in zip(self.blocks, conditions.memories, strict=True):
            x = block(x, film, memory)
        x = normed(x[:, OBSERVED_FRAMES:])
        out = torch.cat([head(x) for head in self.heads], dim=-1)
        return (self.smoothing @ out).float() if self._direct else (noisy - (1 - signal**2).sqrt() * out) / signal
