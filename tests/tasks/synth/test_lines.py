import json
import random
from collections import defaultdict

import openpyxl
import pytest

from gesturemill.schemas.errors import InputError
from gesturemill.schemas.synth_settings import SynthSource
from gesturemill.tasks.library.files import load_library
from gesturemill.tasks.synth.lines import MAX_LINE_CHARACTERS, cells_of, read_line, read_lines
from gesturemill.tasks.synth.plan import Planner

TEXTS = ["Hi, café; come in.", 'She said "stop"']
FILES = [
    ("a.txt", '\ufeff Hi,\u00a0 café; come in.\r\n\r\n\tShe said "stop"'),
    ("a.txt", 'Hi, café; come in.\rShe said "stop"'),
    ("a.csv", 'text\n"Hi, café; come in."\n"She said ""stop"""\n'),
    ("a.csv", 'Text\r\n"Hi, café; come in."\r\nShe said "stop"\r\n'),
    ("a.CSV", '\ufeffsep=;\nMy lines;;\n;;\nNo.; TEXT ;\n1;"Hi, café;\n come in.";\n;;\n2;She said "stop";\n3;;'),
    ("a.tsv", 'id\tsentence\n1\tHi, café; come in.\nid\tsentence\n2\tShe said "stop"'),
    ("a.jsonl", "\ufeff" + "\r\n\r\n".join(json.dumps({"Text": text, "id": 1, "emotion": None}) for text in TEXTS)),
    ("a.jsonl", "\n".join(map(json.dumps, TEXTS))),
    ("a.txt", '1.\tHi, cafe\u0301; come in.[2] (Applause)\n[Music]\no\tShe said "stop"'),
    ("a.txt", '\uf0b7\t[00:01:02] <p>Hi, <b>caf&eacute;</b>; come in.</p>\n(b) She said "stop"'),
    ("a.md", '```text\n## Hi, café; [come in](https://a.org/b).\n> - She said [pause] "stop"\n```'),
    ("a.txt", 'No.\tText\n1\t"Hi, café; come in."\n2\t"She said ""stop"""'),
    ("a.txt", "\n".join(json.dumps({"text": text}) for text in TEXTS)),
    ("a.json", json.dumps([{"text": text} for text in TEXTS], indent=2)),
]


