import json

import pytest
from typer.testing import CliRunner

from gesturemill.cli.app import app
from gesturemill.tasks.library.files import load_library
from gesturemill.tasks.synth.spoken import written_words
from gesturemill.tasks.synth.tagger import Tagger
from gesturemill.tasks.synth.tagger_score import score_tagger
from tests.tasks.synth.llm.mock_server import MockServer, completion, sentences_of

GESTURES = load_library().gestures
TAGGER = Tagger(GESTURES)


def tagged(text, tagger=TAGGER, seed=0):
    words = written_words(text)
    return [(tag.gesture, " ".join(words[tag.first : tag.last + 1])) for tag in tagger.tag(text, seed)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("That is good.", [("thumbs_up", "good.")]),
        ("No, it\u2019s GOOD", [("thumbs_up", "GOOD")]),
        ("It isn't cheap but it is excellent", [("thumbs_up", "excellent")]),
        ("Good morning, prices went up", [("wave", "Good morning,"), ("rise", "went up")]),
        ("She insisted and they begged", [("fist_on_palm", "insisted"), ("palms_together", "begged")]),
        ("I don't know", [("shrug", "don't know")]),
        ("A big thumbs-up from me", [("thumbs_up", "thumbs-up")]),
        ("Hello Sam, I need 3 chairs", [("wave", "Hello"), ("count_three", "3")]),
        ("What a huge garden!", [("wide_apart", "huge")]),
        ("I never came and it was huge", [("wide_apart", "huge")]),
        ("Not only was it huge, I can't stop laughing", [("wide_apart", "huge,"), ("belly_laugh", "laughing")]),
        ("Then mix the flour", [("stir", "mix")]),
        ("She strums the guitar", [("guitar", "strums")]),
    ],
)
def test_inflections_and_phrases_are_tagged(text, expected):
    assert tagged(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "That is not good.",
        "It wasn\u2019t really good",
        "I don't think that the film was excellent.",
        "It is far from perfect, anything but brilliant.",
        "Is it really good?",
        "If it is good we stay",
        "It did him good to sell the goods.",
        "She is good at chess.",
        "We met at the bus stop.",
        "I grew up near Victory Square.",
        "Twenty-three dogs, three hundred cats and a three-legged stool.",
        "A perfect stranger said an awful lot.",
        "It is not, I think, very good.",
        "It is not huge, tiny or expensive.",
        "On 3 March it took 2 1/2 hours for 3 bn users, or 2 000, or 5 % more.",
        "It nearly collapsed, and I was too ill to dance.",
        "The explosion never came.",
        "They cooked the books on Apollo 8.",
    ],
)
def test_negated_and_doubtful_words_are_left_alone(text):
    assert tagged(text) == []


def test_a_shared_keyword_is_tagged_only_within_one_group():
    twin = GESTURES["thumbs_up"]
    same = Tagger({"one": twin, "two": twin})
    assert {tagged("Excellent", same, seed)[0][0] for seed in range(20)} == {"one", "two"}
    assert tagged("Excellent", Tagger({"one": twin, "two": twin.model_copy(update={"group": "other"})})) == []


def test_the_score_counts_right_wrong_and_missed_tags(tmp_path):
    (tmp_path / "sentences.toml").write_text("""
        plain = ["[Hello](wave), it is [excellent](double_thumbs_up).", "A [zorp](wave).", "[Thanks](?thank_you)."]
        idioms = ["Goodbye.", "[Goodbye](thumbs_up) and hello."]
    """)
    score = score_tagger(sentences=tmp_path / "sentences.toml")
    assert (score["tags"], score["precision"], score["labels"], score["recall"]) == (6, 0.5, 4, 0.5)
    assert score["kinds"]["plain"]["precision"] == 1 and len(score["mistakes"]) == 3


def test_the_embedded_tagger_keeps_its_score():
    score = json.loads(CliRunner().invoke(app, ["score-tagger", "--json"]).stdout)
    assert score["sentences"] == 300 and score["precision"] >= 0.9 and score["recall"] >= 0.6


def test_a_language_model_is_scored_the_same_way(tmp_path):
    (tmp_path / "sentences.toml").write_text('plain = ["[Hello](wave) there.", "Oh, [hello](wave).", "Refuse this."]')

    def waves_first(body):
        (text,) = sentences_of(body)
        tagged = {"sentences": [{"gestures": [{"keyword": text.split()[0], "gesture": "wave"}]}]}
        return completion(refusal="No.") if "Refuse" in text else completion(tagged)

    with MockServer() as server:
        server.model = waves_first
        words = ["score-tagger", "--llm", server.url, "--model", "m", "--sentences", str(tmp_path / "sentences.toml")]
        shown = CliRunner().invoke(app, words, env={"COLUMNS": "200"}).stdout
    assert shown.count("50.0% (1 of 2)") == 4 and "500 tokens; no usable reply for 1 sentence" in shown
