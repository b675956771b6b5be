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


def ddpm_levels(steps: int, fine_end: bool = False) -> list[Level]:
    """Times are the paper's k, from 500 down. With `fine_end` the last few halve k, since a jump to 0 blurs detail."""
    steps = min(steps, DDPM_STEPS)
    halvings = min(steps // 16, int(math.log2(DDPM_STEPS / steps))) * fine_end
    ks = torch.linspace(DDPM_STEPS, DDPM_STEPS / (steps - halvings), steps - halvings).round().long().tolist()
    ks += [ks[-1] >> times for times in range(1, halvings + 1)]
    return [Level(k, (signal := float(DDPM_SIGNAL[k - 1])), math.sqrt(1 - signal**2)) for k in ks]


def solve(
    clean_of: Callable[[Tensor, Level], Tensor],
    draw: Callable[[], Tensor],
    levels: Sequence[Level],
    ancestral: bool = False,
    second_order: bool = False,
) -> Tensor:
    """DDIM's steps, or DDPM's if `ancestral`. `second_order` is DPM-Solver++(2M), which reuses the step before.

    That cannot foresee an ancestral step's new noise, so such a step is corrected once its end has been seen.
    """
    x, last_clean, last_stride = draw(), None, math.inf
    aim, pull = x, 0.0
    for now, then in pairwise([*levels, _CLEAN]):
        clean, last_aim = clean_of(x, now), aim
        if then is _CLEAN:
            return clean
        stride = math.log(then.signal / now.signal * now.noise / then.noise) if now.signal else math.inf
        aim = clean
        if second_order and last_clean is not None:
            aim = clean + stride / (2 * last_stride) * (clean - last_clean)
            if ancestral:
                x = x + pull * ((last_clean + clean) / 2 - last_aim)
        kept, fresh = ancestral_shares(now, then) if ancestral else (then.noise / now.noise, 0.0)
        pull = then.signal - now.signal * kept
        x, last_clean, last_stride = kept * x + pull * aim, clean, stride
        if fresh:
            x = x + fresh * draw()
    raise ValueError("A sampler needs at least one step.")


def ancestral_shares(now: Level, then: Level) -> tuple[float, float]:
    """How much of the sample a step keeps, and how much new noise it adds."""
    shared = now.signal / then.signal * then.noise / now.noise
    return shared * then.noise / now.noise, then.noise * math.sqrt(1 - shared**2)


def drawing(like: Tensor, generator: torch.Generator | None) -> Callable[[], Tensor]:
    """Noise comes from the CPU, so that a seed means the same on any device."""
    return lambda: torch.randn(like.shape, generator=generator).to(like.device)
