"""SMPL-X parameters to points, through the `smplx` package and the user's body model.

Only the skeleton and the ten fingertips are posed, not the mesh. `smplx.create` is not used, since it unpickles the
model's file.
"""

from dataclasses import dataclass, replace
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path

import numpy as np

from gesturemill.motion.vectors import Vec
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.mocap_settings import JointNames, MocapSource
from gesturemill.schemas.pose import SIDES, Floats
from gesturemill.tasks.mocap.bvh_header import MAX_FPS, MIN_FPS, Joint, Skeleton
from gesturemill.tasks.mocap.files import about, check_file, file_state
from gesturemill.tasks.mocap.npz import read_npz
from gesturemill.tasks.mocap.rig import find_rig
from gesturemill.tasks.mocap.take import Capture

JOINT_COUNT = 55
_FINGERS = ("index", "middle", "pinky", "ring", "thumb")  # in the model's order
_LAST_FINGER_JOINTS = range(27, JOINT_COUNT, 3)
_BLOCK_FRAMES = 2048


@dataclass(frozen=True)
class BodyModel:
    parents: list[int]
    rest_m: Floats  # the joints, then the fingertips, x 3
    shapes_m: Floats  # the same, x the number of betas
    hand_components: Floats  # side x component x 45
    hand_means: Floats  # side x 45


def require_body_model(source: MocapSource) -> Path:
    if source.smplx_model is None:
        raise InputError(
            f"{source.corpus} holds SMPL-X parameters, which need the licensed body model. Register at "
            "https://smpl-x.is.tue.mpg.de, download SMPLX_NEUTRAL_2020.npz, and pass it as --smplx-model FILE "
            "(in a manifest: smplx_model).",
            "smplx_model_missing",
        )
    if not (find_spec("smplx") and find_spec("torch")):
        raise InputError(f'{source.corpus} needs an extra. In the checkout: pip install ".[smplx]"', "extra_missing")
    with about(source.smplx_model):
        if source.smplx_model.is_dir() or source.smplx_model.suffix.lower() != ".npz":
            raise InputError("give the model's .npz file, such as SMPLX_NEUTRAL_2020.npz", "bad_model")
        check_file(source.smplx_model)
    return source.smplx_model


@lru_cache(maxsize=2)
def _read_model(path: Path, state: object) -> BodyModel:
    from smplx.body_models import SMPLX
    from smplx.vertex_ids import vertex_ids

    hands = [f"hands_{kind}{side[0]}" for kind in ("components", "mean") for side in SIDES]
    tree, vertices, shapes, regressor, *hand = read_npz(
        path, ["kintree_table", "v_template", "shapedirs", "J_regressor", *hands]
    )
    tips = [vertex_ids["smplx"][side[0] + finger] for side in SIDES for finger in _FINGERS]
    count = len(vertices) if vertices.ndim else 0
    found = tree.shape, vertices.shape, shapes.shape[:-1], regressor.shape, *(each.shape[-1:] for each in hand)
    fits = found == ((2, JOINT_COUNT), (count, 3), (count, 3), (JOINT_COUNT, count), *[(45,)] * 4) and count > max(tips)
    if not fits or not all(0 <= parent <= joint for joint, parent in enumerate(tree[0, 1:])):
        raise InputError(f"not an SMPL-X model, which has {JOINT_COUNT} joints and 10,475 vertices", "bad_model")
    # As in smplx: the first release has 10 betas, and the directions after the betas are expressions.
    shapes = shapes[..., : SMPLX.SHAPE_SPACE_DIM if shapes.shape[2] >= SMPLX.SHAPE_SPACE_DIM else 10]
    rest_m, shapes_m = (np.concatenate([np.tensordot(regressor, each, 1), each[tips]]) for each in (vertices, shapes))
    return BodyModel([-1, *map(int, tree[0, 1:])], rest_m, shapes_m, np.array(hand[:2]), np.array(hand[2:]))


def load_body_model(path: Path) -> BodyModel:
    with about(path):
        return _read_model(path, file_state(path))


def _skeleton(model: BodyModel, rest_m: Floats) -> Skeleton:
    from smplx.joint_names import JOINT_NAMES

    names = [*JOINT_NAMES[:JOINT_COUNT], *[""] * len(_LAST_FINGER_JOINTS)]
    parents = [*model.parents, *_LAST_FINGER_JOINTS]
    offsets = (rest_m - rest_m[[0, *parents[1:]]]).tolist()
    return Skeleton([Joint(*each, {}) for each in zip(names, parents, map(tuple, offsets), strict=True)], 0)


def pose_body(model: BodyModel, betas: Floats, poses: Floats, fps: float, camera_up: Vec | None = None) -> Capture:
    """`poses` is frames x 165: each joint's axis-angle, with any mean hand already added."""
    import torch
    from smplx.lbs import batch_rigid_transform, batch_rodrigues, blend_shapes

    if poses.ndim != 2 or poses.shape[1] != 3 * JOINT_COUNT:
        raise InputError(f"its poses are {poses.shape}, not frames x {3 * JOINT_COUNT}", "bad_motion")
    if len(poses) == 0:
        raise InputError("it has no frames", "no_frames")
    if not MIN_FPS <= fps <= MAX_FPS:
        raise InputError(f"its rate {fps:g} is outside {MIN_FPS} to {MAX_FPS} frames a second", "bad_motion")
    if betas.ndim == 0 or betas.size == 0 or not (np.abs(betas) < 1e3).all():
        raise InputError("its betas are no body shape", "bad_motion")
    shape = torch.tensor(betas.reshape(-1, betas.shape[-1])[:1, : model.shapes_m.shape[2]])
    rest_m = model.rest_m + blend_shapes(shape, torch.from_numpy(model.shapes_m[..., : shape.shape[1]]))[0].numpy()
    rig = find_rig(_skeleton(model, rest_m), JointNames())
    joints, in_joints = [point.joint for point in rig.points], np.array([point.in_joint for point in rig.points])
    rest_joints, parents = torch.from_numpy(rest_m[:JOINT_COUNT]), torch.tensor(model.parents)
    points = np.empty((len(poses), len(joints), 3), np.float32)
    for start in range(0, len(poses), _BLOCK_FRAMES):
        block = torch.tensor(poses[start : start + _BLOCK_FRAMES])
        turns = batch_rodrigues(block.reshape(-1, 3)).reshape(len(block), JOINT_COUNT, 3, 3)
        places, moves = batch_rigid_transform(turns, rest_joints.expand(len(block), -1, -1), parents)
        turned = np.einsum("fpij,pj->fpi", moves.numpy()[:, joints, :3, :3], in_joints)
        points[start : start + _BLOCK_FRAMES] = places.numpy()[:, joints] + turned
    return Capture(points, fps, replace(rig.body, camera_up=camera_up))
