"""A LeRobot v3 dataset: an episode per clip, in the order of the splits."""

import json
from collections.abc import Iterator
from typing import Any

import numpy as np
import polars as pl
import pyarrow as pa
import pyarrow.parquet as pq
from numpy.typing import NDArray

from gesturemill.catalog.corpus import Corpus
from gesturemill.catalog.exports.card import data_card
from gesturemill.catalog.exports.destination import Destination, ParquetFiles
from gesturemill.catalog.selection import chosen_clips, damage_named
from gesturemill.catalog.store import frames_array

_CHUNK_FILES, _FILE_MB = 1000, 100
_FILE = "chunk-{chunk_index:03d}/file-{file_index:03d}.parquet"
_MOTION = ("observation.state", "action")
_INDICES = ("frame_index", "episode_index", "index", "task_index")
_LABELS = ["clip_id", "source", "corpus", "speaker", "emotion", "licence", "split", "words", "gestures"]
_NO_TRANSCRIPT = "Gesture."
_QUANTILES = (1, 10, 50, 90, 99)
_SAMPLED_FRAMES = 500_000
_CONTENTS = """\
An episode is a clip, and its task is the transcript. `observation.state` is the motors' stored angles and `action`
those of the next frame. Each row of `meta/episodes` also has the clip's id, split, licence, timed words and gestures,
and `audio_path`, which names its speech: a FLAC file that starts at timestamp 0."""


def write_lerobot(corpus: Corpus, destination: Destination) -> None:
    with damage_named(corpus):
        clips = corpus.clips.select("clip_id", "split", "seconds").collect()
    fps = corpus.index["rates_hz"]["joints"]
    destination.claim("data/chunk-*/file-*.parquet", "meta/episodes/chunk-*/file-*.parquet")
    destination.claim("audio/chunk-*/episode-*.flac")
    writer, splits = _Writer(destination, fps, round(clips["seconds"].sum() * fps)), {}
    for split in ("train", "val", "test"):
        first = writer.episodes
        if ids := set(clips.filter(pl.col("split") == split)["clip_id"]):
            for rows in chosen_clips(corpus, ids, [*_LABELS, "text", "audio", "joints"]):
                writer.add(rows)
            splits[split] = f"{first}:{writer.episodes}"
    writer.close()

    motion = {"dtype": "float32", "shape": [len(corpus.joint_names)], "names": corpus.joint_names}
    scalars = {"timestamp": "float32"} | dict.fromkeys(_INDICES, "int64")
    info = {
        "codebase_version": "v3.0",
        "robot_type": corpus.index["robot"]["name"],
        "fps": fps,
        "total_episodes": writer.episodes,
        "total_frames": writer.frames,
        "total_tasks": len(writer.tasks),
        "chunks_size": _CHUNK_FILES,
        "data_files_size_in_mb": _FILE_MB,
        "video_files_size_in_mb": 200,
        "splits": splits,
        "data_path": f"data/{_FILE}",
        "video_path": None,
        "features": dict.fromkeys(_MOTION, motion)
        | {name: {"dtype": dtype, "shape": [1], "names": None} for name, dtype in scalars.items()},
    }
    destination.put("meta/info.json", json.dumps(info, indent=1).encode())
    configs = [{"config_name": "default", "data_files": "data/*/*.parquet"}]
    destination.put("README.md", data_card(corpus, {"tags": ["LeRobot"], "configs": configs}, _CONTENTS))


class _Statistics:
    """Exact, but for the quantiles, which come from every `stride`-th frame."""

    def __init__(self, stride: int = 1) -> None:
        self._stride, self._count = stride, 0
        self._sum = self._squares = np.zeros(1)
        self._min, self._max = np.full(1, np.inf), np.full(1, -np.inf)
        self._sample: list[NDArray[np.float32]] = []

    def add(self, frames: NDArray[np.float32]) -> _Statistics:
        self._sample.append(frames[-self._count % self._stride :: self._stride].copy())
        exact = frames.astype(np.float64)
        self._count += len(frames)
        self._sum, self._squares = self._sum + exact.sum(axis=0), self._squares + np.square(exact).sum(axis=0)
        self._min, self._max = np.minimum(self._min, exact.min(axis=0)), np.maximum(self._max, exact.max(axis=0))
        return self

    def values(self) -> dict[str, list[float]]:
        mean = self._sum / self._count
        deviation = np.sqrt(np.maximum(self._squares / self._count - mean**2, 0))
        quantiles = np.percentile(np.concatenate(self._sample), _QUANTILES, axis=0)
        values = {"min": self._min, "max": self._max, "mean": mean, "std": deviation, "count": np.array([self._count])}
        values |= {f"q{percent:02d}": row for percent, row in zip(_QUANTILES, quantiles, strict=True)}
        return {name: value.tolist() for name, value in values.items()}


