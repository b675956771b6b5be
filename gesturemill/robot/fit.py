"""Turns a vendor's URDF or MJCF file and its meshes into one small, self-contained MJCF file.

    python -m gesturemill.robot.fit VENDOR.urdf DESCRIPTION.toml

writes the file that the description's `model` names. Bodies, joints, couplings and inertias keep the vendor's names
and values. Each collision mesh becomes a convex shape with few corners that contains it.
"""

import argparse
import xml.etree.ElementTree as ET
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path

import mujoco
import numpy as np
from scipy.optimize import nnls
from scipy.spatial import ConvexHull, HalfspaceIntersection, QhullError
from scipy.spatial.distance import cdist
from scipy.spatial.transform import Rotation
from scipy.stats import qmc

from gesturemill.robot.arms import chains_of
from gesturemill.robot.description import Robot, is_variant, load_robot, read_description
from gesturemill.robot.geometry import geometry_of
from gesturemill.robot.shapes import colliding_geoms, geom_core
from gesturemill.robot.slips import refuse_slips
from gesturemill.robot.vendor import Vendor, read_vendor
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.pose import Floats

EXCESS_PER_WIDTH = 0.03  # how far a shape may stand out from its mesh, as a share of the mesh's least width
EXCESS_RANGE_M = (0.0005, 0.004)
TOUCH_M = 0.0008  # hulls fill hollows, so two that overlap by less than this are not yet touching
MOST_SAMPLED_MOTORS = 3  # with more between two bodies, sampling cannot show that they never meet
OUT_OF_REACH_M = 0.15  # far more than sampling could miss
_SAMPLES = 4096
_MARK = "shapes fitted by gesturemill.robot.fit"
_ROUNDING_M = 0.0001  # corners are written to a tenth of a millimetre


@dataclass(frozen=True)
class Fitted:
    model: Path
    overlapping: list[tuple[str, str]]  # bodies that are built into each other, and so are never kept apart


def enclosing_corners_m(points_m: Floats) -> Floats:
    """Start from a box, and keep cutting off the corner that is farthest from the hull with a plane that touches it."""
    centre = points_m.mean(axis=0)
    points = points_m - centre
    axes = np.linalg.svd(points, full_matrices=False)[2]
    excess = np.clip(EXCESS_PER_WIDTH * np.ptp(points @ axes.T, axis=0).min(), *EXCESS_RANGE_M)
    normals = np.vstack([axes, -axes])
    beyond: dict[bytes, Floats] = {}
    while True:
        planes = np.column_stack([normals, -(points @ normals.T).max(axis=0) - _ROUNDING_M])
        corners = HalfspaceIntersection(planes, np.zeros(3)).intersections.round(9)
        for corner in corners:
            if corner.tobytes() not in beyond:
                beyond[corner.tobytes()] = _from_hull(points, corner)
        farthest = max((beyond[corner.tobytes()] for corner in corners), key=np.linalg.norm)
        if np.linalg.norm(farthest) <= excess + _ROUNDING_M:
            corners = np.unique(((corners + centre) / _ROUNDING_M).round(), axis=0) * _ROUNDING_M
            return corners[ConvexHull(corners).vertices]
        normals = np.vstack([normals, farthest / np.linalg.norm(farthest)])


def _from_hull(points: Floats, outside: Floats) -> Floats:
    """The vector to `outside` from the nearest point of the hull."""
    weights = nnls(np.vstack([(points - outside).T, np.ones(len(points))]), np.array([0.0, 0.0, 0.0, 1.0]))[0]
    return outside - weights @ points / weights.sum()


def _numbers(values: Floats, digits: int = 9) -> str:
    return " ".join(f"{value + 0.0:.{digits}g}" for value in np.round(np.ravel(values), 12))


def _add_body(vendor: mujoco.MjModel, index: int, parent: ET.Element) -> ET.Element:
    body = vendor.body(index)
    element = ET.SubElement(parent, "body", name=body.name, pos=_numbers(body.pos), quat=_numbers(body.quat))
    if body.mass[0]:
        inertial = {"pos": body.ipos, "quat": body.iquat, "mass": body.mass, "diaginertia": body.inertia}
        ET.SubElement(element, "inertial", {key: _numbers(value) for key, value in inertial.items()})
    for joint in map(vendor.joint, np.flatnonzero(vendor.jnt_bodyid == index)):
        kind = mujoco.mjtJoint(joint.type[0]).name.removeprefix("mjJNT_").lower()
        child = ET.SubElement(element, "joint", name=joint.name, type=kind, axis=_numbers(joint.axis))
        for key, value in (("pos", joint.pos), ("ref", joint.qpos0), ("armature", joint.armature)):
            if value.any():
                child.set(key, _numbers(value))
        if joint.limited[0]:
            child.set("range", _numbers(joint.range))
        if vendor.jnt_actfrclimited[joint.id]:
            child.set("actuatorfrcrange", _numbers(vendor.jnt_actfrcrange[joint.id]))
    return element


