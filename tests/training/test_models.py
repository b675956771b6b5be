from itertools import product

import numpy as np
import pytest
import torch

from gesturemill.catalog.store import open_store
from gesturemill.motion.skeleton import canonical_landmarks_m
from gesturemill.schemas.pose import DIRECTIONS, FIRST_FINGER_POINT, NECK, PALM_ALONG, WRIST
from gesturemill.schemas.train_settings import TrainSettings
from gesturemill.training.checkpoint import load_checkpoint
from gesturemill.training.data.loader import Loader
from gesturemill.training.data.selection import Selection
from gesturemill.training.models.holistic import from_holistic, holistic_mask, to_holistic
from gesturemill.training.models.poses import drawn_into_box, outside_m, turned_fingers, unit_pose, wrists_m
from gesturemill.training.models.samplers import Sampler, ddpm_levels, drawing, flow_levels, solve
from gesturemill.training.optimiser import orthogonalised
from gesturemill.training.rollout import roll_joints
from gesturemill.training.run import new_state, samples_for
from tests.catalog.samples import standing_pose
from tests.training.toys import small_settings


def first_batch(header, toys, **choice):
    selection = Selection(open_store(toys), **choice)
    return next(Loader(samples_for(header, selection), selection.weights, 16, 0).batches(range(1)))


@pytest.mark.parametrize(
    ("levels", "method", "tolerance"),
    [
        (flow_levels(50), {}, 0.05),
        (flow_levels(8), {"second_order": True}, 0.08),
        (ddpm_levels(500), {"ancestral": True}, 0.03),
        (ddpm_levels(48, fine_end=True), {"ancestral": True, "second_order": True}, 0.03),
        (ddpm_levels(25), {"second_order": True}, 0.03),
    ],
)
def test_samplers_reach_a_gaussian_whose_denoiser_is_known(levels, method, tolerance):
    def clean_of(x, level):
        return 0.5 + level.signal * 0.64 * (x - level.signal * 0.5) / (level.signal**2 * 0.64 + level.noise**2)

    # DDPM's first level keeps 8% of the signal, so the start is drawn from its true law.
    draws = iter(torch.randn(len(levels), 20_000, generator=torch.Generator().manual_seed(0)))
    start = [levels[0].signal * 0.5 + (levels[0].signal ** 2 * 0.64 + levels[0].noise ** 2) ** 0.5 * next(draws)]
    made = solve(clean_of, lambda: start.pop() if start else next(draws), levels, **method)
    assert float(made.mean()) == pytest.approx(0.5, abs=0.02)
    assert float(made.std()) == pytest.approx(0.8, abs=tolerance)


def test_a_fine_end_keeps_small_detail_with_as_many_steps():
    def kept_share(levels):
        def clean_of(x, level):
            return level.signal * 0.05**2 * x / (level.signal**2 * 0.05**2 + level.noise**2)

        draw = drawing(torch.empty(20_000), torch.Generator().manual_seed(0))
        return float(solve(clean_of, draw, levels, ancestral=True, second_order=True).std()) / 0.05

    assert kept_share(ddpm_levels(48)) < 0.75 < 0.9 < kept_share(ddpm_levels(48, fine_end=True)) < 1.1
    for steps in range(1, 1001):
        ks = [level.time for level in ddpm_levels(steps, fine_end=True)]
        assert len(ks) == min(steps, 500) and ks[0] == 500 and ks[-1] >= 1 and (np.diff(ks) < 0).all()


def test_the_first_order_flow_sampler_is_eulers():
    x = start = torch.linspace(-1, 1, 5)
    for step in range(10):
        x = x + torch.sin(x + step / 10) / 10
    made = solve(lambda x, at: x + (1 - at.time) * torch.sin(x + at.time), lambda: start, flow_levels(10))
    torch.testing.assert_close(made, x)


