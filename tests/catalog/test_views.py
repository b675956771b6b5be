import re
from pathlib import Path

import numpy as np
import polars as pl
import pyarrow.parquet as pq
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

import gesturemill
from gesturemill.catalog.licences import marks_of
from gesturemill.cli.app import app
from gesturemill.schemas.errors import InputError
from gesturemill.tasks.mocap.recipes import RECIPES
from tests.catalog.samples import ROBOT
from tests.catalog.varied import MARKUP, overwrite_columns, varied_clip, varied_corpus

ODD_NAME = "$\\bad$<b>"


def test_the_ten_queries_in_the_docs(varied_copy, monkeypatch):
    page = (Path(__file__).parents[2] / "docs/queries.md").read_text(encoding="utf-8")
    blocks, got = re.findall(r"```python\n(.*?)```", page, re.DOTALL), {}
    monkeypatch.chdir(varied_copy.parent)
    assert len(blocks) == 11
    for block in blocks:
        exec(block, got)
    assert got["hours"].filter(corpus="beat").rows() == [("beat", "train", 4, pytest.approx(406 / 30 / 3600))]
    assert got["rarest"].rows() == [(ODD_NAME, 2), ("wave", 8)]
    assert got["leads"]["lead_s"].to_list() == pytest.approx([-0.1, -0.1])
    assert got["stroke_words"].filter(name="wave").rows() == [("wave", MARKUP, 9), ("wave", "Hello", 9)]
    assert got["pace"].row(1) == ("happy", pytest.approx(60 * 30 / (645 / 30)))
    assert got["reasons"].rows() == [("unstable", 129), ("no_audio", 7)]
    assert got["narrow_corpus"].windows.collect()["start"].to_list() == [10] * 35
    assert np.array_equal(got["elbow_rad"], varied_clip(43, ROBOT)[1].joints[:, 19])
    assert [len(audio) / len(joints) for audio, joints in got["pairs"]] == [800] * 21
    assert got["by_speaker"].rows() == [("s0", ODD_NAME, 3), ("s0", "wave", 3), ("s1", "wave", 6)]


def test_views_read_no_audio_or_motion(varied_copy):
    corpus = gesturemill.open_corpus(varied_copy)
    for path in corpus.files("clips"):
        overwrite_columns(path, {"audio", "joints", "pose", "contacts"})
    views = corpus.hours(), corpus.hours("speaker"), corpus.gestures, corpus.words, corpus.drop_reasons, corpus.boxes
    assert [len(view.collect()) for view in views] == [1, 2, 12, 129, 3, 86]
    summary = gesturemill.summarise(corpus)
    assert [summary[key] for key in ("sentences", "distinct_sentences", "distinct_scripts")] == [43, 1, 43]
    with pytest.raises(InputError, match="damaged"):
        corpus.load("clip-0")


def test_boxes_are_in_metres(varied):
    box = gesturemill.open_corpus(varied).boxes.filter(start=10).collect().row(0, named=True)
    assert (box["min_y_m"], box["max_x_m"], box["max_z_m"]) == pytest.approx((-0.2 * 0.69, 0.5 * 0.69, 0.4 * 0.69))


def test_a_clip_comes_back_as_arrays(varied):
    corpus, (clip, motion) = gesturemill.open_corpus(varied), varied_clip(35, ROBOT)
    loaded = corpus.load("clip-35")
    assert np.array_equal(loaded.joints, motion.joints) and loaded.audio == pytest.approx(clip.audio, abs=1e-4)
    assert loaded.pose.shape == (48, 123) and loaded.labels["words"][0] == {"word": "Hello", "start": 0.5, "end": 0.9}
    assert corpus.load("clip-41").audio is None


@settings(max_examples=6)
@given(numbers=st.sets(st.integers(0, 43), min_size=1))
def test_a_saved_frame_has_the_chosen_rows_and_no_others(varied, tmp_path_factory, numbers):
    corpus, chosen = gesturemill.open_corpus(varied), pl.col("clip_id").is_in([f"clip-{each}" for each in numbers])
    saved = corpus.save(corpus.clips.filter(chosen), tmp_path_factory.mktemp("subset"))
    for table in ("clips", "windows", "dropped"):
        assert getattr(saved, table).collect().equals(getattr(corpus, table).filter(chosen).collect())
    assert pq.read_schema(saved.files("clips")[0]).equals(pq.read_schema(corpus.files("clips")[0]), check_metadata=True)


def test_saved_windows_still_account_for_every_candidate(varied, tmp_path):
    corpus = gesturemill.open_corpus(varied)
    summary = gesturemill.summarise(corpus.save(corpus.windows.filter(start=0), tmp_path))
    assert (summary["windows"], summary["candidate_windows"]) == (
        43,
        gesturemill.summarise(corpus)["candidate_windows"],
    )


