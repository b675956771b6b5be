"""A corpus as three polars tables, and ready views of them. No view reads audio or motion."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import polars as pl

from gesturemill.catalog.arrays import ClipArrays, clip_arrays
from gesturemill.catalog.selection import Frame, chosen_clips, chosen_ids, save_subset
from gesturemill.catalog.store import StoredCorpus, open_store
from gesturemill.schemas.errors import unknown_name

_LABELS = ("corpus", "source", "speaker", "emotion", "split", "licence", "voice", "writer", "scenario")
_UNITS = {"window": "window", "blend": "gesture", "label_check": "gesture"}  # of stages that keep the clip


@dataclass(frozen=True)
class Corpus(StoredCorpus):
    """The shards that `corpus.json` listed when it was opened."""

    @property
    def clips(self) -> pl.LazyFrame:
        return self._scan("clips")

    @property
    def windows(self) -> pl.LazyFrame:
        return self._scan("windows")

    @property
    def dropped(self) -> pl.LazyFrame:
        return self._scan("dropped")

    @property
    def weights(self) -> dict[str, float]:
        """By source: how often a loader should draw its rows."""
        return {name: source["weight"] for name, source in self.index["sources"].items()}

    def hours(self, *by: str) -> pl.LazyFrame:
        """`clips` and `hours` for each combination of the labels, longest first; with none, for the whole corpus."""
        for label in by:
            if label not in _LABELS:
                raise unknown_name("label", label, _LABELS)
        totals = pl.len().alias("clips"), (pl.col("seconds").sum() / 3600).alias("hours")
        if not by:
            return self.clips.select(totals)
        return self.clips.group_by(by).agg(totals).sort("hours", *by, descending=[True] + [False] * len(by))

    @property
    def gestures(self) -> pl.LazyFrame:
        """A row per gesture use."""
        return self._spans("gestures", "corpus", "speaker", "split")

    @property
    def words(self) -> pl.LazyFrame:
        """A row per word. They are many, so a row names its clip and no more."""
        return self._spans("words")

    @property
    def drop_reasons(self) -> pl.LazyFrame:
        """Commonest first, each with the `unit` that it counts and the first recording that it struck."""
        return reasons_of(self.dropped)

    @property
    def boxes(self) -> pl.LazyFrame:
        """A row per window, with a column per bound in metres of the canonical skeleton."""
        frame = self.index["box_frame"]
        bounds = {f"{name}_m": pl.col("box").arr.get(at) * frame["unit_m"] for at, name in enumerate(frame["bounds"])}
        return self.windows.select("clip_id", "start", "split", **bounds)

    def load(self, clip_id: str) -> ClipArrays:
        """One clip as numpy arrays, with its audio decoded."""
        return clip_arrays(self.clip(clip_id))

    def load_each(self, frame: Frame) -> Iterator[ClipArrays]:
        """Each clip that the frame's `clip_id` names, once, in stored order, with few in memory at a time."""
        return (
            clip_arrays({name: rows[name][row] for name in rows.column_names})
            for rows in chosen_clips(self, chosen_ids(self, frame))
            for row in range(len(rows))
        )

    def save(self, frame: Frame, out: Path | str) -> Corpus:
        """Copies the clips that the frame names to a new corpus. A frame of windows also chooses the windows."""
        save_subset(self, frame, out)
        return open_corpus(out)

    def _spans(self, column: str, *labels: str) -> pl.LazyFrame:
        clips = self.clips.select("clip_id", *labels, column)
        return clips.explode(column, empty_as_null=False, keep_nulls=False).unnest(column)

    def _scan(self, table: str) -> pl.LazyFrame:
        if self.folder.local:
            return pl.scan_parquet(self.files(table), glob=False, hive_partitioning=False)
        # Not by polars' own client, which looks for credentials in other places than the one that opened the index.
        return pl.scan_pyarrow_dataset(self.folder.dataset(self.names(table)))


def reasons_of(dropped: pl.LazyFrame) -> pl.LazyFrame:
    first = pl.col("recording").arg_min()
    unit = pl.col("stage").replace_strict(_UNITS, default="item", return_dtype=pl.String)
    return (
        dropped.group_by("stage", "reason")
        .agg(pl.col("count").sum(), pl.len().alias("rows"), pl.col("recording", "detail").get(first))
        .with_columns(unit=pl.when(stage="import", reason="spike").then(pl.lit("mended")).otherwise(unit))
        .sort("count", "stage", "reason", descending=[True, False, False])
    )


def open_corpus(path: Path | str) -> Corpus:
    store = open_store(path)
    return Corpus(store.folder, store.index)
