import subprocess
import sys
from collections import Counter

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

import gesturemill
from gesturemill.catalog.store import open_store
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.train_settings import RoboGestureSettings, TokenSettings
from gesturemill.training.data.chunks import Chunks, Hearing
from gesturemill.training.data.lexicon import UNKNOWN, Lexicon
from gesturemill.training.data.loader import Loader
from gesturemill.training.data.selection import Part, Selection
from gesturemill.training.data.token_files import TokenFiles
from gesturemill.training.data.windows import Windows

LEXICON = Lexicon(classes=("bow", "shrug", "wave"), keywords=(("wave", "wave"),))


class Numbered:
    """Sample n of part p is 1000 p + n. Even parts are of the source `a`."""

    pool_parts = 2

    def __init__(self, counts):
        self.counts, self.loads = counts, 0
        self.parts = [Part({"source": "ab"[number % 2]}, 0, (), (), ()) for number in range(len(counts))]

    def load(self, part, rng):
        self.loads += 1
        return [1000 * part + number for number in range(self.counts[part])]

    def cut(self, handle):
        return {"id": handle}


def ids(loader, steps, *arguments):
    return torch.stack([batch["id"] for batch in loader.batches(steps, *arguments)]).numpy()


@given(st.lists(st.integers(0, 9), min_size=2, max_size=30).filter(lambda c: c[0] and c[1]), st.integers(1, 3))
def test_each_epoch_gives_each_sample_as_often_as_its_weight(eighths, weight):
    counts = [8 * each for each in eighths]
    loader = Loader(Numbered(counts), {"a": 1, "b": weight}, 8, seed=1)
    steps = loader.epoch_samples // 8
    expected = {1000 * part + n: (1, weight)[part % 2] for part, count in enumerate(counts) for n in range(count)}
    first, second = ids(loader, range(steps)), ids(loader, range(steps, 2 * steps))
    assert Counter(first.ravel().tolist()) == Counter(second.ravel().tolist()) == expected
    assert not np.array_equal(first, second)


