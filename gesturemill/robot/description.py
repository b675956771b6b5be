"""Loads a robot from its description and MJCF model."""

from collections.abc import Mapping
from fnmatch import fnmatchcase
from functools import lru_cache
from pathlib import Path

import mujoco
import numpy as np
from numpy.typing import ArrayLike

from gesturemill.robot.slips import refuse_slips
from gesturemill.robot.tree import read_tree
from gesturemill.schemas.errors import InputError, unknown_name
from gesturemill.schemas.identity import digest
from gesturemill.schemas.pose import Floats
from gesturemill.schemas.robot_description import RobotDescription, RobotVariant
from gesturemill.schemas.toml_file import parse_toml, validated

BUILT_IN = Path(__file__).with_name("models")


class Robot:
    """Arrays over motors are in the order of `joint_names`; pairs are (left, right)."""

    def __init__(self, name: str, description: RobotDescription, mjcf: str) -> None:
        self.name, self.description = name, description
        self.files = {"name": name, "description.json": description.model_dump_json(), "model.xml": mjcf}
        self.fingerprint = digest(self.files)
        self.model = mujoco.MjModel.from_xml_string(mjcf)
        self._body_ids = {self.model.body(body).name: body for body in range(self.model.nbody)}
        self.joint_names = list(description.motors)
        self.tree = read_tree(self.model, self.joint_names)
        self.arms = (description.left, description.right)
        self.palm_bodies = (description.left.palm, description.right.palm)

        motors = description.motors.values()
        self.speed_rad_s = np.array([motor.speed_rad_s for motor in motors])
        self.acceleration_rad_s2 = np.array([motor.acceleration_rad_s2 for motor in motors])
        self.lag_rad = 0.0  # of joints behind their commands, for which the margins are widened
        self.rest_rad = np.array([motor.rest_rad for motor in motors])
        self.open_rad = np.array([motor.open_rad for motor in motors])
        self.lower_rad, self.upper_rad = np.array([self._range_rad(name) for name in self.joint_names]).T.copy()

        left, right = (self.tree.ancestry(self.link_of(palm)) for palm in self.palm_bodies)
        self.waist_links = [link for link in left if link in right]
        self.arm_links = (left[len(self.waist_links) :], right[len(self.waist_links) :])
        if not all(self.arm_links):
            raise InputError("each palm must be moved by motors of its own arm")
        above = [self.tree.ancestry(link)[:-1] for link in self.tree.motor_link]
        self.hand_motors = tuple([m for m, links in enumerate(above) if arm[-1] in links] for arm in self.arm_links)
        wrists = [arm.wrist for arm in self.arms]
        self.wrists = np.array([*map(self.link_of, wrists)]), np.array([*map(self.origin_in_link_m, wrists)])

    def body_id(self, name: str) -> int:
        if name not in self._body_ids:
            raise unknown_name("body", name, self._body_ids)
        return self._body_ids[name]

    def link_of(self, body: str) -> int:
        return int(self.tree.body_link[self.body_id(body)])

    def origin_in_link_m(self, body: str) -> Floats:
        return self.tree.to_link(self.link_of(body), self.tree.zero.xpos[self.body_id(body)])

    def motors_of(self, links: list[int]) -> list[int]:
        return self.tree.record["motor"][links].tolist()

    def checked(self, joints: ArrayLike) -> Floats:
        """`joints` as frames x motors in float64, or an error that says what is wrong with them."""
        array = np.ascontiguousarray(joints, np.float64)
        if array.ndim != 2 or array.shape[1] != len(self.joint_names):
            raise InputError(f"{self.name} takes frames x {len(self.joint_names)} joints, not shape {array.shape}.")
        if not np.isfinite(array).all():
            frame, motor = np.argwhere(~np.isfinite(array))[0]
            raise InputError(f"{self.joint_names[motor]} is {array[frame, motor]} at frame {frame}.", "not_finite")
        return array

    def from_named(self, joints: Mapping[str, ArrayLike]) -> Floats:
        """Frames x motors from a column per joint name. Motors that are left out rest."""
        for name in joints:
            if name not in self.joint_names:
                raise unknown_name(f"motor of {self.name}", name, self.joint_names)
        columns = [joints.get(name, rest) for name, rest in zip(self.joint_names, self.rest_rad, strict=True)]
        return self.checked(np.column_stack(np.broadcast_arrays(*columns)))

    def qpos(self, joints: ArrayLike) -> Floats:
        """Frames x `model.nq`, with the coupled joints filled in."""
        return self.checked(joints) @ self.tree.qpos_per_motor.T + self.tree.qpos_offset

    def _range_rad(self, name: str) -> tuple[float, float]:
        motor, joint = self.description.motors[name], self.model.joint(name)
        lower, upper = joint.range if joint.limited[0] else (-np.pi, np.pi)
        if motor.range_rad:
            lower, upper = max(lower, motor.range_rad[0]), min(upper, motor.range_rad[1])
        if not all(lower <= angle <= upper for angle in (motor.rest_rad, motor.open_rad)):
            raise InputError(f"motors.{name}: rest_rad and open_rad must lie in its range, {lower:g} to {upper:g}")
        return lower, upper


