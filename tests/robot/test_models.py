"""The built-in models against the vendors' own, and the kernels' geometry against MuJoCo."""

import shutil

import mujoco
import numpy as np
import pytest
from scipy.spatial import ConvexHull

from gesturemill.robot.constraints import add_pair_row
from gesturemill.robot.description import BUILT_IN, load_robot, robot_from_files
from gesturemill.robot.distance import PLANES, distance_m
from gesturemill.robot.fit import fit
from gesturemill.robot.geometry import FINGER_FINGER, FINGER_HAND, OTHER, geometry_of
from gesturemill.robot.positions import body_positions_m
from gesturemill.robot.program import PROGRAM
from gesturemill.robot.records import new_record
from gesturemill.robot.shapes import colliding_geoms, geom_core, in_base, posed_shapes
from gesturemill.robot.vendor import read_vendor
from gesturemill.schemas.errors import InputError
from tests.robot.helpers import ROBOTS, placed, wander


def urdf_of(shared, name):
    return shared / "robots" / name / f"{name}.urdf"


@pytest.mark.parametrize("name", ROBOTS)
def test_kinematics_are_the_vendors_within_a_tenth_of_a_millimetre(shared, name):
    robot, vendor = load_robot(name), mujoco.MjModel.from_xml_path(str(urdf_of(shared, name)))
    data, joints = mujoco.MjData(vendor), wander(robot, 0, 20, every=1)
    bodies = [vendor.body(body).name for body in range(1, vendor.nbody)]
    for frame, ours_m in zip(joints, body_positions_m(robot, joints, bodies), strict=True):
        for joint, angle in zip(robot.joint_names, frame, strict=True):
            data.joint(joint).qpos = angle
        for follower, leader, terms in zip(vendor.eq_obj1id, vendor.eq_obj2id, vendor.eq_data, strict=True):
            data.joint(follower).qpos = terms[0] + terms[1] * data.joint(leader).qpos
        mujoco.mj_kinematics(vendor, data)
        assert np.linalg.norm(ours_m - data.xpos[1:], axis=1).max() < 1e-4


@pytest.mark.parametrize("name", ROBOTS)
def test_shapes_contain_the_vendors_meshes(shared, name):
    robot, vendor = load_robot(name), read_vendor(urdf_of(shared, name)).model
    joints, data = robot.rest_rad, mujoco.MjData(vendor)
    data.qpos[:] = robot.qpos(joints[None])[0]
    mujoco.mj_kinematics(vendor, data)
    hulls = [ConvexHull(shape.vertices_m).equations for shape in posed_shapes(robot, joints)]
    for geom in colliding_geoms(vendor):
        points = in_base(data, geom, geom_core(vendor, geom)[0])
        assert min((points @ hull[:, :3].T + hull[:, 3]).max() for hull in hulls) < 2e-4


def test_fitting_again_gives_the_shipped_model(shared, tmp_path):
    description = shutil.copy(BUILT_IN / "reachy2.toml", tmp_path / "mine.toml")
    fit(urdf_of(shared, "reachy2"), description)
    mine, shipped = load_robot(description), load_robot("reachy2")
    assert geometry_of(mine).pair_geoms == geometry_of(shipped).pair_geoms
    assert np.allclose(mine.model.geom_rbound, shipped.model.geom_rbound, atol=0.004)


def test_the_g1_has_29_motors_that_move_39_joints():
    robot = load_robot("g1_revo2")
    assert len(robot.joint_names) == 29 and robot.tree.qpos_per_motor.any(axis=1).sum() == 39


def test_pairs_fall_in_the_papers_three_groups():
    files = load_robot("g1_revo2").files  # its ranges keep fingers off the palm, so it excludes those pairs
    model = files["model.xml"].replace('<exclude body1="right_base_link" body2="right_index_distal_link" />', "")
    robot = robot_from_files(files | {"model.xml": model})
    geometry, body = geometry_of(robot), lambda geom: robot.model.body(robot.model.geom_bodyid[geom]).name
    groups = {frozenset(map(body, pair)): geometry.record["group"][i] for i, pair in enumerate(geometry.pair_geoms)}
    others = {"right_thumb_distal_link": FINGER_FINGER, "right_base_link": FINGER_HAND, "left_base_link": OTHER}
    assert {other: groups[frozenset((other, "right_index_distal_link"))] for other in others} == others


