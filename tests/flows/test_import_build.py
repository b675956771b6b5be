import os
import shutil

import filelock
import numpy as np
import polars as pl
import pytest

import gesturemill
from gesturemill.flows import sources
from gesturemill.schemas.errors import InputError
from tests.tasks.mocap.performer import write_take

TABLES = ("clips", "windows", "dropped")


def table(root, name="clips"):
    return pl.read_parquet(f"{root}/{name}/**/*.parquet")


def files(root):
    return {path: path.stat().st_mtime_ns for path in root.rglob("[!.]*") if path.is_file()}


def build(folder, **options):
    return gesturemill.import_corpus(folder / "takes", folder / "out", corpus="bvh", **{"workers": 1} | options)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """Two shards: a and b, then c and an empty file."""
    folder = tmp_path_factory.mktemp("built")
    for name, seconds in (("a", 6), ("b", 1), ("c", 2)):
        noise = np.random.default_rng(0).uniform(-0.3, 0.3, seconds * 24_000)
        write_take(folder / "takes" / f"{name}.bvh", seconds, audio=noise)
    (folder / "takes" / "empty.bvh").touch()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sources, "SHARD_RECORDINGS", 2)
        assert build(folder).new_shards == 2
    return folder


@pytest.fixture
def folder(built, tmp_path):
    return shutil.copytree(built, tmp_path / "copy")


def test_good_takes_are_kept_and_the_bad_one_is_explained(built):
    clips, dropped = table(built / "out"), table(built / "out", "dropped")
    assert clips["recording"].to_list() == ["a", "b", "c"] and clips["joints"].list.len().to_list() == [180, 30, 60]
    assert dropped.filter(stage="import").select("recording", "reason").rows() == [("empty", "empty")]
    assert set(table(built / "out", "windows")["clip_id"]) == {clips["clip_id"][0]}
    assert str(built) not in (built / "out" / "corpus.json").read_text()


def test_rows_do_not_depend_on_workers_or_shards(built, tmp_path):
    seen = []
    gesturemill.import_corpus(built / "takes", tmp_path, corpus="bvh", workers=2, on_progress=seen.append)
    assert all(table(tmp_path, name).equals(table(built / "out", name)) for name in TABLES)
    assert [(state.done, state.total) for state in seen] == [(done, 4) for done in range(5)]


def test_moved_takes_are_read_once_and_then_a_rerun_writes_nothing(folder, monkeypatch):
    assert build(folder).new_shards == 0
    before = files(folder / "out")
    monkeypatch.setattr(sources, "hash_recording", None)
    assert build(folder).new_shards == 0 and files(folder / "out") == before


def test_a_lost_index_is_derived_again_from_the_receipts(folder):
    index = folder / "out" / "corpus.json"
    before = index.read_bytes()
    index.unlink()
    with pytest.raises(InputError, match="other settings"):
        build(folder, robot="g1_no_hands")
    assert build(folder).new_shards == 0 and index.read_bytes() == before


def test_an_added_take_and_a_lost_shard_are_all_that_is_made(folder):
    first, second = gesturemill.open_corpus(folder / "out").files("clips")
    second.unlink()
    write_take(folder / "takes" / "0.bvh")
    before = first.stat().st_mtime_ns
    assert build(folder).new_clips == 2 and first.stat().st_mtime_ns == before
    assert sorted(table(folder / "out")["recording"]) == ["0", "a", "b", "c"]


def test_an_edit_that_keeps_size_and_date_is_noticed(folder):
    build(folder)
    take = folder / "takes" / "c.bvh"
    state = take.stat()
    take.write_text(take.read_text().replace("HIERARCHY", "HIERARCHX").replace("ROOT", "TOOR"))
    os.utime(take, ns=(state.st_atime_ns, state.st_mtime_ns))
    build(folder)
    assert table(folder / "out")["recording"].to_list() == ["a", "b"]


