"""The commands that look at a corpus, or take it elsewhere."""

import json
from pathlib import Path
from typing import Annotated

import typer
from rich import progress
from rich.console import Console

import gesturemill
from gesturemill.cli import display
from gesturemill.cli.options import Json, Out, Overwrite

catalog_app = typer.Typer()


@catalog_app.command()
def info(out: Out, as_json: Json = False) -> None:
    """Show what a corpus holds, its quality and what was dropped."""
    with display.plain_errors():
        summary = gesturemill.summarise(gesturemill.open_corpus(out))
    if as_json:
        print(json.dumps(summary, indent=2))
    else:
        display.show_info(summary)


@catalog_app.command()
def report(
    out: Out,
    file: Annotated[str | None, typer.Option("--file", metavar="FILE", help="Default: OUT/report.html.")] = None,
    overwrite: Overwrite = False,
) -> None:
    """Write one offline HTML page, with charts, licences and a 3-D player."""
    with display.plain_errors(), _waiting("Writing the report"):
        path = gesturemill.write_report(out, file, overwrite)
    display.say(f"Wrote {path}. Open it in a browser.")


@catalog_app.command()
def render(
    out: Out,
    clip_id: Annotated[str, typer.Argument(metavar="CLIP_ID", show_default=False)],
    file: Annotated[str, typer.Argument(metavar="FILE", help="The .mp4, .gif or .png to write.", show_default=False)],
    at: Annotated[
        list[float] | None,
        typer.Option(metavar="SECONDS", help="A moment for a .png; repeatable. Default: the gestures."),
    ] = None,
    start: Annotated[float | None, typer.Option(metavar="SECONDS", help="Where an .mp4 or .gif starts.")] = None,
    end: Annotated[float | None, typer.Option(metavar="SECONDS", help="Where it ends.")] = None,
    height: Annotated[int | None, typer.Option(metavar="PIXELS", help="Default: 540, or 360 for a .gif.")] = None,
    human: Annotated[bool, typer.Option(help="Show the human source beside the robot.")] = True,
    azimuth: Annotated[float, typer.Option(metavar="DEGREES", help="Move the camera toward the robot's left.")] = -20,
    meshes: Annotated[
        Path | None, typer.Option(metavar="PATH", help="The vendor's URDF, or its folder, to draw with its meshes.")
    ] = None,
    overwrite: Overwrite = False,
) -> None:
    """Draw a clip as a video with sound, an animation or a contact sheet. It needs no display."""
    with display.plain_errors(), _waiting("Drawing"):
        gesturemill.render_clip(
            out,
            clip_id,
            file,
            at,
            start=start,
            end=end,
            height=height,
            human=human,
            azimuth=azimuth,
            meshes=meshes,
            overwrite=overwrite,
        )
    display.say(f"Wrote {file}.")


@catalog_app.command()
def export(
    out: Out,
    destination: Annotated[str, typer.Argument(metavar="DEST", help="The folder to write.", show_default=False)],
    format: Annotated[
        str,
        typer.Option(metavar="NAME", help="npz, csv (the G1's), gmr, lerobot (v3), hf (Hugging Face) or chat (text)."),
    ] = "npz",
    overwrite: Overwrite = False,
) -> None:
    """Write a corpus for other tools."""
    from gesturemill.catalog.store.folder import open_folder
    from gesturemill.catalog.store.reading import read_index

    with display.plain_errors(), _waiting("Exporting"):
        complete = read_index(open_folder(out))["complete"]
        count = gesturemill.export(out, destination, format, overwrite)
    display.say(f"Wrote {display.counted(count, 'clip')} to {destination}.")
    if not complete:
        display.say(f"{display.UNFINISHED} The export holds its clips so far.", "yellow")


def _waiting(activity: str) -> progress.Progress:
    console = Console(stderr=True)
    columns = progress.SpinnerColumn(), "{task.description}", progress.TimeElapsedColumn()
    shown = progress.Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    shown.add_task(activity, total=None)
    return shown
