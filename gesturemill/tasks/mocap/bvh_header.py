"""A BVH file's hierarchy, frame count and frame rate."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache
from pathlib import Path

from gesturemill.schemas.errors import InputError
from gesturemill.tasks.mocap.files import check_file

MAX_JOINTS = 1000
MAX_HEADER_BYTES = 2 << 20
MIN_FPS, MAX_FPS = 5, 1000
USUAL_FPS = (10, 12, 15, 20, 24, 25, 30, 48, 50, 60, 90, 100, 120, 240, 24 / 1.001, 30 / 1.001, 60 / 1.001, 120 / 1.001)

_CHANNELS = tuple(axis + kind for kind in ("position", "rotation") for axis in "xyz")
_START = re.compile(rb"(?:\xef\xbb\xbf)?\s*HIERARCHY")
# Five BEAT takes give their frame count with ".0".
_MOTION = re.compile(rb"MOTION\s+(?i:Frames)\s*:\s*(\d{1,12})(?:\.0*)?\s+(?i:Frame\s+Time)\s*:\s*(\S+)(?=\s)")


@dataclass
class Joint:
    name: str  # empty for an End Site
    parent: int  # -1 for a root
    offset: tuple[float, ...]
    columns: dict[int, int]  # channel (0-2 position, 3-5 rotation) to column, in the file's order


@dataclass(frozen=True, eq=False)
class Skeleton:
    joints: list[Joint]  # parents before children
    width: int  # numbers in a row


@dataclass(frozen=True)
class Header:
    skeleton: Skeleton
    frames: int  # as announced
    fps: float
    rows_at: int  # byte offset


def _read_joints(words: Iterator[str]) -> Skeleton:
    joints: list[Joint] = []
    current, width, offsets = -1, 0, Counter[int]()
    for word in words:
        keyword = word.upper()
        if keyword in ("ROOT", "JOINT", "END"):
            name = " ".join(iter(words.__next__, "{"))
            joints.append(Joint("" if keyword == "END" else name, current, (0.0, 0.0, 0.0), {}))
            current = len(joints) - 1
        elif keyword == "OFFSET" and current >= 0:
            joints[current].offset = float(next(words)), float(next(words)), float(next(words))
            offsets[current] += 1
            if not math.isfinite(sum(joints[current].offset)):
                raise InputError(f"the OFFSET of {joints[current].name!r} is not finite", "non_finite")
        elif keyword == "CHANNELS" and current >= 0:
            for _ in range(int(next(words))):
                channel, joint = next(words).lower(), joints[current]
                if channel not in _CHANNELS or _CHANNELS.index(channel) in joint.columns:
                    raise ValueError(f"{joint.name!r} has an unknown or repeated channel {channel[:40]!r}")
                joint.columns[_CHANNELS.index(channel)] = width
                width += 1
        elif keyword == "}" and current >= 0:
            joint = joints[current]
            if offsets[current] > 1 or (not offsets[current] and joint.name and joint.parent >= 0):
                raise ValueError(f"{joint.name!r} has {offsets[current]} OFFSET lines, not one")
            current = joint.parent
        else:
            raise ValueError(f"{word[:40]!r} is out of place")
    if current >= 0 or width == 0:
        raise ValueError("a brace is not closed" if current >= 0 else "it has no channels")
    return Skeleton(joints, width)


@lru_cache(maxsize=64)
def _parse_hierarchy(text: bytes) -> Skeleton:
    """Cached, since a corpus repeats a few skeletons over many files."""
    if text.count(b"{") > MAX_JOINTS:
        raise InputError(f"it has over {MAX_JOINTS} joints and end sites, the limit", "too_large")
    try:
        return _read_joints(iter(text.decode(errors="replace").replace("{", " { ").replace("}", " } ").split()))
    except InputError:
        raise
    except (ValueError, StopIteration) as error:
        raise InputError(f"its HIERARCHY is broken: {str(error) or 'it ends early'}", "bad_header") from None


@lru_cache(maxsize=64)
def _parse_fps(frame_time: bytes) -> float:
    """The usual rate that the printed digits stand for, if any: 0.0333 read as written drifts by 3.6 s an hour."""
    text = frame_time[:40].decode(errors="replace")
    try:
        seconds = float(text)
    except ValueError:
        raise InputError(f"its Frame Time {text!r} is not a number", "bad_header") from None
    if not 1 / MAX_FPS <= seconds <= 1 / MIN_FPS:
        raise InputError(f"its Frame Time {text} is outside {MIN_FPS} to {MAX_FPS} frames a second", "bad_header")
    last_digit = min(max(10.0 ** int(Decimal(text).as_tuple().exponent), 1e-6), 0.05 * seconds)
    fits = [fps for fps in USUAL_FPS if abs(1 / fps - seconds) < last_digit]
    return float(min(fits, key=lambda fps: (fps % 1 != 0, abs(1 / fps - seconds)), default=1 / seconds))


def read_header(path: Path) -> Header:
    check_file(path)
    with path.open("rb") as file:
        text = file.read(1 << 15)
        if not (start := _START.match(text)):
            raise InputError("not a BVH file, which is UTF-8 text that starts with HIERARCHY", "not_bvh")
        if not (motion := _MOTION.search(text)):
            text += file.read(MAX_HEADER_BYTES) + b"\n"
            motion = _MOTION.search(text)
    if not motion:
        reason = "too_large" if len(text) > MAX_HEADER_BYTES else "bad_header" if b"Time" in text else "cut"
        raise InputError(f"no MOTION, Frames and Frame Time lines in its first {len(text) - 1} bytes", reason)
    skeleton = _parse_hierarchy(text[start.end() : motion.start()])
    return Header(skeleton, int(motion[1]), _parse_fps(motion[2]), motion.end())
