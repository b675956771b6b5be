"""`library import`, on takes whose stroke, side and pose are known because the test performs them."""

import dataclasses
import re
import shutil
import zipfile

import numpy as np
import openpyxl
import pytest
from scipy.spatial.transform import Rotation
from typer.testing import CliRunner

from gesturemill.cli.app import app
from gesturemill.motion.boxes import wrists_from_torso_m
from gesturemill.motion.quintic import ease
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.robot_settings import RobotSettings
from gesturemill.schemas.synth_settings import SynthSource
from gesturemill.tasks.library.files import load_library
from gesturemill.tasks.library.importer import import_library
from gesturemill.tasks.library.label_table import Label, read_label_table
from gesturemill.tasks.library.overlay import gesture_motion, stroke_of
from gesturemill.tasks.library.pace import haste
from gesturemill.tasks.library.posture import ARM, to_postures
from gesturemill.tasks.library.stroke import Variation
from gesturemill.tasks.library.stroke_finder import find_stroke
from gesturemill.tasks.library.wording import may_mirror, word_labels
from gesturemill.tasks.mocap.importer import read_motion
from gesturemill.tasks.synth.plan import Planner
from gesturemill.tasks.synth.synthesis import perform, prepare
from tests.tasks.mocap.performer import bvh_text, t_pose
from tests.tasks.synth.made_up import made_up_script, made_up_speech

TABLE = """label,meaning,keywords,example
wave,greeting,"hello, goodbye",I came to say hello to you.
Hands Up,surrender (giving in),,Fine then I [give up] now.
"""


def write_gesture(path, sides=("Right",), swing_hz=2.0, seconds=4.0, t_pose_s=0.0):
    """The forearms are up from 1.5 to 2.5 s of every 4 s, and swing by 20 degrees meanwhile."""
    joints, time_s = t_pose(), np.arange(round(30 * seconds)) / 30
    phase_s = time_s % 4
    up = ease((phase_s - 0.9) / 0.6) - ease((phase_s - 2.5) / 0.6)
    swing = (
        20 * np.sin(2 * np.pi * swing_hz * (phase_s - 1.5)) * ease((phase_s - 1.5) / 0.2) * ease((2.5 - phase_s) / 0.2)
    )
    hanging = ease((time_s - t_pose_s) / 0.3) if t_pose_s else np.ones(len(time_s))
    rotations, positions = {None: Rotation.identity(len(time_s))}, {None: np.zeros((len(time_s), 3))}
    for name, (parent, offset) in joints.items():
        side, sign = ("Left", 1) if name.startswith("Left") else ("Right", -1)
        raised, turn_deg = up * (side in sides), np.zeros((len(time_s), 3))
        if name == f"{side}Arm":
            turn_deg[:, 0], turn_deg[:, 2] = swing * (side in sides), -sign * 72 * hanging
        elif name == f"{side}ForeArm":
            turn_deg[:, 1] = -sign * (20 + 95 * raised) * hanging
        elif name.startswith(f"{side}Hand") and name[-1].isdigit() and "Thumb" not in name:
            turn_deg[:, 2] = -sign * (20 - 18 * raised + np.sin(time_s))
        rotations[name] = rotations[parent] * Rotation.from_euler("xyz", turn_deg, degrees=True)
        positions[name] = positions[parent] + rotations[parent].apply(np.array(offset, float))
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(bvh_text(joints, (rotations, positions)))
    return path


@pytest.fixture(scope="module")
def takes(tmp_path_factory):
    folder = tmp_path_factory.mktemp("takes")
    write_gesture(folder / "wave-1.bvh")
    write_gesture(folder / "Wave take 2.BVH", ["Left"], swing_hz=4.0)
    write_gesture(folder / "hands up" / "a.bvh", ["Left", "Right"], swing_hz=0.0)
    (folder / "labels.csv").write_text(TABLE)
    return folder


@pytest.fixture(scope="module")
def library(takes, tmp_path_factory):
    result = import_library(takes, folder := tmp_path_factory.mktemp("mine"), licence="CC0")
    assert (result.gestures, result.takes, result.left_out) == (["wave", "hands_up"], 3, [])
    return folder


