"""One WhisperX subprocess for each of our processes. It starts on first use and stays, since it loads slowly."""

import atexit
import json
import subprocess
import tempfile
import threading
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

import numpy as np
from numpy.typing import NDArray

from gesturemill.schemas.cache import cache_folder
from gesturemill.schemas.speech_settings import WhisperXSettings
from gesturemill.tasks.whisperx.environment import require_whisperx, variables

RATE_HZ = 16_000


class WhisperXError(RuntimeError):
    """No fault of the audio or text, so the item is tried again by the next build."""


class _Process:
    def __init__(self) -> None:
        self._lock = threading.RLock()
        self._running: tuple[subprocess.Popen[bytes], IO[bytes]] | None = None  # and its log

    def ask(self, do: str, audio: NDArray[np.float32], settings: WhisperXSettings, text: str = "") -> Any:
        """`do` is hear, align, align_stock or transcribe. The audio is at RATE_HZ."""
        cache = str(cache_folder() / "whisper")
        request = dict(settings) | {"do": do, "text": text, "samples": len(audio), "cache": cache}
        with self._lock:
            process, log = self._running or self._start()
            assert process.stdin and process.stdout
            try:
                process.stdin.write(json.dumps(request).encode() + b"\n")
                process.stdin.write(np.ascontiguousarray(audio, np.float32).data)
                process.stdin.flush()
                reply = json.loads(process.stdout.readline())
            except BrokenPipeError, json.JSONDecodeError:
                with suppress(subprocess.TimeoutExpired):  # its pipe can close before it has said why
                    process.wait(5)
                log.seek(0)
                last_words = log.read()[-1500:].decode(errors="replace")
                self.stop()
                raise WhisperXError(f"WhisperX stopped (exit code {process.returncode}). {last_words}") from None
            except BaseException:  # its reply would be taken for that of the next request
                self.stop()
                raise
        if "error" in reply:
            raise WhisperXError(f"WhisperX failed: {reply['error']}")
        return reply["result"]

    def _start(self) -> tuple[subprocess.Popen[bytes], IO[bytes]]:
        # -I keeps our PYTHONPATH, and with it our packages, out of its environment.
        command = [str(require_whisperx()), "-I", str(Path(__file__).with_name("server.py"))]
        log, pipe = tempfile.TemporaryFile(), subprocess.PIPE  # noqa: SIM115
        self._running = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=log, env=variables()), log
        return self._running

    def stop(self) -> None:
        if self._running:
            (process, log), self._running = self._running, None
            process.kill()
            with suppress(OSError), log, process:  # closes the pipes and waits
                pass
            process.wait()


WHISPERX = _Process()
atexit.register(WHISPERX.stop)
