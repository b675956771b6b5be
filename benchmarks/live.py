"""Running a robot: `python -m benchmarks.live stream RUN AUDIO FILE.npz`, or `box`, or `question FILE.wav`."""

import os
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

import numpy as np
import psutil
import soundfile

from gesturemill.live.audio_file import read_speech
from gesturemill.live.clock import SimulatedClock
from gesturemill.live.link import SimulatedLink
from gesturemill.live.perform import perform_motion
from gesturemill.live.recording import Recording
from gesturemill.live.rig import rig_up
from gesturemill.live.session import performing
from gesturemill.live.stopwatch import Stopwatch
from gesturemill.live.stream import Stream
from gesturemill.live.supervisor import Supervisor
from gesturemill.robot.description import load_robot
from gesturemill.robot.drivers.simulator import Simulator
from gesturemill.robot.positions import point_positions_m
from gesturemill.robot.retarget import retarget
from gesturemill.robot.safety import clean
from gesturemill.schemas.clock import AUDIO_HZ, MOTION_HZ
from gesturemill.schemas.robot_live import LiveSettings
from gesturemill.tasks.library.files import load_library
from gesturemill.tasks.library.overlay import gesture_motion

MINUTES = 10
BOXES = {"g1_revo2": (0.05, -0.25, 0.0, 0.4, 0.25, 0.35), "reachy2": (0.1, -0.3, 0.65, 0.5, 0.3, 1.1)}


class Watched:
    """A generator whose chunks, and the process's memory, are noted."""

    def __init__(self, generator, motors):
        self.wants, self._chunk = generator.wants, generator.chunk
        self.joints, self.rss_mb = np.ones(((MINUTES * 60 + 9) * MOTION_HZ, motors), np.float32), []

    def chunk(self, audio, history):
        joints = self._chunk(audio, history)
        self.joints[len(self.rss_mb) * len(joints) :][: len(joints)] = joints
        self.rss_mb.append(psutil.Process().memory_info().rss / 1e6)
        return joints


def stream(run, audio_path, record):
    """Simulated time moves on by the CPU time that the generator's side takes, as it would with a core to itself."""
    import torch

    from gesturemill.live.trained import Trained
    from gesturemill.training.audio.level import at_fixed_loudness

    torch.set_num_threads(1)
    settings = LiveSettings(headless=True)
    trained, audio = Trained(run, settings, "cpu"), at_fixed_loudness(read_speech(audio_path))
    audio = np.resize(np.pad(audio, (0, 4 * AUDIO_HZ)), MINUTES * 60 * AUDIO_HZ)
    rig, heard = rig_up(trained.robot, settings), {"samples": 0, "wrong": 0}
    generator = Watched(trained.streaming()(Stopwatch()), len(rig.rest_rad))

    def hear(samples, due_s):
        heard["began_s"], heard["drift_s"] = heard.get("began_s", due_s), heard.get("drift_s", 0.0)
        source = audio[heard["samples"] :][: len(samples)]
        heard["wrong"] += int((source != samples[: len(source)]).sum())
        heard["drift_s"] = max(heard["drift_s"], abs(due_s - heard["began_s"] - heard["samples"] / AUDIO_HZ))
        heard["samples"] += len(samples)

    costs, began_s = [], time.process_time()
    with closing(Recording(Path(record), True, rig.robot.joint_names)) as recording:
        supervisor = Supervisor(rig, Simulator(rig.robot, rig.rest_rad), SimulatedClock(), hear, recording)
        link, own = SimulatedLink(supervisor, time.process_time), Stream._advance

        def timed(self):
            """This includes the simulator's share, which has a core of its own when the robot keeps time."""
            before = time.process_time(), time.perf_counter()
            own(self)
            costs.append(np.subtract((time.process_time(), time.perf_counter()), before))

        with performing(rig, link) as performer:
            streaming = type("Timed", (Stream,), {"_advance": timed})(performer, generator)
            streaming.feed(audio)
            streaming.run()
    status, (cpu_s, wall_s) = supervisor.status, np.transpose(costs)
    print(f"{len(costs)} chunks, {time.process_time() - began_s:.0f} CPU-s in all, load {os.getloadavg()[0]:.1f}")
    print(f"Least motion in hand when a chunk came: {status.least_in_hand_s:.2f} s")
    for name, seconds in (("CPU", cpu_s), ("Wall", wall_s)):
        print(f"{name} s a chunk: median {np.median(seconds):.3f}, most {seconds.max():.3f}")
    print("MB at each minute:", np.round(generator.rss_mb[59::60]))
    print(f"Samples out of place: {heard['wrong']}; the sound's drift: {1000 * heard['drift_s']:.3f} ms")
    measured = np.load(record)["q"][round(heard["began_s"] * MOTION_HZ) :]
    for minute in (0, MINUTES - 1):
        frames = np.arange(10, 1790) + minute * 1800
        asked = np.diff(generator.joints[frames], axis=0)
        fits = [(asked * np.diff(measured[frames + lag], axis=0)).sum() for lag in range(-5, 6)]
        best = int(np.clip(np.argmax(fits), 1, 9))
        a, b, c = fits[best - 1 : best + 2]
        lag = best - 5 + (a - c) / (2 * (a - 2 * b + c))
        print(f"Minute {minute + 1}: measured joints trail their sound by {lag:.2f} frames")
    print(f"Worst error {status.worst_error_rad:.2f} rad; least clearance {1000 * status.least_clearance_m:.1f} mm")