@pytest.mark.parametrize("name", ROBOTS)
def test_distances_are_mujocos(name):
    robot, planes = load_robot(name), new_record(PLANES)
    geometry, joints = geometry_of(robot), wander(robot, 1, 4, every=1)
    for frame, data in zip(joints, placed(robot, joints), strict=True):
        pose = robot.tree.posed(frame)
        for pair, (a, b) in enumerate(geometry.pair_geoms):
            ours, theirs = (
                distance_m(geometry.record, planes, pair, pose),
                mujoco.mj_geomDistance(robot.model, data, a, b, 5.0, None),
            )
            assert ours <= 0 if theirs <= 0 else 0.997 * theirs - 2e-5 <= ours <= theirs + 1e-5


def test_constraint_rows_are_the_gradients_of_mujocos_distances():
    robot, planes, program = load_robot("g1_revo2"), new_record(PLANES), new_record(PROGRAM, motors=29)
    geometry, joints = geometry_of(robot), wander(robot, 2, 1, reach=0.4)[0]
    direction, pose, errors = np.random.default_rng(0).normal(size=29), robot.tree.posed(joints), []
    before, after = (next(placed(robot, joints[None] + step * direction)) for step in (-1e-3, 1e-3))
    for pair, (a, b) in enumerate(geometry.pair_geoms):
        if 0.002 < distance_m(geometry.record, planes, pair, pose) < 0.1:
            program["count"] = 0
            witness_m = tuple(planes["witness_m"][0])
            add_pair_row(robot.tree.record, geometry.record, planes, program, pair, pose, witness_m, 1.0, 0.0)
            gaps_m = [mujoco.mj_geomDistance(robot.model, data, a, b, 1.0, None) for data in (before, after)]
            errors.append(abs(program["rows"][0, :29] @ direction - (gaps_m[1] - gaps_m[0]) / 2e-3))
    assert len(errors) > 50 and np.median(errors) < 1e-3 and np.percentile(errors, 95) < 0.01


def test_the_g1s_urdf_loads_as_its_vendor_ships_it(shared):
    ours = read_vendor(shared / "robots/g1_revo2/g1_29dof_mode_15_brainco_hand.urdf").model
    plain = mujoco.MjModel.from_xml_path(str(urdf_of(shared, "g1_revo2")))
    assert (ours.njnt, ours.neq) == (plain.njnt, plain.neq)
    np.testing.assert_allclose(ours.body_pos, plain.body_pos, atol=1e-9)


def test_a_ros_packages_meshes_are_found_and_an_immobile_joint_is_welded_at_its_angle(tmp_path):
    for folder in ("urdf", "meshes"):
        (tmp_path / folder).mkdir()
    corners, faces = "v 0 0 0\nv .1 0 0\nv 0 .1 0\nv 0 0 .1\n", "f 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n"
    (tmp_path / "meshes/a.obj").write_text(corners + faces)
    mesh = '<geometry><mesh filename="package://my_description/meshes/{}"/></geometry>'.format
    (urdf := tmp_path / "urdf/my.urdf").write_text(
        f"""<robot name="my"><link name="base"/>
        <link name="tip"><visual>{mesh("absent.dae")}</visual><collision>{mesh("a.obj")}</collision></link>
        <joint name="weld" type="revolute"><parent link="base"/><child link="tip"/><axis xyz="0 0 1"/>
        <limit lower="1" upper="1" effort="1" velocity="1"/></joint></robot>"""
    )
    model = read_vendor(urdf).model
    assert (model.njnt, model.ngeom) == (0, 1)
    np.testing.assert_allclose(model.body("tip").quat, [np.cos(0.5), 0, 0, np.sin(0.5)], atol=1e-9)
    (tmp_path / "meshes/a.obj").unlink()
    with pytest.raises(InputError, match=r"my\.urdf: its mesh package://my_description/meshes/a\.obj"):
        read_vendor(urdf)


def test_fitting_overwrites_no_model_that_is_not_its_own(tmp_path):
    description = shutil.copy(BUILT_IN / "reachy2.toml", tmp_path / "mine.toml")
    (tmp_path / "reachy2.xml").write_text("<mujoco/>")
    with pytest.raises(InputError, match="not written by fitting"):
        fit(tmp_path / "any.urdf", description)
    description.write_text('extends = "reachy2"\nlocked = []\n')
    with pytest.raises(InputError, match="fit the base"):
        fit(tmp_path / "any.urdf", description)
