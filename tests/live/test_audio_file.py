"""Each file holds 3 s, with a tone of 0.3 in its second second."""

from fractions import Fraction

import av
import numpy as np
import pytest
import soundfile

from gesturemill.live.audio_file import read_speech
from gesturemill.schemas.errors import InputError


def tone(rate_hz=48_000):
    time_s = np.arange(3 * rate_hz) / rate_hz
    return (0.3 * np.sin(2 * np.pi * 440 * time_s) * (np.abs(time_s - 1.5) < 0.5)).astype(np.float32)


def assert_heard(path, seconds=3.0, tones_s=(1.0, 2.0), peak=0.3):
    audio = read_speech(path)
    loud_s = np.flatnonzero(np.abs(audio) > peak / 3) / 24_000
    assert audio.dtype == np.float32 and np.abs(audio).max() == pytest.approx(peak, rel=0.1)
    assert (len(audio) / 24_000, loud_s[0], loud_s[-1]) == pytest.approx((seconds, *tones_s), abs=0.06)


@pytest.mark.parametrize(
    ("name", "rate_hz", "subtype", "gains", "peak"),
    [
        ("phone.wav", 8_000, "ULAW", [1], 0.3),
        ("a b:語#?%d.WAV", 44_100, "PCM_24", [1, 1], 0.3),
        ("left.flac", 96_000, None, [1, 0], 0.15),
        ("inverse.wav", 48_000, None, [1, -1], 0.3),
        ("integers.wav", 48_000, "FLOAT", [32_768], 1.0),
    ],
)
def test_rates_channels_and_scales(name, rate_hz, subtype, gains, peak, tmp_path):
    soundfile.write(tmp_path / name, np.outer(tone(rate_hz), gains), rate_hz, subtype)
    assert_heard(tmp_path / name, peak=peak)


def test_mp3s_may_be_joined_and_padded(tmp_path):
    soundfile.write(tmp_path / "a.mp3", tone(44_100), 44_100)
    soundfile.write(tmp_path / "b.mp3", np.c_[tone(), tone()], 48_000)
    (tmp_path / "c.mp3").write_bytes(b"".join([*((tmp_path / f"{n}.mp3").read_bytes() for n in "ab"), bytes(3000)]))
    assert_heard(tmp_path / "c.mp3", 6.03, (1.0, 5.03))


@pytest.mark.parametrize("name", ["late.mp4", "late.mkv"])
def test_a_videos_sound_keeps_its_place(name, tmp_path):
    with av.open(tmp_path / name, "w") as file:
        picture, sound = file.add_stream("mpeg4", 10), file.add_stream("aac", 48_000, layout="mono")
        file.mux(picture.encode(av.VideoFrame.from_ndarray(np.zeros((480, 640, 3), np.uint8))) + picture.encode())
        frame = av.AudioFrame.from_ndarray(tone()[None], "fltp", "mono")
        frame.sample_rate, frame.time_base, frame.pts = 48_000, Fraction(1, 48_000), 24_000
        file.mux(sound.encode(frame) + sound.encode())
    assert_heard(tmp_path / name, 3.5, (1.5, 2.5))


def test_a_bad_file_is_named(tmp_path):
    soundfile.write(tmp_path / "whole.flac", tone(), 48_000)
    (tmp_path / "cut.flac").write_bytes((whole := (tmp_path / "whole.flac").read_bytes())[: len(whole) // 2])
    (tmp_path / "empty.mp3").touch()
    soundfile.write(tmp_path / "none.wav", tone()[:0], 48_000)
    soundfile.write(tmp_path / "nan.wav", tone() * np.nan, 48_000, "FLOAT")
    causes = {
        "cut.flac": "is not readable",
        "empty.mp3": "is empty",
        "none.wav": "has no",
        "nan.wav": "holds NaN",
    }
    for name, cause in causes.items():
        with pytest.raises(InputError, match=f"{name} {cause}"):
            read_speech(tmp_path / name)
