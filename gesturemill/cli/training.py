"""The commands around a model: `tokens`, `train`, `evaluate` and `generate`."""

import json
import os
import shlex
import textwrap
import tomllib
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

import gesturemill
from gesturemill.cli import display
from gesturemill.cli.display import counted, say
from gesturemill.cli.options import Box, Json, Out, Workers
from gesturemill.schemas.clock import MOTION_HZ
from gesturemill.schemas.errors import InputError

training_app = typer.Typer()
_COLUMNS = 4  # that fit a terminal
_ENOUGH = {"clip": 20, "window": 100}
Run = Annotated[Path, typer.Argument(metavar="RUN", help="The run's folder.", show_default=False)]
Device = Annotated[
    str | None, typer.Option(metavar="NAME", help="Such as cpu or cuda:1. Default: a GPU if there is one.")
]
SamplerKind = Annotated[Literal["fast", "paper"], typer.Option(help="The few-step sampler, or the paper's own.")]
SamplerSteps = Annotated[int | None, typer.Option(min=1, max=500, metavar="N", help="Of the sampler.")]
Guidance = Annotated[
    float | None, typer.Option(min=0, max=4, metavar="X", help="RoboGesture: 1 is none. GestAdapt: 0 is none.")
]
Seed = Annotated[int, typer.Option(min=0, metavar="N", help="Decides the noise.")]


@training_app.command()
def tokens(
    out: Out,
    model: Annotated[str, typer.Option(metavar="NAME", help="Mimi on the hub, or its folder.")] = "kyutai/mimi",
    augmented_copies: Annotated[int, typer.Option(metavar="N", help="Also encode each clip in N noisy rooms.")] = 0,
    copy_to: Annotated[str | None, typer.Option(metavar="DIR", help="Copy the corpus there, less its audio.")] = None,
    device: Device = None,
    workers: Workers = None,
) -> None:
    """Compute the audio tokens that RoboGesture trains on. `train` does this too, if they are missing."""
    settings: dict[str, Any] = {"model": model, "augmented_copies": augmented_copies}
    with display.plain_errors("Stopped. Run the same command to go on."), display.bars() as shown:
        result = gesturemill.compute_tokens(out, device=device, workers=workers, on_progress=shown, **settings)
        say(f"Made {counted(result.new_files, 'file')} of tokens in {result.folder}.", "bold green")
        if copy_to:
            from gesturemill.flows.tokens import copy_without_audio

            copy_without_audio(out, copy_to, **settings)
            say(f"Copied the corpus to {copy_to}, without its audio.", "bold green")


@training_app.command()
def train(
    model: Annotated[Literal["robogesture", "gestadapt"], typer.Argument(metavar="robogesture|gestadapt")],
    out: Out,
    run: Run,
    size: Annotated[Literal["tiny", "small", "base"], typer.Option(help="`tiny` suits a CPU.")] = "tiny",
    steps: Annotated[int | None, typer.Option(metavar="N", help="In all. Default: by size.")] = None,
    split: Annotated[list[str] | None, typer.Option(metavar="NAME", help="Repeatable. Default: train.")] = None,
    processes: Annotated[int | None, typer.Option(metavar="N", help="One for each GPU.")] = None,
    assigned: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="KEY=VALUE", help="Any other setting, as in robogesture.film=false; repeatable."),
    ] = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Start again, in place of the run there.")] = False,
) -> None:
    """Train a model on a corpus. Run the same command to go on after an interruption."""
    given = {"size": size, "steps": steps, "splits": split, "processes": processes}
    with (
        display.plain_errors("Stopped. Run the same command to go on from the last checkpoint."),
        display.bars() as shown,
    ):
        settings = {key: value for key, value in given.items() if value is not None} | _settings(assigned or [])
        result = gesturemill.train(model, out, run, overwrite=overwrite, on_progress=shown, **settings)
    if os.environ.get("RANK", "0") != "0":
        return
    done = f"Trained for {counted(result.new_steps, 'step')}" if result.new_steps else "Nothing to do"
    say(f"{done}: {result.model_file} has had {result.steps:,}.", "bold green")
    say("\nNext:", "bold")
    for words in (
        ["tensorboard", "--logdir", str(run)],
        ["gesturemill", "evaluate", str(run), out],
        ["gesturemill", "generate", str(run), "YOUR_SPEECH.wav", "motion.mp4"],
        ["gesturemill", "perform", "--checkpoint", str(run), "--audio", "YOUR_SPEECH.wav"],
    ):
        say(f"  {shlex.join(words)}")


