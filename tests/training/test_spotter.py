from collections import Counter

import pytest
import torch

from gesturemill.training.data.lexicon import Lexicon
from gesturemill.training.models.spotter import CUE_SCORE, Spotter

USES = Counter({("phone", "call"): 9, ("shout", "call out"): 9, ("dial", "fine tune"): 4, ("point", "this"): 1})
TEXTS = (
    [["Call", "me."]] * 9 + [["call", "out"]] * 8 + [["call-out"]] + [["Fine-tune", "it"]] * 4 + [["this", "one"]] * 499
)
LEXICON = Lexicon.of(["phone", "shout", "dial", "point"], USES).for_spotting(USES, TEXTS)
KEYWORDS = [keyword for _, keyword in LEXICON.keywords]


def heard(*words):
    """Each lasts four tokens, after eight of silence."""
    chances = torch.zeros(1, len(LEXICON.words), 30)
    for at, word in enumerate(words):
        chances[0, LEXICON.words.index(word), 8 + 4 * at : 12 + 4 * at] = 0.9
    return chances


def test_the_lexicon_counts_how_often_a_keyword_has_its_gesture():
    shares = dict(zip(KEYWORDS, LEXICON.tagged_shares, strict=True))
    assert shares == pytest.approx({"call": 9 / 18.5, "call out": 9 / 9.5, "fine tune": 4 / 4.5, "this": 1 / 499.5})
    assert dict(zip(KEYWORDS, LEXICON.keyword_words(), strict=True))["fine tune"] == ["fine tune"]


@pytest.mark.parametrize(
    ("words", "keyword", "token"),
    [
        (["me", "call", "me"], "call", 12),
        (["call", "out"], "call out", 8),
        (["out", "call"], "call", 12),
        (["fine tune", "it"], "fine tune", 8),
        (["this", "one"], None, None),  # it seldom has its gesture
        ([], None, None),
    ],
)
def test_the_keyword_that_was_said_scores_best_where_it_starts(words, keyword, token):
    scores = Spotter(LEXICON).starts(heard(*words), torch.full((1, len(KEYWORDS), 30), 0.01))[0]
    best, at = divmod(int(scores.argmax()), 30)
    found = (KEYWORDS[best], at) if scores.max() >= CUE_SCORE else (None, None)
    assert found == (keyword, token)


@pytest.mark.parametrize(("tokens", "keyword"), [(4, "call"), (8, "call out")])
def test_a_span_is_named_by_all_its_words_and_no_others(tokens, keyword):
    weights = ((torch.arange(30) >= 8) & (torch.arange(30) < 8 + tokens)).float()[None]
    scores = Spotter(LEXICON).fills(heard("call", "out"), weights, torch.zeros(1, len(KEYWORDS)))
    assert KEYWORDS[scores.argmax()] == keyword
