"""Real processes, by the wall's clock. The supervisor writes the recording, so it shows what the robot was sent."""

import os
import pty
import signal
import subprocess
import sys
import threading
import time
from multiprocessing import Pipe
from pathlib import Path

import numpy as np
import pytest

from gesturemill.live import watchdog
from gesturemill.robot.description import load_robot
from tests.live.rigs import Bench, assert_safe_run

GENERATOR = """
import sys
from gesturemill.live.session import live_session
from tests.live.rigs import *

robot = load_robot("reachy2")
with live_session(robot, LiveSettings(**PATIENT, real_time=True, record=sys.argv[1])) as performer:
    performer.play(swinging(robot, 18_000))
    performer.drain(17_990)
    print("moving", flush=True)
    performer.drain()
"""


@pytest.mark.parametrize("fault", ["kill -9", "key"])
def test_the_arms_are_released(fault, tmp_path):
    keyboard, terminal = pty.openpty()
    command = [sys.executable, "-c", GENERATOR, tmp_path / "run.npz"]
    pipes = {"stdin": terminal, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(command, cwd=Path(__file__).parents[2], start_new_session=True, **pipes) as generator:
        assert "moving\n" in iter(generator.stdout.readline, "")
        if fault == "key":
            os.write(keyboard, b" ")
        else:
            os.killpg(generator.pid, signal.SIGKILL)
        output = generator.stdout.read()  # until the supervisor has ended too
    os.close(keyboard), os.close(terminal)
    assert "Stopped: a key was pressed" in output if fault == "key" else output == ""
    recorded = np.load(tmp_path / "run.npz")
    assert 10 < recorded["plan_frame"].max() < 17_000
    assert_safe_run(load_robot("reachy2"), recorded["commanded"], recorded["weight"])


def test_a_generator_that_hangs_is_taken_for_dead():
    (silent, connection), supervisor = Pipe(), Bench().supervisor
    listener = threading.Thread(target=watchdog._answer, args=(connection, supervisor, 0.01))
    listener.start()
    while not supervisor.orders:
        time.sleep(0.01)
    silent.close()
    listener.join()
    assert supervisor.orders[0].reason == "generator_lost" and "silent" in supervisor.orders[0].detail
