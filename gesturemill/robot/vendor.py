"""A vendor's URDF or MJCF file as a MuJoCo model with a fixed base, in which every solid part collides."""

import xml.etree.ElementTree as ET
from dataclasses import dataclass
from pathlib import Path

import mujoco
import numpy as np

from gesturemill.robot.urdf import stated_speeds_rad_s, urdf_spec
from gesturemill.schemas.errors import InputError

_LEAST_KG_M2 = 1e-12


@dataclass(frozen=True)
class Vendor:
    model: mujoco.MjModel
    speeds_rad_s: dict[str, float]  # by joint, where the file states one


def read_vendor(path: Path) -> Vendor:
    """It has the collision geometry, and the visual mesh of each link that has none."""
    try:
        root = ET.parse(path).getroot()
        if root.tag not in ("robot", "mujoco") or any("xacro" in element.tag for element in root.iter()):
            raise InputError("not a plain URDF or MJCF file; expand a xacro file with `xacro` first")
        spec = urdf_spec(root, path) if root.tag == "robot" else _mjcf_spec(path)
        for joint in spec.joints:
            if joint.type == mujoco.mjtJoint.mjJNT_FREE:
                spec.delete(joint)
        for geom in spec.geoms:
            geom.contype = geom.conaffinity = 1
        spec.compiler.fusestatic = spec.compiler.discardvisual = False
        _mend_inertias(spec)
        model = spec.compile()
        placing = model.body_pos, model.body_quat, model.jnt_axis, model.geom_pos, model.geom_quat, model.geom_size
        if not all(np.isfinite(values).all() for values in (*placing, model.jnt_range)):
            raise InputError("a length, an angle or a limit is not a finite number")
        return Vendor(model, stated_speeds_rad_s(root))
    except (OSError, ValueError, LookupError, ET.ParseError) as error:  # MuJoCo raises ValueError
        raise InputError(f"{path}: {str(error).removeprefix(f'{path}: ')}") from None


def _mend_inertias(spec: mujoco.MjSpec) -> None:
    """MuJoCo refuses links without mass and impossible inertias, which other readers of URDF let pass."""
    spec.compiler.balanceinertia, spec.compiler.boundmass, spec.compiler.boundinertia = True, 1e-6, _LEAST_KG_M2
    for body in spec.bodies:
        xx, yy, zz, xy, xz, yz = body.fullinertia  # NaN where it is not stated
        if np.isfinite(xx) and np.linalg.eigvalsh([[xx, xy, xz], [xy, yy, yz], [xz, yz, zz]])[0] < _LEAST_KG_M2:
            body.fullinertia = np.r_[np.maximum([xx, yy, zz], _LEAST_KG_M2), 0, 0, 0]


def _mjcf_spec(path: Path) -> mujoco.MjSpec:
    """Without its scene, and without its own choice of the pairs that collide, which is made for speed."""
    spec = mujoco.MjSpec.from_file(str(path))
    paired = {name for pair in spec.pairs for name in (pair.geomname1, pair.geomname2)}
    scenery = [geom for geom in spec.worldbody.geoms if geom.type == mujoco.mjtGeom.mjGEOM_PLANE]
    for element in [*spec.keys, *spec.sensors, *spec.actuators, *spec.pairs, *spec.excludes, *scenery]:
        spec.delete(element)
    for number, body in enumerate(spec.bodies):
        body.name = body.name or f"unnamed{number}"
        visual = [geom for geom in body.geoms if not (geom.contype or geom.conaffinity or geom.name in paired)]
        for geom in visual if len(visual) < len(body.geoms) else ():
            spec.delete(geom)
    spec.option.disableflags = 0
    return spec