def test_the_stroke_and_its_hands_are_found(library):
    found = [take for gesture in load_library(library).gestures.values() for take in gesture.takes]
    assert {take.name: take.side for take in found} == {"hands up/a": "both", "wave-1": "right", "Wave take 2": "left"}
    for take in found:
        assert 1.3 <= take.stroke[0] <= 1.6 and 2.1 <= take.stroke[1] <= 2.7


def test_a_leading_t_pose_is_not_the_gesture_and_a_take_may_be_the_stroke_alone(tmp_path):
    motion = read_motion(write_gesture(tmp_path / "a.bvh", t_pose_s=0.15))
    side, first, _ = find_stroke(motion)
    assert side == "right" and 39 <= first <= 48
    assert find_stroke(motion.cut(48, 72)) == ("right", 0, 23)


def test_a_take_is_played_as_captured_or_mirrored_and_slowed_where_too_fast(library, takes):
    gestures, captured_m = load_library(library).gestures, {}
    slow = [take.name for take in gestures["wave"].takes].index("wave-1") / 2
    for side in ("right", "left"):
        motion, phases = gesture_motion(gestures["wave"], Variation(side=side, take=slow))
        captured_m[side] = wrists_from_torso_m(motion.pose)[int(30 * phases.stroke_start) : int(30 * phases.stroke_end)]
        assert haste(to_postures(motion.pose), 1 / 30) <= 1
    np.testing.assert_allclose(captured_m["left"][:, ::-1] * (1, -1, 1), captured_m["right"], atol=1e-6)
    source = to_postures(read_motion(takes / "wave-1.bvh").pose)[48:72, ARM[1]]
    stroke = stroke_of(gestures["wave"], Variation(take=slow))
    played = stroke.postures(np.linspace(0, stroke.moving_s, 200))[:, ARM[1]]
    np.testing.assert_allclose(np.median(played, axis=0), np.median(source, axis=0), atol=0.08)
    assert np.ptp(played[:, 2]) == pytest.approx(np.ptp(source[:, 2]), rel=0.15)
    fast = stroke_of(gestures["wave"], Variation(take=0.5 - slow, speed=1.3))
    assert haste(fast.postures(np.arange(-0.1, fast.moving_s + 0.1, 0.01)), 0.01) <= 1 < fast.moving_s
    kept = gestures["wave"].model_copy(update={"mirror": False})
    assert stroke_of(kept, Variation(side="left", take=slow)).sides == (1,)


def test_an_imported_library_gives_labelled_clips(library, tmp_path):
    source, speech = SynthSource(minutes=0.1, library=library), made_up_speech(0)
    made = perform(
        made_up_script(speech, [(0, "wave"), (12, "hands_up"), (23, "wave")]), speech, source, RobotSettings()
    )
    assert not made.drops and len(made.clip.audio) == 800 * len(made.robot_motion.joints)
    assert [use.take[:4].lower() for use in made.clip.gestures] == ["wave", "hand", "wave"]
    script = Planner(source, 0).script(0)
    assert script.tags and "CC0" in script.licence
    (text := tmp_path / "lines.txt").write_text("We said goodbye, and that was our surrender.")
    script = Planner(SynthSource(text=text, library=library), 0).script(0)
    assert [tag.gesture for tag in script.tags] == ["wave", "hands_up"]


def test_a_library_can_be_moved_and_a_changed_take_is_refused(library, tmp_path):
    copy = shutil.copytree(library, tmp_path / library.name)
    assert load_library(copy).fingerprint == load_library(library).fingerprint
    (copy / "takes" / "wave-2.npz").write_bytes(b"other")
    with pytest.raises(InputError, match=r"wave\.toml: .*wave-2\.npz is not the file"):
        prepare(SynthSource(minutes=1, library=copy))