def _add_shapes(vendor: mujoco.MjModel, bodies: list[ET.Element], asset: ET.Element) -> None:
    solids: dict[int, list[tuple[Floats, float]]] = {}
    for geom in colliding_geoms(vendor):
        points, radius = geom_core(vendor, geom)
        points = Rotation.from_quat(vendor.geom_quat[geom], scalar_first=True).apply(points) + vendor.geom_pos[geom]
        body = vendor.geom_bodyid[geom]
        if not radius and np.ptp(points, axis=0).max() < 0.002 and vendor.body_parentid[body] in solids:
            # A speck that marks a fingertip joins the shape of the link that carries it.
            in_parent = Rotation.from_quat(vendor.body_quat[body], scalar_first=True).apply(points)
            siblings = solids[vendor.body_parentid[body]]
            siblings[0] = np.vstack([siblings[0][0], in_parent + vendor.body_pos[body]]), siblings[0][1]
        else:
            solids.setdefault(body, []).append((points, radius))
    for body, parts in solids.items():
        for part, (points, radius) in enumerate(parts):
            if radius:
                kind, key = ("sphere", "pos") if len(points) == 1 else ("capsule", "fromto")
                ET.SubElement(bodies[body], "geom", {"type": kind, key: _numbers(points), "size": f"{radius:g}"})
            else:
                name = f"{vendor.body(body).name}_{part}"
                corners_mm = (points if len(points) == 8 else enclosing_corners_m(points)) * 1000
                ET.SubElement(asset, "mesh", name=name, vertex=_numbers(corners_mm, 6))
                ET.SubElement(bodies[body], "geom", type="mesh", mesh=name)


def _sample_poses(robot: Robot) -> Floats:
    """As qpos. Sampling past the ends and clipping puts many samples on the limits, where neighbours meet."""
    parts = np.clip(1.4 * qmc.Sobol(len(robot.joint_names), seed=0).random(_SAMPLES) - 0.2, 0, 1)
    return robot.qpos(robot.lower_rad + parts * (robot.upper_rad - robot.lower_rad))


def _out_of_reach(robot: Robot) -> list[int]:
    """Geoms of the base, such as feet, that every moving geom stays far from."""
    model, data = robot.model, mujoco.MjData(robot.model)
    moves, least_m = robot.tree.body_link[model.geom_bodyid] > 0, np.full(robot.model.ngeom, np.inf)
    for data.qpos[:] in _sample_poses(robot):
        mujoco.mj_kinematics(model, data)
        least_m = np.minimum(least_m, (cdist(data.geom_xpos, data.geom_xpos[moves]) - model.geom_rbound[moves]).min(1))
    return np.flatnonzero(least_m - model.geom_rbound > OUT_OF_REACH_M).tolist()


def _pairs_to_ignore(vendor: mujoco.MjModel, robot: Robot) -> dict[tuple[str, str], bool]:
    """Bodies whose vendor hulls overlap by design (True), or that no angles in the motors' ranges bring together."""
    data, tree = mujoco.MjData(vendor), robot.tree

    def touching(qpos: Floats, depth_m: float) -> set[frozenset[int]]:
        data.qpos[:] = qpos
        mujoco.mj_kinematics(vendor, data)
        mujoco.mj_collision(vendor, data)
        return set(map(frozenset, tree_bodies[vendor.geom_bodyid[data.contact.geom[data.contact.dist < -depth_m]]]))

    # A speck counts as the body whose shape it joined.
    tree_bodies = np.where(robot.model.body_geomnum > 0, np.arange(vendor.nbody), vendor.body_parentid)
    at_zero, when_open = touching(tree.qpos_offset, 0.0), touching(robot.qpos(robot.open_rad[None])[0], 0.0)
    samples = [touching(q, TOUCH_M) for q in _sample_poses(robot)]
    can_meet, never_part = set().union(*samples), set.intersection(*samples)
    ignored = {}
    for a, b in combinations(np.flatnonzero(robot.model.body_geomnum), 2):
        between = set(tree.ancestry(tree.body_link[a])) ^ set(tree.ancestry(tree.body_link[b]))
        pair, motors = {a, b}, len(set(robot.motors_of(list(between))))
        is_near = motors <= MOST_SAMPLED_MOTORS
        # An overlap at zero alone shows nothing: many robots' hands hang inside their thighs there.
        by_design = pair in never_part or (pair in at_zero and (motors == 1 or (is_near and pair in when_open)))
        if between and (by_design or (is_near and pair not in can_meet)):
            ignored[vendor.body(a).name, vendor.body(b).name] = by_design
    return ignored


