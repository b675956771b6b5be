"""A corpus goes on growing when gesturemill or its inputs change, and loses nothing meanwhile."""

import dataclasses
import json
import shutil
from concurrent.futures import Future
from pathlib import Path
from types import SimpleNamespace

import pyarrow as pa
import pytest
from pydantic import create_model

import gesturemill
from benchmarks.build_faults import plain_rows
from gesturemill.catalog.store.folder import open_folder
from gesturemill.catalog.store.holdings import Holdings
from gesturemill.flows import changes, header, local_runner, sources, synth_source
from gesturemill.flows.workers import WorkerError
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.manifest import Manifest, synth_manifest
from gesturemill.schemas.window_settings import WindowSettings
from gesturemill.tasks.library import files
from gesturemill.tasks.synth.lines import Line
from gesturemill.tasks.synth.llm import scenes
from tests.tasks.mocap.performer import write_take
from tests.tasks.synth.llm.mock_server import MockServer, capable

RELEASED = Path(__file__).parents[1] / "catalog" / "formats" / "1"
SPEECH = {"voices": ["ada"]}  # each voice takes seconds to load


@pytest.fixture(autouse=True)
def worker(monkeypatch):
    """Makes items in this process, to spare a start for each build. It fails the recordings named in `failing`."""

    def submit(make, target, **_):
        future = Future()
        if getattr(make.args[0], "name", None) in fake.failing:
            future.set_exception(WorkerError("OSError: the disk is away", passing=True))
        else:
            future.set_result(make(target))
        return future

    fake = SimpleNamespace(count=1, submit=submit, stop=int, failing=())
    monkeypatch.setattr(local_runner, "Workers", lambda _: fake)
    monkeypatch.setattr(sources, "SHARD_RECORDINGS", 2)
    return fake


@pytest.fixture
def manifest(takes, unbroken, tmp_path):
    shutil.copytree(unbroken, tmp_path / "out")
    return Manifest(out=tmp_path / "out", imports=[{"corpus": "bvh", "path": takes}])


def upgrade(monkeypatch, without_gesture=None):
    monkeypatch.setattr(header, "code_hash", lambda: "next")
    library = files.load_library()
    gestures = {name: gesture for name, gesture in library.gestures.items() if name != without_gesture}
    monkeypatch.setattr(files, "_built_in", lambda: dataclasses.replace(library, gestures=gestures))


def codes(out):
    return [shard["versions"]["code"] for shard in gesturemill.open_corpus(out).index["shards"]]


def test_a_corpus_of_the_first_release_grows_and_says_which_code_made_what(tmp_path, monkeypatch):
    out, lines = shutil.copytree(RELEASED, tmp_path / "out"), tmp_path / "lines.txt"
    (tmp_path / "takes").mkdir()
    (tmp_path / "takes" / "empty.bvh").touch()
    write_take(tmp_path / "takes" / "made_up.bvh")
    lines.write_text("Hello there, nice to see you.\n")
    synth = {"text": lines, "speech": SPEECH}
    manifest = Manifest(out=out, imports=[{"corpus": "bvh", "path": tmp_path / "takes"}], synth=[synth])
    (receipt,) = out.glob("receipts/synth-*")  # it is older than the library; this is the stamp that the release gives
    receipt.write_text(receipt.read_text().replace("eb8b3de249b24cb8", "d13198a275b8db01"))
    before = plain_rows(out)["clips"]
    upgrade(monkeypatch, without_gesture="wave")
    assert gesturemill.build(manifest).new_shards == 0

    lines.write_text("Hello there, nice to see you.\nNo.\n")
    result = gesturemill.build(manifest)
    assert (result.new_clips, result.older_shards) == (1, 2) and plain_rows(out)["clips"].head(2).equals(before)
    assert codes(out) == ["186d7eec3fe013a8", "186d7eec3fe013a8", "next"]
    corpus = gesturemill.open_corpus(out)
    assert "wave" in corpus.index["classes"]  # which a stored clip still has
    assert codes(corpus.save(corpus.clips, tmp_path / "subset").root) == codes(out)

    assert gesturemill.build(manifest, refresh=True).new_clips == 2 and set(codes(out)) == {"next"}
    assert len(plain_rows(out)["clips"]) == 3 and "wave" not in gesturemill.open_corpus(out).index["classes"]


def test_an_upgrade_that_asks_in_other_words_buys_only_the_new_scenes(tmp_path, monkeypatch):
    monkeypatch.setenv("GESTUREMILL_CACHE_GB", "0")
    with MockServer() as server:
        server.model = capable
        settings = {"clip_seconds": 6, "speech": SPEECH, "llm": {"url": server.url, "model": "mock", "concurrency": 1}}
        first = gesturemill.build(synth_manifest(minutes=0.01, **settings), tmp_path)
        server.bodies.clear()
        upgrade(monkeypatch, without_gesture=next(iter(first.summary["gesture_uses"]), None))
        asked, question = [], scenes.SceneWriter._question

        def reworded(writer, index, *others):
            asked.append(f"Scene {index}.")
            return dataclasses.replace(old := question(writer, index, *others), user=f"{old.user}\n{asked[-1]}")

        monkeypatch.setattr(scenes.SceneWriter, "_question", reworded)
        longer = synth_manifest(minutes=first.summary["seconds"] / 60 + 0.01, **settings)
        assert gesturemill.build(longer, tmp_path).new_clips == 1
    assert asked[:2] == ["Scene 0.", "Scene 1."] and "Scene 0." not in json.dumps(server.bodies)


