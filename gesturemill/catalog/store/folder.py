"""The few things that a corpus asks of the place where it lies. Names are relative, with forward slashes."""

import os
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import pyarrow as pa

from gesturemill.schemas.errors import InputError
from gesturemill.schemas.location import Location, resolved

if TYPE_CHECKING:
    from pyarrow.dataset import Dataset
    from pyarrow.fs import FileSystem

_PARTIAL = ".gesturemill.partial"


class Folder(ABC):
    root: Location
    local: Path | None = None
    _store: "FileSystem" = None

    @property
    def name(self) -> str:
        return Path(self.root).name

    @abstractmethod
    def locate(self, name: str) -> Location: ...

    @abstractmethod
    def open(self, name: str) -> pa.NativeFile: ...

    def dataset(self, names: Sequence[str]) -> "Dataset":
        """Parquet files as one table."""
        from pyarrow import dataset

        return dataset.dataset([self._key(name) for name in names], format="parquet", filesystem=self._store)

    @abstractmethod
    def size(self, name: str) -> int | None:
        """None if there is no such file."""

    @abstractmethod
    def sizes(self, subfolder: str) -> dict[str, int]:
        """Of all files below it."""

    @abstractmethod
    def entries(self) -> list[str]:
        """The names at the top."""

    @abstractmethod
    def write(self, name: str, content: bytes) -> None:
        """The file is whole or as it was, whenever a kill comes."""

    @abstractmethod
    def move(self, name: str, new_name: str) -> None:
        """A kill may leave both."""

    @abstractmethod
    def delete(self, name: str) -> None:
        """It need not exist."""

    @abstractmethod
    def locked(self) -> AbstractContextManager[None]:
        """InputError if another process holds it."""

    def read(self, name: str) -> bytes:
        with self.open(name) as file:
            return file.read()

    def put(self, name: str, content: bytes) -> None:
        """Writes only what differs."""
        if self.size(name) != len(content) or self.read(name) != content:
            self.write(name, content)

    def _key(self, name: str) -> str:
        return str(self.locate(name))

    def _busy(self) -> InputError:
        return InputError(f"Another build is writing to {self.root}. Wait for it, or choose another folder.", "busy")


class LocalFolder(Folder):
    root: Path

    def __init__(self, root: Path) -> None:
        self.root = self.local = root.absolute()

    def locate(self, name: str) -> Path:
        return self.root / name

    def open(self, name: str) -> pa.NativeFile:
        return pa.OSFile(os.fsencode(self.root / name))

    def size(self, name: str) -> int | None:
        if (path := self.root / name).is_file():
            return path.stat().st_size
        for link in (self.root / part for part in Path(name).parents[:-1]):
            if link.is_symlink() and not link.exists():  # its files must not pass for lost
                raise InputError(
                    f"{link} leads to {link.readlink()}, which is not there. Mount it, or delete the link."
                )
        return None

    def sizes(self, subfolder: str) -> dict[str, int]:
        walked = os.walk(self.root / subfolder, followlinks=True)  # a source's shards may have moved to another disk
        names = (Path(folder, file).relative_to(self.root).as_posix() for folder, _, files in walked for file in files)
        return {name: size for name in names if (size := self.size(name)) is not None}

    def entries(self) -> list[str]:
        if self.root.exists() and not self.root.is_dir():
            raise InputError(f"{self.root} is a file, not a folder.")
        return [path.name for path in self.root.glob("*")]

    def write(self, name: str, content: bytes) -> None:
        path, partial = self.root / name, self.root / _PARTIAL
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            if not content:  # whole at once, so `verify` may do it beside a build
                path.write_bytes(content)
                return
            if path.parent.stat().st_dev != self.root.stat().st_dev:  # a rename cannot cross to another disk
                partial = path.with_name(_PARTIAL)
            with partial.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            partial.replace(path)
        except OSError as error:
            if content:
                partial.unlink(missing_ok=True)
            raise OSError(error.errno, error.strerror, str(path)) from None

    def move(self, name: str, new_name: str) -> None:
        (self.root / name).replace(self.root / new_name)

    def delete(self, name: str) -> None:
        (self.root / name).unlink(missing_ok=True)

    @contextmanager
    def locked(self) -> Iterator[None]:
        import filelock

        self.root.mkdir(parents=True, exist_ok=True)
        try:
            lock = filelock.FileLock(self.root / ".gesturemill.lock").acquire(blocking=False)
        except filelock.Timeout:
            raise self._busy() from None
        with lock:
            yield


def open_folder(location: Location | Folder) -> Folder:
    if isinstance(location, Folder):
        return location
    if isinstance(location := resolved(location), Path):
        return LocalFolder(location)
    from gesturemill.catalog.store.bucket import BucketFolder

    return BucketFolder(location)
