"""The numbers behind the report's charts, from the small columns of every row."""

from typing import Any

import numpy as np
import polars as pl

from gesturemill.catalog.corpus import Corpus
from gesturemill.schemas.pose import Floats

GRID_M = np.linspace(-1.2, 1.2, 121)  # the cells' edges, along either axis; no wrist reaches so far
_MOST_CORPORA = 12
_FUNNELS = {"item": "Clips", "gesture": "Gestures", "window": "Windows"}
_STAGES = ("build", "import", "script", "tag", "speech", "blend", "clean", "label_check", "window")


def funnels(summary: dict[str, Any]) -> list[dict[str, Any]]:
    """For clips, gestures and windows: `steps`, each with how many it took out and how many are left."""
    kept = {"item": summary["clips"], "gesture": sum(summary["gesture_uses"].values()), "window": summary["windows"]}
    found = []
    for unit, title in _FUNNELS.items():
        drops = [drop for drop in summary["dropped"] if drop["unit"] == unit and drop["count"]]
        drops.sort(key=lambda drop: _STAGES.index(drop["stage"]) if drop["stage"] in _STAGES else len(_STAGES))
        lost = [drop for drop in drops if (drop["stage"], drop["reason"]) != ("window", "no_audio")]
        left = candidates = kept[unit] + sum(drop["count"] for drop in lost)
        steps = [("candidates", 0, candidates)]
        for drop in lost:
            left -= drop["count"]
            steps.append((drop["reason"], drop["count"], left))
        if candidates or drops:
            steps.append(("kept", 0, left))
            found.append({"title": title, "candidates": candidates, "kept": left, "steps": steps, "drops": drops})
    return found


def class_uses(classes: list[str], uses: dict[str, int]) -> list[tuple[str, int]]:
    """Commonest first, with the classes that were never used."""
    return sorted((dict.fromkeys(classes, 0) | uses).items(), key=lambda each: (-each[1], each[0]))


def collisions(corpus: Corpus) -> list[dict[str, Any]]:
    before, clearance_m, seconds = pl.col("colliding_share_before"), pl.col("least_clearance_m"), pl.col("seconds")
    figures = corpus.clips.group_by("corpus").agg(
        frames_before=(before * seconds).sum() / seconds.sum(),
        clips_before=(before > 0).mean(),
        clips_after=(clearance_m <= 0).mean(),
        least_clearance_m=clearance_m.min(),
    )
    return figures.sort("corpus").collect().to_dicts()


def wrist_envelopes(corpus: Corpus) -> dict[str, dict[str, Floats]]:
    """By corpus, from the front and the side: the share of windows whose box covers each cell of GRID_M."""
    corpora = corpus.clips.select("clip_id", pl.col("corpus").cast(pl.Categorical))
    boxes = corpus.boxes.join(corpora, on="clip_id").drop("clip_id", "start", "split").collect(engine="streaming")
    groups = sorted(boxes.partition_by("corpus"), key=lambda group: (-len(group), group["corpus"][0]))
    return {
        group["corpus"][0]: {"front": coverage(group, "y"), "side": coverage(group, "x")}
        for group in groups[:_MOST_CORPORA]
    }


def coverage(boxes: pl.DataFrame, across: str) -> Floats:
    """Heights x places along `across`. Each box adds signs at its corners, and summing fills it in."""
    corners = np.zeros((len(GRID_M), len(GRID_M)))
    centres_m = (GRID_M[1:] + GRID_M[:-1]) / 2
    for up, up_sign in (("min", 1), ("max", -1)):
        for side, side_sign in (("min", 1), ("max", -1)):
            rows, columns = np.searchsorted(centres_m, boxes.select(f"{up}_z_m", f"{side}_{across}_m").to_numpy().T)
            np.add.at(corners, (rows, columns), up_sign * side_sign)
    return corners.cumsum(axis=0).cumsum(axis=1)[:-1, :-1] / len(boxes)
