"""Trains on several GPUs of one machine. The processes meet through a file and talk on loopback, so no port is open."""

import os
import pickle
import subprocess
import sys
import tempfile
import threading
from contextlib import ExitStack
from pathlib import Path

import torch

from gesturemill.schemas.errors import InputError
from gesturemill.schemas.location import Location
from gesturemill.schemas.train_settings import TrainSettings
from gesturemill.training.trainer import MOST_WAIT, OnStep, TrainResult, train_model

_LOOPBACK = "lo0" if sys.platform == "darwin" else "lo"


def train_on_ranks(
    corpus: Location, run: Path, settings: TrainSettings, overwrite: bool, on_step: OnStep
) -> TrainResult:
    count = settings.processes
    common = os.environ | {"WORLD_SIZE": str(count), "LOCAL_WORLD_SIZE": str(count), "MASTER_ADDR": "127.0.0.1"}
    common |= {
        "GLOO_SOCKET_IFNAME": _LOOPBACK,
        "NCCL_SOCKET_IFNAME": _LOOPBACK,
        "PYTHONPATH": os.pathsep.join(sys.path),
    }
    common.setdefault("OMP_NUM_THREADS", str(max(torch.get_num_threads() // count, 1)))
    with tempfile.TemporaryDirectory() as scratch, ExitStack() as stack:
        ranks = []
        for rank in range(count):
            process = subprocess.Popen(
                [sys.executable, "-P", "-m", __name__],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=common | {"RANK": str(rank), "LOCAL_RANK": str(rank)},
                start_new_session=True,  # so that Ctrl-C reaches the parent alone
            )
            ranks.append(stack.enter_context(process))
            stack.callback(process.kill)
            assert process.stdin
            pickle.dump((Path(scratch, "meeting").as_uri(), (corpus, run, settings, overwrite)), process.stdin)
            process.stdin.flush()
        for process in ranks[1:]:
            threading.Thread(target=_end_with, args=(process, ranks[0]), daemon=True).start()
        assert ranks[0].stdout
        while True:
            try:
                reply = pickle.load(ranks[0].stdout)
            except EOFError:
                raise InputError(f"A training process died. {run} keeps its last checkpoint.", "died") from None
            if isinstance(reply, Exception):
                raise reply
            if isinstance(reply, TrainResult):
                return reply
            on_step(*reply)


def _end_with(rank: subprocess.Popen[bytes], first: subprocess.Popen[bytes]) -> None:
    """The first would wait for a dead rank for hours."""
    if rank.wait():
        try:
            first.wait(5)  # it may have the cause to tell
        except subprocess.TimeoutExpired:
            first.kill()


def _serve() -> None:
    replies = os.fdopen(os.dup(1), "wb", buffering=0)
    os.dup2(2, 1)
    meeting, arguments = pickle.load(sys.stdin.buffer)
    threading.Thread(target=lambda: (os.read(0, 1), os._exit(1)), daemon=True).start()  # ends with a killed parent
    rank, count = int(os.environ["RANK"]), int(os.environ["WORLD_SIZE"])
    torch.distributed.init_process_group(
        "nccl" if torch.cuda.is_available() else "gloo", meeting, timeout=MOST_WAIT, rank=rank, world_size=count
    )
    try:
        pickle.dump(train_model(*arguments, on_step=lambda *step: pickle.dump(step, replies)), replies)  # type: ignore[misc]
    except (InputError, OSError) as error:
        pickle.dump(error, replies)
        sys.exit(1)


if __name__ == "__main__":
    _serve()
