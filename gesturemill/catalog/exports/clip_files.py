"""Formats with a file per clip: npz, the G1's 36-column CSV, and GMR's pickle."""

import io
import json
import pickle
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gesturemill.catalog.arrays import joints_npz
from gesturemill.catalog.corpus import Corpus
from gesturemill.catalog.exports.destination import Destination
from gesturemill.catalog.store import frames_array
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.pose import SIDES, Floats

_LEG = ("hip_pitch", "hip_roll", "hip_yaw", "knee", "ankle_pitch", "ankle_roll")
_ARM = ("shoulder_pitch", "shoulder_roll", "shoulder_yaw", "elbow", "wrist_roll", "wrist_pitch", "wrist_yaw")
_G1_MOTORS = (  # in Unitree's order
    *(f"{side}_{part}_joint" for side in SIDES for part in _LEG),
    *(f"waist_{axis}_joint" for axis in ("yaw", "roll", "pitch")),
    *(f"{side}_{part}_joint" for side in SIDES for part in _ARM),
)
_UPRIGHT_XYZW = (0.0, 0.0, 0.0, 1.0)
_LABELS_FILE = "clips.jsonl"
_LABELS = "clip_id source corpus split speaker licence seconds emotion text words gestures semantics"


def write_npz(corpus: Corpus, destination: Destination) -> None:
    for clip_id, joints in _motions(corpus, destination):
        destination.put(f"{clip_id}.npz", joints_npz(corpus.joint_names, joints))


def write_csv(corpus: Corpus, destination: Destination) -> None:
    g1_columns = _g1_columns(corpus, "csv")
    for clip_id, joints in _motions(corpus, destination):
        content = io.BytesIO()
        np.savetxt(content, g1_columns(joints), "%.9g", ",")  # nine digits give a float32 back exactly
        destination.put(f"{clip_id}.csv", content.getvalue())


def write_gmr(corpus: Corpus, destination: Destination) -> None:
    g1_columns = _g1_columns(corpus, "gmr")
    for clip_id, joints in _motions(corpus, destination):
        arrays = dict(zip(("root_pos", "root_rot", "dof_pos"), np.hsplit(g1_columns(joints), [3, 7]), strict=True))
        motion = {"fps": corpus.index["rates_hz"]["joints"], **arrays, "local_body_pos": None, "link_body_list": None}
        content = io.BytesIO()
        _PortablePickler(content, protocol=4).dump(motion)
        destination.put(f"{clip_id}.pkl", content.getvalue())


class _PortablePickler(pickle.Pickler):
    """numpy 2 pickles arrays through `numpy._core`, which the old numpy of Isaac Gym's Python 3.8 lacks."""

    def reducer_override(self, value: Any) -> Any:
        return (np.array, (value.tolist(),)) if isinstance(value, np.ndarray) else NotImplemented


def _motions(corpus: Corpus, destination: Destination) -> Iterator[tuple[str, NDArray[np.float32]]]:
    """Also lists the clips' splits, licences and labels, for which these formats have no place."""
    with destination.begin(_LABELS_FILE).open("w", encoding="utf-8") as listing:
        for clip in corpus.iter_clips([*_LABELS.split(), "joints"]):
            labels = {name: clip[name].as_py() for name in _LABELS.split()}
            clip_id = labels["clip_id"]
            if Path(clip_id).name != clip_id:
                raise InputError(f"{corpus.root} has a clip whose id is no file name: {clip_id!r}.")
            print(json.dumps(labels), file=listing)
            yield clip_id, frames_array(clip["joints"])
    destination.end(_LABELS_FILE)


def _g1_columns(corpus: Corpus, format: str) -> Callable[[NDArray[np.float32]], Floats]:
    """From stored joints to frames x 36: the pelvis's position, its rotation, and the 29 motors of a standing G1."""
    from gesturemill.robot.description import robot_from_files  # MuJoCo and numba, which other formats do without
    from gesturemill.robot.shapes import posed_shapes

    robot = robot_from_files(corpus.index["robot"]["files"])
    addresses = {robot.model.joint(joint).name: address for joint, address in enumerate(robot.model.jnt_qposadr)}
    if missing := [name for name in _G1_MOTORS if name not in addresses]:
        raise InputError(
            f"The {format} format is for the Unitree G1, and {robot.name} has no {missing[0]}. Use npz, hf or lerobot."
        )
    soles_m = min(shape.vertices_m[:, 2].min() for shape in posed_shapes(robot, robot.open_rad))
    root = [0.0, 0.0, round(-soles_m, 3), *_UPRIGHT_XYZW]
    motors = [addresses[name] for name in _G1_MOTORS]
    return lambda joints: np.hstack([np.tile(root, (len(joints), 1)), robot.qpos(joints)[:, motors]])
