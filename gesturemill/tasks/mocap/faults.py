"""Finds capture faults in a take's points, at the file's own rate. Spans are rows, with the end left out."""

import math
from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gesturemill.motion.kernels import kernel
from gesturemill.motion.vectors import Vec, add, dot, norm, row, scale, set_row, sub, unit
from gesturemill.schemas.pose import ELBOW, FIRST_FINGER_POINT, HIP, NECK, SHOULDER, SIDES, WRIST
from gesturemill.tasks.mocap.landmarks import Body

Points = NDArray[np.float32]
Flags = NDArray[np.uint8]

_INDEX, _MIDDLE, _LITTLE = (tuple(first + 4 * finger for first in FIRST_FINGER_POINT) for finger in (1, 2, 4))
# The bones that are watched, each from one landmark to another. The hips come last, since a body may have none.
_BONES = {
    **{f"{word} upper arm": (SHOULDER[side], ELBOW[side]) for side, word in enumerate(SIDES)},
    **{f"{word} forearm": (ELBOW[side], WRIST[side]) for side, word in enumerate(SIDES)},
    **{f"{word} hand": (WRIST[side], _MIDDLE[side]) for side, word in enumerate(SIDES)},
    **{f"{word} palm": (_LITTLE[side], _INDEX[side]) for side, word in enumerate(SIDES)},
    "shoulder line": (SHOULDER[1], SHOULDER[0]),
    "hip line": (HIP[1], HIP[0]),
}
_BONE_NAMES, _BONE_ENDS = tuple(_BONES), np.array(list(_BONES.values()))
_UPPER_ARM, _FOREARM, _HAND, _PALM, _SHOULDER_LINE = 0, 2, 4, 6, 8
_NON_FINITE, _COLLAPSED, _SPIKE, _JUMP, _IN_T, _LEFT_STILL = 1, 2, 4, 8, 16, 32  # the right arm's is twice the left's

_SPIKE_DEG_AT_60_FPS = 8.0  # a real turn can bend four times as much between rows that are twice as far apart
# A jump is large, and stands alone or is faster than any gesture (SeG's fastest turns 2,300 degrees a second).
_JUMP_DEG, _JUMP_OVER_NEIGHBOURS, _LONE_JUMP_DEG_S, _ANY_JUMP_DEG_S = 45.0, 4.0, 1200.0, 3600.0
_LONGEST_FLIP_S, _AROUND_JUMP_S = 5.0, 0.1
_STILL_ARMS, _FROZEN_S, _ALWAYS_FROZEN_S = 1e-6, 0.5, 2.0
_EASED = 0.6  # into an animator's hold, the last step is under this share of the one before
# In a T, each wrist is out to the side of its shoulder. Actors bend their elbows: LAFAN1's by 60 degrees.
_T_COSINE, _T_REACH = math.cos(math.radians(20)), 1.4  # the reach of a straight arm is 2
_T_AT_END_S, _HELD_T_S, _RAISING_S = 0.2, 1.0, 1.5
_HANGING_COSINE = -0.8  # an upper arm against the spine
_FIRST_JUMP_ARMS = 0.08


class Fault(NamedTuple):
    start: int
    end: int
    reason: str
    detail: str


class Findings(NamedTuple):
    mended: list[Fault]  # single rows, which their neighbours now stand in for
    faults: list[Fault]  # by their starts; they may overlap


@kernel
def _point(points: Points, at: int, index: int) -> Vec:
    return float(points[at, index, 0]), float(points[at, index, 1]), float(points[at, index, 2])


@kernel
def _span(points: Points, at: int, a: int, b: int) -> float:
    return norm(sub(_point(points, at, a), _point(points, at, b)))


