import shutil

import numpy as np
import pyarrow.parquet as pq
import pytest
import soxr
import torch
import transformers
from safetensors.torch import load_file
from scipy.signal import correlate

import gesturemill
from gesturemill.catalog.store import open_store
from gesturemill.flows.tokens import copy_without_audio
from gesturemill.live.audio_file import read_speech
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.train_settings import TokenSettings
from gesturemill.training.audio.level import at_fixed_loudness, augmented, onset_strength
from gesturemill.training.audio.mimi import TokenStream, mimi_folder
from gesturemill.training.data.token_files import TokenFiles
from tests.training.toys import small_settings, toy_corpus


def whole_clip_tokens(folder, audio):
    mimi = transformers.MimiModel.from_pretrained(folder).eval()
    with torch.inference_mode():
        return mimi.encode(torch.from_numpy(audio)[None, None], num_quantizers=8).audio_codes[0].T.numpy()


def test_real_mimi_streamed_gives_the_librarys_whole_clip_tokens(shared):
    """Past its 10 s of attention, and through digital silence."""
    try:
        folder = mimi_folder("kyutai/mimi")
    except InputError as error:
        pytest.skip(str(error))
    audio = at_fixed_loudness(read_speech(shared / "corpora/speech/2_scott_0_4_4.wav")[: 1920 * 150])
    audio[24_000:48_000] = 0
    stream = TokenStream()
    tokens = np.concatenate([stream.push(piece) for piece in np.split(audio, [700, 5000, 100_000, 260_000])])
    # A near tie may fall either way, and then so do that token's later codebooks.
    assert (tokens == whole_clip_tokens(folder, audio)).mean() > 0.99


def test_any_chunking_gives_the_same_tokens(small_mimi):
    rng = np.random.default_rng(0)
    audio = (0.06 * rng.standard_normal(1920 * 40 + 5)).astype(np.float32)
    stream, pieces = TokenStream(str(small_mimi)), np.split(audio, np.sort(rng.integers(len(audio), size=9)))
    tokens = np.concatenate([*map(stream.push, pieces), stream.push(audio[:0], last=True)])
    assert tokens.shape == (41, 8) and len(np.unique(tokens[:, 0])) > 3
    assert (tokens == whole_clip_tokens(small_mimi, np.pad(audio, (0, 1915))))[:, :2].mean() > 0.97


def test_loudness_ignores_gain_and_pauses():
    speech = np.random.default_rng(0).standard_normal(19_200).astype(np.float32)
    paused = at_fixed_loudness(np.pad(0.01 * speech, 96_000))[96_000:-96_000]
    np.testing.assert_allclose(paused, at_fixed_loudness(0.3 * speech), atol=1e-5)
    assert paused.std() == pytest.approx(0.06, rel=0.01)
    assert not at_fixed_loudness(np.zeros(5000, np.float32)).any()


def test_a_room_keeps_the_time_and_an_onset_is_found_in_its_token():
    audio = np.pad(soxr.resample(np.random.default_rng(0).standard_normal(8000), 16_000, 24_000), (9700, 9000))
    audio = (0.06 * audio).astype(np.float32)
    noisy = augmented(audio, 3)
    assert correlate(noisy, audio).argmax() == len(audio) - 1
    assert noisy[:9000].std() > 0 and np.array_equal(noisy, augmented(audio, 3))
    assert onset_strength(audio).argmax() == 5


def test_the_flow_makes_only_what_is_missing_and_training_needs_no_audio(tmp_path, toys, small_mimi):
    corpus, model = shutil.copytree(toys, tmp_path / "out"), str(small_mimi)
    assert gesturemill.compute_tokens(corpus, model=model).new_files == 0
    files = TokenFiles(open_store(corpus), TokenSettings(model=model, augmented_copies=1))
    shard = files.corpus.index["shards"][0]
    first = files.folder.locate(files.name(shard, 0))
    expected, stale, foreign = (
        pq.read_table(first),
        first.with_name("old-0123456789ab-0.parquet"),
        first.with_name("a.txt"),
    )
    first.rename(stale), foreign.touch(), first.with_name("encoder.json").rename(tmp_path / "encoder.json")

    assert gesturemill.compute_tokens(corpus, model=model, augmented_copies=1, workers=1).new_files == 6
    assert pq.read_table(first).equals(expected) and expected["tokens"].null_count == 1
    assert not files.read(shard, 0, 1)["tokens"].equals(expected["tokens"])
    assert foreign.exists() and not stale.exists()

    copy_without_audio(corpus, tmp_path / "bare", model=model)
    assert gesturemill.open_corpus(tmp_path / "bare").clips.collect()["audio"].is_null().all()
    for name in ("out", "bare"):
        gesturemill.train(
            "robogesture", tmp_path / name, tmp_path / f"{name}_run", **small_settings("robogesture", model, steps=2)
        )
    torch.testing.assert_close(
        *(load_file(tmp_path / f"{n}_run/model.safetensors") for n in ("out", "bare")), rtol=0, atol=0
    )


def test_tokens_of_changed_clips_are_never_used(tmp_path, toys, small_mimi):
    changed = toy_corpus(tmp_path / "out", sources={"beat": [range(48, 53)]})
    shutil.copytree(toys / "features", changed / "features")
    assert len(TokenFiles(open_store(changed), TokenSettings(model=str(small_mimi))).missing()) == 1
