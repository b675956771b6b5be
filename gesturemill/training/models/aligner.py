"""RoboGesture's semantic-acoustic aligner: shallow layers for the beat, and deep ones for the gesture."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

from gesturemill.schemas.train_settings import TOKEN_HZ, TrainSettings
from gesturemill.training.data.chunks import MOST_CUES, NO_TOKEN
from gesturemill.training.data.lexicon import KEYWORD_WORDS, NO_GESTURE, WORD_PIECES, Lexicon, spelling
from gesturemill.training.data.loader import Batch
from gesturemill.training.models.blocks import Block, normed, silent, weighted_mean
from gesturemill.training.models.reader import Reader, TextEncoderIdentity
from gesturemill.training.models.spotter import CUE_SCORE, Spotter

_PIECES_PER_WIDTH, _PHRASE_TOKENS = 48, 7
_TOKEN_MASKING, _ACOUSTIC_MASKING = 0.08, 0.3
_PLAIN_SHARE = 0.2  # of the tokens outside keywords that the class loss looks at, since each costs the whole lexicon
CUE_CONFIDENCE, CUES_APART_S = 0.2, 1.2


@dataclass(frozen=True)
class Features:
    """Each is batch x tokens x width, but the last, which is 1 wide."""

    first: Tensor
    shallow: Tensor
    words: Tensor
    deep: Tensor
    present: Tensor  # false before the sound and after it


class Aligner(nn.Module):
    vectors: Tensor
    unit_class: Tensor
    unit_pieces: Tensor

    def __init__(
        self, settings: TrainSettings, lexicon: Lexicon, source: tuple[int, int] | TextEncoderIdentity
    ) -> None:
        super().__init__()
        own = settings.robogesture
        self._classes, self.reader, width = len(lexicon.classes), None, own.aligner_width
        if isinstance(source, TextEncoderIdentity):
            self.reader = Reader(str(own.text_encoder), source, width)
        else:
            entries, vector_width = source
            self.register_buffer("vectors", torch.zeros(own.codebooks, entries, vector_width))
            self.project, self.adjust = nn.Linear(2 * vector_width, width), nn.Embedding(entries + 1, width)
            nn.init.zeros_(self.adjust.weight)
        self.blocks = nn.ModuleList(Block(width, settings.expansion) for _ in range(own.aligner_depth * own.aligner))
        self.beat_head, self.word_head, self.since_head = silent(width, 2), nn.Linear(width, width), silent(width, 1)
        self.pieces = nn.EmbeddingBag(_PIECES_PER_WIDTH * width, width, mode="sum")
        nn.init.normal_(self.pieces.weight, std=0.02)
        # The gesture head. A keyword's vector is its own plus that of its spelling, so a few uses teach it.
        self.phrase = nn.Parameter(torch.full((width, 1, _PHRASE_TOKENS), 1 / _PHRASE_TOKENS))
        self.gesture_head, self.units = silent(width, width), nn.Embedding(len(lexicon.units) + 1, width)
        nn.init.zeros_(self.units.weight)
        self.plain_head = silent(width, 1)
        classes = [lexicon.class_index(name) for name, _ in lexicon.units]
        self.register_buffer("unit_class", torch.tensor(classes, dtype=torch.long), persistent=False)
        pieces = torch.zeros(len(lexicon.units) + 1, KEYWORD_WORDS, WORD_PIECES, dtype=torch.long)
        for (_, keyword), unit in lexicon.units.items():
            if words := keyword.split()[-KEYWORD_WORDS:]:
                pieces[unit, : len(words)] = torch.tensor([spelling(word) for word in words])
        self.register_buffer("unit_pieces", pieces.flatten(1), persistent=False)
        self.spotter = Spotter(lexicon) if lexicon.words else None
        self._spellings: dict[str, Tensor] = {}

    def embed(self, tokens: Tensor) -> Tensor:
        present = tokens[..., :1] != NO_TOKEN
        if self.training:
            present = present & (torch.rand(present.shape, device=tokens.device) > _TOKEN_MASKING)
        return (self.reader or self._sound)(tokens.long()) * present

    def _sound(self, tokens: Tensor) -> Tensor:
        """Mimi's own vectors, so that a token which training never met is still near those that it did."""
        semantic = normed(self.vectors[0][tokens[..., 0]])
        acoustic = normed(sum((each[tokens[..., at]] for at, each in enumerate(self.vectors) if at), 0 * semantic))
        if self.training:
            acoustic = acoustic * (torch.rand(len(tokens), 1, 1, device=tokens.device) > _ACOUSTIC_MASKING)
        return self.adjust(tokens[..., 0] + 1) + self.project(torch.cat([semantic, 0.5 * acoustic], dim=-1))

    def forward(self, embedded: Tensor) -> Features:
        layers = [embedded]
        for block in self.blocks:
            layers.append(block(layers[-1]))
        depth = len(self.blocks)
        first, shallow, words, deep = (
            normed(layers[at]) for at in (min(depth, 1), depth // 2, depth - (depth + 2) // 4, depth)
        )
        return Features(first, shallow, words, deep, (embedded != 0).any(dim=-1, keepdim=True))

    def beat_loss(self, features: Features, batch: Batch) -> Tensor:
        error = (self.beat_head(features.shallow) - batch["beat"]) ** 2
        return weighted_mean(error, (batch["tokens"][..., :1] != NO_TOKEN).float())

    def word_loss(self, features: Features, batch: Batch) -> Tensor:
        """Each token picks its word from those of the batch."""
        spoken = batch["spelling"][..., 0] > 0
        if not spoken.any():
            return features.words.new_zeros(())
        pieces = batch["spelling"][spoken].long()
        _, which = torch.unique((pieces[:, 0] << 30) + (pieces[:, 1] << 15) + pieces.sum(1), return_inverse=True)
        words = pieces.new_zeros(int(which.max()) + 1, WORD_PIECES).index_copy_(0, which, pieces)
        return functional.cross_entropy(self.word_head(features.words[spoken]) @ self._spelled(words).T, which)

    def class_losses(self, features: Features, batch: Batch) -> tuple[Tensor, Tensor]:
        """Of the unit, and of the time since its keyword began. Clips without labels play no part."""
        phrases, plain, units = self.examples(features, batch)
        if not len(units):
            return features.deep.new_zeros(()), features.deep.new_zeros(())
        late_s = self.since_head(features.deep)[..., 0] - batch["since_keyword_s"]
        wrong = functional.cross_entropy(self.logits(phrases, plain, self.unit_vectors()), units)
        return wrong, weighted_mean(late_s.abs(), (batch["units"] > NO_GESTURE).float())

    def examples(self, features: Features, batch: Batch) -> tuple[Tensor, Tensor, Tensor]:
        """The head's two inputs and the right unit, for the keywords' tokens and some of the others."""
        units = batch["units"].long()
        drawn = torch.rand(units.shape, device=units.device) < _PLAIN_SHARE
        chosen = (units > NO_GESTURE) | ((units == NO_GESTURE) & drawn)
        return self._phrases(features)[chosen], self.plain_head(features.deep[chosen]), units[chosen]

    def class_shares(self, features: Features) -> Tensor:
        """Batch x tokens x classes: the chance that the token is in a keyword of the class."""
        return self._by_class(self._unit_shares(features))

    def classify(self, features: Features, weights: Tensor) -> Tensor:
        """Batch x classes: their chances, given that the tokens with weight are one keyword."""
        phrases = (self._phrases(features) * weights[..., None]).sum(dim=1) / weights.sum(dim=1, keepdim=True)
        logits = phrases @ self.unit_vectors()[1:].T
        if self.spotter:
            logits = self.spotter.fills(self._word_shares(features), weights, logits[:, self._classes :])
        return self._by_class(logits.softmax(dim=-1))

    def cues(self, features: Features, first_token_s: Tensor) -> tuple[Tensor, Tensor]:
        """The classes that it hears, or -1, and when their keywords start. Each is batch x MOST_CUES."""
        times_s = token_times_s(first_token_s, features.deep.shape[1])
        if self.spotter:
            head = self._unit_shares(features)[..., self._classes :].mT
            scores, keyword = self.spotter.starts(self._word_shares(features), head).max(dim=1)
            classes, keyword_s = self.unit_class[self._classes + keyword], times_s - 0.5 / TOKEN_HZ
            peaks, at = _peaks(scores, times_s)
            return torch.where(peaks >= CUE_SCORE, classes.gather(1, at), -1), keyword_s.gather(1, at)
        shares = self.class_shares(features).mT
        confidence, best = functional.avg_pool1d(shares, 3, 1, 1).max(dim=1)
        peaks, at = _peaks(confidence, times_s)
        found, near = best.gather(1, at), (times_s[:, None] - times_s.gather(1, at)[..., None]).abs() < CUES_APART_S
        votes = shares.take_along_dim(found[..., None], 1) * near + 1e-12
        starts_s = times_s - self.since_head(features.deep)[..., 0]
        return torch.where(peaks >= CUE_CONFIDENCE, found, -1), (votes * starts_s[:, None]).sum(2) / votes.sum(2)

    def _unit_shares(self, features: Features) -> Tensor:
        logits = self.logits(self._phrases(features), self.plain_head(features.deep), self.unit_vectors())
        return logits.float().softmax(dim=-1)[..., 1:]

    def _word_shares(self, features: Features) -> Tensor:
        assert self.spotter
        logits = self.word_head(features.words) @ self._spelled_once("words", self.spotter.word_pieces).T
        return (logits.float().softmax(dim=-1) * features.present).mT

    def _by_class(self, shares: Tensor) -> Tensor:
        """From those of the last units: all of them, or the keywords."""
        classes = self.unit_class[-shares.shape[-1] :]
        return shares.new_zeros(*shares.shape[:-1], self._classes).index_add_(-1, classes, shares)

    def _phrases(self, features: Features) -> Tensor:
        words = self.word_head(features.words).mT
        around = functional.conv1d(words, self.phrase, padding=_PHRASE_TOKENS // 2, groups=len(self.phrase)).mT
        return around + self.gesture_head(features.deep)

    def unit_vectors(self) -> Tensor:
        return self.units.weight + self._spelled_once("units", self.unit_pieces)

    def _spelled_once(self, name: str, pieces: Tensor) -> Tensor:
        """Spelling takes longer than a chunk's aligner, so outside training it is kept."""
        if self.training:
            self._spellings.clear()
            return self._spelled(pieces)
        if name not in self._spellings or self._spellings[name].device != pieces.device:
            self._spellings[name] = self._spelled(pieces).detach()
        return self._spellings[name]

    @staticmethod
    def logits(phrases: Tensor, plain: Tensor, vectors: Tensor) -> Tensor:
        """No gesture starts well ahead, since most tokens are that."""
        logits = phrases @ vectors.T
        return torch.cat([logits[..., :1] + 8 + 4 * plain, logits[..., 1:]], dim=-1)

    def _spelled(self, pieces: Tensor) -> Tensor:
        counts = (pieces > 0).sum(dim=1)
        sums = self.pieces(pieces[pieces > 0] % self.pieces.num_embeddings, counts.cumsum(0) - counts)
        return sums * counts.clamp(min=1)[:, None] ** -0.5


def _peaks(scores: Tensor, times_s: Tensor) -> tuple[Tensor, Tensor]:
    """The greatest that lie apart, and their tokens. Each is batch x MOST_CUES."""
    peaks = []
    for _ in range(MOST_CUES):
        peaks.append(peak := scores.max(dim=1, keepdim=True))
        scores = scores.masked_fill((times_s - times_s.gather(1, peak.indices)).abs() < CUES_APART_S, -torch.inf)
    return torch.cat([each.values for each in peaks], dim=1), torch.cat([each.indices for each in peaks], dim=1)


def token_times_s(first_token_s: Tensor, count: int) -> Tensor:
    """Of their centres, from the chunk's start."""
    return first_token_s[:, None] + (torch.arange(count, device=first_token_s.device) + 0.5) / TOKEN_HZ