@kernel
def _read_bones(points: Points, at: int, ends: NDArray[np.int64], arm: float, bones: Points) -> int:
    """Fills one row of `bones` with directions. Returns a bone without length, or -1."""
    collapsed = -1
    for bone in range(len(ends)):
        vector = sub(_point(points, at, ends[bone, 1]), _point(points, at, ends[bone, 0]))
        length = norm(vector)
        bones[at, bone, 0], bones[at, bone, 1], bones[at, bone, 2] = scale(vector, 1.0 / length)
        if length < 1e-4 * arm and collapsed < 0:
            collapsed = bone
    return collapsed


@kernel
def _step(bones: Points, at: int, bone: int) -> Vec:
    """Into row `at`. Rows beyond the ends do not move."""
    return sub(
        _point(bones, min(max(at, 0), len(bones) - 1), bone), _point(bones, min(max(at - 1, 0), len(bones) - 1), bone)
    )


@kernel
def _is_spike(bones: Points, at: int, bone: int, least: float) -> bool:
    """Around a real reversal the path bends one way throughout. On both sides of a stray row it bends the other way."""
    into, out = _step(bones, at, bone), _step(bones, at + 1, bone)
    bend = sub(out, into)
    size = dot(bend, bend)
    if not size > 4 * least * least:
        return False
    before, after = sub(into, _step(bones, at - 1, bone)), sub(_step(bones, at + 2, bone), out)
    return dot(before, bend) < -0.3 * size and dot(after, bend) < -0.3 * size


@kernel
def _turn_deg(bones: Points, at: int, bone: int) -> float:
    return math.degrees(2 * math.asin(min(norm(_step(bones, at, bone)) / 2, 1.0)))


@kernel
def _is_jump(bones: Points, at: int, bone: int, fps: float) -> bool:
    step = _step(bones, at, bone)
    if not dot(step, step) > (2 * math.sin(math.radians(_JUMP_DEG / 2))) ** 2:
        return False
    turn, beside = _turn_deg(bones, at, bone), max(_turn_deg(bones, at - 1, bone), _turn_deg(bones, at + 1, bone))
    return turn * fps > (_LONE_JUMP_DEG_S if turn > _JUMP_OVER_NEIGHBOURS * beside else _ANY_JUMP_DEG_S)


@kernel
def _arm_shape(points: Points, at: int, side: int) -> Vec:
    """Three lengths that only the arm's own joints change."""
    wrist, elbow = WRIST[side], ELBOW[side]
    return (
        _span(points, at, wrist, SHOULDER[side]),
        _span(points, at, elbow, NECK),
        _span(points, at, elbow, _INDEX[side]),
    )


@kernel
def _is_in_t(bones: Points, at: int) -> bool:
    left = _point(bones, at, _SHOULDER_LINE)
    for side in range(2):
        outward = scale(left, 1.0 - 2 * side)
        reach = add(_point(bones, at, _UPPER_ARM + side), _point(bones, at, _FOREARM + side))
        if not (dot(reach, outward) > _T_REACH and dot(unit(reach), outward) > _T_COSINE):
            return False
    return True


@kernel
def _scan(points: Points, ends: NDArray[np.int64], arm: float, fps: float, bones: Points, marks: Flags) -> int:
    """Mends spikes. `marks` gets each row's flags and the bone that they concern. Returns all flags together."""
    rows, flat, seen = len(points), points.reshape(len(points), -1), 0
    for at in range(rows):
        collapsed, lost = _read_bones(points, at, ends, arm, bones), False
        for column in range(flat.shape[1]):
            lost |= not math.isfinite(flat[at, column])
        if lost or collapsed >= 0:
            marks[at, 0], marks[at, 1] = _NON_FINITE if lost else _COLLAPSED, max(collapsed, 0)
            bones[at] = np.nan
    least = math.radians(_SPIKE_DEG_AT_60_FPS) * max(60.0 / fps, 1.0) ** 2
    for at in range(1, rows - 1):
        for bone in range(len(ends)):
            if _is_spike(bones, at, bone, least):
                for column in range(flat.shape[1]):
                    flat[at, column] = (flat[at - 1, column] + flat[at + 1, column]) / 2
                _read_bones(points, at, ends, arm, bones)
                marks[at, 0], marks[at, 1] = _SPIKE, bone
                break
    shapes = np.full((2, 3), np.nan)
    for at in range(rows):
        for bone in range(len(ends)):
            if _is_jump(bones, at, bone, fps):
                marks[at, 0], marks[at, 1] = marks[at, 0] | _JUMP, bone
                break
        for side in range(2):
            shape = _arm_shape(points, at, side)
            change = sub(shape, row(shapes, side))
            if dot(change, change) < (_STILL_ARMS * arm) ** 2:
                marks[at, 0] |= _LEFT_STILL << side
            else:
                set_row(shapes, side, shape)
        marks[at, 0] |= _IN_T * _is_in_t(bones, at)
        seen |= marks[at, 0]
    return seen


