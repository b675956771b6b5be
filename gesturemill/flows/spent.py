"""What shards cost, by their receipts."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from gesturemill.schemas.clock import MOTION_HZ
from gesturemill.schemas.cost import added
from gesturemill.schemas.receipt import Receipt


@dataclass(frozen=True)
class Spent:
    hours: float  # of kept clips
    cpu_s: dict[str, float]  # by stage
    bytes: float
    tokens: float

    @classmethod
    def of(cls, receipts: Sequence[Receipt]) -> Self:
        cpu_s = added(*(receipt.cpu_s for receipt in receipts))
        files = [file for receipt in receipts for file in (*receipt.tables.values(), receipt.scripts) if file]
        hours = sum(receipt.frames for receipt in receipts) / MOTION_HZ / 3600
        return cls(hours, cpu_s, sum(file.bytes for file in files), sum(receipt.tokens for receipt in receipts))

    def scaled(self, factor: float) -> Spent:
        cpu_s = {stage: seconds * factor for stage, seconds in self.cpu_s.items()}
        return Spent(self.hours * factor, cpu_s, self.bytes * factor, self.tokens * factor)
