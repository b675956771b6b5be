"""Which robot a live run uses: the one that the user names, or the one that the data was made for."""

from gesturemill.robot.description import Robot, built_in_robots, load_robot, robot_from_files
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.robot_live import LiveSettings


def robot_name(settings: LiveSettings) -> str:
    return settings.robot or ("reachy2" if settings.reachy else "g1_revo2")


def chosen_robot(settings: LiveSettings) -> Robot:
    return load_robot(robot_name(settings))


def robot_for(joint_names: list[str], files: dict[str, str] | None, settings: LiveSettings, data: object) -> Robot:
    """The robot to play data on. Limits and gains that came with the data are never sent to hardware."""
    if settings.robot:
        robot = load_robot(settings.robot)
    elif files and files["name"] not in built_in_robots():
        if settings.on_hardware:
            raise InputError(f"{data} is for {files['name']}. Name its description with --robot.")
        robot = robot_from_files(files)
    else:
        robots = map(load_robot, built_in_robots())
        robot = next((r for r in robots if set(r.joint_names) == set(joint_names)), None) or chosen_robot(settings)
    if differing := sorted(set(robot.joint_names) ^ set(joint_names)):
        raise InputError(f"{data} is not for {robot.name}: only one of them has {differing[0]}.")
    return robot
