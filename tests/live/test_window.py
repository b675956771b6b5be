import shutil
import subprocess
import sys

import pytest

SHOW = """
import threading
from gesturemill.robot.description import load_robot
from gesturemill.robot.drivers.simulator import Simulator

robot = load_robot("reachy2")
simulator = Simulator(robot, robot.rest_rad, window=True)
assert not simulator.read().stop_pressed and threading.active_count() > 1
simulator.close()
assert threading.active_count() == 1
"""


@pytest.mark.skipif(not shutil.which("xvfb-run"), reason="needs Xvfb")
def test_a_process_that_showed_the_window_ends_cleanly():
    done = subprocess.run(["xvfb-run", "-a", sys.executable, "-c", SHOW], capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stdout + done.stderr