def box():
    """Every eighth gesture of the library, with and without a box."""
    motions = [gesture_motion(gesture)[0] for gesture in list(load_library().gestures.values())[::8]]
    for name, bounds in BOXES.items():
        robot, rows = load_robot(name), []
        for motion in motions:
            joints, row = clean(robot, retarget(robot, motion)), []
            for given in (None, bounds):
                with tempfile.TemporaryDirectory() as folder:
                    settings = LiveSettings(headless=True, box=given, record=Path(folder, "run.npz"), release_s=1)
                    perform_motion(robot, joints, None, settings)
                    run = dict(np.load(settings.record))
                wrists_m = point_positions_m(robot, run["q"], *robot.wrists)
                played_m = wrists_m[run["plan_frame"] >= 0][-len(joints) - 10 : -10]
                row += [
                    np.linalg.norm(wrists_m - wrists_m.clip(bounds[:3], bounds[3:]), axis=2).max(),
                    np.linalg.norm(np.diff(played_m, axis=0), axis=2).sum(),
                    np.linalg.norm(played_m - point_positions_m(robot, joints, *robot.wrists), axis=2).max(),
                ]
            rows.append(row)
        free_out, free_path, shift, out, path, _ = 100 * np.transpose(rows)
        print(
            f"{name}, {len(rows)} gestures: mean most outside {free_out.mean():.1f} cm free, {out.mean():.3f} boxed "
            f"(worst {out.max():.2f}); wrist path kept {path.sum() / free_path.sum():.0%}; "
            f"free wrists' greatest distance from the data: median {np.median(shift):.1f} cm, most {shift.max():.1f}"
        )


def question(path):
    """Three questions for `talk --audio`, far enough apart for a reply of two sentences."""
    from gesturemill.live.lines import Speaker

    texts = "Hello, who are you?", "How big is an elephant?", "Can you tell me how to get to the station?"
    spoken = [Speaker("ben").speak(text)[1].audio for text in texts]
    soundfile.write(path, np.concatenate([np.pad(audio, (0, 20 * AUDIO_HZ)) for audio in spoken]), AUDIO_HZ)


if __name__ == "__main__":
    {"stream": stream, "box": box, "question": question}[sys.argv[1]](*sys.argv[2:])
