"""Lays a stroke over other motion, with a quintic blend into it and out of it."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np

from gesturemill.motion.quintic import cruise, ease
from gesturemill.schemas.captured import CapturedGesture
from gesturemill.schemas.clip import Motion
from gesturemill.schemas.clock import MOTION_HZ
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.gesture import HAND_SHAPES
from gesturemill.schemas.pose import CONTACT_WIDTH, DIRECTIONS, FIRST_PINCH, Floats
from gesturemill.tasks.library.files import AnyGesture
from gesturemill.tasks.library.hands import shape_posture
from gesturemill.tasks.library.pace import joint_haste, torque_haste
from gesturemill.tasks.library.posture import ARM, HAND, TORSO, UPRIGHT, to_pose
from gesturemill.tasks.library.stroke import Stroke, Variation, make_stroke, mix_contacts
from gesturemill.tasks.library.takes import take_stroke

# Tried in turn, until the motion keeps the pace limits. A fist needs about 0.7 s, and arms overhead twice that.
_PREPARATIONS_S = np.arange(0.45, 1.701, 0.05)
_RETRACTIONS_S = np.arange(0.6, 1.801, 0.1)
_PINCH_RETRACTION_S = 0.85  # at least: a robot's thumb has farther to go from a pinch than a person's
_PACE_SHARE = 0.97
_FINGER_RAMP = 0.12
_ARM_STILLS_S, _FINGERS_STILL_S = 0.3, 0.08
_FREE_ARM_SHARE = 0.2  # of its beats, which it keeps while the other arm gestures
_LEAST_STROKE_S, _LEAST_HOLD_S = 0.3, 0.15  # any shorter cannot be read


@dataclass(frozen=True)
class Phases:
    start: float
    stroke_start: float
    stroke_end: float
    end: float


@dataclass
class Track:
    """Motion in the form that is blended; frame i is at i / MOTION_HZ."""

    postures: Floats
    contacts: Floats

    def motion(self) -> Motion:
        return Motion(to_pose(self.postures), np.ones(len(DIRECTIONS), bool), self.contacts)

    def extended(self, frames: int) -> Track:
        """A copy with more frames, in which the motion comes to rest."""
        earlier, last = np.diff(self.postures[-3:], axis=0)
        count = np.arange(1, frames + 1)[:, None]
        steps = (last + count * (last - earlier)) * ease(1 - count / (_ARM_STILLS_S * MOTION_HZ))
        postures = np.vstack([self.postures, self.postures[-1] + np.cumsum(steps, axis=0)])
        return Track(postures, np.pad(self.contacts, ((0, frames), (0, 0)), mode="edge"))


def stroke_of(gesture: AnyGesture, variation: Variation) -> Stroke:
    return take_stroke(gesture, variation) if isinstance(gesture, CapturedGesture) else make_stroke(gesture, variation)


def longest_s(stroke: Stroke) -> float:
    """No use of this stroke takes longer from its start to its end."""
    return float(_PREPARATIONS_S[-1] + max(stroke.moving_s + stroke.hold_s, _LEAST_STROKE_S) + _RETRACTIONS_S[-1])


def overlay(track: Track, stroke: Stroke, start_s: float, held_until_s: float = math.inf) -> Phases | None:
    """Changes `track` after `start_s` only. The hold is cut short at `held_until_s`, or if the track ends too soon.

    None, with `track` unchanged, if the stroke does not fit or cannot be joined within the pace limits.
    """
    last_s = (len(track.postures) - 1) / MOTION_HZ
    least_s = max(stroke.moving_s + min(stroke.hold_s, _LEAST_HOLD_S), _LEAST_STROKE_S)
    wanted_s = max(stroke.moving_s + stroke.hold_s, least_s)
    ways_in = (Phases(start_s, start_s + length_s, last_s + 1.0, last_s + 2.0) for length_s in _PREPARATIONS_S.tolist())
    endless = _shortest(track, stroke, ((way, start_s, way.stroke_start) for way in ways_in))
    if endless is None:
        return None
    pinching = stroke.key_contacts[-1, FIRST_PINCH[0] :].max() > 0.5
    ways_out = []
    for length_s in _RETRACTIONS_S.tolist():
        end_s = min(endless.stroke_start + wanted_s, held_until_s, last_s - length_s)
        if end_s >= endless.stroke_start + least_s - 1e-9 and length_s >= _PINCH_RETRACTION_S * pinching:
            ways_out.append((replace(endless, stroke_end=end_s, end=end_s + length_s), end_s, end_s + length_s))
    if phases := _shortest(track, stroke, ways_out):
        _lay(track, stroke, phases)
    return phases


def _shortest(track: Track, stroke: Stroke, ways: Iterable[tuple[Phases, float, float]]) -> Phases | None:
    """The first that keeps the limits between its two times.

    Where the motion underneath is itself past a limit, as lively beats are, the blend must only make it no worse. The
    torso's own sway may keep every way over the torque limit, and then one near the gentlest will do.
    """
    strained = {}
    for phases, start_s, end_s in ways:
        frames, times_s = _frames(track, start_s, end_s)
        under, blended = track.postures[frames], _blended(track, frames, stroke, phases, times_s)
        if joint_haste(blended, 1 / MOTION_HZ) <= max(_PACE_SHARE, joint_haste(under, 1 / MOTION_HZ)):
            strained[phases] = torque_haste(blended, 1 / MOTION_HZ)
            if strained[phases] <= max(_PACE_SHARE, torque_haste(under, 1 / MOTION_HZ)):
                return phases
    return next((phases for phases, haste in strained.items() if haste <= 1.1 * min(strained.values())), None)


def _frames(track: Track, start_s: float, end_s: float) -> tuple[slice, Floats]:
    """The frames of a span with two more on each side, and their times."""
    first, stop = max(int(start_s * MOTION_HZ) - 2, 0), min(int(end_s * MOTION_HZ) + 4, len(track.postures))
    return slice(first, stop), np.arange(first, stop) / MOTION_HZ


def _onset_s(phases: Phases) -> float:
    """The last frame that is not after the start. A blend from there has plainly begun in the first frame that is."""
    return int(phases.start * MOTION_HZ) / MOTION_HZ


def _weights(phases: Phases, times_s: Floats) -> tuple[Floats, Floats]:
    """The stroke's share in the arms and torso, and in the fingers, each frames x 1."""
    rising = (times_s[:, None] - _onset_s(phases)) / (phases.stroke_start - _onset_s(phases))
    part = np.minimum(rising, (phases.end - times_s[:, None]) / (phases.end - phases.stroke_end))
    return ease(part), cruise(part, _FINGER_RAMP)


