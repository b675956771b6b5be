"""What pictures, reports and exports share: where they go, and how they give a length."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from gesturemill.schemas.errors import InputError
from gesturemill.schemas.location import expanded


def local_path(location: Path | str) -> Path:
    if "://" in str(location):
        raise InputError(f"{location}: this can only be written to a local path.")
    return expanded(location)


@contextmanager
def whole_file(path: Path) -> Iterator[Path]:
    """A path to write, which takes the place of `path` only once it is whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".gesturemill-", dir=path.parent) as folder:
        yield Path(folder, path.name)
        Path(folder, path.name).replace(path)


def duration(seconds: float) -> str:
    if seconds < 120:
        return f"{seconds:.1f} s"
    return f"{seconds / 60:.1f} min" if seconds < 7200 else f"{seconds / 3600:,.1f} h"
