"""Reads the speech in any sound or video file."""

from pathlib import Path

import av
import numpy as np
import soxr
from numpy.typing import NDArray

from gesturemill.schemas.clock import AUDIO_HZ
from gesturemill.schemas.errors import InputError

MOST_SECONDS = 2 * 3600


def read_speech(path: Path | str) -> NDArray[np.float32]:
    """Mono at AUDIO_HZ. The file is opened here, so that FFmpeg reads no name as a URL and follows no playlist."""
    try:
        with (
            Path(path).expanduser().open("rb") as file,
            av.open(file, "r", options={"protocol_whitelist": "none"}) as media,
        ):
            if not media.streams.audio:
                raise InputError(f"{path} has no sound.")
            rate_hz, parts, count = media.streams.audio[0].cctx.rate, [], 0
            planar, resampler = av.AudioResampler("fltp", rate=rate_hz), soxr.ResampleStream(rate_hz, AUDIO_HZ, 1)
            for frame in (each for decoded in media.decode(audio=0) for each in planar.resample(decoded)):
                parts.append(resampler.resample_chunk(frame.to_ndarray().mean(axis=0)))
                count += len(parts[-1])
                if max(count / AUDIO_HZ, (media.duration or 0) / av.time_base) > MOST_SECONDS:
                    raise InputError(f"{path} lasts over {MOST_SECONDS // 3600} hours, the limit.", "too_large")
    except av.FFmpegError as error:
        raise InputError(f"{path} is not readable as sound: {error.strerror}.", "bad_audio") from None
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}.") from None
    audio = np.concatenate([*parts, resampler.resample_chunk(np.empty(0, np.float32), last=True)])
    if not len(audio) or not np.isfinite(audio).all():
        raise InputError(f"{path} has no samples, or holds NaN or infinity.", "bad_audio")
    return audio
