import signal
from types import SimpleNamespace

import numpy as np
import osqp
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gesturemill.robot.osqp_solver import solve_osqp
from gesturemill.robot.program import PROGRAM, solve_compiled
from gesturemill.robot.records import new_record


def random_program(seed, count, motors=29):
    rng = np.random.default_rng(seed)
    return new_record(
        PROGRAM,
        motors=motors,
        count=count,
        wanted=rng.normal(0, 0.1, motors),
        compliance=rng.uniform(1, 40, motors),
        lower=rng.uniform(-0.15, -0.02, motors),
        upper=rng.uniform(0.02, 0.15, motors),
        rows=rng.normal(0, 0.2, (count, motors)) * (rng.random((count, motors)) < 0.4),
        floor=rng.uniform(-0.03, 0.005, count),
        softness=rng.choice([1e-5, 1e-2], count),
    )


@given(st.integers(0, 10**6), st.integers(0, 25))
def test_the_compiled_answer_is_osqps(seed, count):
    ours, oracle = random_program(seed, count), random_program(seed, count)
    assert solve_compiled(ours)
    solve_osqp(oracle)
    assert np.abs(ours["step"] - oracle["step"]).max() < 1e-4


def test_rows_that_contradict_each_other_share_the_slack():
    for solve in (solve_compiled, solve_osqp):
        program = new_record(PROGRAM, motors=1, count=2, wanted=[0.1], compliance=[1.0], lower=[-1], upper=[1])
        program["rows"][:2, 0], program["floor"][:2], program["softness"][:2] = (1, -1), (0.03, 0.01), 1e-5
        solve(program)
        assert abs(program["step"][0] - 0.01) < 1e-4


def test_a_ctrl_c_that_osqp_catches_is_passed_on(monkeypatch):
    def interrupted(solver, raise_error):
        return SimpleNamespace(info=SimpleNamespace(status_val=osqp.SolverStatus.OSQP_SIGINT))

    monkeypatch.setattr(osqp.OSQP, "solve", interrupted)
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            solve_osqp(random_program(0, 3))
    finally:
        signal.signal(signal.SIGINT, before)
