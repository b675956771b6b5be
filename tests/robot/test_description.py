import numpy as np
import pytest

from gesturemill.robot.description import BUILT_IN, load_robot, robot_from_files
from gesturemill.robot.replay import replay
from gesturemill.robot.safety import clean
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.robot_settings import RobotSettings
from gesturemill.tasks.embody import prepare
from tests.robot.helpers import held, wander, wrists_m


def edited(folder, old="", new="", encoding="utf-8", newline="\n"):
    text = (BUILT_IN / "g1_revo2.toml").read_text()
    assert old in text
    (folder / "g1_revo2.xml").write_text((BUILT_IN / "g1_revo2.xml").read_text(), encoding, newline=newline)
    (folder / "mine.toml").write_text(text.replace(old, new), encoding, newline=newline)
    return folder / "mine.toml"


def test_a_description_saved_on_windows_is_the_same_robot(tmp_path):
    mine, shipped = load_robot(edited(tmp_path, encoding="utf-8-sig", newline="\r\n")), load_robot("g1_revo2")
    assert mine.description == shipped.description and mine.files["model.xml"] == shipped.files["model.xml"]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("waist_yaw_joint", "waist_yaw", "Did you mean 'waist_yaw_joint'"),
        ('"left_elbow_link"', '"left_elbow"', "Did you mean 'left_elbow_link'"),
        ("torso_length_m", "torso_length", "Did you mean 'torso_length_m'"),
        ("g1_revo2.xml", "absent.xml", "absent.xml"),
        ("speed_rad_s = 2.0", "speed_rad_s = 0", "greater than 0"),
        ("speed_rad_s = 2.0", "speed_rad_s = inf", "finite"),
        ("rest_rad = 0.25", "rest_rad = 9", "must lie in its range"),
        (", closed_rad = 1.5", "", "both `follows` and `closed_rad`"),
        ("palm_normal = [1, 0, 0]", "palm_normal = [0, 0, 1]", "right angles"),
        ("palm_along = [0, 0, 1]", "palm_along = [0, 0, -1]", "points back at the elbow"),
        ('"left_elbow_link"', '"right_elbow_link"', "not on the way"),
        ('"left_elbow_link"', '"left_shoulder_roll_link"', "three different places"),
        ("left_thumb_proximal_joint", "left_thumb_distal_joint", "is coupled"),
        ("palm_normal = [1, 0, 0]", "palm_normal = [-1, 0, 0]", "palm_normal does not point out of the palm"),
        ("closed_rad = 1.4", "closed_rad = 80", "closed_rad and pinch_rad must lie in its range"),
        ("range_rad = [0, 1.4]", "range_rad = [0, 80]", "give it in radians"),
        ("hand_length_m = 0.", "hand_length_m = 16.", "give it in metres"),
        ("speed_rad_s = 2.0", 'follows = "grip", closed_rad = 0.1, speed_rad_s = 2.0', "beyond a `palm`"),
        ("open_rad = 1.1", "open_rad = -1.0", "touch in the open pose"),
    ],
)
def test_a_fault_names_the_file_and_its_cause(tmp_path, old, new, cause):
    with pytest.raises(InputError, match=rf"mine\.toml.*{cause}"):
        prepare(RobotSettings(name=str(edited(tmp_path, old, new))))


def test_swapped_sides_are_refused(tmp_path):
    path = edited(tmp_path)
    path.write_text(path.read_text().replace("[left]", "[x]").replace("[right]", "[left]").replace("[x]", "[right]"))
    with pytest.raises(InputError, match="swapped"):
        load_robot(path)


def test_a_models_folder_is_not_stored(tmp_path):
    robot = load_robot(edited(tmp_path, '"g1_revo2.xml"', f"'{tmp_path / 'g1_revo2.xml'}'"))
    assert robot.description.model == "g1_revo2.xml" and tmp_path.name not in str(robot.files)


def test_unknown_names_offer_the_known_ones():
    with pytest.raises(InputError, match="Did you mean 'reachy2'"):
        load_robot("reachy")
    with pytest.raises(InputError, match="Did you mean 'left_elbow_joint'"):
        load_robot("g1_revo2").from_named({"left_elbow": [0.0]})


def test_variants_lose_their_locked_motors():
    waist = [name for name in load_robot("g1_revo2_locked_waist").joint_names if "waist" in name]
    assert waist == ["waist_yaw_joint"] and len(load_robot("g1_no_hands").joint_names) == 17


def test_stored_files_give_the_robot_back():
    robot = load_robot("g1_no_hands")
    assert robot_from_files(robot.files).fingerprint == robot.fingerprint != load_robot("g1_revo2").fingerprint


def test_a_stored_robot_opens_though_its_description_would_now_be_refused():
    files = load_robot("g1_revo2").files
    stored = files["description.json"].replace('"closed_rad":1.4', '"closed_rad":80')
    assert (
        robot_from_files(files | {"description.json": stored})
        .description.motors["left_index_proximal_joint"]
        .closed_rad
        == 80
    )


def test_replay_holds_a_pose_under_gravity_and_trails_fast_motion_more_than_slow():
    robot = load_robot("g1_revo2")
    still = held(robot, 30, shoulder_pitch=-1.5, elbow=1.4)
    assert np.abs(replay(robot, still) - still).max() < 1e-6
    errors_m = []
    for every in (60, 8):
        commands = clean(robot, wander(robot, 0, 120, every, reach=0.3))
        errors_m.append(np.abs(wrists_m(robot, replay(robot, commands)) - wrists_m(robot, commands))[30:].max())
    assert errors_m[0] < 0.01 and errors_m[1] > 0.03
    with pytest.raises(InputError, match="gains"):
        replay(load_robot("reachy2"), np.zeros((2, 16)))
