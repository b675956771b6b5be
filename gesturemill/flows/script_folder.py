"""A local place for a corpus's `scripts` folder, in which a model's replies are appended to files."""

import itertools
from collections.abc import Iterator
from contextlib import contextmanager
from fnmatch import fnmatch
from pathlib import Path, PurePosixPath

from gesturemill.catalog.store.folder import Folder
from gesturemill.flows.scratch import scratch_folder

_REPLIES = "scripts/*/replies/" + "[0-9]" * 6 + ".jsonl"
_READ = (_REPLIES, "scripts/*.csv", "scripts/*/table.json")


class ScriptFolder:
    """The corpus itself if it is local. Otherwise a copy, whose new replies `push` adds to the store."""

    def __init__(self, folder: Folder, root: Path) -> None:
        self.root, self._folder = root, folder
        self._pushed: dict[Path, int] = {}  # bytes
        self._numbers: dict[Path, int] = {}  # by replies folder: of the store's next file

    def pull(self) -> None:
        for name in sorted(self._folder.sizes("scripts")):
            if any(fnmatch(name, pattern) for pattern in _READ) and ".." not in PurePosixPath(name).parts:
                path = self.root / name
                path.parent.mkdir(parents=True, exist_ok=True)
                self._pushed[path] = path.write_bytes(self._folder.read(name))
                if fnmatch(name, _REPLIES):
                    self._numbers[path.parent] = int(path.stem) + 1

    def push(self) -> None:
        """Each time as a further file, since an object cannot be appended to."""
        for replies in () if self._folder.local else self.root.glob("scripts/*/replies"):
            for path in sorted(replies.iterdir()):
                self._push(path)

    def _push(self, path: Path) -> None:
        if path.stat().st_size == (pushed := self._pushed.get(path, 0)):
            return
        with path.open("rb") as file:
            file.seek(pushed)
            new = file.read()
        if lines := new[: new.rfind(b"\n") + 1]:
            for number in itertools.count(self._numbers.get(path.parent, 0)):
                name = path.with_stem(f"{number:06d}").relative_to(self.root).as_posix()
                if self._folder.size(name) is None:  # another build may have ended between `pull` and the lock
                    break
            self._folder.write(name, lines)
            self._numbers[path.parent], self._pushed[path] = number + 1, pushed + len(lines)


@contextmanager
def script_folder(folder: Folder) -> Iterator[ScriptFolder]:
    if folder.local:
        yield ScriptFolder(folder, folder.local)
        return
    with scratch_folder("scripts") as root:
        scripts = ScriptFolder(folder, root)
        scripts.pull()
        yield scripts
