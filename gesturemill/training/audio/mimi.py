"""Mimi's tokens, from a stream of sound. Any chunking gives the same tokens."""

import functools
import hashlib
from pathlib import Path
from typing import Any

import huggingface_hub
import numpy as np
import torch
from numpy.typing import NDArray

from gesturemill.schemas.clock import AUDIO_HZ
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.train_settings import CODEBOOKS, TOKEN_SAMPLES, TokenSettings
from gesturemill.training.audio.seanet import FastSeanet

Tokens = NDArray[np.int16]  # tokens x CODEBOOKS
_MOST_TOKENS = 375  # in one pass, which bounds the memory


def mimi_folder(model: str) -> Path:
    """A local folder, or a hub's model, which is fetched once."""
    if Path(model).is_dir():
        return Path(model)
    try:
        for name in ("config.json", "model.safetensors"):
            cached = huggingface_hub.try_to_load_from_cache(model, name)
            path = cached if isinstance(cached, str) else huggingface_hub.hf_hub_download(model, name, token=False)
    except Exception as error:  # the hub raises its own errors, its HTTP client's and the file system's
        raise InputError(
            f"Cannot fetch {model} from the Hugging Face hub: {error}\nIt is needed once (about 400 MB).", "no_model"
        ) from error
    return Path(path).parent


@functools.cache
def weights_sha256(model: str) -> str:
    with (mimi_folder(model) / "model.safetensors").open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


@functools.lru_cache(maxsize=1)
def load_mimi(model: str, device: str) -> Any:
    try:
        import transformers
    except ImportError:
        raise InputError('Mimi needs transformers. Install the `train` extra: pip install ".[train]"') from None
    transformers.logging.disable_progress_bar()
    mimi = transformers.MimiModel.from_pretrained(mimi_folder(model)).eval().requires_grad_(False)
    mimi.decoder = None
    if torch.device(device).type == "cpu":
        mimi.encoder.encoder_seanet.forward = FastSeanet(mimi.encoder.encoder_seanet, AUDIO_HZ)
    return mimi.to(device)


def codebook_vectors(model: str, device: str) -> torch.Tensor:
    """CODEBOOKS x entries x width: what each token stands for. The first codebook is the semantic one."""
    quantizer = load_mimi(model, device).quantizer
    layers = [
        *quantizer.semantic_residual_vector_quantizer.layers,
        *quantizer.acoustic_residual_vector_quantizer.layers,
    ]
    return torch.stack([layer.codebook.embed for layer in layers[:CODEBOOKS]]).cpu()


class TokenStream:
    """Takes mono sound at AUDIO_HZ, which should be at the fixed loudness."""

    def __init__(self, model: str = TokenSettings().model, device: str = "cpu") -> None:
        self._mimi, self._state = load_mimi(model, device), dict[str, Any]()
        self._waiting = np.empty(0, np.float32)

    def push(self, samples: NDArray[np.float32], last: bool = False) -> Tokens:
        """The tokens that these samples complete. `last` fills the final one with silence."""
        samples = np.concatenate([self._waiting, samples, np.zeros((TOKEN_SAMPLES - 1) * last)], dtype=np.float32)
        count = len(samples) // TOKEN_SAMPLES
        whole, self._waiting = samples[: count * TOKEN_SAMPLES], samples[count * TOKEN_SAMPLES :].copy()
        step = _MOST_TOKENS * TOKEN_SAMPLES
        parts = [self._encode(whole[first : first + step]) for first in range(0, len(whole), step)]
        return np.concatenate([np.empty((0, CODEBOOKS), np.int16), *parts])

    @torch.inference_mode()
    def _encode(self, samples: NDArray[np.float32]) -> Tokens:
        audio = torch.from_numpy(samples).to(self._mimi.device)[None, None]
        with torch.backends.cudnn.flags(enabled=True, allow_tf32=False):  # its rounding would change tokens
            reply = self._mimi.encode(audio, num_quantizers=CODEBOOKS, use_streaming=True, **self._state)
        self._state = {"encoder_cache": reply.encoder_cache, "padding_cache": reply.padding_cache}
        return reply.audio_codes[0].T.cpu().numpy().astype(np.int16)
