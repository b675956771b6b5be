"""The `gesturemill whisperx` commands."""

from typing import Annotated

import typer

from gesturemill.cli import display

whisperx_app = typer.Typer(help="WhisperX, which times the words of recordings and some voices.", no_args_is_help=True)


@whisperx_app.command()
def setup(
    python: Annotated[
        str | None, typer.Option(metavar="FILE", help="A Python from 3.10 to 3.13. Default: one that is found.")
    ] = None,
) -> None:
    """Install WhisperX (about 7 GB) in an environment of its own, and fetch the model that aligns words.

    The folder is $GESTUREMILL_WHISPERX, or else gesturemill/whisperx in the user's cache.
    """
    from gesturemill.schemas.speech_settings import WhisperXSettings
    from gesturemill.tasks.whisperx.environment import set_up
    from gesturemill.tasks.whisperx.words import prepare_whisperx

    with display.plain_errors():
        folder = set_up(python)
        prepare_whisperx(WhisperXSettings())
    display.say(f"WhisperX is ready in {folder}.")
