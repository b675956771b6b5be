"""Muon for the blocks' matrices and AdamW for the rest, with their schedule and their state as plain tensors."""

from collections.abc import Mapping
from typing import Any

import torch
from torch import Tensor, nn

_MOMENTUM, _WARM_UP_SHARE, _MOST_WARM_UP, _DECAY_SHARE = 0.9, 0.03, 1000, 0.35
_QUINTIC, _ITERATIONS = (3.4445, -4.7750, 2.0315), 5


class Muon(torch.optim.Optimizer):
    """Steps along the orthogonalised momentum. torch's own always works in bfloat16, which most CPUs only emulate."""

    def __init__(self, matrices: list[nn.Parameter], rate: float, weight_decay: float) -> None:
        super().__init__(matrices, {"lr": rate, "weight_decay": weight_decay})

    @torch.no_grad()
    def step(self, closure: Any = None) -> Any:
        group = self.param_groups[0]
        for matrix in (each for each in group["params"] if each.grad is not None):
            if "momentum" not in self.state[matrix]:
                self.state[matrix]["momentum"] = torch.zeros_like(matrix)
            momentum = self.state[matrix]["momentum"].lerp_(matrix.grad, 1 - _MOMENTUM)
            matrix.mul_(1 - group["lr"] * group["weight_decay"])
            size = 0.2 * max(matrix.shape) ** 0.5  # that of AdamW's steps, so that the two share a rate
            matrix.sub_(orthogonalised(matrix.grad.lerp(momentum, _MOMENTUM)), alpha=group["lr"] * size)


def orthogonalised(matrix: Tensor) -> Tensor:
    """Its singular values are brought near 1."""
    if matrix.shape[0] > matrix.shape[1]:
        return orthogonalised(matrix.T).T
    x = matrix / matrix.norm().clamp(min=1e-12)
    x = x.bfloat16() if x.is_cuda else x
    for _ in range(_ITERATIONS):
        gram = x @ x.T
        x = torch.addmm(x, torch.addmm(gram, gram, gram, beta=_QUINTIC[1], alpha=_QUINTIC[2]), x, beta=_QUINTIC[0])
    return x.to(matrix.dtype)


class Optimisers:
    def __init__(self, model: nn.Module, rate: float, weight_decay: float) -> None:
        named, self._rate = dict(model.named_parameters()), rate
        matrices = [each for name, each in named.items() if "blocks." in name and each.ndim == 2]
        others = [each for name, each in named.items() if "blocks." not in name or each.ndim != 2]
        adam = torch.optim.AdamW(others, rate, (0.9, 0.98), weight_decay=weight_decay, fused=True)
        self._each: list[torch.optim.Optimizer] = [Muon(matrices, rate, weight_decay), adam]

    def step(self, rate_share: float) -> None:
        for optimiser in self._each:
            optimiser.param_groups[0]["lr"] = self._rate * rate_share
            optimiser.step()
            optimiser.zero_grad()

    def tensors(self) -> dict[str, Tensor]:
        return {
            f"{number}.{parameter}.{key}": value
            for number, optimiser in enumerate(self._each)
            for parameter, state in optimiser.state_dict()["state"].items()
            for key, value in state.items()
        }

    def restore(self, tensors: Mapping[str, Tensor]) -> None:
        states: list[dict[int, dict[str, Tensor]]] = [{} for _ in self._each]
        for name, value in tensors.items():
            number, parameter, key = name.split(".")
            states[int(number)].setdefault(int(parameter), {})[key] = value
        for optimiser, state in zip(self._each, states, strict=True):
            optimiser.load_state_dict(optimiser.state_dict() | {"state": state})


def rate_share(step: int, steps: int, stage_start: int) -> float:
    """Each stage warms up. The rate then holds, so that a run can be made longer, and falls to the end."""
    warm_up = min(_WARM_UP_SHARE * steps, _MOST_WARM_UP)
    return min((step - stage_start + 1) / warm_up, 1.0, (steps - step) / (_DECAY_SHARE * steps))
