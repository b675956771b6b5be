"""A folder of motion capture to import."""

from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field, model_validator

from gesturemill.schemas.clip import Split
from gesturemill.schemas.settings import Settings
from gesturemill.schemas.speech_settings import WhisperXSettings

FiveNames = Annotated[tuple[str, ...], Field(min_length=5, max_length=5)]


class JointNames(Settings):
    """Joints of a BVH skeleton, by their names in the file. Those left out are found as usual."""

    head: str | None = None
    left_shoulder: str | None = None  # where the upper arm begins
    left_elbow: str | None = None
    left_wrist: str | None = None
    left_hip: str | None = None  # where the thigh begins
    left_fingers: FiveNames | None = None  # the last joint of each, thumb first
    right_shoulder: str | None = None
    right_elbow: str | None = None
    right_wrist: str | None = None
    right_hip: str | None = None
    right_fingers: FiveNames | None = None


class _ImportTable(Settings):
    joints: JointNames


class JointsFile(Settings):
    """A file that holds a manifest's `[import.joints]` table and nothing else."""

    source: _ImportTable = Field(validation_alias="import")


class MocapSource(Settings):
    corpus: str  # the recipe that knows the folder's layout
    path: Path
    # "hash": by `schemas.splits`; "official": the publisher's, where there is one; or one split for the whole source.
    split: Literal["hash", "official"] | Split = "hash"
    max_clip_s: float = Field(default=30.0, ge=4)  # longer takes are cut at pauses
    fps: float | None = Field(default=None, ge=5, le=1000)  # the true frame rate, for files whose headers are wrong
    # Audio and motion are taken to start together. Lengths further apart than this are a sign that they do not.
    max_length_gap_s: float = Field(default=15.0, ge=0)
    fingers: bool = True  # False marks them unknown, for a capture whose fingers are not to be trusted
    joints: JointNames = JointNames()
    smplx_model: Path | None = None  # the licensed body model, for corpora of SMPL-X parameters
    whisperx: WhisperXSettings | None = None  # times the words of recordings that come without word times
    speaker: str | None = None  # these two stand where the recipe knows none
    licence: str | None = None

    @model_validator(mode="before")
    @classmethod
    def _default_split(cls, fields: Any) -> Any:
        """Talking With Hands has so few groups that the hash puts them all in train, its test set too."""
        return {"split": "official"} | fields if isinstance(fields, dict) and fields.get("corpus") == "twh" else fields
