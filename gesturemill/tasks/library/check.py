"""Tries every gesture of a library on a robot, on both sides and at the extremes of its variation."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

import numpy as np

from gesturemill.robot.description import Robot
from gesturemill.robot.positions import point_positions_m
from gesturemill.robot.replay import replay
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.gesture import Gesture
from gesturemill.schemas.pose import SIDES
from gesturemill.tasks.library.fidelity import Fault, Miss, stroke_miss
from gesturemill.tasks.library.files import AnyGesture
from gesturemill.tasks.library.hand_track import HandTrack, hand_track
from gesturemill.tasks.library.likeness import near_copies
from gesturemill.tasks.library.performance import perform
from gesturemill.tasks.library.stroke import FASTEST, SLOWEST, Variation

MOST_LAG_M = 0.03
_EXTREMES = {
    "small and slow": Variation(size=0.0, speed=SLOWEST, hold=1.7, repeat=0.0),
    "small and fast": Variation(size=0.0, speed=FASTEST, hold=0.6, repeat=1.0),
    "as written": Variation(),
    "large and fast": Variation(size=1.0, speed=FASTEST, hold=0.6, repeat=1.0),
}


@dataclass(frozen=True)
class Verdict:
    faults: tuple[Fault, ...]  # the first of each kind, and every near copy
    uses: int  # that could be performed
    miss: Miss | None  # the worst of each figure over them
    lag_m: float | None  # at a wrist in MuJoCo; None if the robot states no gains


Checked = tuple[Verdict, list[HandTrack]]


def check_library(
    robot: Robot,
    gestures: dict[str, AnyGesture],
    on_gesture: Callable[[], None] = lambda: None,
    checked: Iterable[Checked] | None = None,
) -> dict[str, Verdict]:
    """`checked` is what `check_gesture` gives for each, if that runs elsewhere."""
    verdicts, strokes = {}, {}
    for name, each in zip(gestures, checked or (check_gesture(robot, one) for one in gestures.values()), strict=True):
        verdicts[name], strokes[name] = each
        on_gesture()
    for pair in near_copies(strokes):
        for name, other in (pair, pair[::-1]):
            fault = Fault("near_copy", f"it looks like {other}, or like its mirror image")
            verdicts[name] = replace(verdicts[name], faults=(*verdicts[name].faults, fault))
    return verdicts


def check_gesture(robot: Robot, gesture: AnyGesture) -> Checked:
    """All but likeness to others, and the strokes by which that is judged."""
    faults: dict[str, Fault] = {}
    misses, lags_m, strokes = [], [], []
    for use, variation in _uses(gesture).items():
        try:
            done = perform(robot, gesture, variation)
        except InputError as error:
            faults.setdefault("out_of_reach", Fault("out_of_reach", str(error)))
            continue
        phases = done.phases
        misses.append(stroke_miss(robot, done.motion, done.joints, phases.stroke_start, phases.stroke_end, done.sides))
        found = [misses[-1].fault]
        if any(motor.gains for motor in robot.description.motors.values()):
            asked_m, got_m = (
                point_positions_m(robot, q, *robot.wrists) for q in (done.joints, replay(robot, done.joints))
            )
            lags_m.append(float(np.linalg.norm(got_m - asked_m, axis=2).max()))
            if not lags_m[-1] <= MOST_LAG_M:
                found.append(Fault("badly_followed", f"in MuJoCo a wrist is {100 * lags_m[-1]:.1f} cm off"))
        for fault in filter(None, found):
            faults.setdefault(fault.kind, replace(fault, detail=f"{fault.detail} ({use})"))
        strokes.append(hand_track(robot, done.stroke))
    return Verdict(tuple(faults.values()), len(misses), Miss.worst(misses), max(lags_m, default=None)), strokes


def _uses(gesture: AnyGesture) -> dict[str, Variation]:
    takes = 1 if isinstance(gesture, Gesture) else len(gesture.takes)
    return {
        f"{side}, {name}{f', take {take + 1}' * (takes > 1)}": replace(use, side=side, take=(take + 0.5) / takes)
        for take in range(takes)
        for name, use in _EXTREMES.items()
        for side in SIDES
    }
