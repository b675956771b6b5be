"""The real server script and pipes, in an environment whose `whisperx` is a few lines."""

import json
import sys
import sysconfig
import venv

import numpy as np
import pytest

from gesturemill.schemas.errors import InputError
from gesturemill.schemas.speech_settings import WhisperXSettings
from gesturemill.tasks.whisperx.environment import VERSION, is_set_up, set_up
from gesturemill.tasks.whisperx.process import WHISPERX, WhisperXError
from gesturemill.tasks.whisperx.words import prepare_whisperx

MODULES = {
    "torch": "def get_num_threads(): return 1",
    "ctranslate2/converters": "TransformersConverter = None",
    "whisperx": """
import json, os, sys, types

def load_model(folder, kind, index, precision, **_):
    def transcribe(audio, batch_size):
        print("a log line", flush=True)
        if batch_size == 2:
            raise MemoryError("too many at once")
        if batch_size == 3:
            sys.exit("a fatal fault")
        seen = [os.getpid(), kind, index, batch_size, float(audio.sum()), os.environ["PYANNOTE_METRICS_ENABLED"]]
        return {"segments": [{"text": json.dumps([*seen, "/elsewhere" in sys.path])}]}

    return types.SimpleNamespace(transcribe=transcribe)
""",
}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("GESTUREMILL_WHISPERX", str(tmp_path / "env"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    WHISPERX.stop()
    yield tmp_path / "env"
    WHISPERX.stop()


@pytest.fixture
def installed(folder):
    venv.create(folder, symlinks=True)
    packages = next(folder.glob("lib/*/site-packages"))
    files = {f"{name}.py": code for name, code in MODULES.items()} | {"ctranslate2/__init__.py": ""}
    files |= {"numpy.pth": sysconfig.get_path("platlib"), f"whisperx-{VERSION}.dist-info/RECORD": ""}
    for name, text in files.items():
        (packages / name).parent.mkdir(exist_ok=True)
        (packages / name).write_text(text)
    (folder.parent / "gesturemill/whisper/openai--whisper-small").mkdir(parents=True)


def ask(**fields):
    return json.loads(WHISPERX.ask("transcribe", np.ones(100_000, np.float32), WhisperXSettings(**fields))[0])


def test_one_process_answers_every_request_without_telemetry_or_our_path(installed, monkeypatch):
    monkeypatch.setenv("PYANNOTE_METRICS_ENABLED", "1")
    monkeypatch.setenv("PYTHONPATH", "/elsewhere")
    first, second = ask(), ask(device="cuda:1", batch_size=16)
    assert second == [first[0], "cuda", 1, 16, 100_000, "0", False]


def test_an_error_keeps_the_process_and_a_crash_replaces_it(installed):
    before = ask()[0]
    with pytest.raises(WhisperXError, match="MemoryError: too many at once"):
        ask(batch_size=2)
    assert ask()[0] == before
    with pytest.raises(WhisperXError, match=r"(?s)stopped.*a fatal fault"):
        ask(batch_size=3)
    assert ask()[0] != before


def test_a_missing_or_half_made_environment_gives_the_command(folder):
    venv.create(folder, symlinks=True)
    assert not is_set_up()
    with pytest.raises(InputError, match="gesturemill whisperx setup"):
        prepare_whisperx(WhisperXSettings())


def test_setup_leaves_another_folder_alone(folder):
    folder.mkdir()
    (folder / "thesis.txt").write_text("mine")
    with pytest.raises(InputError, match="is not a virtual environment"):
        set_up()
    assert [path.name for path in folder.iterdir()] == ["thesis.txt"]


def test_setup_needs_a_python_that_whisperx_installs_on(folder, tmp_path):
    for wrong in (sys.executable, str(tmp_path / "nothing")):
        with pytest.raises(InputError, match=r"3\.10 to 3\.13 .* is not one.*--python"):
            set_up(wrong)
    assert not folder.exists()
