"""The `gesturemill library import` command."""

import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from gesturemill.cli import display

if TYPE_CHECKING:
    from gesturemill.tasks.library.importer import Imported

_MOST_SHOWN = 8


def import_library(
    source: Annotated[Path, typer.Argument(metavar="SOURCE", help="A folder of BVH files.", show_default=False)],
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new folder for the library.", show_default=False)],
    labels: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The label table, CSV or xlsx. Default: the one in SOURCE.")
    ] = None,
    licence: Annotated[
        str | None, typer.Option(metavar="TEXT", help="The takes' terms, stored with each clip.")
    ] = None,
    fps: Annotated[
        float | None, typer.Option(min=5, max=1000, metavar="N", help="The true frame rate, if the headers are wrong.")
    ] = None,
    joints: Annotated[
        Path | None, typer.Option(metavar="FILE", help="TOML names for the joints, if they cannot be told.")
    ] = None,
) -> None:
    """Make a library from captured gestures: SeG, or any BVH files with a label table."""
    from rich.console import Console
    from rich.progress import Progress

    from gesturemill.schemas.mocap_settings import JointNames, JointsFile
    from gesturemill.schemas.toml_file import read_toml
    from gesturemill.tasks.library import importer

    console = Console(stderr=True)
    with display.plain_errors(), Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Takes", total=None)
        names = read_toml(joints, JointsFile).source.joints if joints else JointNames()

        def on_take(done: int, total: int) -> None:
            bar.update(task, completed=done, total=total)

        result = importer.import_library(source, folder, labels, licence, fps, on_take, names)
    _show(result, folder, folder / importer.REPORT)


def _show(result: Imported, folder: Path, report: Path) -> None:
    gestures, takes = display.counted(len(result.gestures), "gesture"), display.counted(result.takes, "take")
    display.say(f"Imported {gestures} with {takes} into {folder}, labelled by {result.table}.")
    if result.licence:
        display.say(f"Licence: {result.licence}.")
    if result.unused_headings:
        display.say(f"Columns that were not read: {', '.join(result.unused_headings)}.")
    for count, noun, note in (
        (result.without_fingers, "take", "without captured fingers, for which a relaxed hand stands in"),
        (result.guessed_keywords, "gesture", "whose examples hold no keyword, so the word in [brackets] is a guess"),
        (result.made_up_examples, "gesture", "without examples, which got stock sentences around a keyword"),
    ):
        if count:
            display.say(f"{display.counted(count, noun)} {note}.", "yellow")
    if result.left_out:
        display.say(f"Left out {len(result.left_out)}, all listed in {report}:", "yellow")
        for line in result.left_out[:_MOST_SHOWN]:
            display.say(f"  {line}")
    named = shlex.quote(str(folder))
    display.say(f"Next:\n  gesturemill library check {named}\n  gesturemill synth OUT --minutes 5 --library {named}")
