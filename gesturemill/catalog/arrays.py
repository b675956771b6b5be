"""A stored clip as numpy arrays and plain Python values."""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pyarrow as pa
import soundfile
from numpy.typing import NDArray

from gesturemill.catalog.store import frames_array
from gesturemill.schemas.clock import MOTION_HZ

_FRAME_COLUMNS = ("joints", "pose", "contacts")


@dataclass(frozen=True)
class ClipArrays:
    clip_id: str
    audio: NDArray[np.float32] | None  # mono at AUDIO_HZ
    joints: NDArray[np.float32]  # frames x motors at MOTION_HZ, radians
    pose: NDArray[np.float32]  # frames x POSE_WIDTH at POSE_HZ
    contacts: NDArray[np.float32]  # frames x CONTACT_WIDTH at POSE_HZ
    pose_mask: NDArray[np.bool_]
    labels: dict[str, Any]  # every other column, such as `text`, `words` and `gestures`


def clip_arrays(row: dict[str, pa.Scalar]) -> ClipArrays:
    labels = {name: cell.as_py() for name, cell in row.items() if name not in _FRAME_COLUMNS}
    audio = labels.pop("audio")
    return ClipArrays(
        clip_id=labels.pop("clip_id"),
        audio=audio and soundfile.read(io.BytesIO(audio["bytes"]), dtype="float32")[0],
        pose_mask=np.array(labels.pop("pose_mask")),
        labels=labels,
        **{name: frames_array(row[name]).copy() for name in _FRAME_COLUMNS},  # a view would pin its whole row group
    )


def joints_npz(joint_names: Sequence[str], joints: NDArray[Any]) -> bytes:
    """The file that `export`, `generate` and a recording all write."""
    content = io.BytesIO()
    np.savez(content, joint_names=np.array(joint_names), q=joints, fps=MOTION_HZ)
    return content.getvalue()
