import re
import shutil
import tracemalloc
from itertools import pairwise

import numpy as np
import pytest
import soundfile

from gesturemill.schemas.clip import Word
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.mocap_settings import MocapSource
from gesturemill.tasks.mocap.audio import read_audio
from gesturemill.tasks.mocap.importer import read_motion
from gesturemill.tasks.mocap.recordings import find_recordings
from gesturemill.tasks.mocap.transcripts import read_words
from gesturemill.tasks.whisperx import words as whisperx
from tests.tasks.mocap.performer import write_take
from tests.tasks.mocap.sources import noise, reasons, run, write_words


def test_clips_are_cut_in_silences_and_lose_nothing(tmp_path):
    audio, pauses = noise(14), (4.0, 9.0)
    for start in pauses:
        audio[round(start * 24_000) : round((start + 0.6) * 24_000)] = 0
    path = write_take(tmp_path / "a.bvh", 14, audio=audio)
    clips, drops = run(tmp_path, max_clip_s=6)
    assert not drops
    assert all(0 < clip.origin.recording_start - start < 0.6 for clip, start in zip(clips[1:], pauses, strict=True))
    assert all(len(clip.audio) == 800 * len(clip.motion.pose) for clip in clips)
    np.testing.assert_array_equal(np.concatenate([clip.motion.pose for clip in clips]), read_motion(path).pose)
    np.testing.assert_allclose(np.concatenate([clip.audio for clip in clips]), audio, atol=1e-6)


@pytest.mark.parametrize("form", ["long_textgrid", "short_textgrid"])
def test_words_without_gaps_are_never_split(tmp_path, form):
    edges = np.cumsum(np.random.default_rng(1).uniform(0.1, 0.9, 22)).round(2).tolist()
    words = [(start, end, f"wörd{number}") for number, (start, end) in enumerate(pairwise(edges))]
    write_take(tmp_path / "a.bvh", 14, audio=noise(14))
    write_words(tmp_path / "a.TextGrid", words, 14, form)
    clips, _ = run(tmp_path, max_clip_s=4)
    said = [(word, clip.origin.recording_start) for clip in clips for word in clip.words]
    assert len(clips) > 3 and max(clip.motion.seconds for clip in clips) <= 4
    assert " ".join(clip.text for clip in clips).split() == [word[2] for word in words]
    times = [(word.start + at, word.end + at) for word, at in said]
    np.testing.assert_allclose(times, [word[:2] for word in words], atol=1 / 60 + 1e-9)


def test_a_word_that_outlasts_the_motion_is_left_out_whole(tmp_path):
    write_take(tmp_path / "a.bvh", 2, audio=noise(2.9))
    write_words(tmp_path / "a.TextGrid", [(0.2, 1.0, "in"), (1.5, 2.6, "out")], 2.9)
    (clip,), drops = run(tmp_path)
    assert (clip.text, clip.motion.seconds) == ("in", 1.5)
    assert [(drop.reason, drop.start, drop.end) for drop in drops] == [
        ("extra_motion", 1.5, 2),
        ("extra_audio", 1.5, 2.9),
    ]


def test_a_cut_transcript_is_not_taken_for_silence(tmp_path):
    write_take(tmp_path / "a.bvh", audio=noise(1))
    write_words(path := tmp_path / "a.TextGrid", [(0.1, 0.3, "one"), (0.5, 0.9, "two")], 1)
    path.write_text(path.read_text().partition("intervals [4]")[0])
    assert reasons(run(tmp_path)[1]) == {"a": "cut"}


@pytest.mark.parametrize("rate_hz", [16_000, 44_100])
def test_resampled_stereo_audio_stays_in_step(tmp_path, rate_hz):
    audio = np.zeros((8 * rate_hz, 2))
    audio[7 * rate_hz, 1] = 1
    write_take(tmp_path / "a.bvh", 8, audio=audio, audio_hz=rate_hz)
    (clip,), _ = run(tmp_path)
    assert (len(clip.audio), clip.audio.argmax()) == (8 * 24_000, 7 * 24_000)


def test_a_wrong_rate_is_named_unless_the_user_or_the_publisher_settles_it(tmp_path):
    path = write_take(tmp_path / "2_scott_0_9_9.bvh", 2, 120, noise(2))
    path.write_text(path.read_text().replace("Time: 0.008333", "Time: 0.041667"))
    assert [drop.reason for drop in run(tmp_path)[1]] == ["unclear_rate"]
    assert run(tmp_path, fps=120)[0][0].motion.seconds == run(tmp_path, "beat")[0][0].motion.seconds == 2


def test_a_file_cut_to_a_quarter_is_not_taken_for_a_thinned_one(tmp_path):
    path = write_take(tmp_path / "a.bvh", 8, 60, noise(8))
    path.write_text("".join(path.read_text().splitlines(True)[:-360]))
    assert reasons(run(tmp_path)[1]) == {"a": "cut"}


