"""A corpus's scripts as conversations, to tune the model that replies in `talk`."""

import json
from contextlib import ExitStack

import polars as pl

from gesturemill.catalog.corpus import Corpus
from gesturemill.catalog.exports.destination import Destination
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.talk_settings import REPLIER_PROMPT

_FILES = {"train": "train.jsonl", "val": "validation.jsonl", "test": "test.jsonl"}


def write_chat(corpus: Corpus, destination: Destination) -> None:
    """Each script is the reply to a request for its scenario and emotion. Transcripts of recordings are no scripts."""
    scripts = corpus.clips.filter(pl.col("writer").is_not_null()).select("split", "scenario", "emotion", "text")
    rows = scripts.unique("text", keep="first", maintain_order=True).collect()
    if rows.is_empty():
        raise InputError(f"{corpus.root} has no scripts: the chat format is for synthetic clips.")
    destination.claim(*_FILES.values())
    names = {split: name for split, name in _FILES.items() if split in rows["split"]}  # loaders refuse an empty file
    with ExitStack() as stack:
        files = {split: stack.enter_context(destination.begin(names[split]).open("w")) for split in names}
        for split, scenario, emotion, text in rows.iter_rows():
            request = f"Say something about this: {scenario}." if scenario else "Say something."
            request += f" Sound {emotion}." if emotion and emotion != "neutral" else ""
            turns = {"system": REPLIER_PROMPT, "user": request, "assistant": text}
            messages = [{"role": role, "content": content} for role, content in turns.items()]
            print(json.dumps({"messages": messages}), file=files[split])
    for name in names.values():
        destination.end(name)
