"""What a model takes from the training clips before it learns: scales, keywords, and each class's mean motion."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
import torch
from numpy.typing import NDArray

from gesturemill.catalog.store import frames_array
from gesturemill.schemas.clock import MOTION_HZ, to_ticks
from gesturemill.training.data.chunks import finger_of_motors, known_motors
from gesturemill.training.data.lexicon import Lexicon, plain
from gesturemill.training.data.selection import Part, Selection

# A class's mean motion runs from this long before its keyword.
PRIOR_LEAD_S, PRIOR_HZ, PRIOR_PHASES = 0.4, 15, 54
_LEAST_SPREAD = 0.05  # radians, or of a unit vector: a channel that hardly moves must not become noise
_FADING_PHASES = 8
_MOST_PARTS = 200  # about 35 hours, which is plenty for a mean


class Moments:
    def __init__(self, width: int) -> None:
        self._sums = np.zeros((3, width))

    def add(self, frames: NDArray[np.float32], known: NDArray[np.bool_]) -> None:
        weight = np.where(known, 1, 1e-9)  # a channel that was never measured keeps its neutral value
        values = frames.astype(float)
        self._sums += weight * np.array([np.full(len(known), len(frames)), values.sum(0), (values**2).sum(0)])

    def tensors(self) -> dict[str, torch.Tensor]:
        mean, square = self._sums[1:] / self._sums[0]
        spread = np.sqrt(np.maximum(square - mean**2, _LEAST_SPREAD**2))
        return {"mean": torch.tensor(mean).float(), "spread": torch.tensor(spread).float()}


def some[Item](items: Sequence[Item], most: int = _MOST_PARTS) -> Sequence[Item]:
    """Evenly spread."""
    return items[:: -(-len(items) // most)]


def read_lexicon(selection: Selection, parts: Sequence[Part], spotting: bool = False) -> Lexicon:
    clips = (clip for part in parts for clip in selection.clips(part, ["gestures"]))
    uses = Counter((use["name"], plain(use["keyword"])) for clip in clips for use in clip["gestures"].as_py() or ())
    lexicon = Lexicon.of(
        selection.corpus.index["classes"] if uses else (), Counter({k: n for k, n in uses.items() if k[1]})
    )
    clips = (clip for part in parts for clip in selection.clips(part, ["gestures", "words"]))
    labelled = (clip["words"].values for clip in clips if clip["gestures"].is_valid and clip["words"].is_valid)
    return lexicon.for_spotting(uses, (words.field("word").to_pylist() for words in labelled)) if spotting else lexicon


def joint_statistics(selection: Selection, parts: Sequence[Part], lexicon: Lexicon) -> dict[str, torch.Tensor]:
    """`prior` is classes x (other, left hand alone) x phases x (motors, then 1), times the share of uses under way."""
    fingers = finger_of_motors(selection.corpus)
    moments, uses = Moments(len(fingers)), np.zeros((len(lexicon.classes), 2))
    prior = np.zeros((*uses.shape, PRIOR_PHASES, len(fingers) + 1))
    for part in some(parts):
        for clip in selection.clips(part, ["joints", "pose_mask", "gestures"]):
            joints = frames_array(clip["joints"])
            moments.add(joints, known_motors(fingers, clip["pose_mask"]))
            for use in clip["gestures"].as_py() or ():
                first = max(to_ticks(use["keyword_start"] - PRIOR_LEAD_S, MOTION_HZ), 0)
                made = joints[first : to_ticks(use["end"], MOTION_HZ) : MOTION_HZ // PRIOR_HZ][:PRIOR_PHASES]
                at = lexicon.class_index(use["name"]), int(use["side"] == "left")
                prior[at][: len(made)] += np.c_[made, np.ones(len(made))]
                uses[at] += 1
    found = moments.tensors()
    prior *= np.minimum(
        np.arange(PRIOR_PHASES)[::-1, None] / _FADING_PHASES, 1
    )  # a long gesture must not end in a step
    means = torch.tensor(prior / np.maximum(uses, 1)[..., None, None]).float()
    means[..., :-1] = (means[..., :-1] - means[..., -1:] * found["mean"]) / found["spread"]
    return found | {"prior": means, "usual_side": torch.tensor(uses.argmax(axis=1))}
