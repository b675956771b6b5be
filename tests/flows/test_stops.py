"""When a build gives up, and what is tried again."""

import errno

import pyarrow as pa
import pytest

import gesturemill
from benchmarks.build_faults import plain_rows
from gesturemill.flows.faults import is_passing
from gesturemill.flows.items import Made
from gesturemill.flows.losses import Losses
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.manifest import Manifest
from tests.tasks.mocap.performer import write_take

KEPT = Made({}, 100, "")


def lost(reason, detail="", **flags):
    row = {"stage": "speech", "reason": reason, "recording": "7", "detail": detail}
    return Made({"dropped": pa.Table.from_pylist([row])}, 0, "", **flags)


def first_stop(results, most_share=0.5, endless=False):
    losses = Losses("source", most_share, endless)
    for count, made in enumerate(results, 1):
        losses.note(made)
        if losses.stop:
            return count, losses.stop
    return None, None


def test_a_run_that_loses_most_items_stops_early_and_names_the_cause(tmp_path):
    write_take(tmp_path / "takes" / "00.bvh")
    for number in range(1, 60):
        (tmp_path / "takes" / f"{number:02d}.bvh").write_text("" if number % 4 else "not motion")
    with pytest.raises(InputError, match=r"(?s)19 of 20 items.*commonest cause: empty at the import stage, 15 times"):
        gesturemill.import_corpus(tmp_path / "takes", tmp_path / "out", corpus="bvh", workers=1)
    assert len(plain_rows(tmp_path / "out")["dropped"].filter(stage="import")) == 19
    assert not gesturemill.open_corpus(tmp_path / "out").index["complete"]
    lenient = Manifest(imports=[{"corpus": "bvh", "path": tmp_path / "takes", "max_lost_share": 1}])
    assert gesturemill.build(lenient, tmp_path / "out", workers=1).summary["complete"]


def test_some_losses_or_rows_that_the_user_removed_stop_nothing():
    assert first_stop([KEPT, lost("unspeakable")] * 100)[0] is None
    assert first_stop([lost("removed_from_table")] * 100)[0] is None
    assert first_stop([KEPT] * 100 + [lost("unspeakable")] * 50)[0] is None


def test_a_server_that_goes_down_late_stops_the_run_and_may_be_tried_again():
    down = lost("error", "EndpointError: it cannot be reached", failed=True, passing=True)
    count, stop = first_stop([lost("unspeakable"), KEPT, KEPT] * 100 + [down] * 100)
    assert count == 320 and "EndpointError at the speech stage, 20 times" in str(stop) and is_passing(stop)


@pytest.mark.parametrize(
    ("error", "runs"),
    [
        (InputError("down", "endpoint_unavailable"), 4),
        (OSError(errno.ESTALE, "Stale file handle"), 4),
        (InputError("bad key", "endpoint_refused"), 1),
        (InputError("spent", "token_budget"), 1),
        (OSError(errno.ENOSPC, "No space left on device"), 1),
        (KeyError("a bug"), 1),
    ],
)
def test_a_scheduled_build_is_tried_again_only_after_a_passing_fault(monkeypatch, error, runs):
    from gesturemill.flows import serve

    calls = []

    def build(*_, batch_minutes, **__):
        calls.append(batch_minutes.end_frames("synth", 1800 * len(calls)))  # as if each try had filled a batch
        raise error

    monkeypatch.setattr(serve, "build", build)
    monkeypatch.setattr(serve.build_next, "retry_delay_seconds", 0)
    with serve.prefect_server(), pytest.raises(type(error)):
        serve.scheduled_build("corpus.toml", "/corpora/{odd} name", 1)
    assert calls == [1800] * runs


def test_serving_needs_a_server_and_a_sound_schedule(takes, tmp_path):
    from gesturemill.flows import serve

    (manifest := tmp_path / "corpus.toml").write_text(f'out = "out"\n[[import]]\ncorpus = "bvh"\npath = "{takes}"')
    with pytest.raises(InputError, match="PREFECT_API_URL"):
        serve.serve(manifest, cron="0 2 * * *")
    with serve.prefect_server(), pytest.raises(InputError, match="nightly"):
        serve.serve(manifest, cron="nightly")


def test_serving_refuses_at_once_a_lost_source_and_another_corpus_name(tmp_path):
    from gesturemill.flows import serve

    (manifest := tmp_path / "corpus.toml").write_text('out = "one_name"\n[[import]]\ncorpus = "bvh"\npath = "typo"')
    with serve.prefect_server():
        with pytest.raises(InputError, match="typo"):
            serve.serve(manifest)
        parameters = {"manifest": "theirs.toml", "out": "/theirs/one_name"}
        serve.scheduled_build.to_deployment("one_name", parameters=parameters).apply()
        with pytest.raises(InputError, match="is the schedule of /theirs/one_name"):
            serve.serve(manifest)
