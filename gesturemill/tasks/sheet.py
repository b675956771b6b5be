"""Reads users' text files and tables (CSV, TSV or xlsx) as they come out of editors and spreadsheets."""

import csv
import io
import itertools
import re
import zipfile
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from gesturemill.schemas.errors import InputError

MAX_BYTES = 200_000_000  # as speech, about 3,500 hours
_HEADER_WITHIN = 30  # rows
_MOST_SHEET_ROWS = 1 << 20  # the format's own limit
_SEPARATORS = ",;\t|"

Rows = Iterator[tuple[int, list[str]]]  # each with its line's number


def read_text(path: Path) -> str:
    """With every line ending made a newline."""
    with _reading(path):
        text = path.read_text(encoding="utf-8-sig")
    if "\0" in text:
        raise InputError(f"{path}: not UTF-8 text (it holds zero bytes); save it as UTF-8")
    return text.replace("\ufeff", "")  # files that were joined have one each


def read_sheet(path: Path, wanted: Collection[str]) -> list[tuple[int, dict[str, str]]]:
    """Each row's line number, and its cells by `heading`. The header is the first row with a heading in `wanted`."""
    readings = [_filled_sheet(path, wanted)] if path.suffix.lower() == ".xlsx" else _readings(path)
    found = [(header, rows) for rows in readings if (header := _header(rows, wanted))]
    width = max((len(header) for header, _ in found), default=0)
    faults = []
    # A header of one column leaves the separator open, so each is tried.
    for header, rows in (pair for pair in found if len(pair[0]) == width):
        try:
            return list(_records(header, rows))
        except InputError as error:
            faults.append(f"{path}: {error}")
    names = " or ".join(map(repr, wanted))
    raise InputError(faults[0] if faults else f"{path}: no column is headed {names}; add a row of headings")


def heading(cell: str) -> str:
    return " ".join(cell.lower().split())


def seconds_in(cell: str) -> float:
    """From `1.5`, `1,5`, `1.5 s` or `1:01.5`."""
    number = r"(?:\d{1,12}(?:[.,]\d*)?|\.\d+)(?:[eE][-+]?\d{1,2})?"
    if not (match := re.fullmatch(rf"(?:(?:(\d{{1,9}}):)?(\d{{1,9}}):)?\+?({number}) ?s?", cell)):
        raise InputError(f"cannot read {cell[:40]!r} as a time; write seconds, such as 12.5")
    return 3600 * int(match[1] or 0) + 60 * int(match[2] or 0) + float(match[3].replace(",", "."))


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        _require_small(path, path.stat().st_size)
        yield
    except UnicodeDecodeError as error:
        raise InputError(f"{path}: not UTF-8 text ({error.reason} at byte {error.start}); save it as UTF-8") from None
    except OSError as error:
        raise InputError(f"{path}: {error.strerror or error}") from None


def _require_small(path: Path, size: int) -> None:
    if size > MAX_BYTES:
        raise InputError(f"{path}: over {MAX_BYTES // 10**6} MB; split it into several files")


def _readings(path: Path) -> Iterator[Rows]:
    text = read_text(path).encode()
    for separator in _SEPARATORS:
        yield _csv_rows(io.TextIOWrapper(io.BytesIO(text), "utf-8"), separator)


def _csv_rows(lines: Iterator[str], separator: str) -> Rows:
    reader, line = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True), 1
    try:
        for row in reader:
            yield line, row
            line = reader.line_num + 1
    except csv.Error as error:
        raise InputError(f'line {line}: {error}. Inside quotes, write a quote twice ("")') from None


def _filled_sheet(path: Path, wanted: Collection[str]) -> Rows:
    """The one with such a heading and something under it. Of two, one would be left out unseen."""
    headed, filled = [], {}
    for title, sheet in _sheets(path):
        if _header(rows := enumerate(sheet, 1), wanted):
            headed.append(sheet)
            if any(cell.strip() for _, row in rows for cell in row):
                filled[title] = sheet
    if len(filled) > 1:
        titles = " and ".join(map(repr, filled))
        raise InputError(f"{path}: the sheets {titles} each hold such a table; join them, or save one on its own")
    return enumerate([*filled.values(), *headed, []][0], 1)


def _sheets(path: Path) -> Iterator[tuple[str, list[list[str]]]]:
    """Each is read whole, since openpyxl finds a damaged row only on reaching it."""
    import openpyxl

    with _reading(path):
        content = io.BytesIO(path.read_bytes())
    try:
        _require_small(path, sum(member.file_size for member in zipfile.ZipFile(content).infolist()))
        for sheet in openpyxl.load_workbook(content, read_only=True, data_only=True).worksheets:
            sheet.reset_dimensions()  # some programs record the wrong ones
            rows = list(itertools.islice(sheet.values, _MOST_SHEET_ROWS + 1))
            if len(rows) > _MOST_SHEET_ROWS:
                raise ValueError(f"a sheet has over {_MOST_SHEET_ROWS} rows")
            yield sheet.title, [["" if cell is None else str(cell) for cell in row] for row in rows]
    except InputError:
        raise
    except Exception as error:  # damaged bytes can raise nearly anything
        cause = str(error).partition("\n")[0]
        raise InputError(f"{path}: not a readable xlsx workbook ({cause})") from None


def _header(rows: Rows, wanted: Collection[str]) -> list[str] | None:
    with suppress(InputError):  # as the wrong separator may cause
        for _, row in itertools.islice(rows, _HEADER_WITHIN):
            if any(heading(cell) in wanted for cell in row):
                return [heading(cell) for cell in row]
    return None


def _records(header: list[str], rows: Rows) -> Iterator[tuple[int, dict[str, str]]]:
    if twice := [name for name in header if name and header.count(name) > 1]:
        raise InputError(f"two columns are headed {twice[0]!r}")
    for line, row in rows:
        cells = [cell.strip() for cell in row]
        if any(cells[len(header) :]):
            raise InputError(f"line {line} has more cells than there are headings; quote text that holds the separator")
        if any(cells) and [heading(cell) for cell in cells] != header:  # joined files repeat their header
            yield line, {name: cell for name, cell in itertools.zip_longest(header, cells, fillvalue="") if name}
