"""The fixed loudness, since Mimi's acoustic tokens change with the gain, and the noise and rooms added before it."""

import numpy as np
from numpy.typing import NDArray

from gesturemill.schemas.clock import AUDIO_HZ
from gesturemill.schemas.train_settings import TOKEN_SAMPLES

Audio = NDArray[np.float32]  # mono at AUDIO_HZ
SPEECH_RMS = 0.06
_SPEECH_RANGE_DB, _SILENCE_DBFS, _MOST_GAIN = 20.0, -65.0, 50.0
_ROOM_S, _DIRECT_DB, _NOISE_DB = (0.1, 0.6), (3.0, 20.0), (12.0, 40.0)


def speech_rms(audio: Audio) -> float:
    """Over the tokens' worth that are loud, so that pauses play no part. 0 for silence."""
    frames = np.pad(audio, (0, -len(audio) % TOKEN_SAMPLES)).reshape(-1, TOKEN_SAMPLES)
    power = np.einsum("fs,fs->f", frames, frames) / TOKEN_SAMPLES
    power = power[power > 10 ** (_SILENCE_DBFS / 10)]
    if not len(power):
        return 0.0
    return float(np.sqrt(power[power >= np.percentile(power, 95) / 10 ** (_SPEECH_RANGE_DB / 10)].mean()))


def at_fixed_loudness(audio: Audio) -> Audio:
    level = speech_rms(audio)
    return audio * np.float32(min(SPEECH_RMS / level, _MOST_GAIN) if level else 1)


def augmented(audio: Audio, seed: int) -> Audio:
    """In a random room, with white to brown noise. The direct sound keeps its time, so the labels stay true."""
    from scipy.signal import fftconvolve, lfilter

    rng = np.random.default_rng(seed)
    length = round(rng.uniform(*_ROOM_S) * AUDIO_HZ)
    room = rng.standard_normal(length) * np.logspace(0, -3, length)
    room *= 10 ** (-rng.uniform(*_DIRECT_DB) / 20) / np.linalg.norm(room)
    room[0] = 1
    noise = lfilter([1], [1, -rng.uniform(0, 0.99)], rng.standard_normal(len(audio)))
    noise *= speech_rms(audio) * 10 ** (-rng.uniform(*_NOISE_DB) / 20) / noise.std()
    return (fftconvolve(audio, room)[: len(audio)] + noise).astype(np.float32)


def onset_strength(audio: Audio) -> NDArray[np.float32]:
    """For each token, how sharply the spectrum rises within it."""
    frames = np.pad(audio, (0, -len(audio) % TOKEN_SAMPLES)).reshape(-1, TOKEN_SAMPLES // 4)
    level = np.log1p(10 * np.abs(np.fft.rfft(frames * np.hanning(frames.shape[1]).astype(np.float32))))
    rise = np.diff(level, axis=0, prepend=0).clip(min=0).mean(axis=1)
    return rise.reshape(-1, 4).max(axis=1).astype(np.float32)