def _check_speeds(vendor: Vendor, robot: Robot) -> None:
    stated = ((name, vendor.speeds_rad_s.get(name, np.inf)) for name in robot.joint_names)
    over = [f"{name} {most:g}" for (name, most), ours in zip(stated, robot.speed_rad_s, strict=True) if ours > most]
    if over:
        raise InputError(
            f"speed_rad_s is over the vendor's limit ({', '.join(over)}). Lower it, or correct the URDF's `velocity`."
        )


def _model_of(vendor: mujoco.MjModel, name: str, source: str) -> tuple[ET.Element, ET.Element, list[ET.Element]]:
    """Its root, its empty `contact` and its geoms in MuJoCo's order."""
    root = ET.Element("mujoco", model=name)
    root.append(ET.Comment(f" Kinematics and inertias of {source}; {_MARK}. "))
    ET.SubElement(root, "compiler", angle="radian", inertiafromgeom="false")
    ET.SubElement(ET.SubElement(root, "default"), "mesh", scale="0.001 0.001 0.001")
    bodies = [ET.SubElement(root, "worldbody")]
    for index in range(1, vendor.nbody):
        bodies.append(_add_body(vendor, index, bodies[vendor.body_parentid[index]]))
    equality, contact = ET.SubElement(root, "equality"), ET.SubElement(root, "contact")
    couples = (vendor.eq_type == mujoco.mjtEq.mjEQ_JOINT) & (vendor.eq_obj2id >= 0) & (vendor.eq_active0 > 0)
    for index in np.flatnonzero(couples).tolist():
        follower, leader = vendor.joint(vendor.eq_obj1id[index]).name, vendor.joint(vendor.eq_obj2id[index]).name
        ET.SubElement(equality, "joint", joint1=follower, joint2=leader, polycoef=_numbers(vendor.eq_data[index, :5]))
    _add_shapes(vendor, bodies, ET.SubElement(root, "asset"))
    return root, contact, [geom for body in bodies for geom in body.findall("geom")]


def fit(source: Path, description_path: Path) -> Fitted:
    """Write the description's model from the vendor's, and refuse whatever a build would."""
    description, model_path = read_description(description_path)
    if is_variant(description_path):
        raise InputError(f"{description_path}: a variant shares its base's model, so fit the base")
    if model_path.exists() and _MARK.encode() not in model_path.read_bytes():
        raise InputError(f"{model_path} was not written by fitting; give `model` a new name in {description_path}")
    vendor = read_vendor(source)
    try:
        root, contact, geoms = _model_of(vendor.model, model_path.stem, source.name)
        robot = Robot(model_path.stem, description, ET.tostring(root, encoding="unicode"))
        refuse_slips(robot)
        _check_speeds(vendor, robot)
        for geom in _out_of_reach(robot):
            geoms[geom].attrib.update(contype="0", conaffinity="0")
        ignored = _pairs_to_ignore(vendor.model, robot)
        for a, b in ignored:
            ET.SubElement(contact, "exclude", body1=a, body2=b)
        ET.indent(root, " ")
        # Before the last checks, since one way to pass them is to exclude a pair in this file.
        model_path.write_text(ET.tostring(root, encoding="unicode") + "\n", encoding="utf-8")
        robot = load_robot(description_path)
        geometry_of(robot), chains_of(robot)
    except (OSError, ValueError, QhullError) as error:
        raise InputError(f"{description_path}, with {source}: {error}") from None
    return Fitted(model_path, [pair for pair, by_design in ignored.items() if by_design])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        "python -m gesturemill.robot.fit", description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("vendor", type=Path, help="the vendor's URDF or MJCF file")
    parser.add_argument("description", type=Path, help="your TOML file")
    arguments = parser.parse_args()
    try:
        fitted = fit(arguments.vendor, arguments.description)
    except InputError as error:
        parser.exit(1, f"{error}\n")
    print(f"Wrote {fitted.model}")
    if fitted.overlapping:
        print("These are built into each other, so only the motors' ranges limit how far they overlap:")
        print(*(f"  {a} and {b}" for a, b in fitted.overlapping), sep="\n")
