"""Reads a table of the moments at which speakers gesture in audio files, such as SemanticBEAT's."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from gesturemill.schemas.errors import InputError, unknown_name
from gesturemill.tasks.library.label_table import gesture_name
from gesturemill.tasks.sheet import read_sheet, seconds_in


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
            if ":" in cells["start"] + cells["end"]:  # a spreadsheet takes 1:02 for an hour, and nothing here bounds it
                raise InputError("give `start` and `end` in seconds")
            start_s, end_s, gesture = seconds_in(cells["start"]), seconds_in(cells["end"]), cells.get("gesture") or None
            if not start_s < end_s:
                raise InputError("`start` must be before `end`")
            if gesture and gesture not in classes:
                if gesture_name(gesture) not in classes:
                    raise unknown_name("gesture", gesture, classes)
                gesture = gesture_name(gesture)
            if not (path := table.parent / cells["audio"].replace("\\", "/")).is_file():
                raise InputError(f"there is no file {path}")
        except (InputError, OSError) as error:
            raise InputError(f"{table}: line {line}: {error}") from None
        found.setdefault(path, []).append(Interval(start_s, end_s, gesture))
    if not found:
        raise InputError(f"{table}: it has no rows")
    return found
