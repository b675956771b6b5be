"""Makes a gesture library from a folder of BVH files and their label table."""

import functools
import json
import re
import tempfile
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import Any

from gesturemill.schemas.captured import MAX_TAKE_S, CapturedGesture, Take
from gesturemill.schemas.clip import Motion
from gesturemill.schemas.clock import MOTION_HZ, to_ticks
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.gesture import Meaning
from gesturemill.schemas.mocap_settings import JointNames, MocapSource
from gesturemill.schemas.toml_file import validated
from gesturemill.tasks.library.label_table import Label, read_label_table
from gesturemill.tasks.library.overlay import gesture_motion
from gesturemill.tasks.library.stroke_finder import find_stroke
from gesturemill.tasks.library.takes import write_take
from gesturemill.tasks.library.wording import Wording, may_mirror, word_labels
from gesturemill.tasks.mocap.importer import read_motion
from gesturemill.tasks.mocap.recipes.base import folded
from gesturemill.tasks.mocap.recordings import find_recordings

REPORT = "left_out.txt"
_TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx")
_LICENCES = {"SeG_list.xlsx": "MOCCA SeG licence (non-commercial research)"}  # by the publisher's table
_NOT_OF_THE_ARMS = re.compile(r"(^|_)(nod(s|ding)?|head_?(nod|shake|tilt|roll|turn)|shake_head|foot_tap)(_|$)")
_END_SLACK_S = 0.5
_BY_NAME = JointNames()


@dataclass
class Imported:
    table: Path
    licence: str | None
    unused_headings: list[str]
    gestures: list[str] = field(default_factory=list)
    takes: int = 0
    without_fingers: int = 0  # takes
    guessed_keywords: int = 0  # gestures
    made_up_examples: int = 0  # gestures
    left_out: list[str] = field(default_factory=list)  # each with its cause


@dataclass(frozen=True, order=True)
class _Span:
    path: Path
    start_s: float = 0.0
    end_s: float = float("inf")


def import_library(
    source: Path,
    folder: Path,
    table: Path | None = None,
    licence: str | None = None,
    fps: float | None = None,
    on_take: Callable[[int, int], None] = lambda done, total: None,
    joints: JointNames = _BY_NAME,
) -> Imported:
    """`folder` appears whole or not at all. A take that cannot be used is left out, with its cause."""
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(f"{folder} is not an empty folder, and an import replaces nothing; name a new one")
    takes = [found.motion for found in find_recordings(MocapSource(corpus="bvh", path=source)) if found.motion]
    table = table or _find_table(source)
    read = read_label_table(table)
    wordings = word_labels(read.labels)
    meanings = {name: _meaning(table, name, label, wordings[name]) for name, label in read.labels.items()}
    result = Imported(table, licence or _LICENCES.get(table.name), read.unused_headings)
    reader = functools.partial(read_motion, fps=fps, joints=joints)
    spans = _match(source, takes, read.labels, result.left_out)
    try:
        (target := folder.resolve()).parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".import-", dir=target.parent) as scratch:
            draft = Path(scratch, "library")
            (draft / "takes").mkdir(parents=True)
            kept = _import_takes(source, spans, meanings, draft, reader, result, on_take)
            for name, label in read.labels.items():
                _write_gesture(draft, name, label, meanings[name], wordings[name], kept[name], result)
            if not result.gestures:
                raise InputError("\n  ".join([f"{source}: no take could be imported.", *result.left_out[:10]]))
            if result.left_out:
                (draft / REPORT).write_text("\n".join(result.left_out) + "\n", "utf-8", "backslashreplace")
            draft.replace(target)
    except OSError as error:
        raise InputError(f"{folder}: {error.strerror}") from None
    return result


def _find_table(source: Path) -> Path:
    """Excel keeps a `~$` file beside an open workbook."""
    files = (path for path in sorted(source.rglob("*")) if path.suffix.lower() in _TABLE_SUFFIXES)
    tables = [path for path in files if not any(p.startswith((".", "~$")) for p in path.relative_to(source).parts)]
    if len(tables) != 1:
        found = f"several tables ({', '.join(path.name for path in tables[:5])})" if tables else "no CSV or xlsx table"
        raise InputError(f"{source} holds {found}; name the label table with --labels")
    return tables[0]


def _meaning(table: Path, name: str, label: Label, wording: Wording) -> Meaning:
    fields = {
        "description": label.description or label.written,
        "meanings": label.meanings or [label.written],
        "group": label.group or name,
        "keywords": wording.keywords,
        "examples": wording.examples,
    }
    try:
        return validated(Meaning, fields)
    except InputError as error:
        raise InputError(f"{table}: line {label.line}, {label.written}: {error}") from None


def _letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", folded(text))


