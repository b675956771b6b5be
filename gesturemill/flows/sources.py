"""Each kind of source as a numbered list of items, so that the rest of a build treats them alike."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from gesturemill.catalog.store.folder import Folder
from gesturemill.flows.items import Made, Target, make_recording
from gesturemill.schemas.manifest import ImportEntry, SynthEntry
from gesturemill.schemas.receipt import Receipt
from gesturemill.tasks.mocap.fingerprints import hash_recording, stamp_recording
from gesturemill.tasks.mocap.recordings import find_recordings

# A shard is about a minute of one core's work, or less where its rows would not sit lightly in memory.
SHARD_SOURCE_BYTES = 128e6
SHARD_RECORDINGS = 256


@dataclass(frozen=True)
class Item:
    number: int  # its place in the source today
    key: str
    recording: str
    stamp: str  # see `Member`
    make: Callable[[Target], Made]  # picklable
    shard_share: float
    estimated_frames: float = 0.0
    script: str | None = None


class Source(ABC):
    entry: ImportEntry | SynthEntry
    corpus: str
    count: int | None  # of items, unless it runs until `target_frames` are kept
    target_frames: int | None = None
    seed: int | None = None
    classes: tuple[str, ...] = ()
    prepare: Callable[[], None]  # whatever must happen once on each machine, before workers start; picklable

    @property
    def name(self) -> str:
        return self.entry.source_name

    @abstractmethod
    def keys(self) -> Iterable[str]: ...

    @abstractmethod
    def stamp(self, key: str) -> str | None:
        """See `Member`. None if the source no longer has the item."""

    @abstractmethod
    def content(self, key: str) -> str: ...

    @abstractmethod
    def item(self, key: str) -> Item:
        """InputError if the source cannot get that far today."""

    @property
    def tokens(self) -> int:
        """Bought so far, by all runs."""
        return 0

    def check(self) -> None:  # noqa: B027
        """Refuses, before anything is written, what it could not finish."""

    def vouches_for(self, folder: Folder, receipt: Receipt) -> bool:
        """Whether the shard's items are as they were, though their stamps are not today's."""
        return False

    def would_leak(self, folder: Folder, receipt: Receipt) -> bool:
        """Whether the shard holds something that new shards would put in another split."""
        return False

    def resume(self, folder: Folder, kept: Sequence[Receipt]) -> None:  # noqa: B027
        """Is told which of its shards stay, before it is asked for items."""

    def limit_s(self, item: Item) -> float:
        return 60 * self.entry.max_item_minutes * max(item.shard_share, 1)

    def close(self, interrupted: bool) -> None:  # noqa: B027
        """Ends what it has under way."""

    def __enter__(self) -> None:  # noqa: B027
        pass

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        self.close(interrupted=kind is KeyboardInterrupt)


class ImportSource(Source):
    entry: ImportEntry

    def __init__(self, entry: ImportEntry) -> None:
        self.entry, self.corpus = entry, entry.corpus
        self._recordings = {recording.name: (n, recording) for n, recording in enumerate(find_recordings(entry))}
        self.count, self.prepare = len(self._recordings), partial(_prepare_import, entry)

    def keys(self) -> Iterable[str]:
        return self._recordings

    def stamp(self, key: str) -> str | None:
        return stamp_recording(self._recordings[key][1])[0] if key in self._recordings else None

    def content(self, key: str) -> str:
        return hash_recording(self._recordings[key][1])

    def size(self, key: str) -> int:
        return stamp_recording(self._recordings[key][1])[1]

    def item(self, key: str) -> Item:
        number, recording = self._recordings[key]
        stamp, size = stamp_recording(recording)
        share = max(size / SHARD_SOURCE_BYTES, 1 / SHARD_RECORDINGS)
        make = partial(make_recording, recording, self.entry)
        return Item(number, key, key, stamp, make, share)


def _prepare_import(entry: ImportEntry) -> None:
    from gesturemill.tasks.mocap.importer import prepare_import

    prepare_import(entry)