def test_a_light_source_gives_other_samples_each_epoch():
    loader = Loader(Numbered([32] * 8), {"a": 1, "b": 0.25}, 8, seed=0)
    epochs = [each[each // 1000 % 2 == 1] for each in ids(loader, range(200)).reshape(10, -1)]
    assert all(len(set(each)) == len(each) == 32 for each in epochs) and len(np.unique(epochs)) > 64


@pytest.mark.parametrize(("ranks", "workers"), [(2, 0), (8, 0), (1, 2), (2, 2)])
def test_batches_are_the_same_on_any_ranks_and_workers_and_from_any_step(ranks, workers):
    def loader():
        return Loader(Numbered([13, 7, 29, 0, 50, 3, 21]), {"a": 1, "b": 2}, 16, seed=5)

    shared = np.hstack([ids(loader(), range(5, 20), rank, ranks, workers) for rank in range(ranks)])
    np.testing.assert_array_equal(shared, ids(loader(), range(20))[5:])


def test_it_mixes_shards_and_reads_each_about_once():
    samples = Numbered([100] * 400)
    drawn = ids(Loader(samples, {"a": 1, "b": 1}, 64, seed=0), range(625))
    assert np.mean([len(set(batch // 1000)) for batch in drawn]) > 14
    assert samples.loads == 400


def test_a_single_sample_fills_a_batch():
    assert ids(Loader(Numbered([1]), {"a": 1}, 8, 0), range(2)).tolist() == [[0] * 8] * 2


@given(st.integers(0, 10_000), st.sampled_from([0, 0.3, 0.8, 2]))
def test_a_chunk_hears_up_to_its_look_ahead_and_nothing_later(start, look_ahead_s):
    heard = Hearing(look_ahead_s).heard(np.arange(5000, dtype=np.int16)[:, None], start)
    tokens, limit_s = heard["tokens"][:, 0], (start + 30) / 30 + look_ahead_s
    assert limit_s - 0.08 < (tokens[-1] + 1) * 0.08 <= limit_s + 1e-6
    assert tokens.tolist() == [max(each, -1) for each in range(tokens[-1] + 1 - len(tokens), tokens[-1] + 1)]
    assert start / 30 + heard["first_token_s"] == pytest.approx((tokens[-1] + 1 - len(tokens)) * 0.08, abs=1e-4)
    assert heard["first_token_s"] <= -2 + 1e-6


def test_chunks_agree_with_the_stored_clips(toys, small_mimi):
    corpus, store = gesturemill.open_corpus(toys), open_store(toys)
    chunks = Chunks(
        Selection(store), TokenFiles(store, TokenSettings(model=str(small_mimi))), LEXICON, RoboGestureSettings()
    )
    seen = [clip_id for part in chunks.parts for clip_id in part.clip_ids]
    assert sorted(seen) == sorted(f"clip-{n}" for n in range(53) if n % 8 < 6)
    for part, count in zip(chunks.parts, chunks.counts, strict=True):
        assert count == len(chunks.load(chunks.parts.index(part), np.random.default_rng(0)))
        stored, sample = corpus.load(part.clip_ids[0]), chunks.cut((chunks.clips(part)[0], 70))
        np.testing.assert_array_equal(np.vstack([sample["history"], sample["target"]]), stored.joints[10:100])
        if stored.labels["gestures"] is None:
            assert (sample["units"] == UNKNOWN).all() and sample["known"].sum() == 17
            continue
        use, times_s = stored.labels["gestures"][0], 70 / 30 + sample["first_token_s"] + 0.08 * (np.arange(48) + 0.5)
        within = (times_s > use["keyword_start"]) & (times_s < use["keyword_end"])
        assert set(sample["units"][within]) == {{"bow": 1, "shrug": 2, "wave": 4}[use["name"]]}
        assert sample["cues"][0, 2] == pytest.approx(use["keyword_start"] - 70 / 30, abs=1e-5)
        assert sample["known"].all() and sample["spelling"][within, 0].all()


def test_windows_agree_with_the_stored_clips(toys):
    corpus, windows = gesturemill.open_corpus(toys), Windows(Selection(open_store(toys), ("test",)))
    stored = corpus.windows.filter(split="test").collect()
    assert sum(windows.counts) == len(stored)
    cuts = [windows.cut(handle) for part in range(len(windows.parts)) for handle in windows.load(part)]
    for row, cut in zip(stored.iter_rows(named=True), cuts, strict=True):
        clip = corpus.load(row["clip_id"])
        np.testing.assert_array_equal(np.vstack([cut["history"], cut["target"]]), clip.pose[row["start"] :][:34])
        assert cut["box"].tolist() == row["box"]
        level = [
            np.abs(each[: 34 * size].astype(float)).reshape(34, -1).mean(axis=1)
            for each, size in ((cut["sound"], 1067), (clip.audio[row["start"] * 1600 :], 1600))
        ]
        assert np.corrcoef(*level)[0, 1] > 0.99


@pytest.mark.parametrize(
    ("choice", "message"),
    [
        ({"own_weights": {"synt": 1}}, "Did you mean 'synth'"),
        ({"skip_speakers": ["s9"]}, "Unknown speaker 's9'"),
        ({"splits": ["val"], "own_weights": {"synth": 0}}, "no chosen clip in the split val"),
    ],
)
def test_a_choice_of_nothing_names_its_cause(toys, choice, message):
    with pytest.raises(InputError, match=message):
        Selection(open_store(toys), **choice).parts()


def test_training_imports_neither_polars_mujoco_nor_prefect(toys, tmp_path):
    script = f"""
import sys
sys.modules.update(dict.fromkeys(["polars", "mujoco", "prefect", "transformers"]))
from gesturemill.cli.app import app
app(["train", "gestadapt", {str(toys)!r}, {str(tmp_path)!r}, "--steps", "1", "--set", "batch_size=8"])
"""
    subprocess.run([sys.executable, "-c", script], check=True)
    assert (tmp_path / "model.safetensors").exists()