def test_what_cannot_be_saved_is_refused(varied, tmp_path):
    corpus = gesturemill.open_corpus(varied)
    for frame, message in (
        (corpus.hours("split"), "with a `clip_id`"),
        (corpus.clips.head(0), "no rows"),
        (pl.DataFrame({"clip_id": ["clip-1", "other"]}), "lacks 1 .* 'other'"),
        (corpus.clips.with_columns(split=pl.lit("train")), "changes the split"),
    ):
        with pytest.raises(InputError, match=message):
            corpus.save(frame, tmp_path / "new")
    with pytest.raises(InputError, match="already holds a corpus"):
        corpus.save(corpus.clips.head(1), varied)
    with pytest.raises(InputError, match="Did you mean 'speaker'"):
        corpus.hours("speakers")
    assert not list(tmp_path.iterdir()) and len(gesturemill.open_corpus(varied).index["shards"]) == 2


def test_a_frame_may_have_categories_but_no_window_that_is_not_there(varied, tmp_path):
    corpus = gesturemill.open_corpus(varied)
    windows = corpus.windows.select("clip_id", "split", "start").head(2).collect()
    with pytest.raises(InputError, match="has no window at frame"):
        corpus.save(windows.with_columns(pl.col("start") + 1), tmp_path)
    with pytest.raises(InputError, match="A polars frame"):
        corpus.save(windows["clip_id"].to_list(), tmp_path)
    saved = corpus.save(windows.cast({pl.String: pl.Categorical}), tmp_path)
    assert saved.windows.select(windows.columns).collect().equals(windows)


def test_a_frame_that_samples_is_run_once(varied, tmp_path):
    corpus, random = gesturemill.open_corpus(varied), np.random.default_rng(0)
    sample = corpus.windows.map_batches(
        lambda rows: rows[random.permutation(len(rows))[:10]], projection_pushdown=False
    ).with_columns(pl.col("split").cast(pl.Categorical))
    assert len(corpus.save(sample, tmp_path).windows.collect()) == 10


def test_a_save_that_fails_leaves_no_rows_and_can_be_tried_again(varied, varied_copy, tmp_path):
    damaged = gesturemill.open_corpus(varied_copy)
    overwrite_columns(damaged.files("clips")[-1], {"joints"})
    with pytest.raises(InputError, match="is damaged"):
        damaged.save(damaged.clips, tmp_path / "new")
    assert not len(pl.read_parquet(tmp_path / "new/clips/**/*.parquet"))
    assert gesturemill.open_corpus(varied).save(damaged.clips, tmp_path / "new").hours().collect()["clips"][0] == 44


def test_nothing_is_written_where_it_would_double_a_corpus_rows(varied_copy):
    corpus, before = gesturemill.open_corpus(varied_copy), set(varied_copy.rglob("*"))
    for inside in ("", "clips", "windows/new/deeper"):
        with pytest.raises(InputError, match="holds a corpus"):
            gesturemill.export(varied_copy, varied_copy / inside, "hf", overwrite=True)
        with pytest.raises(InputError, match="holds a corpus"):
            corpus.save(corpus.clips, varied_copy / inside)
    assert set(varied_copy.rglob("*")) == before
    assert gesturemill.export(varied_copy, varied_copy / "exports/hf", "hf") == 44


def test_a_corpus_without_clips_has_empty_views_and_a_report(tmp_path):
    corpus = gesturemill.open_corpus(varied_corpus(tmp_path, shards={}))
    assert not any(len(view.collect()) for view in (corpus.gestures, corpus.words, corpus.boxes, corpus.hours("split")))
    assert "<b>0</b>clips" in gesturemill.write_report(tmp_path).read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "words",
    [["info"], ["report"], ["render", "clip-40", "a.gif"], *(["export", "to", "--format", f] for f in ("npz", "hf"))],
)
def test_a_damaged_shard_is_named_and_nothing_is_written(varied_copy, monkeypatch, words):
    path = gesturemill.open_corpus(varied_copy).files("clips")[0]
    overwrite_columns(path, {"seconds", "joints"})
    monkeypatch.chdir(varied_copy.parent)
    before = set(Path().rglob("*"))
    result = CliRunner().invoke(app, [words[0], "out", *words[1:]], catch_exceptions=False)
    assert result.exit_code == 1 and f"{path} is damaged" in result.stderr and set(Path().rglob("*")) == before


def test_licences_that_restrict_use_are_marked():
    assert marks_of("CC BY-NC-ND 4.0") == ["non-commercial", "no derivatives"] and marks_of(None) == [
        "terms not stated"
    ]
    for wording in ("gestures: for Non Commercial use", "cc_by_nc_4.0", "Not for commercial use", "Personal use only"):
        assert marks_of(wording) == ["non-commercial"]
    assert marks_of("voice: as xtts_v2") == ["non-commercial", "terms not stated"]
    assert marks_of("text: as finance and sync.txt; gestures: Apache-2.0") == ["terms not stated"]
    assert not marks_of("CC BY 4.0") and not marks_of("text: Apache-2.0; gestures: Apache-2.0")
    assert all(marks_of(recipe.licence) for recipe in RECIPES.values())
