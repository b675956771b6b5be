import contextlib
import inspect
import json
import lzma
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pytest
import torch
from safetensors.torch import load_file, save_file
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator
from typer.testing import CliRunner

import gesturemill
from gesturemill.cli.app import app
from gesturemill.schemas.clip import Word
from gesturemill.schemas.errors import InputError
from gesturemill.training.checkpoint import CHECKPOINT_VERSION, load_checkpoint, read_tensors
from gesturemill.training.data.word_tokens import word_tokens
from gesturemill.training.models.samplers import Sampler
from gesturemill.training.rollout import roll_joints, roll_pose
from tests.training.toys import SMALL, small_settings, toy_corpus

FORMATS = Path(__file__).with_name("formats")


def invoke(*words):
    return CliRunner().invoke(app, list(map(str, words)))


@pytest.mark.parametrize("model", ["robogesture", "gestadapt"])
def test_a_killed_tiny_run_resumes_to_the_same_weights(model, toys, small_mimi, tmp_path):
    options = ["--size", "tiny", "--steps", 12, "--set", "batch_size=8", "--set", "save_every=2"]
    options += ["--set", f"tokens.model={small_mimi}"]
    command = [sys.executable, "-m", "gesturemill", "train", model, toys, tmp_path / "killed", *map(str, options)]
    with subprocess.Popen(command, env=os.environ | {"OMP_NUM_THREADS": "1"}) as process:
        while process.poll() is None and not (tmp_path / "killed/model.safetensors").exists():
            time.sleep(0.005)
        process.kill()
    assert process.returncode == -signal.SIGKILL
    assert 0 < read_tensors(tmp_path / "killed/state.safetensors")[0].step < 12
    for run in ("killed", "unbroken"):
        assert "Trained for" in invoke("train", model, toys, tmp_path / run, *options).output
    for file in ("model.safetensors", "state.safetensors"):
        resumed, unbroken = (load_file(tmp_path / run / file) for run in ("killed", "unbroken"))
        torch.testing.assert_close(resumed, unbroken, rtol=0, atol=0)
    assert "Nothing to do" in invoke("train", model, toys, tmp_path / "killed", *options).output


def test_two_ranks_on_a_cpu_learn_what_one_does(toys, small_mimi, small_run, tmp_path):
    def final_loss(run):
        return np.mean([each.value for each in EventAccumulator(str(run / "tensorboard")).Reload().Scalars("val/loss")])

    settings, steps = small_settings("robogesture", small_mimi, steps=40), []
    gesturemill.train("robogesture", toys, tmp_path / "two", processes=2, on_progress=steps.append, **settings)
    gesturemill.train("robogesture", toys, tmp_path / "one", **settings)
    gesturemill.train("robogesture", toys, tmp_path / "start", **settings | {"steps": 1})
    assert [each.done for each in steps] == list(range(1, 41))
    two, one, start = (final_loss(tmp_path / run) for run in ("two", "one", "start"))
    assert two != one and abs(two - one) < 0.2 * (start - one)


def test_mixed_precision_trains(toys, small_mimi, tmp_path):
    for model in ("robogesture", "gestadapt"):
        for precision in ("bf16", "fp32"):
            settings = small_settings(model, small_mimi, steps=3, batch_size=8, precision=precision)
            gesturemill.train(model, toys, tmp_path / model / precision, **settings)
        mixed, full = (load_file(tmp_path / model / each / "model.safetensors") for each in ("bf16", "fp32"))
        assert all(each.isfinite().all() for each in mixed.values())
        assert not torch.equal(mixed["from_motion.weight"], full["from_motion.weight"])


def test_divergence_stops_and_keeps_the_last_good_checkpoint(toys, tmp_path, monkeypatch):
    monkeypatch.setattr("gesturemill.training.trainer.rate_share", lambda step, *_: 1e9 if step == 3 else 1)
    with pytest.raises(InputError, match=r"diverged at step 5 .* checkpoint of step 2"):
        gesturemill.train("gestadapt", toys, tmp_path, steps=8, save_every=2, **SMALL)
    assert load_checkpoint(tmp_path).header.step == 2


