"""Fitting, on a toy robot whose hanging hands are inside its thighs, as many real ones' are."""

import mujoco
import numpy as np
import pytest
import trimesh

from gesturemill.robot import fit as fitting
from gesturemill.robot.description import load_robot
from gesturemill.robot.geometry import geometry_of
from gesturemill.robot.positions import body_positions_m
from gesturemill.robot.vendor import read_vendor
from gesturemill.schemas.errors import InputError

CHAIN = [("pitch", "0 {y} 1", "0 1 0"), ("roll", "0 0 0", "1 0 0"), ("yaw", "0 0 0", "0 0 1")]
CHAIN += [("elbow", "0 0 -0.3", "0 1 0"), ("hand", "0 0 -0.3", "0 0 1")]
BOX = '<collision><origin xyz="0 0 {}"/><geometry><box size="{}"/></geometry></collision>'.format


@pytest.fixture(autouse=True)
def few_samples(monkeypatch):
    monkeypatch.setattr(fitting, "_SAMPLES", 64)


@pytest.fixture
def toy(tmp_path):
    urdf, arms, motors = [f'<robot name="toy"><link name="base">{BOX(0.3, "0.2 0.6 0.4")}</link>'], "", "[motors]\n"
    for side, sign in (("left", 1), ("right", -1)):
        parent = "base"
        for part, origin, axis in CHAIN:
            name = f"{side}_{part}"
            urdf.append(
                f'<link name="{name}">{BOX(0, "0.1 0.1 0.1") * (part == "hand")}</link>'
                f'<joint name="{name}" type="revolute"><parent link="{parent}"/><child link="{name}"/>'
                f'<origin xyz="{origin.format(y=0.3 * sign)}"/><axis xyz="{axis}"/>'
                '<limit lower="-2" upper="2" effort="9" velocity="3"/></joint>'
            )
            motors += f"{name} = {{ speed_rad_s = 2, acceleration_rad_s2 = 9, open_rad = {sign * (part == 'roll')} }}\n"
            parent = name
        arms += f'[{side}]\nshoulder = "{side}_roll"\nelbow = "{side}_elbow"\nwrist = "{side}_hand"\n'
        arms += f'palm = "{side}_hand"\npalm_along = [0, 0, -1]\npalm_normal = [0, {-sign}, 0]\nhand_length_m = 0.1\n'
    (tmp_path / "toy.urdf").write_text("".join(urdf) + "</robot>")
    (tmp_path / "toy.toml").write_text(f'model = "toy.xml"\ntorso_length_m = 0.5\n{arms}{motors}')
    return tmp_path / "toy.urdf", tmp_path / "toy.toml"


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new, 1))


def test_a_hand_that_hangs_inside_the_thigh_is_still_kept_out_of_it(toy):
    assert fitting.fit(*toy).overlapping == []
    robot = load_robot(toy[1])
    pairs = {frozenset(robot.model.geom_bodyid[list(pair)]) for pair in geometry_of(robot).pair_geoms}
    assert all({robot.body_id("base"), robot.body_id(hand)} in pairs for hand in ("left_hand", "right_hand"))


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        (1, "open_rad = 1", "open_rad = 0", "touch in the open pose"),
        (1, "speed_rad_s = 2", "speed_rad_s = 120", r"over the vendor's limit \(left_pitch 3\)"),
        (1, "palm_normal = [0, 1, 0]", "palm_normal = [0, -1, 0]", "reverse its palm_normal"),
        (0, 'lower="-2"', 'lower="3"', "out of order"),
        (0, "<limit", '<mimic joint="elbow"/><limit', "left_pitch mimics another joint. Unknown joint 'elbow'"),
        (0, "0 0 -0.3", "0 0 inf", "not a finite number"),
    ],
)
def test_a_fault_is_refused_while_fitting(toy, file, old, new, cause):
    edit(toy[file], old, new)
    with pytest.raises(InputError, match=f"{toy[file].name}.*{cause}"):
        fitting.fit(*toy)


def test_a_limit_that_is_left_out_is_zero(toy):
    edit(toy[0], 'lower="-2"', "")
    joint = read_vendor(toy[0]).model.joint("left_pitch")
    assert joint.limited[0] and joint.range.tolist() == [0, 2]


def test_meshes_of_one_name_stay_apart_and_an_stl_may_be_text(toy):
    for side, size_m in (("left", 0.1), ("right", 0.2)):
        (toy[0].parent / side).mkdir()
        trimesh.creation.box([size_m] * 3).export(toy[0].parent / side / "hand.stl", file_type="stl_ascii")
        edit(toy[0], '<box size="0.1 0.1 0.1"/>', f'<mesh filename="{side}/hand.stl" scale="2 2 2"/>')
    np.testing.assert_allclose(read_vendor(toy[0]).model.geom_rbound[1:], np.sqrt(3) * np.array([0.1, 0.2]), rtol=1e-5)


def test_an_mjcf_with_a_floor_and_a_free_base_keeps_its_kinematics(toy):
    spec = mujoco.MjSpec.from_string(fitting.fit(*toy).model.read_text())
    spec.worldbody.add_geom(type=mujoco.mjtGeom.mjGEOM_PLANE, size=[1, 1, 1])
    spec.body("base").add_freejoint()
    spec.joint("left_elbow").pos, spec.joint("left_elbow").ref = [0.05, 0, 0], 0.3
    data = mujoco.MjData(spec.compile())
    (mjcf := toy[0].with_name("vendor.xml")).write_text(spec.to_xml())
    fitting.fit(mjcf, toy[1])
    robot = load_robot(toy[1])
    data.qpos[7:] = joints = np.linspace(-1, 1, 10)
    mujoco.mj_kinematics(data.model, data)
    np.testing.assert_allclose(body_positions_m(robot, joints[None], ["left_hand"])[0, 0], data.body("left_hand").xpos)
