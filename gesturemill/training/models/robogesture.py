"""RoboGesture's generator (arXiv 2608.28693): a DiT that makes a second of joints by conditional flow matching."""

import copy
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from gesturemill.schemas.clock import MOTION_HZ
from gesturemill.schemas.train_settings import TOKEN_HZ, TrainSettings
from gesturemill.training.data.chunks import CHUNK_FRAMES, HISTORY_FRAMES, Hearing
from gesturemill.training.data.lexicon import Lexicon
from gesturemill.training.data.loader import Batch
from gesturemill.training.data.statistics import PRIOR_HZ, PRIOR_LEAD_S, PRIOR_PHASES
from gesturemill.training.models.aligner import Aligner, Features, token_times_s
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
from gesturemill.training.models.reader import TextEncoderIdentity
from gesturemill.training.models.samplers import Level, Sampler, drawing, flow_levels, solve

_STEPS, _GUIDANCE = {"fast": 8, "paper": 50}, 1.15
_HISTORY_PATCH = 4  # frames in one token
_LEAST_NOISE = 0.3  # bounds the weight that a velocity's error puts on a nearly clean sample
_CUE_JITTER_S, _HISTORY_JITTER = 0.06, 0.1
LIMIT = 8.0  # spreads


@dataclass(frozen=True)
class Heard:
    """What a chunk takes from the sound."""

    tokens: Tensor  # for cross-attention
    frames: Tensor  # added to the first block's input
    tone: Tensor  # for FiLM
    prior: Tensor  # the mean motion of the cued gestures


@dataclass(frozen=True)
class Conditions:
    """What stays the same over a sampler's steps. With two histories a sample, later blocks run both at once."""

    heard: Heard
    memories: list[Memory]  # by block
    edge: Tensor  # the history's last frames, added to the input of the first block that gets it


