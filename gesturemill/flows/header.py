"""The part of `corpus.json` that describes a build, and which of its settings decide a source's rows."""

import hashlib
import json
import os
import platform
from collections.abc import Sequence, Set
from importlib.metadata import version
from pathlib import Path
from typing import Any

from gesturemill.flows.sources import Source
from gesturemill.motion import skeleton
from gesturemill.robot.description import Robot
from gesturemill.schemas.identity import digest
from gesturemill.schemas.layout import array_layout
from gesturemill.schemas.manifest import Manifest

_LIBRARIES = "gesturemill numpy scipy numba mujoco osqp onnxruntime piper-tts num2words soundfile soxr pyarrow"


def describe_build(manifest: Manifest, robot: Robot, sources: Sequence[Source], out: Path | None) -> dict[str, Any]:
    return {
        "joint_names": robot.joint_names,
        "classes": sorted({name for source in sources for name in source.classes}),
        **array_layout(),
        "box_frame": {
            "bounds": ["min_x", "min_y", "min_z", "max_x", "max_y", "max_z"],
            "frame": "the heading frame's axes, from the torso centre of the canonical skeleton",
            "torso_centre_below_neck_m": skeleton.TORSO_CENTRE_BELOW_NECK_M,
            "unit_m": skeleton.ARM_M,
        },
        "canonical_skeleton": {
            "spine_m": skeleton.SPINE_M,
            "collar_m": skeleton.COLLAR_M,
            "upper_arm_m": skeleton.UPPER_ARM_M,
            "forearm_m": skeleton.FOREARM_M,
            "finger_base_in_palm_m": skeleton.FINGER_BASE_IN_PALM_M.tolist(),
            "finger_bone_m": skeleton.FINGER_BONE_M.tolist(),
        },
        "seed": manifest.seed,
        "settings": {
            "robot": manifest.robot.model_dump(mode="json") | {"name": robot.name, "fingerprint": robot.fingerprint},
            "windows": manifest.windows.model_dump(mode="json"),
            "code": code_hash(),
        },
        "sources": {source.name: _describe_source(source, out) for source in sources},
        "versions": {"python": platform.python_version()} | {name: version(name) for name in _LIBRARIES.split()},
        "robot": {"name": robot.name, "files": robot.files},
    }


def settings_hash(header: dict[str, Any], source: str) -> str:
    """Paths and minutes choose the items, whose content is hashed. The code is recorded with each shard."""
    shared = {key: value for key, value in header["settings"].items() if key != "code"}
    return digest(shared, header["sources"][source]["settings"])


def with_stored_classes(header: dict[str, Any], previous: dict[str, Any] | None, names: Set[str]) -> dict[str, Any]:
    """The sources of these names hold shards from another library, whose labels must stay among the classes."""
    sources = dict(header["sources"])
    for name in names:
        if previous and name in previous["sources"]:
            classes = sorted({*sources[name]["classes"], *previous["sources"][name]["classes"]})
            sources[name] = sources[name] | {"classes": classes}
    return header | {"sources": sources, "classes": sorted({name for s in sources.values() for name in s["classes"]})}


def _describe_source(source: Source, out: Path | None) -> dict[str, Any]:
    values = flat(source.entry.model_dump(exclude={"minutes", "weight"}))
    paths = {key: _seen_from(out, value) for key, value in values.items() if isinstance(value, Path)}
    settings = {key: value for key, value in values.items() if key not in paths and value is not None}
    return {
        "paths": paths,
        "minutes": getattr(source.entry, "minutes", None),
        "weight": source.entry.weight,
        "classes": list(source.classes),
        "settings": settings | ({} if source.seed is None else {"seed": source.seed}),
    }


def _seen_from(out: Path | None, path: Path) -> str:
    """Never absolute, since a corpus gets published and moved. No way leads here from an object store."""
    return os.path.relpath(path, out) if out else f"{path.name}#{digest(str(path.resolve()))[:8]}"


def flat(value: Any, name: str = "") -> dict[str, Any]:
    """Nested tables, and lists of them, by dotted name."""
    if isinstance(value, tuple | list):
        if not any(isinstance(inner, dict) for inner in value):
            return {name: json.loads(json.dumps(value))}
        value = dict(enumerate(value))
    if not isinstance(value, dict):
        return {name: value}
    tables = (flat(inner, f"{name}.{key}" if name else key) for key, inner in value.items())
    return {key: inner for table in tables for key, inner in table.items()}


def code_hash() -> str:
    """A version number would miss an edited checkout."""
    package, code = Path(__file__).parents[1], hashlib.sha256()
    for path in sorted(package.rglob("*")):
        if path.is_file() and "__pycache__" not in path.parts and not path.name.startswith("."):
            code.update(path.read_bytes())
    return code.hexdigest()[:16]
