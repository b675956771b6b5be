"""Keeps what is dear to make, by a hash of all that decides it, for every build on this machine.

Entries are plain files in 256 folders, and each folder keeps to its share of the limit. So any number of processes can
use it without a lock, on a network disk too. A cache that cannot be read or written only costs time.
"""

import hashlib
import math
import os
import re
import secrets
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from gesturemill.schemas.cache import cache_folder
from gesturemill.schemas.errors import InputError

Kind = Literal["speech", "reply", "tokens"]
DEFAULT_LIMIT_GB = 20.0
_FOLDERS, _BLOCK_BYTES, _ABANDONED_S = 256, 4096, 3600
_ENTRY = re.compile(r"[0-9a-f]{64}\.(speech|reply|tokens|[0-9a-f]{8}\.partial)")


@dataclass(frozen=True)
class Entry:
    path: Path
    kind: str
    bytes: int
    used_at: float


@dataclass(frozen=True)
class Cache:
    root: Path
    limit_bytes: int

    def get(self, kind: Kind, key: str) -> bytes | None:
        path = self._path(kind, key)
        try:
            stored = path.read_bytes() if self.limit_bytes else b""
        except OSError:
            return None
        if hashlib.sha256(stored[32:]).digest() != stored[:32]:
            return None
        with suppress(OSError):
            os.utime(path)
        return stored[32:]

    def put(self, kind: Kind, key: str, content: bytes) -> None:
        path, stored = self._path(kind, key), hashlib.sha256(content).digest() + content
        partial = path.with_suffix(f".{secrets.token_hex(4)}.partial")
        if _on_disk(len(stored)) > self.limit_bytes // _FOLDERS:
            return
        with suppress(OSError):
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
                partial.write_bytes(stored)
                partial.replace(path)
            finally:
                partial.unlink(missing_ok=True)
            self._trim(path.parent)

    def entries(self) -> Iterator[Entry]:
        for folder in self.root.glob("[0-9a-f][0-9a-f]/"):
            yield from _entries(folder)

    def clear(self) -> int:
        """Deletes its own files only, and returns their bytes."""
        freed = 0
        for entry in self.entries():
            entry.path.unlink(missing_ok=True)
            freed += entry.bytes
        return freed

    def _path(self, kind: Kind, key: str) -> Path:
        return self.root / key[:2] / f"{key}.{kind}"

    def _trim(self, folder: Path) -> None:
        """The least recently used go first, but replies last of all: they are small, and cost money."""
        entries = _entries(folder)
        excess = sum(entry.bytes for entry in entries) - self.limit_bytes // _FOLDERS
        for entry in sorted(entries, key=lambda entry: (entry.kind == "reply", entry.used_at)):
            if time.time() - entry.used_at > _ABANDONED_S if entry.kind == "partial" else excess > 0:
                entry.path.unlink(missing_ok=True)
                excess -= entry.bytes


def open_cache() -> Cache:
    text = os.environ.get("GESTUREMILL_CACHE_GB") or str(DEFAULT_LIMIT_GB)
    limit_gb = math.nan
    with suppress(ValueError):
        limit_gb = float(text)
    if not 0 <= limit_gb < math.inf:
        raise InputError(f"GESTUREMILL_CACHE_GB should be a number of gigabytes, such as 20 or 0, not {text!r}.")
    root = Path(os.environ.get("GESTUREMILL_CACHE") or cache_folder() / "content").expanduser()
    return Cache(root, round(limit_gb * 1e9))


def _entries(folder: Path) -> list[Entry]:
    entries = []
    for path in folder.iterdir():
        if _ENTRY.fullmatch(path.name):
            with suppress(FileNotFoundError):  # another process trims too
                state = path.stat()
                entries.append(Entry(path, path.suffix[1:], _on_disk(state.st_size), state.st_mtime))
    return entries


def _on_disk(size: int) -> int:
    return -(-size // _BLOCK_BYTES) * _BLOCK_BYTES
