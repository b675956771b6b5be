"""The two networks that judge motion. Each is trained once on a corpus's training motion, and kept beside it."""

import hashlib
from collections.abc import Callable, Sequence
from contextlib import suppress

import numpy as np
import safetensors.torch
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

from gesturemill.catalog.store import frames_array
from gesturemill.catalog.store.folder import open_folder
from gesturemill.schemas.clock import MOTION_HZ
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.identity import digest
from gesturemill.schemas.pose import POSE_WIDTH
from gesturemill.training.data.selection import Selection
from gesturemill.training.data.statistics import PRIOR_LEAD_S, some

WINDOW_FRAMES, LATENT_WIDTH = 30, 32  # a window is what a model makes at once
_VERSION = 1  # of the networks and their training
_MOST_STEPS, _EPOCHS = 1500, 40
_STEP_FRAMES, _SEEN_STEPS, _MOST_SHIFT = 3, 24, 3  # the recogniser sees 2.4 s, at 10 Hz
_STEP_S = _STEP_FRAMES / MOTION_HZ
_SEARCHED = range(-4, 9)  # steps from where a gesture should start


class Judge(nn.Module):
    mean: Tensor
    spread: Tensor
    hash: str

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.register_buffer("mean", torch.zeros(channels))
        self.register_buffer("spread", torch.ones(channels))

    def _scale_by(self, values: Tensor) -> None:
        self.mean, self.spread = values.mean(dim=0), values.std(dim=0).nan_to_num().clamp(min=0.05)

    def _learn(self, loss_of: Callable[[], Tensor], batches_in_epoch: float) -> None:
        steps = int(min(_MOST_STEPS, max(_EPOCHS * batches_in_epoch, 50)))
        optimiser = torch.optim.AdamW(self.parameters(), weight_decay=0.05, fused=True)
        schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 3e-3, steps, pct_start=0.1)
        for _ in range(steps):
            loss_of().backward()
            optimiser.step()
            optimiser.zero_grad()
            schedule.step()


class FgdEncoder(Judge):
    """The encoder of an autoencoder of windows."""

    def __init__(self, channels: int) -> None:
        super().__init__(channels)
        self.frames_in, self.frames_out = nn.Linear(3 * channels, 32), nn.Linear(32, 3 * channels)
        self.encoder = nn.Sequential(
            nn.SiLU(), nn.Flatten(), nn.Linear(320, 128), nn.SiLU(), nn.Linear(128, LATENT_WIDTH)
        )
        self.decoder = nn.Sequential(nn.Linear(LATENT_WIDTH, 128), nn.SiLU(), nn.Linear(128, 320), nn.SiLU())

    def forward(self, windows: Tensor) -> Tensor:
        return self.encoder(self.frames_in(((windows - self.mean) / self.spread).reshape(len(windows), 10, -1)))

    def latents(self, windows: NDArray[np.floating]) -> NDArray[np.float64]:
        return self(torch.tensor(windows, dtype=torch.float32)).double().numpy()

    def fit(self, clips: Sequence[NDArray[np.float32]]) -> None:
        firsts = np.cumsum([0, *map(len, clips)])
        starts = np.concatenate(
            [first + np.arange(len(c) - WINDOW_FRAMES + 1) for first, c in zip(firsts, clips, strict=False)]
        )
        if not len(starts):
            raise InputError(f"No training clip has {WINDOW_FRAMES} frames, so FGD's encoder cannot be trained.")
        frames, choices = torch.from_numpy(np.concatenate(clips)), torch.from_numpy(starts)
        self._scale_by(frames)

        def loss() -> Tensor:
            windows = frames[choices[torch.randint(len(choices), (64, 1))] + torch.arange(WINDOW_FRAMES)]
            made = self.frames_out(self.decoder(self(windows)).unflatten(1, (10, -1))).view_as(windows)
            return functional.mse_loss(made, (windows - self.mean) / self.spread)

        self._learn(loss, len(frames) / WINDOW_FRAMES / 64)


