"""What a fault of the machine, or of one item, must not cost."""

import errno
import json
import os
import shutil
import signal
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest

import gesturemill
from benchmarks.build_faults import build, plain_rows
from gesturemill.catalog.store.bucket import BucketFolder
from gesturemill.catalog.store.folder import LocalFolder
from gesturemill.flows import local_runner
from gesturemill.flows.script_folder import script_folder
from gesturemill.flows.sources import ImportSource
from gesturemill.schemas.errors import InputError
from gesturemill.tasks.mocap import importer
from tests.tasks.mocap.performer import write_take


@pytest.fixture
def out(unbroken, tmp_path):
    return shutil.copytree(unbroken, tmp_path / "out")


def test_a_read_fault_is_tried_again_and_costs_no_other_clip(tmp_path, monkeypatch):
    from prefect.client.orchestration import SyncPrefectClient

    for name in "abc":
        write_take(tmp_path / "takes" / f"{name}.bvh")
    read, set_state = importer._import, SyncPrefectClient.set_flow_run_state

    def flaky(recording, source):
        with importer.about(recording.motion):
            if recording.name == "b":
                raise OSError(errno.EIO, os.strerror(errno.EIO))
        return read(recording, source)

    def down_at_the_end(client, flow_run_id, state, **options):
        if state.is_final():
            raise httpx.ConnectError("refused")
        return set_state(client, flow_run_id, state, **options)

    def run():
        return gesturemill.import_corpus(tmp_path / "takes", tmp_path / "out", corpus="bvh", workers=1)

    with ThreadPoolExecutor(1) as thread:  # in place of the processes, which no patch would reach
        workers = SimpleNamespace(count=1, submit=lambda *call, limit_s: thread.submit(*call), stop=int)
        monkeypatch.setattr(local_runner, "Workers", lambda _: workers)
        with monkeypatch.context() as patch:
            patch.setattr(importer, "_import", flaky)
            first = run()
        assert (first.new_clips, first.failed_items, first.passing_faults) == (2, 1, 1)
        monkeypatch.setattr(SyncPrefectClient, "set_flow_run_state", down_at_the_end)  # which undoes no work
        second = run()
    assert (second.new_clips, second.summary["complete"]) == (1, True)
    assert plain_rows(tmp_path / "out")["clips"]["recording"].to_list() == ["a", "b", "c"]


def test_shards_on_a_disk_that_is_away_are_not_given_up(takes, out, tmp_path):
    (out / "clips" / "bvh").rename(tmp_path / "away")
    (out / "clips" / "bvh").symlink_to(tmp_path / "mounted")
    with pytest.raises(InputError, match="mounted, which is not there"):
        build(takes, out)
    (tmp_path / "away").rename(tmp_path / "mounted")
    assert build(takes, out) == 0


def test_a_listing_that_fails_remakes_nothing(takes, out, monkeypatch):
    scandir, faults = os.scandir, [OSError(errno.ESTALE, "Stale file handle")]

    def flaky(path):
        if faults and path == str(out / "clips" / "bvh"):
            raise faults.pop()
        return scandir(path)

    monkeypatch.setattr(os, "scandir", flaky)
    assert build(takes, out) == 0 and not faults


def test_a_table_may_lie_on_another_disk(tmp_path):
    if not os.access("/dev/shm", os.W_OK) or Path("/dev/shm").stat().st_dev == tmp_path.stat().st_dev:
        pytest.skip("needs a second file system at /dev/shm")
    with tempfile.TemporaryDirectory(dir="/dev/shm") as other:
        (tmp_path / "clips").symlink_to(other)
        LocalFolder(tmp_path).write("clips/a.parquet", b"rows")
        assert {path.name: path.read_bytes() for path in Path(other).iterdir()} == {"a.parquet": b"rows"}


def test_a_build_that_will_be_refused_stops_comparing(takes, out, tmp_path, monkeypatch):
    compared = []  # with a language model, each costs tokens
    monkeypatch.setattr(ImportSource, "content", lambda _, key: compared.append(key))
    with pytest.raises(InputError, match="made from other files"):
        build(shutil.copytree(takes, tmp_path / "others"), out)
    assert compared == ["take00"]


def test_verify_promises_no_repair_of_a_copy_without_receipts(out):
    shutil.rmtree(out / "receipts")
    index = gesturemill.open_corpus(out).index
    (out / "corpus.json").write_text(json.dumps(index | {"shards": index["shards"][:1]}))
    (out / index["shards"][0]["tables"]["clips"]["path"]).unlink()
    verdict = gesturemill.verify(out, workers=1)
    assert "checksum" in {fault.check for fault in verdict.faults}
    assert not verdict.marked and not (out / "receipts").exists()


def test_ctrl_c_leaves_no_empty_object(tmp_path):
    folder = BucketFolder(tmp_path.as_uri())
    store = folder._store

    def interrupted(*given, **options):
        stream = store.open_output_stream(*given, **options)
        os.kill(os.getpid(), signal.SIGINT)
        return stream

    folder._store = SimpleNamespace(open_output_stream=interrupted)
    with pytest.raises(KeyboardInterrupt):
        folder.write("corpus.json", b"whole")
    for thread in threading.enumerate():
        if thread.name.startswith("upload"):
            thread.join()
    assert (tmp_path / "corpus.json").read_bytes() == b"whole"


def test_replies_that_another_build_stored_meanwhile_are_kept(tmp_path):
    (stored := tmp_path / "scripts" / "synth" / "replies").mkdir(parents=True)
    with script_folder(BucketFolder(tmp_path.as_uri())) as scripts:
        (stored / "000000.jsonl").write_text("theirs\n")
        (local := scripts.root / "scripts" / "synth" / "replies").mkdir(parents=True)
        (local / "000000.jsonl").write_text("ours\n")
        scripts.push()
    assert [path.read_text() for path in sorted(stored.iterdir())] == ["theirs\n", "ours\n"]


def test_only_a_dead_builds_scratch_folder_is_removed(tmp_path, monkeypatch):
    from gesturemill.flows.scratch import scratch_folder

    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    (mine := tmp_path / "gesturemill-notes").mkdir()
    with scratch_folder("live") as live:
        dead = shutil.copytree(live, tmp_path / "gesturemill-dead")
        with scratch_folder("next"):
            assert live.exists() and not dead.exists()
    assert list(tmp_path.iterdir()) == [mine]
