"""Talking With Hands as the GENEA Challenges of 2022 and 2023 released it: conversations, one side to a file."""

import re
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import permutations
from pathlib import Path
from typing import NamedTuple

from gesturemill.schemas.errors import InputError
from gesturemill.schemas.mocap_settings import MocapSource
from gesturemill.tasks.mocap.files import about, read_columns, read_table
from gesturemill.tasks.mocap.recipes.base import Recipe, refuse_copies, table_above
from gesturemill.tasks.mocap.recording import Labels, Recording

_NAME = re.compile(r"(?P<release>(?P<set>(?P<split>trn|val|tst)_\d{4})_v\d+)_\d{3}(_(?P<role>main-agent|interloctr))?")
_SPLITS = {"trn": "train", "val": "val", "tst": "test"}
_FINGERS = re.compile(r"fingers?_(incl|excl)")  # the notes spell it one way and the files the other


class _Side(NamedTuple):
    speaker: str | None = None
    partner: str | None = None
    has_fingers: bool = True


def _side(prefix: str, speaker: str, partner: str | None, fingers: str) -> _Side:
    if not (_FINGERS.fullmatch(fingers) and speaker.isdecimal()):
        cause = f"{prefix!r} has {speaker!r} and {fingers!r}, not a speaker's number and finger_incl or finger_excl"
        raise InputError(cause, "bad_labels")
    return _Side(speaker.zfill(2), partner and partner.zfill(2), fingers.endswith("incl"))


def _read_sides(table: Path) -> dict[str, _Side]:
    """By file name. 2023's rows have both sides; 2022's have no heading, and a name, the fingers and the speaker."""
    with about(table):
        if table.name != "metadata.csv":
            rows = read_table(table)
            if any(len(row) < 3 for row in rows):
                raise InputError("expected comma-separated rows of a name, the fingers and the speaker", "bad_labels")
            return {name: _side(name, speaker, None, fingers) for name, fingers, speaker, *_ in rows}
        return {
            f"{prefix}_{role}": _side(prefix, *cells)
            for role, other in permutations(("main-agent", "interloctr"))
            for prefix, *cells in read_columns(table, "prefix", f"{role}_id", f"{other}_id", f"{role}_has_fingers")
        }


class TalkingWithHands(Recipe):
    licence = "CC BY-NC 4.0"
    fps = 30.0
    timed_suffixes = (".tsv",)
    names_are_takes = True

    def label(self, recordings: list[Recording], source: MocapSource) -> list[Recording]:
        read_sides, labelled, named = cache(_read_sides), [], []
        for recording in recordings:
            if not (name := _NAME.fullmatch(recording.stem)):
                cause = "not named as a GENEA take such as trn_2023_v0_000_main-agent or trn_2022_v1_000"
                labelled.append(recording.refused("not_in_corpus", cause))
                continue
            table = table_above(recording, "metadata.csv" if name["role"] else f"{name['release']}_metadata.csv", 3)
            named.append((recording, name, read_sides(table).get(recording.stem, _Side()) if table else _Side()))
        counts = Counter((name["release"], name["role"], *side[:2]) for each, name, side in named if each.motion)
        for recording, name, side in named:
            # No table says which files are the two sides of one conversation, so all that could be stay together.
            group = "+".join(sorted((side.speaker, side.partner))) if side.speaker and side.partner else name["set"]
            if source.split == "official" and name["split"] != "trn" and group != name["set"]:
                group = f"{name['set']}/{group}"  # the publisher holds out conversations, not speakers
            labels = Labels(
                f"twh/{group}", side.speaker and f"twh_{side.speaker}", None, _SPLITS[name["split"]], side.has_fingers
            )
            as_main, as_other = (counts[name["release"], role, *side[:2]] for role in ("main-agent", "interloctr"))
            if name["split"] == "trn" and name["role"] == "interloctr" and as_main >= as_other:
                cause = "the training set has each conversation twice, so this side is also a main agent"
                recording = recording.refused("duplicate", cause)
            labelled.append(replace(recording, labels=labels))
        return refuse_copies(labelled)
