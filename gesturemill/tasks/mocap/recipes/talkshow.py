"""TalkSHOW (the SHOW dataset): SMPL-X fitted to videos of four speakers, in clips of up to 10 s."""

import re
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np

from gesturemill.schemas.errors import InputError
from gesturemill.schemas.mocap_settings import MocapSource
from gesturemill.tasks.mocap.files import about
from gesturemill.tasks.mocap.pickles import as_floats, read_pickle
from gesturemill.tasks.mocap.recipes.base import Recipe, folders_above, refuse_copies, table_above
from gesturemill.tasks.mocap.recording import Labels, Recording
from gesturemill.tasks.mocap.smplx_capture import load_body_model, pose_body, require_body_model
from gesturemill.tasks.mocap.take import Capture

_CLIP = re.compile(r"\d+(-\d\d_\d\d_\d\d){2}")
# One video is stored under several titles and formats, so YouTube's id is what identifies it.
_VIDEO_ID = re.compile(r".*-([\w-]{11})\.(mp4|mkv|webm)")
_SPEAKERS = ("chemistry", "conan", "oliver", "seth")
_SPLITS = ("train", "val", "test")
_SPLIT_TABLE = "split_more_than_2s"
_CAMERA_UP = (0.0, -1.0, 0.0)
_BODY = {"global_orient": 3, "body_pose_axis": 63, "jaw_pose": 3, "leye_pose": 3, "reye_pose": 3}  # in SMPL-X's order
_HANDS = {"left_hand_pose": 12, "right_hand_pose": 12}


def _read_splits(table: Path) -> dict[str, str]:
    """By clip."""
    with about(table):
        speakers = read_pickle(table)
        try:
            videos = [video for speaker in speakers.values() for video in speaker.values()]
            return {
                re.split(r"[/\\]", path)[-1]: split
                for video in videos
                for split in _SPLITS
                for path in video.get(split, ())
            }
        except AttributeError, TypeError:
            raise InputError("expected lists of clips by speaker, video and split", "bad_labels") from None


def _read_parameters(path: Path) -> tuple[np.ndarray, list[np.ndarray]]:
    """The betas, and each part of the pose as frames x its width."""
    fit = read_pickle(path)
    fit = fit[0] if isinstance(fit, list) and len(fit) == 1 else fit  # as SHOW's own fitting saves it
    if missing := [key for key in ("betas", *_BODY, *_HANDS) if not isinstance(fit, dict) or key not in fit]:
        raise InputError(f"not a SHOW fit: it has no {missing[0]}", "bad_motion")
    parts = {key: as_floats(fit[key], key) for key in _BODY | _HANDS}
    frames = parts["body_pose_axis"].size // _BODY["body_pose_axis"]
    for key, width in (_BODY | _HANDS).items():
        if parts[key].size != frames * width:
            raise InputError(f"its {key} is {parts[key].shape}, not {frames} x {width}", "bad_motion")
        parts[key] = parts[key].reshape(frames, width)
    return as_floats(fit["betas"], "betas"), list(parts.values())


class TalkShow(Recipe):
    licence = "SHOW licence (Max Planck Society; non-commercial research)"
    motion_suffix = ".pkl"

    def label(self, recordings: list[Recording], source: MocapSource) -> list[Recording]:
        model, read_splits = require_body_model(source), cache(_read_splits)

        def labelled(recording: Recording) -> Recording:
            if not _CLIP.fullmatch(recording.stem):
                return recording.refused("not_in_corpus", "not named as a SHOW clip such as 214542-00_01_17-00_01_27")
            # The clip's own folder and its split's may each be absent.
            folders = [folder.name for folder in folders_above(recording, 4) if folder.name != recording.stem]
            official = folders.pop(0) if folders and folders[0] in _SPLITS else None
            video, speaker, *_ = *folders, "", ""
            if table := table_above(recording, f"{_SPLIT_TABLE}.pkl", 5):
                official = read_splits(table).get(recording.stem)
            group = found[1] if (found := _VIDEO_ID.fullmatch(video)) else f"{speaker}/{video}"
            labels = Labels(f"talkshow/{group}", speaker if speaker in _SPEAKERS else None, None, official)
            return replace(recording, labels=labels, body_model=model)

        return refuse_copies([labelled(recording) for recording in recordings if recording.stem != _SPLIT_TABLE])

    def prepare(self, source: MocapSource) -> None:
        load_body_model(require_body_model(source))

    def capture(self, recording: Recording, path: Path, source: MocapSource, audio_s: float | None) -> Capture:
        model = load_body_model(require_body_model(source))
        betas, (*body, left, right) = _read_parameters(path)
        hands = np.array([left, right]) @ model.hand_components[:, : left.shape[1]] + model.hand_means[:, None]
        return pose_body(model, betas, np.hstack([*body, *hands]), source.fps or 30.0, _CAMERA_UP)
