"""Trains either model, on Accelerate. Data, noise and learning rate follow from the step, so a resume is exact."""

import math
import os
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path

import numpy as np
import torch
from accelerate import Accelerator, DistributedDataParallelKwargs, InitProcessGroupKwargs
from accelerate.state import AcceleratorState
from accelerate.utils import broadcast_object_list, send_to_device
from torch.utils.tensorboard import SummaryWriter

from gesturemill.catalog.store import open_store
from gesturemill.catalog.store.folder import LocalFolder
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.identity import seed_for
from gesturemill.schemas.location import Location
from gesturemill.schemas.train_settings import TrainSettings
from gesturemill.training.checkpoint import MODEL_FILE, Header, read_tensors
from gesturemill.training.data.loader import Loader, collate
from gesturemill.training.data.selection import Selection
from gesturemill.training.optimiser import Optimisers, rate_share
from gesturemill.training.run import State, new_state, samples_for, saved_state

OnStep = Callable[[int, dict[str, float]], None]  # the steps done, and the last one's losses
_LOG_EVERY, _DIVERGED, _MOST_GRADIENT = 10, 20.0, 1.0
MOST_WAIT = timedelta(hours=3)  # the other ranks wait while the first reads a whole corpus's labels
_VALIDATION_SAMPLES = 256


@dataclass(frozen=True)
class TrainResult:
    model_file: Path
    steps: int
    new_steps: int


def train_model(
    corpus: Location, run: Path, settings: TrainSettings, overwrite: bool = False, on_step: OnStep = lambda *_: None
) -> TrainResult:
    """In this process, or as one rank of those that a launcher has started."""
    selection = Selection(open_store(corpus), settings.splits, settings.skip_speakers, settings.weights)
    folder, accelerator = LocalFolder(run), _accelerator(settings)
    with ExitStack() as stack:
        stack.callback(AcceleratorState._reset_state, True)  # a global, which would hold the next run to this precision
        state, faults = None, list[InputError | None]([None])
        if accelerator.is_main_process:
            try:
                state = _begin(folder, settings, selection, overwrite, stack)
            except InputError as error:
                faults = [error]
        if fault := broadcast_object_list(faults)[0]:
            raise fault
        state = state or saved_state(run, settings, selection)
        assert state is not None
        first = state.header.step
        if first < settings.steps:
            _Training(accelerator, folder, state, selection, stack).go(on_step)
    return TrainResult(run / MODEL_FILE, settings.steps, settings.steps - first)


def _accelerator(settings: TrainSettings) -> Accelerator:
    has_gpu = torch.cuda.is_available()
    if int(os.environ.get("LOCAL_WORLD_SIZE", 1)) > torch.cuda.device_count() > 0:
        raise InputError(f"There are {torch.cuda.device_count()} GPUs, so no more processes can train.")
    native = has_gpu and torch.cuda.is_bf16_supported(including_emulation=False)
    precision = {"auto": "bf16" if native else "no", "bf16": "bf16", "fp32": "no"}[settings.precision]
    unused = DistributedDataParallelKwargs(find_unused_parameters=True, broadcast_buffers=False)
    return Accelerator(
        mixed_precision=precision, cpu=not has_gpu, kwargs_handlers=[unused, InitProcessGroupKwargs(timeout=MOST_WAIT)]
    )


def _begin(
    folder: LocalFolder, settings: TrainSettings, selection: Selection, overwrite: bool, stack: ExitStack
) -> State:
    """Leaves a state on disk for the other ranks."""
    folder.entries()
    selection.parts()  # before a folder is made
    try:
        stack.enter_context(folder.locked())
    except InputError:
        raise InputError(f"Another process is training in {folder.root}.", "busy") from None
    if not overwrite and (state := saved_state(folder.root, settings, selection)):
        model_step = read_tensors(folder.root / MODEL_FILE)[0].step if folder.size(MODEL_FILE) else 0
        if model_step != state.header.step:  # a kill came between the two files
            state.save_model(folder, selection)
        return state
    state = new_state(folder.root, settings, selection)
    state.save_state(folder)
    folder.delete(MODEL_FILE)
    for old in (folder.root / "tensorboard").glob("events.out.tfevents.*"):
        old.unlink()
    return state


