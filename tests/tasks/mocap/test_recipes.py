"""The BVH corpora, in folders built from their publishers' descriptions, and the real takes."""

import json
import shutil

import numpy as np
import pytest
import soundfile

from gesturemill.schemas.clip import SemanticSpan
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.mocap_settings import MocapSource
from gesturemill.tasks.mocap.fingerprints import hash_recording, stamp_recording
from gesturemill.tasks.mocap.importer import read_motion
from gesturemill.tasks.mocap.recordings import find_recordings
from gesturemill.tasks.mocap.transcripts import read_words
from tests.tasks.mocap.performer import write_take
from tests.tasks.mocap.sources import noise, reasons, run


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def write_audio(path, seconds):
    path.parent.mkdir(parents=True, exist_ok=True)
    soundfile.write(path, noise(seconds), 24_000, "FLOAT")


def test_zeggs_imports_each_clean_take_once(tmp_path):
    for name in ("clean/004_Sad_1_x_1_0", "clean/004_Sad_1_x_0_9", "a/004_Sad_1_x_1_0", "original/004_Sad_1"):
        write_take(tmp_path / f"{name}.bvh", audio=noise(1))
    for name in ("clean/004_Sad_1_mirror_x_1_0", "generated/005_Sad_2_x_1_0"):
        write_take(tmp_path / f"{name}.bvh")
    (tmp_path / "info.csv").write_text("\ufeffanim_bvh,validation\r\n\r\n004_Sad_1.bvh ,TRUE \r\n")
    clips, drops = run(tmp_path, "zeggs", split="official")
    assert len(clips) == 3 and all(clip.audio is not None for clip in clips)
    assert {(c.origin.split_group, c.origin.split, c.emotion) for c in clips} == {("zeggs/004_Sad_1", "val", "sad")}
    assert [drop.reason for drop in drops] == ["duplicate", "not_in_corpus", "duplicate"]
    assert {(c.origin.split, c.origin.official_split) for c in run(tmp_path / "clean", "zeggs", split="test")[0]} == {
        ("test", "val")
    }


@pytest.mark.parametrize(
    ("name", "emotion", "split"),
    [
        ("2_scott_0_64_64", "neutral", "val"),
        ("2_scott_0_65_65", "happiness", "test"),
        ("2_scott_0_85_85", "sadness", "train"),
        ("2_scott_1_12_12", "neutral", "val"),
        ("5_stewart_0_5_5", "neutral", "val"),
        ("5_stewart_0_111_111", "disgust", "test+val"),
        ("5_stewart_2_70_70", None, None),
    ],
)
def test_beat_labels_follow_the_publishers_tables(tmp_path, name, emotion, split):
    (tmp_path / f"{name}.bvh").touch()
    labels = find_recordings(MocapSource(corpus="beat", path=tmp_path))[0].labels
    assert (labels.emotion, labels.official_split) == (emotion, split)


def test_beats_emotion_table_overrules_the_number(tmp_path):
    write_take(tmp_path / "2_scott_0_9_9.bvh", fps=120).with_suffix(".csv").write_text("anger,0,1,1,2\n")
    assert run(tmp_path, "beat")[0][0].emotion == "anger"


def test_the_real_zeggs_take(shared):
    clips, drops = run(shared / "corpora/zeggs/clean", "zeggs")
    flips = [(drop.start, drop.end) for drop in drops if drop.reason == "marker_flip"]
    np.testing.assert_allclose(flips, [(20.87, 21.07), (57.6, 57.8)], atol=0.01)
    assert sum(len(clip.motion.pose) for clip in clips) == 2065 - 12
    assert {(clip.emotion, clip.origin.official_split) for clip in clips} == {("speech", "val")}


def test_the_real_beat_take_is_read_at_15_fps_without_its_jump(shared):
    clips, drops = run(shared / "corpora/beat", "beat")
    assert sum(len(clip.motion.pose) for clip in clips) == 2 * 956
    assert [drop.reason for drop in drops] == ["first_frame_jump", "extra_audio"]
    assert np.abs(np.diff(clips[0].motion.pose[:6, 0], axis=0)).max() < 0.01
    word, origin = clips[0].words[0], clips[0].origin
    assert (word.word, word.start + origin.recording_start, origin.speaker) == ("the", pytest.approx(1.42), "2_scott")


def test_beats_semantic_spans_follow_the_clips(tmp_path):
    write_take(tmp_path / "2/2_scott_0_9_9.bvh", 6, audio=noise(6))
    rows = '01_beat_align\t0\t0.5\t0.5\t0.1\t\r\n07_iconic_h\t0.5\t5.5\t5\t0.7\tso "wide"\r\n'
    write(tmp_path / "annotations/2/2_scott_0_9_9.txt", rows)
    first, second = run(tmp_path, "beat", max_clip_s=4)[0]
    cut = second.origin.recording_start
    assert first.semantics == (
        SemanticSpan("01_beat_align", 0, 0.5, 0.1, None),
        SemanticSpan("07_iconic_h", 0.5, cut, 0.7, 'so "wide"'),
    )
    assert second.semantics == (SemanticSpan("07_iconic_h", 0, 5.5 - cut, 0.7, 'so "wide"'),)
    write(tmp_path / "annotations/2/2_scott_0_9_9.txt", rows.replace("\t", ";"))
    assert reasons(run(tmp_path, "beat")[1]) == {"2/2_scott_0_9_9": "bad_labels"}


