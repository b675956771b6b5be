"""A run's folder: starts a model from a corpus, or takes it up where it was saved."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch

from gesturemill.catalog.store import frames_array
from gesturemill.catalog.store.folder import LocalFolder
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.train_settings import TrainSettings
from gesturemill.training.checkpoint import MODEL_FILE, Header, Model, read_tensors, tensor_bytes
from gesturemill.training.data.chunks import Chunks, finger_of_motors, heard_parts
from gesturemill.training.data.selection import Part, Selection
from gesturemill.training.data.statistics import Moments, joint_statistics, read_lexicon, some
from gesturemill.training.data.token_files import TokenFiles
from gesturemill.training.data.windows import Windows
from gesturemill.training.head_fit import fit_head
from gesturemill.training.models.autoregressive import TokenByToken
from gesturemill.training.models.gestadapt import GestAdapt
from gesturemill.training.models.motion_tokens import TOKEN_FRAMES, fit_codebooks, patches
from gesturemill.training.models.reader import load_text_encoder
from gesturemill.training.models.robogesture import RoboGesture

STATE_FILE = "state.safetensors"
_ADVICE = "Choose another folder, or pass --overwrite to start again."
_MOST_PATCHES = 100_000  # about 200 for each entry of a codebook
Tensors = dict[str, torch.Tensor]


@dataclass
class State:
    header: Header
    model: Model
    average: Tensors  # of the parameters
    optimiser: Tensors

    def save_state(self, folder: LocalFolder) -> None:
        groups = {"weights": self.model.state_dict(), "average": self.average, "optimiser": self.optimiser}
        tensors = {f"{group}/{name}": each for group, own in groups.items() for name, each in own.items()}
        folder.write(STATE_FILE, tensor_bytes(self.header, tensors))

    def save_model(self, folder: LocalFolder, selection: Selection) -> None:
        header, tensors = self.header, self.model.state_dict() | self.average
        if header.step == header.settings.steps and header.settings.robogesture.fit_head:
            model, chunks = header.new_model().eval().requires_grad_(False), samples_for(header, selection)
            assert isinstance(model, RoboGesture) and isinstance(chunks, Chunks)
            model.load_state_dict(tensors)
            if model.hears_classes:
                fit_head(model.to(self.model.mean.device), chunks, header.settings.seed)
            tensors = model.state_dict()
        folder.write(MODEL_FILE, tensor_bytes(header, tensors))


def samples_for(header: Header, selection: Selection) -> Chunks | Windows:
    settings = header.settings
    if settings.model == "gestadapt":
        return Windows(selection)
    return Chunks(selection, TokenFiles(selection.corpus, settings.tokens), header.lexicon, settings.robogesture)


def saved_state(run: Path, settings: TrainSettings, selection: Selection) -> State | None:
    """Refuses a run of other settings or clips. It may be given more steps, and another learning rate."""
    if not (run / STATE_FILE).exists():
        if (run / MODEL_FILE).exists():
            raise InputError(f"{run} has a model but no {STATE_FILE} to go on from. {_ADVICE}")
        return None
    header, tensors = read_tensors(run / STATE_FILE)
    _require_same(run, header, settings, selection)
    groups: dict[str, Tensors] = {"weights": {}, "average": {}, "optimiser": {}}
    for name, tensor in tensors.items():
        groups[name.partition("/")[0]][name.partition("/")[2]] = tensor
    model = header.new_model()
    model.load_state_dict(groups["weights"])
    return State(header.model_copy(update={"settings": settings}), model, groups["average"], groups["optimiser"])


def new_state(run: Path, settings: TrainSettings, selection: Selection) -> State:
    corpus, own = selection.corpus, dict[str, Any]()
    if settings.model == "robogesture":
        files = TokenFiles(corpus, settings.tokens)
        if files.missing():
            raise InputError(f"{corpus.root} lacks audio tokens. Run `gesturemill tokens` on it first.", "no_tokens")
        if text_encoder := settings.robogesture.text_encoder:
            own["text_encoder"] = load_text_encoder(text_encoder, "cpu").identity
        parts = heard_parts(selection, files, bool(text_encoder))
        share = settings.robogesture.aligner_share * settings.robogesture.aligner
        spotting = settings.robogesture.spotting and settings.robogesture.word_weight > 0
        own |= {"lexicon": read_lexicon(selection, parts, spotting), "encoder": files.encoder()}
        own["aligner_steps"] = int(share * settings.steps)
    else:
        parts = (windows := Windows(selection)).parts
    licences, has_gestures = set[str](), False
    for clip in (clip for part in parts for clip in selection.clips(part, ["licence", "gestures"])):
        licences.add(clip["licence"].as_py() or "unknown")
        has_gestures |= clip["gestures"].is_valid and len(clip["gestures"]) > 0
    header = Header(
        settings=settings,
        corpus=selection.fingerprint(),
        corpus_path=os.path.relpath(corpus.folder.local, run) if corpus.folder.local else str(corpus.root),
        joint_names=corpus.joint_names,
        robot=corpus.index["robot"]["files"],
        licences=sorted(licences),
        has_gestures=has_gestures,
        **own,
    )
    torch.manual_seed(settings.seed)
    model = header.new_model()
    if isinstance(model, GestAdapt):
        statistics = _pose_statistics(model, windows, selection)
    else:
        statistics = joint_statistics(selection, parts, header.lexicon)
        statistics["is_hand"] = torch.tensor(finger_of_motors(corpus) >= 0)
        if not header.text_encoder:
            statistics["aligner.vectors"] = files.codebooks()[: settings.robogesture.codebooks]
        if isinstance(model, TokenByToken):
            statistics["codebooks"] = _motion_codebooks(selection, parts, statistics)
    model.load_state_dict(model.state_dict() | statistics)
    return State(header, model, {name: each.detach().clone() for name, each in model.named_parameters()}, {})


def _motion_codebooks(selection: Selection, parts: Sequence[Part], statistics: Tensors) -> torch.Tensor:
    clips = (clip for part in some(parts) for clip in selection.clips(part, ["joints"]))
    motions = (
        (torch.tensor(frames_array(clip["joints"])) - statistics["mean"]) / statistics["spread"] for clip in clips
    )
    every = torch.cat([patches(each[len(each) % TOKEN_FRAMES :]) for each in motions])
    return fit_codebooks(every[torch.randperm(len(every))[:_MOST_PATCHES]], statistics["is_hand"])


def _pose_statistics(model: GestAdapt, windows: Windows, selection: Selection) -> Tensors:
    moments, boxes = Moments(len(model.mean)), []
    for part in some([part for part, count in zip(windows.parts, windows.counts, strict=True) if count]):
        boxes += [box for own in windows.windows(part) for _, box in own]
        for clip in selection.clips(part, ["pose", "pose_mask"]):
            pose = model.representation.of_pose(torch.tensor(frames_array(clip["pose"])))
            known = model.representation.of_mask(torch.tensor(clip["pose_mask"].as_py()))
            moments.add(pose.numpy(), known.numpy())
    return moments.tensors() | {"usual_box": torch.tensor(np.median(boxes, axis=0))}


def _require_same(run: Path, header: Header, settings: TrainSettings, selection: Selection) -> None:
    if header.corpus != selection.fingerprint():
        raise InputError(f"{run} was trained on other clips than {selection.corpus.root} has. {_ADVICE}", "mismatch")
    before, now = (
        _flat(each.model_dump(mode="json", exclude={"steps", "learning_rate"})) for each in (header.settings, settings)
    )
    for key in (key for key in now | before if before.get(key) != now.get(key)):
        raise InputError(f"{run} was trained with {key} = {before.get(key)}, not {now.get(key)}. {_ADVICE}", "mismatch")
    if settings.steps < header.step:
        raise InputError(f"{run} has had {header.step:,} steps, which is more than {settings.steps:,}. {_ADVICE}")


def _flat(fields: dict[str, Any]) -> dict[str, Any]:
    tables = {key: value if isinstance(value, dict) else {"": value} for key, value in fields.items()}
    return {f"{key}.{inner}".rstrip("."): value for key, table in tables.items() for inner, value in table.items()}