def test_pose_geometry_agrees_with_the_skeleton():
    pose = unit_pose(torch.randn(2, 5, 123, generator=torch.Generator().manual_seed(0)))
    points_m = canonical_landmarks_m(pose.reshape(10, 41, 3).double().numpy())
    centre_m = points_m[:, [NECK]] * (1 - 0.26 / 0.62)
    np.testing.assert_allclose(wrists_m(pose).flatten(0, 1), points_m[:, WRIST] - centre_m, atol=1e-5)
    turned = turned_fingers(pose, to_heading=True)
    for side, first in enumerate(FIRST_FINGER_POINT):
        bone_m = points_m[:, first + 1] - points_m[:, first]
        np.testing.assert_allclose(turned.reshape(10, 41, 3)[:, 11 + 15 * side], bone_m / 0.052, atol=1e-4)
    torch.testing.assert_close(turned_fingers(turned, to_heading=False), pose)


def test_guidance_follows_the_violations_gradient():
    pose = unit_pose(torch.randn(3, 30, 123, generator=torch.Generator().manual_seed(1))).double()
    box, free = torch.tensor([[-0.3, -0.3, -0.3, 0.3, 0.3, 0.3]]).double().repeat(3, 1), pose.clone().requires_grad_()
    box[2] = torch.nan
    (outside_m(free[:2], box[:2]) ** 2).sum().backward()
    step = drawn_into_box(pose, box, 1e-4) - pose
    assert torch.cosine_similarity(step[..., 9:21].flatten(), -free.grad[..., 9:21].flatten(), dim=0) > 0.9999
    assert step[2].abs().max() < 1e-6


def test_muon_steps_along_the_nearest_orthogonal_matrix():
    matrix = torch.randn(48, 16, generator=torch.Generator().manual_seed(0))
    left, _, right = torch.linalg.svd(matrix, full_matrices=False)
    assert torch.linalg.matrix_norm(orthogonalised(matrix) - left @ right, 2) < 0.35


ABLATIONS = [
    *({"robogesture": {key: False}} for key in ("film", "aligner", "cues")),
    *({"robogesture": {key: 0}} for key in ("class_weight", "history_masking", "look_ahead_s")),
    *({"robogesture": {"history": blocks}} for blocks in ("early", "all", "none")),
    {"robogesture": {"autoregressive": True}},
    {"robogesture": {"prediction": "tokens"}},
    {"robogesture": {"prediction": "tokens", "history": "none"}},
    {"robogesture": {"prediction": "velocity", "codebooks": 1}},
    {"gestadapt": {"workspace": False}},
    *({"gestadapt": {"representation": name}} for name in ("holistic", "holistic_126")),
    {"gestadapt": {"prediction": "noise"}},
]


@pytest.mark.parametrize("change", ABLATIONS, ids=str)
def test_each_ablation_learns_and_samples(change, toys, small_mimi, tmp_path):
    name = next(iter(change))
    settings = TrainSettings(model=name, **small_settings(name, small_mimi, **change))
    state = new_state(tmp_path, settings, Selection(open_store(toys), ("val",)))
    model, batch, losses = state.model.train(), first_batch(state.header, toys, splits=("val",)), []
    optimiser = torch.optim.Adam(model.parameters(), 3e-3)
    for _ in range(4):
        torch.manual_seed(0)
        optimiser.zero_grad()
        (loss := model(batch)["loss"]).backward()
        optimiser.step()
        losses.append(loss.item())
    assert losses[-1] < losses[0]

    def sample(**changed):
        return model.eval().sample(batch | changed, Sampler(steps=2), torch.Generator().manual_seed(0))

    made = sample()
    assert made.shape == batch["target"].shape and made.isfinite().all()
    assert torch.equal(made, sample(history=batch["history"].flip(0))) == (
        change.get(name, {}).get("history") == "none"
    )
    if name == "gestadapt":
        assert torch.equal(made, sample(box=batch["box"].flip(0))) == (not settings.gestadapt.workspace)


