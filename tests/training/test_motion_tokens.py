import numpy as np
import torch
from scipy.cluster.vq import vq

import gesturemill
from gesturemill.training.checkpoint import load_checkpoint
from gesturemill.training.models.motion_tokens import LEVELS, fit_codebooks, patches, quantised
from gesturemill.training.models.samplers import Sampler
from tests.training.test_models import first_batch
from tests.training.toys import small_settings


def test_tokens_are_the_nearest_entries_and_each_codebook_leaves_less():
    torch.manual_seed(0)
    values, is_hand = patches(torch.randn(9000, 5)), torch.arange(5) >= 3
    tokens, sums = quantised(values, codebooks := fit_codebooks(values, is_hand))
    assert (tokens[1].numpy() == vq((values - sums[1]).numpy(), codebooks[1].numpy())[0]).mean() > 0.999
    errors = [float(((values - each) ** 2).mean()) for each in sums]
    assert (np.diff(errors) < 0).all() and errors[-1] < 0.01
    assert not sums[LEVELS].reshape(-1, 5)[:, is_hand].any()


def test_a_robot_without_hands_has_empty_hand_codebooks():
    torch.manual_seed(0)
    codebooks = fit_codebooks(patches(torch.randn(90, 2)), torch.zeros(2, dtype=torch.bool))
    assert codebooks.isfinite().all() and not codebooks[LEVELS:].any()


def test_it_learns_the_toy_language_and_draws_what_it_was_taught(toys, small_mimi, tmp_path):
    own = {"prediction": "tokens"}
    gesturemill.train(
        "robogesture", toys, tmp_path, **small_settings("robogesture", small_mimi, steps=200, robogesture=own)
    )
    made = gesturemill.evaluate(tmp_path, toys, splits=["test", "val"])["tables"]["gestures made"]
    assert made["generated"]["right_group_share"] > 0.8 > 0.6 > made["mismatched audio"]["right_group_share"]

    # Were a patch to see itself in training, the chances with which it was drawn would not come back.
    checkpoint, seen = load_checkpoint(tmp_path), []
    model, batch = checkpoint.model, first_batch(checkpoint.header, toys)
    model.token_heads[0].register_forward_hook(lambda _, __, out: seen.append(out))
    model.smoothing, model.joined = torch.eye(30), lambda motion, _: motion
    one, other = (model.sample(batch, Sampler(guidance=1), torch.Generator().manual_seed(seed)) for seed in (0, 1))
    assert not torch.equal(one, other)
    cues = model.aligner.cues(features := model.aligner(model.aligner.embed(batch["tokens"])), batch["first_token_s"])
    heard = model._heard(features, batch["first_token_s"], cues[0], model.usual_side[cues[0]], cues[1])
    history = model.embed(batch)[1]
    states, aim = model._states(whole := patches(model.scaled(one)), history, model._conditions(heard, history))
    model._logits(0, states, aim, 0 * whole)
    torch.testing.assert_close(seen[-1], torch.stack(seen[:10], dim=1), atol=1e-3, rtol=0)


def test_hands_that_were_not_measured_stay_out_of_the_loss(toys, small_mimi, tmp_path):
    settings = small_settings("robogesture", small_mimi, steps=2, splits=["val"], robogesture={"prediction": "tokens"})
    gesturemill.train("robogesture", toys, tmp_path, **settings)
    checkpoint = load_checkpoint(tmp_path)
    for source, has_hands in (("synth", False), ("beat", True)):
        model = load_checkpoint(tmp_path).model.requires_grad_()
        model(first_batch(checkpoint.header, toys, own_weights={source: 0}))["loss"].backward()
        assert [bool(head.bias.grad.any()) for head in model.token_heads] == [True] * LEVELS + [has_hands] * LEVELS
