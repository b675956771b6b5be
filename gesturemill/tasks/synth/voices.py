"""Finds, fetches and loads Piper voices."""

import functools
import json
import os
from pathlib import Path

os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"

import huggingface_hub
import onnxruntime
from google.protobuf.message import DecodeError
from piper_tts import PiperConfig, PiperVoice

from gesturemill.schemas.errors import InputError, unknown_name
from gesturemill.schemas.speech_settings import Persona
from gesturemill.tasks.synth.piper_graph import rewritten

onnxruntime.disable_telemetry_events()  # the switch on Windows

_REPOSITORY = "rhasspy/piper-voices"


def voice_files(persona: Persona) -> tuple[Path, Path]:
    """The model and its configuration. The network is used only for a file that the hub's cache lacks."""
    if persona.file is not None:
        files = persona.file, persona.file.with_name(persona.file.name + ".json")
        for file in files:
            if not file.is_file():
                raise InputError(f"{file}: no such file. A Piper voice is NAME.onnx with NAME.onnx.json beside it.")
        return files
    name = str(persona.voice)
    locale, speaker, quality = name.split("-")
    if not locale.startswith("en_"):
        raise InputError(f"{name} is not an English voice, and scripts are in English.")
    model = f"en/{locale}/{speaker}/{quality}/{name}.onnx"
    return _fetch(name, model), _fetch(name, model + ".json")


def _fetch(voice: str, file: str) -> Path:
    cached = huggingface_hub.try_to_load_from_cache(_REPOSITORY, file)
    if isinstance(cached, str):
        return Path(cached)
    try:
        return Path(huggingface_hub.hf_hub_download(_REPOSITORY, file, token=False))
    except huggingface_hub.errors.RemoteEntryNotFoundError:
        raise InputError(f"{_REPOSITORY} on the Hugging Face hub has no voice {voice}.", "unknown_name") from None
    except Exception as error:  # the hub raises its own errors, its HTTP client's and the file system's
        raise InputError(
            f"Cannot fetch the voice {voice} from {_REPOSITORY} on the Hugging Face hub: {error}\n"
            f"It is needed once (about 60 MB). Without a connection, copy the cache of a machine that has it to "
            f"{huggingface_hub.constants.HF_HUB_CACHE}.",
            "voice_unavailable",
        ) from error


def read_config(path: Path) -> PiperConfig:
    try:
        config = PiperConfig.from_dict(json.loads(path.read_text(encoding="utf-8-sig")))
    except (OSError, ValueError, LookupError, TypeError, AttributeError) as error:
        raise InputError(f"{path}: not the configuration of a Piper voice ({type(error).__name__}: {error})") from None
    if config.phoneme_type != "espeak" or not config.espeak_voice.startswith("en"):
        raise InputError(f"{path}: the voice must read English phonemes from espeak, since scripts are in English.")
    return config


def speaker_id(persona: Persona, config: PiperConfig) -> int | None:
    """None for a voice with one speaker. Text is first taken as a name, since some voices name speakers by numbers."""
    speaker = persona.speaker
    if config.num_speakers <= 1:
        if speaker is not None:
            raise InputError(f"The voice of {persona.name} has one speaker, so it takes no `speaker`.")
        return None
    if speaker is None:
        return config.default_speaker_id
    if isinstance(speaker, str) and speaker in config.speaker_id_map:
        return config.speaker_id_map[speaker]
    if str(speaker).isdecimal() and int(speaker) < config.num_speakers:
        return int(speaker)
    error = unknown_name("speaker", str(speaker), config.speaker_id_map)
    raise InputError(f"{persona.name}: {error} Numbers run from 0 to {config.num_speakers - 1}.", error.reason)


@functools.cache
def load_voice(model: Path, config: Path) -> PiperVoice:
    """Once for all its personas. Its session runs on one thread, with the inputs and outputs of `piper_graph`."""
    try:
        graph = rewritten(model)
    except (OSError, ValueError, DecodeError) as error:
        raise InputError(f"{model}: not a Piper voice ({error})") from None
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    session = onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
    return PiperVoice(session, read_config(config))
