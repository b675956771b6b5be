"""The program of `program.py`, through OSQP."""

import signal

import numpy as np

from gesturemill.robot.records import Record


def solve_osqp(program: Record) -> None:
    """If OSQP fails, the answer is the smallest step within the bounds."""
    import osqp  # slow to import, and seldom needed
    from scipy import sparse

    motors, count = program["motors"], program["count"]
    wanted, lower, upper = (program[name][:motors] for name in ("wanted", "lower", "upper"))
    # Both blocks of variables are scaled to a unit cost, and radians and metres to thousandths.
    spread, give = np.sqrt(program["compliance"][:motors]), np.sqrt(program["softness"][:count])
    rows = program["rows"][:count, :motors]
    solver = osqp.OSQP(algebra="builtin")  # or it takes any CUDA or MKL build that is installed
    solver.setup(
        sparse.identity(motors + count, format="csc"),
        np.zeros(motors + count),
        sparse.csc_matrix(np.block([[np.diag(spread), np.zeros((motors, count))], [rows * spread, np.diag(give)]])),
        1e3 * np.r_[lower - wanted, program["floor"][:count] - rows @ wanted],
        1e3 * np.r_[upper - wanted, np.full(count, np.inf)],
        eps_abs=1e-6,
        eps_rel=1e-7,
        max_iter=20_000,
        adaptive_rho_interval=25,  # by iterations, not by the clock, so that answers repeat
        verbose=False,
    )
    result, status = solver.solve(raise_error=False), osqp.SolverStatus
    if result.info.status_val == status.OSQP_SIGINT:
        # OSQP takes Ctrl-C for itself. It is passed on, and a process that ignores it gets the usual answer.
        signal.raise_signal(signal.SIGINT)
        solve_osqp(program)
        return
    usable = result.info.status_val in (status.OSQP_SOLVED, status.OSQP_SOLVED_INACCURATE, status.OSQP_MAX_ITER_REACHED)
    program["step"][:motors] = np.clip(wanted + 1e-3 * spread * result.x[:motors] if usable else 0.0, lower, upper)
    program["force"][:count] = np.maximum(-1e-3 * result.y[motors:], 0.0) if usable else 0.0
