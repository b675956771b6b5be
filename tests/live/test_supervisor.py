"""Each fault is injected in mid-swing, on a counted clock."""

import copy
import signal

import numpy as np
import pytest

from gesturemill.live.orders import Block, StoppedError
from gesturemill.live.performer import fitted
from gesturemill.robot import guard
from gesturemill.robot.description import load_robot
from gesturemill.schemas.errors import InputError
from tests.live.rigs import Bench, Logged, assert_ramped, swinging
from tests.robot.helpers import deepest_overlap_m, held, wander

SHOULDER = 3


def late_chunk(bench, performer):
    played = performer.status().played
    performer.put(played + 2, performer.planned(played + 2, 2), fitted(None, 2), goes_on=True)


def not_a_number(bench, performer):
    performer.link.send(Block(performer.end, np.full((5, 29), np.nan), fitted(None, 5)))


def blocked_arm(bench, performer):
    bench.driver.reports["q_rad"] = performer.status().measured_rad + 1.3 * np.eye(29)[SHOULDER + 4]


def failing(owner, name):
    def inject(bench, performer):
        setattr(owner(bench), name, lambda *_: 1 / 0)

    return inject


def reporting(**fields):
    return lambda bench, _: bench.driver.reports.update(fields)


GOES_BACK = {
    "late chunk": (late_chunk, "late"),
    "NaN in the motion": (not_a_number, "bad_motion"),
    "Ctrl-C": (lambda *_: signal.raise_signal(signal.SIGINT), "signal"),
    "SIGTERM": (lambda *_: signal.raise_signal(signal.SIGTERM), "signal"),
    "remote, held down": (reporting(stop_pressed=True), "key"),
}
STAYS = {
    "stale state": (reporting(age_s=0.3), "stale"),
    "NaN in the state": (reporting(q_rad=np.full(29, np.nan)), "robot"),
    "robot's own fault": (reporting(fault="it is not upright"), "robot"),
    "tracking error": (blocked_arm, "tracking"),
    "exception in the driver": (failing(lambda bench: bench.driver, "read"), "robot"),
    "exception in the filter": (failing(lambda bench: bench.supervisor._guard, "step"), "exception"),
}


@pytest.mark.parametrize("fault", GOES_BACK | STAYS)
def test_a_fault_ends_in_a_safe_stop(fault):
    (inject, reason), bench = (GOES_BACK | STAYS)[fault], Bench()
    with pytest.raises(StoppedError) as stop, bench.session() as performer:
        performer.play(swinging(bench.rig.robot, 300))
        performer.link.wait(1.9)
        struck = len(bench.commands)
        inject(bench, performer)
        performer.drain()
    assert stop.value.reason == reason and ("MAY NOT BE RELEASED" in str(stop.value)) == (reason == "stale")
    bench.assert_safe()
    speeds = np.abs(np.diff(bench.commands[:, SHOULDER])) * 30
    assert speeds[struck - 2] > 1 and (speeds[struck : struck + 18] == 0).any()
    assert speeds[struck + 18 :].max() <= 1.001
    assert (np.abs(bench.commands[-1] - bench.start_rad).max() < 0.02) == (fault in GOES_BACK)


def test_an_exception_in_the_generator_is_raised_once_the_arms_are_released():
    bench = Bench()
    with pytest.raises(ZeroDivisionError), bench.session() as performer:
        performer.play(swinging(bench.rig.robot, 300))
        performer.link.wait(1.9)
        print(1 / 0)
    bench.assert_safe()
    assert bench.supervisor.status.played < 60 and signal.getsignal(signal.SIGINT) is signal.default_int_handler


def test_a_second_stop_on_the_way_back_releases_the_arms_there():
    bench = Bench()
    with pytest.raises(StoppedError), bench.session() as performer:
        performer.play(swinging(bench.rig.robot, 300))
        performer.link.wait(0.7)
        signal.raise_signal(signal.SIGINT)
        while performer.link.status().phase != "returning":
            performer.link.wait(0.2)
        signal.raise_signal(signal.SIGINT)
    bench.assert_safe()
    assert bench.commands[-1, SHOULDER] < -0.5


def test_a_release_that_fails_after_a_stop_by_hand_is_a_fault_and_says_so():
    bench = Bench()
    with pytest.raises(StoppedError, match=r"Ctrl-C, and then .* MAY NOT BE RELEASED") as stop, bench.session():
        signal.raise_signal(signal.SIGINT)
        bench.driver.write = lambda command: 1 / command.weight
    assert stop.value.reason == "robot"


