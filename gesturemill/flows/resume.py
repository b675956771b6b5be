"""Decides which of a folder's shards a build can keep, and whether dropping the others needs the user's word."""

from collections.abc import Sequence
from typing import Any

from gesturemill.catalog.store.folder import Folder
from gesturemill.catalog.store.holdings import Holdings
from gesturemill.catalog.store.reading import INDEX_FILE, read_index
from gesturemill.flows.header import deciding_settings, settings_hash
from gesturemill.flows.sources import Source
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.receipt import Receipt


def check_sources(folder: Folder, header: dict[str, Any], sources: Sequence[Source]) -> None:
    """A check may take long, and one that an earlier run has passed is not repeated."""
    passed = {} if folder.size(INDEX_FILE) is None else read_index(folder)["sources"]
    for source in sources:
        if passed.get(source.name) != header["sources"][source.name]:
            source.check()


def outdated_shards(
    holdings: Holdings, header: dict[str, Any], sources: Sequence[Source], overwrite: bool
) -> list[Receipt]:
    """InputError if clips would be lost or replaced without `overwrite`."""
    outdated, by_name = [], {source.name: source for source in sources}
    conflicts: dict[str, None] = {}  # in the order found
    kept_frames = dict.fromkeys(by_name, 0)
    previous_sources = holdings.previous["sources"] if holdings.previous else {}  # corpus.json may have been deleted
    for _, receipt in sorted(holdings.receipts.items()):
        source = by_name.get(receipt.source)
        conflict: str | None
        if source is None:
            keep, conflict = False, f"its source {receipt.source!r} is not in this build"
        elif receipt.settings_hash != settings_hash(header, source.name):
            keep, conflict = False, _settings_change(holdings.previous, header, source.name)
        elif receipt.name in holdings.without_receipt:
            keep, conflict = False, "some shards have lost their receipts, so what they were made from is unknown"
        else:
            before = previous_sources.get(source.name, {"minutes": None, "paths": None})
            now = header["sources"][source.name]
            keep, conflict = _review_members(receipt, source, before, now, kept_frames[source.name], bool(conflicts))
        if keep and holdings.is_whole(receipt):
            kept_frames[receipt.source] += receipt.frames
            continue
        outdated.append(receipt)
        if conflict and receipt.clips and not overwrite:
            conflicts[conflict] = None
    if conflicts:
        raise InputError(
            f"{holdings.folder.root} holds a corpus that this build would replace: {'; '.join(list(conflicts)[:3])}. "
            "Choose another folder, or pass --overwrite."
        )
    return outdated


def surplus_shards(holdings: Holdings, source: Source) -> list[Receipt]:
    """Those that run past the minutes asked for, as they can once an earlier shard has been remade longer."""
    frames, surplus = 0, []
    for _, receipt in sorted(holdings.receipts.items()):
        if receipt.source == source.name and source.target_frames:
            frames += sum(member.frames for member in receipt.members)
            if frames - receipt.members[-1].frames >= source.target_frames:
                surplus.append(receipt)
    return surplus


def _review_members(
    receipt: Receipt, source: Source, before: dict[str, Any], now: dict[str, Any], frames: int, refused: bool
) -> tuple[bool, str | None]:
    """A build that is `refused` already compares no more content, which may take hours or cost tokens."""
    keep = True
    for member in receipt.members:
        stamp = source.stamp(member.key)
        if source.target_frames and frames >= source.target_frames:
            fewer = before["minutes"] is None or now["minutes"] < before["minutes"]
            return False, f"it holds more than {now['minutes']:g} minutes of {source.name!r}" if fewer else None
        if stamp is None:
            keep = False
            if member.clips:
                return False, f"{source.name!r} no longer has item {member.key!r}"
        elif member.failed:
            keep = False
        elif stamp != member.stamp and not refused and source.content(member.key) != member.content:
            keep = False
            # An edit in place is meant; other files under the same names may not be.
            if before["paths"] != now["paths"]:
                return False, f"{source.name!r} was made from other files"
        frames += member.frames
    return keep, None


def _settings_change(previous: dict[str, Any] | None, header: dict[str, Any], source: str) -> str:
    if previous is None or source not in previous["sources"]:
        return f"{source!r} was made with other settings"
    before, now = deciding_settings(previous, source), deciding_settings(header, source)
    changes = [
        "gesturemill's code has changed" if key == "code" else f"{key} was {before.get(key)!r}, not {now.get(key)!r}"
        for key in before | now
        if before.get(key) != now.get(key)
    ]
    if before["robot.name"] != now["robot.name"]:
        changes = [change for change in changes if not change.startswith("robot.fingerprint")]
    return ", ".join(changes[:5])
