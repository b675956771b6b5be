"""WhisperX's own environment. It pins releases of Python, torch and transformers that nothing else here uses."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from filelock import FileLock

from gesturemill.schemas.cache import cache_folder
from gesturemill.schemas.errors import InputError

VERSION = "3.8.6"  # `server.py` reaches into this release
_REQUIREMENTS = [f"whisperx=={VERSION}", "transformers==4.57.6"]
_PYTHONS = ("3.13", "3.12", "3.11", "3.10")  # that it installs on
_QUIET = {
    "PYANNOTE_METRICS_ENABLED": "0",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "ORT_DISABLE_TELEMETRY": "1",
    "DO_NOT_TRACK": "1",
    "DISABLE_SAFETENSORS_CONVERSION": "1",  # or transformers asks a server to convert old weights
    "PIP_DISABLE_PIP_VERSION_CHECK": "1",
}


def environment_folder() -> Path:
    return Path(os.environ.get("GESTUREMILL_WHISPERX") or cache_folder() / "whisperx").expanduser().absolute()


def variables() -> dict[str, str]:
    """For its processes: ours, with telemetry off."""
    return os.environ | _QUIET


def is_set_up() -> bool:
    """pip installs a package after all that it needs, so an interrupted setup does not pass."""
    folder = environment_folder()
    return _python(folder).exists() and any(folder.glob(f"lib/*/site-packages/whisperx-{VERSION}.dist-info/RECORD"))


def require_whisperx() -> Path:
    """The environment's Python."""
    if not is_set_up():
        raise InputError(
            f"This needs WhisperX {VERSION}, which is not in {environment_folder()}. "
            f"Install it (about 7 GB) with: gesturemill whisperx setup",
            "whisperx_missing",
        )
    return _python(environment_folder())


def set_up(python: str | None = None) -> Path:
    """Makes the environment with `python`, or completes it. pip writes to the terminal."""
    folder = environment_folder()
    if folder.exists() and not (folder / "pyvenv.cfg").exists() and (folder.is_file() or any(folder.iterdir())):
        raise InputError(f"{folder} exists and is not a virtual environment. Set GESTUREMILL_WHISPERX to a new folder.")
    if folder.resolve() == Path(sys.prefix).resolve():
        raise InputError(f"{folder} is gesturemill's own environment. Set GESTUREMILL_WHISPERX to a new folder.")
    steps = [[str(_python(folder)), "-I", "-m", "pip", "install", *_REQUIREMENTS]]
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{folder}.lock"):
            if not (folder / "bin" / "pip").exists():
                steps.insert(0, [_suitable_python(python), "-I", "-m", "venv", str(folder)])
            elif not _suits(_python(folder)):
                raise InputError(f"{folder} has lost its Python, or has one that WhisperX does not suit. Delete it.")
            for step in steps:
                subprocess.run(step, env=variables(), check=True)
    except (OSError, subprocess.CalledProcessError) as error:
        raise InputError(f"Cannot set up WhisperX in {folder}: {error} Run the command again to go on.") from None
    return folder


def _suitable_python(named: str | None) -> str:
    for command in [named] if named else [*(f"python{version}" for version in _PYTHONS), "python3", "/usr/bin/python3"]:
        if _suits(path := Path(command).expanduser()):
            return str(path)
    raise InputError(
        f"WhisperX {VERSION} needs Python {_PYTHONS[-1]} to {_PYTHONS[0]} with its venv module, and "
        f"{f'{named} is not one' if named else 'none was found'}. Install one, and name it with --python."
    )


def _suits(python: Path) -> bool:
    """A name on the PATH may be a version manager's stub, and Debian ships ensurepip apart."""
    check = f"import ensurepip, sys; sys.exit('%d.%d' % sys.version_info[:2] not in {_PYTHONS})"
    found = shutil.which(python)
    return found is not None and subprocess.run([found, "-I", "-c", check], capture_output=True).returncode == 0


def _python(folder: Path) -> Path:
    return folder / "bin" / "python"
