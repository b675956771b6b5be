"""Finds strokes that are near copies of each other on a robot."""

from collections.abc import Mapping, Sequence

import numpy as np

from gesturemill.motion.kernels import kernel
from gesturemill.schemas.pose import Floats
from gesturemill.tasks.library.hand_track import DISTINCT, HandTrack


def difference(one: HandTrack, other: HandTrack) -> float:
    """Under 1, two strokes are alike: however they are timed, they never differ by DISTINCT in any respect."""
    apart = one[np.arange(len(one.wrist_m))[:, None]].apart(other)
    return _frechet((apart / DISTINCT).max(axis=(2, 3)))


def near_copies(strokes: Mapping[str, Sequence[HandTrack]], within: float = 1.0) -> dict[tuple[str, str], float]:
    """The pairs of names that have strokes, or mirror images of them, less than `within` apart; and how far."""
    names = [name for name, tracks in strokes.items() for _ in tracks]
    tracks = [track for tracks in strokes.values() for track in tracks]
    if not tracks:
        return {}
    ends = HandTrack.stack([track[np.array([0, -1])] for track in tracks])
    found: dict[tuple[str, str], float] = {}
    for index, (name, track) in enumerate(zip(names, tracks, strict=True)):
        for seen in (track, track.mirrored()):
            # Strokes that are alike begin and end alike, which leaves few to compare in full.
            seen_ends = seen[np.array([0, -1])]
            wrists_m = np.linalg.norm(ends.wrist_m[:index] - seen_ends.wrist_m, axis=-1).max(axis=(1, 2))
            near = np.flatnonzero(wrists_m < within * DISTINCT[0])
            for other in near[(ends[near].apart(seen_ends) < within * DISTINCT).all(axis=(1, 2, 3))]:
                pair = names[other], name
                if names[other] != name and (apart := difference(seen, tracks[other])) < found.get(pair, within):
                    found[pair] = apart
    return found


@kernel
def _frechet(apart: Floats) -> float:
    """The least, over all ways to play both from start to end, of the greatest difference on the way."""
    worst = np.full((apart.shape[0] + 1, apart.shape[1] + 1), np.inf)
    worst[0, 0] = 0.0
    for i in range(apart.shape[0]):
        for j in range(apart.shape[1]):
            worst[i + 1, j + 1] = max(apart[i, j], min(worst[i, j], worst[i, j + 1], worst[i + 1, j]))
    return worst[-1, -1]