def test_bad_files_are_dropped_and_the_rest_imports(tmp_path):
    good = write_take(tmp_path / "café au lait/it's.BVH")
    write_take(tmp_path / "far.bvh", audio=noise(17.3))
    write_take(tmp_path / "alone.bvh", audio=noise(1)).unlink()
    write_take(tmp_path / "nan.bvh", audio=noise(1) * np.nan)
    write_take(tmp_path / "text.bvh").with_suffix(".wav").write_text("not audio")
    (tmp_path / "link.bvh").symlink_to("nowhere")
    (tmp_path / "loop").symlink_to(tmp_path)
    shutil.copy(good, tmp_path / "._hidden.bvh")
    (clip,), drops = run(tmp_path)
    assert (clip.origin.recording, clip.audio, clip.words) == ("café au lait/it's", None, None)
    expected = {"alone": "missing", "far": "length_mismatch", "link": "missing", "nan": "non_finite"}
    assert reasons(drops) == expected | {"text": "bad_audio"}
    assert all(drop.detail.startswith(drop.recording) for drop in drops)


def test_ids_are_safe_unique_and_the_same_in_any_folder(tmp_path):
    for name in ("a b", "a_b", "A_B", "x/a b", "手"):
        write_take(tmp_path / "one" / f"{name}.bvh", 0.2)
    shutil.copytree(tmp_path / "one", tmp_path / "two")
    one, two = ([clip.clip_id for clip in run(tmp_path / folder)[0]] for folder in ("one", "two"))
    assert one == two and len({each.lower() for each in one}) == 5
    assert all(re.fullmatch(r"[\w-]+", each, re.ASCII) for each in one)


def test_a_wrong_source_is_an_error(tmp_path):
    for corpus, path, cause in (("zegs", "", "zeggs"), ("bvh", "gone", "no such folder"), ("bvh", "", "no .bvh")):
        with pytest.raises(InputError, match=cause):
            find_recordings(MocapSource(corpus=corpus, path=tmp_path / path))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("suffix", [".bvh", ".wav", ".TextGrid"])
def test_a_damaged_file_never_raises(tmp_path, suffix):
    path = write_take(tmp_path / "a.bvh", 0.3, audio=noise(0.3)).with_suffix(suffix)
    write_words(tmp_path / "a.TextGrid", [(0.1, 0.2, "one")], 0.3)
    whole, rng = path.read_bytes(), np.random.default_rng(0)
    for _ in range(100):
        at = rng.integers(min(len(whole), 60 if suffix == ".wav" else 9000))
        patch = rng.choice([b"", b"0", b"-", b"9", b"}", b"\n", b"\xff", b"e9"])
        path.write_bytes(whole[:at] + patch + whole[at + rng.choice([0, 1, 4, 40, len(whole)]) :])
        clips, drops = run(tmp_path)
        assert clips or drops[0].detail
        assert all(np.isfinite(clip.motion.pose).all() and np.isfinite(clip.motion.contacts).all() for clip in clips)


@pytest.mark.parametrize(
    ("subtype", "rate_hz"), [("PCM_24", 48_000), ("PCM_16", 22_000), ("PCM_U8", 8000), ("DOUBLE", 44_100)]
)
def test_any_sample_format_gives_the_same_tone(tmp_path, subtype, rate_hz):
    def tone(rate_hz):
        return 0.5 * np.sin(2 * np.pi * 440 * np.arange(rate_hz) / rate_hz)

    soundfile.write(write_take(tmp_path / "a.bvh").with_suffix(".wav"), tone(rate_hz), rate_hz, subtype)
    np.testing.assert_allclose(run(tmp_path)[0][0].audio[500:-500], tone(24_000)[500:-500], atol=0.02)


def test_audio_13_s_longer_than_the_motion_is_trimmed_and_recorded(tmp_path):
    write_take(tmp_path / "a.bvh", 2, audio=noise(15))
    (clip,), (drop,) = run(tmp_path)
    np.testing.assert_allclose(clip.audio, noise(15)[:48_000], atol=1e-6)
    assert (drop.reason, drop.start, drop.end) == ("extra_audio", 2, 15)


def test_whisperx_is_asked_only_for_recordings_without_word_times(tmp_path, monkeypatch):
    def heard(text):
        return whisperx.Heard(text=text, words=(Word(text, 0.2, 0.6),), agreement=1.0)

    monkeypatch.setattr(whisperx, "align", lambda audio, text, settings: heard(text.strip()))
    monkeypatch.setattr(whisperx, "transcribe", lambda audio, settings: heard("guessed"))
    for name in ("bare", "timed", "written"):
        write_take(tmp_path / f"{name}.bvh", audio=noise(1))
    write_take(tmp_path / "x_mute.bvh")
    write_words(tmp_path / "timed.TextGrid", [(0.1, 0.3, "known")], 1)
    (tmp_path / "written.txt").write_text("\ufeffGiven\r\n")
    assert [(clip.text, clip.word_source) for clip in run(tmp_path, whisperx={})[0]] == [
        ("guessed", "whisperx_transcribed"),
        ("known", "textgrid"),
        ("Given", "whisperx_aligned"),
        (None, None),
    ]
    assert [clip.text for clip in run(tmp_path)[0]] == [None, "known", None, None]


