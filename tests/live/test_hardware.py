"""The drivers, through the real transports, against stand-ins where there is no network but loopback."""

import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

UNSHARE = ["unshare", "--map-root-user", "--net", "--pid", "--fork", "--kill-child"]


def isolated(scenario, folder):
    if not shutil.which("unshare") or subprocess.run([*UNSHARE, "true"], capture_output=True).returncode:
        pytest.skip("needs Linux's `unshare`, and user namespaces allowed")
    environment = {name: value for name, value in os.environ.items() if "PROXY" not in name.upper()}
    environment |= {"PYTHONPATH": str(Path(__file__).parents[2]), "OPENBLAS_NUM_THREADS": "1"}
    command = [*UNSHARE, sys.executable, "-m", f"tests.live.stand_ins.{scenario}"]
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True, timeout=900)
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_crc_is_the_vendors():
    pytest.importorskip("cyclonedds", reason="needs the `g1` extra")
    from gesturemill.robot.drivers.g1_wire import MotorCmd, low_cmd

    motors = [MotorCmd() for _ in range(35)]
    assert low_cmd(0, motors).crc == 0xFE172F9F
    motors[29].q = 1.0
    assert low_cmd(0, motors).crc == 0xC6E5768D


@pytest.mark.parametrize(
    ("name", "minimal", "complete"),
    [
        ("LowCmd", "6569fc15f0d47aa8600b9e91fbbc", "42b0283aa7e1bb592ec898a0dbed"),
        ("LowState", "2f38296b52aa0230b92d378b1e39", "2be9706c9587e8d8afd8bfc6de7b"),
        ("HandCmd", "8bdd207f54f9c2ac2ea6b2a0482e", "2ea87a3ac222ec386596036ece43"),
        ("HandState", "13a06c7aa88082617dd1e8ede045", "b90aca9286ab4e3eae7638ef5ca9"),
    ],
)
def test_the_types_are_announced_as_the_vendors_are(name, minimal, complete):
    """The hashes are those of unitree_sdk2_python's own classes under cyclonedds 0.10.2, which Unitree pins."""
    pytest.importorskip("cyclonedds", reason="needs the `g1` extra")
    from gesturemill.robot.drivers import g1_wire

    idl = getattr(g1_wire, name).__idl__
    idl.populate()
    idl.fill_type_data()
    kinds = idl.get_type_info().minimal, idl.get_type_info().complete
    assert [bytes(kind.typeid_with_size.type_id.value).hex() for kind in kinds] == [minimal, complete]


def test_a_g1_over_cyclone_dds(tmp_path):
    pytest.importorskip("cyclonedds", reason="needs the `g1` extra")
    isolated("g1_scenario", tmp_path)


def test_a_reachy_2_through_its_sdk(tmp_path):
    if not find_spec("reachy2_sdk"):
        pytest.skip("needs reachy2-sdk, as in docs/live.md")
    isolated("reachy_scenario", tmp_path)
