"""Reads the speech in any sound or video file."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

import av
import numpy as np
import soxr
from av.container import InputContainer
from numpy.typing import NDArray

from gesturemill.schemas.clock import AUDIO_HZ, to_ticks
from gesturemill.schemas.errors import InputError

Samples = NDArray[np.float32]
MOST_SECONDS = 2 * 3600
_LEAST_GAP_S = 0.05  # containers round their times, and a codec's first frame may come early
_CANCELLED = 0.25  # of the channels' energy that their sum has; it is 1 if they are unrelated


def read_speech(path: Path | str) -> Samples:
    """Mono at AUDIO_HZ, within -1 to 1, on the file's own time line."""
    try:
        if (file := Path(path).expanduser()).is_file() and not file.stat().st_size:
            raise InputError(f"{path} is empty.", "bad_audio")
        audio, cancels = _mixed(path, slice(None))
        if cancels:  # one channel is the other's inverse, as from a balanced microphone in a stereo socket
            audio, _ = _mixed(path, slice(1))
    except av.FFmpegError as error:
        raise InputError(f"{path} is not readable as sound: {error.strerror}.", "bad_audio") from None
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}.") from None
    if not len(audio):
        raise InputError(f"{path} has no samples.", "bad_audio")
    if not np.isfinite(peak := float(max(audio.max(), -audio.min()))):
        raise InputError(f"{path} holds NaN or infinity.", "bad_audio")
    audio /= max(peak, 1)  # floats are sometimes saved on the scale of integers
    return audio


def _mixed(path: Path | str, channels: slice) -> tuple[Samples, bool]:
    """With whether they cancel. The file is opened here, so FFmpeg reads no name as a URL and follows no playlist."""
    with (
        Path(path).expanduser().open("rb") as file,
        av.open(file, "r", options={"protocol_whitelist": "none"}) as media,
    ):
        if not media.streams.audio:
            raise InputError(f"{path} has no sound.")
        parts, read_s, together, apart = [np.empty(0, np.float32)], 0.0, 0.0, 0.0
        start_s, length_s = ((each or 0) / av.time_base for each in (media.start_time, media.duration))
        for (rate_hz, *_), frames in groupby(_frames(media), lambda f: (f.rate, f.format.name, f.layout.name)):
            planar, resampler = av.AudioResampler("fltp"), soxr.ResampleStream(rate_hz, AUDIO_HZ, 1)
            for frame in frames:
                # A video's sound may begin after its picture, or have dropouts.
                gap_s = 0.0 if frame.time is None or not media.streams.video else frame.time - start_s - read_s
                gap = to_ticks(gap_s, rate_hz) if gap_s > _LEAST_GAP_S else 0
                read_s += (gap + frame.samples) / rate_hz
                if max(read_s, length_s) > MOST_SECONDS:
                    raise InputError(f"{path} lasts over {MOST_SECONDS // 3600} hours, the limit.", "too_large")
                for values in (each.to_ndarray()[channels] for each in planar.resample(frame)):
                    mix = values.mean(axis=0)
                    together += float(np.vdot(mix, mix)) * len(values) ** 2
                    apart += float(np.vdot(values, values))
                    parts.append(resampler.resample_chunk(np.pad(mix, (gap, 0)) if gap else mix))
            parts.append(resampler.resample_chunk(np.empty(0, np.float32), last=True))
    return np.concatenate(parts), together < _CANCELLED * apart


def _frames(media: InputContainer) -> Iterator[av.AudioFrame]:
    stream = media.streams.audio[0]
    for packet in media.demux(stream):
        try:
            yield from stream.decode(packet)
        except av.InvalidDataError:
            if media.format.name != "mp3":  # which often has tags or padding between its frames
                raise