class _Writer:
    def __init__(self, destination: Destination, fps: int, total_frames: int) -> None:
        self._destination, self._fps = destination, fps
        self.episodes = self.frames = 0
        self.tasks: dict[str, int] = {}
        self._statistics = {name: _Statistics(total_frames // _SAMPLED_FRAMES + 1) for name in _MOTION}
        self._data, self._meta = self._files("data"), self._files("meta/episodes")

    def add(self, clips: pa.Table) -> None:
        episodes = pa.Table.from_pylist(list(self._add_episodes(clips)))
        audio_paths = episodes["audio_path"].cast(pa.string())  # untyped if all are null
        episodes = episodes.drop_columns("audio_path").append_column("audio_path", audio_paths)
        for name in _LABELS:
            episodes = episodes.append_column(name, clips[name])
        self._meta.add(episodes)

    def close(self) -> None:
        self._data.close()
        self._meta.close()
        statistics = {name: each.values() for name, each in self._statistics.items()}
        self._destination.put("meta/stats.json", json.dumps(statistics, indent=1).encode())
        # LeRobot finds a task's text in the pandas index.
        column = {"name": "task", "field_name": "task", "pandas_type": "unicode", "numpy_type": "object"}
        pandas = {"index_columns": ["task"], "column_indexes": [], "columns": [column | {"metadata": None}]}
        tasks = {"task_index": list(self.tasks.values()), "task": list(self.tasks)}
        content = pa.BufferOutputStream()
        pq.write_table(pa.table(tasks, metadata={"pandas": json.dumps(pandas)}), content)
        self._destination.put("meta/tasks.parquet", content.getvalue().to_pybytes())

    def _files(self, folder: str) -> ParquetFiles:
        def name_of(number: int) -> str:
            return f"{folder}/{_FILE.format(**_place(number))}"

        return ParquetFiles(self._destination, name_of, _FILE_MB, use_dictionary=False)

    def _add_episodes(self, clips: pa.Table) -> Iterator[dict[str, Any]]:
        for text, audio, cell in zip(clips["text"].to_pylist(), clips["audio"], clips["joints"], strict=True):
            state, task = frames_array(cell), text or _NO_TRANSCRIPT
            motion = dict(zip(_MOTION, (state, np.vstack([state[1:], state[-1:]])), strict=True))
            episode: dict[str, Any] = {
                "episode_index": self.episodes,
                "tasks": [task],
                "length": len(state),
                "dataset_from_index": self.frames,
                "dataset_to_index": self.frames + len(state),
                **_place(self._data.number, "data/"),
                **_place(self._meta.number, "meta/episodes/"),
                "audio_path": None,
            }
            for name, frames in motion.items():
                self._statistics[name].add(frames)
                episode |= {f"stats/{name}/{key}": value for key, value in _Statistics().add(frames).values().items()}
            if audio.is_valid:
                episode["audio_path"] = (
                    f"audio/chunk-{self.episodes // _CHUNK_FILES:03d}/episode-{self.episodes:06d}.flac"
                )
                self._destination.put(episode["audio_path"], audio["bytes"].as_py())
            self._data.add(self._frame_rows(motion, len(state), self.tasks.setdefault(task, len(self.tasks))))
            self.episodes, self.frames = self.episodes + 1, self.frames + len(state)
            yield episode

    def _frame_rows(self, motion: dict[str, NDArray[np.float32]], length: int, task: int) -> pa.Table:
        count = np.arange(length, dtype=np.int64)
        indices = np.broadcast_arrays(count, self.episodes, self.frames + count, task)
        return pa.table(
            {
                name: pa.FixedSizeListArray.from_arrays(frames.ravel(), frames.shape[1])
                for name, frames in motion.items()
            }
            | {"timestamp": (count / self._fps).astype(np.float32)}
            | dict(zip(_INDICES, indices, strict=True))
        )


def _place(number: int, prefix: str = "") -> dict[str, int]:
    return dict(zip((f"{prefix}chunk_index", f"{prefix}file_index"), divmod(number, _CHUNK_FILES), strict=True))
