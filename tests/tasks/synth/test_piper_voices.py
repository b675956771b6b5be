import json
import os
import subprocess
import sys

import numpy as np
import onnx
import pytest
from piper_tts import PiperVoice, SynthesisConfig

from gesturemill.schemas.errors import InputError
from gesturemill.schemas.speech_settings import PERSONAS, SpeechSettings
from gesturemill.tasks.synth.engine import Line
from gesturemill.tasks.synth.engines import prepare_speech, speech_engine, speech_fingerprint
from gesturemill.tasks.synth.speech import speak
from gesturemill.tasks.synth.spoken import spoken_words
from gesturemill.tasks.synth.voices import voice_files


@pytest.fixture(scope="module")
def pair(tmp_path_factory):
    """A voice with Piper's input for the speaker, of whom the second is twice as slow. It has no noise."""
    model_file, config_file = voice_files(PERSONAS["ada"])
    model, make = onnx.load(model_file), onnx.helper.make_node
    graph = model.graph
    next(tensor for tensor in graph.initializer if tensor.name == "sid").name = "embedding"
    nodes = []
    for node in graph.node:
        node.input[:] = ["embedding" if name == "sid" else name for name in node.input]
        if node.op_type == "Ceil":
            nodes += [make("Gather", ["slowness", "sid"], ["own"]), make("Mul", [node.input[0], "own"], ["slowed"])]
            node.input[0] = "slowed"
        nodes.append(node)
    del graph.node[:]
    graph.node.extend(nodes)
    graph.initializer.append(onnx.numpy_helper.from_array(np.array([1, 2], np.float32), "slowness"))
    graph.input.append(onnx.helper.make_tensor_value_info("sid", onnx.TensorProto.INT64, [1]))
    path = tmp_path_factory.mktemp("voice") / "pair.onnx"
    onnx.save(model, path)
    config = json.loads(config_file.read_text(encoding="utf-8")) | {
        "num_speakers": 2,
        "speaker_id_map": {"1": 0, "slow": 1},
        "inference": {"noise_scale": 0, "length_scale": 1, "noise_w": 0},
    }
    path.with_suffix(".onnx.json").write_text(json.dumps(config), encoding="utf-8-sig")
    return path


def test_each_speaker_sounds_as_in_piper_itself(pair, tmp_path):
    config = tmp_path / "config.json"
    config.write_text(pair.with_suffix(".onnx.json").read_text(encoding="utf-8-sig"))
    piper, words = PiperVoice.load(pair, config), tuple(spoken_words("Good morning."))
    settings = SpeechSettings(voices=[f"{pair}:1", f"{pair}:slow", {"name": "second", "file": pair, "speaker": 1}])
    for persona, speaker in zip(settings.voices, (0, 1, 1), strict=True):
        engine = speech_engine(settings, persona)
        [take] = engine.say([Line(words, "neutral", 1.0, (0.0, 0.0), 0)])
        [chunk] = piper.synthesize("Good morning.", SynthesisConfig(speaker_id=speaker, normalize_audio=False))
        assert take.audio == pytest.approx(chunk.audio_float_array, abs=1e-3)
        assert engine.voice == f"pair:{speaker}"
    assert speak([("Good morning.", "sad")], persona, engine, 0).voice == "pair:1"


def test_what_could_never_speak_is_refused_beforehand(pair, tmp_path):
    config = pair.with_suffix(".onnx.json").read_text(encoding="utf-8-sig")
    for name, text in (("junk", config), ("cut", config[:99]), ("german", config.replace('"en"', '"de"'))):
        (tmp_path / f"{name}.onnx").write_text("not a model")
        (tmp_path / f"{name}.onnx.json").write_text(text)
    for voice, message in [
        (f"{pair}:slw", "Did you mean 'slow'"),
        (f"{pair}:2", "from 0 to 1"),
        ("en_US-john-medium:3", "has one speaker"),
        ("de_DE-thorsten-medium", "not an English voice"),
        (f"{tmp_path}/none.onnx", "none.onnx: no such file"),
        (f"{tmp_path}/junk.onnx", "junk.onnx: not a Piper voice"),
        (f"{tmp_path}/cut.onnx", "cut.onnx.json: not the configuration"),
        (f"{tmp_path}/german.onnx", "must read English"),
    ]:
        with pytest.raises(InputError, match=message):
            prepare_speech(SpeechSettings(voices=[voice]))


def test_the_fingerprint_follows_content_and_not_place(tmp_path):
    def fingerprint(name, content):
        (tmp_path / f"{name}.onnx").write_text(content)
        (tmp_path / f"{name}.onnx.json").write_text("{}")
        return speech_fingerprint(SpeechSettings(voices=[f"{tmp_path}/{name}.onnx"]))

    assert fingerprint("a", "one") == fingerprint("b", "one") != fingerprint("a", "two")


def test_offline_a_fetched_voice_is_found_and_another_gives_a_clear_error():
    prepare_speech(SpeechSettings())
    code = (
        "from gesturemill.tasks.synth.engines import *\n"
        "prepare_speech(SpeechSettings()); print('found'); prepare_speech(SpeechSettings(voices='en_US-nobody-low'))"
    )
    offline = os.environ | {"HF_HUB_OFFLINE": "1"}
    result = subprocess.run([sys.executable, "-c", code], env=offline, capture_output=True, text=True)
    assert result.stdout == "found\n"
    assert "InputError: Cannot fetch the voice en_US-nobody-low" in result.stderr
