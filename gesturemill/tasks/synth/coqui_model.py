"""Loads a Coqui TTS model, with errors that say what to do."""

import functools
import importlib
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import numpy as np
import soundfile
import soxr
from numpy.typing import NDArray

from gesturemill.schemas.errors import InputError, unknown_name

os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"

_MOST_REFERENCE_S = 300


@contextmanager
def coqui_errors(subject: object) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except Exception as error:  # Coqui raises whatever its parts do, assertions included
        raise InputError(f"Coqui TTS cannot use {subject}: {type(error).__name__}: {str(error)[:600]}") from error


def read_reference(path: Path | str, rate_hz: int) -> NDArray[np.float32]:
    try:
        with soundfile.SoundFile(path) as file:
            audio = file.read(_MOST_REFERENCE_S * file.samplerate + 1, "float32", always_2d=True).mean(axis=1)
    except soundfile.LibsndfileError as error:
        raise InputError(f"{path}: not readable as audio: {error.error_string}") from None
    if not (1 <= len(audio) / file.samplerate <= _MOST_REFERENCE_S and np.abs(audio).max() > 1e-3):
        raise InputError(f"{path}: a reference holds from 1 to {_MOST_REFERENCE_S} s of speech.")
    return soxr.resample(audio, file.samplerate, rate_hz).clip(-1, 1)


@functools.cache
def load_coqui(name: str | None, folder: Path | None, device: str) -> Any:
    """A `TTS.api.TTS`, once for all its personas."""
    try:
        import torch

        import_torchaudio()
        from TTS.api import TTS
        from TTS.tts.models import xtts
    except (ImportError, OSError) as error:
        raise InputError(
            f"Coqui TTS cannot be imported ({' '.join(str(error).split())[:200]}). "
            f'In gesturemill\'s folder, install it with: pip install ".[coqui]"',
            "missing_extra",
        ) from None
    # XTTS would read references through FFmpeg's libraries, which pip does not install.
    xtts.load_audio = lambda path, rate_hz: torch.from_numpy(read_reference(path, rate_hz))[None]
    if device != "cpu" and int(device.partition(":")[2] or 0) >= torch.cuda.device_count():
        raise InputError(f"There is no device {device}: torch sees {torch.cuda.device_count()} GPUs.")
    if folder is None:
        _check_name(str(name))
        where = {"model_name": name}
    else:
        where = {"model_path": str(folder / "model.pth"), "config_path": str(folder / "config.json")}
        for file in ("config.json", "model.pth"):
            if not (folder / file).is_file():
                raise InputError(f"{folder} has no {file}. A Coqui model's folder holds config.json and model.pth.")
    with coqui_errors(folder or name):
        tts = TTS(**where, progress_bar=False).to(device)
    if isinstance(model := tts.synthesizer.tts_model, xtts.Xtts):
        model.gpt.gpt_inference.register_forward_pre_hook(_cache_by_its_old_name, with_kwargs=True)
    return tts


def import_torchaudio() -> None:
    """PyPI's build of its compiled part does not load beside a torch without CUDA. Coqui uses only the rest."""
    try:
        importlib.import_module("torchaudio")
    except OSError:
        absent: Any = SimpleNamespace(_IS_TORCHAUDIO_EXT_AVAILABLE=False, fail_if_no_align=lambda function: function)
        sys.modules["torchaudio._extension"] = absent
        importlib.import_module("torchaudio")


def _cache_by_its_old_name(_: Any, arguments: Any, keywords: dict[str, Any]) -> tuple[Any, dict[str, Any]]:
    """transformers 5.27 passes `cache`, and XTTS crashes without `past_key_values`."""
    return arguments, {"past_key_values" if key == "cache" else key: value for key, value in keywords.items()}


def _check_name(name: str) -> None:
    from TTS.utils.manage import ModelManager

    listed = {
        f"tts_models/{language}/{corpus}/{model}": item
        for language in ("en", "multilingual")
        for corpus, models in ModelManager().models_dict["tts_models"][language].items()
        for model, item in models.items()
    }
    if name not in listed:
        raise unknown_name("English Coqui model", name, listed)
    # Coqui would ask on standard input, where nobody can answer a worker.
    if listed[name].get("tos_required") and os.environ.get("COQUI_TOS_AGREED") != "1":
        licence = listed[name].get("license")
        raise InputError(f"{name} has terms of use ({licence}). If you accept them, set COQUI_TOS_AGREED=1.")
