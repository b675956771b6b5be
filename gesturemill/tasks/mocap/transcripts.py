"""Timed words, from each corpus's kind of transcript."""

import json
import math
import re
from collections.abc import Iterable
from pathlib import Path

from praatio import textgrid
from praatio.utilities.errors import PraatioException

from gesturemill.schemas.clip import Word
from gesturemill.schemas.errors import InputError
from gesturemill.tasks.mocap.files import MAX_TEXT_BYTES, about, check_file, read_table, read_text
from gesturemill.tasks.sheet import seconds_in

_PAUSE_MARKS = ("sil", "sp", "SIL", "<sil>", "<SIL>", "<eps>", "<p:>", "{SL}")  # what aligners write between words
_WORD_TIER = re.compile(r"(?i)(.* - )?words?|ORT(-MAU)?")  # as the Montreal, Penn and Munich aligners name it
_NOT_WORDS = re.compile(r"(?i)phon|syllab|silences|^MAU$")
_TSV_HEADINGS = (
    r"(start|begin|onset|xmin|tmin)",
    r"(end|stop|offset|xmax|tmax)",
    r"(word|text|token|label|transcript)",
)
_OUT_OF_ORDER_S = 0.5


def in_order(words: Iterable[Word]) -> tuple[Word, ...]:
    """Without pauses or bare marks, and with a word that runs into the next one ending where that starts."""
    kept: list[Word] = []
    for word in words:
        if word.word in _PAUSE_MARKS or not any(map(str.isalnum, word.word)):
            continue
        if not 0 <= word.start <= word.end < math.inf or (kept and word.start < kept[-1].start - _OUT_OF_ORDER_S):
            raise InputError(f"{word.word!r}, from {word.start} to {word.end} s, is out of order", "bad_transcript")
        if kept and word.start < kept[-1].end:
            start = max(word.start, kept[-1].start)
            kept[-1], word = Word(kept[-1].word, kept[-1].start, start), Word(word.word, start, max(word.end, start))
        kept.append(word)
    return tuple(kept)


def _read_textgrid(path: Path) -> list[Word]:
    """From the tier named `words`, or the only tier."""
    check_file(path, MAX_TEXT_BYTES)
    try:
        grid = textgrid.openTextgrid(str(path), includeEmptyIntervals=True, reportingMode="silence")
    except (PraatioException, ValueError, LookupError, AttributeError) as error:
        raise InputError(f"not readable as a TextGrid: {error}", "bad_transcript") from None
    named = [tier for tier in grid.tiers if _WORD_TIER.fullmatch(tier.name)]
    tiers = [tier for tier in named if tier.name.lower() in ("words", "word")] or named or grid.tiers
    is_other = not named and any(_NOT_WORDS.search(name) for name in grid.tierNames)
    if len(tiers) != 1 or is_other or not isinstance(tiers[0], textgrid.IntervalTier):
        raise InputError(f"expected one interval tier named words among {grid.tierNames}", "bad_transcript")
    entries = tiers[0].entries
    if not entries or entries[-1].end < tiers[0].maxTimestamp - 0.01:
        cause = "it is cut off, or is in the short form and lacks a final line break"
        raise InputError(f"its intervals stop short of the tier's end at {tiers[0].maxTimestamp} s: {cause}", "cut")
    return [Word(label, start, end) for start, end, label in entries]


def _headed_columns(cells: list[str]) -> list[int] | None:
    """Where the start, the end and the text are, if this is a row of headings."""
    columns = [
        [at for at, cell in enumerate(cells) if re.fullmatch(rf"(?i){heading}([ _]?(time|s|\(s\)))*", cell)]
        for heading in _TSV_HEADINGS
    ]
    return [found[0] for found in columns] if all(len(found) == 1 for found in columns) else None


def _read_tsv(path: Path) -> list[Word]:
    """GENEA's, or one with headings. A row of several words stays one entry, since their own times are not known."""
    rows, words = read_table(path, tabs=True), []
    columns = _headed_columns(rows[0]) if rows else None
    # A tab within a few rows' text is part of it. In most rows, it starts a column such as a speaker or a score.
    if not columns and 2 * sum(any(row[3:]) for row in rows) > len(rows):
        raise InputError("it has over three columns; add a first row that heads start, end and word", "bad_transcript")
    start, end, text = columns or range(3)
    for number, row in enumerate(rows[bool(columns) :], 1 + bool(columns)):
        try:
            said = row[text] if columns else " ".join([row[text], *row[3:]]).strip()
            words.append(Word(said, seconds_in(row[start]), seconds_in(row[end])))
        except ValueError, IndexError:
            cause = f"row {number} is not a start and an end in seconds and a text, with tabs between them"
            raise InputError(cause, "bad_transcript") from None
    return words


def _read_json(path: Path) -> list[Word]:
    """Trinity's, which is the reply of a speech recogniser."""
    text = read_text(path)
    try:
        return [
            Word(word["word"].strip(), *(float(word[key].removesuffix("s")) for key in ("start_time", "end_time")))
            for segment in json.loads(text)
            for word in segment["alternatives"][0]["words"]
        ]
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        cause = f"expected a list of segments, each with alternatives[0].words of word, start_time, end_time ({error})"
        raise InputError(cause, "bad_transcript") from None


READERS = {".textgrid": _read_textgrid, ".tsv": _read_tsv, ".json": _read_json}


def read_words(path: Path) -> tuple[Word, ...]:
    with about(path):
        return in_order(READERS[path.suffix.lower()](path))
