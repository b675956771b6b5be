import subprocess
import sys

import av
import numpy as np
import pytest
import soundfile
import soxr
from typer.testing import CliRunner

import gesturemill
from gesturemill.cli.app import app
from gesturemill.live.audio_file import read_speech
from gesturemill.robot.positions import point_positions_m
from gesturemill.schemas.errors import InputError
from tests.training.toys import SMALL


@pytest.fixture
def speech(toys, tmp_path):
    audio = soxr.resample(gesturemill.open_corpus(toys).load("clip-7").audio[:100_800], 24_000, 44_100)
    soundfile.write(tmp_path / "speech.flac", np.c_[audio, 0 * audio], 44_100)
    return tmp_path / "speech.flac"


def test_generated_joints_last_as_long_as_the_audio_and_clear_the_vendors_meshes(
    small_run, pose_run, speech, shared, tmp_path
):
    files = [tmp_path / "joints.npz", tmp_path / "pose.npz"]
    for run, file in zip((small_run, pose_run), files, strict=True):
        command = ["generate", str(run), str(speech), str(file)]
        assert CliRunner().invoke(app, command).exit_code == 0
        assert "exists" in CliRunner().invoke(app, command).output
        with np.load(file) as made:
            assert made["q"].shape == (126, len(made["joint_names"])) and made["fps"] == 30
            assert np.ptp(made["q"], axis=0).max() > 0.2
    subprocess.run([sys.executable, shared / "robots/check_mesh_collisions.py", "g1_revo2", *files], check=True)


def test_a_video_has_the_sound(pose_run, speech, tmp_path):
    audio = read_speech(speech)[:12_000]
    gesturemill.generate(pose_run, audio, tmp_path / "out.mp4", robot="reachy2")
    with av.open(tmp_path / "out.mp4") as video:
        assert video.streams.video[0].frames == 15
    assert read_speech(tmp_path / "out.mp4")[:12_000].std() == pytest.approx(audio.std(), rel=0.3)


def test_the_box_may_change_between_windows(pose_run, speech):
    low, high = (-1, -1, -1, 1, 1, 0.0), (-1, -1, 0.08, 1, 1, np.inf)
    made = gesturemill.generate(pose_run, speech, box={0: low, 2: high})
    heights_m = point_positions_m(made.robot, made.targets, *made.robot.wrists)[..., 2]
    assert heights_m[:55].mean() + 0.05 < heights_m[75:120].mean()


def test_bad_input_is_named(small_run, speech, tmp_path):
    (tmp_path / "words.wav").write_text("hello")
    (tmp_path / "list.ffconcat").write_text(f"ffconcat version 1.0\nfile {speech.name}\n")
    for audio, options, message in [
        (tmp_path / "words.wav", {}, r"words\.wav is not readable"),
        (tmp_path / "list.ffconcat", {}, "not readable"),
        (tmp_path / "none.wav", {}, r"none\.wav: No such file"),
        (speech, {"robot": "reachy2"}, "trained for g1_revo2"),
        (speech, {"box": (1, 0, 0, 0, 1, 1)}, "3 lower bounds below"),
        (speech, {"box": (0, -25, 0, 60, 50, 120)}, "in metres"),
        (speech, {"box": (0.1, -0.3, 0.9, 0.5, 0.3, 1.2)}, "no nearer than"),
        (np.zeros((24_000, 2)), {}, "mono floats"),
        (speech, {"file": tmp_path / "a.csv"}, r"\.npz or \.mp4"),
        (speech, {"box": {2: (0, 0, 0, 1, 1, 1)}}, "Only GestAdapt"),
        (speech, {"device": "nonsense"}, "cannot be used"),
    ]:
        with pytest.raises(InputError, match=message):
            gesturemill.generate(small_run, audio, **options)


def test_learned_beats_drive_a_build_which_then_trains_as_a_flow(toys, pose_run, tmp_path):
    with pytest.raises(InputError, match="trained on labelled gestures"):
        gesturemill.synthesize_corpus(tmp_path / "refused", minutes=0.1, beats=pose_run)
    gesturemill.train("gestadapt", toys, tmp_path / "beats", steps=20, weights={"synth": 0}, **SMALL)
    line = "Hello everyone. It is a fine morning for a long walk along the river with the rest of the family."
    (tmp_path / "lines.csv").write_text(f"text,gestures\n{line},wave: hello")
    (manifest := tmp_path / "corpus.toml").write_text("""
out = "out"
[[synth]]
text = "lines.csv"
beats = "beats"
[[train]]
model = "gestadapt"
run = "runs/{corpus}"
steps = 2
batch_size = 8
splits = ["train", "val", "test"]
""")
    result = gesturemill.build(manifest, workers=1)
    clip = gesturemill.open_corpus(tmp_path / "out").load(result.summary["first_clip_id"])
    assert clip.labels["licence"].endswith("; beats: CC0") and clip.labels["gestures"][0]["name"] == "wave"
    # The toy speakers' left palms always face right. The first frame is the rules'.
    last = round(clip.labels["words"][-1]["start"] * 15)
    learned, ruled = (
        np.abs(each[:, 24:27].mean(axis=0) - (0, -1, 0)).max() for each in (clip.pose[last - 10 : last], clip.pose[:1])
    )
    assert learned < ruled / 2
    assert [each.model_file.parent.parent.name for each in result.runs] == ["runs"] and result.runs[0].new_steps == 2
