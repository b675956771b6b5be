"""A trained model as one safetensors file, which also holds its settings, statistics, joint names and robot."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import safetensors.torch
import torch
from pydantic import ValidationError

from gesturemill.catalog.store import StoredCorpus
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.settings import Settings
from gesturemill.schemas.train_settings import TrainSettings
from gesturemill.training.data.lexicon import Lexicon
from gesturemill.training.models.autoregressive import FrameByFrame, TokenByToken
from gesturemill.training.models.gestadapt import GestAdapt
from gesturemill.training.models.reader import TextEncoderIdentity
from gesturemill.training.models.robogesture import RoboGesture

MODEL_FILE = "model.safetensors"
CHECKPOINT_VERSION = 3
Model = RoboGesture | GestAdapt


class Header(Settings):
    version: int = CHECKPOINT_VERSION
    settings: TrainSettings
    step: int = 0
    aligner_steps: int = 0  # stage 1
    first_loss: float | None = None  # of the present stage
    corpus: str  # a hash of its shards
    corpus_path: str  # from the run's folder, or a URL
    joint_names: list[str]
    robot: dict[str, str]  # its files
    licences: list[str]  # of the training clips
    has_gestures: bool  # whether any of them has a labelled gesture
    lexicon: Lexicon = Lexicon()
    encoder: dict[str, Any] = {}  # noqa: RUF012  # the tokens' `encoder.json`
    text_encoder: TextEncoderIdentity | None = None

    def new_model(self) -> Model:
        if self.settings.model == "gestadapt":
            return GestAdapt(self.settings)
        own, source = self.settings.robogesture, self.text_encoder or self.encoder["codebook_shape"]
        kind = TokenByToken if own.prediction == "tokens" else FrameByFrame if own.autoregressive else RoboGesture
        return kind(self.settings, len(self.joint_names), self.lexicon, source)


@dataclass(frozen=True)
class Checkpoint:
    path: Path
    header: Header
    model: Model

    @property
    def device(self) -> torch.device:
        return self.model.mean.device

    def require_joints(self, joint_names: list[str], whose: object, any_model: bool = False) -> None:
        """GestAdapt's pose suits any robot."""
        own = self.header.joint_names
        if (any_model or isinstance(self.model, RoboGesture)) and own != joint_names:
            raise InputError(
                f"{self.path} was trained for {self.header.robot['name']} ({len(own)} motors), and {whose} has other "
                f"joints ({len(joint_names)}). Train on a corpus of that robot.",
                "mismatch",
            )

    def require_encoder(self, weights_sha256: str, whose: object) -> None:
        if self.header.encoder["weights_sha256"] != weights_sha256:
            raise InputError(f"{self.path} was trained on the tokens of other Mimi weights than {whose}.", "mismatch")

    def require_corpus(self, corpus: StoredCorpus) -> None:
        self.require_joints(corpus.joint_names, corpus.root)


def model_file(run: Path | str) -> Path:
    """`run` is a run's folder, or its model file."""
    path = Path(run).expanduser()
    path = path / MODEL_FILE if path.is_dir() else path
    if not path.is_file():
        raise InputError(f"{path} does not exist. `gesturemill train` writes it.")
    return path


def model_sha256(run: Path) -> str:
    return hashlib.sha256(model_file(run).read_bytes()).hexdigest()


def load_checkpoint(run: Path | str, device: str | None = None) -> Checkpoint:
    header, tensors = read_tensors(path := model_file(run))
    model = header.new_model().eval().requires_grad_(False)
    try:
        model.load_state_dict(tensors)
    except RuntimeError:
        raise InputError(f"{path} does not hold the weights of its model. Name a run's {MODEL_FILE}.") from None
    return Checkpoint(path, header, model.to(choose_device(device)))


def choose_device(name: str | None) -> str:
    name = name or ("cuda" if torch.cuda.is_available() else "cpu")
    try:
        torch.zeros(1, device=name)
    except (RuntimeError, AssertionError) as error:
        raise InputError(f"The device {name!r} cannot be used: {str(error).splitlines()[0]}") from None
    return name


def read_tensors(path: Path) -> tuple[Header, dict[str, torch.Tensor]]:
    try:
        with safetensors.safe_open(path, "pt") as file:
            fields = json.loads((file.metadata() or {})["gesturemill"])
            if fields["version"] > CHECKPOINT_VERSION:
                raise InputError(
                    f"{path} has checkpoint version {fields['version']}, "
                    f"and this gesturemill reads up to {CHECKPOINT_VERSION}. Upgrade gesturemill."
                )
            return Header.model_validate(fields), file.get_tensors()
    except (safetensors.SafetensorError, KeyError, ValidationError) as error:
        raise InputError(f"{path} is damaged or not a gesturemill checkpoint ({error}).") from None


def tensor_bytes(header: Header, tensors: Mapping[str, torch.Tensor]) -> bytes:
    plain = {name: tensor.detach().cpu().contiguous() for name, tensor in tensors.items()}
    fields = header.model_copy(update={"version": CHECKPOINT_VERSION}).model_dump_json()  # an older run may go on
    return safetensors.torch.save(plain, {"gesturemill": fields})