def _match(source: Path, takes: list[Path], labels: dict[str, Label], left_out: list[str]) -> list[tuple[_Span, str]]:
    """Each take and its gesture: by the table's `file` column, or else by the file's or its folder's name."""
    by_ending = defaultdict(list)
    for path in takes:
        parts = folded(path.relative_to(source).with_suffix("").as_posix()).split("/")
        for first in range(len(parts)):
            by_ending[tuple(parts[first:])].append(path)
    spans, named = set(), set()
    for name, label in labels.items():
        for listed in label.takes:
            written = PurePosixPath(folded(listed.file).replace("\\", "/").removesuffix(".bvh")).parts
            found = by_ending.get(written) or _from_above(source, written, by_ending)
            found = [path for path in found if len(path.relative_to(source).parts) == len(written)] or found
            named.update(found)
            if len(found) == 1:
                spans.add((_Span(found[0], listed.start_s or 0.0, listed.end_s or float("inf")), name))
            else:
                cause = f"{len(found)} files have this name, so give its folder too" if found else "no such file"
                left_out.append(f"{listed.file} (line {listed.line}): {cause}")
    by_letters = defaultdict(list)
    for name in (name for name, label in labels.items() if not label.takes):
        by_letters[_letters(name)].append(name)
    for path in (path for path in takes if path not in named):
        unnumbered = re.sub(r"[\W_]*(take[\W_]*)?\d+\)?$", "", folded(path.stem))
        names = next(filter(None, (by_letters[_letters(t)] for t in (path.stem, unnumbered, path.parent.name))), [])
        if len(names) == 1:
            spans.add((_Span(path), names[0]))
        else:
            cause = f"its name fits {' and '.join(names)}" if names else "no row of the table names it"
            left_out.append(f"{path.relative_to(source)}: {cause}")
    return sorted(spans)


def _from_above(source: Path, written: tuple[str, ...], by_ending: dict[tuple[str, ...], list[Path]]) -> list[Path]:
    """A table may give a file's path from anywhere above the source."""
    own = folded(source.resolve().name)
    return next((by_ending.get(written[at + 1 :], []) for at, part in enumerate(written) if part == own), [])


def _import_takes(
    source: Path,
    spans: list[tuple[_Span, str]],
    meanings: dict[str, Meaning],
    draft: Path,
    reader: Callable[[Path], Motion],
    result: Imported,
    on_take: Callable[[int, int], None],
) -> dict[str, list[Take]]:
    read = functools.lru_cache(maxsize=1)(reader)  # a file's spans follow each other
    kept: dict[str, list[Take]] = defaultdict(list)
    for done, (span, name) in enumerate(spans, 1):
        shown = span.path.relative_to(source).with_suffix("").as_posix().encode(errors="backslashreplace").decode()
        shown += f" at {span.start_s:g} s" if span.start_s else ""
        file = draft / "takes" / f"{name}-{len(kept[name]) + 1}.npz"
        try:
            if _NOT_OF_THE_ARMS.search(name):  # whatever the hands do meanwhile, the label would not be true of them
                raise InputError("its label is a head or foot movement, and only arms and hands are performed")
            motion = _cut(read(span.path), span)
            side, first, last = find_stroke(motion)
            stroke_s = round(first / MOTION_HZ, 2), round(last / MOTION_HZ, 2)
            take = Take(name=shown, file=file, sha256=write_take(file, motion), side=side, stroke=stroke_s)
            gesture_motion(CapturedGesture(**dict(meanings[name]), takes=(take,)))
        except InputError as error:
            file.unlink(missing_ok=True)
            result.left_out.append(f"{shown}: {str(error).removeprefix(f'{span.path}: ')}")
        else:
            kept[name].append(take)
            result.without_fingers += not motion.known.all()
        on_take(done, len(spans))
    return kept


def _cut(motion: Motion, span: _Span) -> Motion:
    if span.start_s >= motion.seconds or motion.seconds + _END_SLACK_S < span.end_s < float("inf"):
        raise InputError(f"it lasts {motion.seconds:.2f} s, and the table's start or end, in seconds, is past that")
    part = motion.cut(to_ticks(span.start_s, MOTION_HZ), to_ticks(min(span.end_s, motion.seconds), MOTION_HZ))
    if part.seconds > MAX_TAKE_S:
        raise InputError(f"it lasts over {MAX_TAKE_S:g} s; give the gesture's `start` and `end` in the table")
    return part


def _write_gesture(
    draft: Path, name: str, label: Label, meaning: Meaning, wording: Wording, takes: list[Take], result: Imported
) -> None:
    if not takes:
        result.left_out.append(f"{label.written} (line {label.line}): this label has no usable take")
        return
    fields = meaning.model_dump(exclude_defaults=True) | {"mirror": may_mirror(label)}
    blocks = [_toml(fields | ({"licence": result.licence} if result.licence else {}))]
    for take in takes:
        blocks.append("[[takes]]\n" + _toml(take.model_dump() | {"file": take.file.relative_to(draft).as_posix()}))
    if wording.guessed:
        blocks.insert(0, "# An example holds none of the keywords, so the word in brackets is a guess.\n")
    (draft / f"{name}.toml").write_text("\n".join(blocks), "utf-8")
    result.gestures.append(name)
    result.takes += len(takes)
    result.guessed_keywords += wording.guessed
    result.made_up_examples += wording.made_up


def _toml(fields: dict[str, Any]) -> str:
    """JSON's strings, numbers and lists are TOML's too, except that TOML wants DEL escaped."""
    text = "".join(f"{key} = {json.dumps(value, ensure_ascii=False)}\n" for key, value in fields.items())
    return text.replace("\x7f", "\\u007f")
