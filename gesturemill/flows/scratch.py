"""Temporary folders that a kill does not leave for good: the next process that makes one removes those of the dead."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from gesturemill.catalog.store.folder import LocalFolder
from gesturemill.schemas.errors import InputError

_MARK = ".gesturemill.scratch"  # written under the folder's lock, so a marked folder whose lock is free has no owner


@contextmanager
def scratch_folder(kind: str) -> Iterator[Path]:
    for other in Path(tempfile.gettempdir()).glob("gesturemill-*"):
        with suppress(OSError, InputError):  # another user's, or in use
            if not other.is_symlink() and (other / _MARK).exists():
                with LocalFolder(other).locked():
                    shutil.rmtree(other)
    with (
        tempfile.TemporaryDirectory(prefix=f"gesturemill-{kind}-", ignore_cleanup_errors=True) as name,
        LocalFolder(Path(name)).locked(),
    ):
        Path(name, _MARK).touch()
        try:
            yield Path(name)
        finally:
            Path(name, _MARK).unlink(missing_ok=True)
