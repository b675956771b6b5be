"""Measures a voice's pitch, and changes it without moving its formants or its timing (TD-PSOLA).

Resampling would do neither: an excited speaker would sound like another, smaller one.
"""

import math

import numpy as np
import soxr
from numpy.typing import NDArray

from gesturemill.motion.kernels import kernel
from gesturemill.schemas.clock import AUDIO_HZ
from gesturemill.schemas.pose import Floats

PITCH_HZ = 100  # frames a second; frame i is centred on i / PITCH_HZ
_HOP = AUDIO_HZ // PITCH_HZ
_TRACK_HZ = 6000
_LEAST_LAG, _MOST_LAG = _TRACK_HZ // 600, _TRACK_HZ // 55
_WINDOW = 120
_CANDIDATES = 6  # for each frame; the first is "unvoiced"
_VOICED, _SILENCE, _OCTAVE_COST, _JUMP_COST, _SWITCH_COST = 0.5, 0.03, 0.03, 0.5, 0.2


def track_pitch(audio: NDArray[np.float32]) -> Floats:
    """In Hz, and 0 where there is no voice."""
    frames = len(audio) // _HOP + 1
    low = soxr.resample(audio, AUDIO_HZ, _TRACK_HZ, "LQ")
    low = np.pad(low, (_WINDOW // 2 + _MOST_LAG // 4, _WINDOW + _MOST_LAG + _HOP))
    return _best_path(*_candidates(low, frames))


@kernel
def _correlate(audio: NDArray[np.float32], at: int, length: int, first: int, out: NDArray[np.float32]) -> None:
    """out[k] is the normalised correlation of `length` samples from `at` with those from `first + k`."""
    out[:] = 0.0
    for n in range(length):  # this way round, the inner loop is vectorised
        sample, others = audio[at + n], audio[first + n :]
        for k in range(len(out)):
            out[k] += sample * others[k]
    own = other = 1e-9
    for n in range(length):
        own += float(audio[at + n]) ** 2
        other += float(audio[first + n]) ** 2
    for k in range(len(out)):
        out[k] /= math.sqrt(own * max(other, 1e-9))
        other += float(audio[first + k + length]) ** 2 - float(audio[first + k]) ** 2


@kernel
def _candidates(low: NDArray[np.float32], frames: int) -> tuple[Floats, Floats]:
    pitches_hz, scores = np.zeros((frames, _CANDIDATES)), np.full((frames, _CANDIDATES), -10.0)
    scores[:, 0] = _VOICED
    match, quiet = np.empty(_MOST_LAG - _LEAST_LAG, np.float32), _SILENCE * np.abs(low).max()
    for frame in range(frames):
        at = frame * _TRACK_HZ // PITCH_HZ
        if np.abs(low[at + _MOST_LAG // 4 : at + _MOST_LAG // 4 + _WINDOW]).max() <= quiet:
            continue
        _correlate(low, at, _WINDOW, at + _LEAST_LAG, match)
        for k in range(1, len(match) - 1):
            if match[k] > 0.3 and match[k - 1] < match[k] >= match[k + 1]:
                # A cosine through the three points. A parabola underrates sharp peaks, and so picks wrong octaves.
                step = math.acos(min(max((match[k - 1] + match[k + 1]) / (2.0 * match[k]), -0.9), 0.999999))
                phase = math.atan((match[k + 1] - match[k - 1]) / (2.0 * match[k] * math.sin(step)))
                lag = _LEAST_LAG + k + min(max(phase / step, -0.5), 0.5)
                score = min(match[k] / math.cos(phase), 1.0) - _OCTAVE_COST * math.log2(lag / _LEAST_LAG)
                worst = 1 + np.argmin(scores[frame, 1:])
                if score > scores[frame, worst]:
                    pitches_hz[frame, worst], scores[frame, worst] = _TRACK_HZ / lag, score
    return pitches_hz, scores


@kernel
def _best_path(pitches_hz: Floats, scores: Floats) -> Floats:
    frames, octaves = len(scores), np.log2(np.maximum(pitches_hz, 1.0))
    total, came_from = scores.copy(), np.zeros(scores.shape, np.int64)
    for frame in range(1, frames):
        for now in range(_CANDIDATES):
            best = -np.inf
            for before in range(_CANDIDATES):
                if now > 0 and before > 0:
                    cost = _JUMP_COST * abs(octaves[frame, now] - octaves[frame - 1, before])
                else:
                    cost = _SWITCH_COST * (now != before)
                if total[frame - 1, before] - cost > best:
                    best, came_from[frame, now] = total[frame - 1, before] - cost, before
            total[frame, now] += best
    path_hz, state = np.empty(frames), np.argmax(total[-1])
    for frame in range(frames - 1, -1, -1):
        path_hz[frame], state = pitches_hz[frame, state], came_from[frame, state]
    return path_hz


def change_pitch(audio: NDArray[np.float32], pitch_hz: Floats, ratios: Floats) -> NDArray[np.float32]:
    """Multiplies each voiced frame's pitch by its ratio. Sounds without a pitch are left as they are."""
    margin = 4 * AUDIO_HZ * _MOST_LAG // _TRACK_HZ // _HOP  # frames that a period's search may overhang
    source = np.pad(audio, margin * _HOP)
    periods = np.pad(np.divide(AUDIO_HZ, pitch_hz, out=np.zeros_like(pitch_hz), where=pitch_hz > 0), margin)
    out = source.copy()
    runs = np.flatnonzero(np.diff(periods > 0)).reshape(-1, 2) + 1
    _respace(source, periods, np.pad(ratios, margin, "edge"), runs, out)
    return out[margin * _HOP : margin * _HOP + len(audio)]


@kernel
def _pulses(source: NDArray[np.float32], periods: Floats, first: int, end: int) -> NDArray[np.int64]:
    """One sample in each period of the frames from `first` to `end`, all at the same phase as their highest peak."""
    low, high = first * _HOP - _HOP // 2, end * _HOP - _HOP // 2
    pulses = [low + int(np.argmax(np.abs(source[low:high])))]
    for direction in (-1, 1):
        at = pulses[0]
        while True:
            period = int(periods[min(max((at + _HOP // 2) // _HOP, first), end - 1)])
            match = np.empty(2 * (period // 6) + 1, np.float32)
            nearest = at + direction * period - period // 6
            _correlate(source, at - period // 2, period, nearest - period // 2, match)
            at = nearest + int(np.argmax(match))
            if not low <= at < high:
                break
            pulses.append(at)
    return np.sort(np.array(pulses))


@kernel
def _respace(
    source: NDArray[np.float32], periods: Floats, ratios: Floats, runs: NDArray[np.int64], out: NDArray[np.float32]
) -> None:
    for first, end in runs:
        pulses = _pulses(source, periods, first, end)
        if len(pulses) < 4:
            continue
        phases = np.zeros(len(pulses))
        for k in range(1, len(pulses)):
            phases[k] = phases[k - 1] + ratios[(pulses[k - 1] + pulses[k] + _HOP) // (2 * _HOP)]
        # A whole number of new periods, so that the run joins the untouched sound at both ends.
        count = max(round(phases[-1]), 1)
        places = np.interp(np.linspace(0.0, phases[-1], count + 1), phases, np.arange(len(pulses)) * 1.0)
        times = np.interp(places, np.arange(len(pulses)) * 1.0, pulses * 1.0)
        out[pulses[0] : pulses[-1]] = 0.0
        for j in range(count):
            start, stop, left, right = round(times[j]), round(times[j + 1]), round(places[j]), round(places[j + 1])
            falling = min(stop - start, pulses[min(left + 1, len(pulses) - 1)] - pulses[min(left, len(pulses) - 2)])
            rising = min(stop - start, pulses[max(right, 1)] - pulses[max(right - 1, 0)])
            for n in range(falling):
                out[start + n] += source[pulses[left] + n] * _fade(n / falling)
            for n in range(1, rising):
                out[stop - n] += source[pulses[right] - n] * _fade(n / rising)


@kernel
def _fade(share: float) -> float:
    """From 1 to 0. Like half a Hann window, it sums to 1 with its mirror image."""
    return 1.0 - share * share * (3.0 - 2.0 * share)