def built_in_robots() -> list[str]:
    return sorted(path.stem for path in BUILT_IN.glob("*.toml"))


def load_robot(name_or_path: str | Path) -> Robot:
    """A built-in robot by name, or a user's by the path of its description."""
    path = _locate(str(name_or_path), Path())
    description, model_path = read_description(path)
    description = description.model_copy(update={"model": model_path.name})  # corpora store it, and get published
    try:
        robot = _compile(path.stem, description.model_dump_json(), model_path.read_text(encoding="utf-8-sig"))
        refuse_slips(robot)
    except FileNotFoundError:
        cause = f"there is no model {model_path}; write it with `python -m gesturemill.robot.fit VENDOR.urdf {path}`"
        raise InputError(f"{path}: {cause}") from None
    except (OSError, ValueError) as error:  # MuJoCo raises ValueError
        raise InputError(f"{path}: {error}") from None
    return robot


def robot_from_files(files: Mapping[str, str]) -> Robot:
    """The robot whose `files` a corpus stored."""
    return _compile(files["name"], files["description.json"], files["model.xml"])


def read_description(path: Path) -> tuple[RobotDescription, Path]:
    """The description, with a variant's locks applied, and the path of its model."""
    written = _read(path)
    if isinstance(written, RobotDescription):
        return written, path.parent / written.model
    base_path = _locate(written.extends, path.parent)
    if is_variant(base_path):
        raise InputError(f"{path}: extends {written.extends!r}, which is itself a variant; extend its base.")
    base, model_path = read_description(base_path)
    motors = dict(base.motors)
    for pattern in written.locked:
        if not any(fnmatchcase(name, pattern) for name in base.motors):
            raise InputError(f"{path}: {unknown_name('motor', pattern, base.motors)}")
        motors = {name: motor for name, motor in motors.items() if not fnmatchcase(name, pattern)}
    return base.model_copy(update={"motors": motors}), model_path


def is_variant(path: Path) -> bool:
    return isinstance(_read(path), RobotVariant)


def _read(path: Path) -> RobotDescription | RobotVariant:
    try:
        return _parse(path.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError) as error:
        raise InputError(f"{path}: {error}") from None


@lru_cache(maxsize=8)
def _parse(text: str) -> RobotDescription | RobotVariant:
    """Cached, since parsing takes as long as cleaning a short clip."""
    fields = parse_toml(text)
    return validated(RobotVariant, fields) if "extends" in fields else validated(RobotDescription, fields)


def _locate(name_or_path: str, folder: Path) -> Path:
    if name_or_path in built_in_robots():
        return BUILT_IN / f"{name_or_path}.toml"
    if not name_or_path.endswith(".toml"):
        raise InputError(
            f"{unknown_name('robot', name_or_path, built_in_robots())} Or give a description's .toml path."
        )
    return folder / name_or_path


@lru_cache(maxsize=8)
def _compile(name: str, description_json: str, mjcf: str) -> Robot:
    """Cached by content, so an edited description is never stale."""
    return Robot(name, RobotDescription.model_validate_json(description_json), mjcf)
