"""Robots behind one interface. Only the supervisor calls them."""

from gesturemill.robot.description import Robot
from gesturemill.robot.drivers.interface import Driver
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.pose import Floats
from gesturemill.schemas.robot_live import LiveSettings


def open_driver(robot: Robot, settings: LiveSettings, rest_rad: Floats) -> Driver:
    """The simulator, at `rest_rad`, unless hardware is named. Nothing moves, and a robot that differs is refused."""
    try:
        if settings.g1:
            from gesturemill.robot.drivers.g1 import G1

            return G1(robot, settings.g1, settings.swap_thumb, settings.connect_s)
        if settings.reachy:
            from gesturemill.robot.drivers.reachy import Reachy

            return Reachy(robot, settings.reachy, settings.connect_s)
    except ModuleNotFoundError as error:
        sdk = "pip install --no-deps reachy2-sdk==1.0.15 reachy2-sdk-api==1.0.21"
        package = '".[g1]"' if settings.g1 else f'".[reachy]" && {sdk}'
        raise InputError(f"This robot needs {error.name}. Install it with: pip install {package}") from None
    from gesturemill.robot.drivers.simulator import Simulator

    return Simulator(robot, rest_rad, window=not settings.headless)
