"""The quadratic program of one filter step, and its compiled solver.

    minimise  1/2 sum (step - wanted)^2 / compliance  +  1/2 sum slack^2 / softness
    so that   lower <= step <= upper,   rows @ step + slack >= floor

Every row has a slack, so the program always has an answer. Whether that answer is safe is for `sweep` to say.
"""

import math

import numpy as np

from gesturemill.motion.kernels import kernel
from gesturemill.robot.records import MAX_MOTORS, Record, layout

MAX_ROWS = 192
_MAX_ACTIVE = 40
_MOST_ITERATIONS = 120
_TOLERANCE_M = 1e-7

PROGRAM = layout(
    motors=int,
    count=int,
    wanted=(float, MAX_MOTORS),
    compliance=(float, MAX_MOTORS),
    lower=(float, MAX_MOTORS),
    upper=(float, MAX_MOTORS),
    rows=(float, (MAX_ROWS, MAX_MOTORS)),
    floor=(float, MAX_ROWS),
    softness=(float, MAX_ROWS),
    step=(float, MAX_MOTORS),  # the answer
    force=(float, MAX_ROWS),  # its multipliers
    # The compiled solver's scratch.
    unbounded=(float, MAX_MOTORS),
    drift=(float, MAX_MOTORS),
    free=(float, MAX_MOTORS),
    active=(int, _MAX_ACTIVE),
    shortfall=(float, _MAX_ACTIVE),
    change=(float, _MAX_ACTIVE),
    matrix=(float, (_MAX_ACTIVE, _MAX_ACTIVE)),
)


@kernel
def solve_symmetric(matrix: np.ndarray, vector: np.ndarray, size: int) -> None:
    """Overwrite `vector` with the solution, by Cholesky on the lower triangle, which is overwritten too."""
    for i in range(size):
        for j in range(i + 1):
            total = matrix[i, j]
            for k in range(j):
                total -= matrix[i, k] * matrix[j, k]
            matrix[i, j] = total * matrix[j, j] if j < i else 1.0 / math.sqrt(max(total, 1e-18))
        for k in range(i):
            vector[i] -= matrix[i, k] * vector[k]
        vector[i] *= matrix[i, i]
    for i in range(size - 1, -1, -1):
        for k in range(i + 1, size):
            vector[i] -= matrix[k, i] * vector[k]
        vector[i] *= matrix[i, i]


@kernel
def _shortfall_m(program: Record, index: int) -> float:
    total = program.floor[index] - program.softness[index] * program.force[index]
    for motor in range(program.motors):
        total -= program.rows[index, motor] * program.step[motor]
    return total


@kernel
def _best_length(program: Record, size: int, longest: float) -> float:
    """Exact line search on the dual, whose slope falls piecewise linearly as motors enter and leave their bounds."""
    slope, soft_curve, length = 0.0, 0.0, 0.0
    for i in range(size):
        slope += program.shortfall[i] * program.change[i]
        soft_curve += program.softness[program.active[i]] * program.change[i] ** 2
    while True:
        curve, next_break = soft_curve, longest
        for motor in range(program.motors):
            drift = program.drift[motor]
            if drift != 0.0:
                to_lower = (program.lower[motor] - program.unbounded[motor]) / drift
                to_upper = (program.upper[motor] - program.unbounded[motor]) / drift
                enters, leaves = min(to_lower, to_upper), max(to_lower, to_upper)
                if length < enters:
                    next_break = min(next_break, enters)
                elif length < leaves:
                    next_break = min(next_break, leaves)
                    curve += drift * drift / program.compliance[motor]
        if not slope > curve * (next_break - length):
            return length + slope / curve if slope > 0.0 else length
        slope, length = slope - curve * (next_break - length), next_break
        if length >= longest:
            return longest


@kernel
def solve_compiled(program: Record) -> bool:
    """An active-set Newton method on the dual. False if it does not settle, which leaves the program to OSQP."""
    motors, size = program.motors, 0
    for motor in range(motors):
        program.unbounded[motor] = program.wanted[motor]
    for index in range(program.count):
        program.force[index] = 0.0
    for _ in range(_MOST_ITERATIONS):
        for motor in range(motors):
            program.step[motor] = min(max(program.unbounded[motor], program.lower[motor]), program.upper[motor])
            program.free[motor] = program.compliance[motor] * (program.step[motor] == program.unbounded[motor])
        settled = True
        for i in range(size):
            program.shortfall[i] = _shortfall_m(program, program.active[i])
            settled &= abs(program.shortfall[i]) <= _TOLERANCE_M
        if settled:
            worst, most_m = -1, _TOLERANCE_M
            for index in range(program.count):
                shortfall_m = _shortfall_m(program, index)
                if shortfall_m > most_m:
                    worst, most_m = index, shortfall_m
            if worst < 0 or size == _MAX_ACTIVE:
                return worst < 0
            program.active[size], program.shortfall[size] = worst, most_m
            size += 1
        for i in range(size):
            first = program.active[i]
            for j in range(i + 1):
                total, second = 0.0, program.active[j]
                for motor in range(motors):
                    total += program.rows[first, motor] * program.free[motor] * program.rows[second, motor]
                program.matrix[i, j] = total
            program.matrix[i, i] += program.softness[first]
            program.change[i] = program.shortfall[i]
        solve_symmetric(program.matrix, program.change, size)
        longest, leaving = np.inf, -1
        for motor in range(motors):
            program.drift[motor] = 0.0
        for i in range(size):
            index, change = program.active[i], program.change[i]
            if change < 0.0 and program.force[index] < -change * longest:
                longest, leaving = -program.force[index] / change, i
            for motor in range(motors):
                program.drift[motor] += change * program.rows[index, motor] * program.compliance[motor]
        length = _best_length(program, size, longest)
        for motor in range(motors):
            program.unbounded[motor] += length * program.drift[motor]
        for i in range(size):
            program.force[program.active[i]] += length * program.change[i]
        if length == longest:
            size -= 1
            program.force[program.active[leaving]], program.active[leaving] = 0.0, program.active[size]
    return False
