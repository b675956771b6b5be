"""A synthetic source: its scripts as items."""

import hashlib
import itertools
import math
from collections.abc import Iterable, Sequence
from functools import cached_property, partial
from pathlib import Path

from gesturemill.catalog.store.folder import Folder
from gesturemill.flows.items import make_drop, make_script
from gesturemill.flows.sources import Item, Source
from gesturemill.flows.stored_drafts import StoredDrafts
from gesturemill.schemas.clip import Drop
from gesturemill.schemas.clock import MOTION_HZ
from gesturemill.schemas.cost import spending
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.identity import digest, seed_for
from gesturemill.schemas.manifest import SynthEntry
from gesturemill.schemas.receipt import Receipt
from gesturemill.schemas.splits import split_of
from gesturemill.tasks.cache import open_cache
from gesturemill.tasks.library.files import load_library
from gesturemill.tasks.synth.engines import speech_fingerprint
from gesturemill.tasks.synth.lines import Line, read_lines
from gesturemill.tasks.synth.llm.ahead import Stored
from gesturemill.tasks.synth.plan import Planner
from gesturemill.tasks.synth.script import Draft, Rejected, Script, wording_key
from gesturemill.tasks.synth.script_table import ScriptTable
from gesturemill.tasks.synth.synthesis import CORPUS, prepare
from gesturemill.tasks.synth.text_writer import split_groups

SHARD_SPEECH_S = 600  # about a minute of one core's work
# The built-in library counts as code, so an upgrade of it outdates no shard. Stamps keep its first fingerprint.
_BUILT_IN = "c64c42fe24006e243fd4944ce9483f606175876ad0d3a419df1c7fb42659e15f"
_SCRIPT_SETTINGS = {"text_emotion", "clip_seconds", "gestures_per_minute", "llm"}