def test_a_takes_split_group_is_the_same_from_any_folder_and_holds_its_mirrors(tmp_path):
    for name in ("a/talk", "a/talk_mirror", "a/Mirrored_talk", "mirrored/talk", "a/mirrorless"):
        write_take(tmp_path / f"{name}.bvh", 0.2)
    groups = {clip.origin.recording: clip.origin.split_group for clip in run(tmp_path)[0]}
    assert groups.pop("a/mirrorless") == "bvh/mirrorless" and set(groups.values()) == {"bvh/talk"}
    assert run(tmp_path / "mirrored")[0][0].origin.split_group == "bvh/talk"


def test_folders_named_for_a_kind_of_file_hold_parts_of_one_take(tmp_path):
    for folder in ("one/WAV", "one/TextGrids", "two"):
        (tmp_path / folder).mkdir(parents=True)
    write_take(tmp_path / "one/bvh/a.bvh")
    write_take(tmp_path / "three/motion/a.bvh")
    write_take(tmp_path / "three/speech/a.bvh", audio=noise(1))
    write_words(tmp_path / "one/TextGrids/a.TextGrid", [(0.1, 0.3, "so")], 1)
    for name in ("one/WAV/a.WAV", "two/a.wav"):
        soundfile.write(tmp_path / name, noise(1), 24_000)
    clips, drops = run(tmp_path)
    assert [(clip.audio is not None, clip.text) for clip in clips] == [(True, "so"), (False, None), (True, None)]
    assert reasons(drops) == {"two/a": "missing"}


def test_a_halved_rate_is_named_though_the_audio_runs_on_a_little(tmp_path):
    path = write_take(tmp_path / "a.bvh", 4, 60, noise(4.3))
    path.write_text(path.read_text().replace("Time: 0.016667", "Time: 0.033333"))
    assert reasons(run(tmp_path)[1]) == {"a": "unclear_rate"}


def test_long_audio_is_not_held_in_memory(tmp_path, monkeypatch):
    monkeypatch.setattr("gesturemill.tasks.mocap.audio._IN_MEMORY_BYTES", 1 << 16)
    loud = 5 * noise(120)
    soundfile.write(tmp_path / "a.wav", loud, 24_000, "FLOAT")
    tracemalloc.start()
    sound = read_audio(tmp_path / "a.wav")
    peak_bytes = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert len(sound) == len(loud) and peak_bytes < loud.nbytes / 2
    np.testing.assert_allclose(sound[2_000_000:], loud[2_000_000:] / np.abs(loud).max(), atol=1e-6)


def test_parts_are_paired_as_people_name_them_and_a_stray_transcript_is_reported(tmp_path):
    motions = ["01_BVH/Café 1.bvh", "01_BVH/Café 1 - Copy.bvh", "01_BVH/b.bvh", "01_BVH/B.bvh"]
    for name in [*motions, "Audio Files/cafe\u0301 1.WAV", "Audio Files/b.wav", "alignments/c.TextGrid"]:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    found = find_recordings(MocapSource(corpus="bvh", path=tmp_path))
    assert {each.stem: (each.audio and each.audio.stem, each.labels.split_group) for each in found} == {
        "Café 1": ("cafe\u0301 1", "bvh/Café 1"),
        "Café 1 - Copy": (None, "bvh/Café 1"),
        "b": ("b", "bvh/b"),
        "B": (None, "bvh/B"),
        "c": (None, "bvh/c"),
    }
    assert reasons(run(tmp_path)[1])["alignments/c"] == "missing"


@pytest.mark.parametrize(
    "text",
    [
        "0.5\t1.25\tWell,\n",
        '0,5\t1,25\t"Well,"\r\n',
        "Speaker\tWord\tStart time\tend_s\tscore\nAnna\tWell,\t0.5\t1.25\t0.98\n",
    ],
)
def test_a_table_of_words_may_have_headings_or_come_from_a_spreadsheet(tmp_path, text):
    (tmp_path / "a.tsv").write_text(text)
    assert read_words(tmp_path / "a.tsv") == (Word("Well,", 0.5, 1.25),)


def test_scores_and_phones_are_not_taken_for_words(tmp_path):
    (tmp_path / "a.tsv").write_text("0.5\t1.25\twell\t0.98\n")
    write_words(grid := tmp_path / "a.TextGrid", [(0.1, 0.3, "AH0"), (0.3, 0.5, "SIL")], 1)
    grid.write_text(grid.read_text().replace('"words"', '"phones"'))
    for path, cause in ((tmp_path / "a.tsv", "over three columns"), (grid, "tier named words")):
        with pytest.raises(InputError, match=cause):
            read_words(path)
    grid.write_text(grid.read_text().replace('"phones"', '"Stephon - words"'))
    assert read_words(grid) == (Word("AH0", 0.1, 0.3),)


def test_a_joint_without_its_offset_is_not_given_none(tmp_path):
    path = write_take(tmp_path / "a.bvh", 0.1)
    path.write_text(re.sub(r"(JOINT Neck\s+\{\s+)OFFSET.*", r"\1", path.read_text()))
    with pytest.raises(InputError, match="'Neck' has 0 OFFSET lines"):
        read_motion(path)
