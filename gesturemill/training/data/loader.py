"""Streams shuffled batches. A batch depends on the seed and its step alone, so resuming takes one integer.

An epoch's row groups are shuffled and dealt into LANES lanes. A lane holds a few of them in memory and shuffles their
samples, and a batch takes equally from every lane. Ranks and workers share out the lanes, so that no two read the same
rows, and the batches are the same for any number of either.
"""

import math
import sys
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Protocol

import numpy as np
import torch
from numpy.typing import NDArray
from torch.utils.data import DataLoader

from gesturemill.schemas.errors import InputError
from gesturemill.schemas.identity import seed_for
from gesturemill.schemas.train_settings import LANES
from gesturemill.training.data.selection import Part

Batch = dict[str, torch.Tensor]
Sample = dict[str, Any]
Piece = tuple[int, int, int, int]  # a part's number, which time round in the epoch, and a range of its shuffled samples


class Samples(Protocol):
    parts: list[Part]
    counts: list[int]  # of samples in each part
    pool_parts: int  # how many a lane may hold

    def load(self, part: int, rng: np.random.Generator) -> list[Any]:
        """One light handle for each sample."""
        ...

    def cut(self, handle: Any) -> Sample: ...


class Loader:
    """`batch_size` is over all ranks. In an epoch, a source of weight w gives each of its samples w times."""

    def __init__(self, samples: Samples, weights: Mapping[str, float], batch_size: int, seed: int) -> None:
        if batch_size % LANES:
            raise InputError(f"The batch size must be a multiple of {LANES}, not {batch_size}.")
        self._samples, self._seed, self._per_lane = samples, seed, batch_size // LANES
        self._sources: dict[str, list[int]] = {}
        for number, part in enumerate(samples.parts):
            if samples.counts[number]:
                self._sources.setdefault(part.shard["source"], []).append(number)
        draws = {name: weights[name] * sum(samples.counts[at] for at in own) for name, own in self._sources.items()}
        repeats = math.ceil(LANES / sum(draws.values()))  # so that a handful of samples still fills every lane
        self._draws = {name: math.ceil(count * repeats) for name, count in draws.items()}
        self.epoch_samples = sum(self._draws.values())
        self._pools: dict[int, tuple[int, list[Any]]] = {}  # by lane: the position of its first sample, and handles

    def batches(self, steps: range, rank: int = 0, ranks: int = 1, workers: int = 0) -> Iterator[Batch]:
        shares = ranks * max(workers, 1)
        if LANES % shares:
            raise InputError(f"Processes times their loader workers must divide {LANES}, and {shares} does not.")
        lanes = np.arange(LANES).reshape(ranks, max(workers, 1), -1)[rank].tolist()
        if not workers:
            yield from (self[step, lanes[0]] for step in steps)
            return
        # A DataLoader deals its jobs out in turn, so each worker keeps to its own lanes.
        jobs = ((step, own) for step in steps for own in lanes)
        dataset: Any = self
        start = "fork" if sys.platform == "linux" else None  # Python's default would run the user's script again
        stream = iter(DataLoader(dataset, None, sampler=jobs, num_workers=workers, multiprocessing_context=start))
        for _ in steps:
            parts = [next(stream) for _ in lanes]
            yield {key: torch.cat([part[key] for part in parts]) for key in parts[0]}

    def __getitem__(self, job: tuple[int, Sequence[int]]) -> Batch:
        step, lanes = job
        positions = range(step * self._per_lane, (step + 1) * self._per_lane)
        return collate([self._samples.cut(self._handle(lane, position)) for lane in lanes for position in positions])

    def _handle(self, lane: int, position: int) -> Any:
        first, handles = self._pools.get(lane, (0, []))
        if not first <= position < first + len(handles):
            del handles
            self._pools.pop(lane, None)
            first, handles = self._pools[lane] = self._pool(lane, position)
        return handles[position - first]

    def _pool(self, lane: int, position: int) -> tuple[int, list[Any]]:
        low, high = (self.epoch_samples * edge // LANES for edge in (lane, lane + 1))
        epoch, size = position // (high - low), self._samples.pool_parts
        pieces, first = self._pieces(epoch, low, high), epoch * (high - low)
        for at in range(0, len(pieces), size):
            count = sum(stop - start for *_, start, stop in pieces[at : at + size])
            if position < first + count:
                break
            first += count
        handles = []
        for part, time, start, stop in pieces[at : at + size]:
            rng = self._rng(epoch, "part", part, time)
            loaded = self._samples.load(part, rng)
            handles += [loaded[index] for index in rng.permutation(len(loaded))[start:stop]]
        return first, [handles[index] for index in self._rng(epoch, "pool", lane, at).permutation(count)]

    def _pieces(self, epoch: int, low: int, high: int) -> list[Piece]:
        """Those that hold the epoch's samples from `low` to `high`."""
        rng, draws = self._rng(epoch), []
        for name, own in self._sources.items():
            left, time = self._draws[name], 0
            while left:
                for part in rng.permutation(own).tolist():
                    if count := min(left, self._samples.counts[part]):
                        draws.append((part, time, count))
                        left -= count
                time += 1
        pieces, first = [], 0
        for part, time, count in (draws[index] for index in rng.permutation(len(draws))):
            if first < high and low < first + count:
                pieces.append((part, time, max(low - first, 0), min(high - first, count)))
            first += count
        return pieces

    def _rng(self, *identity: object) -> np.random.Generator:
        return np.random.default_rng(seed_for("loader", self._seed, *identity))


def collate(samples: Sequence[Sample]) -> Batch:
    stacked: dict[str, NDArray[Any]] = {key: np.array([sample[key] for sample in samples]) for key in samples[0]}
    return {key: torch.from_numpy(values) for key, values in stacked.items()}
