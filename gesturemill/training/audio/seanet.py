"""Mimi's convolutions for a CPU, where they take most of its time. The weights and the results are the same.

A convolution whose stride is half its kernel has two taps over whole strides, and the others have one or three.
Toom-Cook gives four outputs of two taps in 5 matrix products where 8 are usual, and of three taps in 6 where 12 are.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

from gesturemill.motion.kernels import kernel

Rows = NDArray[np.float32]  # time x channels
_TILE, _POINTS = 4, (0, 1, -1, 2, -2)
_LEAST_TILED_HZ = 200  # at lower rates, reading the larger weights costs more than the products save
_FAST_STAGES, _PIECE_SAMPLES = 2, 3840  # the stages at high rates run in pieces that fit the processor's cache
_F = np.float32


@kernel
def _elu(values: Rows, out: Rows) -> None:
    """By a series and doubling, since a call of `exp` is not vectorised."""
    flat, result = values.reshape(-1), out.reshape(-1)
    for at in range(len(flat)):
        t = min(max(flat[at], _F(-17)), _F(0)) * _F(1 / 32)
        u = _F(1 / 120) + t * (_F(1 / 720) + t * _F(1 / 5040))
        u = t + t * t * (_F(1 / 2) + t * (_F(1 / 6) + t * (_F(1 / 24) + t * u)))
        for _ in range(5):
            u = u * (u + _F(2))
        result[at] = max(flat[at], _F(0)) + u


@kernel
def _spread(rows: Rows, mix: Rows, out: Rows) -> None:
    """Into points x tiles x channels."""
    for tile in range(out.shape[1]):
        for point in range(len(mix)):
            target = out[point, tile]
            for channel in range(len(target)):
                target[channel] = 0
            for tap in range(len(mix)):
                share = mix[point, tap]
                if share != 0:
                    source = rows[tile * _TILE + tap]
                    for channel in range(len(target)):
                        target[channel] += share * source[channel]


@kernel
def _gather(products: Rows, mix: Rows, bias: Rows, out: Rows) -> None:
    for tile in range(products.shape[1]):
        for row in range(_TILE):
            target = out[tile * _TILE + row]
            for channel in range(len(target)):
                target[channel] = bias[channel]
            for point in range(len(products)):
                share = mix[row, point]
                if share != 0:
                    source = products[point, tile]
                    for channel in range(len(target)):
                        target[channel] += share * source[channel]


def _powers(points: int, count: int) -> NDArray[np.float64]:
    """Evaluates a polynomial of `count` terms at the points, of which the last is infinity."""
    return np.vstack([np.vander(np.array(_POINTS[: points - 1], float), count, increasing=True), np.eye(count)[-1]])


class _Convolution:
    """ELU, then one of Mimi's causal convolutions."""

    def __init__(self, layer: Any, input_hz: float) -> None:
        weight, self._stride = layer.conv.weight.detach(), layer.conv.stride[0]
        self._slot, self._bias, self._taps = layer.layer_idx, layer.conv.bias.detach(), weight.shape[2] // self._stride
        self.output_hz = input_hz / self._stride
        self._weights = weight.permute(2, 1, 0).reshape(self._taps, -1, len(weight)).contiguous()
        self._tiled = self._taps > 1 and self.output_hz >= _LEAST_TILED_HZ
        if self._tiled:
            points = _TILE + self._taps - 1
            self._into = np.linalg.inv(_powers(points, points)).T.round(12).astype(_F, order="C")
            self._out_of = _powers(points, _TILE).T.astype(_F, order="C")
            at_points = torch.tensor(_powers(points, self._taps))
            self._weights = torch.einsum("pt,tio->pio", at_points, self._weights.double()).float().contiguous()

    def __call__(self, values: Rows, tails: list[Any]) -> Rows:
        count, kept = len(values) // self._stride, self._taps - 1
        rows = np.empty((kept + count, self._weights.shape[1]), _F)
        rows[:kept] = 0 if tails[self._slot] is None else tails[self._slot]
        _elu(values, rows[kept:])
        tails[self._slot] = rows[count:].copy()
        if not self._tiled:
            total = torch.addmm(self._bias, torch.from_numpy(rows[:count]), self._weights[0])
            for tap in range(1, self._taps):
                total.addmm_(torch.from_numpy(rows[tap : tap + count]), self._weights[tap])
            return total.numpy()
        tiles = np.empty((len(self._into), count // _TILE, rows.shape[1]), _F)
        _spread(rows, self._into, tiles)
        out = np.empty((count, len(self._bias)), _F)
        _gather(torch.bmm(torch.from_numpy(tiles), self._weights).numpy(), self._out_of, self._bias.numpy(), out)
        return out


class FastSeanet:
    """Stands in for `MimiEncoder.forward` on one stream of whole tokens, and keeps its state in the same cache."""

    def __init__(self, seanet: Any, rate_hz: float) -> None:
        layers = [layer for layer in seanet.layers if not isinstance(layer, torch.nn.ELU)]
        self._first, self._stages = layers[0].conv, list[tuple[_Convolution, ...]]()
        for block, down in zip(layers[1:-1:2], layers[2:-1:2], strict=True):
            self._stages.append(tuple(_Convolution(each, rate_hz) for each in (block.block[1], block.block[3], down)))
            rate_hz = self._stages[-1][-1].output_hz
        self._last = _Convolution(layers[-1], rate_hz)
        self._in_silence: Any = None

    def __call__(self, audio: torch.Tensor, padding_cache: Any) -> torch.Tensor:
        tails, fast, slow = padding_cache.padding_cache, self._stages[:_FAST_STAGES], self._stages[_FAST_STAGES:]
        pieces, was_silent = [], False
        for piece in audio[0, 0].split(_PIECE_SAMPLES):
            # A fifth of synthetic speech is digital silence, in which these stages settle within one piece.
            silent = len(piece) == _PIECE_SAMPLES and not piece.any()
            if not (settled := silent and was_silent) or self._in_silence is None:
                values = _run(fast, self._filtered(piece, tails), tails)
                self._in_silence = values if settled else self._in_silence
            pieces.append(self._in_silence if settled else values)
            was_silent = silent
        return torch.from_numpy(self._last(_run(slow, np.concatenate(pieces), tails), tails)).T[None]

    def _filtered(self, samples: torch.Tensor, tails: list[Any]) -> Rows:
        weight = self._first.weight[:, 0].T
        samples = torch.cat([torch.zeros(len(weight) - 1) if tails[0] is None else tails[0], samples])
        tails[0] = samples[1 - len(weight) :]
        return torch.addmm(self._first.bias, samples.unfold(0, len(weight), 1), weight).numpy()


def _run(stages: Sequence[tuple[_Convolution, ...]], values: Rows, tails: list[Any]) -> Rows:
    for narrow, widen, down in stages:
        values += widen(narrow(values, tails), tails)
        values = down(values, tails)
    return values