def test_rows_name_files_and_spans_and_each_bad_one_is_reported(tmp_path):
    write_gesture(tmp_path / "in" / "day 1" / "long.bvh", seconds=8.0)
    write_gesture(tmp_path / "in" / "still.bvh", sides=[])
    (tmp_path / "in" / "broken.bvh").write_text("HIERARCHY")
    (tmp_path / "in" / "stray.bvh").write_text("HIERARCHY")
    (tmp_path / "in" / "labels.csv").write_text(
        "File name;Gesture;Start (s);End (s);Notes\nC:\\in\\day 1\\LONG.bvh;wave;0;3,9;\nlong;wave;0:04;8;\n"
        "long;wave;120;240;\nlong;head nod;;;\nstill;idle;;;\nbroken.bvh;wave;;;\ngone.bvh;wave;;;\n"
    )
    result = CliRunner().invoke(app, ["library", "import", str(tmp_path / "in"), str(tmp_path / "out")])
    assert result.exit_code == 0 and "1 gesture with 2 takes" in result.output and "not read: notes" in result.output
    report = (tmp_path / "out" / "left_out.txt").read_text()
    for cause in (
        "gone.bvh (line 8)",
        "stray.bvh: no row",
        "broken: ",
        "is past that",
        "head or foot",
        "still: neither",
    ):
        assert cause in report
    first, second = load_library(tmp_path / "out").gestures["wave"].takes
    assert second.name == "day 1/long at 4 s" and first.stroke == pytest.approx(second.stroke, abs=0.05)


def test_accents_match_however_they_are_stored(takes, tmp_path):
    for name in ("ole\u0301-1.bvh", "cafe\u0301.bvh"):
        shutil.copy(takes / "wave-1.bvh", tmp_path / name)
    (tmp_path / "labels.csv").write_text("label,file\nol\u00e9,\nole\u0301,\nsip,caf\u00e9\n", "utf-8")
    result = import_library(tmp_path, tmp_path / "out")
    assert (result.gestures, result.left_out) == (["ol\u00e9", "sip"], [])


def test_nothing_is_replaced_and_a_failed_import_leaves_nothing(takes, library, tmp_path):
    with pytest.raises(InputError, match="not an empty folder"):
        import_library(takes, library)
    (tmp_path / "other.csv").write_text("label\nbow\n")
    with pytest.raises(InputError, match="no take could be imported"):
        import_library(takes, tmp_path / "out", tmp_path / "other.csv")
    assert [path.name for path in tmp_path.iterdir()] == ["other.csv"]
    with pytest.raises(InputError, match="--labels"):
        import_library(takes / "hands up", tmp_path / "out")


def test_a_workbook_with_notes_and_citations_reads_as_the_plain_table_does(takes, tmp_path):
    book = openpyxl.Workbook()
    for row in (
        ["Notes on\nthe sources"],
        ["Label", "Contextual Meaning", "Keyword 1", "Keyword 2", "Examples", None],
        ["wave [1]", "greeting [2]", "hello", " goodbye\u00a0", "I came to say hello to you."],
        ["Hands Up", "surrender (giving in)", None, None, "Fine then I [give up] now."],
    ):
        book.active.append(row)
    book.save(tmp_path / "labels.xlsx")
    plain, saved = (read_label_table(path).labels for path in (takes / "labels.csv", tmp_path / "labels.xlsx"))
    assert {name: dataclasses.replace(label, line=label.line - 1) for name, label in saved.items()} == plain


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("label,file\nwave,a\n,b", "line 3: it has no label"),
        ("label\n+1\n-1", "would both be named '1'"),
        ("label,file,start\nwave,a,soon", "cannot read 'soon'"),
        ("label,file,start,end\nwave,a,3,2", "not after its start"),
        ("label,mirror\nwave,maybe", "yes or no"),
        ("label,example\nwave,[a] [b]", "line 2, wave: .*exactly one keyword"),
        ("label,file", "no row"),
    ],
)
def test_a_faulty_table_is_refused_with_its_line(takes, tmp_path, rows, message):
    (tmp_path / "labels.csv").write_text(rows)
    with pytest.raises(InputError, match=rf"labels\.csv: .*{message}"):
        import_library(takes, tmp_path / "out", tmp_path / "labels.csv")


