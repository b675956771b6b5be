"""Beat motion: what the hands and torso do in time with speech, without meaning anything."""

import bisect
import itertools
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from gesturemill.motion.hand_shape import finger_directions
from gesturemill.schemas.clip import Motion
from gesturemill.schemas.identity import seed_for
from gesturemill.schemas.pose import CONTACT_WIDTH, Floats
from gesturemill.tasks.library.overlay import Track
from gesturemill.tasks.library.posture import ARM_WIDTH, hand_posture, torso_posture
from gesturemill.tasks.synth.curves import ArmCurve, Curve, drift
from gesturemill.tasks.synth.speech import Speech, Stress
from gesturemill.tasks.synth.style import (
    BEARINGS,
    GREATEST,
    LANDINGS,
    LEAST,
    RESTS,
    SCATTER,
    WINDUPS,
    Bearing,
    Style,
    style_of,
)


class BeatSource(Protocol):
    def beats(self, speech: Speech, speaker: str, seed: int) -> Motion:
        """`speech.frames` frames, the first with the arms at rest. It never sees the tags."""
        ...


_PHRASE_GAP_S, _SHORTEST_PHRASE_S, _LONGEST_PHRASE_S = 0.2, 0.5, 1.7
_PAUSE_S = 0.35  # a longer silence ends a run of strokes
_STROKE_S, _LEAST_WINDUP_S = 0.24, 0.2
_NEW_PLACE_SHARE, _FALL_SHARE = 0.6, 0.3  # of strokes, and of those that end a run
_SYMPATHY = 0.15  # how much of a stroke shows in the hand that takes no part
_CARRY = 0.5 * (np.arange(len(SCATTER)) < ARM_WIDTH)  # of the scatter
_UNSTEADINESS = (0.12, 0.6)  # of the scatter, in a pause and while speaking


@dataclass(frozen=True)
class _Phrase:
    start: float
    end: float
    beats: list[Stress]
    bearing: Bearing
    pause_s: float  # after it


class StressBeats:
    """Each strong stress gets a stroke that lands on it, and each pause a hold or a return to rest."""

    def beats(self, speech: Speech, speaker: str, seed: int) -> Motion:
        style, rng = style_of(speaker), np.random.default_rng(seed_for("beats", seed))
        phrases, arms = _phrases(speech, style), _Arms(speech.frames, style, rng)
        for phrase in phrases:
            arms.perform(phrase)
        angles = arms.angles()
        parts = [_torso(angles, phrases, style, rng)]
        for arm in angles:
            parts += [arm[:, :ARM_WIDTH], _hand(arm[:, ARM_WIDTH] + style.curl, rng)]
        return Track(np.hstack(parts), np.zeros((speech.frames, CONTACT_WIDTH))).motion()


def _phrases(speech: Speech, style: Style) -> list[_Phrase]:
    """Stretches of one sentence between pauses, each with its strongest stresses."""
    sentence_starts = [sentence.start for sentence in speech.sentences]
    opens_sentence, spans = set(sentence_starts), [[speech.words[0].start, speech.words[0].end]]
    for before, word in itertools.pairwise(speech.words):
        so_far_s, paused = before.end - spans[-1][0], word.start - before.end > _PHRASE_GAP_S
        if word.start in opens_sentence or so_far_s > (_SHORTEST_PHRASE_S if paused else _LONGEST_PHRASE_S):
            spans.append([word.start, word.end])
        spans[-1][1] = word.end
    starts = [start for start, _ in spans]
    bearings = [BEARINGS[speech.sentences[_last_begun(sentence_starts, start)].emotion] for start in starts]
    beats: list[list[Stress]] = [[] for _ in spans]
    taken_s: list[float] = []
    for stress in sorted(speech.stresses, key=lambda stress: -stress.strength):
        phrase, at = _last_begun(starts, stress.time_s), bisect.bisect(taken_s, stress.time_s)
        gap_s = style.beat_gap_s / bearings[phrase].speed
        if all(abs(stress.time_s - time_s) >= gap_s for time_s in taken_s[max(at - 1, 0) : at + 1]):
            taken_s.insert(at, stress.time_s)
            beats[phrase].append(stress)
    return [
        _Phrase(start, end, sorted(own, key=lambda beat: beat.time_s), bearing, following - end)
        for (start, end), own, bearing, following in zip(spans, beats, bearings, [*starts[1:], np.inf], strict=True)
    ]


