import os
import signal
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=25, database=None)
settings.load_profile("seeded")

signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell starts background jobs with Ctrl-C ignored

if "GESTUREMILL_GPU" not in os.environ:  # tests compare bit for bit and run two ranks, which one GPU cannot
    os.environ["CUDA_VISIBLE_DEVICES"] = ""

SHARED = Path(__file__).resolve().parents[2] / "shared"


@pytest.fixture(scope="session", autouse=True)
def not_the_users_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GESTUREMILL_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(autouse=True)
def own_cache(tmp_path_factory, monkeypatch):
    """Speech and replies from one test must not stand in for another's."""
    monkeypatch.setenv("GESTUREMILL_CACHE", str(tmp_path_factory.mktemp("cache")))


@pytest.fixture(scope="session")
def shared():
    """The vendors' models and the real recordings, whose licences keep them out of the repository."""
    if not SHARED.is_dir():
        pytest.skip("needs the vendor models and sample recordings in ../shared")
    return SHARED


@pytest.fixture(scope="session")
def seg():
    """SeG's BVH folder. Its licence forbids passing it on, so each developer fetches it."""
    if "GESTUREMILL_SEG" not in os.environ:
        pytest.skip("set GESTUREMILL_SEG to the folder of SeG's BVH files")
    return Path(os.environ["GESTUREMILL_SEG"])


@pytest.fixture(scope="session")
def small_mimi(tmp_path_factory):
    pytest.importorskip("accelerate", reason="needs the train extra")
    import torch

    from tests.training.toys import write_small_mimi

    torch.set_num_threads(1)  # tests run side by side
    return write_small_mimi(tmp_path_factory.mktemp("mimi") / "small")


@pytest.fixture(scope="session")
def toys(tmp_path_factory, small_mimi):
    """A corpus of `tests/training/toys.py`, with its tokens."""
    from tests.training.toys import add_tokens, toy_corpus

    return add_tokens(toy_corpus(tmp_path_factory.mktemp("toys")), small_mimi)


@pytest.fixture(scope="session")
def small_run(tmp_path_factory, toys, small_mimi):
    """A RoboGesture run that has learned the toy language."""
    import gesturemill
    from tests.training.toys import small_settings

    run = tmp_path_factory.mktemp("run")
    gesturemill.train("robogesture", toys, run, **small_settings("robogesture", small_mimi, steps=200))
    return run
