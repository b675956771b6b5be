"""Scores RoboGesture's gesture head, on the chunks that a stream would have."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import torch

from gesturemill.schemas.clock import MOTION_HZ
from gesturemill.schemas.train_settings import TOKEN_HZ
from gesturemill.training.audio.mimi import Tokens
from gesturemill.training.data.chunks import CHUNK_FRAMES
from gesturemill.training.data.lexicon import Lexicon, plain
from gesturemill.training.data.statistics import some
from gesturemill.training.evaluation.measures import GENERATED, MISMATCHED, Table, accuracy, mean
from gesturemill.training.models.aligner import CUES_APART_S, token_times_s
from gesturemill.training.models.robogesture import RoboGesture
from gesturemill.training.rollout import on_device

_AT_ONCE, _NEAR_S, _STRAY_CLIPS = 64, 0.5, 30


@dataclass(frozen=True)
class Use:
    """A gesture that some speech calls for."""

    name: str | None
    start_s: float  # of its keyword, or of an annotated interval
    end_s: float
    keyword: str | None = None


@dataclass(frozen=True)
class Spoken:
    tokens: Tokens
    uses: Sequence[Use] | None  # None: not annotated
    speaker: str | None = None


def head_table(model: RoboGesture, lexicon: Lexicon, clips: Sequence[Spoken], groups: dict[str, str]) -> Table:
    """Each use is scored once, in the first chunk that has heard all of it, among the classes alone."""
    uses = [(at, use) for at, clip in enumerate(clips) for use in clip.uses or ()]
    others = [np.resize(clips[at - 1].tokens, clip.tokens.shape) for at, clip in enumerate(clips)]
    own = _answers(model, lexicon, [(clips[at].tokens, use) for at, use in uses])
    other = _answers(model, lexicon, [(others[at], use) for at, use in uses])
    heard = set(lexicon.keywords)
    is_new = [use.keyword is not None and (use.name, plain(use.keyword)) not in heard for _, use in uses]
    subsets = {GENERATED: (own, [True] * len(uses))}
    if len(clips) > 1:
        subsets[MISMATCHED] = other, [True] * len(uses)
    if any(is_new):
        subsets["keyword not in the lexicon"] = own, is_new
    if 1 < len(speakers := {clip.speaker for clip in clips if clip.uses}) <= 8:
        subsets |= {
            str(name): (own, [clips[at].speaker == name for at, _ in uses]) for name in sorted(speakers, key=str)
        }
    table: Table = {}
    for row, (answers, chosen) in subsets.items():
        kept = [(answer, use) for answer, (_, use), keep in zip(answers, uses, chosen, strict=True) if keep]
        named = [(ranked, use.name, cued) for (ranked, cued), use in kept if use.name]
        table[row] = accuracy([each[0] for each in named], [each[1] for each in named], groups) | {
            "cued_share": mean([bool(cued) for (_, cued), _ in kept]),
            "rightly_cued_share": mean([name in cued for _, name, cued in named]),
        }
    annotated = some([clip for clip in clips if clip.uses is not None], _STRAY_CLIPS)
    table[GENERATED]["stray_cues_per_minute"] = _stray_cues_per_minute(model, annotated)
    return table


@torch.no_grad()
def _answers(
    model: RoboGesture, lexicon: Lexicon, uses: Sequence[tuple[Tokens, Use]]
) -> list[tuple[list[str], set[str]]]:
    """The five likeliest classes, and those that it cues near the use."""
    answers = []
    for first in range(0, len(uses), _AT_ONCE):
        group = uses[first : first + _AT_ONCE]
        starts = [_first_to_hear(model, use.end_s) for _, use in group]
        batch = on_device(
            [model.hearing.heard(each[0], start) for each, start in zip(group, starts, strict=True)], model
        )
        features = model.aligner(model.aligner.embed(batch["tokens"]))
        times_s = token_times_s(batch["first_token_s"], features.deep.shape[1])
        spans_s = np.array([(use.start_s, use.end_s) for _, use in group]) - np.array(starts)[:, None] / MOTION_HZ
        middle_s, length_s = (
            times_s.new_tensor(each)[:, None] for each in (spans_s.mean(axis=1), np.ptp(spans_s, axis=1))
        )
        apart_s = (times_s - middle_s).abs()
        within = (apart_s < length_s / 2) | (apart_s == apart_s.amin(dim=1, keepdim=True))
        best = model.aligner.classify(features, within.float()).argsort(dim=1, descending=True)[:, :5].tolist()
        classes, keywords_s = (each.cpu().numpy() for each in model.aligner.cues(features, batch["first_token_s"]))
        for at, (ranked, (low_s, high_s)) in enumerate(zip(best, spans_s, strict=True)):
            near = (classes[at] >= 0) & (keywords_s[at] > low_s - _NEAR_S) & (keywords_s[at] < high_s + _NEAR_S)
            answers.append(([lexicon.classes[i] for i in ranked], {lexicon.classes[i] for i in classes[at, near]}))
    return answers


def _first_to_hear(model: RoboGesture, time_s: float) -> int:
    start = max(int(time_s) - 4, 0) * CHUNK_FRAMES
    while model.hearing.span(start).stop / TOKEN_HZ < time_s:
        start += CHUNK_FRAMES
    return start


@torch.no_grad()
def _stray_cues_per_minute(model: RoboGesture, clips: Sequence[Spoken]) -> float | None:
    """Cues that are near no use. One that several chunks raise counts once."""
    strays, chunks = 0, 0
    for clip in clips:
        starts, cues = range(0, int(len(clip.tokens) / TOKEN_HZ * MOTION_HZ), CHUNK_FRAMES), []
        for first in range(0, len(starts), _AT_ONCE):
            batch = on_device([model.hearing.heard(clip.tokens, start) for start in starts[first:][:_AT_ONCE]], model)
            classes, keywords_s = model.aligner.cues(
                model.aligner(model.aligner.embed(batch["tokens"])), batch["first_token_s"]
            )
            for chunk, cue in (classes >= 0).nonzero().tolist():
                cues.append((int(classes[chunk, cue]), first + chunk + float(keywords_s[chunk, cue])))
        strays += stray_count(cues, clip.uses or ())
        chunks += len(starts)
    return 60 * strays / chunks if chunks else None


def stray_count(cues: Sequence[tuple[int, float]], uses: Sequence[Use]) -> int:
    """A cue is a class and the start of its keyword."""
    far = sorted(cue for cue in cues if not any(u.start_s - _NEAR_S < cue[1] < u.end_s + _NEAR_S for u in uses))
    return len(far) - sum(one[0] == two[0] and two[1] - one[1] < CUES_APART_S for one, two in pairwise(far))
