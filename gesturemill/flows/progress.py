"""How far a long job has come."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Progress:
    source: str
    done: float
    total: float
    unit: str  # such as "items" or "minutes"
