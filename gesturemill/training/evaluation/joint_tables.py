"""RoboGesture's tables. Whole clips are generated from their audio alone, and cleaned."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import torch

from gesturemill.catalog.store import frames_array
from gesturemill.motion.metrics import audio_onsets_s
from gesturemill.robot.description import Robot, robot_from_files
from gesturemill.schemas.clock import AUDIO_HZ, MOTION_HZ
from gesturemill.schemas.pose import Floats
from gesturemill.training.checkpoint import Checkpoint
from gesturemill.training.data.chunks import CHUNK_FRAMES, Chunks
from gesturemill.training.data.selection import Selection, audio_of
from gesturemill.training.data.statistics import some
from gesturemill.training.data.token_files import TokenFiles
from gesturemill.training.evaluation import measures
from gesturemill.training.evaluation.hearing import Spoken, Use, head_table
from gesturemill.training.evaluation.judges import WINDOW_FRAMES, FgdEncoder, Recogniser, fgd_encoder, recogniser
from gesturemill.training.evaluation.measures import GENERATED, MISMATCHED, REAL, Cleaned, Row, Table, mean
from gesturemill.training.evaluation.probes import probe
from gesturemill.training.models.robogesture import RoboGesture
from gesturemill.training.models.samplers import Sampler
from gesturemill.training.rollout import on_device, roll_joints

_AT_ONCE, _PROBES_A_CLIP = 64, 3


@dataclass(frozen=True)
class Take:
    spoken: Spoken
    onsets_s: Floats
    frames: int
    real: Floats | None = None


@dataclass(frozen=True)
class Judges:
    encoder: FgdEncoder
    recogniser: Recogniser | None
    reference: Selection  # what they learned from
    groups: dict[str, str]  # by class

    @classmethod
    def of(cls, reference: Selection, groups: dict[str, str]) -> "Judges":
        return cls(fgd_encoder(reference, "joints"), recogniser(reference), reference, groups)

    @property
    def classes(self) -> list[str]:
        return self.reference.corpus.index["classes"]


def corpus_tables(
    checkpoint: Checkpoint, selection: Selection, judges: Judges, most_clips: int, sampler: Sampler, seed: int
) -> dict[str, Table]:
    model, header, rng = checkpoint.model, checkpoint.header, np.random.default_rng(seed)
    assert isinstance(model, RoboGesture)
    files = TokenFiles(selection.corpus, header.settings.tokens)
    checkpoint.require_encoder(files.encoder()["weights_sha256"], f"those of {selection.corpus.root}")
    chunks = Chunks(selection, files, header.lexicon, model.own)
    parts, everything, takes, cuts = some(chunks.parts), list[Spoken](), [], []
    count = sum(len(part.rows) for part in parts)
    chosen = set(np.linspace(0, count - 1, min(most_clips, count)).round().tolist())
    for part in parts:
        has_chosen = not chosen.isdisjoint(range(len(everything), len(everything) + len(part.rows)))
        rows = selection.clips(part, ["gestures", "speaker", *(["audio", "joints"] * has_chosen)])
        for clip, row in zip(chunks.clips(part), rows, strict=True):
            labels = row["gestures"].as_py()
            uses = labels and [Use(g["name"], g["keyword_start"], g["keyword_end"], g["keyword"]) for g in labels]
            spoken = Spoken(clip.tokens, uses, row["speaker"].as_py())
            if len(everything) in chosen:
                real = frames_array(row["joints"]).astype(float)
                takes.append(Take(spoken, _onsets_s(row), len(real), real))
                starts = rng.integers(
                    min(CHUNK_FRAMES, len(real) - CHUNK_FRAMES), len(real) - CHUNK_FRAMES + 1, _PROBES_A_CLIP
                )
                cuts += [chunks.cut((clip, int(start))) for start in starts]
            everything.append(spoken)
    tables = take_tables(checkpoint, takes, judges, sampler, seed, everything)
    return tables | {"probes": probe(model, on_device(cuts, model), judges.encoder, sampler, seed)}


def take_tables(
    checkpoint: Checkpoint,
    takes: Sequence[Take],
    judges: Judges,
    sampler: Sampler,
    seed: int,
    for_head: Sequence[Spoken] | None = None,
) -> dict[str, Table]:
    model, robot = checkpoint.model, robot_from_files(checkpoint.header.robot)
    assert isinstance(model, RoboGesture)
    rows = {GENERATED: _generated(model, robot, takes, sampler, seed)}
    if model.cued and model.own.prediction == "clean":
        rows["mean motions alone"] = _generated(model.without_generator(), robot, takes, Sampler(steps=1), seed)
    tables, spoken = score_takes(robot, takes, rows, judges), for_head or [take.spoken for take in takes]
    if model.hears_classes and any(clip.uses for clip in spoken):
        tables["gesture head"] = head_table(model, checkpoint.header.lexicon, spoken, judges.groups)
    return tables


def _generated(model: RoboGesture, robot: Robot, takes: Sequence[Take], sampler: Sampler, seed: int) -> list[Cleaned]:
    made = []
    for first in range(0, len(takes), _AT_ONCE):
        tokens, frames = zip(*((take.spoken.tokens, take.frames) for take in takes[first:][:_AT_ONCE]), strict=True)
        made += [Cleaned.of(robot, joints) for joints in roll_joints(model, tokens, frames, sampler, seed + first)]
    return made


def score_takes(
    robot: Robot, takes: Sequence[Take], rows: dict[str, list[Cleaned]], judges: Judges
) -> dict[str, Table]:
    """With mismatched audio, each take is given the motion that was made for the one before."""
    if reals := [Cleaned(take.real, take.real) for take in takes if take.real is not None]:
        rows = {REAL: reals} | rows
    if len(takes) > 1:
        rows = rows | {MISMATCHED: [rows[GENERATED][-1], *rows[GENERATED][:-1]]}
    motion = {name: _motion_row(robot, takes, clips, judges, name == REAL) for name, clips in rows.items()}
    if MISMATCHED in motion:  # the other figures do not depend on which clip has which motion
        motion[MISMATCHED] = {key: motion[MISMATCHED].get(key) for key in ("mse_rad2", "beat_consistency")}
    tables = {"motion": motion}
    if judges.recogniser and any(take.spoken.uses for take in takes):
        tables["gestures made"] = {name: _made_row(takes, clips, judges) for name, clips in rows.items()}
    return tables


def reference_row(robot: Robot, judges: Judges) -> Row:
    """For audio that has no motion of its own."""
    parts = some(judges.reference.parts(), 3)
    rows = [row for part in parts for row in judges.reference.clips(part, ["joints", "audio"])]
    kept = [
        (frames_array(row["joints"]).astype(float), _onsets_s(row))
        for row in rows
        if len(row["joints"]) >= CHUNK_FRAMES
    ]
    points_m = [measures.arm_points_m(robot, joints) for joints, _ in kept]
    return {"clips": len(kept)} | measures.movement(points_m, MOTION_HZ, [onsets_s for _, onsets_s in kept])


def _onsets_s(row: dict[str, pa.Scalar]) -> Floats:
    return np.empty(0) if (audio := audio_of(row["audio"])) is None else audio_onsets_s(audio, AUDIO_HZ)


def _motion_row(robot: Robot, takes: Sequence[Take], clips: Sequence[Cleaned], judges: Judges, is_real: bool) -> Row:
    row: Row = {"clips": len(clips)}
    if reals := [take.real for take in takes if take.real is not None]:
        joints = [clip.joints for clip in clips]
        sides = (reals[::2], reals[1::2]) if is_real else (reals, joints)
        first, second = (_latents(judges.encoder, side) for side in sides)
        errors = [((own[: len(real)] - real[: len(own)]) ** 2).mean() for own, real in zip(joints, reals, strict=True)]
        row |= {"fgd_samples": len(second), "fgd": measures.frechet_distance(first, second), "mse_rad2": mean(errors)}
    points_m = [measures.arm_points_m(robot, clip.joints) for clip in clips]
    return (
        row
        | measures.movement(points_m, MOTION_HZ, [take.onsets_s for take in takes])
        | measures.collisions(robot, clips)
    )


def _latents(encoder: FgdEncoder, clips: Sequence[Floats]) -> Floats:
    """Windows are cut across the chunks' joins too."""
    starts = [(clip, at) for clip in clips for at in range(0, len(clip) - WINDOW_FRAMES + 1, WINDOW_FRAMES // 2)]
    return (
        encoder.latents(np.array([clip[at : at + WINDOW_FRAMES] for clip, at in starts]))
        if starts
        else np.empty((0, 1))
    )


def _made_row(takes: Sequence[Take], clips: Sequence[Cleaned], judges: Judges) -> Row:
    assert judges.recogniser
    names, group_of_class = np.unique([judges.groups.get(name, name) for name in judges.classes], return_inverse=True)
    some_gesture, right, leads_s = [], [], []
    for take, clip in zip(takes, clips, strict=True):
        for use in take.spoken.uses or ():
            if use.end_s * MOTION_HZ < len(clip.joints):
                group, lead_s = judges.recogniser.find(clip.joints, use.start_s, torch.from_numpy(group_of_class))
                some_gesture.append(group >= 0)
                if use.name:
                    right.append(group >= 0 and names[group] == judges.groups.get(use.name, use.name))
                    leads_s += [lead_s] * bool(right[-1])
    early, middle, late = np.percentile(leads_s, [90, 50, 10]).tolist() if leads_s else [None] * 3
    return {
        "uses": len(some_gesture),
        "any_gesture_share": mean(some_gesture),
        "right_group_share": mean(right),
        "lead_s": middle,
        "lead_s_10th_percentile": late,
        "lead_s_90th_percentile": early,
    }