def scripts(tmp_path, name, content, **settings):
    (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return list(Planner(SynthSource(text=tmp_path / name, **settings), 0).scripts())


@pytest.mark.parametrize(("name", "content"), FILES)
def test_files_as_people_save_them_read_alike(tmp_path, name, content):
    assert [script.text for script in scripts(tmp_path, name, content)] == TEXTS


def test_a_workbook_reads_alike(tmp_path):
    book = openpyxl.Workbook()
    sheet = book.create_sheet()
    for row in (["Lines"], [], [None, "Text"], *([None, text] for text in TEXTS)):
        sheet.append(row)
    book.save(tmp_path / "a.xlsx")
    assert [line.sentences[0] for line in read_lines(tmp_path / "a.xlsx", "calm", {})] == TEXTS
    book.worksheets[0].append(["Text"])
    book.save(tmp_path / "a.xlsx")
    assert [line.sentences[0] for line in read_lines(tmp_path / "a.xlsx", "calm", {})] == TEXTS
    book.worksheets[0].append(["Another speaker's line."])
    book.save(tmp_path / "a.xlsx")
    with pytest.raises(InputError, match="sheets 'Sheet' and 'Sheet1' each hold"):
        read_lines(tmp_path / "a.xlsx", "calm", {})


def test_one_column_from_a_semicolon_locale_keeps_its_commas(tmp_path):
    assert [script.text for script in scripts(tmp_path, "a.csv", "text\nYes, please.\n")] == ["Yes, please."]


def test_a_line_may_bring_its_emotions_and_gestures(tmp_path):
    content = "text,emotion,gestures\nHello. Dr. Lee said hello.,Happy sad,wave: hello (#2)\nHello there.,,\n"
    given, bare = scripts(tmp_path, "a.csv", content, text_emotion="calm")
    assert [(s.text, s.emotion) for s in given.sentences] == [("Hello.", "happy"), ("Dr. Lee said hello.", "sad")]
    assert [(tag.gesture, tag.first) for tag in given.tags] == [("wave", 4)] and (bare.emotion, bare.tags) == (
        "calm",
        (),
    )
    assert read_line(cells_of(given), "calm", {"wave": 0}).tags == given.tags


@pytest.mark.parametrize("text", ["1984. It was cold.", "-5 is cold.", "J. Li saw [the robot] (a toy) & 3 < 4."])
def test_what_only_looks_like_markup_stays(text):
    assert " ".join(read_line({"text": text}, "calm", {}).sentences) == text


@pytest.mark.parametrize(
    "cells",
    [
        {"Emotions": "Joy / Sadness", "Gesture": "Wave: Hello, Thumbs up: well, done"},
        {"mood": "happy, sad", "gesture_tags": 'wave: "hello"\nthumbs-up: well done;'},
        {"emotoin": "happy sad", "gestures": "wave, thumbs_up", "keywords": "hello, well done"},
        {"emotion": ["happy", "sad"], "gestures": ["wave", "thumbs_up: well done"]},
    ],
)
def test_labels_as_people_type_them_read_alike(tmp_path, cells):
    (script,) = scripts(tmp_path, "a.json", json.dumps([{"text": "Oh, hello. Well done."} | cells]))
    assert [sentence.emotion for sentence in script.sentences] == ["happy", "sad"]
    assert [(tag.gesture, tag.first, tag.last) for tag in script.tags] == [("wave", 1, 1), ("thumbs_up", 2, 3)]


def test_a_dash_stands_for_no_label():
    line = read_line({"text": "Hello.", "emotion": "N/A", "gestures": "-"}, "calm", load_library().gestures)
    assert (line.emotions, line.tags) == (("calm",), ())


def test_with_minutes_the_lines_come_round_again(tmp_path):
    first, _, again, *_ = scripts(tmp_path, "a.txt", "Hello there.\nThat is all.", minutes=1)
    assert (first.text, first.split) == (again.text, again.split) and first.tags
    assert first.seed != again.seed and first.clip_id != again.clip_id


def test_a_density_thins_the_tags_and_keeps_the_rarer_classes(tmp_path):
    content = "Hello, that is excellent.\n" * 200
    (every, *_), thinned = (scripts(tmp_path, "a.txt", content, gestures_per_minute=rate) for rate in (None, 6))
    assert len(every.tags) == 2 and sum(len(script.tags) for script in thinned) == pytest.approx(82, abs=15)
    assert sum(tag.first == 0 for script in thinned for tag in script.tags) == pytest.approx(41, abs=15)


def test_a_sentence_that_lines_share_is_in_one_split(tmp_path):
    rng = random.Random(0)
    lines = [f"Own words {n}. {'Thank you!' if n % 3 == 0 else f'Shared {rng.randrange(500)}.'}" for n in range(600)]
    splits = defaultdict(set)
    for script in scripts(tmp_path, "a.txt", "\n".join([*lines, "THANK YOU"])):
        for sentence in script.sentences:
            splits[sentence.text.lower().strip("!")].add(script.split)
    assert all(len(found) == 1 for found in splits.values()) and splits["thank you"] == {"train"}
    assert set().union(*(found for text, found in splits.items() if "shared" in text)) == {"train", "val", "test"}


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.txt", " \n\n", "no text"),
        ("a.txt", "café".encode("cp1252"), "not UTF-8"),
        ("a.csv", "text\nhello".encode("utf-16-le"), "not UTF-8"),
        ("a.txt", "ok\n\n" + "a" * (MAX_LINE_CHARACTERS + 1), "line 3: it has 5,001 characters"),
        ("a.csv", "Hello.\nGoodbye.", "no column is headed 'text'"),
        ("a.csv", "id,text\n1,Yes, please.", "line 2 has more cells"),
        ("a.csv", 'id,text\n1,"Open\n2,Next', "line 2: unexpected end"),
        ("a.csv", "text,Text\na,b", "two columns"),
        ("a.csv", "text,emotion\nHi.,hapy", "line 2: .*Did you mean 'happy'"),
        ("a.csv", "text,emotion\nHi.,happy sad", "2 emotions for 1 sentences"),
        ("a.csv", "text,gestures\nHi.,wave: hello", "'hello' of wave is not in the text"),
        ("a.csv", "text,gestures\nHi.,wavee: hi", "Did you mean 'wave'"),
        ("a.jsonl", '{"text": "Hi."}\n{"text": "Cut', "line 2: not JSON"),
        ("a.csv", "text,gestures\nIt rained.,wave", "say which word wave goes on"),
        ("a.csv", "text,emotion\nHi.,hapy\nHo.,hapy\nHa.,sadd", "'hapy'.*\n.*line 4: .*'sadd'"),
        ("a.csv", "script,sentence\nIntro,Hi.", "both 'script' and 'sentence'"),
        ("a.txt", "Hello [wave] there.", "would be read aloud"),
        ("a.txt", "That is [good](thumbs_up).", "would be read aloud"),
        ("a.txt", "<sad> It rained.", "would be read aloud"),
        ("a.jsonl", '{"words": "Hi."}', 'line 1: it has no "text"'),
        ("a.jsonl", '{"text": ["Hi."]}', "must be a string"),
        ("a.xlsx", "text\nHi.", "not a readable xlsx"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, name, content, message):
    with pytest.raises(InputError, match=rf"{name}: .*{message}"):
        scripts(tmp_path, name, content)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.rtf", "{\\rtf1\\ansi Hello there.}", "rtf files are not read"),
        ("a.srt", "1\n00:00:01,000 --> 00:00:02,000\nHello there.\n", "srt files are not read"),
        ("a.txt", "We all went to see the new film on Friday, and it was not\ngood.\n", "line 1 ends in the middle"),
    ],
)
def test_markup_and_wrapped_text_are_refused_and_not_spoken(tmp_path, name, content, cause):
    (tmp_path / name).write_text(content)
    with pytest.raises(InputError, match=cause):
        read_lines(tmp_path / name, "neutral", {})


def test_a_long_row_of_dots_is_refused_at_once(tmp_path):
    with pytest.raises(InputError, match="1,000,001 characters"):
        scripts(tmp_path, "a.txt", "." * 10**6 + "a")


def test_a_transcript_without_stops_is_not_taken_for_wrapped_text(tmp_path):
    (tmp_path / "a.txt").write_text("so on Friday we all went to see the new film down in the town\n" * 5)
    assert len(read_lines(tmp_path / "a.txt", "neutral", {})) == 5
