import shutil

import numpy as np
import pytest
import soundfile
import torch
import transformers
from safetensors.torch import load_file, save_file

import gesturemill
from gesturemill.live.trained import Trained
from gesturemill.schemas.clip import Word
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.robot_live import LiveSettings
from gesturemill.tasks.whisperx.process import WHISPERX
from gesturemill.tasks.whisperx.words import Heard
from gesturemill.training.checkpoint import load_checkpoint
from gesturemill.training.data.word_tokens import word_of, word_tokens
from gesturemill.training.models.reader import Reader, TextEncoder, load_text_encoder
from gesturemill.training.models.samplers import Sampler
from gesturemill.training.rollout import roll_joints
from tests.training.toys import MOVED, small_settings, write_small_text_encoder

TEXTS = [["Well,", "that's", "unbelievably", "naïve!"], ["</s>", "to", "me"], ["No"]]


@pytest.fixture(scope="module")
def small_t5(tmp_path_factory):
    return write_small_text_encoder(tmp_path_factory.mktemp("t5"))


def reading(mimi, encoder, **changes):
    return small_settings("robogesture", mimi, robogesture={"text_encoder": str(encoder)}, **changes)


@pytest.fixture(scope="module")
def text_run(tmp_path_factory, toys, small_mimi, small_t5):
    run = tmp_path_factory.mktemp("text_run")
    gesturemill.train("robogesture", toys, run, **reading(small_mimi, small_t5, steps=150))
    return run


def test_a_word_is_in_the_token_in_which_it_ends():
    words = [Word("café", 0.1, 0.4), Word("a", 0.41, 0.44), Word(" b ", 0.44, 0.47), Word("é" * 40, 0.6, 9.0)]
    tokens = word_tokens(words, 10)
    assert tokens[:, 0].tolist() == [0, 0, 0, 0, 4, 1, 0, 0, 0, 2]
    assert [word_of(tokens[at]) for at in (4, 5, 9)] == ["café", "a b", "é" * 31]


@pytest.mark.parametrize("family", ["google-t5/t5-small", "qwen3"])
def test_word_vectors_are_those_of_transformers_on_each_text_alone(family, tmp_path):
    name = family if "/" in family else write_small_text_encoder(tmp_path, family)
    try:
        tokenizer, expected = transformers.AutoTokenizer.from_pretrained(name), []
    except OSError as error:
        pytest.skip(f"needs {name} from the hub: {error}")
    model = (transformers.T5EncoderModel if "t5" in family else transformers.Qwen3Model).from_pretrained(name)
    for words in TEXTS:
        encoded = tokenizer(words, is_split_into_words=True, split_special_tokens=True, return_tensors="pt")
        states = model.eval()(encoded.input_ids).last_hidden_state[0]
        expected += [states[slice(*encoded.word_to_tokens(at))].mean(dim=0) for at in range(len(words))]
    torch.testing.assert_close(TextEncoder(name, "cpu")(TEXTS), torch.stack(expected), atol=1e-4, rtol=0)


def test_each_token_gets_the_word_that_is_being_said(small_t5):
    reader = Reader(small_t5, load_text_encoder(small_t5, "cpu").identity, 4)
    tokens = torch.tensor(word_tokens([Word("one", 0.08, 0.32), Word("two", 0.4, 0.56)], 8)).long()
    read, pause = reader(torch.stack([tokens, 0 * tokens]))
    assert (pause == pause[0]).all()
    assert [(read == each).all(dim=1).nonzero().flatten().tolist() for each in (pause[0], read[1], read[5])] == [
        [0, 4, 7],
        [1, 2, 3],
        [5, 6],
    ]


def test_it_learns_the_toy_language_from_its_words(text_run, toys):
    tables = gesturemill.evaluate(text_run, toys, splits=["test", "val"])["tables"]
    head, made = tables["gesture head"], tables["gestures made"]
    assert head["generated"]["top_1"] > 0.9 > 0.7 > head["mismatched audio"]["top_1"]
    assert made["generated"]["right_group_share"] > 0.8 > 0.6 > made["mismatched audio"]["right_group_share"]


