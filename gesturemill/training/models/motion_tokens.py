"""Discrete motion tokens: residual vector quantisation of a tenth of a second, for the body and then for the hands."""

import torch
from torch import Tensor

TOKEN_FRAMES, ENTRIES = 3, 512
LEVELS = 4  # codebooks for the body, and as many for the hands
_ROUNDS = 8  # of k-means


def patches(motion: Tensor) -> Tensor:
    """... x frames x motors to ... x tokens x (TOKEN_FRAMES x motors)."""
    return motion.unflatten(-2, (-1, TOKEN_FRAMES)).flatten(-2)


def distances(values: Tensor, codebook: Tensor) -> Tensor:
    """Squared, to each entry, less a term that is the same for all."""
    with torch.autocast(values.device.type, enabled=False):  # the later codebooks are finer than bfloat16
        return (codebook**2).sum(dim=1) - 2 * values.float() @ codebook.T


def fit_codebooks(values: Tensor, is_hand: Tensor) -> Tensor:
    """From patches, codebooks x ENTRIES x a patch's width. Each is 0 outside its own motors."""
    codebooks, left = [], values
    for motors in [~is_hand] * LEVELS + [is_hand] * LEVELS:
        own = left * motors.repeat(TOKEN_FRAMES)
        codebook = own[torch.randint(len(own), (ENTRIES,))]
        for _ in range(_ROUNDS):
            nearest = distances(own, codebook).argmin(dim=1)
            counts = nearest.bincount(minlength=ENTRIES)[:, None]
            sums = torch.zeros_like(codebook).index_add_(0, nearest, own)
            codebook = torch.where(counts > 0, sums / counts, codebook)
        codebooks.append(codebook)
        left = left - codebook[distances(own, codebook).argmin(dim=1)]
    return torch.stack(codebooks)


def quantised(values: Tensor, codebooks: Tensor) -> tuple[list[Tensor], list[Tensor]]:
    """Each codebook's tokens, and what the first 0, 1, ... and all of them stand for."""
    tokens, sums = [], [torch.zeros_like(values)]
    for codebook in codebooks:
        tokens.append(distances(values - sums[-1], codebook).argmin(dim=-1))
        sums.append(sums[-1] + codebook[tokens[-1]])
    return tokens, sums