class SynthSource(Source):
    entry: SynthEntry

    def __init__(self, entry: SynthEntry, seed: int, root: Path, from_table: bool = True) -> None:
        self.entry, self.corpus, self.prepare = entry, CORPUS, partial(prepare, entry)
        open_cache()  # refuses a bad limit
        self.seed = seed_for(seed, entry.name) if entry.name else seed  # or two sources would say the same things
        folder = root / "scripts" / self.name
        self.table = ScriptTable(folder)
        self._rows = self._table_drafts() if from_table else None
        self._stored: Stored = lambda _: None
        self.planner = Planner(entry, self.seed, folder, self._rows, lambda number: self._stored(number))
        self.count, self.classes = self.planner.count, tuple(self.planner.classes)
        self._voice_files = speech_fingerprint(entry.speech)
        self._beats_sha256 = _beats_sha256(entry.beats) if entry.beats else ""
        # With the settings, these decide every script. So a rerun need not write them all again to compare them.
        texts = [path for path in (entry.text, self.table.path, self.table.record) if path and path.is_file()]
        hashes = [hashlib.sha256(path.read_bytes()).hexdigest() for path in texts]
        names = [path.name for path in (entry.text, entry.library) if path]  # a clip's licence quotes them
        files = self.planner.fingerprint if entry.library else _BUILT_IN, self._voice_files, self._beats_sha256
        self._whole_stamp, self._besides_text = digest(*files, hashes, names)[:16], digest(files, names)
        lines = self._read_lines() if self._rows is None else []
        self._lines = list(zip(lines, split_groups(lines), strict=True)) if lines else []
        if self.count is None and entry.minutes is not None:
            self.target_frames = max(math.ceil(round(entry.minutes * 60 * MOTION_HZ, 6)), 1)

    def keys(self) -> Iterable[str]:
        return map(str, itertools.count() if self.count is None else range(self.count))

    def stamp(self, key: str) -> str | None:
        """Of what the user wrote. So more lines or rows leave the others alone, whatever an upgrade has changed."""
        number = int(key)
        if self.count is not None and number >= self.count:
            return None
        if self._rows is not None:
            return digest(self._besides_text, self._rows[number].model_dump_json())[:16]
        if self._lines:
            line, group = self._lines[number % len(self._lines)]
            return digest(self._besides_text, (repr(line), group))[:16]
        return self._whole_stamp

    def content(self, key: str) -> str:
        return self._script(int(key))[2]

    def item(self, key: str) -> Item:
        number = int(key)
        (script, text, content), stamp = self._script(number), self.stamp(key) or ""
        if isinstance(script, Rejected):
            drop = Drop(CORPUS, f"{number:07d}", script.stage, script.reason, script.detail)
            make = partial(make_drop, drop, content, self.entry)
            return Item(number, key, drop.recording, stamp, make, 1 / SHARD_SPEECH_S)
        make = partial(make_script, script, content, self.entry, self._voice_files, self._beats_sha256)
        seconds = script.estimated_seconds
        return Item(number, key, script.recording, stamp, make, seconds / SHARD_SPEECH_S, seconds * MOTION_HZ, text)

    @property
    def tokens(self) -> int:
        return self.planner.tokens

    def check(self) -> None:
        with spending("script"):
            self.planner.require_variety()

    def vouches_for(self, folder: Folder, receipt: Receipt) -> bool:
        """A stamp of the whole file says that it is unedited, but an upgrade may read other lines in it."""
        if any(member.stamp != self._whole_stamp for member in receipt.members):
            return False
        stored = self._stored_lines(folder, receipt).items()
        return all(draft.split_group == self._lines[number % len(self._lines)][1] for number, draft in stored)

    def would_leak(self, folder: Folder, receipt: Receipt) -> bool:
        return any(
            split_of(self._group_of.get(wording_key(sentence.text), draft.split_group)) != split_of(draft.split_group)
            for draft in self._stored_lines(folder, receipt).values()
            for sentence in draft.sentences
        )

    def resume(self, folder: Folder, kept: Sequence[Receipt]) -> None:
        self._stored = StoredDrafts(folder, kept, set(self.classes))

    def close(self, interrupted: bool) -> None:
        self.planner.close(wait=not interrupted)

    def scripts_hash(self) -> str:
        """Of what decides the scripts. Voices, robot and library may change under a table that has been read."""
        settings = self.entry.model_dump(mode="json", include=_SCRIPT_SETTINGS)
        return digest(self.seed, settings, list(map(repr, self._read_lines())))

    @cached_property
    def _group_of(self) -> dict[str, str]:
        return {wording_key(sentence): group for line, group in self._lines for sentence in line.sentences}

    def _stored_lines(self, folder: Folder, receipt: Receipt) -> dict[int, Draft]:
        stored = StoredDrafts(folder, [receipt], ())
        drafts = {int(member.key): stored(int(member.key)) for member in receipt.members if self._lines}
        return {number: draft for number, draft in drafts.items() if isinstance(draft, Draft)}

    def _read_lines(self) -> list[Line]:
        entry = self.entry
        return read_lines(entry.text, entry.text_emotion, load_library(entry.library).gestures) if entry.text else []

    def _script(self, number: int) -> tuple[Script | Rejected, str, str]:
        """With its JSON and its content's hash."""
        with spending("script"):
            script = self.planner.script(number)
        text = script.model_dump_json()
        return script, text, digest(text, self.planner.fingerprint, self._voice_files, self._beats_sha256)

    def _table_drafts(self) -> list[Draft | Rejected] | None:
        written = self.table.written()
        if written is None:
            return None
        if (written.settings_hash, written.minutes) != (self.scripts_hash(), self.entry.minutes):
            raise InputError(
                f"{self.table.path} decides what is spoken, but was written for other minutes, text or settings. "
                "Bring it up to date with --until script, or move it away to speak scripts unread."
            )
        return list(self.table.drafts(written, load_library(self.entry.library).gestures))


def _beats_sha256(run: Path) -> str:
    """Refuses a model that cannot make beats."""
    from gesturemill.live.beats import learned_beats
    from gesturemill.training.checkpoint import model_sha256

    learned_beats(run, sha256 := model_sha256(run))
    return sha256
