"""Takes a clip's human motion to a robot: retarget, clean, and judge what that cost."""

import numpy as np

from gesturemill.robot.arms import chains_of
from gesturemill.robot.description import load_robot
from gesturemill.robot.dex import fingertip_retargeter
from gesturemill.robot.geometry import geometry_of
from gesturemill.robot.quality import measure_quality
from gesturemill.robot.retarget import retarget
from gesturemill.robot.safety import clean
from gesturemill.schemas.clip import Clip, Drop, RobotMotion
from gesturemill.schemas.cost import spending
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.robot_settings import RobotSettings


def prepare(settings: RobotSettings) -> None:
    """Before workers start: refuses a robot that could be given no clip at all."""
    robot = load_robot(settings.name)
    try:
        geometry_of(robot), chains_of(robot)
        for side, motors in enumerate(robot.hand_motors):
            if motors and settings.hands == "dex":
                fingertip_retargeter(robot, side)
    except InputError as error:
        raise InputError(f"{settings.name}: {error}") from None


def warm_filter(settings: RobotSettings) -> None:
    """Compiles the filter's kernels, or loads them."""
    robot = load_robot(settings.name)
    clean(robot, np.stack([robot.rest_rad] * 2), solver=settings.solver)


def embody(clip: Clip, settings: RobotSettings) -> RobotMotion | Drop:
    """The clip's safe joints, or a Drop with the figure if cleaning had to ruin the motion."""
    robot = load_robot(settings.name)
    with spending("retarget"):
        targets = retarget(robot, clip.motion, settings.hands)
    with spending("clean"):
        cleaned = clean(robot, targets, solver=settings.solver)
        quality = measure_quality(robot, np.ascontiguousarray(clip.motion.pose, np.float64), targets, cleaned)
    if quality.wrist_shift_m > settings.max_wrist_shift_m:
        reason = "wrists_moved"
        detail = (
            f"cleaning moved the wrists by a median of {quality.wrist_shift_m:.3f} m, over {settings.max_wrist_shift_m}"
        )
    elif quality.wrist_path_kept < settings.min_wrist_path_kept:
        reason = "motion_lost"
        detail = (
            f"cleaning kept {quality.wrist_path_kept:.2f} of the wrists' path, under {settings.min_wrist_path_kept}"
        )
    else:
        return RobotMotion(cleaned.astype(np.float32), quality)
    return Drop(
        clip.origin.corpus, clip.origin.recording, "clean", reason, detail, clip.clip_id, 0.0, clip.motion.seconds
    )
