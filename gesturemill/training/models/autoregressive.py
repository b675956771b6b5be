"""RoboGesture's ablation without flow matching: the same network, made causal, goes on from its own output."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from gesturemill.training.data.chunks import CHUNK_FRAMES
from gesturemill.training.data.loader import Batch
from gesturemill.training.models.blocks import silent, weighted_mean
from gesturemill.training.models.motion_tokens import ENTRIES, LEVELS, TOKEN_FRAMES, distances, patches, quantised
from gesturemill.training.models.robogesture import LIMIT, Conditions, Heard, RoboGesture
from gesturemill.training.models.samplers import Sampler


class FrameByFrame(RoboGesture):
    """Regresses each frame, so it differs from flow matching in order alone."""

    CAUSAL = True

    def _motion_terms(self, batch: Batch, heard: Heard, history: Tensor) -> dict[str, Tensor]:
        target = self.scaled(batch["target"])
        error = self._next(target, history, self._conditions(heard, history)).float() - target
        return self._weighed(batch, error, error)

    def _generate(self, heard: Heard, history: Tensor, sampler: Sampler, generator: torch.Generator | None) -> Tensor:
        motion, conditions = torch.zeros_like(heard.prior), self._conditions(heard, history)
        for _ in range(CHUNK_FRAMES):  # each pass settles one more frame
            motion = self._next(motion, history, conditions).float().clamp(-LIMIT, LIMIT)
        return motion

    def _next(self, motion: Tensor, history: Tensor, conditions: Conditions) -> Tensor:
        before = torch.cat([history[:, -1:], motion[:, :-1]], dim=1)
        return self.head(self._features(before, before.new_zeros(len(before)), conditions)) + conditions.heard.prior


class TokenByToken(RoboGesture):
    """The paper's: draws discrete tokens, in the order of time and then of the codebooks."""

    CAUSAL = True
    codebooks: Tensor

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        width, patch = self._width, TOKEN_FRAMES * len(self.mean)
        self.register_buffer("codebooks", torch.zeros(2 * LEVELS, ENTRIES, patch))
        self.from_drawn = nn.Linear(patch, width)
        self.token_heads: Any = nn.ModuleList(silent(width, 1 + ENTRIES) for _ in range(2 * LEVELS))

    def _motion_terms(self, batch: Batch, heard: Heard, history: Tensor) -> dict[str, Tensor]:
        tokens, sums = quantised(patches(self.scaled(batch["target"])), self.codebooks)
        states, aim = self._states(sums[-1], history, self._conditions(heard, history))
        wrong = [
            functional.cross_entropy(self._logits(level, states, aim, sums[level]).mT, own, reduction="none")
            for level, own in enumerate(tokens)
        ]
        # A token stands for all of its motors, so one that is not known spoils it.
        hands = self.own.hand_weight * (batch["known"].all(dim=1) & self.is_hand.any())
        by_level = torch.stack([torch.ones_like(hands)] * LEVELS + [hands] * LEVELS, dim=1)
        by_time = patches(self._frame_weights(batch)[..., None]).mean(dim=-1, keepdim=True)
        return {"motion_tokens": weighted_mean(torch.stack(wrong, dim=-1), by_time * by_level[:, None])}

    def _generate(self, heard: Heard, history: Tensor, sampler: Sampler, generator: torch.Generator | None) -> Tensor:
        histories, guidance = self._guided(history, sampler)
        both, passes = torch.cat(histories), len(histories)
        made, conditions = patches(torch.zeros_like(heard.prior)), self._conditions(heard, both)
        for at in range(made.shape[1]):
            states, aim = (each[:, at] for each in self._states(made.repeat(passes, 1, 1), both, conditions))
            for level, codebook in enumerate(self.codebooks):
                logits = self._logits(level, states, aim, made[:, at].repeat(passes, 1)).chunk(passes)
                chances = torch.lerp(logits[-1], logits[0], guidance).softmax(dim=-1).cpu()
                made[:, at] += codebook[chances.multinomial(1, generator=generator)[:, 0]]
        return self.smoothing @ made.reshape(heard.prior.shape)

    def _states(self, made: Tensor, history: Tensor, conditions: Conditions) -> tuple[Tensor, Tensor]:
        """For each patch, from those before it: the network's state, and the motion that it expects."""
        edge = history[:, -TOKEN_FRAMES:] * bool(self._with_history)
        before = torch.cat([edge, made[:, :-1].reshape(len(made), -1, len(self.mean))], dim=1)
        features = self._features(before, before.new_zeros(len(before)), conditions)
        prior = conditions.heard.prior.repeat(len(made) // len(conditions.heard.prior), 1, 1)
        return features[:, TOKEN_FRAMES - 1 :: TOKEN_FRAMES], patches(self.head(features) + prior)

    def _logits(self, level: int, states: Tensor, aim: Tensor, drawn: Tensor) -> Tensor:
        """Entries near the expected motion start ahead, so that a small model need not learn each one apart."""
        codebook, out = self.codebooks[level], self.token_heads[level](functional.silu(states + self.from_drawn(drawn)))
        size = (codebook**2).sum(dim=1).mean().clamp(min=1e-6)
        return out[..., 1:].float() - out[..., :1].float().exp() * distances(aim - drawn, codebook) / size.sqrt()
