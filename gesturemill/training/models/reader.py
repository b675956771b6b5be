"""RoboGesture's text ablation: a frozen text encoder, such as T5 or Qwen, reads the words in place of their sound."""

import functools
import hashlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from gesturemill.schemas.errors import InputError
from gesturemill.schemas.identity import digest
from gesturemill.schemas.settings import Settings
from gesturemill.training.data.word_tokens import word_of
from gesturemill.training.models.blocks import normed


class TextEncoderIdentity(Settings):
    """What a checkpoint keeps of it. Like Mimi's, its weights stay outside."""

    width: int
    weights_sha256: str


class TextEncoder:
    """`name` is a model on the Hugging Face hub, or a folder."""

    def __init__(self, name: str, device: str) -> None:
        try:
            import transformers
        except ImportError:
            raise InputError('A text encoder needs transformers. Install it: pip install ".[train]"') from None
        transformers.logging.disable_progress_bar()
        if name.startswith(("/", "~", ".")) and not Path(name := str(Path(name).expanduser())).is_dir():
            raise InputError(f"The text encoder's folder {name} does not exist.", "no_model")
        try:
            config = transformers.AutoConfig.from_pretrained(name, trust_remote_code=False)
            is_encoder = type(config) in transformers.MODEL_FOR_TEXT_ENCODING_MAPPING  # T5 then leaves its decoder out
            kind: Any = transformers.AutoModelForTextEncoding if is_encoder else transformers.AutoModel
            with torch.random.fork_rng([]):  # or the step that loads it would draw other noise after a resume
                model, loading = kind.from_pretrained(
                    name, dtype="float32", trust_remote_code=False, output_loading_info=True
                )
            # Without their names or order, which a release of transformers may change. Missing ones are random.
            stored = (each for key, each in model.named_parameters() if key not in loading["missing_keys"])
            hashes = sorted(hashlib.sha256(each.detach().contiguous().numpy()).hexdigest() for each in stored)
            self._model = model.eval().requires_grad_(False).to(device)
            self._tokenizer: Any = transformers.AutoTokenizer.from_pretrained(name, trust_remote_code=False)
            one, other = (self([[word]])[0] for word in ("wave", "stop"))
        except Exception as error:  # a model of another kind may fail in any way
            raise InputError(f"Cannot use {name} as a text encoder: {error}", "no_model") from error
        if torch.equal(one, other):  # transformers makes an empty tokenizer where it finds none
            raise InputError(f"{name} reads all words alike. Save its tokenizer beside its weights.", "no_model")
        self.identity = TextEncoderIdentity(width=len(one), weights_sha256=digest(hashes))

    @torch.no_grad()
    def __call__(self, texts: Sequence[Sequence[str]]) -> Tensor:
        """A vector for each word of each text in turn: the last layer's mean over its pieces."""
        encoded = self._tokenizer([*map(" ".join, texts)], return_offsets_mapping=True, split_special_tokens=True)
        count, first = sum(map(len, texts)), 0
        ids = np.zeros((len(texts), max(1, *map(len, encoded["input_ids"]))), np.int64)
        owners, mask = np.full_like(ids, count), np.zeros_like(ids)  # the last owner takes what is of no word
        for at, (words, own, spans) in enumerate(
            zip(texts, encoded["input_ids"], encoded["offset_mapping"], strict=True)
        ):
            starts, ends = np.reshape(spans, (-1, 2)).T
            word = first + np.searchsorted(np.cumsum([len(each) + 1 for each in words]) - 1, ends)  # a space leads
            ids[at, : len(own)], mask[at, : len(own)] = own, 1
            owners[at, : len(own)], first = np.where(ends > starts, word, count), first + len(words)
        pieces, known, owner = (torch.from_numpy(each).to(self._model.device) for each in (ids, mask, owners.ravel()))
        states = self._model(input_ids=pieces, attention_mask=known).last_hidden_state.flatten(0, 1).float()
        sums = states.new_zeros(count + 1, states.shape[1]).index_add_(0, owner, states)
        return (sums / owner.bincount(minlength=count + 1).clamp(min=1)[:, None])[:count]


load_text_encoder = functools.lru_cache(maxsize=1)(TextEncoder)


class Reader(nn.Module):
    def __init__(self, name: str, identity: TextEncoderIdentity, width: int) -> None:
        super().__init__()
        self._name, self._identity, self.project = name, identity, nn.Linear(identity.width, width)

    def encoder(self) -> TextEncoder:
        encoder = load_text_encoder(self._name, str(self.project.weight.device))
        if encoder.identity != self._identity:
            raise InputError(f"{self._name} has other weights than the text encoder of this run had.", "mismatch")
        return encoder

    def forward(self, tokens: Tensor) -> Tensor:
        """From `word_tokens`, each token gets its word's vector. A window is read alone, since T5 looks both ways."""
        spans, count = tokens[..., 0], tokens.shape[1]
        vectors = self.project.weight.new_zeros(*spans.shape, self._identity.width)
        if texts := [own for window in tokens.cpu().numpy() if (own := [*map(word_of, window[window[:, 0] > 0])])]:
            vectors[spans > 0] = normed(self.encoder()(texts))
        at = torch.arange(count, device=tokens.device)
        end = torch.where(spans > 0, at, count - 1).flip(1).cummin(dim=1).values.flip(1)
        return self.project(vectors.take_along_dim(end[..., None], 1) * (end - at < spans.gather(1, end))[..., None])
