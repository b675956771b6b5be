"""Reads the user's scripts: plain text, a table or JSON Lines. The table of `--until script` has the same cells."""

import functools
import json
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any, get_args

from rapidfuzz.distance import OSA

from gesturemill.schemas.emotion import Emotion
from gesturemill.schemas.errors import InputError, unknown_name
from gesturemill.schemas.gesture import Meaning
from gesturemill.tasks.sheet import heading, read_sheet, read_text
from gesturemill.tasks.synth.markup import plain_speech, refuse_inline_tags
from gesturemill.tasks.synth.script import Draft, Sentence, Tag, find_keyword
from gesturemill.tasks.synth.spoken import SpokenWord, split_text, spoken_words
from gesturemill.tasks.synth.tagger import Tagger

MAX_LINE_CHARACTERS = 5_000  # about five minutes of speech
_TEXT_HEADINGS = ("text", "script", "sentence", "utterance", "transcript")
# A column's own name wins. Otherwise it may go by one of these.
_HEADINGS = {
    "text": _TEXT_HEADINGS[1:],
    "emotion": ("mood", "emotion label", "emotion tag"),
    "gestures": ("gesture tags", "gesture tag", "gesture labels", "gesture label", "gesture(s)"),
    "keyword": ("keywords",),
}
_EMOTION_NOUNS = {"happiness": "happy", "joy": "happy", "excitement": "excited", "sadness": "sad", "anger": "angry"}
_EMOTION_NOUNS |= {"worry": "worried"}
_NOTHING = ("-", "\u2013", "\u2014", "n/a", "none")
_MOST_FAULTS_SHOWN = 10
_OTHER_FORMATS = (".rtf", ".html", ".htm", ".xml", ".srt", ".vtt", ".doc", ".docx", ".odt", ".pdf", ".xls", ".ods")
_TEXT = "|".join(_TEXT_HEADINGS)
_HEADER = re.compile(
    rf"\s*+(?:(?:[\w .#]{{0,30}}\t){{1,30}}(?:{_TEXT})[\t\n]|(?:{_TEXT})(?:\t|[,;](?:emotion|gesture)))", re.IGNORECASE
)
_LEAST_WRAP_WIDTH, _MOST_WRAPPED_SHARE = 50, 0.3
_FORMULA = r"'*[=+\-@]"  # how a cell starts that a spreadsheet would run


@dataclass(frozen=True, slots=True)
class Line:
    sentences: tuple[str, ...]
    emotions: tuple[Emotion, ...]  # one for each
    tags: tuple[Tag, ...] | None  # None: a tagger is to find them

    def draft(self, **fields: Any) -> Draft:
        sentences = (Sentence(text=t, emotion=e) for t, e in zip(self.sentences, self.emotions, strict=True))
        return Draft(sentences=tuple(sentences), tags=self.tags or (), **fields)


def read_lines(path: Path, emotion: Emotion, gestures: Mapping[str, Meaning]) -> list[Line]:
    """Those with text. `emotion` is for lines that name none. The error lists the first few lines at fault."""
    lines, faults = [], dict[str, str]()
    for place, record in _records(path):
        try:
            if line := read_line(_cells(record), emotion, gestures):
                lines.append(line)
        except InputError as error:
            faults.setdefault(str(error), f"{path}: {place}: {error}")
            if len(faults) == _MOST_FAULTS_SHOWN:
                break
    if faults or not lines:
        raise InputError("\n".join(faults.values()) or f"{path}: no text to speak")
    return lines