def _stilled(under: Floats, phases: Phases, times_s: Floats, within_s: float) -> Floats:
    """`under`, coming to rest after the start and setting off again before the end.

    A limb has no speed to spare for both a blend and the beats that the blend replaces.
    """
    steps, between_s = np.diff(under, axis=0), (times_s[1:, None] + times_s[:-1, None]) / 2
    after, before = under.copy(), under.copy()
    after[1:] -= np.cumsum(ease((between_s - _onset_s(phases)) / within_s) * steps, axis=0)
    before[:-1] += np.cumsum((ease((phases.end - between_s) / within_s) * steps)[::-1], axis=0)[::-1]
    return np.where(times_s[:, None] < phases.stroke_start, after, before)


def _blended(track: Track, frames: slice, stroke: Stroke, phases: Phases, times_s: Floats) -> Floats:
    """The stroke replaces its arms, and a free arm quietens. Its lean is added, so that the torso goes on swaying."""
    under, own = track.postures[frames], stroke.postures(times_s - phases.stroke_start)
    blended, (limbs, fingers) = under.copy(), _weights(phases, times_s)
    blended[:, TORSO] += limbs * (own[:, TORSO] - UPRIGHT)
    for side, (arm, hand) in enumerate(zip(ARM, HAND, strict=True)):
        parts = [(arm, limbs, _ARM_STILLS_S)]
        if side in stroke.sides:
            parts.append((hand, fingers, _FINGERS_STILL_S))
        else:
            rest = track.postures[0, arm]
            own[:, arm] = rest + _FREE_ARM_SHARE * (under[:, arm] - rest)
        for part, weights, within_s in parts:
            still = _stilled(under[:, part], phases, times_s, within_s)
            blended[:, part] = still + weights * (own[:, part] - still)
    return blended


def _lay(track: Track, stroke: Stroke, phases: Phases) -> None:
    frames, times_s = _frames(track, phases.start, phases.end)
    track.postures[frames] = _blended(track, frames, stroke, phases, times_s)
    under, weights = track.contacts[frames], _weights(phases, times_s)[0]
    mixed = mix_contacts(under, stroke.contacts(times_s - phases.stroke_start), weights)
    columns = np.arange(CONTACT_WIDTH) < FIRST_PINCH[0]  # both arms move, but a free hand keeps its fingers
    for side in stroke.sides:
        columns[FIRST_PINCH[side] : FIRST_PINCH[side] + 4] = True
    track.contacts[frames] = np.where(columns & (weights > 1e-12), mixed, under)


def gesture_motion(gesture: AnyGesture, variation: Variation | None = None) -> tuple[Motion, Phases]:
    """One gesture alone, from arms at rest and back."""
    stroke = stroke_of(gesture, variation or Variation())
    side = np.r_[np.radians([0, 16, -15, 55, -10, 5, 0]), shape_posture(HAND_SHAPES["relaxed"])]
    frames = math.ceil((longest_s(stroke) + 1.0) * MOTION_HZ)
    track = Track(np.tile(np.r_[UPRIGHT, side, side], (frames, 1)), np.zeros((frames, CONTACT_WIDTH)))
    phases = overlay(track, stroke, 0.3)
    if phases is None:
        raise InputError("its stroke starts or ends too far from a resting arm to reach in time")
    return track.motion().cut(0, math.ceil((phases.end + 0.3) * MOTION_HZ)), phases
