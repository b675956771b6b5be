"""Writes a corpus in the formats that other tools read."""

from collections.abc import Callable
from pathlib import Path

from gesturemill.catalog.corpus import Corpus, open_corpus
from gesturemill.catalog.exports.chat import write_chat
from gesturemill.catalog.exports.clip_files import write_csv, write_gmr, write_npz
from gesturemill.catalog.exports.destination import Destination, writing_to
from gesturemill.catalog.exports.hugging_face import write_hugging_face
from gesturemill.catalog.exports.lerobot import write_lerobot
from gesturemill.schemas.errors import InputError, unknown_name

_FORMATS: dict[str, Callable[[Corpus, Destination], None]] = {
    "npz": write_npz,
    "csv": write_csv,
    "gmr": write_gmr,
    "hf": write_hugging_face,
    "lerobot": write_lerobot,
    "chat": write_chat,
}


def export(corpus_path: Path | str, destination: Path | str, format: str = "npz", overwrite: bool = False) -> int:
    """Returns the number of clips. A file with other content is replaced only with `overwrite`."""
    if format not in _FORMATS:
        raise unknown_name("format", format, _FORMATS)
    corpus = open_corpus(corpus_path)
    clips = sum(shard["tables"]["clips"]["rows"] for shard in corpus.index["shards"])
    if not clips:
        raise InputError(f"{corpus.root} has no clips to export.")
    with writing_to(destination, overwrite) as folder:
        _FORMATS[format](corpus, folder)
    return clips
