"""RoboGesture's tests of whether a generator listens or only goes on from its history. They suit both models."""

from collections.abc import Sequence

import numpy as np
import torch

from gesturemill.training.checkpoint import Model
from gesturemill.training.data.loader import Batch
from gesturemill.training.evaluation.judges import FgdEncoder
from gesturemill.training.evaluation.measures import GENERATED, MISMATCHED, REAL, Row, Table, frechet_distance
from gesturemill.training.models.robogesture import RoboGesture
from gesturemill.training.models.samplers import Sampler

_AT_ONCE, _SHUFFLED_PIECES = 64, 34


def sampled(model: Model, batch: Batch, sampler: Sampler, seed: int) -> torch.Tensor:
    """The same seed gives each place in the batch the same noise."""
    generator, count = torch.Generator().manual_seed(seed), len(batch["history"])
    pieces = ({key: each[at : at + _AT_ONCE] for key, each in batch.items()} for at in range(0, count, _AT_ONCE))
    return torch.cat([model.sample(piece, sampler, generator) for piece in pieces])


def swapped(batch: Batch, keys: tuple[str, ...]) -> Batch:
    """Each sample gets those of the one half a batch away, which is of another clip."""
    return batch | {key: batch[key].roll(len(batch[key]) // 2, 0) for key in keys}


def probe(
    model: Model, batch: Batch, encoder: FgdEncoder, sampler: Sampler, seed: int, made: Sequence[torch.Tensor] = ()
) -> Table:
    """`batch` holds real histories, in the order of their clips. `made` may be `sampled` of it and with other audio."""
    sound, order = batch[model.AUDIO[0]], torch.Generator().manual_seed(seed)
    pieces = sound if sound.ndim == 3 else sound.unflatten(1, (_SHUFFLED_PIECES, -1))
    shuffled = pieces[:, torch.randperm(pieces.shape[1], generator=order)].reshape(sound.shape)
    changes = (batch, swapped(batch, model.AUDIO), swapped(batch, model.HISTORY), batch | {model.AUDIO[0]: shuffled})
    made = [*made, *(sampled(model, each, sampler, seed) for each in changes[len(made) :])]
    own, other_audio, other_history, jumbled = made
    audio_mse, history_mse = (float(((each - own) ** 2).mean()) for each in (other_audio, other_history))
    real = encoder.latents(batch["target"].cpu().numpy())

    def fgd(motion: torch.Tensor) -> float | None:
        return frechet_distance(real, encoder.latents(motion.cpu().numpy()))

    held: Row = {}
    if isinstance(model, RoboGesture) and model.cued:  # a change of cue swaps a whole gesture, which hides the rest
        cues = model.aligner.cues(model.aligner(model.aligner.embed(batch["tokens"])), batch["first_token_s"])
        same_cues = sampled(model, changes[1] | dict(zip(model.CUES, cues, strict=True)), sampler, seed)
        held["history_to_audio_with_cues_held"] = history_mse / max(float(((same_cues - own) ** 2).mean()), 1e-12)
    audio_gradient, history_gradient = _gradients(model, batch, seed)
    return {
        REAL: {"samples": len(own), "fgd": frechet_distance(*np.array_split(real, 2))},
        GENERATED: {
            "fgd": fgd(own),
            "mse": float(((own - batch["target"]) ** 2).mean()),
            "audio_swap_mse": audio_mse,
            "history_swap_mse": history_mse,
            "history_to_audio": history_mse / audio_mse if audio_mse else None,
            **held,
            "audio_gradient": audio_gradient,
            "history_gradient": history_gradient,
            "gradient_ratio": history_gradient / audio_gradient if audio_gradient else None,
        },
        MISMATCHED: {"fgd": fgd(other_audio), "mse": float(((other_audio - batch["target"]) ** 2).mean())},
        "shuffled audio": {"fgd": fgd(jumbled), "mse": float(((jumbled - batch["target"]) ** 2).mean())},
    }


def _gradients(model: Model, batch: Batch, seed: int) -> tuple[float, float]:
    """The norms of the generator's loss's gradient at the embedded audio and at the history."""
    torch.manual_seed(seed)
    few = {key: each[:: -(-len(each) // _AT_ONCE)] for key, each in batch.items()}
    audio, history = (each.detach().requires_grad_() for each in model.embed(few))
    loss = model.generator_loss(few, (audio, history))
    by_audio, by_history = torch.autograd.grad(loss, (audio, history), materialize_grads=True)
    return float(by_audio.norm()), float(by_history.norm())