@training_app.command()
def evaluate(
    run: Run,
    out: Annotated[str, typer.Argument(metavar="OUT", help="A corpus, or a table of audio files' gesture intervals.")],
    split: Annotated[list[str] | None, typer.Option(metavar="NAME", help="Repeatable. Default: test.")] = None,
    clips: Annotated[int, typer.Option(min=2, metavar="N", help="The most clips to generate for.")] = 100,
    reference: Annotated[
        str | None, typer.Option(metavar="DIR", help="The corpus whose training motion the judges learn from.")
    ] = None,
    sampler: SamplerKind = "fast",
    sampler_steps: SamplerSteps = None,
    guidance: Guidance = None,
    seed: Seed = 0,
    device: Device = None,
    as_json: Json = False,
) -> None:
    """Score a model, beside real motion and mismatched audio."""
    with display.plain_errors(), display.bars() as shown:
        report = gesturemill.evaluate(
            run,
            out,
            splits=split or ("test",),
            clips=clips,
            reference=reference,
            sampler=sampler,
            steps=sampler_steps,
            guidance=guidance,
            seed=seed,
            device=device,
            on_progress=shown,
        )
    if as_json:
        print(json.dumps(report, indent=2, allow_nan=False))
        return
    tables = report.pop("tables")
    for title, rows in tables.items():
        keys, names = dict.fromkeys(key for row in rows.values() for key in row), list(rows)
        for shown_names in (names[at : at + _COLUMNS] for at in range(0, len(names), _COLUMNS)):
            lines = ([key, *(_figure(rows[name].get(key)) for name in shown_names)] for key in keys)
            display.table([title, *(f">{textwrap.fill(name, 12)}" for name in shown_names)], lines)
    say("\n" + "; ".join(f"{key}: {value}" for key, value in report.items()))
    scored = next(iter(tables.values()))["generated"]
    noun = "clip" if "clips" in scored else "window"
    if (count := scored[f"{noun}s"]) < _ENOUGH[noun]:
        say(f"These figures are of {counted(count, noun)}, too few to compare models by.", "yellow")


@training_app.command()
def generate(
    run: Run,
    audio: Annotated[Path, typer.Argument(metavar="AUDIO", help="Speech, in any sound or video file.")],
    file: Annotated[Path, typer.Argument(metavar="FILE", help="An .npz or .mp4.")],
    box: Box = None,
    robot: Annotated[
        str | None, typer.Option(metavar="NAME", help="GestAdapt serves any. Default: the corpus's.")
    ] = None,
    sampler: SamplerKind = "fast",
    sampler_steps: SamplerSteps = None,
    guidance: Guidance = None,
    seed: Seed = 0,
    device: Device = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace the file.")] = False,
) -> None:
    """Make cleaned robot motion, or a video of it, for any speech."""
    with display.plain_errors(), display.bars():
        made = gesturemill.generate(
            run,
            audio,
            file,
            box=box,
            robot=robot,
            sampler=sampler,
            steps=sampler_steps,
            guidance=guidance,
            seed=seed,
            device=device,
            overwrite=overwrite,
        )
    length = f"{counted(len(made.joints), 'frame')} ({len(made.joints) / MOTION_HZ:.1f} s)"
    say(f"Wrote {file}: {length} of {made.robot.name}.", "bold green")


def _settings(assignments: list[str]) -> dict[str, Any]:
    """A value is TOML. One with no quote, bracket or digit at its start, and not true or false, is text."""
    lines = []
    for assignment in assignments:
        key, equals, value = (part.strip() for part in assignment.partition("="))
        if not equals or key in ("model", "corpus", "run", "overwrite", "on_progress"):
            raise InputError(f"--set takes a setting as KEY=VALUE, such as batch_size=64, not {assignment!r}.")
        is_toml = value.lower() in ("true", "false") or value.startswith(tuple("\"'[{-0123456789"))
        value = value.lower() if value.lower() in ("true", "false") else value
        lines.append(f"{key} = {value if is_toml else json.dumps(value, ensure_ascii=False)}")
    try:
        return tomllib.loads("\n".join(lines))
    except tomllib.TOMLDecodeError as error:
        raise InputError(f'--set {" ".join(assignments)}: {error}. Write a list as key=\'["a", "b"]\'.') from None


def _figure(value: float | None) -> str:
    return "" if value is None else f"{value:,}" if isinstance(value, int) else f"{value:.3f}"
