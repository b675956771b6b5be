"""Decides which of a folder's shards a build can keep, and whether dropping the others needs the user's word."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from gesturemill.catalog.store.folder import Folder
from gesturemill.catalog.store.holdings import Holdings
from gesturemill.catalog.store.reading import INDEX_FILE, read_index, shard_versions
from gesturemill.flows.changes import Changes
from gesturemill.flows.header import settings_hash
from gesturemill.flows.sources import Source
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.manifest import Manifest
from gesturemill.schemas.receipt import Receipt


@dataclass
class Review:
    """The receipts of the shards that stay are brought up to date, so the next build need not compare them again."""

    kept: list[Receipt] = field(default_factory=list)
    stale: list[Receipt] = field(default_factory=list)  # sound, and they stay until their successors are ready
    outdated: list[Receipt] = field(default_factory=list)  # these go first


def check_sources(folder: Folder, header: dict[str, Any], sources: Sequence[Source]) -> None:
    """A check may take long, and one that an earlier run has passed is not repeated."""
    passed = {} if folder.size(INDEX_FILE) is None else read_index(folder)["sources"]
    for source in sources:
        if passed.get(source.name) != header["sources"][source.name]:
            source.check()


def review_shards(
    holdings: Holdings,
    header: dict[str, Any],
    manifest: Manifest,
    sources: Sequence[Source],
    overwrite: bool,
    refresh: bool,
) -> Review:
    """InputError if clips would be lost or replaced without `overwrite`."""
    review, by_name = Review(), {source.name: source for source in sources}
    changes, previous = Changes(holdings, header, manifest), holdings.previous  # corpus.json may have been deleted
    conflicts: dict[str, None] = {}  # in the order found
    kept_frames = dict.fromkeys(by_name, 0)
    for _, receipt in sorted(holdings.receipts.items()):
        source, current = by_name.get(receipt.source), None
        conflict = changes.since(receipt) if source else f"its source {receipt.source!r} is not in this build"
        if not conflict and receipt.name in holdings.without_receipt:
            conflict = "some shards have lost their receipts, so what they were made from is unknown"
        if source and not conflict:
            versions = shard_versions(previous or header, receipt.versions)
            receipt = replace(receipt, settings_hash=settings_hash(header, source.name), versions=versions)
            before = (previous["sources"] if previous else {}).get(source.name, {"minutes": None, "paths": None})
            now = header["sources"][source.name]
            trusted = bool(conflicts) or source.vouches_for(holdings.folder, receipt)
            current, conflict = _review_members(receipt, source, before, now, kept_frames[source.name], trusted)
        if conflict or not holdings.is_whole(receipt):
            review.outdated.append(receipt)
        elif current and not (refresh and current.versions["code"] != header["settings"]["code"]):
            review.kept.append(current)
            kept_frames[receipt.source] += receipt.frames
        else:
            stays = receipt.clips and not by_name[receipt.source].would_leak(holdings.folder, receipt)
            (review.stale if stays else review.outdated).append(receipt)
        if conflict and receipt.clips and not overwrite:
            conflicts[conflict] = None
    if conflicts:
        raise InputError(
            f"{holdings.folder.root} holds a corpus that this build would replace: {'; '.join(list(conflicts)[:3])}. "
            "Choose another folder, or pass --overwrite."
        )
    return review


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
    receipt: Receipt, source: Source, before: dict[str, Any], now: dict[str, Any], frames: int, trusted: bool
) -> tuple[Receipt | None, str | None]:
    """The receipt with today's stamps if the shard can stay, and any conflict.

    Comparing content may take hours or cost tokens, so it is not done for a shard that is `trusted`: one that its
    source vouches for, or any once the build is refused.
    """
    keep, members = True, []
    for member in receipt.members:
        stamp = source.stamp(member.key)
        if source.target_frames and frames >= source.target_frames:
            fewer = before["minutes"] is None or now["minutes"] < before["minutes"]
            return None, f"it holds more than {now['minutes']:g} minutes of {source.name!r}" if fewer else None
        if stamp is None:
            keep = False
            if member.clips:
                return None, f"{source.name!r} no longer has item {member.key!r}"
        elif member.failed:
            keep = False
        elif stamp == member.stamp:
            members.append(member)
        elif trusted or source.content(member.key) == member.content:
            members.append(replace(member, stamp=stamp))
        else:
            keep = False
            # An edit in place is meant; other files under the same names may not be.
            if before["paths"] != now["paths"]:
                return None, f"{source.name!r} was made from other files"
        frames += member.frames
    return replace(receipt, members=tuple(members)) if keep else None, None