class RoboGesture(Generator):
    AUDIO, HISTORY = ("tokens", "first_token_s"), ("history", "has_history")
    CUES = ("cued_classes", "cued_keyword_s")
    CAUSAL = False
    prior: Tensor
    usual_side: Tensor
    is_hand: Tensor

    def __init__(
        self, settings: TrainSettings, motors: int, lexicon: Lexicon, source: tuple[int, int] | TextEncoderIdentity
    ) -> None:
        """`source` is the shape of one of Mimi's codebooks, or the text encoder that it has in Mimi's place."""
        super().__init__(motors, CHUNK_FRAMES, MOTION_HZ)
        own, width, depth, classes = settings.robogesture, settings.width, settings.depth, len(lexicon.classes)
        self.own, self.hearing, self._width = own, Hearing(own.look_ahead_s), width
        self.hears_classes = bool(own.aligner and own.class_weight and classes)
        self.cued = self.hears_classes and own.cues
        self._direct = own.prediction == "clean"
        spans = {"late": (depth // 2, depth), "early": (0, depth // 2), "all": (0, depth), "none": (0, 0)}
        self._with_history = range(*spans[own.history])
        self.aligner = Aligner(settings, lexicon, source)
        self.register_buffer("prior", torch.zeros(classes, 2, PRIOR_PHASES, motors + 1))
        self.register_buffer("usual_side", torch.zeros(classes, dtype=torch.long))
        self.register_buffer("is_hand", torch.zeros(motors, dtype=torch.bool))
        self.from_features, self.from_first = nn.Linear(2 * own.aligner_width, width), silent(own.aligner_width, width)
        self.from_deep, self.from_class = silent(own.aligner_width, width), nn.Embedding(classes + 1, width)
        nn.init.normal_(self.from_class.weight, std=0.1)
        self.from_cue = small_network(motors + 1 + width // 4, width)
        self.from_history = nn.Linear(_HISTORY_PATCH * motors + 1, width)
        self.from_edge, self.from_motion = nn.Linear(2 * motors + 1, 2 * width), nn.Linear(motors, width)
        self.from_time = small_network(width, width)
        self.blocks: Any = nn.ModuleList(Block(width, settings.expansion, True, self.CAUSAL) for _ in range(depth))
        self.head = silent(width, motors)

    def forward(self, batch: Batch, stage: int = 2) -> dict[str, Tensor]:
        """The losses; `loss` is their weighted sum. Stage 1 trains the aligner alone."""
        return self.losses(batch, self.embed(batch), stage)

    def embed(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """The audio and the history, as the rest of the network gets them."""
        history, kept = self.scaled(batch["history"]), batch["has_history"]
        if self.training:
            kept = kept & (torch.rand(len(kept), device=kept.device) >= self.own.history_masking)
            history = history + _HISTORY_JITTER * torch.randn_like(history[:, :1])  # its own history will be off too
        return self.aligner.embed(batch["tokens"]), history * kept[:, None, None]

    def losses(self, batch: Batch, embedded: tuple[Tensor, Tensor], stage: int = 2) -> dict[str, Tensor]:
        own, features, terms = self.own, self.aligner(embedded[0]), {}
        if own.aligner and stage == 1:  # the beat head stays as it is in stage 2
            terms["beat"] = self.aligner.beat_loss(features, batch), own.beat_weight
        if own.aligner and own.word_weight:
            terms["word"] = self.aligner.word_loss(features, batch), own.word_weight / stage
        if self.hears_classes:
            losses = self.aligner.class_losses(features, batch)
            terms |= {
                name: (loss, own.class_weight / stage) for name, loss in zip(("class", "onset"), losses, strict=True)
            }
        if stage == 2:
            motion = self.motion_losses(batch, features, embedded[1])
            terms |= {name: (loss, own.kinetic_weight if name == "kinetic" else 1.0) for name, loss in motion.items()}
        total = torch.stack([loss.float() * weight for loss, weight in terms.values()]).sum()
        return {"loss": total} | {name: loss.detach() for name, (loss, _) in terms.items()}

    def motion_losses(self, batch: Batch, features: Features, history: Tensor) -> dict[str, Tensor]:
        """The first is the main one."""
        cues = batch["cues"]
        keyword_s = cues[..., 2] + _CUE_JITTER_S * torch.randn_like(cues[..., 2])
        heard = self._heard(features, batch["first_token_s"], cues[..., 0].long(), cues[..., 1].long(), keyword_s)
        return self._motion_terms(batch, heard, history)

    def generator_loss(self, batch: Batch, embedded: tuple[Tensor, Tensor]) -> Tensor:
        return next(iter(self.motion_losses(batch, self.aligner(embedded[0]), embedded[1]).values()))

    @torch.no_grad()
    def sample(self, batch: Batch, sampler: Sampler, generator: torch.Generator | None = None) -> Tensor:
        """Batch x frames x motors, in radians and not yet safe. Of `batch` it reads AUDIO and HISTORY."""
        audio, history = self.embed(batch)
        features, first_s = self.aligner(audio), batch["first_token_s"]
        classes = keyword_s = sides = first_s[:, None]
        if self.cued:
            given = "cued_classes" in batch  # as a probe does, to hold them while the audio changes
            classes, keyword_s = (batch[key] for key in self.CUES) if given else self.aligner.cues(features, first_s)
            sides = self.usual_side[classes]
        heard = self._heard(features, first_s, classes, sides, keyword_s)
        motion = self._generate(heard, history, sampler, generator)
        if self._with_history:
            motion = torch.where(batch["has_history"][:, None, None], self.joined(motion, history), motion)
        return self.unscaled(motion)

    def without_generator(self) -> "RoboGesture":
        """A baseline that makes only the mean motions of the gestures that it hears."""
        bare = copy.deepcopy(self)
        bare.head = silent(self._width, len(self.mean)).to(self.mean.device)
        return bare

    def _motion_terms(self, batch: Batch, heard: Heard, history: Tensor) -> dict[str, Tensor]:
        target = self.scaled(batch["target"])
        time = torch.rand(len(target), 1, 1, device=target.device)
        noisy = time * target + (1 - time) * torch.randn_like(target)
        error = self._clean(noisy, time[:, 0, 0], self._conditions(heard, history)).float() - target
        return self._weighed(batch, error / (1 - time).clamp(min=_LEAST_NOISE if self._direct else 1e-6), error)

    def _weighed(self, batch: Batch, velocity_error: Tensor, error: Tensor) -> dict[str, Tensor]:
        by_motor = torch.where(self.is_hand, self.own.hand_weight, 1.0) * batch["known"]
        weights = self._frame_weights(batch)[..., None] * by_motor[:, None]
        return {
            "flow": weighted_mean(velocity_error**2, weights),
            "kinetic": weighted_mean(error.diff(dim=1) ** 2, weights[:, 1:] + weights[:, :-1]),
        }

    def _frame_weights(self, batch: Batch) -> Tensor:
        return self.mean.new_tensor([1, self.own.gesture_weight, self.own.stroke_weight])[batch["emphasis"].long()]

    def _generate(self, heard: Heard, history: Tensor, sampler: Sampler, generator: torch.Generator | None) -> Tensor:
        histories, guidance = self._guided(history, sampler)
        cached = self._conditions(heard, torch.cat(histories)) if sampler.kind == "fast" else None

        def clean_of(x: Tensor, level: Level) -> Tensor:
            time = x.new_full((len(x),), level.time)
            if cached:
                passes = self._clean(x, time, cached).chunk(len(histories))
            else:
                passes = tuple(self._clean(x, time, self._conditions(heard, each)) for each in histories)
            return torch.lerp(passes[-1], passes[0], guidance).float().clamp(-LIMIT, LIMIT)

        levels = flow_levels(sampler.steps or _STEPS[sampler.kind])
        return solve(clean_of, drawing(heard.prior, generator), levels, second_order=sampler.kind == "fast")

    def _guided(self, history: Tensor, sampler: Sampler) -> tuple[list[Tensor], float]:
        """The history of each pass, and how far to go from the last pass toward the first."""
        guidance = _GUIDANCE if sampler.guidance is None else sampler.guidance
        guided = guidance != 1 and self.own.history_masking and self._with_history
        return [history, torch.zeros_like(history)] if guided else [history], guidance

    def _heard(self, features: Features, first_s: Tensor, classes: Tensor, sides: Tensor, keyword_s: Tensor) -> Heard:
        count, frames_s = features.deep.shape[1], torch.arange(CHUNK_FRAMES, device=first_s.device) / MOTION_HZ
        tokens_s = token_times_s(first_s, count)
        tokens = self.from_features(torch.cat([features.shallow, features.deep], dim=-1)) + waves(tokens_s, self._width)
        nearness = (1 - (frames_s[:, None] - tokens_s[:, None]).abs() * TOKEN_HZ).clamp(min=0)
        frames = self.from_first(nearness @ features.first) + waves(frames_s, self._width)
        tone, prior = self.from_deep(features.deep.mean(dim=1)), frames.new_zeros(*frames.shape[:2], len(self.mean))
        if self.cued:
            # Each frame belongs to the last gesture that has begun.
            phases_s = frames_s[:, None] - keyword_s[:, None] + PRIOR_LEAD_S
            phase_s, cue = torch.where((classes[:, None] >= 0) & (phases_s >= 0), phases_s, 1e3).min(dim=2)
            index, side, at = classes.gather(1, cue), sides.gather(1, cue), phase_s * PRIOR_HZ
            begun, below = (at < PRIOR_PHASES - 1)[..., None], at.long().clamp(max=PRIOR_PHASES - 2)
            means = torch.lerp(self.prior[index, side, below], self.prior[index, side, below + 1], at.frac()[..., None])
            means, meaning = means * begun, self.from_class((index + 1) * begun[..., 0])
            frames = frames + meaning + self.from_cue(torch.cat([means, waves(phase_s, self._width // 4) * begun], -1))
            tone, prior = tone + meaning.mean(dim=1), means[..., :-1]
        elif self.hears_classes:
            tone = tone + self.aligner.class_shares(features).amax(dim=1) @ self.from_class.weight[1:]
        return Heard(tokens, frames, tone * self.own.film, prior)

    def _conditions(self, heard: Heard, history: Tensor) -> Conditions:
        """A history of zeros is none."""
        present = history.flatten(1).any(dim=1, keepdim=True).to(history.dtype)
        patches = history.reshape(len(history), HISTORY_FRAMES // _HISTORY_PATCH, -1)
        patches_s = (torch.arange(-HISTORY_FRAMES, 0, _HISTORY_PATCH, device=history.device) + 2) / MOTION_HZ
        past = self.from_history(torch.cat([patches, present[:, None].expand(-1, patches.shape[1], 1)], dim=-1))
        past, memories = past + waves(patches_s, self._width), []
        for at, block in enumerate(self.blocks):
            keys, values = block.remember(heard.tokens)
            if at in self._with_history:
                pairs = zip((keys, values), block.remember(past), strict=True)
                keys, values = (torch.cat([_repeated(of_audio, own), own], dim=2) for of_audio, own in pairs)
            memories.append((keys, values))
        edge = self.from_edge(torch.cat([history[:, -1], 5 * (history[:, -1] - history[:, -2]), present], dim=1))
        fading = (-torch.arange(CHUNK_FRAMES, device=edge.device)[:, None] / 8).exp()
        lasting, brief = edge[:, None].chunk(2, dim=-1)
        return Conditions(heard, memories, lasting + fading * brief)

    def _features(self, motion: Tensor, time: Tensor, conditions: Conditions) -> Tensor:
        x = self.from_motion(motion) + _repeated(conditions.heard.frames, motion)
        film = functional.silu(self.from_time(waves(time, self._width)) + _repeated(conditions.heard.tone, time))
        for at, (block, memory) in enumerate(zip(self.blocks, conditions.memories, strict=True)):
            if self._with_history and at == self._with_history.start:
                x = _repeated(x, conditions.edge) + conditions.edge
            x = block(x, _repeated(film, x), tuple(_repeated(each, x) for each in memory))
        return normed(x)

    def _clean(self, noisy: Tensor, time: Tensor, conditions: Conditions) -> Tensor:
        out = self.head(self._features(noisy, time, conditions))
        if self._direct:
            return self.smoothing @ out + _repeated(conditions.heard.prior, out)
        return _repeated(noisy, out) + (1 - _repeated(time, out)[:, None, None]) * out


def _repeated(values: Tensor, like: Tensor) -> Tensor:
    return values if len(values) == len(like) else torch.cat([values] * (len(like) // len(values)))