def test_an_arm_that_moves_while_it_turns_on_is_taken_over_where_it_then_is():
    bench = Bench()
    moved_rad = bench.start_rad - 0.2 * np.eye(29)[SHOULDER]
    bench.driver.engage = lambda: Logged.__init__(bench.driver, bench.rig.robot, moved_rad)
    with bench.session():
        assert (bench.driver.commands[0].q_rad == moved_rad).all()


def test_a_computer_that_stalls_releases_hardware():
    bench = Bench(g1="unused")  # the bench's driver is the simulator all the same
    with pytest.raises(StoppedError, match="no command for"), bench.session() as performer:
        bench.clock.wait(0.4)
        performer.play(swinging(bench.rig.robot, 30))
        performer.drain()
    bench.assert_safe()


def test_a_slow_turning_off_is_no_fault():
    bench = Bench(reachy="unused")
    bench.driver.write = lambda command: bench.clock.wait(0.0 if command.weight else 1.0)
    with bench.session():
        pass
    assert bench.supervisor.status.stop is None and bench.clock.now_s() > 20


@pytest.mark.parametrize("motion", ["flailing", "resonant"])
def test_a_robot_a_fifth_heavier_than_its_model_keeps_clear(motion):
    bench = Bench()
    robot, driven = bench.rig.robot, bench.driver._driven
    driven.torque_nm, driven.model = copy.copy(driven).torque_nm, copy.copy(driven.model)
    driven.model.body_mass[:] *= 1.2
    driven.model.body_inertia[:] *= 1.2
    beside_the_hips = held(robot, 200, shoulder_pitch=0.1, shoulder_roll=0.2, elbow=1.0)
    shaking = beside_the_hips + np.outer(np.sin(np.arange(200) * 0.5), 0.3 * (beside_the_hips[0] != robot.rest_rad))
    with bench.session() as performer:
        performer.play(wander(robot, 1, 300) if motion == "flailing" else shaking)
    assert bench.supervisor.status.least_clearance_m > 0.005 and bench.supervisor.status.worst_error_rad < 0.15


def test_measured_contact_stops_the_robot():
    bench = Bench(max_error_rad=9)
    with pytest.raises(StoppedError, match="touches itself"), bench.session() as performer:
        bench.driver.reports["q_rad"] = held(bench.rig.robot, 1, shoulder_roll=-0.1, elbow=1.4)[0]
        performer.link.wait(0.1)
    bench.assert_safe()


@pytest.mark.parametrize("name", ["g1_revo2", "reachy2"])
def test_motion_that_skipped_the_filter_meets_the_guard(name):
    bench = Bench(name)
    paths = (wander(bench.rig.robot, seed, 120, every=30) for seed in range(1, 20))
    wild = next(path for path in paths if deepest_overlap_m(bench.rig.robot, path, between=0) > 0.01)
    with bench.session() as performer:
        performer.put(0, wild, fitted(None, 120))
    bench.assert_safe()


def test_the_guard_brakes_within_limits_when_its_solver_gives_up():
    robot = load_robot("g1_revo2")
    watched = guard.Guard(robot, robot.rest_rad)
    for target in swinging(robot, 12):
        watched.step(target)
    moving, watched._tracker["always_osqp"] = watched.velocity[SHOULDER], 1
    watched.step(target)
    assert abs(watched.velocity[SHOULDER]) == pytest.approx(abs(moving) - 50 / 900, abs=1e-4)


def test_it_starts_from_the_measured_pose_even_outside_its_range():
    robot = load_robot("reachy2")
    limp = robot.from_named({"l_shoulder_roll": [-0.17], "r_shoulder_roll": [0.17], "l_elbow_pitch": [0]})[0]
    bench = Bench("reachy2", limp)
    with bench.session() as performer:
        assert np.abs(performer.status().measured_rad - bench.rig.rest_rad).max() < 0.02
    taking_over = bench.commands[: bench.weights.argmax() + 1]
    assert len(taking_over) >= 15 and (taking_over == limp).all()
    assert np.abs(np.diff(np.delete(bench.commands, [7, 15], axis=1), axis=0)).max() * 30 <= 1.001  # grippers aside
    assert_ramped(bench.weights, 30)


@pytest.mark.parametrize(
    ("angles", "message"),
    [({"shoulder_roll": -0.1, "elbow": 1.4}, "touches"), ({"left_wrist_pitch": 1.6}, "far outside its range")],
)
def test_a_start_that_cannot_be_made_safe_is_refused(angles, message):
    with pytest.raises(InputError, match=message):
        Bench(start_rad=held(load_robot("g1_revo2"), 1, **angles)[0])
