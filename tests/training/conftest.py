from importlib.util import find_spec

import pytest

import gesturemill
from tests.flows.conftest import no_prefect_profile  # noqa: F401
from tests.training.toys import SMALL

if not find_spec("accelerate"):
    pytest.skip("needs the train extra", allow_module_level=True)


@pytest.fixture(scope="session")
def pose_run(tmp_path_factory, toys):
    run = tmp_path_factory.mktemp("pose_run")
    gesturemill.train("gestadapt", toys, run, steps=150, **SMALL)
    return run
