import json
import shutil

import numpy as np
import pytest
import scipy.linalg
import soundfile
from typer.testing import CliRunner

import gesturemill
from gesturemill.cli.app import app
from gesturemill.schemas.errors import InputError
from gesturemill.tasks.intervals import Interval, read_intervals
from gesturemill.training.evaluation.hearing import Use, stray_count
from gesturemill.training.evaluation.measures import accuracy, frechet_distance
from tests.training.toys import toy_corpus


def test_fgd_agrees_with_scipy_and_with_known_gaussians():
    rng = np.random.default_rng(0)
    one, other = rng.normal(size=(200, 6)) @ rng.normal(size=(6, 6)), rng.normal(1, 2, (300, 6))
    a, b = np.cov(one.T), np.cov(other.T)
    expected = np.sum((one.mean(0) - other.mean(0)) ** 2) + np.trace(a + b - 2 * scipy.linalg.sqrtm(a @ b).real)
    assert frechet_distance(one, other) == pytest.approx(expected)
    assert frechet_distance(rng.normal(0, 1, (99_999, 3)), rng.normal(2, 3, (99_999, 3))) == pytest.approx(24, rel=0.02)
    assert frechet_distance(one[:6], other) is None


def test_accuracies_of_a_worked_example():
    row = accuracy([["a", "b"], ["a", "b"], ["c", "d"], ["d", "a"]], ["a", "b", "c", "c"], {"a": "x", "b": "x"})
    assert row == {
        "uses": 4,
        "classes": 3,
        "top_1": 0.5,
        "top_5": 0.75,
        "f1": pytest.approx((2 / 3 + 0 + 2 / 3 + 0) / 4),
        "group_top_1": 0.75,
        "group_top_5": 0.75,
    }


def test_a_stray_cue_counts_once_however_many_chunks_raise_it():
    raised_thrice, near_the_use, later, of_another_class = [(3, 1.0), (3, 1.1), (3, 0.9)], (3, 5.2), (3, 9.0), (4, 1.0)
    assert stray_count([*raised_thrice, near_the_use, later, of_another_class], [Use("a", 5.0, 5.4)]) == 3


def test_robogesture_hears_the_toy_language_and_makes_its_gestures(small_run, toys):
    result = CliRunner().invoke(
        app, ["evaluate", str(small_run), str(toys), "--split", "test", "--split", "val", "--json"]
    )
    report = json.loads(result.stdout)
    head, made, motion, probes = (
        report["tables"][name] for name in ("gesture head", "gestures made", "motion", "probes")
    )
    assert head["generated"]["uses"] == 24
    assert head["generated"]["top_1"] > 0.9 > 0.7 > head["mismatched audio"]["top_1"]
    assert made["real"]["right_group_share"] == 1 and made["real"]["lead_s"] == pytest.approx(0.4, abs=0.1)
    assert made["generated"]["right_group_share"] > 0.8 > 0.6 > made["mismatched audio"]["right_group_share"]
    assert motion["generated"]["colliding_share"] == 0
    assert motion["real"]["mse_rad2"] == 0 < motion["generated"]["mse_rad2"] < motion["mismatched audio"]["mse_rad2"]
    assert probes["generated"]["history_to_audio"] < 2 and probes["generated"]["audio_gradient"] > 0
    again = gesturemill.evaluate(small_run, toys, clips=2)
    assert again["fgd_encoder"] == report["fgd_encoder"] and list((toys / "features/judges").glob("fgd-joints-*"))


def test_gestadapt_keeps_to_its_box(pose_run, toys):
    table = gesturemill.evaluate(pose_run, toys, splits=["test", "val"], clips=14)["tables"]["own box"]
    real, guided, alone, free = (
        table[row]["violation_cm"] for row in ("real", "generated", "conditioning alone", "no box")
    )
    assert real < 1e-3 and guided < alone < free and guided < free / 9
    assert table["generated"]["fgd"] > 0 and table["generated"]["colliding_share"] == 0


def test_audio_with_intervals_and_no_motion(small_run, pose_run, toys, tmp_path):
    lines = ["audio,start,end,gesture"]
    for number in (7, 15, 23):
        clip = gesturemill.open_corpus(toys).load(f"clip-{number}")
        soundfile.write(tmp_path / f"{number}.wav", clip.audio, 24_000)
        lines += [
            f"{number}.wav,{use['keyword_start']},{use['keyword_end']},{use['name']}" for use in clip.labels["gestures"]
        ]
    (table := tmp_path / "intervals.csv").write_text("\n".join(lines))
    tables = gesturemill.evaluate(small_run, table)["tables"]
    assert tables["gesture head"]["generated"]["top_1"] > 0.8 and tables["gestures made"]["generated"]["uses"] == 6
    assert list(tables["motion"]) == ["real, of the reference", "generated", "mean motions alone", "mismatched audio"]
    shown = CliRunner().invoke(app, ["evaluate", str(pose_run), str(table)])
    assert shown.exit_code == 0 and "beat_consistency" in shown.output and "fgd_encoder" in shown.output


def test_a_table_as_a_spreadsheet_saves_it(tmp_path):
    (tmp_path / "a.wav").touch()
    (table := tmp_path / "t.csv").write_bytes(b"\xef\xbb\xbfAudio;Start;End;Gesture\r\na.wav;1,5;2;\r\n;;;\r\n")
    assert read_intervals(table, ["wave"]) == {tmp_path / "a.wav": [Interval(1.5, 2, None)]}
    for row, message in [
        ("a.wav,2,1", "before"),
        ("b.wav,1,2", "no file"),
        ("a.wav,1,2,wav", "'wave'"),
        ("a.wav,0:01,2", "seconds"),
    ]:
        table.write_text(f"audio,start,end,gesture\n{row}")
        with pytest.raises(InputError, match=rf"t\.csv: line 2: .*{message}"):
            read_intervals(table, ["wave"])


def test_a_corpus_that_does_not_match_is_refused(small_run, toys, tmp_path):
    with pytest.raises(InputError, match=r"trained for g1_revo2 \(29 motors\)"):
        gesturemill.evaluate(small_run, toy_corpus(tmp_path / "reachy", "reachy2", {"a": [range(7, 8)]}))
    encoder = next(shutil.copytree(toys, tmp_path / "out").glob("features/*/encoder.json"))
    encoder.write_text(json.dumps(json.loads(encoder.read_text()) | {"weights_sha256": "other"}))
    with pytest.raises(InputError, match="other Mimi weights"):
        gesturemill.evaluate(small_run, tmp_path / "out")
