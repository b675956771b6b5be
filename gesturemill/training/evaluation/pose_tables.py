"""GestAdapt's tables. As in the paper, each held-out window is generated from its own history, sound and box."""

import dataclasses

import numpy as np
import torch

from gesturemill.motion.generated import motion_of_pose
from gesturemill.motion.metrics import audio_onsets_s
from gesturemill.motion.skeleton import canonical_landmarks_m
from gesturemill.robot.description import Robot, robot_from_files
from gesturemill.robot.retarget import retarget
from gesturemill.schemas.clock import POSE_HZ
from gesturemill.schemas.pose import SHOULDER, WRIST, Floats
from gesturemill.training.checkpoint import Checkpoint
from gesturemill.training.data.loader import Batch
from gesturemill.training.data.selection import Selection
from gesturemill.training.data.windows import OBSERVED_FRAMES, SOUND_HZ, Windows
from gesturemill.training.evaluation import measures
from gesturemill.training.evaluation.judges import FgdEncoder
from gesturemill.training.evaluation.measures import GENERATED, MISMATCHED, REAL, Cleaned, Row, Table
from gesturemill.training.evaluation.probes import probe, sampled, swapped
from gesturemill.training.models.poses import outside_m
from gesturemill.training.models.samplers import Sampler
from gesturemill.training.rollout import on_device

_WINDOWS_A_CLIP = 3


def held_out_windows(checkpoint: Checkpoint, selection: Selection, count: int, seed: int) -> Batch:
    windows, rng = Windows(selection), np.random.default_rng(seed)
    firsts = np.cumsum([0, *windows.counts])
    chosen, cuts = np.sort(rng.permutation(firsts[-1])[:count]), []
    for part, own in enumerate(np.split(chosen, np.searchsorted(chosen, firsts[1:-1]))):
        handles = windows.load(part) if len(own) else []
        cuts += [{key: each.copy() for key, each in windows.cut(handles[at - firsts[part]]).items()} for at in own]
    return on_device(cuts, checkpoint.model)


def window_tables(
    checkpoint: Checkpoint, selection: Selection, encoder: FgdEncoder, most_clips: int, sampler: Sampler, seed: int
) -> dict[str, Table]:
    model, robot = checkpoint.model, robot_from_files(selection.corpus.index["robot"]["files"])
    batch = held_out_windows(checkpoint, selection, _WINDOWS_A_CLIP * most_clips, seed)
    other_box, no_box = swapped(batch, ("box",)), batch | {"box": torch.full_like(batch["box"], torch.nan)}
    unguided = dataclasses.replace(sampler, guidance=0)
    free = sampled(model, no_box, sampler, seed)
    rows = {
        REAL: batch["target"],
        GENERATED: sampled(model, batch, sampler, seed),
        "conditioning alone": sampled(model, batch, unguided, seed),
        "guidance alone": sampled(model, no_box | {"guiding_box": batch["box"]}, sampler, seed),
        "no box": free,
        MISMATCHED: sampled(model, swapped(batch, model.AUDIO), sampler, seed),
    }
    on_others = {
        REAL: batch["target"],
        GENERATED: sampled(model, other_box, sampler, seed),
        "conditioning alone": sampled(model, other_box, unguided, seed),
        "no box": free,
        MISMATCHED: sampled(model, swapped(other_box, model.AUDIO), sampler, seed),
    }
    onsets_s = [
        audio_onsets_s(sound / 32_768, SOUND_HZ) - OBSERVED_FRAMES / POSE_HZ for sound in batch["sound"].cpu().numpy()
    ]
    onsets_s = [own[own >= 0] for own in onsets_s]
    own = {name: _row(pose, batch, encoder, onsets_s, name) | _colliding(pose, robot) for name, pose in rows.items()}
    others = {name: _row(pose, other_box, encoder, onsets_s, name) for name, pose in on_others.items()}
    probes = probe(model, batch, encoder, sampler, seed, (rows[GENERATED], rows[MISMATCHED]))
    return {"own box": own, "another's box": others, "probes": probes}


def _row(pose: torch.Tensor, batch: Batch, encoder: FgdEncoder, onsets_s: list[Floats], name: str) -> Row:
    real, own = (encoder.latents(each.cpu().numpy()) for each in (batch["target"], pose))
    landmarks_m = (canonical_landmarks_m(each.reshape(len(each), -1, 3).astype(float)) for each in pose.cpu().numpy())
    return {
        "windows": len(pose),
        "fgd": measures.frechet_distance(*(np.array_split(real, 2) if name == REAL else (real, own))),
        "mse": float(((pose - batch["target"]) ** 2).mean()),
        "violation_cm": 100 * float(outside_m(pose, batch["box"]).norm(dim=-1).amax(dim=(1, 2)).mean()),
    } | measures.movement([each[:, SHOULDER[0] : WRIST[1] + 1] for each in landmarks_m], POSE_HZ, onsets_s)


def _colliding(pose: torch.Tensor, robot: Robot) -> Row:
    on_robot = [Cleaned.of(robot, retarget(robot, motion_of_pose(each))) for each in pose.cpu().numpy()]
    return measures.collisions(robot, on_robot)
