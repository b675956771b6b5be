"""`library check`, with its gestures spread over worker processes."""

from collections.abc import Callable

import joblib

from gesturemill.flows.workers import WorkerError, Workers
from gesturemill.robot.description import load_robot
from gesturemill.schemas.errors import InputError
from gesturemill.tasks.library.check import Checked, Verdict, check_gesture, check_library
from gesturemill.tasks.library.files import AnyGesture

_GESTURES_A_WORKER = 16  # fewer take less time than its start


def check_on_all_cores(
    robot: str, gestures: dict[str, AnyGesture], on_gesture: Callable[[], None]
) -> dict[str, Verdict]:
    machine = load_robot(robot)
    if (count := min(joblib.cpu_count(), len(gestures) // _GESTURES_A_WORKER)) < 2:
        return check_library(machine, gestures, on_gesture)
    with Workers(count) as workers:
        futures = [workers.submit(_checked, robot, gesture) for gesture in gestures.values()]
        try:
            return check_library(machine, gestures, on_gesture, (future.result() for future in futures))
        except WorkerError as error:
            raise InputError(f"The library could not be checked: {error}") from None


def _checked(robot: str, gesture: AnyGesture) -> Checked:
    return check_gesture(load_robot(robot), gesture)
