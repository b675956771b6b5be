"""Run these alone, as `GESTUREMILL_GPU=1 pytest tests/training/test_gpu.py`. The CPU is their reference."""

import os

import numpy as np
import pytest
import torch

import gesturemill
from gesturemill.training.audio.mimi import TokenStream
from gesturemill.training.checkpoint import load_checkpoint
from gesturemill.training.models.samplers import Sampler
from tests.training.test_models import ABLATIONS, first_batch
from tests.training.toys import small_settings, write_small_text_encoder

pytestmark = pytest.mark.skipif("GESTUREMILL_GPU" not in os.environ, reason="needs a GPU, and GESTUREMILL_GPU=1")
GPU = "cuda"


def seeded():
    return torch.Generator().manual_seed(0)


@pytest.mark.parametrize(
    "change", [*ABLATIONS, {"robogesture": {"spotting": False}}, {"robogesture": {"text_encoder": "t5"}}], ids=str
)
def test_each_ablation_trains_resumes_and_samples_as_on_the_cpu(change, toys, small_mimi, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_small_text_encoder("t5")
    name = next(iter(change))
    for steps in (10, 20):
        assert (
            gesturemill.train(name, toys, "run", **small_settings(name, small_mimi, steps=steps, **change)).new_steps
            == 10
        )
    on_cpu, on_gpu = (load_checkpoint("run", device) for device in ("cpu", GPU))
    batch = first_batch(on_cpu.header, toys)
    expected = on_cpu.model.sample(batch, Sampler(), seeded())
    batch = {key: each.to(GPU) for key, each in batch.items()}
    made = on_gpu.model.sample(batch, Sampler(), seeded())
    assert (made.cpu() - expected).abs().flatten(1).amax(dim=1).median() < 2e-3  # a near tie may fall either way


def test_both_models_learn_in_mixed_precision_and_are_scored(small_run, pose_run, toys):
    tables = gesturemill.evaluate(small_run, toys, splits=["test", "val"], device=GPU)["tables"]
    assert tables["gesture head"]["generated"]["top_1"] > 0.9
    assert tables["gestures made"]["generated"]["right_group_share"] > 0.8
    table = gesturemill.evaluate(pose_run, toys, splits=["test", "val"], clips=14, device=GPU)["tables"]["own box"]
    assert table["generated"]["violation_cm"] < table["no box"]["violation_cm"] / 9


def test_tokens_are_the_cpus(small_mimi):
    audio = 0.06 * np.random.default_rng(0).standard_normal(24_000 * 35).astype(np.float32)
    on_cpu, on_gpu = (TokenStream(str(small_mimi), device).push(audio, last=True) for device in ("cpu", GPU))
    assert (on_cpu == on_gpu).mean() > 0.99 and len(np.unique(on_cpu)) > 8
