import importlib.util
import shutil
import sys

import numpy as np
import pytest
import soundfile

from gesturemill.schemas.clock import AUDIO_HZ
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.speech_settings import PERSONAS, SpeechSettings, WhisperXSettings
from gesturemill.tasks.synth import coqui_engine
from gesturemill.tasks.synth.coqui_model import import_torchaudio
from gesturemill.tasks.synth.engines import prepare_speech, speech_engine
from gesturemill.tasks.synth.speech import speak
from gesturemill.tasks.whisperx.environment import is_set_up
from gesturemill.tasks.whisperx.words import align

needs_coqui = pytest.mark.skipif(importlib.util.find_spec("TTS") is None, reason="needs the coqui extra")
needs_whisperx = pytest.mark.skipif(not is_set_up(), reason="needs `gesturemill whisperx setup`")
SENTENCES = [
    ("Dr. Lee paid $42.50 for all of the tickets.", "excited"),
    ("We are leaving in the morning, and everyone is coming along.", "sad"),
    ("Is that right?", "neutral"),
]


@pytest.fixture(scope="module")
def models():
    import_torchaudio()
    return importlib.import_module("tests.tasks.synth.coqui_models")


@pytest.fixture(scope="module")
def vits(models, tmp_path_factory):
    if not shutil.which("espeak-ng"):
        pytest.skip("Coqui's phonemes need the espeak-ng program")
    return models.trained_vits(tmp_path_factory.mktemp("vits"))


@pytest.fixture(scope="module")
def xtts(models, tmp_path_factory):
    return models.random_xtts(tmp_path_factory.mktemp("xtts"))


def said(sentences, seed=0, **fields):
    settings = SpeechSettings(engine="coqui", **fields)
    return speak(sentences, settings.voices[0], speech_engine(settings, settings.voices[0]), seed)


def start_errors_s(speech, words):
    return np.abs([ours.start - theirs.start for ours, theirs in zip(speech.words, words, strict=True)])


def test_a_missing_extra_gives_the_install_command(monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "torch", None)
    with pytest.raises(InputError, match=r'pip install "\.\[coqui\]"'):
        prepare_speech(SpeechSettings(engine="coqui", folder=tmp_path))


@needs_coqui
def test_vits_repeats_itself_and_follows_the_emotion(vits):
    prepare_speech(SpeechSettings(engine="coqui", folder=vits))
    text = SENTENCES[1][0]
    sentences = [(text, "excited"), (text, "sad")]
    first, again, other = (said(sentences, seed, folder=vits, batch_size=2) for seed in (0, 0, 1))
    assert first.audio.tobytes() == again.audio.tobytes() != other.audio.tobytes()
    quick, slow = (sentence.end - sentence.start for sentence in first.sentences)
    assert slow > 1.2 * quick
    assert first.word_source == "coqui_durations" and len(first.stresses) >= 8


@needs_coqui
@needs_whisperx
@pytest.mark.parametrize("batch_size", [1, 2])
def test_vits_times_agree_with_whisperx(vits, batch_size):
    speech = said(SENTENCES, folder=vits, batch_size=batch_size)
    heard = align(speech.audio, " ".join(text for text, _ in SENTENCES), WhisperXSettings())
    assert heard.agreement > 0.9
    assert np.median(start_errors_s(speech, heard.words)) < 0.03


@needs_coqui
@needs_whisperx
def test_a_model_without_durations_is_timed_by_whisperx(vits):
    settings = SpeechSettings(engine="coqui", folder=vits)
    speech = speak(SENTENCES, settings.voices[0], coqui_engine.CoquiEngine(settings, settings.voices[0]), 0)
    heard = align(speech.audio, " ".join(text for text, _ in SENTENCES), WhisperXSettings())
    assert speech.word_source == "whisperx_aligned" and len(speech.stresses) >= 8
    assert np.median(start_errors_s(speech, heard.words)) < 0.02


@pytest.fixture
def references(tmp_path):
    for emotion, persona in (("neutral", PERSONAS["ada"]), ("angry", PERSONAS["ben"])):
        speech = speak([("This is my voice.", emotion)], persona, speech_engine(SpeechSettings(), persona), 0)
        soundfile.write(tmp_path / f"{emotion}.flac", speech.audio, AUDIO_HZ)
    return {emotion: tmp_path / f"{emotion}.flac" for emotion in ("neutral", "angry")}


@needs_coqui
def test_xtts_clones_the_reference_of_each_emotion(xtts, references, monkeypatch):
    takes = []
    monkeypatch.setattr(coqui_engine, "aligned_take", lambda audio, *_: takes.append(audio) or InputError("noise"))

    def sound(emotion, **paths):
        with pytest.raises(InputError, match="noise"):
            said([("Hello there.", emotion)], folder=xtts, voices=[{"name": "a", "references": paths}])
        return takes[-1].tobytes()

    angry = sound("angry", **references)
    assert angry == sound("neutral", neutral=references["angry"])
    assert angry != sound("neutral", **references)
    assert not (xtts / "voices").exists()


@needs_coqui
def test_xtts_generates_the_same_with_its_cache_as_without(xtts):
    import torch

    gpt = coqui_engine.load_coqui(None, xtts, "cpu").synthesizer.tts_model.gpt
    voice, text = torch.randn(1, 32, 64, generator=torch.manual_seed(0)), torch.tensor([[4, 9, 12, 20]])
    cached, plain = (
        gpt.generate(voice, text, use_cache=use, return_dict_in_generate=True, output_logits=True)[1].logits
        for use in (True, False)
    )
    assert len(cached) > 10 and torch.allclose(torch.cat(cached), torch.cat(plain), atol=1e-4)


@needs_coqui
@needs_whisperx
def test_an_untrained_model_is_dropped(xtts, references):
    voices = [{"name": "a", "references": references}]
    prepare_speech(SpeechSettings(engine="coqui", folder=xtts, voices=voices))
    with pytest.raises(InputError) as raised:
        said([("Hello there.", "sad")], folder=xtts, voices=voices)
    assert raised.value.reason in ("babble", "cut_short", "silent_speech")


@needs_coqui
def test_what_could_never_speak_is_refused_beforehand(vits, xtts, references, tmp_path, monkeypatch):
    monkeypatch.delenv("COQUI_TOS_AGREED", raising=False)
    (tmp_path / "bad.wav").write_text("no audio")
    for fields, message in [
        ({"model": "tts_models/en/ljspeech/vitz"}, "Did you mean 'tts_models/en/ljspeech/vits'"),
        ({"model": "tts_models/multilingual/multi-dataset/xtts_v2"}, "COQUI_TOS_AGREED=1"),
        ({"folder": tmp_path}, "has no config.json"),
        ({"folder": vits, "device": "cuda:99"}, "no device cuda:99"),
        ({"folder": vits, "voices": ["p225"]}, "no named speakers"),
        ({"folder": vits, "voices": [{"name": "a", "references": references}]}, "cannot clone"),
        ({"folder": xtts}, "needs `voices`"),
        ({"folder": xtts, "voices": [{"name": "a", "references": {"neutral": tmp_path / "bad.wav"}}]}, "bad.wav: not"),
    ]:
        with pytest.raises(InputError, match=message):
            prepare_speech(SpeechSettings(engine="coqui", **fields))
