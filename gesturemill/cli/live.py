"""The commands that move a robot. It is a simulated one unless --g1 or --reachy names hardware."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from gesturemill.cli import display
from gesturemill.cli.options import Box, KeyEnv, Library, Overwrite
from gesturemill.schemas.errors import InputError

if TYPE_CHECKING:
    from gesturemill.live.joint_check import JointResult
    from gesturemill.live.orders import Status
    from gesturemill.live.reply import Turn
    from gesturemill.schemas.robot_live import LiveSettings

live_app, robot_app = typer.Typer(), typer.Typer(help="Set up a robot.", no_args_is_help=True)
live_app.add_typer(robot_app, name="robot")

Robot = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="A built-in robot, or a description. Default: the data's, or g1_revo2."),
]
G1 = Annotated[str | None, typer.Option("--g1", metavar="INTERFACE", help="MOVE A REAL G1 on this network interface.")]
Reachy = Annotated[str | None, typer.Option(metavar="HOST", help="MOVE A REAL REACHY 2 at this address.")]
Speed = Annotated[
    float | None, typer.Option(metavar="SHARE", help="From 0.1 to 1. Default: 1 in the simulator, 0.5 on hardware.")
]
SwapThumb = Annotated[bool, typer.Option("--swap-thumb", help="The Revo2's slots 0 and 1 are swing and bend.")]
Headless = Annotated[bool, typer.Option("--headless", help="No window or sound; the simulator runs as fast as it can.")]
Record = Annotated[Path | None, typer.Option(metavar="FILE.npz", help="Write the measured joints.")]
Checkpoint = Annotated[Path | None, typer.Option(metavar="RUN", help="A trained model, to gesture from the sound.")]
Voice = Annotated[str, typer.Option(metavar="NAME", help="A persona or Piper voice.")]
Seed = Annotated[int, typer.Option(metavar="N", help="Decides the speech and motion.")]
Device = Annotated[str | None, typer.Option(metavar="NAME", help="For torch. Default: a GPU if there is one.")]


@live_app.command()
def perform(
    source: Annotated[str | None, typer.Argument(metavar="[OUT | FILE.npz]", help="A corpus, or joints.")] = None,
    clip_id: Annotated[str | None, typer.Argument(metavar="[CLIP_ID]", help="The corpus's clip.")] = None,
    text: Annotated[str | None, typer.Option("--text", metavar="TEXT", help="A line to speak, with gestures.")] = None,
    audio: Annotated[Path | None, typer.Option(metavar="FILE", help="For --checkpoint, or beside FILE.npz.")] = None,
    checkpoint: Checkpoint = None,
    box: Box = None,
    speed: Speed = None,
    robot: Robot = None,
    g1: G1 = None,
    reachy: Reachy = None,
    swap_thumb: SwapThumb = False,
    headless: Headless = False,
    record: Record = None,
    overwrite: Overwrite = False,
    voice: Voice = "ada",
    emotion: Annotated[str, typer.Option(metavar="NAME", help="Of the text.")] = "neutral",
    library: Library = None,
    seed: Seed = 0,
    device: Device = None,
) -> None:
    """Play a clip, a line of text, or audio through a checkpoint. Any key stops the robot."""
    given = dict(locals())
    from gesturemill.live import perform as live

    with _stops():
        settings = _settings(given)
        match source, clip_id, text, audio, checkpoint:
            case str(out), str(clip), None, None, None:
                status = live.perform_clip(out, clip, settings, display.say)
            case str(file), None, None, _, None if file.endswith(".npz"):
                status = live.perform_file(Path(file), audio, settings, display.say)
            case None, None, str(line), None, None:
                status = live.perform_text(line, settings, voice, emotion, library, seed, display.say)
            case None, None, None, Path() as sound, Path() as run:
                status = live.perform_audio(run, sound, settings, device, seed, display.say)
            case _:
                raise InputError("Give one of: OUT CLIP_ID; FILE.npz; --text TEXT; --audio FILE --checkpoint RUN.")
    _show_run(status, settings)


@live_app.command()
def talk(
    llm: Annotated[str, typer.Option(metavar="URL", help="An OpenAI-compatible server.", show_default=False)],
    model: Annotated[str, typer.Option(metavar="NAME", help="The model to ask there.", show_default=False)],
    key_env: KeyEnv = None,
    audio: Annotated[Path | None, typer.Option(metavar="FILE", help="Hear this, and not the microphone.")] = None,
    whisper: Annotated[str, typer.Option(metavar="NAME", help="The recogniser.")] = "openai/whisper-base",
    prompt: Annotated[str | None, typer.Option(metavar="TEXT", help="The system prompt.")] = None,
    pause: Annotated[float, typer.Option(metavar="SECONDS", help="The silence that ends your turn.")] = 0.5,
    max_sentences: Annotated[int, typer.Option(metavar="N", help="Of a reply.")] = 6,
    checkpoint: Checkpoint = None,
    box: Box = None,
    speed: Speed = None,
    robot: Robot = None,
    g1: G1 = None,
    reachy: Reachy = None,
    swap_thumb: SwapThumb = False,
    headless: Headless = False,
    record: Record = None,
    overwrite: Overwrite = False,
    voice: Voice = "ada",
    library: Library = None,
    seed: Seed = 0,
    device: Device = None,
) -> None:
    """Listen, reply, and gesture. Speak to interrupt; any key stops the robot."""
    given = dict(locals())
    from gesturemill.live import talk as live
    from gesturemill.schemas.talk_settings import TalkSettings
    from gesturemill.schemas.toml_file import validated

    with _stops():
        endpoint = {"url": llm, "model": model, "key_env": key_env, "timeout_s": 60, "retries": 2}
        settings = validated(TalkSettings, _fields(TalkSettings, given | {"llm": endpoint, "pause_s": pause}))
        running = _settings(given)
        turns = live.talk(settings, running, display.say, lambda turn: _show_latency(turn, pause, running.pace))
    display.say(f"Answered {display.counted(len(turns), 'turn')}.")
    if running.record:
        display.say(f"Wrote {running.record}.")


@robot_app.command()
def check(
    joint: Annotated[str, typer.Option(metavar="PATTERN", help="Only these motors, such as '*thumb*'.")] = "*",
    speed: Speed = None,
    robot: Robot = None,
    g1: G1 = None,
    reachy: Reachy = None,
    swap_thumb: SwapThumb = False,
    headless: Headless = False,
    record: Record = None,
    overwrite: Overwrite = False,
) -> None:
    """Move one joint at a time, a little, and compare what is measured."""
    given = dict(locals())
    from gesturemill.live.joint_check import check_joints

    with _stops():
        results = check_joints(_settings(given), joint, display.say, _show_joint)
        if failed := [result.name for result in results if result.fault]:
            raise InputError(f"These did not follow their commands: {', '.join(failed)}.")
    display.say(f"{display.counted(len(results), 'joint')} followed.", "bold green")


def _fields(model: Any, given: dict[str, Any]) -> dict[str, Any]:
    """The options that are the model's fields, by name."""
    return {name: value for name, value in given.items() if name in model.model_fields and value is not None}