def test_it_reads_no_word_that_ends_past_the_look_ahead(text_run):
    model = load_checkpoint(text_run).model

    def first_chunk(word, end_s):
        tokens = word_tokens([Word("Bow", 0.2, 0.7), Word(word, 1.2, end_s)], 40)
        return roll_joints(model, [tokens], [30], Sampler(), 0)[0]

    assert np.array_equal(first_chunk("Wave", 1.81), first_chunk("Shrug", 1.81))
    assert not np.array_equal(first_chunk("Wave", 1.75), first_chunk("Shrug", 1.75))


def test_any_audio_is_transcribed_first(text_run, monkeypatch, tmp_path):
    silence = np.zeros(72_000, np.float32)
    WHISPERX.stop()
    monkeypatch.setenv("GESTUREMILL_WHISPERX", str(tmp_path))
    with pytest.raises(InputError, match=r"reads words.*gesturemill whisperx setup"):
        gesturemill.generate(text_run, silence)
    soundfile.write(tmp_path / "talk.wav", silence, 24_000)
    (tmp_path / "table.csv").write_text("audio,start,end\ntalk.wav,1,2")
    with pytest.raises(InputError, match=r"must find in .*talk\.wav"):
        gesturemill.evaluate(text_run, tmp_path / "table.csv")
    trained = Trained(text_run, LiveSettings())
    assert not trained.streams
    for name, joint in MOVED.items():
        heard = Heard(name, (Word(name.title(), 1.0, 1.5),), 1.0)
        monkeypatch.setattr("gesturemill.tasks.whisperx.words.transcribe", lambda *_, heard=heard: heard)
        assert trained.robot.joint_names[np.ptp(trained.whole(silence), axis=0).argmax()] == joint


def test_a_resume_is_exact_although_it_loads_the_encoder_again(toys, small_mimi, small_t5, tmp_path):
    def stop(progress):
        if progress.done == 3:
            load_text_encoder.cache_clear()
            raise KeyboardInterrupt

    settings = reading(small_mimi, small_t5, steps=4, save_every=2)
    with pytest.raises(KeyboardInterrupt):
        gesturemill.train("robogesture", toys, tmp_path / "a", on_progress=stop, **settings)
    assert [gesturemill.train("robogesture", toys, tmp_path / run, **settings).new_steps for run in "ab"] == [2, 4]
    torch.testing.assert_close(*(load_file(tmp_path / run / "model.safetensors") for run in "ab"), rtol=0, atol=0)


def test_faults_are_named(toys, small_mimi, small_t5, tmp_path):
    def train(encoder, **changes):
        gesturemill.train("robogesture", toys, tmp_path / "run", **reading(small_mimi, encoder, steps=1, **changes))

    with pytest.raises(InputError, match=r"Cannot use .*small as a text encoder"):
        train(small_mimi)
    with pytest.raises(InputError, match="has audio and word times"):
        train(small_t5, weights={"synth": 0})
    with pytest.raises(InputError, match="no effect with a text encoder"):
        train(small_t5, tokens={"model": str(small_mimi), "augmented_copies": 1})
    with pytest.raises(InputError, match="t5 does not exist"):  # and before any tokens are made
        train(tmp_path / "t5", tokens={"model": str(tmp_path / "another_mimi")})
    with pytest.raises(InputError, match="Save its tokenizer"):
        train(shutil.copytree(small_t5, tmp_path / "bare", ignore=shutil.ignore_patterns("tokenizer*")))
    train(own := shutil.copytree(small_t5, tmp_path / "t5"))
    weights = load_file(own / "model.safetensors")
    weights["encoder.final_layer_norm.weight"] = 2 * weights["encoder.final_layer_norm.weight"]
    save_file(weights, tmp_path / "other")
    (tmp_path / "other").replace(own / "model.safetensors")
    load_text_encoder.cache_clear()
    with pytest.raises(InputError, match="t5 has other weights"):
        gesturemill.evaluate(tmp_path / "run", toys)