def _last_begun(starts_s: list[float], time_s: float) -> int:
    return max(bisect.bisect(starts_s, time_s) - 1, 0)


class _Arms:
    """Both arms, phrase by phrase. They share each stroke's place, direction and moment, but never exactly."""

    def __init__(self, frames: int, style: Style, rng: np.random.Generator) -> None:
        self._frames, self._style, self._rng = frames, style, rng
        self._rest = self._one_of(RESTS, style.rests)
        self._curves = [ArmCurve(frames, self._near(self._rest, 0.6)) for _ in range(2)]
        self._idled = False  # in the phrase before
        self._carries = [Curve(frames, np.zeros(len(SCATTER))) for _ in range(2)]
        self._liveliness, self._raised = Curve(frames, np.array(_UNSTEADINESS[:1])), [False, False]

    def angles(self) -> Floats:
        """Sides x frames x (ARM_WIDTH and the curl)."""
        wander = np.stack([drift(self._frames, len(SCATTER), 0.4, self._rng) for _ in range(2)])
        moves = [curve.values() + carry.values() for curve, carry in zip(self._curves, self._carries, strict=True)]
        return np.stack(moves) + self._liveliness.values() * SCATTER * wander

    def perform(self, phrase: _Phrase) -> None:
        rng, style = self._rng, self._style
        if rng.random() < 0.3:
            self._rest = self._one_of(RESTS, style.rests)
        shares = self._shares(phrase)
        self._liveliness.move(phrase.start - 0.15, 0.4, np.array([_UNSTEADINESS[1] * phrase.bearing.size]))
        for side in np.flatnonzero(shares == 0).tolist():
            if rng.random() > style.holds / 2:
                self._lower(side, phrase.start - 0.2, phrase.bearing)
        landing, windup = self._one_of(LANDINGS, style.landings), self._one_of(WINDUPS, style.windups)
        for beat in phrase.beats:
            if rng.random() < _NEW_PLACE_SHARE:
                landing = self._one_of(LANDINGS, style.landings)
            falls = beat is phrase.beats[-1] and phrase.pause_s > _PAUSE_S and rng.random() < _FALL_SHARE
            for side, share in enumerate(shares.tolist()):
                self._stroke(side, share, beat, landing, windup, phrase.bearing, falls)
        if phrase.pause_s > _PAUSE_S:
            self._liveliness.move(phrase.end - 0.3, 0.4, np.array(_UNSTEADINESS[:1]))
            if phrase.pause_s > 2.0 or rng.random() > style.holds:
                for side in range(2):
                    self._lower(side, phrase.end - rng.uniform(0.2, 0.35), phrase.bearing)

    def _shares(self, phrase: _Phrase) -> Floats:
        """How much each hand takes part."""
        rng, style, shares = self._rng, self._style, np.zeros(2)
        if rng.random() < phrase.bearing.activity or self._idled:
            lead = style.dominant if rng.random() < 0.75 else 1 - style.dominant
            shares[lead], shares[1 - lead] = 1.0, rng.uniform(0.65, 1.0) * (rng.random() < style.two_handed)
        self._idled = not shares.any()
        return shares

    def _one_of(self, poses: Floats, chances: Floats) -> Floats:
        return poses[self._rng.choice(len(poses), p=chances)]

    def _near(self, pose: Floats, share: float = 1.0) -> Floats:
        return pose + share * SCATTER * self._rng.uniform(-1, 1, len(pose))

    def _lower(self, side: int, start_s: float, bearing: Bearing) -> None:
        if self._raised[side]:
            seconds = self._rng.uniform(0.55, 0.75) / bearing.speed
            self._curves[side].leave(start_s, seconds, self._near(self._rest, 0.6))
            self._raised[side] = False

    def _stroke(
        self, side: int, share: float, beat: Stress, landing: Floats, windup: Floats, bearing: Bearing, falls: bool
    ) -> None:
        """Draws back if there is time, and lands as the stressed vowel begins."""
        rng, curve, size = self._rng, self._curves[side], bearing.size * self._style.size
        lift = windup * min(max(share, _SYMPATHY) * size * (0.5 + 0.5 * beat.strength) * rng.uniform(0.85, 1.35), 1.4)
        goal = curve.goal
        if share:
            goal = self._near(self._rest + min(0.2 + 0.8 * share * size**2, 1.15) * (landing - self._rest))
            goal[ARM_WIDTH] += bearing.curl
        goal, apex = np.clip([goal, goal + lift], LEAST, GREATEST)
        if share and falls:
            goal = self._near((3 * self._rest + goal) / 4, 0.6)
        lands_s = beat.time_s + rng.uniform(-0.02, 0.02)
        stroke_s = max(_STROKE_S / bearing.speed, curve.least_s(goal - apex))
        if lands_s - stroke_s - curve.free_s > _LEAST_WINDUP_S:
            curve.arrive(lands_s - stroke_s, rng.uniform(0.32, 0.6) / bearing.speed, apex, blends_into_next=True)
        elif share and curve.least_s(goal - curve.goal) < _STROKE_S:
            goal = apex  # already there, so this stroke is an upward flick
        curve.arrive(lands_s, stroke_s, goal)
        # A hand does not stop dead: it is carried through its landing.
        self._carries[side].swing(lands_s, max(share, 0.6) * size * _CARRY * SCATTER, rng)
        self._raised[side] |= bool(share)