class _Training:
    def __init__(
        self, accelerator: Accelerator, folder: LocalFolder, state: State, selection: Selection, stack: ExitStack
    ) -> None:
        settings, self._accelerator, self._folder, self._state = state.header.settings, accelerator, folder, state
        self._loader = Loader(
            samples_for(state.header, selection), selection.weights, settings.batch_size, settings.seed
        )
        self._model, self._selection = accelerator.prepare(state.model.train()), selection
        state.average = send_to_device(state.average, accelerator.device)
        self._optimisers = Optimisers(state.model, settings.learning_rate, settings.weight_decay)
        self._optimisers.restore(state.optimiser)
        self._board, self._validation = None, None
        self._pending: Header | None = None  # a checkpoint that is due
        if accelerator.is_main_process:
            board = SummaryWriter(folder.root / "tensorboard", purge_step=state.header.step + 1)
            self._board = stack.enter_context(board)
            self._validation = _validation_batch(state.header, selection)

    def go(self, on_step: OnStep) -> None:
        accelerator, header = self._accelerator, self._state.header
        settings, steps = header.settings, range(header.step, header.settings.steps)
        rank, first_loss = accelerator.process_index, header.first_loss
        batches = self._loader.batches(steps, rank, accelerator.num_processes, settings.loader_workers)
        for step, batch in zip(steps, batches, strict=True):
            stage, stage_start = (1, 0) if step < header.aligner_steps else (2, header.aligner_steps)
            torch.manual_seed(seed_for("step", settings.seed, step, rank))
            terms = self._model(send_to_device(batch, accelerator.device), stage)
            accelerator.backward(terms["loss"])
            terms["gradient"] = torch.nn.utils.clip_grad_norm_(self._model.parameters(), _MOST_GRADIENT)
            means = accelerator.reduce(torch.stack([each.detach().float() for each in terms.values()]), "mean")
            losses = dict(zip(terms, means.tolist(), strict=True))
            first_loss = losses["loss"] if step == stage_start or first_loss is None else first_loss
            if not (math.isfinite(losses["gradient"]) and losses["loss"] <= _DIVERGED * max(first_loss, 1)):
                raise self._diverged(step, losses)
            if self._pending is not None:  # only now is it known that those weights were good
                self._save(self._pending)
            self._optimisers.step(rate_share(step, settings.steps, stage_start))
            self._average(step - stage_start)
            done = step + 1
            self._pending = None
            if done % settings.save_every == 0 or done == settings.steps:
                self._pending = header.model_copy(update={"step": done, "first_loss": first_loss})
            if self._board:
                if done % _LOG_EVERY == 0 or done < 10 * _LOG_EVERY or done == settings.steps:
                    self._log("train", losses, done)
                on_step(done, losses)
        self._check_last(batch, first_loss)

    def _check_last(self, batch: dict[str, torch.Tensor], first_loss: float | None) -> None:
        assert self._pending and first_loss is not None
        loss = self._losses(batch, self._pending)["loss"]
        if not loss <= _DIVERGED * max(first_loss, 1):
            raise self._diverged(self._pending.step, {"loss": loss})
        self._save(self._pending)

    def _losses(self, batch: dict[str, torch.Tensor], header: Header) -> dict[str, float]:
        model = self._state.model.eval()
        with torch.no_grad():
            terms = model(send_to_device(batch, self._accelerator.device), 1 + (header.step > header.aligner_steps))
        model.train()
        return {name: float(each) for name, each in terms.items()}

    def _save(self, header: Header) -> None:
        self._state.header = header
        if self._board:
            self._state.optimiser = self._optimisers.tensors()
            self._state.save_state(self._folder)
            self._state.save_model(self._folder, self._selection)
            if self._validation:
                self._log("val", self._losses(self._validation, header), header.step)
            self._board.flush()

    def _average(self, steps_done: int) -> None:
        """Its memory grows with the run, so that a short one is not held back by its first steps."""
        kept = min(self._state.header.settings.ema, steps_done / (steps_done + 20))
        with torch.no_grad():
            for name, parameter in self._state.model.named_parameters():
                self._state.average[name].lerp_(parameter, 1 - kept)

    def _log(self, split: str, losses: dict[str, float], step: int) -> None:
        assert self._board
        for name, value in losses.items():
            self._board.add_scalar(f"{split}/{name}", value, step)

    def _diverged(self, step: int, losses: dict[str, float]) -> InputError:
        saved, figures = self._state.header.step, ", ".join(f"{name} {value:.3g}" for name, value in losses.items())
        kept = f"{self._folder.root} keeps the checkpoint of step {saved:,}." if saved else "No checkpoint was due yet."
        return InputError(
            f"Training diverged at step {step + 1:,} ({figures}). {kept} Try a lower learning_rate.", "diverged"
        )


def _validation_batch(header: Header, training: Selection) -> dict[str, torch.Tensor] | None:
    if "val" in training.splits:
        return None
    try:
        samples = samples_for(header, Selection(training.corpus, ("val",), own_weights=training.own_weights))
    except InputError as error:
        if error.reason != "empty_split":
            raise
        return None
    rng, cuts = np.random.default_rng(0), []
    parts = rng.permutation(np.flatnonzero(samples.counts))[:16].tolist()
    for part in parts:
        handles: list = samples.load(part, rng)
        cuts += [samples.cut(handles[at]) for at in rng.permutation(len(handles))[: _VALIDATION_SAMPLES // len(parts)]]
    return collate(cuts)
