"""GestAdapt's samples: the corpus's windows, each with its pose, its box and its sound."""

from dataclasses import dataclass

import numpy as np
import soxr
from numpy.typing import NDArray

from gesturemill.catalog.store import frames_array
from gesturemill.schemas.clock import AUDIO_HZ, POSE_HZ, to_ticks
from gesturemill.schemas.errors import InputError
from gesturemill.training.audio.level import Audio, at_fixed_loudness
from gesturemill.training.data.loader import Sample
from gesturemill.training.data.selection import Part, Selection, audio_of

SOUND_HZ = 16_000
OBSERVED_FRAMES, TARGET_FRAMES = 4, 30
HOPS_PER_FRAME, HOP = 4, 267  # of the spectrogram; a window's hops run 3 ms over its frames
SOUND_SAMPLES = (OBSERVED_FRAMES + TARGET_FRAMES) * HOPS_PER_FRAME * HOP
Box = NDArray[np.float32]


@dataclass(frozen=True)
class WindowClip:
    sound: NDArray[np.int16]
    pose: NDArray[np.float32]
    known: NDArray[np.bool_]


class Windows:
    pool_parts = 2

    def __init__(self, selection: Selection) -> None:
        self._selection, self.parts = selection, selection.parts()
        lengths = [selection.corpus.index["settings"]["windows"][f"{kind}_frames"] for kind in ("observed", "target")]
        if lengths != [OBSERVED_FRAMES, TARGET_FRAMES]:
            raise InputError(
                f"GestAdapt needs windows of {OBSERVED_FRAMES} + {TARGET_FRAMES} frames, "
                f"and {selection.corpus.root} has {lengths[0]} + {lengths[1]}."
            )
        self.counts = [sum(map(len, self.windows(part))) for part in self.parts]
        if not sum(self.counts):
            raise InputError(
                f"{selection.corpus.root} has no window in the split {' or '.join(selection.splits)}. "
                "Windows need audio, and `gesturemill info` says why they were dropped.",
                "empty_split",
            )

    def windows(self, part: Part) -> list[list[tuple[int, Box]]]:
        """Each clip's starts and boxes."""
        with self._selection.corpus.open_shard(part.shard, "windows") as file:
            table = file.read(["clip_id", "start", "box"], False).combine_chunks()
        found: dict[str, list[tuple[int, Box]]] = {clip_id: [] for clip_id in part.clip_ids}
        boxes = table["box"].combine_chunks().flatten().to_numpy().reshape(-1, 6)
        for clip_id, start, box in zip(table["clip_id"].to_pylist(), table["start"].to_pylist(), boxes, strict=True):
            found.get(clip_id, []).append((start, box))
        return list(found.values())

    def load(self, part: int, rng: np.random.Generator | None = None) -> list[tuple[WindowClip, int, Box]]:
        handles, clips = [], self._selection.clips(self.parts[part], ("audio", "pose", "pose_mask"))
        for clip, windows in zip(clips, self.windows(self.parts[part]), strict=True):
            if windows and (audio := audio_of(clip["audio"])) is not None:
                known = clip["pose_mask"].values.to_numpy(zero_copy_only=False)
                loaded = WindowClip(sound_of(audio), frames_array(clip["pose"]), known)
                handles += [(loaded, *window) for window in windows]
        return handles

    def cut(self, handle: tuple[WindowClip, int, Box]) -> Sample:
        clip, start, box = handle
        return {
            "sound": window_sound(clip.sound, start),
            "history": clip.pose[start : start + OBSERVED_FRAMES],
            "target": clip.pose[start + OBSERVED_FRAMES : start + OBSERVED_FRAMES + TARGET_FRAMES],
            "known": clip.known,
            "box": box,
        }


def sound_of(audio: Audio) -> NDArray[np.int16]:
    return (soxr.resample(at_fixed_loudness(audio), AUDIO_HZ, SOUND_HZ).clip(-1, 1) * 32_767).astype(np.int16)


def window_sound(sound: NDArray[np.int16], start_frame: int) -> NDArray[np.int16]:
    """Silence where the window reaches past either end."""
    first = to_ticks(start_frame / POSE_HZ, SOUND_HZ)
    within = sound[max(first, 0) : first + SOUND_SAMPLES]
    if len(within) == SOUND_SAMPLES:
        return within
    return np.pad(within, (max(-first, 0), SOUND_SAMPLES - max(-first, 0) - len(within)))
