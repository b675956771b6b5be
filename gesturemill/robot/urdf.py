"""Loads a URDF as vendors ship it, which MuJoCo alone seldom does."""

import xml.etree.ElementTree as ET
from pathlib import Path

import mujoco
import numpy as np
from scipy.spatial import ConvexHull
from scipy.spatial.transform import Rotation

from gesturemill.schemas.errors import InputError, unknown_name

_PACKAGE_LEVELS = 3  # folders above the URDF's in which its package may begin


def find_mesh(name: str, urdf: Path, mesh_folder: str = "") -> Path:
    """`package://robot/meshes/a.stl` is looked for as the longest end of that path that is near the URDF."""
    path, folder = Path(name.rpartition("://")[2]), urdf.absolute().parent
    roots = [folder, folder / mesh_folder, *folder.parents[:_PACKAGE_LEVELS]]
    places = (root.joinpath(*path.parts[first:]) for first in range(len(path.parts)) for root in roots)
    if found := next((place for place in places if place.is_file()), None):
        return found
    raise InputError(f"{urdf}: its mesh {name} is not in its folder, nor in the {_PACKAGE_LEVELS} above it")


def attribute_floats(element: ET.Element | None, key: str, default: str) -> np.ndarray:
    return np.array((default if element is None else element.get(key, default)).split(), float)


def _settle_limits(joint: ET.Element) -> None:
    """MuJoCo lets a joint turn freely if its limits are equal or reversed, or if one is left out, which means 0."""
    if joint.get("type") == "fixed":
        joint[:] = [element for element in joint if element.tag != "mimic"]  # or MuJoCo writes a log file here
    if joint.get("type") != "revolute":
        return
    if (limit := joint.find("limit")) is None:
        raise InputError(f"the revolute joint {joint.get('name')!r} has no <limit>")
    lower, upper = (attribute_floats(limit, key, "0").item() for key in ("lower", "upper"))
    limit.attrib.update(lower=str(lower), upper=str(upper))
    if joint.find("mimic") is not None or lower < upper:
        return
    if lower != upper:
        raise InputError(f"the limits of the joint {joint.get('name')!r}, {lower:g} and {upper:g}, are out of order")
    joint.set("type", "fixed")
    if (origin := joint.find("origin")) is None:
        origin = ET.SubElement(joint, "origin")
    axis = attribute_floats(joint.find("axis"), "xyz", "1 0 0")
    turn = Rotation.from_rotvec(lower * axis / (np.linalg.norm(axis) or 1.0))
    rpy = (Rotation.from_euler("xyz", attribute_floats(origin, "rpy", "0 0 0")) * turn).as_euler(
        "xyz", suppress_warnings=True
    )
    origin.set("rpy", " ".join(map(str, rpy.tolist())))


def _hull_corners(path: Path) -> np.ndarray:
    """Through trimesh, since MuJoCo reads neither COLLADA nor an STL file that is text or has over 200,000 faces."""
    import trimesh  # slow to import

    if path.suffix.lower() not in (".stl", ".obj", ".dae"):
        raise InputError(f"its mesh {path} is not STL, OBJ or COLLADA")
    try:
        scene = trimesh.load_scene(path, process=False, skip_materials=True, ignore_broken=False)
        points = (scene.convert_units("meters") if path.suffix.lower() == ".dae" else scene).to_mesh().vertices
        return np.asarray(points)[ConvexHull(points).vertices]
    except Exception as error:  # damaged bytes can raise nearly anything, and COLLADA says which package it needs
        cause = str(error).strip().partition("\n")[0]
        raise InputError(f"its mesh {path} cannot be read as a solid: {cause}") from None


def urdf_spec(root: ET.Element, urdf: Path) -> mujoco.MjSpec:
    """`root` is the parsed file, and is changed."""
    compiler = root.find("mujoco/compiler")
    mesh_folder = "" if compiler is None else compiler.get("meshdir", "")
    for element in root.findall("mujoco"):
        root.remove(element)
    ET.SubElement(ET.SubElement(root, "mujoco"), "compiler", fusestatic="false", discardvisual="false")
    files: dict[Path, str] = {}
    for link in root.findall("link"):
        is_solid = link.find("collision") is not None
        for visual in link.findall("visual"):
            if is_solid:  # so its mesh need not be there
                link.remove(visual)
        for mesh in link.iter("mesh"):
            # MuJoCo names a mesh by its file's stem, and would take `left/palm.stl` for `right/palm.stl`.
            path = find_mesh(mesh.get("filename", ""), urdf, mesh_folder)
            mesh.set("filename", files.setdefault(path, f"mesh{len(files)}_.stl"))
    joints = {joint.get("name", ""): joint for joint in root.findall("joint")}
    for name, joint in joints.items():
        _settle_limits(joint)
        mimic = joint.find("mimic")
        if mimic is not None and mimic.get("joint") not in joints:  # MuJoCo would leave it uncoupled
            raise InputError(f"{name} mimics another joint. {unknown_name('joint', mimic.get('joint', ''), joints)}")
    spec = mujoco.MjSpec.from_string(ET.tostring(root, encoding="unicode"))
    corners = {name: _hull_corners(path) for path, name in files.items()}
    for asset in spec.meshes:
        asset.uservert, asset.file = corners[asset.file].ravel(), ""
    return spec


def stated_speeds_rad_s(root: ET.Element) -> dict[str, float]:
    """A speed of 0 stands for none."""
    limits = ((joint.get("name", ""), joint.find("limit")) for joint in root.findall("joint"))
    return {name: speed for name, limit in limits if (speed := attribute_floats(limit, "velocity", "0").item()) > 0}
