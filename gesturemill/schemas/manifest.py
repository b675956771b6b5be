"""A build manifest: the sources of one corpus and the settings that they share."""

import re
from collections import Counter
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import AfterValidator, ConfigDict, Field, model_validator

from gesturemill.schemas.errors import InputError
from gesturemill.schemas.location import expanded, resolved
from gesturemill.schemas.mocap_settings import MocapSource
from gesturemill.schemas.robot_settings import RobotSettings
from gesturemill.schemas.settings import Settings
from gesturemill.schemas.synth_settings import SynthSource
from gesturemill.schemas.toml_file import read_toml, validated
from gesturemill.schemas.train_settings import TrainEntry
from gesturemill.schemas.window_settings import WindowSettings

MOST_MINUTES = 10**9


def _source_name(name: str) -> str:
    """It names folders and starts clip ids."""
    if not re.fullmatch(r"[a-z0-9][a-z0-9_]{0,39}", name):
        raise ValueError(f"{name!r} will not do: use up to 40 lower-case letters, digits and _, with no _ first")
    return name


class Entry(Settings):
    name: Annotated[str, AfterValidator(_source_name)] | None = None
    weight: float = Field(default=1.0, gt=0)  # how often a loader draws this source's rows; no row is copied
    max_lost_share: float = Field(default=0.5, ge=0, le=1, exclude=True)  # of a run's items; past it, the run stops
    max_item_minutes: float = Field(default=60, gt=0, le=10**6, exclude=True)  # past it, an item counts as hung


class ImportEntry(Entry, MocapSource):
    @property
    def source_name(self) -> str:
        return self.name or self.corpus


class SynthEntry(Entry, SynthSource):
    @property
    def source_name(self) -> str:
        return self.name or "synth"

    @model_validator(mode="after")
    def _has_countable_minutes(self) -> Self:
        if (self.minutes or 0) > MOST_MINUTES:
            raise ValueError(f"`minutes` can be {MOST_MINUTES:,} at most")
        return self


class Manifest(Settings):
    model_config = ConfigDict(validate_by_name=True)

    out: str | Path | None = None  # a folder, or an s3:// or gs:// URL
    ray: Annotated[str, Field(min_length=1)] | None = None  # a cluster's address, or "auto"; None: local workers
    seed: int = Field(default=0, ge=0, lt=2**63)
    robot: RobotSettings = RobotSettings()
    windows: WindowSettings = WindowSettings()
    imports: tuple[ImportEntry, ...] = Field(default=(), validation_alias="import")
    synth: tuple[SynthEntry, ...] = ()
    train: tuple[TrainEntry, ...] = ()  # after a build that leaves the corpus complete

    @property
    def sources(self) -> tuple[ImportEntry | SynthEntry, ...]:
        return *self.imports, *self.synth

    @model_validator(mode="after")
    def _has_distinct_sources(self) -> Self:
        if not self.sources:
            raise ValueError("add at least one [[import]] or [[synth]] table")
        name, count = Counter(source.source_name for source in self.sources).most_common(1)[0]
        if count > 1:
            raise ValueError(f"{count} sources are called {name!r}; give each its own `name`")
        return self


def synth_manifest(robot: str = "g1_revo2", seed: int = 0, **source: Any) -> Manifest:
    return validated(Manifest, {"synth": [source], "robot": {"name": robot}, "seed": seed})


def read_manifest(path: Path) -> Manifest:
    """The manifest, with its relative paths taken from its own folder."""
    manifest = read_toml(path, Manifest)
    try:
        return _located(manifest, path.parent)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def _located(manifest: Manifest, folder: Path) -> Manifest:
    robot = manifest.robot
    if robot.name.endswith(".toml") or Path(robot.name).name != robot.name:
        robot = robot.model_copy(update={"name": str(folder / expanded(robot.name))})
    out = manifest.out and resolved(manifest.out, folder)
    return _with_paths_from(folder, manifest).model_copy(update={"robot": robot, "out": out})


def _with_paths_from(folder: Path, value: Any) -> Any:
    if isinstance(value, Settings):
        return value.model_copy(update=_with_paths_from(folder, dict(value)))
    if isinstance(value, dict):
        return {key: _with_paths_from(folder, inner) for key, inner in value.items()}
    if isinstance(value, tuple):
        return tuple(_with_paths_from(folder, inner) for inner in value)
    return folder / expanded(value) if isinstance(value, Path) else value