def _settings(given: dict[str, Any]) -> LiveSettings:
    from gesturemill.schemas.robot_live import LiveSettings
    from gesturemill.schemas.toml_file import validated

    return validated(LiveSettings, _fields(LiveSettings, given))


@contextmanager
def _stops() -> Iterator[None]:
    from gesturemill.live.orders import BY_HAND, StoppedError

    with display.plain_errors():
        try:
            yield
        except StoppedError as stop:
            if stop.reason not in BY_HAND:
                raise
            display.say(f"{stop} The arms are released.", "yellow", stderr=True)
            raise typer.Exit(130) from None


def _show_run(status: Status, settings: LiveSettings) -> None:
    from gesturemill.live.orders import FRAME_S

    box = f", and the wrists left the box by at most {100 * status.outside_box_m:.1f} cm" if settings.box else ""
    display.say(
        f"Played {status.played * FRAME_S:.1f} s. No joint was over {status.worst_error_rad:.2f} rad off its command. "
        f"The robot kept {1000 * status.least_clearance_m:.0f} mm from itself{box}."
    )
    if settings.record:
        display.say(f"Wrote {settings.record}.")


def _show_joint(result: JointResult) -> None:
    moved = f"  commanded {result.commanded_rad:+.2f} rad, measured {result.measured_rad:+.2f}"
    display.say(f"{moved}: {result.fault or 'good'}", "red" if result.fault else None)


def _show_latency(turn: Turn, pause_s: float, pace: float) -> None:
    from gesturemill.live.stopwatch import STAGES
    from gesturemill.tasks.synth.blend import LEAD_S

    stages = {stage: turn.latency_s[stage] for stage in STAGES if stage in turn.latency_s}
    rows = {"End of speech": pause_s, **stages, "Gesture's lead": LEAD_S / pace}
    for stage, seconds in (*rows.items(), ("To the first sound", sum(rows.values()))):
        display.say(f"  {stage:<30}{seconds:7.3f} s", "dim")
    display.say(
        f"  The models took {turn.models_s:.2f} s, and the rest added {turn.ours_s / turn.models_s:.0%}.", "dim"
    )
