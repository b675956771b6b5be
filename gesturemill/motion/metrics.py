"""Measures of motion. `points_m` is frames x points x 3, so human landmarks and robot bodies both fit."""

import numpy as np
import soxr
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import ArrayLike

from gesturemill.schemas.clock import to_ticks
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.pose import Floats

# EMAGE's protocol, whose onsets are librosa's defaults at this rate and hop.
_ONSET_HZ, _HOP, _FFT, _MEL_BANDS = 16_000, 512, 2048, 128
_RANGE_DB, _AVERAGE_REACH, _ABOVE_AVERAGE = 80.0, 3, 0.07
_BEAT_REACH_S, _LEAST_BEAT_SPEED, _SIGMA_S = 7 / 30, 0.1, 0.3


def _checked(points_m: ArrayLike, least_frames: int) -> Floats:
    points = np.asarray(points_m, float)
    if points.ndim != 3 or points.shape[2] != 3 or len(points) < least_frames:
        raise InputError(f"Expected at least {least_frames} frames x points x 3, not the shape {points.shape}.")
    if not np.isfinite(points).all():
        raise InputError("The positions hold NaN or infinity.", "non_finite")
    return points


def mean_jerk_m_s3(points_m: ArrayLike, fps: float) -> float:
    """Mean over frames and points. Compare figures at equal rates only."""
    return float(np.linalg.norm(np.diff(_checked(points_m, 4), n=3, axis=0), axis=2).mean() * fps**3)


def path_length_m(points_m: ArrayLike) -> float:
    """The distance that each point travels, summed over the points."""
    return float(np.linalg.norm(np.diff(_checked(points_m, 1), axis=0), axis=2).sum())


def mel_filters(bands: int, fft: int, rate_hz: float) -> Floats:
    """Bands x FFT bins: triangles of equal area on Slaney's scale, which is linear up to 15 mel at 1 kHz."""
    per_mel = np.log(6.4) / 27
    mel = np.linspace(0, 15 + np.log(rate_hz / 2000) / per_mel, bands + 2)
    edges_hz = 1000 * np.where(mel < 15, mel / 15, np.exp((mel - 15) * per_mel))
    bins_hz = np.fft.rfftfreq(fft, 1 / rate_hz)
    corners = sliding_window_view(edges_hz, 3)
    return np.stack([np.interp(bins_hz, band, [0, 2 / (band[2] - band[0]), 0]) for band in corners])


def audio_onsets_s(audio: ArrayLike, rate_hz: float) -> Floats:
    """Times at which mono audio's mel spectrum rises faster than it does nearby."""
    samples = np.pad(soxr.resample(np.asarray(audio, np.float32), rate_hz, _ONSET_HZ), _FFT // 2)
    frames, taper = sliding_window_view(samples, _FFT)[::_HOP], np.hanning(_FFT + 1)[:-1]
    filters = mel_filters(_MEL_BANDS, _FFT, _ONSET_HZ)
    blocks = np.array_split(frames, len(frames) // 1024 + 1)
    power = np.concatenate([np.abs(np.fft.rfft(block * taper)) ** 2 @ filters.T for block in blocks])
    level_db = 10 * np.log10(np.maximum(power, 1e-10))
    rise = np.diff(np.maximum(level_db, level_db.max() - _RANGE_DB), axis=0).clip(min=0).mean(axis=1)
    # A frame hears a sound half an FFT before its centre reaches it.
    strength = np.pad(rise, (1 + _FFT // (2 * _HOP), 0))[: len(frames)]
    nearby = sliding_window_view(np.pad(strength, _AVERAGE_REACH, constant_values=np.nan), 2 * _AVERAGE_REACH + 1)
    return np.flatnonzero(strength > np.nanmean(nearby, axis=1) + _ABOVE_AVERAGE * strength.max()) * _HOP / _ONSET_HZ


def beat_consistency(
    points_m: ArrayLike, fps: float, onsets_s: ArrayLike, mean_speed_m_s: ArrayLike | None = None
) -> float:
    """EMAGE's score from 0 to 1: how near each onset is to a dip in a point's speed. NaN without onsets.

    Dips under a tenth of the point's mean speed do not count. EMAGE takes that mean over a corpus; by default it is
    this motion's. Jitter scores high, so only the gap over mismatched audio is evidence of synchrony.
    """
    speed = np.linalg.norm(np.gradient(_checked(points_m, 2), axis=0), axis=2) * fps
    onsets = np.asarray(onsets_s, float)
    if onsets.size == 0:
        return float("nan")
    reach = max(to_ticks(_BEAT_REACH_S, fps), 1)
    nearby = sliding_window_view(np.pad(speed, ((reach, reach), (0, 0)), mode="edge"), 2 * reach + 1, axis=0)
    usual = speed.mean(axis=0) if mean_speed_m_s is None else np.asarray(mean_speed_m_s, float)
    is_beat = (speed < np.delete(nearby, reach, axis=2).min(axis=2)) & (speed > _LEAST_BEAT_SPEED * usual)
    scores = []
    for of_point in is_beat.T:
        beats_s = np.concatenate([[-np.inf], np.flatnonzero(of_point) / fps, [np.inf]])
        after = np.searchsorted(beats_s, onsets)
        gap_s = np.minimum(beats_s[after] - onsets, onsets - beats_s[after - 1])
        scores.append(np.exp(-(gap_s**2) / (2 * _SIGMA_S**2)).mean())
    return float(np.mean(scores))