@contextmanager
def errors_at(path: Path, place: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{path}: {place}: {error}") from None


def read_line(cells: Mapping[str, Any], emotion: Emotion, gestures: Mapping[str, Meaning]) -> Line | None:
    if cells.keys().isdisjoint(_TEXT_HEADINGS):
        raise InputError('it has no "text"')
    if not (text := plain_speech(_cell(cells, "text") or "")):
        return None
    refuse_inline_tags(text, gestures)
    refuse_inline_tags(text, get_args(Emotion))
    sentences = tuple(split_text(text))
    named = re.findall(r"\w+", _unless_nothing(_cell(cells, "emotion") or "").lower())
    emotions: list[Any] = [_EMOTION_NOUNS.get(name, name) for name in named] or [emotion]
    if unknown := [name for name in emotions if name not in get_args(Emotion)]:
        raise unknown_name("emotion", unknown[0], get_args(Emotion))
    if len(emotions) not in (1, len(sentences)):
        raise InputError(f"it has {len(emotions)} emotions for {len(sentences)} sentences; give one, or one for each")
    listed = _cell(cells, "gestures")
    tags = None if listed is None else _tags(_unless_nothing(listed), _cell(cells, "keyword") or "", text, gestures)
    return Line(sentences, tuple(emotions * (len(sentences) // len(emotions))), tags)


def cells_of(draft: Draft) -> dict[str, str]:
    """What `read_line` reads."""
    text, words = draft.text, spoken_words(draft.text)
    emotions = [sentence.emotion for sentence in draft.sentences for _ in split_text(sentence.text)]
    tags = []
    for tag in draft.tags:
        keyword = " ".join(_bare(word) for word in words[tag.first : tag.last + 1])
        earlier = sum(place.start < tag.first for place in find_keyword(text, keyword))
        tags.append(f"{tag.gesture}: {keyword}" + f" (#{earlier + 1})" * bool(earlier))
    emotion = " ".join(emotions if len(set(emotions)) > 1 else emotions[:1])
    return {"emotion": emotion, "text": text, "gestures": "; ".join(tags)}


def as_text(cell: str) -> str:
    """So that a spreadsheet shows the cell and does not run it."""
    return f"'{cell}" if re.match(_FORMULA, cell) else cell


def from_sheet(cells: Mapping[str, str]) -> dict[str, str]:
    """Undoes `as_text`."""
    return {name: re.sub(f"^'(?={_FORMULA})", "", cell) for name, cell in cells.items()}


def _bare(word: SpokenWord) -> str:
    """Its core, unless that would be read back as other words."""
    return word.core if re.fullmatch(r"[\w'-]+", word.core) else word.written.rstrip(".,;:!?")


def _cell(cells: Mapping[str, Any], column: str) -> str | None:
    """None if there is no such column. A JSON list stands for its items with semicolons between."""
    names = [column] if column in cells else [name for name in cells if _stands_for(column, name)]
    if len(names) > 1:
        raise InputError(f"both {names[0]!r} and {names[1]!r} could be meant; head one of them {column!r}")
    if not names or (cell := cells[names[0]]) is None:
        return None
    if column != "text" and isinstance(cell, list) and all(isinstance(item, str) for item in cell):
        cell = "; ".join(cell)
    if not isinstance(cell, str):
        raise InputError(f'"{names[0]}" must be a string')
    if (length := len(" ".join(cell.split()))) > MAX_LINE_CHARACTERS:
        raise InputError(
            f"it has {length:,} characters, and the limit is {MAX_LINE_CHARACTERS:,}. "
            "Each line becomes one clip, so break it up."
        )
    return cell.encode(errors="replace").decode()  # JSON can hold half of an emoji


@functools.lru_cache(maxsize=256)
def _stands_for(column: str, name: str) -> bool:
    """A slip of one letter too, or the user's labels would be passed over in silence."""
    is_slip = column in ("emotion", "gestures") and name != "motion" and OSA.distance(column, name) == 1
    return is_slip or name.replace("_", " ") in _HEADINGS[column]


def _unless_nothing(cell: str) -> str:
    return "" if cell.strip().lower() in _NOTHING else cell


def _tags(cell: str, keywords: str, text: str, gestures: Mapping[str, Meaning]) -> tuple[Tag, ...]:
    """`keywords` has one for each gesture that names none, or is empty."""
    # A comma can be part of a keyword, so it parts only bare names, or comes before a name and its colon.
    parting = r"[;\n]|,(?=[\w -]{1,60}:)" if ":" in cell else r"[;\n,]"
    entries = [entry.partition(":") for entry in re.split(parting, cell) if entry.strip()]
    unplaced = sum(not keyword.strip() for _, _, keyword in entries)
    given = [keyword for keyword in re.split(r"[;\n,]" if unplaced > 1 else r"[;\n]", keywords) if keyword.strip()]
    if unplaced and len(given) not in (0, unplaced):
        raise InputError(f"it has {len(given)} keywords for {unplaced} gestures")
    tags = []
    for written, _, keyword in entries:
        name = written.strip() if written.strip() in gestures else "_".join(re.findall(r"[^\s-]+", written.lower()))
        if name not in gestures:
            raise unknown_name("gesture", written.strip()[:60], gestures)
        keyword = keyword.strip() or (given.pop(0).strip() if given else "")
        tags.append(_tag_on(name, keyword, text) if keyword else _tag_by_itself(name, text, gestures))
    return tuple(sorted(tags, key=lambda tag: tag.first))


def _tag_on(name: str, keyword: str, text: str) -> Tag:
    occurrence = re.search(r"\(#([1-9]\d{0,3})\)$", keyword)
    places = find_keyword(text, keyword[: occurrence.start()] if occurrence else keyword)
    if not (places := places[int(occurrence[1]) - 1 if occurrence else 0 :]):
        raise InputError(f"the keyword {keyword[:100]!r} of {name} is not in the text")
    return Tag(gesture=name, first=places[0][0], last=places[0][-1])


def _tag_by_itself(name: str, text: str, gestures: Mapping[str, Meaning]) -> Tag:
    """On the first of the gesture's own keywords."""
    if not (found := Tagger({name: gestures[name]}).tag(text)):
        raise InputError(f"say which word {name} goes on, as in '{name}: WORD', since none of its usual ones is there")
    return found[0]


def _records(path: Path) -> Iterator[tuple[str, Any]]:
    suffix = path.suffix.lower()
    if suffix in (".csv", ".tsv", ".xlsx"):
        yield from _rows(path)
        return
    if suffix in _OTHER_FORMATS:
        raise InputError(f"{path}: {suffix} files are not read; save it as plain text, CSV, xlsx or JSON Lines")
    text = read_text(path)
    if _HEADER.match(text):  # a spreadsheet's "Text (Tab delimited)", or cells that were pasted
        yield from _rows(path)
        return
    lines = ((number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip())
    if suffix not in (".jsonl", ".ndjson", ".json") and not re.match(r'\s*\{\s*"', text):
        _require_unwrapped(path, text)
        yield from ((f"line {number}", {"text": line}) for number, line in lines)
    elif text.lstrip().startswith("["):
        yield from ((f"item {number}", item) for number, item in enumerate(_json(text, str(path)), 1))
    else:
        yield from ((f"line {number}", _json(line, f"{path}: line {number}")) for number, line in lines)


def _rows(path: Path) -> Iterator[tuple[str, Any]]:
    return ((f"line {number}", from_sheet(cells)) for number, cells in read_sheet(path, _TEXT_HEADINGS))


def _require_unwrapped(path: Path, text: str) -> None:
    """A sentence cut in two would be spoken as two, and its second half tagged without a "not" from its first."""
    rows = [row.strip() for row in text.split("\n")]
    cuts = [
        number
        for number, (row, following) in enumerate(pairwise(rows), 1)
        if len(row) >= _LEAST_WRAP_WIDTH and (row[-1].isalnum() or row[-1] == ",") and following[:1].islower()
    ]
    is_prose = (
        re.search(r"[.!?]\W*$", text.rstrip()[-100:]) and not text.islower()
    )  # a transcript may have no stops or capitals
    if is_prose and len(cuts) > _MOST_WRAPPED_SHARE * sum(map(bool, rows)):
        raise InputError(
            f"{path}: line {cuts[0]} ends in the middle of a sentence, as in wrapped text. Each line becomes one clip, "
            "so put each paragraph on one line. Lines that are meant so can go in a CSV file."
        )


def _json(text: str, place: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{place}: not JSON ({error}). JSON Lines has one object on each line") from None


def _cells(record: Any) -> dict[str, Any]:
    if not isinstance(record, dict | str):
        raise InputError('it is no object such as {"text": "Hello."}')
    return {"text": record} if isinstance(record, str) else {heading(key): cell for key, cell in record.items()}
