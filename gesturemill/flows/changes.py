"""Names what keeps a folder's shards from being mixed with those of this build. A new version alone does not."""

from collections.abc import Iterator, Set
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq
from pydantic import BaseModel

from gesturemill.catalog.store.holdings import Holdings
from gesturemill.catalog.store.reading import EMPTY_FILE
from gesturemill.flows.header import flat, settings_hash
from gesturemill.robot.description import robot_from_files
from gesturemill.schemas.identity import digest
from gesturemill.schemas.layout import FORMAT_VERSION
from gesturemill.schemas.manifest import Manifest
from gesturemill.schemas.receipt import Receipt
from gesturemill.schemas.tables import table_schemas

_LAYOUT = ("format_version", "rates_hz", "canonical_skeleton", "box_frame")


class Changes:
    def __init__(self, holdings: Holdings, header: dict[str, Any], manifest: Manifest) -> None:
        self._previous, self._header, self._manifest = holdings.previous, header, manifest
        self._layout = _layout_change(holdings, header)
        self._known: dict[tuple[str, str], str | None] = {}

    def since(self, receipt: Receipt) -> str | None:
        """None if the shard was made with the settings of this build."""
        if (key := (receipt.source, receipt.settings_hash)) not in self._known:
            self._known[key] = self._settings_change(*key) or self._layout
        return self._known[key]

    def _settings_change(self, source: str, stored_hash: str) -> str | None:
        previous, header = self._previous, self._header
        if stored_hash == settings_hash(header, source):
            return None
        if not previous or source not in previous["sources"] or stored_hash not in _hashes(previous, source):
            return f"{source!r} was made with other settings"
        entry = next(each for each in self._manifest.sources if each.source_name == source)
        before, now = ({source: each["sources"][source]["settings"]} for each in (previous, header))
        changes = _differences(previous["settings"], header["settings"], dict(self._manifest))
        changes.pop("code", None)
        # Read again, since a new version may add keys to a description.
        if changes.pop("robot.fingerprint", None) and "robot.name" not in changes:
            stored = robot_from_files(previous["robot"]["files"])
            if stored.fingerprint != header["settings"]["robot"]["fingerprint"]:
                changes["robot"] = f"the description or model of {stored.name} has changed"
        return ", ".join([*changes.values(), *_differences(before, now, {source: entry}).values()][:5]) or None


def _hashes(header: dict[str, Any], source: str) -> tuple[str, str]:
    """The first release hashed its code with the settings."""
    return settings_hash(header, source), digest(header["settings"], header["sources"][source]["settings"])


def _differences(before: dict[str, Any], now: dict[str, Any], models: dict[str, Any]) -> dict[str, str]:
    """By dotted name. A setting that a new version adds is no difference while it stands at its default."""
    before, now = flat(before), flat(now)
    recorded = {key.rsplit(".", up)[0] for key in before for up in range(key.count(".") + 1)}
    added = tuple(f"{key}." for name, model in models.items() for key in _added(model, name, recorded))
    return {
        key: f"{key} was {before.get(key)!r}, not {now.get(key)!r}"
        for key in before | now
        if before.get(key) != now.get(key) and not f"{key}.".startswith(added)
    }


def _added(value: Any, name: str, recorded: Set[str]) -> Iterator[str]:
    if name not in recorded:
        return
    if isinstance(value, tuple):
        for at, inner in enumerate(value):
            yield from _added(inner, f"{name}.{at}", recorded)
    elif isinstance(value, BaseModel):
        for key, field in type(value).model_fields.items():
            inner, dotted = getattr(value, key), f"{name}.{key}"
            if dotted not in recorded and inner == field.get_default(call_default_factory=True):
                yield dotted
            yield from _added(inner, dotted, recorded)


def _layout_change(holdings: Holdings, header: dict[str, Any]) -> str | None:
    """All shards of a table must be read alike."""
    now = header | {"format_version": FORMAT_VERSION}
    for key in _LAYOUT:
        if holdings.previous and holdings.previous[key] != now[key]:
            return f"this version of gesturemill has another {key}"
    for table, schema in table_schemas(len(header["joint_names"])).items():
        try:
            with holdings.folder.open(f"{table}/{EMPTY_FILE}") as file:
                if not pq.read_schema(file).equals(schema):
                    return f"this version of gesturemill gives {table} other columns"
        except FileNotFoundError, pa.ArrowInvalid:  # the build writes it again
            continue
    return None
