"""From noise to a sample, along any path `x = signal * clean + noise * z`. Nothing here knows of gestures."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

import torch
from torch import Tensor

DDPM_STEPS = 500
DDPM_SIGNAL = (1 - torch.linspace(1e-4, 0.02, DDPM_STEPS, dtype=torch.float64)).cumprod(0).sqrt().float()


@dataclass(frozen=True)
class Sampler:
    """None is the model's default for that kind."""

    kind: Literal["fast", "paper"] = "fast"
    steps: int | None = None
    guidance: float | None = None  # RoboGesture: of the history, and 1 is none. GestAdapt: to the box, and 0 is none


@dataclass(frozen=True)
class Level:
    time: float  # what the network is told
    signal: float
    noise: float


_CLEAN = Level(math.nan, 1.0, 0.0)


def flow_levels(steps: int) -> list[Level]:
    """Time 0 is noise. A first-order solve along these is Euler's method."""
    return [Level(step / steps, step / steps, 1 - step / steps) for step in range(steps)]


def ddpm_levels(steps: int) -> list[Level]:
    """Times are the paper's k, from 500 down."""
    ks = torch.linspace(DDPM_STEPS, DDPM_STEPS / steps, min(steps, DDPM_STEPS)).round().long().tolist()
    return [Level(k, (signal := float(DDPM_SIGNAL[k - 1])), math.sqrt(1 - signal**2)) for k in ks]


def solve(
    clean_of: Callable[[Tensor, Level], Tensor],
    draw: Callable[[], Tensor],
    levels: Sequence[Level],
    method: Literal["first_order", "second_order", "ancestral"],
) -> Tensor:
    """`second_order` is DPM-Solver++(2M), which reuses the step before and so costs nothing more."""
    x, last_clean, last_stride = draw(), None, math.inf
    for now, then in pairwise([*levels, _CLEAN]):
        clean, kept = clean_of(x, now), then.noise / now.noise
        if then is _CLEAN:
            return clean
        if method == "ancestral":
            shared = (now.signal / then.signal * kept) ** 2
            kept *= math.sqrt(shared)
            x = kept * x + then.signal * (1 - shared) * clean + then.noise * math.sqrt(1 - shared) * draw()
            continue
        stride = math.log(then.signal / now.signal / kept) if now.signal else math.inf
        aim = clean
        if method == "second_order" and last_clean is not None:
            aim = clean + stride / (2 * last_stride) * (clean - last_clean)
        x, last_clean, last_stride = kept * x + (then.signal - now.signal * kept) * aim, clean, stride
    raise ValueError("A sampler needs at least one step.")


def drawing(like: Tensor, generator: torch.Generator | None) -> Callable[[], Tensor]:
    """Noise comes from the CPU, so that a seed means the same on any device."""
    return lambda: torch.randn(like.shape, generator=generator).to(like.device)
