"""The table at which `--until script` stops. While it exists, its rows are what gets spoken.

`SOURCE.csv` is the user's to edit. `SOURCE/table.json` keeps the scripts as they were written, and for which settings.
"""

import csv
import io
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from pydantic import ValidationError

from gesturemill.schemas.errors import InputError
from gesturemill.schemas.gesture import Meaning
from gesturemill.schemas.settings import Settings
from gesturemill.schemas.splits import split_of
from gesturemill.tasks.sheet import read_sheet
from gesturemill.tasks.synth.lines import as_text, cells_of, errors_at, from_sheet, read_line
from gesturemill.tasks.synth.script import Draft, Rejected, rough_seconds

_COLUMNS = ("id", "split", "seconds", "scenario", "emotion", "text", "gestures")
_REMOVED = Rejected(stage="script", reason="removed_from_table", detail="its row was removed from the table of scripts")


class Written(Settings):
    settings_hash: str
    minutes: float | None
    drafts: tuple[Draft | Rejected, ...]  # by id


class ScriptTable:
    def __init__(self, folder: Path) -> None:
        """`folder` is the source's, under OUT/scripts."""
        self.path, self.record = folder.with_name(f"{folder.name}.csv"), folder / "table.json"

    def written(self) -> Written | None:
        """None without a table."""
        if not self.path.exists():
            return None
        try:
            return Written.model_validate_json(self.record.read_bytes())
        except OSError, ValidationError:
            raise InputError(
                f"{self.path} lacks its record, {self.record}. Move the table away; --text can still speak it."
            ) from None

    def rows(self, count: float) -> dict[int, tuple[int, dict[str, str]]]:
        """By id: the line's number and its cells. Ids must be below `count`."""
        rows: dict[int, tuple[int, dict[str, str]]] = {}
        for line, cells in read_sheet(self.path, ("id",)):
            with errors_at(self.path, f"line {line}"):
                if lost := [name for name in ("text", "emotion", "gestures") if name not in cells]:
                    raise InputError(f"the column {lost[0]!r} is gone")
                digits = cells["id"].removesuffix(".0")
                if not (digits.isdecimal() and len(digits) < 10 and int(digits) < count):
                    raise InputError(
                        f"no script has the id {cells['id']!r}. Lines of your own go in a file for --text."
                    )
                if int(digits) in rows:
                    raise InputError(f"the id {digits} is also on line {rows[int(digits)][0]}")
            rows[int(digits)] = line, from_sheet(cells)
        return rows

    def drafts(self, written: Written, gestures: Mapping[str, Meaning]) -> Iterator[Draft | Rejected]:
        """By id, as the user has left them."""
        rows = self.rows(len(written.drafts))
        for number, draft in enumerate(written.drafts):
            if isinstance(draft, Rejected) or number not in rows:
                yield draft if isinstance(draft, Rejected) else _REMOVED
                continue
            with errors_at(self.path, f"line {rows[number][0]}"):
                line = read_line(rows[number][1], draft.emotion, gestures)
            if line is None:
                yield _REMOVED
                continue
            edited = line.draft(**draft.model_dump(exclude={"sentences", "tags"}))
            same = cells_of(edited) == cells_of(draft)
            yield draft if same else edited.model_copy(update={"writer": f"{draft.writer}+edited"})


def table_csv(rows: Sequence[Mapping[str, str]]) -> bytes:
    """With the mark that makes Excel read it as UTF-8. Columns that the user has added stay."""
    file = io.StringIO()
    writer = csv.DictWriter(file, dict.fromkeys([*_COLUMNS, *(rows[0] if rows else ())]))
    writer.writeheader()
    writer.writerows({name: as_text(cell) for name, cell in row.items()} for row in rows)
    return file.getvalue().encode("utf-8-sig")


def table_row(number: int, draft: Draft) -> dict[str, str]:
    seconds, split = f"{rough_seconds(draft.text):.0f}", split_of(draft.split_group)
    return {"id": str(number), "split": split, "seconds": seconds, "scenario": draft.scenario or "", **cells_of(draft)}
