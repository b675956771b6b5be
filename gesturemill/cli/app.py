"""The `gesturemill` command. Each command imports what it needs, so that `--help` is instant."""

import json
from pathlib import Path
from typing import Annotated, Any

import typer

import gesturemill
from gesturemill.cli import builds, display
from gesturemill.cli.catalog import catalog_app
from gesturemill.cli.library import library_app
from gesturemill.cli.live import live_app
from gesturemill.cli.options import (
    Json,
    KeyEnv,
    Library,
    LlmModel,
    LlmUrl,
    Out,
    Overwrite,
    Robot,
    TokenBudget,
    Until,
    Workers,
    llm_settings,
)
from gesturemill.cli.training import training_app
from gesturemill.cli.whisperx import whisperx_app
from gesturemill.schemas.errors import InputError

app = typer.Typer(help=gesturemill.__doc__, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
app.add_typer(catalog_app)
app.add_typer(training_app)
app.add_typer(live_app)
app.add_typer(library_app, name="library")
app.add_typer(whisperx_app, name="whisperx")


@app.command()
def synth(
    out: Out,
    minutes: Annotated[float | None, typer.Option(metavar="N", help="How much speech to make.")] = None,
    text: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Lines to speak (text, CSV or JSON Lines); each once, without --minutes."),
    ] = None,
    library: Library = None,
    beats: Annotated[
        Path | None, typer.Option(metavar="RUN", help="A GestAdapt run that makes the beats. Default: rules do.")
    ] = None,
    robot: Robot = "g1_revo2",
    seed: Annotated[int, typer.Option(metavar="N", help="Decides scripts, voices and motion.")] = 0,
    voice: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="A persona or Piper voice; repeatable. Default: all personas."),
    ] = None,
    llm: LlmUrl = None,
    model: LlmModel = None,
    key_env: KeyEnv = None,
    token_budget: TokenBudget = None,
    until: Until = None,
    dry_run: builds.DryRun = False,
    workers: Workers = None,
    overwrite: Overwrite = False,
    refresh: builds.Refresh = False,
) -> None:
    """Make speech with labelled gestures and robot motion. Give --minutes, --text or both."""
    from gesturemill.schemas.manifest import synth_manifest

    with display.plain_errors():
        speech, settings = {"voices": voice} if voice else {}, llm_settings(llm, model, key_env, token_budget)
        manifest = synth_manifest(
            robot, seed, minutes=minutes, text=text, library=library, beats=beats, llm=settings, speech=speech
        )
    _build(manifest, out, until, dry_run, workers, overwrite, refresh)


@app.command("import")
def import_(
    source: Annotated[Path, typer.Argument(metavar="SOURCE", help="A folder of motion capture.", show_default=False)],
    out: Out,
    corpus: Annotated[
        str,
        typer.Option(
            metavar="NAME", help="beat, beat2, trinity, zeggs, twh, talkshow, ted_expressive, or bvh for any BVH files."
        ),
    ],
    robot: Robot = "g1_revo2",
    smplx_model: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Your SMPL-X body model, for beat2 and talkshow.")
    ] = None,
    whisperx: Annotated[bool, typer.Option("--whisperx", help="Time or transcribe speech without word times.")] = False,
    workers: Workers = None,
    overwrite: Overwrite = False,
    refresh: builds.Refresh = False,
) -> None:
    """Take motion capture, with its audio, to the robot."""
    display.run_build(
        lambda on_progress: gesturemill.import_corpus(
            source,
            out,
            corpus=corpus,
            robot=robot,
            smplx_model=smplx_model,
            whisperx=whisperx,
            workers=workers,
            overwrite=overwrite,
            refresh=refresh,
            on_progress=on_progress,
        )
    )


@app.command()
def build(
    manifest: builds.Manifest,
    out: builds.ManifestOut = None,
    until: Until = None,
    batch_minutes: builds.BatchMinutes = None,
    dry_run: builds.DryRun = False,
    workers: Workers = None,
    overwrite: Overwrite = False,
    refresh: builds.Refresh = False,
) -> None:
    """Build any mix of imports and synthesis from a manifest."""
    _build(manifest, out, until, dry_run, workers, overwrite, refresh, batch_minutes)


def _build(
    manifest: Any,
    out: str | None,
    until: str | None,
    dry_run: bool,
    workers: int | None,
    overwrite: bool,
    refresh: bool,
    batch_minutes: float | None = None,
) -> None:
    if dry_run:
        builds.dry_run(manifest, out, workers, overwrite, refresh)
    elif until:
        display.run_scripts(
            lambda shown: gesturemill.write_scripts(manifest, out, overwrite=overwrite, on_progress=shown)
        )
    else:
        display.run_build(
            lambda shown: gesturemill.build(
                manifest,
                out,
                workers=workers,
                overwrite=overwrite,
                refresh=refresh,
                batch_minutes=batch_minutes,
                on_progress=shown,
            )
        )


for command in (builds.verify, builds.serve, builds.cache):
    app.command()(command)


@app.command()
def score_tagger(
    llm: LlmUrl = None,
    model: LlmModel = None,
    key_env: KeyEnv = None,
    token_budget: TokenBudget = None,
    manifest: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Take the model and prompt from a manifest's first [synth.llm].")
    ] = None,
    sentences: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Labelled sentences. Default: the 300 built-in ones.")
    ] = None,
    library: Library = None,
    as_json: Json = False,
) -> None:
    """Measure precision and recall of the embedded tagger, or of your language model."""
    from gesturemill.flows.progress import Progress
    from gesturemill.schemas.manifest import read_manifest
    from gesturemill.schemas.synth_settings import LlmSettings
    from gesturemill.schemas.toml_file import validated
    from gesturemill.tasks.synth.tagger_score import TEST_SENTENCES, score_tagger

    with display.plain_errors(), display.bars() as shown:
        fields = llm_settings(llm, model, key_env, token_budget)
        settings = validated(LlmSettings, fields) if fields else None
        if manifest:
            named = [source.llm for source in read_manifest(manifest).synth if source.llm]
            if settings or not named:
                raise InputError(f"Name the model once: with --llm, or in a [synth.llm] table of {manifest}.")
            settings = named[0]
        score = score_tagger(
            settings, sentences or TEST_SENTENCES, library, lambda n, of: shown(Progress("tagging", n, of, "sentences"))
        )
    if as_json:
        print(json.dumps(score, indent=2))
    else:
        display.show_score(score)