def test_missing_keywords_and_examples_are_filled_in():
    worded = word_labels(
        {
            "a": Label(
                "a", 1, meanings=["Showing doubt or worry (at news)"], examples=["I am doubtful about all of it."]
            ),
            "b": Label("b", 2, meanings=["Worry", "a long way round and back"], examples=["No worry at all."]),
            "thumbs_up": Label("Thumbs up", 3),
        }
    )
    assert [each.keywords for each in worded.values()] == [["doubt"], ["worry"], ["thumbs up"]]
    assert (worded["a"].examples, worded["a"].guessed) == (["I am [doubtful] about all of it."], True)
    assert (worded["b"].examples, worded["b"].guessed) == (["No [worry] at all."], False)
    assert worded["thumbs_up"].made_up and all("[thumbs up]" in text for text in worded["thumbs_up"].examples)
    assert [may_mirror(Label(name, 1)) for name in ("point_left", "bright idea")] == [False, True]


def test_seg_as_published(seg, tmp_path):
    source = tmp_path / "SeG_dataset"
    (source / "bvh").mkdir(parents=True)
    for pattern in ("THUMB_UP-1.bvh", "EYE_*TELESCOPE*-3.bvh", "FOREFINGER_RAISE.bvh", "HEAD_NOD-2.bvh"):
        shutil.copy(next(seg.glob(pattern)), source / "bvh")
    shutil.copy(seg.parent / "SeG_list.xlsx", source)
    result = import_library(source, tmp_path / "out")
    assert sorted(result.gestures) == ["eye_telescope", "forefinger_raise", "thumb_up"]
    assert "non-commercial" in load_library(tmp_path / "out").licence


@pytest.mark.parametrize("headings", ["start,end", "Begin Time,End Time", "onset,stop (s)"])
def test_a_span_is_read_under_its_usual_headings(tmp_path, headings):
    (tmp_path / "a.csv").write_text(f"label,file,{headings},start pose\nwave,a,1.5,1:02,rest\n")
    (take,) = read_label_table(tmp_path / "a.csv").labels["wave"].takes
    assert (take.start_s, take.end_s) == (1.5, 62)


@pytest.mark.parametrize("headings", ["start_frame,end_frame", "start,end (ms)", "start,duration", "from,to"])
def test_a_span_in_other_terms_does_not_label_the_whole_file(tmp_path, headings):
    (tmp_path / "a.csv").write_text(f"label,file,{headings}\nwave,a,30,60\n")
    with pytest.raises(InputError, match="give `start` and `end` in seconds"):
        read_label_table(tmp_path / "a.csv")


def test_a_workbook_that_is_damaged_below_its_headings_is_refused(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["label"]), book.active.append([12345]), book.save(tmp_path / "good.xlsx")
    with zipfile.ZipFile(tmp_path / "good.xlsx") as good, zipfile.ZipFile(tmp_path / "bad.xlsx", "w") as bad:
        for name in good.namelist():
            bad.writestr(name, good.read(name).replace(b"12345", b"1e"))
    with pytest.raises(InputError, match=r"bad\.xlsx: not a readable xlsx"):
        read_label_table(tmp_path / "bad.xlsx")


def test_joints_are_named_by_the_table_that_the_error_prints(tmp_path):
    path = write_gesture(tmp_path / "takes/wave.bvh")
    path.write_text(path.read_text().replace("JOINT Head", "JOINT Kopf"))
    (tmp_path / "takes/labels.csv").write_text("label\nwave\n")
    with pytest.raises(InputError) as refusal:
        import_library(tmp_path / "takes", tmp_path / "mine")
    table = re.search(r'(?s)\[import\.joints\].*head = "\?"', str(refusal.value))[0]
    (tmp_path / "names.toml").write_text(re.sub(r".*_hip.*", "", table).replace("?", "Kopf"))
    arguments = [str(tmp_path / "takes"), str(tmp_path / "mine"), "--joints", str(tmp_path / "names.toml")]
    assert CliRunner().invoke(app, ["library", "import", *arguments]).exit_code == 0
    assert load_library(tmp_path / "mine").gestures["wave"].takes[0].side == "right"