def test_a_new_setting_stops_a_build_only_if_it_is_set(manifest):
    newer = create_model("Newer", __base__=WindowSettings, taper_frames=(int, 3))
    with pytest.raises(InputError, match=r"windows\.taper_frames was None, not 4"):
        gesturemill.build(manifest.model_copy(update={"windows": newer(taper_frames=4)}))
    aligned = manifest.imports[0].model_validate({"corpus": "bvh", "path": manifest.imports[0].path, "whisperx": {}})
    with pytest.raises(InputError, match=r"bvh\.whisperx\.model was None"):
        gesturemill.build(manifest.model_copy(update={"imports": (aligned,)}))
    assert gesturemill.build(manifest.model_copy(update={"windows": newer()})).new_shards == 0


def test_an_upgrade_that_adds_a_column_or_changes_the_skeleton_stops(manifest, monkeypatch):
    schemas = changes.table_schemas(29)
    with monkeypatch.context() as patch:
        wider = schemas | {"windows": schemas["windows"].append(pa.field("more", pa.int8()))}
        patch.setattr(changes, "table_schemas", lambda _: wider)
        with pytest.raises(InputError, match="gives windows other columns"):
            gesturemill.build(manifest)
    monkeypatch.setattr(header.skeleton, "FOREARM_M", 1.0)
    with pytest.raises(InputError, match="another canonical_skeleton"):
        gesturemill.build(manifest)


def test_a_shard_stays_until_its_successor_is_ready(manifest, worker, monkeypatch):
    before, old = plain_rows(manifest.out), codes(manifest.out)[0]
    upgrade(monkeypatch)
    worker.failing = ["take03"]
    with pytest.raises(InputError, match=r"keeps its earlier clips from take03 on.*the disk is away"):
        gesturemill.build(manifest, refresh=True)
    assert codes(manifest.out) == ["next", *[old] * 5] and not gesturemill.open_corpus(manifest.out).index["complete"]
    assert all(rows.equals(before[table]) for table, rows in plain_rows(manifest.out).items())

    result = gesturemill.build(manifest, refresh=True, overwrite=True)
    assert (result.failed_items, result.summary["clips"], set(codes(manifest.out))) == (1, 10, {"next"})


def test_a_library_edit_replaces_the_clips_a_batch_at_a_time(tmp_path, monkeypatch):
    monkeypatch.setattr(synth_source, "SHARD_SPEECH_S", 0.1)
    (library := tmp_path / "library").mkdir()
    shutil.copy(files.load_library().paths["wave"], library / "before.toml")
    (tmp_path / "lines.txt").write_text("No.\nYes.\n")
    manifest = synth_manifest(text=tmp_path / "lines.txt", library=library, speech=SPEECH)

    def build(**options):
        gesturemill.build(manifest, tmp_path / "out", **options)
        return plain_rows(tmp_path / "out")["clips"]["clip_id"], gesturemill.open_corpus(tmp_path / "out").index

    old, _ = build()
    (library / "before.toml").rename(library / "after.toml")
    mixed, index = build(batch_minutes=0.001)
    assert (mixed == old).to_list() == [False, True]
    assert index["classes"] == ["after", "before"] and not index["complete"]
    new, index = build()
    assert (new == mixed).to_list() == [True, False] and (index["classes"], index["complete"]) == (["after"], True)


def test_a_shard_of_a_line_that_is_now_read_otherwise_is_not_vouched_for(tmp_path, monkeypatch):
    (lines := tmp_path / "lines.txt").write_text("Hello there, nice to see you.\n")
    entry, folder = synth_manifest(text=lines, speech=SPEECH).synth[0], open_folder(RELEASED)
    (receipt,) = (each for each in Holdings(RELEASED).receipts.values() if each.source == "synth")
    source = synth_source.SynthSource(entry, 0, tmp_path)
    receipt = dataclasses.replace(
        receipt, members=(dataclasses.replace(receipt.members[0], stamp=source._whole_stamp),)
    )
    assert source.vouches_for(folder, receipt)
    monkeypatch.setattr(synth_source, "read_lines", lambda *_: [Line(("Nice to see you.",), ("neutral",), None)])
    assert not synth_source.SynthSource(entry, 0, tmp_path).vouches_for(folder, receipt)


def test_a_stored_sentence_that_an_edit_takes_to_another_split_is_a_leak(tmp_path):
    (receipt,) = (each for each in Holdings(RELEASED).receipts.values() if each.source == "synth")
    leaks = {}
    for number in range(30):  # the first of the lines that share a sentence names their group
        others = "".join(f"This is line {other}.\n" for other in range(200))
        (lines := tmp_path / "lines.txt").write_text(f"Take {number}. Hello there, nice to see you.\n{others}")
        source = synth_source.SynthSource(synth_manifest(text=lines, speech=SPEECH).synth[0], 0, tmp_path)
        leaks[source.planner.script(0).split == "train"] = source.would_leak(open_folder(RELEASED), receipt)
        if len(leaks) == 2:
            break
    assert leaks == {True: False, False: True}
