"""The `gesturemill library` commands."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from gesturemill.cli import display
from gesturemill.cli.library_import import import_library
from gesturemill.cli.options import Json, Library, Robot

if TYPE_CHECKING:
    from gesturemill.tasks.library.check import Verdict

library_app = typer.Typer(help="List, draw, check and import gestures.", no_args_is_help=True)


@library_app.command("list")
def list_gestures(library: Library = None, as_json: Json = False) -> None:
    """List the gestures and their keywords."""
    from gesturemill.tasks.library.files import load_library

    with display.plain_errors():
        gestures = load_library(library).gestures
    fields = {"description", "meanings", "keywords", "group"}
    listed = [{"name": name} | gesture.model_dump(mode="json", include=fields) for name, gesture in gestures.items()]
    if as_json:
        print(json.dumps(listed, indent=2))
    else:
        display.show_gestures(listed)


@library_app.command()
def show(
    names: Annotated[list[str], typer.Argument(metavar="NAME...", help="Several make a gallery.", show_default=False)],
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Default: NAME.png, or gestures.png.")] = None,
    library: Library = None,
    robot: Robot = "g1_revo2",
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace the default file if it exists.")] = False,
) -> None:
    """Draw a gesture as the robot makes it."""
    from gesturemill.flows.gesture_pictures import show_gestures
    from gesturemill.robot.description import load_robot
    from gesturemill.tasks.library.files import load_library

    file = out or Path(f"{names[0] if len(names) == 1 else 'gestures'}.png")
    with display.plain_errors():
        if out is None and file.exists() and not overwrite:
            raise FileExistsError(f"{file} exists. Give --overwrite, or name a file with --out.")
        loaded = load_library(library)
        show_gestures(load_robot(robot), loaded, names, file)
    for name in names:
        gesture = loaded.gestures[name]
        display.say(f"{name}: {gesture.description} It means: {'; '.join(gesture.meanings)}.")
    display.say(f"Wrote {file}.")


@library_app.command()
def check(
    folder: Annotated[Path | None, typer.Argument(metavar="[DIR]", help="Default: the built-in library.")] = None,
    robot: Robot = "g1_revo2",
    as_json: Json = False,
) -> None:
    """Try every gesture on the robot and in MuJoCo. Exits with 1 if any is out of reach, misshapen, slow or a copy."""
    from rich.console import Console
    from rich.progress import Progress

    from gesturemill.flows.library_check import check_on_all_cores
    from gesturemill.robot.description import load_robot
    from gesturemill.tasks.library.files import load_library

    console = Console(stderr=True)
    with display.plain_errors(), Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        library, machine = load_library(folder), load_robot(robot)
        task = bar.add_task("Checking", total=len(library.gestures))
        verdicts = check_on_all_cores(robot, library.gestures, lambda: bar.advance(task))
    if as_json:
        rows = [{"name": name, "file": str(library.paths[name]), **asdict(one)} for name, one in verdicts.items()]
        print(json.dumps(rows, indent=2))
    else:
        _report(verdicts, library.paths, machine.name)
    if any(verdict.faults for verdict in verdicts.values()):
        raise typer.Exit(1)


def _report(verdicts: dict[str, Verdict], paths: dict[str, Path], robot: str) -> None:
    from gesturemill.tasks.library.fidelity import Miss

    for name, verdict in verdicts.items():
        for fault in verdict.faults:
            display.say(f"{paths[name]}: {fault.kind.replace('_', ' ')}: {fault.detail}", "yellow")
    passed = sum(not verdict.faults for verdict in verdicts.values())
    uses = display.counted(sum(verdict.uses for verdict in verdicts.values()), "use")
    style = "bold green" if passed == len(verdicts) else "bold red"
    display.say(f"Passed on {robot}: {passed} of {display.counted(len(verdicts), 'gesture')}, in {uses}.", style)
    if worst := Miss.worst([verdict.miss for verdict in verdicts.values() if verdict.miss]):
        display.say(
            f"Worst miss: {100 * worst.place_m:.1f} cm at a wrist, {100 * worst.touch_m:.1f} cm at a touch, "
            f"{worst.palm_deg:.0f} degrees at a palm, {worst.finger_rad:.2f} rad at a finger."
        )
        if lags_m := [verdict.lag_m for verdict in verdicts.values() if verdict.lag_m is not None]:
            display.say(f"Worst replay in MuJoCo: {100 * max(lags_m):.1f} cm at a wrist.")
        else:
            display.say(f"Nothing was replayed in MuJoCo, since {robot} states no gains.", "yellow")


library_app.command("import")(import_library)
