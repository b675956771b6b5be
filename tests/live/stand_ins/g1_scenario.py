"""Refusals, a performance that the remote stops, and a supervisor that is killed."""

import gc
import json
import subprocess
import sys
import time

import numpy as np
import pytest

from gesturemill.live.orders import StoppedError
from gesturemill.live.session import live_session
from gesturemill.robot.description import load_robot
from gesturemill.robot.drivers import open_driver
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.robot_live import LiveSettings
from tests.live.rigs import PATIENT, assert_ramped, swinging
from tests.live.stand_ins.loopback import require_only_loopback

require_only_loopback()
robot, settings = load_robot("g1_revo2"), LiveSettings(**PATIENT, g1="lo", speed=1)


def refusal(name, **changes):
    try:
        open_driver(load_robot(name), settings.model_copy(update=changes), None)
    except InputError as error:
        message = str(error)
    gc.collect()  # a process can be in the domain only once
    return message


def tell(**fields):
    print(json.dumps(fields), file=g1.stdin, flush=True)
    return json.loads(g1.stdout.readline())


def columns(log):
    assert all(row["sound"] for row in log)
    return (np.array([row[name] for row in log]) for name in ("weight", "q", "measured", "fingers"))


assert "No G1 publishes" in refusal("g1_revo2", connect_s=0.1)
assert "network interface" in refusal("g1_revo2", g1="absent0")
assert "is not a G1" in refusal("reachy2")
pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
with subprocess.Popen([sys.executable, "-m", "tests.live.stand_ins.g1"], **pipes) as g1:
    for mode_machine, name, message in [
        (6, "g1_revo2", "has a locked waist (mode_machine 6), but g1_revo2 moves waist_roll_joint"),
        (99, "g1_revo2", "no variant"),
        (5, "g1_revo2_locked_waist", "does not hold waist_roll_joint"),
    ]:
        assert tell(mode_machine=mode_machine) == [] and message in refusal(name)
    tell(roll=0.6, tick=7)
    driver = open_driver(robot, settings, None)
    time.sleep(0.3)
    state = driver.read()
    assert "not upright" in state.fault and state.age_s > 0.3  # messages come, but their tick stands still
    driver.close()
    gc.collect()
    assert tell(roll=0, tick=None) == []

    motion = swinging(robot, 18_000)
    motion[:, robot.joint_names.index("left_thumb_proximal_joint")] = 0.21
    with pytest.raises(StoppedError, match="stop button"), live_session(robot, settings) as performer:
        performer.play(motion)
        performer.drain(17_950)
        log = tell(buttons=2)
        performer.drain()
    weight, q, measured, fingers = columns(log + tell(buttons=0))
    assert_ramped(weight, 30)  # four messages make a frame, so this leaves room for some to be lost
    assert np.abs(q[0] - measured[0]).max() < 1e-3 and np.abs(q - measured).max() < 0.12
    assert np.abs(q - measured)[weight == 1][-1].max() < 0.01  # gravity alone would make it sag by more
    assert q[:, [3, 10]].min(axis=0) == pytest.approx(-0.9, abs=0.05)
    assert fingers.max(axis=0) == pytest.approx([0.2, 0, 0.38, 0, 0, 0, 0, 0, 0.38, 0, 0, 0], abs=0.06)

    swapped = settings.model_copy(update={"swap_thumb": True})
    with pytest.raises(StoppedError, match=r"process was lost\.$"), live_session(robot, swapped) as performer:
        performer.play(motion)
        performer.drain(17_985)
        performer.link._process.kill()
        performer.drain()
    weight, q, measured, fingers = columns(tell())
    assert_ramped(weight, 30)
    assert fingers[-1, 0] < 0.01 and fingers[-1, 1] > 0.1
