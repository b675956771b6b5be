"""What to train: a `[[train]]` table of the manifest, and what a checkpoint records."""

from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from gesturemill.schemas.clock import AUDIO_HZ
from gesturemill.schemas.settings import Settings

TOKEN_SAMPLES, CODEBOOKS = 1920, 8  # Mimi's; of its 32 codebooks, these many are stored
TOKEN_HZ = AUDIO_HZ / TOKEN_SAMPLES
LANES = 8  # a batch takes equally from these many streams of shards, which ranks and workers share out

ModelName = Literal["robogesture", "gestadapt"]
Size = Literal["tiny", "small", "base"]
Share = Annotated[float, Field(ge=0, le=1)]
Weight = Annotated[float, Field(ge=0)]


class TokenSettings(Settings):
    model: str = "kyutai/mimi"  # on the Hugging Face hub, or a folder
    augmented_copies: int = Field(default=0, ge=0, le=8)  # of each training clip, with noise and a room


class RoboGestureSettings(Settings):
    aligner_width: int = Field(default=512, ge=16, le=2048, multiple_of=16)
    aligner_depth: int = Field(default=8, ge=2, le=48)
    aligner_share: float = Field(default=0.45, ge=0, le=1)  # of the steps: stage 1
    look_ahead_s: float = Field(default=0.8, ge=0, le=2)  # the paper's is 0
    codebooks: int = Field(default=4, ge=1, le=CODEBOOKS)
    hand_weight: Weight = 4.0
    gesture_weight: Weight = 5.0  # of frames within a gesture
    stroke_weight: Weight = 10.0
    kinetic_weight: Weight = 0.5
    beat_weight: Weight = 10.0
    class_weight: Weight = 1.0  # in stage 1; stage 2 takes half of it
    word_weight: Weight = 1.0  # not in the paper
    spotting: bool = True  # not in the paper: keywords are found in the words that it hears
    fit_head: bool = False  # not in the paper: at the end, fit the keywords' vectors to the final features
    history_masking: Share = 0.15
    history: Literal["late", "early", "all", "none"] = "late"  # the blocks that get it
    film: bool = True
    aligner: bool = True  # false: the paper's Only-DiT, which gets the bare tokens
    text_encoder: str | None = Field(default=None, min_length=1)  # on the hub, or a folder: words in place of sound
    autoregressive: bool = False  # true: regresses frame by frame, in place of flow matching
    cues: bool = True  # not in the paper: each frame is told its gesture's class, phase and mean motion
    prediction: Literal["clean", "velocity", "tokens"] = "clean"  # the paper's is velocity, and its ablation tokens


class GestAdaptSettings(Settings):
    workspace: bool = True
    box_dropout: Share = 0.1  # so that one model also works without a box
    representation: Literal["factorised", "holistic", "holistic_126"] = "factorised"
    prediction: Literal["clean", "noise"] = "clean"  # the paper's is noise
    kinetic_weight: Weight = 2.0  # not in the paper


class TrainSettings(Settings):
    """`size` gives whatever is left out."""

    model: ModelName
    size: Size = "tiny"
    steps: int = Field(ge=1, le=10**8)
    batch_size: int = Field(ge=LANES, le=2**16, multiple_of=LANES)  # over all processes
    learning_rate: float = Field(gt=0)
    width: int = Field(ge=16, le=2048, multiple_of=16)
    depth: int = Field(ge=2, le=48)
    expansion: int = Field(ge=1, le=8)  # of the feed-forward layers
    weight_decay: Weight = 0.05
    ema: float = Field(default=0.999, ge=0, lt=1)
    seed: int = Field(default=0, ge=0, lt=2**63)
    splits: tuple[Literal["train", "val", "test"], ...] = Field(default=("train",), min_length=1)
    weights: dict[str, Weight] = Field(default_factory=dict)  # by source, over the corpus's; 0 leaves one out
    skip_speakers: tuple[str, ...] = ()
    tokens: TokenSettings = TokenSettings()
    robogesture: RoboGestureSettings = RoboGestureSettings()
    gestadapt: GestAdaptSettings = GestAdaptSettings()
    # These leave what is learned as it is, so a run may go on with others.
    precision: Literal["auto", "bf16", "fp32"] = Field(default="auto", exclude=True)
    processes: Literal[1, 2, 4, 8] = Field(default=1, exclude=True)  # one for each GPU
    loader_workers: Literal[0, 1, 2, 4, 8] = Field(default=0, exclude=True)  # of each process
    save_every: int = Field(default=500, ge=1, exclude=True)

    @model_validator(mode="before")
    @classmethod
    def _sized(cls, fields: Any) -> Any:
        if not isinstance(fields, dict):
            return fields
        sized = next(
            (each for key, each in _SIZES.items() if key == (fields.get("model"), fields.get("size", "tiny"))), None
        )
        given = dict(
            zip(("steps", "batch_size", "learning_rate", "width", "depth", "expansion"), sized or _ANY, strict=False)
        )
        if sized and sized[6:] and isinstance(own := fields.get("robogesture", {}), dict):
            fields = fields | {
                "robogesture": dict(zip(("aligner_width", "aligner_depth", "fit_head"), sized[6:], strict=False)) | own
            }
        return given | fields

    @model_validator(mode="after")
    def _fits(self) -> Self:
        if self.processes * self.loader_workers > LANES:
            raise ValueError(f"`processes` times `loader_workers` can be {LANES} at most")
        other = "gestadapt" if self.model == "robogesture" else "robogesture"
        if getattr(self, other) != type(self).model_fields[other].default:
            raise ValueError(f"`{other}` has no effect on {self.model}")
        own = self.robogesture
        if own.text_encoder and (self.tokens.augmented_copies or own.codebooks != RoboGestureSettings().codebooks):
            raise ValueError("`robogesture.codebooks` and `tokens.augmented_copies` have no effect with a text encoder")
        return self


class TrainEntry(TrainSettings):
    run: Path = Field(exclude=True)  # the folder of its checkpoints


# Steps, batch, learning rate, width, depth and expansion; then the aligner's width and depth, and `fit_head`.
_SIZES: dict[tuple[str, str], tuple[Any, ...]] = {
    ("robogesture", "tiny"): (2_000, 64, 4e-3, 128, 4, 2, 160, 4, True),
    ("robogesture", "small"): (40_000, 128, 1.5e-3, 256, 6, 4, 256, 6),
    ("robogesture", "base"): (200_000, 256, 5e-4, 512, 8, 4, 512, 8),
    ("gestadapt", "tiny"): (1_500, 64, 4e-3, 128, 3, 2),
    ("gestadapt", "small"): (40_000, 128, 1.5e-3, 256, 6, 4),
    ("gestadapt", "base"): (200_000, 128, 5e-4, 512, 8, 4),
}
_ANY = _SIZES["gestadapt", "tiny"]  # so that a wrong model or size is the only fault reported