def test_beats_24_fps_header_is_overruled_even_with_long_audio_and_named_without_any(tmp_path):
    path = write_take(tmp_path / "2_scott_0_9_9.bvh", 4, 120, noise(7))
    path.write_text(path.read_text().replace("Time: 0.008333", "Time: 0.041667"))
    assert run(tmp_path, "beat")[0][0].motion.seconds == 4
    path.with_suffix(".wav").unlink()
    assert [drop.reason for drop in run(tmp_path, "beat")[1]] == ["unclear_rate"]


def test_a_zeggs_original_is_put_in_step_by_its_timecodes(tmp_path):
    path = write_take(tmp_path / "original/004_Sad_1.bvh", 4, 60, noise(7))
    shutil.copy(path, path.with_stem("004_Sad_1_mirror"))
    assert set(reasons(run(tmp_path, "zeggs")[1]).values()) == {"not_aligned"}
    # The audio starts 2.5 s before the motion, and the acting runs from 0.5 to 3.5 s in the motion.
    row = "09:59:58:15  ,10:00:01:00,10:00:01:30,10:00:04:30,004_Sad_1{}.bvh,FALSE\n"
    heading = "audio_start_time,anim_start_time,acting_start_time,acting_end_time,anim_bvh,validation\n"
    write(tmp_path / "info.csv", heading + row.format("") + row.format("_mirror"))
    write(path.with_suffix(".csv"), "#,Name,Start,End,Length\nM1,clap,0:01.000,,\nR1,,0:02.000,0:05.250,0:03.250\n")
    write(path.with_suffix(".tsv"), "1.0\t1.4\taction\n4.0\t4.5\tsorry\n")
    clips, drops = run(tmp_path, "zeggs")
    assert len(clips) == 2 and {drop.reason for drop in drops} == {"not_acting"}
    for clip in clips:
        assert (clip.origin.recording_start, clip.origin.split_group) == (0.5, "zeggs/004_Sad_1")
        assert [(word.word, word.start) for word in clip.words] == [("sorry", 1.0)]
        np.testing.assert_allclose(clip.motion.pose[5:-5], read_motion(path, 60).pose[20:100], atol=1e-3)
        np.testing.assert_allclose(clip.audio, np.r_[noise(7)[72_000:126_000], np.zeros(18_000)], atol=1e-6)


def test_the_real_timecodes_give_the_clean_takes_length(tmp_path, shared):
    shutil.copy(shared / "corpora/zeggs/info.csv", tmp_path)
    (tmp_path / "067_Speech_2.bvh").touch()
    timing = find_recordings(MocapSource(corpus="zeggs", path=tmp_path))[0].timing
    clean_s = soundfile.info(shared / "corpora/zeggs/clean/067_Speech_2_x_1_0.wav").duration
    assert timing.keep_to_s - timing.keep_from_s == pytest.approx(clean_s, abs=1e-3)


def test_a_shared_table_changes_only_the_recordings_whose_rows_change(tmp_path):
    def fingerprints(second):
        write(tmp_path / "info.csv", f"anim_bvh,validation\n001_Old_0.bvh,TRUE\n002_Old_1.bvh,{second}\n")
        recordings = find_recordings(MocapSource(corpus="zeggs", path=tmp_path))
        return np.array([(stamp_recording(each)[0], hash_recording(each)) for each in recordings])

    for name in ("001_Old_0", "002_Old_1"):
        write_take(tmp_path / f"{name}_x_1_0.bvh", 0.1)
    assert (fingerprints("TRUE") == fingerprints("FALSE")).tolist() == [[True, True], [False, False]]
    with pytest.raises(InputError, match=r"info\.csv: validation of 002_Old_1\.bvh is 'maybe'"):
        fingerprints("maybe")


