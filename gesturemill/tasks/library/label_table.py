"""Reads the table that says which gesture each captured take is."""

import re
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path

from gesturemill.schemas.errors import InputError
from gesturemill.tasks.sheet import read_sheet, seconds_in

_HEADINGS = {
    "label": ("label", "gesture", "class", "gesture name", "gesture label", "name"),
    "file": ("file", "filename", "file name", "bvh", "bvh file", "path"),
    "description": ("description",),
    "meanings": ("meaning", "contextual meaning"),
    "keywords": ("keyword", "key word"),
    "examples": ("example", "sentence", "example sentence"),
    "group": ("group",),
    "mirror": ("mirror",),
    "start": ("start", "start time", "begin", "begin time", "onset"),
    "end": ("end", "end time", "stop", "stop time"),
}
# Headings that say where a gesture lies, but not in seconds. Passing over them would label the whole file.
_OTHER_SPANS = {
    "start": r"\b(start|begin|onset|first frame)|^from\b",
    "end": r"\b(end|stop)(\b|time|frame)|\blast frame|^(to|offset)\b",
}
_LISTS = {"meanings": r"[;|\n]", "keywords": r"[,;|\n]", "examples": r"[|\n]"}  # what parts one cell's entries
_ANSWERS = dict.fromkeys(("yes", "y", "true", "1"), True) | dict.fromkeys(("no", "n", "false", "0"), False)
_MOST_NAME_BYTES = 120


@dataclass(frozen=True)
class Listed:
    """A take that a row names."""

    file: str
    start_s: float | None
    end_s: float | None
    line: int


@dataclass
class Label:
    """All rows of one gesture."""

    written: str
    line: int
    description: str = ""
    group: str = ""
    mirror: bool | None = None
    meanings: list[str] = field(default_factory=list)
    keywords: list[str] = field(default_factory=list)
    examples: list[str] = field(default_factory=list)
    takes: list[Listed] = field(default_factory=list)


@dataclass(frozen=True)
class LabelTable:
    labels: dict[str, Label]  # by the gesture's name
    unused_headings: list[str]


def read_label_table(path: Path) -> LabelTable:
    wanted = [spelling.replace(" ", gap) for spelling in _HEADINGS["label"] for gap in " _"]
    rows = read_sheet(path, dict.fromkeys(wanted))
    if not rows:
        raise InputError(f"{path}: there is no row below the headings")
    columns = _columns(list(rows[0][1]))
    unused = [name for name in rows[0][1] if not any(name in found for found in columns.values())]
    for key, pattern in _OTHER_SPANS.items():
        pattern += r"|^(duration|length)\b" if key == "end" and columns["start"] else ""
        for name in unused if not columns[key] else ():
            if re.search(pattern, name.replace("_", " ")) and any(re.match(r"[\d.]", row[name]) for _, row in rows):
                raise InputError(f"{path}: {name!r} is not read; give `start` and `end` in seconds, or remove it")
    labels: dict[str, Label] = {}
    for line, row in rows:
        try:
            _add_row(labels, line, {name: [row[heading] for heading in found] for name, found in columns.items()})
        except InputError as error:
            raise InputError(f"{path}: line {line}: {error}") from None
    return LabelTable(labels, unused)


def gesture_name(label: str) -> str:
    """`Thumbs up` is `thumbs_up`."""
    return "_".join(re.findall(r"[^\W_]+", _plain(label).lower().replace("'", "")))


def _columns(headings: list[str]) -> dict[str, list[str]]:
    """The headings that hold each field. A list may have several, such as `example 1` and `example 2`."""
    columns = {}
    for name, spellings in _HEADINGS.items():
        ending = r"(s|\(s\))? ?\d*" if name in _LISTS else r"s?( ?\(?(s|secs?|seconds)\)?)?"
        found = [h for spelling in spellings for h in headings if re.fullmatch(spelling + ending, h.replace("_", " "))]
        columns[name] = found if name in _LISTS else found[:1]
    return columns


def _add_row(labels: dict[str, Label], line: int, columns: dict[str, list[str]]) -> None:
    cell = {name: _plain(" ".join(cells)) for name, cells in columns.items()}
    if not any(cell.values()):
        return
    name = gesture_name(cell["label"])
    if not name:
        raise InputError("it has no label; write one in every row, without merged cells")
    if len(name.encode()) > _MOST_NAME_BYTES:
        raise InputError(f"the label {cell['label'][:40]!r}... is too long for a name")
    label = labels.setdefault(name, Label(cell["label"], line))
    if len({re.sub(r"(?<=\w)[\s_-]+", " ", text.lower()) for text in (label.written, cell["label"])}) > 1:
        raise InputError(f"{cell['label']!r} and {label.written!r} in line {label.line} would both be named {name!r}")
    label.description, label.group = label.description or cell["description"], label.group or cell["group"]
    if cell["mirror"]:
        if cell["mirror"].lower() not in _ANSWERS:
            raise InputError(f"`mirror` is yes or no, not {cell['mirror']!r}")
        label.mirror = _ANSWERS[cell["mirror"].lower()] and label.mirror is not False
    for kind, separator in _LISTS.items():
        entries = (_plain(entry) for text in columns[kind] for entry in re.split(separator, text))
        setattr(label, kind, list(dict.fromkeys([*getattr(label, kind), *filter(None, entries)])))
    start_s, end_s = (seconds_in(cell[key]) if cell[key] else None for key in ("start", "end"))
    if end_s is not None and end_s <= (start_s or 0.0):
        raise InputError(f"it ends at {end_s:g} s, which is not after its start")
    if (cell["start"] or cell["end"]) and not cell["file"]:
        raise InputError("it has a start or an end, but no file")
    files = filter(None, (part.strip() for text in columns["file"] for part in re.split(r"[;|\n]", text)))
    label.takes += [Listed(file, start_s, end_s, line) for file in files]


def _plain(text: str) -> str:
    """Without a closing citation such as `[1]`, odd spaces, or characters that do not print."""
    text = re.sub(r"(\s*\[\d+\])+\s*$", "", unicodedata.normalize("NFKC", text).replace("\u2019", "'"))
    return "".join(filter(str.isprintable, " ".join(text.split())))
