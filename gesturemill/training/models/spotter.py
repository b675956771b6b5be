"""Finds keywords in the words that the aligner hears.

The gesture head meets a keyword in only a few sentences, and learns those. A word is learned from every sentence that
has it. The weights here were chosen on the validation split of the default 20 hours.
"""

import torch
from torch import Tensor, nn
from torch.nn import functional

from gesturemill.training.data.lexicon import Lexicon, spelling

CUE_SCORE = -2.3  # the least that makes a cue
_WORD_TOKENS = 5  # about a word's length
_HEAD_WEIGHT, _HEAD_WEIGHT_IN_SPAN, _FURTHER_WORD = 0.2, 0.25, 0.7


class Spotter(nn.Module):
    """`heard` is batch x words x tokens, and `head` is batch x keywords x tokens. Both are chances."""

    word_pieces: Tensor
    words: Tensor
    prior: Tensor

    def __init__(self, lexicon: Lexicon) -> None:
        super().__init__()
        index, phrases = {word: at for at, word in enumerate(lexicon.words)}, lexicon.keyword_words()
        most = max(map(len, phrases))
        words = torch.tensor([[index[word] for word in each] + [-1] * (most - len(each)) for each in phrases])
        prior = torch.tensor(lexicon.tagged_shares).log() + _FURTHER_WORD * (words[:, 1:] >= 0).sum(dim=1)
        pieces = torch.tensor([spelling(word) for word in lexicon.words])
        for name, values in (("word_pieces", pieces), ("words", words), ("prior", prior)):
            self.register_buffer(name, values, persistent=False)

    def starts(self, heard: Tensor, head: Tensor) -> Tensor:
        """Batch x keywords x tokens: how well the keyword, with its gesture, starts at that token."""
        first = heard[:, self.words[:, 0]]
        scores, length = (first + 0.01).log(), _ahead(first, _WORD_TOKENS).sum(dim=-1)
        for place in range(1, self.words.shape[1]):
            longer = self.words[:, place] >= 0
            later = _ahead(heard[:, self.words[longer, place]], 4 * place + 4)[..., 1:]
            scores[:, longer] += (later.amax(dim=-1) + 0.01).log()
            length[:, longer] += later.sum(dim=-1)
        context = (_ahead(head, _WORD_TOKENS).mean(dim=-1) + 1e-6).log()
        return scores + (length + 0.01).log() + self.prior[:, None] + _HEAD_WEIGHT * context

    def fills(self, heard: Tensor, weights: Tensor, head_logits: Tensor) -> Tensor:
        """Batch x keywords: how well the keyword explains the tokens with weight, and they each of its words."""
        scores, explained = _HEAD_WEIGHT_IN_SPAN * head_logits, heard.new_zeros(*head_logits.shape, heard.shape[-1])
        for words in self.words.T:
            own = heard[:, words] * (words >= 0)[:, None]
            scores = scores + 0.5 * ((own * weights[:, None]).amax(dim=-1) + 1e-4).log() * (words >= 0)
            explained = explained.maximum(own)
        return scores + ((explained + 1e-4).log() * weights[:, None]).sum(dim=-1) / weights.sum(dim=1, keepdim=True)


def _ahead(values: Tensor, count: int) -> Tensor:
    """Each token and those after it, on a new last axis."""
    return functional.pad(values, (0, count - 1)).unfold(-1, count, 1)