class Recogniser(Judge):
    """Names the gesture in some joints, and says when it began. It never gets the audio."""

    def __init__(self, motors: int, classes: int) -> None:
        super().__init__(2 * motors)
        layers = [nn.Linear(_SEEN_STEPS * motors, 320), nn.SiLU(), nn.Linear(320, 256), nn.SiLU()]
        self.network = nn.Sequential(*layers, nn.Linear(256, classes + 2))  # then no gesture, and the shift

    def forward(self, steps: Tensor, firsts: Tensor) -> tuple[Tensor, Tensor]:
        seen = steps[(firsts[:, None] + torch.arange(_SEEN_STEPS)).clamp(0, len(steps) - 1)]
        seen = ((seen - self.mean) / self.spread).unflatten(1, (-1, 2)).mean(dim=2)
        if self.training:
            seen = seen * (0.7 + 0.5 * torch.rand(len(seen), 1, 1)) + 0.4 * torch.randn_like(seen)
        out = self.network(seen.flatten(1))
        return out[:, :-1], out[:, -1]

    def find(self, joints: NDArray[np.floating], keyword_s: float, group_of_class: Tensor) -> tuple[int, float]:
        """The one group that is likeliest near the keyword, or -1, and how long before the keyword it starts."""
        firsts = round((keyword_s - PRIOR_LEAD_S) / _STEP_S) + torch.tensor(_SEARCHED)
        logits, shifts = self(_steps(joints), firsts)
        shares = logits.softmax(dim=1)
        groups = torch.zeros(len(firsts), int(group_of_class.max()) + 1).index_add_(1, group_of_class, shares[:, :-1])
        window, group = divmod(int(groups.argmax()), groups.shape[1])
        votes = groups[:, group] * (-(shifts**2) / 2).exp() + 1e-12
        start_s = float((votes * (firsts - shifts)).sum() / votes.sum()) * _STEP_S
        return group if groups[window, group] > shares[window, -1] else -1, keyword_s - start_s

    def fit(self, clips: Sequence[tuple[NDArray[np.float32], list[tuple[float, float, int]]]], classes: int) -> None:
        """With each clip, its gestures' starts, ends and classes."""
        tracks, uses, plain, first = [], [], [], 0
        for joints, gestures in clips:
            tracks.append(_steps(joints))
            free = np.ones(max(len(tracks[-1]) - _SEEN_STEPS, 0), bool)
            for start_s, end_s, index in gestures:
                uses.append((first + start_s / _STEP_S, index))
                free[max(int(start_s / _STEP_S) - _SEEN_STEPS + 6, 0) : int(end_s / _STEP_S) - 4] = False
            plain += [(first + at, classes) for at in np.flatnonzero(free)[::4]]
            first += len(tracks[-1])
        steps, pools = torch.cat(tracks), [torch.tensor(each, dtype=torch.float64) for each in (uses, plain) if each]
        self._scale_by(steps)

        def loss() -> Tensor:
            drawn = [pool[torch.randint(len(pool), (count,))] for pool, count in zip(pools, (112, 16), strict=False)]
            starts, answers = torch.cat(drawn).unbind(dim=1)
            firsts = starts.round().long() + torch.randint(-_MOST_SHIFT, _MOST_SHIFT + 1, starts.shape)
            logits, shifts = self(steps, firsts)
            wrong = (shifts - (firsts - starts).float()).abs()[answers < classes].mean()
            return functional.cross_entropy(logits, answers.long()) + 0.5 * wrong

        self._learn(loss, len(uses) / 112)


def fgd_encoder(reference: Selection, column: str) -> FgdEncoder:
    """Of `joints` or of `pose`."""

    def fit(judge: FgdEncoder) -> None:
        parts = some(reference.parts(), 32)
        judge.fit([frames_array(clip[column]) for part in parts for clip in reference.clips(part, [column])])

    channels = POSE_WIDTH if column == "pose" else len(reference.corpus.joint_names)
    return _kept(reference, f"fgd-{column}", lambda: FgdEncoder(channels), fit)


def recogniser(reference: Selection) -> Recogniser | None:
    """None without labelled gestures. Its classes are the corpus's."""
    index = {name: at for at, name in enumerate(reference.corpus.index["classes"])}
    labelled = (clip["gestures"] for part in reference.parts() for clip in reference.clips(part, ["gestures"]))
    if not any(cell.is_valid and len(cell) for cell in labelled):
        return None

    def fit(judge: Recogniser) -> None:
        clips = (clip for part in some(reference.parts()) for clip in reference.clips(part, ["joints", "gestures"]))
        known = (
            (frames_array(clip["joints"]), clip["gestures"].as_py()) for clip in clips if clip["gestures"].is_valid
        )
        judge.fit(
            [(q, [(use["start"], use["end"], index[use["name"]]) for use in uses]) for q, uses in known], len(index)
        )

    return _kept(reference, "recogniser", lambda: Recogniser(len(reference.corpus.joint_names), len(index)), fit)


def _kept[AnyJudge: Judge](
    reference: Selection, kind: str, new: Callable[[], AnyJudge], fit: Callable[[AnyJudge], None]
) -> AnyJudge:
    folder = open_folder(reference.corpus.folder.locate("features/judges"))
    name = f"{kind}-{digest(_VERSION, reference.fingerprint(), sorted(reference.splits))[:16]}.safetensors"
    torch.manual_seed(0)
    judge = new()
    if folder.size(name) is None:
        fit(judge)
        content = safetensors.torch.save(judge.state_dict())
        with suppress(OSError, InputError), folder.locked():  # a corpus that cannot be written only costs time
            folder.write(name, content)
    else:
        try:
            judge.load_state_dict(safetensors.torch.load(content := folder.read(name)))
        except (safetensors.SafetensorError, RuntimeError):
            raise InputError(f"{folder.locate(name)} is damaged. Delete it, and it is trained again.") from None
    judge.hash = hashlib.sha256(content).hexdigest()[:12]
    return judge.eval().requires_grad_(False)


def _steps(joints: NDArray[np.floating]) -> Tensor:
    """Each joint's mean angle and mean speed, ten times a second."""
    angles = torch.tensor(joints, dtype=torch.float32)
    both = torch.cat([angles, angles.diff(dim=0, prepend=angles[:1]).abs() * MOTION_HZ], dim=1)
    return functional.avg_pool1d(both.T, _STEP_FRAMES, ceil_mode=True).T