def test_a_run_goes_on_only_with_its_own_settings_and_clips(pose_run, toys, tmp_path):
    run, other = shutil.copytree(pose_run, tmp_path / "run"), toy_corpus(tmp_path / "out", sources={"a": [range(2)]})
    before = (run / "model.safetensors").read_bytes()
    for corpus, change, message in [
        (toys, {"gestadapt": {"workspace": False}}, "gestadapt.workspace = True, not False"),
        (toys, {"steps": 10}, "has had 150 steps"),
        (other, {}, "other clips"),
        (other, {"splits": ["test"]}, "no chosen clip in the split test. Its splits are: train"),
    ]:
        with pytest.raises(InputError, match=message):
            gesturemill.train("gestadapt", corpus, run, **SMALL | {"steps": 150} | change)
    assert (run / "model.safetensors").read_bytes() == before
    assert gesturemill.train("gestadapt", toys, run, steps=152, **SMALL).new_steps == 2
    assert gesturemill.train("gestadapt", other, run, steps=1, overwrite=True, **SMALL).new_steps == 1


@pytest.mark.parametrize(
    ("assignment", "message"),
    [
        ("widht=32", "Did you mean 'width'"),
        ("robogesture.film=False", "no effect on gestadapt"),
        ("width", "KEY=VALUE"),
    ],
)
def test_a_wrong_setting_is_named(assignment, message, toys, tmp_path):
    result = invoke("train", "gestadapt", toys, tmp_path / "run", "--set", assignment)
    assert result.exit_code == 1 and message in result.output and not (tmp_path / "run").exists()


def test_files_that_are_not_checkpoints_are_refused(pose_run, tmp_path):
    save_file({}, tmp_path / "newer", {"gesturemill": json.dumps({"version": 99})})
    (tmp_path / "cut").write_bytes((pose_run / "model.safetensors").read_bytes()[:-100])
    for path, message in [
        (tmp_path / "newer", "Upgrade gesturemill"),
        (tmp_path / "cut", "damaged"),
        (tmp_path, "does not exist"),
        (pose_run / "state.safetensors", "Name a run's model.safetensors"),
    ]:
        with pytest.raises(InputError, match=message):
            load_checkpoint(path)


def stored_motion(folder):
    rng, sampler = np.random.default_rng(0), Sampler("paper", 3, 1.0)
    tokens, sound = rng.integers(64, size=(25, 8), dtype=np.int16), rng.integers(-999, 999, 32_000, np.int16)
    if (checkpoint := load_checkpoint(folder / "robogesture.safetensors")).header.text_encoder:
        tokens = word_tokens([Word("Wave", 0.6, 1.1)], 25)
    with contextlib.chdir(folder):  # where its text encoder is
        made = {"joints": roll_joints(checkpoint.model, [tokens], [60], sampler, 0)[0]}
    if (pose_file := folder / "gestadapt.safetensors").exists():  # a version may leave one model as it was
        made["pose"] = roll_pose(load_checkpoint(pose_file).model, sound, 30, sampler, 0)
    return made


@pytest.mark.parametrize("folder", sorted(FORMATS.glob("*/")), ids=lambda folder: folder.name)
def test_checkpoints_of_each_released_version_give_the_same_motion(folder, tmp_path):
    assert (FORMATS / str(CHECKPOINT_VERSION)).is_dir()
    folder = shutil.copytree(folder, tmp_path / folder.name)
    for packed in folder.glob("*.xz"):  # even a toy's codebooks are large, though half zeros
        packed.with_suffix("").write_bytes(lzma.decompress(packed.read_bytes()))
    with np.load(folder / "motion.npz") as expected:
        made = stored_motion(folder)
        for name in expected:
            np.testing.assert_allclose(made[name], expected[name], atol=2e-3)


def test_the_program_ends_without_a_word_from_its_libraries(toys, tmp_path):
    command = [sys.executable, "-m", "gesturemill", "train", "gestadapt", toys, tmp_path, "--steps", "1"]
    assert "leaked" not in subprocess.run(command, capture_output=True, text=True, check=True).stderr


@pytest.mark.parametrize("name", gesturemill.__all__)
def test_a_public_function_can_be_inspected_as_prefect_does(name):
    assert inspect.signature(getattr(gesturemill, name)).parameters