def test_unlabelled_clips_and_unknown_fingers_stay_out_of_the_losses(small_run, toys):
    checkpoint = load_checkpoint(small_run)
    model, batch = checkpoint.model, first_batch(checkpoint.header, toys, own_weights={"synth": 0})
    assert model(batch, 1)["class"] == 0 == model(batch, 1)["word"]
    model.from_motion.weight.zero_()  # so that the target reaches the loss alone

    def flow_loss(shift):
        torch.manual_seed(0)
        return model(batch | {"target": batch["target"] + shift})["flow"]

    assert flow_loss(0) == flow_loss(model.is_hand * 1.0) != flow_loss(~model.is_hand * 1.0)


def test_both_passes_in_one_batch_equal_two(small_run, toys):
    checkpoint = load_checkpoint(small_run)
    batch = first_batch(checkpoint.header, toys)
    fast, paper, unguided = (
        checkpoint.model.sample(batch, each, torch.Generator().manual_seed(0))
        for each in (Sampler("fast", 2, 2.0), Sampler("paper", 2, 2.0), Sampler("fast", 2, 1.0))
    )
    torch.testing.assert_close(fast, paper, atol=1e-4, rtol=0)
    assert (fast - unguided).abs().max() > 1e-3


def test_motion_depends_on_no_sound_past_the_look_ahead_and_joins_smoothly(small_run):
    model, rng = load_checkpoint(small_run).model, np.random.default_rng(0)
    tokens = rng.integers(64, size=(80, 8), dtype=np.int16)

    def made(changed_from):
        changed = np.vstack([tokens[:changed_from], (tokens[changed_from:] + 1) % 64])
        return roll_joints(model, [changed], [150], Sampler(), 0)[0]

    joints = made(80)
    assert np.array_equal(made(35)[:60], joints[:60])  # 2.8 s
    assert not np.array_equal(made(34)[30:60], joints[30:60])
    np.testing.assert_allclose(joints[60] - joints[59], joints[59] - joints[58], atol=1e-5)


def test_the_holistic_pose_is_the_skeletons_bones_and_turns_back():
    directions = unit_pose(torch.randn(10, 123, generator=torch.Generator().manual_seed(0))).reshape(10, 41, 3)
    for palm in PALM_ALONG:
        directions[:, palm + 1] = unit_pose(directions[:, palm].cross(directions[:, palm + 1], dim=-1))
    pose = directions.flatten(1)
    bones, points_m = to_holistic(pose), canonical_landmarks_m(directions.double().numpy())
    assert bones.shape == (10, 126)
    torch.testing.assert_close(unit_pose(bones), bones)
    for side, finger in product(range(2), range(5)):
        base = FIRST_FINGER_POINT[side] + 4 * finger
        chain_m = torch.tensor(np.diff(points_m[:, [WRIST[side], base, base + 1, base + 2]], axis=1))
        found = bones.reshape(10, 42, 3)[:, 7 + 15 * side + 3 * finger :][:, :3]
        np.testing.assert_allclose(found.flatten(1), unit_pose(chain_m.flatten(1)), atol=1e-4)
    kept = [at for at, name in enumerate(DIRECTIONS) if not name.endswith("_3")]
    torch.testing.assert_close(from_holistic(bones).reshape(10, 41, 3)[:, kept], directions[:, kept], atol=1e-4, rtol=0)


def test_a_holistic_fingertip_bends_by_half_and_unknown_fingers_stay_unknown():
    directions = torch.tensor(standing_pose()).float()
    angles = torch.tensor([0.2, 0.8, 1.1])
    directions[14:17] = torch.stack([angles.cos(), 0 * angles, angles.sin()], dim=1)
    torch.testing.assert_close(
        from_holistic(to_holistic(directions.flatten())).reshape(41, 3)[14:17], directions[14:17]
    )
    known = holistic_mask(torch.arange(123) < 33).reshape(42, 3)[:, 0]
    assert known.tolist() == [True] * 7 + [True, False, False] * 10 + [True] * 5
