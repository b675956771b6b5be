import numpy as np
import pytest
import soundfile
from typer.testing import CliRunner

from gesturemill.cli.app import app
from gesturemill.live.orders import StoppedError
from gesturemill.live.stream import Stream
from gesturemill.robot.description import load_robot
from gesturemill.robot.safety import SafetyFilter, clean
from tests.live.rigs import Bench, assert_safe_run
from tests.robot.helpers import wander

ELBOW, ROLL = 6, 4


class Follower:
    """Raises an elbow with the sound's level, and presses the other arm into the torso. It hears 0.4 s ahead."""

    def __init__(self, bench, cost_s=lambda chunk: 0.5, jump_rad=0.0):
        self.bench, self.cost_s, self.jump_rad = bench, cost_s, jump_rad
        self.heard, self.histories = np.zeros(0), []

    def wants(self):
        return 24_000 if self.histories else 33_600

    def chunk(self, audio, history):
        self.bench.busy_s += self.cost_s(len(self.histories))
        self.histories.append(history)
        now, self.heard = np.split(np.r_[self.heard, audio], [24_000])
        joints = np.tile(self.bench.rig.rest_rad, (30, 1))
        joints[:, ELBOW] -= 2 * now[::800] + self.jump_rad * (len(self.histories) % 2)
        joints[:, ROLL + 13] = 0.2
        return joints


def swell(seconds):
    return (0.2 - 0.18 * np.cos(np.arange(seconds * 24_000) / 24_000 * 4)).astype(np.float32)


def streamed(bench, generator, *sounds):
    with bench.session() as performer:
        stream = Stream(performer, generator)
        for sound in sounds:
            stream.feed(sound)
        stream.run()
    return round(bench.sound[0][1] * 30)


def test_sound_stays_with_its_motion_and_the_history_is_what_was_commanded():
    bench, sound = Bench(), swell(20)
    began = streamed(bench, generator := Follower(bench), sound)
    heard = np.concatenate([piece for piece, _ in bench.sound])
    assert (heard[: len(sound)] == sound).all() and np.diff([due for _, due in bench.sound]) == pytest.approx(1 / 30)
    commands = bench.commands[began:]
    for first in (30, 480):
        level = sound[::800][first : first + 90]
        fits = [np.corrcoef(level, -commands[first + lag :][:90, ELBOW])[0, 1] for lag in (-1, 0, 1)]
        assert fits[1] > max(fits[0], fits[2], 0.99)
    for chunk, history in list(enumerate(generator.histories))[3:18]:
        assert np.abs(history - commands[30 * chunk - 60 : 30 * chunk]).max() < 0.03
        assert history[:, ROLL + 13].max() < -0.05  # where the generator asked for 0.2
    assert 0.6 < bench.supervisor.status.least_in_hand_s < 1.1  # so the robot moved while each chunk was made
    bench.assert_safe()


def test_chunks_that_do_not_meet_are_joined():
    bench = Bench()
    streamed(bench, Follower(bench, jump_rad=0.3), np.full(6 * 24_000, 0.05, np.float32))
    assert np.abs(np.diff(bench.commands[:, ELBOW])).max() < 0.08 < np.ptp(bench.commands[90:180, ELBOW])


@pytest.mark.parametrize("speed", [1, 0.5])
def test_silence_settles_to_rest(speed):
    bench = Bench(speed=speed)
    began = streamed(bench, Follower(bench), swell(2), np.zeros(4 * 24_000, np.float32), swell(2))
    away = np.abs(bench.commands[began:] - bench.rig.rest_rad).max(axis=1)[:: round(1 / speed)]
    assert away[30:60].max() > 0.5 and away[130:155].max() < 0.01 and away[190:240].max() > 0.5


@pytest.mark.parametrize("fault", ["slow", "NaN"])
def test_a_generators_fault_ends_in_a_safe_stop(fault):
    bench = Bench()
    generator = Follower(bench, lambda chunk: 1.7 if chunk == 4 and fault == "slow" else 0.5)
    sound = swell(10)
    sound[5 * 24_000 + 800] *= np.nan if fault == "NaN" else 1
    with pytest.raises(StoppedError if fault == "slow" else ValueError, match=r"too late|is nan"):
        streamed(bench, generator, sound)
    bench.assert_safe()


def test_a_preview_leaves_the_filter_as_it_was():
    robot = load_robot("g1_revo2")
    targets, stream = wander(robot, 0, 90), SafetyFilter(robot)
    first = stream.push(targets[:50])
    assert (np.vstack([first, stream.preview()]) == clean(robot, targets[:50])).all()
    assert (np.vstack([first, stream.push(targets[50:], last=True)]) == clean(robot, targets)).all()


def test_audio_goes_through_a_checkpoint(small_run, tmp_path):
    soundfile.write(tmp_path / "speech.wav", np.random.default_rng(0).normal(0, 0.01, 48_000), 16_000)
    options = ["--audio", tmp_path / "speech.wav", "--checkpoint", small_run, "--headless"]
    result = CliRunner().invoke(app, [*map(str, ["perform", *options, "--record", tmp_path / "run.npz"])])
    assert result.exit_code == 0, result.output
    recorded = np.load(tmp_path / "run.npz")
    assert recorded["plan_frame"].max() > 90 and np.ptp(recorded["q"], axis=0).max() > 0.05
    assert_safe_run(load_robot("g1_revo2"), recorded["commanded"], recorded["weight"])
    other = CliRunner().invoke(app, [*map(str, ["perform", *options, "--robot", "reachy2"])])
    assert other.exit_code == 1 and "is not for reachy2" in other.output
