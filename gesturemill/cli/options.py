"""Arguments and options that several commands share."""

from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from gesturemill.schemas.errors import InputError

Out = Annotated[str, typer.Argument(metavar="OUT", help="The corpus's folder or URL.", show_default=False)]
Robot = Annotated[str, typer.Option(metavar="NAME", help="A built-in robot, or the path of a description.")]
Workers = Annotated[int | None, typer.Option(min=1, metavar="N", help="Worker processes. Default: one per core.")]
Overwrite = Annotated[bool, typer.Option("--overwrite", help="Replace what differs from this run.")]
Library = Annotated[Path | None, typer.Option(metavar="DIR", help="A folder of gestures. Default: the built-in ones.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Box = Annotated[
    tuple[float, float, float, float, float, float] | None,
    typer.Option(
        metavar="X0 Y0 Z0 X1 Y1 Z1", help="Keep the wrists within these bounds: metres, in the robot's base frame."
    ),
]
Until = Annotated[
    Literal["script"] | None, typer.Option(help="Stop before speech, at a table of scripts to read and filter.")
]
LlmUrl = Annotated[
    str | None, typer.Option(metavar="URL", help="An OpenAI-compatible server, such as http://127.0.0.1:8080/v1.")
]
LlmModel = Annotated[str | None, typer.Option(metavar="NAME", help="The model to ask there.")]
KeyEnv = Annotated[str | None, typer.Option(metavar="VARIABLE", help="The environment variable that holds its key.")]
TokenBudget = Annotated[int | None, typer.Option(metavar="N", help="The most tokens to spend. Default: 5 million.")]


def llm_settings(
    url: str | None, model: str | None, key_env: str | None, token_budget: int | None
) -> dict[str, Any] | None:
    given = {"url": url, "model": model, "key_env": key_env, "token_budget": token_budget}
    given = {key: value for key, value in given.items() if value is not None}
    if given and not (url and model):
        raise InputError("A language model needs both --llm URL and --model NAME.")
    return given or None
