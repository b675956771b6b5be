"""A simulated robot that logs its commands and can be made to fail, and what a safe stop must look like."""

from contextlib import contextmanager
from dataclasses import replace

import numpy as np

from gesturemill.live.clock import SimulatedClock
from gesturemill.live.link import SimulatedLink
from gesturemill.live.rig import rig_up
from gesturemill.live.session import performing
from gesturemill.live.supervisor import Supervisor
from gesturemill.robot.description import load_robot
from gesturemill.robot.drivers.simulator import Simulator
from gesturemill.schemas.robot_live import LiveSettings
from tests.robot.helpers import assert_within_limits, deepest_overlap_m

QUICK = {"headless": True, "engage_s": 0.5, "release_s": 1.0}
# For runs by the wall's clock, which a loaded machine must not fail.
PATIENT = QUICK | {"stale_s": 600, "heartbeat_s": 600, "connect_s": 600, "max_error_rad": 9}


class Logged(Simulator):
    def __init__(self, robot, start_rad):
        super().__init__(robot, start_rad)
        self.commands, self.reports = [], {}

    def read(self):
        return replace(super().read(), **self.reports)

    def write(self, command):
        self.commands.append(command)
        super().write(command)


class Bench:
    def __init__(self, name="g1_revo2", start_rad=None, **settings):
        self.rig = rig_up(load_robot(name), LiveSettings(**QUICK | settings))
        self.start_rad = self.rig.rest_rad if start_rad is None else start_rad
        self.driver, self.clock = Logged(self.rig.robot, self.start_rad), SimulatedClock()
        self.sound, self.busy_s = [], 0.0
        self.supervisor = Supervisor(self.rig, self.driver, self.clock, lambda *piece: self.sound.append(piece))

    @contextmanager
    def session(self):
        """Adding to `busy_s` is time that the generator's side takes."""
        with performing(self.rig, SimulatedLink(self.supervisor, lambda: self.busy_s)) as performer:
            yield performer

    @property
    def commands(self):
        """Row i is reached at time i / 30."""
        return np.array([self.start_rad, *(command.q_rad for command in self.driver.commands[3::4])])

    @property
    def weights(self):
        return np.array([0.0, *(command.weight for command in self.driver.commands[3::4])])

    def assert_safe(self):
        assert_safe_run(self.rig.robot, self.commands, self.weights)


def assert_safe_run(robot, commands, weights):
    """Within the limits and clear throughout, taken over and released by ramps, and still at the end."""
    assert_within_limits(robot, commands)
    assert deepest_overlap_m(robot, commands[::2], between=0) == 0
    assert_ramped(weights, 30)
    assert np.ptp(commands[-6:], axis=0).max() == 0


def assert_ramped(weights, rate_hz):
    peak, steps = weights.argmax(), np.diff(weights) * rate_hz
    assert weights[0] <= 0.07 and weights[peak] > 0.99 and weights[-1] == 0, weights[[0, peak, -2, -1]]
    assert steps.max() <= 1 / QUICK["engage_s"] + 0.04 and steps.min() >= -1 / QUICK["release_s"] - 1e-3
    assert (steps[peak:] <= 0).all()


def swinging(robot, frames):
    """Both arms go up and down, and the hands close and open."""
    joints, swing = np.tile(robot.rest_rad, (frames, 1)), 0.5 - 0.5 * np.cos(np.arange(frames) / 7)
    for motor, (name, own) in enumerate(robot.description.motors.items()):
        if "shoulder_pitch" in name:
            joints[:, motor] -= 0.9 * swing
        elif own.follows in ("index", "grip"):
            joints[:, motor] += 0.4 * swing * (own.closed_rad - own.rest_rad)
    return joints
