import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from typer.testing import CliRunner

import gesturemill
from gesturemill.cli.app import app
from gesturemill.live.joint_check import check_joint
from gesturemill.live.perform import perform_motion
from gesturemill.robot.description import load_robot
from gesturemill.schemas.robot_live import LiveSettings
from tests.live.rigs import QUICK, Bench, assert_safe_run, swinging
from tests.robot.helpers import ROBOTS, wander, wrists_m

CORPUS = Path(__file__).parents[1] / "catalog/formats/1"
BOXES = {"g1_revo2": (0.05, -0.25, 0.0, 0.4, 0.25, 0.3), "reachy2": (0.1, -0.3, 0.65, 0.5, 0.3, 1.0)}


def run(*arguments):
    return CliRunner().invoke(app, [*map(str, arguments)])


def test_a_line_of_text_is_performed_without_torch(tmp_path):
    (tmp_path / "torch.py").write_text("raise ModuleNotFoundError('torch')")  # the folder comes first on the path
    program = "from gesturemill.cli.app import app; app()"
    arguments = ["perform", "--text", "Hello there!", "--headless", "--record", tmp_path / "run.npz"]
    done = subprocess.run([sys.executable, "-c", program, *arguments], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0 and "Gestures: wave" in done.stdout, done.stderr
    robot, recorded = load_robot("g1_revo2"), np.load(tmp_path / "run.npz")
    assert recorded["joint_names"].tolist() == robot.joint_names and recorded["fps"] == 30
    assert np.ptp(wrists_m(robot, recorded["q"])[..., 2]) > 0.25
    assert 0.005 < np.abs(recorded["q"] - recorded["commanded"]).max() < 0.15  # dynamics, and no copy
    assert_safe_run(robot, recorded["commanded"], recorded["weight"])


def test_a_stored_clip_is_played_and_an_earlier_recording_is_kept(tmp_path):
    corpus, record = gesturemill.open_corpus(CORPUS), tmp_path / "run.npz"
    clip = corpus.load(corpus.clips.select("clip_id").collect().item(-1, 0))
    assert run("perform", CORPUS, clip.clip_id, "--headless", "--record", record).exit_code == 0
    recorded, before = np.load(record), record.read_bytes()
    played = recorded["q"][recorded["plan_frame"] >= 0][-len(clip.joints) - 10 : -10]
    assert np.median(np.abs(played - clip.joints)) < 0.02
    again = run("perform", record, "--headless", "--record", record)
    assert again.exit_code == 1 and "--overwrite" in again.output and record.read_bytes() == before


@pytest.mark.parametrize("name", ROBOTS)
def test_measured_wrists_keep_the_box_and_still_move(name, tmp_path):
    robot, box, outside_m = load_robot(name), np.reshape(BOXES[name], (2, 3)), []
    for seed in range(3):
        settings = LiveSettings(**QUICK, box=BOXES[name], record=tmp_path / f"{seed}.npz")
        motion = wander(robot, seed, 120, every=30, reach=0.4)
        perform_motion(robot, motion, None, settings)
        free_m, at_m = wrists_m(robot, motion), wrists_m(robot, np.load(settings.record)["q"])
        assert np.abs(free_m - free_m.clip(*box)).max() > 0.1 and np.ptp(at_m, axis=0).max(axis=1).min() > 0.05
        outside_m.append(np.linalg.norm(at_m - at_m.clip(*box), axis=2).max())
    assert np.mean(outside_m) < 0.005


@pytest.mark.parametrize("name", ROBOTS)
def test_measured_joints_clear_the_vendors_meshes(name, shared, tmp_path):
    robot, record = load_robot(name), tmp_path / "run.npz"
    perform_motion(robot, wander(robot, 3, 300, every=30, reach=0.6), None, LiveSettings(**QUICK, record=record))
    command = [sys.executable, shared / "robots/check_mesh_collisions.py", name, record, "--measured"]
    checked = subprocess.run(command, capture_output=True, text=True)
    assert checked.returncode == 0, checked.stdout


@pytest.mark.parametrize("speed", [1, 0.5, 0.3])
def test_sound_keeps_in_step_and_in_tune_at_any_speed(speed):
    """A tone is centred on the top of each swing."""
    bench, time_s = Bench(speed=speed), np.arange(150 * 800) / 24_000
    tone = np.sin(2 * np.pi * 400 * time_s) * (np.cos(time_s * 30 / 7) < -0.8)
    with bench.session() as performer:
        performer.play(swinging(bench.rig.robot, 150), tone.astype(np.float32))
    sound, began_s = np.concatenate([piece for piece, _ in bench.sound]), bench.sound[0][1]
    assert np.abs(np.fft.rfft(sound)).argmax() * 24_000 / len(sound) == pytest.approx(400, abs=5)
    sound_s, motion_s = began_s + np.arange(len(sound)) / 24_000, np.arange(len(bench.commands)) / 30
    for swing in (1, 2):
        top_s = began_s + (2 * swing + 1) * np.pi * 7 / 30 / speed
        heard_s = np.average(sound_s, weights=sound**2 * (np.abs(sound_s - top_s) < 0.5 / speed))
        raised = np.maximum(-bench.commands[:, 3] - 0.7, 0) * (np.abs(motion_s - top_s) < 0.5 / speed)
        assert abs(heard_s - np.average(motion_s, weights=raised)) < 1 / 30 / speed
    assert (np.abs(np.diff(bench.commands, axis=0)) * 30 <= speed * bench.rig.robot.speed_rad_s).all()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "Give one of"),
        (["reachy.npz", "--robot", "g1_revo2"], "reachy.npz is not for g1_revo2"),
        (["nan.npz"], "nan.npz: l_shoulder_pitch is nan at frame 0"),
        (["fast.npz"], "50 frames a second"),
        (["degrees.npz"], "must be radians"),
        (["junk.npz"], "junk.npz: not an .npz"),
        (["reachy.npz", "--box", 2, 0, 0, 3, 1, 1], "no nearer than"),
        (["reachy.npz", "--box", 1, 0, 0, 0, 1, 1], "lower bounds"),
        (["reachy.npz", "--box", 0, 0, "nan", 1, 1, 1], "lower bounds"),
        (["reachy.npz", "--box", 0, -25, 0, 60, 50, 120], "in metres"),
        (["reachy.npz", "--box", 2, "-inf", "-inf", "inf", "inf", "inf"], "no nearer than"),  # so inf is read
        (["reachy.npz", "--speed", 2], "speed"),
        (["reachy.npz", "--record", "run.txt"], "is an .npz"),
    ],
)
def test_bad_input_is_refused(arguments, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    robot = load_robot("reachy2")
    for name, q, fps in (("reachy", robot.rest_rad, 30), ("nan", robot.rest_rad * np.nan, 30), ("fast", [0] * 16, 50)):
        np.savez(name, joint_names=robot.joint_names, q=[q], fps=fps)
    np.savez("degrees", joint_names=robot.joint_names, q=[np.degrees(robot.rest_rad)], fps=30)
    Path("junk.npz").write_text("junk")
    result = run("perform", "--headless", *arguments)
    assert result.exit_code == 1 and message in result.output


def test_the_check_moves_each_joint_alone(tmp_path):
    result = run("robot", "check", "--joint", "left_[tw]*", "--headless", "--record", tmp_path / "run.npz")
    assert result.exit_code == 0 and "5 joints followed" in result.output and "--swap-thumb" in result.output
    commanded = np.load(tmp_path / "run.npz")["commanded"]
    away = np.abs(commanded - commanded[0]) > 0.05
    assert away.sum(axis=1).max() == 1 and away.any(axis=0).sum() == 5


@pytest.mark.parametrize(
    ("wiring", "fault"),
    [
        ([[0, 0], [0, 1]], "did not follow"),
        ([[-1, 0], [0, 1]], "wrong way"),
        ([[1, 0], [1, 1]], "wrist_pitch_joint moved"),
    ],
)
def test_the_check_finds_bad_wiring(wiring, fault):
    bench = Bench(max_error_rad=1)
    read = bench.driver.read

    def miswired():
        state = read()
        state.q_rad[7:9] = wiring @ state.q_rad[7:9]
        return state

    bench.driver.read = miswired
    with bench.session() as performer:
        assert fault in check_joint(performer, 7).fault
