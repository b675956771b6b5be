"""Reads a table of the moments at which speakers gesture in audio files, such as SemanticBEAT's."""

import math
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from gesturemill.schemas.errors import InputError, unknown_name
from gesturemill.tasks.sheet import read_sheet


@dataclass(frozen=True)
class Interval:
    start_s: float
    end_s: float
    gesture: str | None


def read_intervals(table: Path, classes: Collection[str]) -> dict[Path, list[Interval]]:
    """By audio file, whose path is taken from the table's folder."""
    found: dict[Path, list[Interval]] = {}
    for line, cells in read_sheet(table, ["audio"]):
        try:
            if not all(cells.get(name) for name in ("audio", "start", "end")):
                raise InputError("it needs `audio`, `start` and `end`")
            start_s, end_s, gesture = _seconds(cells["start"]), _seconds(cells["end"]), cells.get("gesture") or None
            if not 0 <= start_s < end_s < math.inf:
                raise InputError("`start` must be 0 or more, and before `end`")
            if gesture and gesture not in classes:
                raise unknown_name("gesture", gesture, classes)
            if not (path := table.parent / cells["audio"].replace("\\", "/")).is_file():
                raise InputError(f"there is no file {path}")
        except InputError as error:
            raise InputError(f"{table}: line {line}: {error}") from None
        found.setdefault(path, []).append(Interval(start_s, end_s, gesture))
    if not found:
        raise InputError(f"{table}: it has no rows")
    return found


def _seconds(cell: str) -> float:
    try:
        return float(cell.replace(",", "."))
    except ValueError:
        raise InputError(f"{cell!r} is not a number of seconds") from None