@kernel
def first_row_jumps(points: Points, arm: float) -> bool:
    """Converters put a T-pose or an unprocessed row in front of the take."""
    if len(points) < 5:
        return False
    steps = np.zeros(4)
    for at in range(4):
        for index in range(FIRST_FINGER_POINT[0]):
            steps[at] += norm(sub(_point(points, at + 1, index), _point(points, at, index))) / FIRST_FINGER_POINT[0]
    return steps[0] > _FIRST_JUMP_ARMS * arm and steps[0] > _JUMP_OVER_NEIGHBOURS * max(steps[1], steps[2], steps[3])


@kernel
def fingers_are_rigid(points: Points, side: int, arm: float) -> bool:
    """A rig's fingers that were never captured keep one shape, to the last digit, while the arm moves."""
    arm_moves = False
    for at in range(1, len(points)):
        for tip in range(FIRST_FINGER_POINT[side] + 3, FIRST_FINGER_POINT[side] + 20, 4):
            for other in (WRIST[side], _INDEX[side], _LITTLE[side]):
                if abs(_span(points, at, tip, other) - _span(points, 0, tip, other)) > 10 * _STILL_ARMS * arm:
                    return False
        arm_moves |= norm(sub(_arm_shape(points, at, side), _arm_shape(points, 0, side))) > 1e-3 * arm
    return arm_moves


def _runs(flagged: NDArray[np.generic]) -> list[list[int]]:
    return np.flatnonzero(np.diff(flagged != 0, prepend=False, append=False)).reshape(-1, 2).tolist()


def _lost_rows(marks: Flags) -> Iterator[Fault]:
    for start, end in _runs(marks[:, 0] & _NON_FINITE):
        yield Fault(start, end, "non_finite", "joints are missing, NaN or infinite")
    for start, end in _runs(marks[:, 0] & _COLLAPSED):
        yield Fault(start, end, "collapsed_bone", f"the {_BONE_NAMES[marks[start, 1]]} has no length")


def _flips(bones: Points, marks: Flags, fps: float) -> Iterator[Fault]:
    """Between a joint's jump and its next, it is flipped. Of a single jump, only the moment is known to be."""
    jumps, margin, returns = np.flatnonzero(marks[:, 0] & _JUMP).tolist(), math.ceil(_AROUND_JUMP_S * fps), set()
    for number, first in enumerate(jumps):
        bone = int(marks[first, 1])
        if (first, bone) in returns:
            continue
        soon = jumps[number + 1 : bisect_right(jumps, first + _LONGEST_FLIP_S * fps)]
        last = next((at for at in soon if _is_jump(bones, at, bone, fps)), first)
        returns.add((last, bone))
        detail = f"the {_BONE_NAMES[bone]} turns by {_turn_deg(bones, first, bone):.0f} degrees between two rows"
        yield Fault(max(first - margin, 0), min(last + margin, len(bones)), "marker_flip", detail)