def test_clips_are_lost_only_when_the_user_says_so(folder):
    (folder / "out" / "clips" / "notes.txt").write_text("mine")
    before = files(folder / "out")
    with pytest.raises(InputError, match=r"robot\.name was 'g1_revo2', not 'g1_no_hands'.*--overwrite"):
        build(folder, robot="g1_no_hands")
    with pytest.raises(InputError, match="source 'bvh' is not in this build"):
        gesturemill.import_corpus(folder / "takes", folder / "out", corpus="zeggs")
    write_take(shutil.copytree(folder / "takes", folder / "others") / "b.bvh", 3)
    with pytest.raises(InputError, match="made from other files"):
        gesturemill.import_corpus(folder / "others", folder / "out", corpus="bvh")
    for path in (folder / "takes").glob("a.*"):
        path.unlink()
    with pytest.raises(InputError, match="no longer has item 'a'"):
        build(folder)
    assert files(folder / "out") == before

    result, clips = build(folder, robot="g1_no_hands", overwrite=True), table(folder / "out")
    assert clips["recording"].to_list() == ["b", "c"]
    assert clips["joints"][0].to_numpy().shape[1] == len(result.summary["joint_names"]) < 29
    assert (folder / "out" / "clips" / "notes.txt").read_text() == "mine"


def test_a_strangers_folder_and_a_busy_one_are_refused(folder):
    before = sorted((folder / "takes").iterdir())
    with pytest.raises(InputError, match="not empty and is not a corpus"):
        gesturemill.import_corpus(folder / "takes", folder / "takes", corpus="bvh")
    assert sorted((folder / "takes").iterdir()) == before
    (folder / "corpus.json").write_text("{}")
    with pytest.raises(InputError, match="not written by gesturemill"):
        gesturemill.import_corpus(folder / "takes", folder, corpus="bvh", overwrite=True)
    with filelock.FileLock(folder / "out" / ".gesturemill.lock"), pytest.raises(InputError, match="Another build"):
        build(folder)


def test_keeping_nothing_is_an_error_that_names_the_cause(tmp_path):
    (tmp_path / "takes").mkdir()
    (tmp_path / "takes" / "a.bvh").touch()
    with pytest.raises(InputError, match=r"Nothing was kept.*the file is empty"):
        build(tmp_path)
    assert table(tmp_path / "out", "dropped")["reason"].to_list() == ["empty"]


def test_an_item_that_kills_its_worker_is_dropped_and_tried_again_next_time(folder, monkeypatch):
    class Fatal:
        def __reduce__(self):
            return os._exit, (3,)

    write_take(folder / "takes" / "d.bvh")
    with monkeypatch.context() as patch:
        patch.setattr(sources, "partial", lambda f, *a: Fatal() if f is sources.make_recording else lambda: f(*a))
        assert build(folder).failed_items == 1
    assert "exit code 3" in table(folder / "out", "dropped").filter(recording="d")["detail"].item()
    assert build(folder).new_clips == 1 and table(folder / "out", "dropped").filter(reason="error").is_empty()


def test_an_item_past_its_time_limit_is_dropped_and_the_build_ends(folder):
    write_take(folder / "takes" / "d.bvh")
    (folder / "m.toml").write_text('out = "out"\n[[import]]\ncorpus = "bvh"\npath = "takes"\nmax_item_minutes = 1e-9')
    result = gesturemill.build(folder / "m.toml", workers=1)
    assert (result.failed_items, result.passing_faults, result.summary["clips"]) == (1, 0, 3)
    assert "max_item_minutes" in table(folder / "out", "dropped").filter(recording="d")["detail"].item()


def test_two_folders_with_the_same_names_get_distinct_ids(folder):
    source = '[[import]]\ncorpus = "bvh"\npath = "takes"\n'
    (folder / "m.toml").write_text(f'out = "out"\n{source}{source}name = "again"\n')
    assert gesturemill.build(folder / "m.toml", workers=1).new_clips == 3
    assert table(folder / "out")["clip_id"].n_unique() == 6
    assert table(folder / "out", "windows")["clip_id"].n_unique() == 2


def test_a_weight_is_recorded_and_remakes_nothing(folder):
    manifest, before = folder / "corpus.toml", files(folder / "out" / "clips")
    manifest.write_text('out = "out"\n[[import]]\ncorpus = "bvh"\npath = "takes"\nweight = 3')
    for _ in range(2):
        result = gesturemill.build(manifest)
        assert result.new_shards == 0 and files(folder / "out" / "clips") == before
        assert gesturemill.open_corpus(folder / "out").weights == {"bvh": 3} and result.summary["complete"]
        (folder / "out" / "corpus.json").unlink()


def test_the_kept_share_counts_the_windows_that_were_dropped(built):
    (corpus,) = gesturemill.summarise(gesturemill.open_corpus(built / "out"))["corpora"]
    lost = table(built / "out", "dropped").filter(pl.col("reason") != "no_audio", stage="window")["count"].sum()
    kept = len(table(built / "out", "windows"))
    assert (corpus["candidate_windows"], corpus["kept_share"]) == (kept + lost, kept / (kept + lost))