def _hand(curl: Floats, rng: np.random.Generator) -> Floats:
    """The fingers close in a cascade toward the little one, fan as they open, and never quite keep still."""
    wander = drift(len(curl), 7, 0.7, rng)
    curls = curl[:, None] * (0.8, 0.7, 0.9, 1.05, 1.15) + (0.17, 0.05, 0.05, 0.05, 0.05) + 0.05 * wander[:, :5]
    opposition, spread = 0.12 + 0.6 * curl + 0.12 * wander[:, 5], 0.7 - curl + 0.15 * wander[:, 6]
    return hand_posture(finger_directions(np.maximum(curls, 0.0), opposition, spread))


def _torso(arms: Floats, phrases: list[_Phrase], style: Style, rng: np.random.Generator) -> Floats:
    """A new stance for each phrase, a nod of the trunk on each beat, and a turn behind the arm that reaches."""
    frames, reach_deg = arms.shape[1], np.array([2.2, 2.4, 4.0]) * style.sway  # forward, left, turn
    curve = Curve(frames, reach_deg * rng.uniform(-0.5, 0.5, 3) + (phrases[0].bearing.lean_deg, 0.0, 0.0))
    sway = Curve(frames, np.zeros(3))
    for phrase in phrases:
        stance = reach_deg * phrase.bearing.size * rng.uniform(-1, 1, 3) + (phrase.bearing.lean_deg, 0.0, 0.0)
        curve.move(phrase.start - 0.25, max(phrase.end - phrase.start + 0.35, 1.0), stance)
        for beat in phrase.beats:
            nod = np.array([0.7 * style.sway * phrase.bearing.size * min(beat.strength, 1.5), 0.0, 0.0])
            curve.step(beat.time_s - 0.35, 0.37, nod)
            curve.step(beat.time_s - 0.04, 0.45, -nod)
            sway.swing(beat.time_s, 0.15 * reach_deg, rng)
    forward, left, turn = np.radians(curve.values() + sway.values() + 0.15 * drift(frames, 3, 1.2, rng)).T
    return torso_posture(forward, left, turn + 0.07 * (arms[1, :, 0] - arms[0, :, 0]), np.zeros(frames))
