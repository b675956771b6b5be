"""Reruns the benchmarks of docs/benchmarks.md, one at a time, and keeps each one's output in FOLDER/NAME.txt.

python -m benchmarks FOLDER [--only NAME]... [the inputs that you have]

One that lacks an input is skipped. `models` builds, encodes and trains in FOLDER, and goes on where it stopped.
"""

import argparse
import shlex
import string
import subprocess
import sys
import time
from pathlib import Path

INPUTS = {
    "take": "a BVH file of about a minute, with a WAV file of its name",
    "urdf": "the vendor's G1 with Revo2 hands",
    "zeggs": "a folder of ZEGGS",
    "beat": "a folder of BEAT",
    "seg": "SeG's folder of BVH files",
}
# A line that starts with a dot is a benchmark. Any other is a command of gesturemill's.
BENCHMARKS = {
    "commands": [".commands {take}"],
    "mocap_chain": [".mocap_chain {urdf} {take}"],
    "cleaning_quality": [".cleaning_quality zeggs={zeggs} beat={beat} bvh={seg}"],
    "round_trip": [".round_trip {take}"],
    "bvh_reader": [".bvh_reader {take}"],
    "long_take": [".long_take {take} {folder}"],
    "scripts": [".scripts 1 20"],
    "tagger": ["score-tagger"],
    "voices": [".voices"],
    "word_times": ["whisperx setup", ".word_times"],
    "speech_checks": ["whisperx setup", ".speech_checks"],
    "synthesis": ["whisperx setup", ".synthesis {urdf} --sample 5"],
    "beats": [".beats beat={beat} zeggs={zeggs} --seed 1"],
    "labels": [".labels"],
    "library": ["library check", ".blind_reading draw {folder}/blind_reading"],
    "scaling": [".builds scaling"],
    "shards": [".builds shards 2000"],
    "kills": [".build_faults kills 20"],
    "catalog": ["synth {folder}/small --minutes 3", ".catalog {folder}/small {folder}/large"],
    "box": [".live box"],
    "samplers": [".models speed"],
    "mimi": [".models tokens {speech}"],
    "models": [
        "synth {folder}/corpus --minutes 1200",
        ".builds cost {folder}/corpus",
        "train robogesture {folder}/corpus {folder}/robogesture --steps 7000",
        "train gestadapt {folder}/corpus {folder}/gestadapt",
        *(f"evaluate {{folder}}/{model} {{folder}}/corpus" for model in ("robogesture", "gestadapt")),
        *(f".models samplers {{folder}}/{model} {{folder}}/corpus" for model in ("robogesture", "gestadapt")),
        ".loader {folder}/corpus",
    ],
    "ablations": [
        "synth {folder}/corpus --minutes 1200",
        "synth {folder}/four_hours --minutes 250",
        *(
            line
            for name, model, corpus, options in (
                ("flow", "robogesture", "four_hours", "--steps 1000"),
                ("tokens", "robogesture", "four_hours", "--steps 1000 --set robogesture.prediction=tokens"),
                ("t5", "robogesture", "four_hours", "--steps 1000 --set robogesture.text_encoder=google-t5/t5-small"),
                ("holistic", "gestadapt", "corpus", "--set gestadapt.representation=holistic_126"),
            )
            for line in (
                f"train {model} {{folder}}/{corpus} {{folder}}/{name} {options}",
                f"evaluate {{folder}}/{name} {{folder}}/{corpus}",
            )
        ),
        ".models floor {folder}/tokens {folder}/four_hours",
        ".models floor {folder}/holistic {folder}/corpus",
    ],
    "stream": [".live stream {folder}/robogesture {speech} {folder}/measured.npz"],
}


def run(name: str, values: dict[str, object], folder: Path) -> str:
    """Returns how it went."""
    needed = {field for line in BENCHMARKS[name] for _, field, *_ in string.Formatter().parse(line) if field}
    if missing := sorted({"take" if field == "speech" else field for field in needed if values[field] is None}):
        return "skipped: it needs --" + " and --".join(missing)
    started = time.monotonic()
    with (folder / f"{name}.txt").open("w") as output:
        for line in BENCHMARKS[name]:
            first, *rest = (word.format_map(values) for word in line.split())
            words = [f"benchmarks{first}", *rest] if first.startswith(".") else ["gesturemill", first, *rest]
            print(f"$ python -m {shlex.join(words)}", file=output, flush=True)
            if subprocess.run([sys.executable, "-m", *words], stdout=output, stderr=output).returncode:
                return f"failed: see {output.name}"
    return f"done in {time.monotonic() - started:,.0f} s"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", action="append", choices=BENCHMARKS)
    for name, meaning in INPUTS.items():
        parser.add_argument(f"--{name}", type=Path, help=meaning)
    given, failed = parser.parse_args(), False
    given.folder.mkdir(parents=True, exist_ok=True)
    values = vars(given) | {"speech": given.take and given.take.with_suffix(".wav")}
    for name in given.only or BENCHMARKS:
        print(f"{name}: {(outcome := run(name, values, given.folder))}", flush=True)
        failed |= outcome.startswith("failed")
    sys.exit(failed)


if __name__ == "__main__":
    main()
