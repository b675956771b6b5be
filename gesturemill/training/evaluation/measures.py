"""The figures of a table's row. `docs/evaluation.md` defines each."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from gesturemill.motion.metrics import beat_consistency, mean_jerk_m_s3, path_length_m
from gesturemill.robot.description import Robot
from gesturemill.robot.positions import body_positions_m
from gesturemill.robot.quality import colliding_frames
from gesturemill.robot.safety import clean
from gesturemill.schemas.pose import Floats

Row = dict[str, float | int | None]
Table = dict[str, Row]
REAL, GENERATED, MISMATCHED = "real", "generated", "mismatched audio"


def frechet_distance(first: Floats, second: Floats) -> float | None:
    """Between the Gaussians fitted to two sets of samples x features. None with too few samples to fit them."""
    if min(len(first), len(second)) <= first.shape[1]:
        return None
    one, other = np.cov(first, rowvar=False), np.cov(second, rowvar=False)
    shared = np.sqrt(np.linalg.eigvals(one @ other).real.clip(min=0)).sum()
    return float(((first.mean(axis=0) - second.mean(axis=0)) ** 2).sum() + np.trace(one + other) - 2 * shared)


def mean(values: ArrayLike, weights: ArrayLike | None = None) -> float | None:
    """Of those that are not NaN."""
    array = np.asarray(values, float)
    kept = np.isfinite(array)
    return (
        float(np.average(array[kept], weights=None if weights is None else np.asarray(weights)[kept]))
        if kept.any()
        else None
    )


def movement(points_m: Sequence[Floats], fps: float, onsets_s: Sequence[Floats]) -> Row:
    """Each of `points_m` is frames x points x 3, of which the last two are the wrists."""
    frames = [len(points) for points in points_m]
    beats = [beat_consistency(p, fps, own[own * fps < len(p)]) for p, own in zip(points_m, onsets_s, strict=True)]
    return {
        "beat_consistency": mean(beats, frames),
        "diversity_m": mean([np.abs(p - p.mean(axis=0)).sum(axis=(1, 2)).mean() for p in points_m], frames),
        "wrist_jerk_m_s3": mean([mean_jerk_m_s3(p[:, -2:], fps) for p in points_m], frames),
        "wrist_speed_m_s": mean([path_length_m(p[:, -2:]) / 2 * fps / (len(p) - 1) for p in points_m], frames),
    }


@dataclass(frozen=True)
class Cleaned:
    """A clip's joints, before and after the safety filter."""

    targets: Floats
    joints: Floats

    @classmethod
    def of(cls, robot: Robot, targets: ArrayLike) -> "Cleaned":
        return cls(robot.checked(targets), clean(robot, targets))


def collisions(robot: Robot, clips: Sequence[Cleaned]) -> Row:
    before, after = ([colliding_frames(robot, getattr(clip, kind)) for clip in clips] for kind in ("targets", "joints"))
    return {"colliding_share_before": mean(np.concatenate(before)), "colliding_share": mean(np.concatenate(after))}


def arm_points_m(robot: Robot, joints: Floats) -> Floats:
    bodies = [getattr(arm, part) for part in ("shoulder", "elbow", "wrist") for arm in robot.arms]
    return body_positions_m(robot, joints, bodies)


def accuracy(ranked: Sequence[Sequence[str]], truth: Sequence[str], groups: dict[str, str]) -> Row:
    """`ranked` holds each use's five likeliest classes. F1 is the mean over the classes that occur or are named."""
    if not truth:
        return {"uses": 0}
    best, names = np.array([each[0] for each in ranked]), np.array(truth)
    f1 = [
        2 * ((best == name) & (names == name)).sum() / ((best == name).sum() + (names == name).sum())
        for name in {*truth, *best}
    ]
    alike = [
        [groups.get(each, each) == groups.get(name, name) for each in own]
        for own, name in zip(ranked, truth, strict=True)
    ]
    return {
        "uses": len(truth),
        "classes": len(set(truth)),
        "top_1": mean(best == names),
        "top_5": mean([name in own for own, name in zip(ranked, truth, strict=True)]),
        "f1": mean(sorted(f1)),
        "group_top_1": mean([own[0] for own in alike]),
        "group_top_5": mean([any(own) for own in alike]),
    }
