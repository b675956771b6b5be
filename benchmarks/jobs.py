"""Each thing that a user can ask for, as a command, as a call and, where there is one, as a manifest for a flow.

They run in this order, in one folder, so later jobs use what earlier ones made.
"""

import importlib
import json
import shutil
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soundfile

import gesturemill
from gesturemill.schemas.robot_live import LiveSettings

LINE = "Welcome back, it is good to see you, and this time I have three things to show you. "
HEADLESS = LiveSettings(headless=True)


@dataclass(frozen=True)
class Size:
    minutes: int  # of speech
    takes: int  # copies of the BVH file
    steps: int
    audio_s: int
    lines: int
    captures: int  # gestures of 3 s, cut from the BVH file


SMALL, LARGE = Size(2, 1, 10, 10, 1, 3), Size(20, 200, 100, 100, 10, 30)


@dataclass(frozen=True)
class Job:
    name: str
    command: str
    call: Callable[[], object]
    manifest: str | None = None
    sized: bool = True  # whether the large input differs from the small


def write_inputs(take: Path, size: Size, seed: int) -> None:
    """Into the current folder. `take` is a BVH file of a minute or so, with a WAV file of its name."""
    for folder, count in (("takes", size.takes), ("captures", 1)):
        Path(folder).mkdir()
        for number in range(count):
            for file in (take, take.with_suffix(".wav"))[: 1 + (folder == "takes")]:
                shutil.copyfile(file, Path(folder, f"take{number}{file.suffix}"))
    rows = (f"move{n},take0.bvh,{1.5 * n + 5},{1.5 * n + 8}" for n in range(size.captures))
    Path("captures/labels.csv").write_text("\n".join(["label,file,start,end", *rows]))
    audio, rate_hz = soundfile.read(take.with_suffix(".wav"), always_2d=True)
    soundfile.write("speech.wav", np.resize(audio[:, 0], size.audio_s * rate_hz), rate_hz)
    Path("synth.toml").write_text(_synth_manifest(size, seed))


def first_clip() -> str:
    import pyarrow.parquet

    return pyarrow.parquet.read_table(min(Path("out/clips").rglob("*.parquet")), columns=["clip_id"])[0][0].as_py()


def jobs(size: Size, seed: int) -> list[Job]:
    """In a command, {clip} stands for a clip's id."""
    synth, text = _synth_manifest(size, seed), LINE * size.lines
    return [
        Job(
            "synth",
            f"synth out --minutes {size.minutes} --seed {seed}",
            lambda: gesturemill.synthesize_corpus("out", minutes=size.minutes, seed=seed),
            synth,
        ),
        Job(
            "import",
            "import takes mocap --corpus bvh",
            lambda: gesturemill.import_corpus("takes", "mocap", corpus="bvh"),
            'out = "mocap"\n[[import]]\ncorpus = "bvh"\npath = "takes"',
        ),
        Job("build, with nothing to do", "build synth.toml", lambda: gesturemill.build("synth.toml"), synth),
        Job(
            "build --dry-run", "build synth.toml --out new --dry-run", lambda: gesturemill.estimate("synth.toml", "new")
        ),
        Job(
            "build --until script",
            "build synth.toml --out new --until script",
            lambda: gesturemill.write_scripts("synth.toml", "new"),
        ),
        Job("info", "info out", lambda: gesturemill.summarise(gesturemill.open_corpus("out"))),
        Job("verify", "verify out", lambda: gesturemill.verify("out")),
        Job("report", "report out", lambda: gesturemill.write_report("out")),
        Job(
            "render to PNG",
            "render out {clip} clip.png",
            lambda: gesturemill.render_clip("out", first_clip(), "clip.png"),
            sized=False,
        ),
        Job(
            "render to MP4",
            f"render out {{clip}} clip.mp4 --end {size.lines}",
            lambda: gesturemill.render_clip("out", first_clip(), "clip.mp4", end=size.lines),
        ),
        *map(_export, ("npz", "csv", "gmr", "lerobot", "hf", "chat")),
        *_library_jobs(),
        Job("score-tagger", "score-tagger", lambda: _of("tasks.synth.tagger_score").score_tagger(), sized=False),
        Job("cache", "cache", lambda: list(_of("tasks.cache").open_cache().entries()), sized=False),
        Job(
            "perform --text",
            f"perform --headless --text {json.dumps(text)}",
            lambda: _of("live.perform").perform_text(text, HEADLESS),
        ),
        Job(
            "robot check",
            "robot check --headless",
            lambda: _of("live.joint_check").check_joints(HEADLESS),
            sized=False,
        ),
        Job("tokens", "tokens out", lambda: gesturemill.compute_tokens("out")),
        *(job for model in ("robogesture", "gestadapt") for job in _model_jobs(model, size, synth)),
    ]


def _synth_manifest(size: Size, seed: int) -> str:
    return f'out = "out"\nseed = {seed}\n[[synth]]\nminutes = {size.minutes}\n'


def _of(module: str):
    return importlib.import_module(f"gesturemill.{module}")


def _export(form: str) -> Job:
    return Job(f"export to {form}", f"export out {form} --format {form}", lambda: gesturemill.export("out", form, form))


def _library_jobs() -> list[Job]:
    def loaded(folder: Path | None = None):
        return _of("robot.description").load_robot("g1_revo2"), _of("tasks.library.files").load_library(folder)

    def check() -> object:
        robot, library = loaded()
        return _of("tasks.library.check").check_library(robot, library.gestures)

    return [
        Job("library list", "library list", lambda: _of("tasks.library.files").load_library(), sized=False),
        Job(
            "library show",
            "library show shrug",
            lambda: _of("flows.gesture_pictures").show_gestures(*loaded(), ["shrug"], Path("shrug.png")),
            sized=False,
        ),
        Job("library check", "library check", check, sized=False),
        Job(
            "library import",
            "library import captures mine",
            lambda: _of("tasks.library.importer").import_library(Path("captures"), Path("mine")),
        ),
    ]


def _model_jobs(model: str, size: Size, synth: str) -> list[Job]:
    splits = ("train", "val", "test")  # two minutes may hold no test clip
    return [
        Job(
            f"train {model}",
            f"train {model} out {model} --steps {size.steps}",
            lambda: gesturemill.train(model, "out", model, steps=size.steps),
            f'{synth}[[train]]\nmodel = "{model}"\nrun = "{model}"\nsteps = {size.steps}'
            if model == "gestadapt"
            else None,
        ),
        Job(
            f"evaluate {model}",
            f"evaluate {model} out" + "".join(f" --split {split}" for split in splits),
            lambda: gesturemill.evaluate(model, "out", splits=splits),
        ),
        Job(
            f"generate with {model}",
            f"generate {model} speech.wav {model}.npz",
            lambda: gesturemill.generate(model, "speech.wav", f"{model}.npz"),
        ),
    ]
