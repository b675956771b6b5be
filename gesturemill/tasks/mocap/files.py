"""What every file of a recording must be before it is read, and errors that name it."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from gesturemill.schemas.errors import InputError
from gesturemill.tasks import sheet

MAX_FILE_BYTES = 4 << 30
MAX_TEXT_BYTES = 64 << 20  # of a transcript or a table
MAX_SECONDS = 3 * 3600


@contextmanager
def about(path: Path) -> Iterator[None]:
    """Puts the file's name in front of any cause that is raised while it is read."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{path}: {error}", error.reason) from None
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}", "unreadable") from None


def file_state(path: Path) -> tuple[str, int, int, int]:
    """Its name, size and times. The change time catches an edit that restores the modification time."""
    try:
        state = path.stat()
    except OSError:
        return path.name, 0, 0, 0
    return path.name, state.st_size, state.st_mtime_ns, state.st_ctime_ns


def check_file(path: Path, max_bytes: int = MAX_FILE_BYTES, may_be_empty: bool = False) -> None:
    """It exists, is not empty and is within the limit."""
    if not path.is_file():
        cause = f"a link to {path.readlink()}, which is not a file" if path.is_symlink() else "no such file"
        raise InputError(cause, "missing")
    size = path.stat().st_size
    if size == 0 and not may_be_empty:
        raise InputError("the file is empty", "empty")
    if size > max_bytes:
        raise InputError(f"{size >> 20} MiB is over the limit of {max_bytes >> 20} MiB", "too_large")


@contextmanager
def _as_fault(path: Path, reason: str) -> Iterator[None]:
    """Gives the errors of `sheet` a reason, and leaves naming the file to `about`."""
    check_file(path, MAX_TEXT_BYTES, may_be_empty=True)
    try:
        yield
    except InputError as error:
        raise InputError(str(error).removeprefix(f"{path}: "), reason) from None


def read_text(path: Path) -> str:
    with _as_fault(path, "bad_encoding"):
        return sheet.read_text(path)


def _unquoted(cell: str) -> str:
    """A spreadsheet quotes a cell that holds a comma or a quote, even between tabs."""
    return cell[1:-1].replace('""', '"') if re.fullmatch(r'"(?:[^"]|"")*"', cell) else cell


def read_table(path: Path, tabs: bool = False) -> list[list[str]]:
    """A file's rows, without blank ones or the spaces around cells. Between tabs, a quote may stand alone."""
    text = io.StringIO(read_text(path))
    try:
        rows = list(csv.reader(text, delimiter="\t", quoting=csv.QUOTE_NONE) if tabs else csv.reader(text))
    except csv.Error as error:
        raise InputError(f"not readable as a table: {error}", "bad_labels") from None
    return [[_unquoted(cell.strip()) if tabs else cell.strip() for cell in row] for row in rows if "".join(row).strip()]


def read_columns(path: Path, *names: str) -> list[list[str]]:
    """The named columns of a CSV file with a heading, row by row."""
    wanted = [sheet.heading(name) for name in names]
    with _as_fault(path, "bad_labels"):
        rows = [row for _, row in sheet.read_sheet(path, wanted)]
    if rows and (missing := [name for name in wanted if name not in rows[0]]):
        raise InputError(f"no column is headed {missing[0]!r}", "bad_labels")
    return [[row[name] for name in wanted] for row in rows]
