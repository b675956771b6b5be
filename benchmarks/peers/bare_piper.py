"""Piper through its own API and nothing else, on one thread. It imports nothing of ours.

As a program it reads a JSON list of [model, length scale, text], and prints the seconds of audio that it made.
"""

import functools
import json
import os
import sys
from pathlib import Path

os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import numpy as np
import onnxruntime
from piper_tts import PiperConfig, PiperVoice, SynthesisConfig


@functools.cache
def load(model: str) -> PiperVoice:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    config = PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_text(encoding="utf-8")))
    return PiperVoice(onnxruntime.InferenceSession(model, options), config)


def say(model: str, length_scale: float, text: str) -> tuple[np.ndarray, int]:
    voice = load(model)
    chunks = voice.synthesize(text, SynthesisConfig(length_scale=voice.config.length_scale * length_scale))
    return np.concatenate([chunk.audio_float_array for chunk in chunks]), voice.config.sample_rate


if __name__ == "__main__":
    sentences = json.loads(Path(sys.argv[1]).read_text(encoding="utf-8"))
    print(sum(len(audio) / rate_hz for audio, rate_hz in (say(*sentence) for sentence in sentences)))