def _freezes(points: Points, marks: Flags, fps: float) -> Iterator[Fault]:
    """A living arm never repeats a row. An animator's does, but eases into the hold and out of it."""
    for side, word in enumerate(SIDES):
        for start, end in _runs(marks[:, 0] & (_LEFT_STILL << side)):
            if end - start < _FROZEN_S * fps:
                continue
            edges = [
                edge
                for edge in ((start - 1, start - 2, start - 3), (end - 1, end, end + 1))
                if 0 <= edge[2] < len(points)
            ]
            shapes = np.array([[_arm_shape(points, at, side) for at in edge] for edge in edges]).reshape(-1, 3, 3)
            steps = np.linalg.norm(np.diff(shapes, axis=1), axis=2)
            both = (marks[start:end, 0] & (_LEFT_STILL << (1 - side))).all()
            if (steps[:, 0] > _EASED * steps[:, 1]).any() or (both and end - start >= _ALWAYS_FROZEN_S * fps):
                detail = f"{'both arms repeat' if both else f'the {word} arm repeats'} one row exactly"
                yield Fault(start, end, "frozen", detail)


def _t_poses(points: Points, bones: Points, marks: Flags, body: Body, fps: float) -> Iterator[Fault]:
    """At an end of the take, or held with the palms down. The arms' way up and down goes with it."""
    for start, end in _runs(marks[:, 0] & _IN_T):
        at = (start + end) // 2
        up = unit(
            sub(_point(points, at, NECK), scale(add(_point(points, at, HIP[0]), _point(points, at, HIP[1])), 0.5))
        )
        palms_down = np.cross(bones[at, _PALM : _PALM + 2], bones[at, _HAND : _HAND + 2]) @ up * (1, -1)
        is_held = end - start >= _HELD_T_S * fps and (palms_down[list(body.palm_known)] > 0.6).all()
        if is_held or ((start == 0 or end == len(points)) and end - start >= _T_AT_END_S * fps):
            first, last = max(start - round(_RAISING_S * fps), 0), end + round(_RAISING_S * fps)
            raised = (bones[first:last, _UPPER_ARM : _UPPER_ARM + 2] @ up).min(axis=1) > _HANGING_COSINE
            raised[start - first : end - first] = True
            start, end = next((first + a, first + b) for a, b in _runs(raised) if first + b > at)
            yield Fault(start, end, "t_pose", "both arms are out to the sides, as for calibration")


def find_faults(points: Points, body: Body, fps: float) -> Findings:
    """`points` is rows x POINT_COUNT x 3. Single stray rows are mended in it."""
    mended: list[Fault] = []
    faults: list[Fault] = []
    if first_row_jumps(points, body.arm):
        points[0] = points[1]
        mended.append(Fault(0, 1, "first_frame_jump", "the first row is far from the second, which stands in for it"))
    ends = _BONE_ENDS if body.has_legs else _BONE_ENDS[:-1]
    bones, marks = np.empty((len(points), len(ends), 3), np.float32), np.zeros((len(points), 2), np.uint8)
    seen = _scan(points, ends, body.arm, fps, bones, marks)
    if seen & _SPIKE:
        for at in np.flatnonzero(marks[:, 0] & _SPIKE).tolist():
            detail = f"the {_BONE_NAMES[marks[at, 1]]} strays for one row; the mean of its neighbours stands in for it"
            mended.append(Fault(at, at + 1, "spike", detail))
    if seen & (_NON_FINITE | _COLLAPSED):
        faults += _lost_rows(marks)
    if seen & _JUMP:
        faults += _flips(bones, marks, fps)
    if seen & (3 * _LEFT_STILL) and np.count_nonzero(marks[:, 0] >= _LEFT_STILL) >= _FROZEN_S * fps:
        faults += _freezes(points, marks, fps)
    if seen & _IN_T and not body.camera_up:  # no one calibrates for a video
        faults += _t_poses(points, bones, marks, body, fps)
    return Findings(mended, sorted(faults))
