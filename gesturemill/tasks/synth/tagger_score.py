"""Scores a tagger, embedded or a language model, on labelled sentences. They go the way that `text` goes in a build."""

import json
import re
import tempfile
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from gesturemill.schemas.errors import InputError, unknown_name
from gesturemill.schemas.gesture import Meaning
from gesturemill.schemas.settings import Settings
from gesturemill.schemas.synth_settings import LlmSettings, SynthSource
from gesturemill.schemas.toml_file import read_toml
from gesturemill.tasks.library.files import load_library
from gesturemill.tasks.synth.lines import read_line
from gesturemill.tasks.synth.plan import Planner
from gesturemill.tasks.synth.script import Draft, Rejected, Tag, words_between
from gesturemill.tasks.synth.spoken import spoken_words

TEST_SENTENCES = Path(__file__).with_name("tagger_test.toml")
_LABEL = re.compile(r"\[([^\[\]]+)\]\((\??)([^()]+)\)")


class _Sentences(Settings):
    plain: tuple[str, ...] = ()
    negations: tuple[str, ...] = ()
    idioms: tuple[str, ...] = ()
    double_meanings: tuple[str, ...] = ()


@dataclass(frozen=True)
class _Label:
    words: frozenset[int]
    groups: frozenset[str]
    required: bool


def score_tagger(
    llm: LlmSettings | None = None,
    sentences: Path = TEST_SENTENCES,
    library: Path | None = None,
    on_progress: Callable[[int, int], None] = lambda *_: None,
) -> dict[str, Any]:
    """A tag is right if its keyword overlaps a label's words and its gesture is of that label's groups."""
    gestures = load_library(library).gestures
    cases = [(kind, " ".join(text.split())) for kind, texts in read_toml(sentences, _Sentences) for text in texts]
    if not cases:
        raise InputError(f'{sentences}: no sentences; write them as plain = ["That is [good](thumbs_up)."]')
    try:
        labels = [_labels(marked, gestures) for _, marked in cases]
    except InputError as error:
        raise InputError(f"{sentences}: {error}") from None
    counts: dict[str, Counter[str]] = {kind: Counter() for kind, _ in cases}
    mistakes = []
    with tempfile.TemporaryDirectory() as folder:
        text = Path(folder, "sentences.json")
        text.write_text(json.dumps([_LABEL.sub(r"\1", marked) for _, marked in cases]), encoding="utf-8")
        source = SynthSource(
            text=text, library=library, llm=llm and llm.model_copy(update={"reword": False, "borrow": False})
        )
        planner = Planner(source, 0, Path(folder))
        try:
            for index, (kind, marked) in enumerate(cases):
                draft = planner.draft(index)
                counted, wrong = _judge(draft, labels[index], gestures)
                counts[kind].update(counted)
                if wrong or counted["found"] < counted["labels"]:
                    mistakes.append(
                        {"sentence": marked, "wrong": wrong, "missed": counted["labels"] - counted["found"]}
                    )
                on_progress(index + 1, len(cases))
        finally:
            planner.close(wait=False)
        tokens = planner.tokens
    kinds = {kind: _figures(counted) for kind, counted in counts.items()}
    return _figures(sum(counts.values(), Counter())) | {"tokens": tokens, "kinds": kinds, "mistakes": mistakes}


def _labels(marked: str, gestures: Mapping[str, Meaning]) -> list[_Label]:
    text = _LABEL.sub(r"\1", marked)
    line = read_line({"text": text}, "neutral", gestures)
    words, labels = spoken_words(text), []
    if not (words and line) or " ".join(line.sentences) != text or {"[", "]"} & set(text):
        raise InputError(f"cannot read {marked[:200]!r}: write a sentence such as 'That is [good](thumbs_up).'")
    for match in _LABEL.finditer(marked):
        start = len(_LABEL.sub(r"\1", marked[: match.start()]))
        names = match[3].replace(",", " ").split() or [""]
        if unknown := [name for name in names if name not in gestures]:
            raise unknown_name("gesture", unknown[0], gestures)
        span = frozenset(words_between(words, start, start + len(match[1])))
        labels.append(_Label(span, frozenset(gestures[name].group for name in names), not match[2]))
    return labels


def _judge(
    draft: Draft | Rejected, labels: list[_Label], gestures: Mapping[str, Meaning]
) -> tuple[dict[str, int], list[str]]:
    """The counts, and the wrong tags. A dropped sentence has no tags."""

    def fits(tag: Tag, label: _Label) -> bool:
        return gestures[tag.gesture].group in label.groups and any(tag.first <= at <= tag.last for at in label.words)

    tags, words = (draft.tags, spoken_words(draft.text)) if isinstance(draft, Draft) else ((), [])
    wrong = [tag for tag in tags if not any(fits(tag, label) for label in labels)]
    required = [label for label in labels if label.required]
    counts = {
        "sentences": 1,
        "dropped": isinstance(draft, Rejected),
        "tags": len(tags),
        "right": len(tags) - len(wrong),
        "labels": len(required),
        "found": sum(any(fits(tag, label) for tag in tags) for label in required),
    }
    return counts, [f"{t.gesture}: {' '.join(word.core for word in words[t.first : t.last + 1])}" for t in wrong]


def _figures(counts: Counter[str]) -> dict[str, Any]:
    figures = {name: int(counts[name]) for name in ("sentences", "dropped", "tags", "right", "labels", "found")}
    precision = counts["right"] / counts["tags"] if counts["tags"] else None
    return figures | {
        "precision": precision,
        "recall": counts["found"] / counts["labels"] if counts["labels"] else None,
    }
