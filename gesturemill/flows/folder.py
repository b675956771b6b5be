"""Claims the folder that a build writes to."""

from collections.abc import Iterator
from contextlib import contextmanager
from fnmatch import fnmatch
from pathlib import Path

from gesturemill.catalog.store import CorpusWriter
from gesturemill.catalog.store.folder import Folder, open_folder
from gesturemill.catalog.store.reading import EMPTY_FILE, INDEX_FILE, read_index
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.location import Location
from gesturemill.schemas.manifest import Manifest, read_manifest

_OURS = (f"clips/{EMPTY_FILE}", "scripts/*/table.json", "scripts/*/replies/000000.jsonl")


def manifest_and_folder(manifest: Manifest | Path | str, out: Location | None) -> tuple[Manifest, Folder]:
    if not isinstance(manifest, Manifest):
        manifest = read_manifest(Path(manifest))
    if not (out := out or manifest.out):
        raise InputError("Say where the corpus goes: pass --out, or set `out` in the manifest.")
    return manifest, open_folder(out)


def require_ours(folder: Folder, overwrite: bool) -> None:
    entries = folder.entries()
    if INDEX_FILE in entries:
        if "subset_of" in read_index(folder):
            raise InputError(f"{folder.root} is a subset of another corpus, which no build can extend.")
    elif not overwrite and any(not name.startswith(".") and name != "lost+found" for name in entries):
        names = folder.sizes("clips") | folder.sizes("scripts")
        if not any(fnmatch(name, pattern) for name in names for pattern in _OURS):
            raise InputError(
                f"{folder.root} is not empty and is not a corpus. "
                "Choose another folder, or pass --overwrite to write beside what is there."
            )


@contextmanager
def claimed(folder: Folder, overwrite: bool) -> Iterator[CorpusWriter]:
    require_ours(folder, overwrite)
    with folder.locked():
        yield CorpusWriter(folder)