def test_trinity_pairs_its_folders_and_keeps_a_takes_parts_together(tmp_path):
    words = [
        {"word": "So,", "start_time": "0s", "end_time": "0.500s"},
        {"word": "a", "start_time": "0.500s", "end_time": "0.500s"},
    ]
    for folder, name in (("Training_data", "Recording_015"), ("Test_data", "TestSeq001")):
        write_take(tmp_path / folder / f"Motion/{name}.bvh", 1, 60)
        write_audio(tmp_path / folder / f"Audio/{name}.wav", 1)
        write(tmp_path / folder / f"Transcripts/{name}.json", json.dumps([{"alternatives": [{"words": words}]}]))
    write_take(tmp_path / "BVH_from_clap/NaturalTalking_001.bvh")
    clips, drops = run(tmp_path, "trinity")
    assert [clip.origin.official_split for clip in clips] == ["test", "train"]
    assert {(c.origin.split_group, c.text, len(c.audio)) for c in clips} == {("trinity/Recording_015", "So, a", 24_000)}
    assert [drop.reason for drop in drops] == ["not_aligned"]
    write(tmp_path / "Test_data/Transcripts/TestSeq001.json", '{"results": []}')
    assert reasons(run(tmp_path, "trinity")[1])["Test_data/Motion/TestSeq001"] == "bad_transcript"


def write_conversation(root, prefix, roles=("main-agent", "interloctr")):
    for role in roles:
        folder, name = root / prefix[:3] / role, f"{prefix}_{role}"
        write_take(folder / f"bvh/{name}.bvh")
        write_audio(folder / f"wav/{name}.wav", 1)
        write(folder / f"tsv/{name}.tsv", '0.1\t0.4\tit is\n0.35\t0.5\t"so\n0.6\t0.7\t###\n' * (role == "main-agent"))


def test_talking_with_hands_has_each_side_once_and_both_in_one_split(tmp_path):
    for prefix in ("trn_2023_v0_000", "trn_2023_v0_001", "val_2023_v0_000"):
        write_conversation(tmp_path, prefix)
    heading = "prefix,main-agent_id,main-agent_has_fingers,interloctr_id,interloctr_has_fingers\n"
    rows = "trn_2023_v0_000,08,finger_excl,01,finger_incl\ntrn_2023_v0_001,1,finger_incl,8,finger_excl\n"
    write(tmp_path / "trn/metadata.csv", heading + rows)
    write(tmp_path / "val/metadata.csv", heading + "val_2023_v0_000,04,fingers_incl,05,fingers_excl\n")
    clips, drops = run(tmp_path, "twh")
    found = [(c.origin.speaker, c.origin.split_group, c.origin.split, c.motion.known.sum(), c.text) for c in clips]
    assert found == [
        ("twh_08", "twh/01+08", "train", 11, 'it is "so'),
        ("twh_01", "twh/01+08", "train", 41, 'it is "so'),
        ("twh_05", "twh/val_2023/04+05", "val", 11, ""),
        ("twh_04", "twh/val_2023/04+05", "val", 41, 'it is "so'),
    ]
    assert [(word.start, word.end) for word in clips[0].words] == [(0.1, 0.35), (0.35, 0.5)]
    assert [drop.reason for drop in drops] == ["duplicate"] * 2
    assert run(tmp_path / "val", "twh", split="hash")[0][0].origin.split_group == "twh/04+05"
    shutil.rmtree(tmp_path / "trn/main-agent")
    assert len(run(tmp_path / "trn", "twh")[0]) == 2


def test_genea_2022_has_no_roles(tmp_path):
    write_take(tmp_path / "trn/bvh/trn_2022_v1_292.bvh")
    write_audio(tmp_path / "trn/wav/trn_2022_v1_292.wav", 1)
    write(tmp_path / "trn/trn_2022_v1_metadata.csv", "trn_2022_v1_292,finger_excl,7\n")
    (clip,), _ = run(tmp_path, "twh")
    assert (clip.origin.speaker, clip.origin.split, clip.motion.known.sum(), len(clip.audio)) == (
        "twh_07",
        "train",
        11,
        24_000,
    )


def test_the_real_genea_transcripts_lose_no_word(shared):
    for path in (shared / "corpora/twh/trn/main-agent/tsv").iterdir():
        words = read_words(path)
        assert " ".join(word.word for word in words).split() == [
            word for line in path.read_text().splitlines() for word in line.split()[2:] if word.strip("#(?)-.")
        ]


@pytest.mark.parametrize("separator", [",", ";", "\t"])
def test_a_shared_table_may_be_saved_by_a_spreadsheet(tmp_path, separator):
    write_take(tmp_path / "004_Sad_1_x_1_0.bvh", 0.1, 60)
    write(
        tmp_path / "info.csv", '\ufeff"anim_bvh",Validation,\r\n004_Sad_1.bvh,True,\r\n,,\r\n'.replace(",", separator)
    )
    assert run(tmp_path, "zeggs")[0][0].origin.official_split == "val"
    write(tmp_path / "info.csv", "anim_bvh,other\n004_Sad_1.bvh,TRUE\n")
    with pytest.raises(InputError, match=r"info\.csv: no column is headed 'validation'"):
        run(tmp_path, "zeggs")


def test_an_empty_emotion_table_leaves_the_emotion_of_the_takes_number(tmp_path):
    write_take(tmp_path / "2_scott_0_65_65.bvh", fps=120).with_suffix(".csv").touch()
    assert run(tmp_path, "beat")[0][0].emotion == "happiness"
