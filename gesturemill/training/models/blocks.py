"""The transformer block that all networks here are made of, and what both generators do to their motion."""

import math

import torch
from torch import Tensor, nn
from torch.nn import functional

Memory = tuple[Tensor, Tensor]  # keys and values: batch x heads x tokens x head width
_CONVOLUTION_TAPS = 5
_JOIN_S = 0.3


class Block(nn.Module):
    """A short convolution, self-attention, cross-attention if it has a memory, and a feed-forward layer.

    The convolution gives a small model the neighbourhood that it would otherwise spend its training on finding.
    """

    def __init__(self, width: int, expansion: int, conditioned: bool = False, causal: bool = False) -> None:
        super().__init__()
        self._heads, self._causal = math.gcd(width // 16, 4 if width < 512 else 8), causal
        self.taps = nn.Parameter(torch.randn(width, 1, 1, _CONVOLUTION_TAPS) * 0.2)
        self.attend, self.attended = nn.Linear(width, 3 * width), silent(width, width)
        self.widen, self.narrow = nn.Linear(width, expansion * width), silent(expansion * width, width)
        if conditioned:
            self.film = silent(width, 4 * width)
            self.ask, self.offer, self.told = nn.Linear(width, width), nn.Linear(width, 2 * width), silent(width, width)

    def remember(self, tokens: Tensor) -> Memory:
        keys, values = self._split(self.offer(normed(tokens)), 2)
        return keys, values

    def forward(self, x: Tensor, film: Tensor | None = None, memory: Memory | None = None) -> Tensor:
        """`x` is batch x time x width, and `film` is batch x width."""
        films = (None, None) if film is None else self.film(film)[:, None].chunk(2, -1)
        x = x + self._convolved(normed(x))
        asked, keys, values = self._split(self.attend(_modulated(x, films[0])), 3)
        x = x + self.attended(_attention(asked, keys, values, self._causal))
        if memory is not None:
            x = x + self.told(_attention(self._split(self.ask(normed(x)), 1)[0], *memory))
        return x + self.narrow(functional.silu(self.widen(_modulated(x, films[1]))))

    def _split(self, x: Tensor, parts: int) -> tuple[Tensor, ...]:
        return x.unflatten(-1, (parts, self._heads, -1)).permute(2, 0, 3, 1, 4).unbind()

    def _convolved(self, x: Tensor) -> Tensor:
        reach = _CONVOLUTION_TAPS - 1 if self._causal else _CONVOLUTION_TAPS // 2
        # As a picture with its channels last, which needs no copy.
        out = functional.conv2d(x[:, None].permute(0, 3, 1, 2), self.taps, padding=(0, reach), groups=x.shape[-1])
        return out.permute(0, 2, 3, 1)[:, 0, : x.shape[1]]


class Generator(nn.Module):
    """Works on motion in units of each channel's spread about its mean."""

    mean: Tensor
    spread: Tensor
    smoothing: Tensor

    def __init__(self, channels: int, frames: int, rate_hz: float) -> None:
        super().__init__()
        self.rate_hz = rate_hz
        self.register_buffer("mean", torch.zeros(channels))
        self.register_buffer("spread", torch.ones(channels))
        apart_s = (torch.arange(frames) - torch.arange(frames)[:, None]) / rate_hz
        self.register_buffer("smoothing", (-0.5 * (apart_s / 0.04) ** 2).softmax(dim=1), persistent=False)

    def scaled(self, motion: Tensor) -> Tensor:
        return (motion - self.mean) / self.spread

    def unscaled(self, motion: Tensor) -> Tensor:
        return motion * self.spread + self.mean

    def joined(self, motion: Tensor, history: Tensor) -> Tensor:
        """Bends the first frames, so that position and velocity go on from the history's."""
        frames = _JOIN_S * self.rate_hz
        part = (torch.arange(motion.shape[1], device=motion.device)[:, None] / frames).clamp(max=1)
        velocity = history[:, -1:] - history[:, -2:-1]
        offset = history[:, -1:] + velocity - motion[:, :1]
        veer = (velocity - motion[:, 1:2] + motion[:, :1]) * frames
        return motion + (1 - part) ** 3 * (offset * (1 + 3 * part) + veer * part)


def silent(inputs: int, outputs: int) -> nn.Linear:
    """A layer that starts at zero, so that a new network passes its input through."""
    layer = nn.Linear(inputs, outputs)
    for parameter in layer.parameters():
        nn.init.zeros_(parameter)
    return layer


def small_network(inputs: int, width: int) -> nn.Module:
    return nn.Sequential(nn.Linear(inputs, width), nn.SiLU(), nn.Linear(width, width))


def normed(x: Tensor) -> Tensor:
    return functional.layer_norm(x, x.shape[-1:])


def waves(time_s: Tensor, width: int) -> Tensor:
    """Sines and cosines with periods from 0.15 to 15 s."""
    angles = time_s[..., None].float() * (2 * math.pi / 0.15) * torch.logspace(0, -2, width // 2, device=time_s.device)
    return torch.cat([angles.sin(), angles.cos()], dim=-1)


def weighted_mean(values: Tensor, weights: Tensor) -> Tensor:
    """0 if nothing has weight."""
    weights = weights.expand_as(values)
    return (values * weights).sum() / weights.sum().clamp(min=1e-6)


def _modulated(x: Tensor, film: Tensor | None) -> Tensor:
    if film is None:
        return normed(x)
    scale, shift = film.chunk(2, -1)
    return torch.addcmul(shift, normed(x), 1 + scale)


def _attention(asked: Tensor, keys: Tensor, values: Tensor, causal: bool = False) -> Tensor:
    return functional.scaled_dot_product_attention(asked, keys, values, is_causal=causal).transpose(1, 2).flatten(2)
