"""A corpus in an object store, through pyarrow's file systems.

They offer no conditional write, so the lock is a lease. A writer stores an object of its own and then lists the others.
S3 and Cloud Storage list what was written before, so of two writers at least one sees the other.
"""

import secrets
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from urllib.parse import quote

import pyarrow as pa
from pyarrow import fs

from gesturemill.catalog.store.folder import Folder
from gesturemill.schemas.errors import InputError

LEASE_S = 60.0
_LEASES = ".gesturemill.leases"


class BucketFolder(Folder):
    root: str

    def __init__(self, url: str) -> None:
        self.root = url
        self._store, self._prefix = fs.FileSystem.from_uri(quote(url, safe=":/"))
        self._held_until: float | None = None

    def locate(self, name: str) -> str:
        return f"{self.root}/{name}"

    def open(self, name: str) -> pa.NativeFile:
        return self._store.open_input_file(self._key(name))

    def size(self, name: str) -> int | None:
        return self._store.get_file_info(self._key(name)).size

    def sizes(self, subfolder: str) -> dict[str, int]:
        found = self._list(self._key(subfolder), recursive=True)
        return {info.path.removeprefix(f"{self._prefix}/"): info.size for info in found if info.is_file}

    def entries(self) -> list[str]:
        return [info.base_name for info in self._list(self._prefix)]

    def write(self, name: str, content: bytes) -> None:
        def upload() -> None:
            with self._store.open_output_stream(self._key(name), compression=None) as stream:
                stream.write(content)

        self._require_lease()
        # Out of Ctrl-C's reach: a stream that is dropped after opening is stored as it is, empty.
        with ThreadPoolExecutor(1, "upload") as thread:
            thread.submit(upload).result()

    def move(self, name: str, new_name: str) -> None:
        self._require_lease()
        self._store.move(self._key(name), self._key(new_name))

    def delete(self, name: str) -> None:
        self._require_lease()
        with suppress(FileNotFoundError):
            self._store.delete_file(self._key(name))

    @contextmanager
    def locked(self) -> Iterator[None]:
        lease, ended = f"{_LEASES}/{secrets.token_hex(8)}", threading.Event()

        def keep_renewing() -> None:
            while not ended.wait(LEASE_S / 12):
                with suppress(OSError, InputError):  # the lease then runs out, and the next write says so
                    self._renew(lease)

        renewer = threading.Thread(target=keep_renewing, daemon=True)
        try:
            self._acquire(lease)
            renewer.start()
            yield
        finally:
            ended.set()
            if renewer.is_alive():
                renewer.join()
            self._held_until = None
            with suppress(OSError):
                self.delete(lease)

    def _acquire(self, lease: str) -> None:
        """A lease that nobody renews is a killed build's, and is waited out. All times are the store's."""
        first_seen: dict[str, int] | None = None
        while True:
            self._renew(lease)
            others = {f"{_LEASES}/{info.base_name}": info.mtime_ns for info in self._list(self._key(_LEASES))}
            now_ns = others.pop(lease)
            first_seen = others if first_seen is None else first_seen
            if not others.items() <= first_seen.items():
                raise self._busy()
            if all(now_ns - renewed_ns > LEASE_S * 1e9 for renewed_ns in others.values()):
                break
            time.sleep(LEASE_S / 60)
        for name in others:
            self.delete(name)

    def _renew(self, lease: str) -> None:
        until = time.time() + LEASE_S / 2  # the wall clock runs on while a machine is suspended
        self.write(lease, b"")
        self._require_lease()
        self._held_until = until

    def _require_lease(self) -> None:
        if self._held_until is not None and time.time() > self._held_until:
            raise InputError(f"The lock on {self.root} ran out, as the store could not be reached in time.", "busy")

    def _key(self, name: str) -> str:
        return f"{self._prefix}/{name}"

    def _list(self, key: str, recursive: bool = False) -> list[fs.FileInfo]:
        return self._store.get_file_info(fs.FileSelector(key, allow_not_found=True, recursive=recursive))
