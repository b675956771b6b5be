"""Did a robot's joints make the stroke that a person's motion holds? It judges libraries, and each label of a corpus.

The limits are those that tell two gestures apart, since a stroke that misses by more is another gesture.
"""

import itertools
import math
from collections.abc import Sequence
from dataclasses import astuple, dataclass
from functools import lru_cache
from typing import Literal

import mujoco
import numpy as np
from scipy.ndimage import maximum_filter1d

from gesturemill.robot.description import Robot
from gesturemill.robot.positions import body_positions_m
from gesturemill.robot.retarget import retarget
from gesturemill.robot.shapes import colliding_geoms
from gesturemill.schemas.clip import Motion
from gesturemill.schemas.clock import MOTION_HZ, to_ticks
from gesturemill.schemas.pose import (
    BODY_TOUCH,
    FOREARM,
    HANDS_TOUCH,
    PALM_ALONG,
    PALM_NORMAL,
    SPINE,
    UPPER_ARM,
    Floats,
)
from gesturemill.tasks.library.hand_track import (
    DISTINCT_DEG,
    DISTINCT_M,
    DISTINCT_RAD,
    HandTrack,
    carried_directions,
    hand_track,
)

MOST_TORSO_DEG, MOST_TOUCH_GAP_M = 15.0, 0.03
_SLACK_FRAMES = 3  # a robot may be this early or late
_CONTEXT_FRAMES = 15  # retargeting eases a touch in and out over fewer
_FULL_TOUCH, _FAR_M = 0.99, 0.3


@dataclass(frozen=True)
class Fault:
    kind: Literal["out_of_reach", "loses_shape", "badly_followed", "near_copy"]
    detail: str


@dataclass(frozen=True)
class Miss:
    """The worst of each over a stroke."""

    place_m: float  # at a wrist
    palm_deg: float
    finger_rad: float
    torso_deg: float
    touch_m: float  # the gap that is left where the person touches

    @staticmethod
    def worst(misses: Sequence[Miss]) -> Miss | None:
        return Miss(*np.max([astuple(miss) for miss in misses], axis=0).tolist()) if misses else None

    @property
    def fault(self) -> Fault | None:
        if self.place_m > DISTINCT_M:
            return Fault("out_of_reach", f"a wrist is {100 * self.place_m:.1f} cm from its place")
        if self.touch_m > MOST_TOUCH_GAP_M:
            return Fault("out_of_reach", f"a touch falls {100 * self.touch_m:.1f} cm short")
        if self.torso_deg > MOST_TORSO_DEG:
            return Fault("out_of_reach", f"the torso is {self.torso_deg:.0f} degrees from its lean")
        if self.palm_deg > DISTINCT_DEG:
            return Fault("loses_shape", f"a palm is turned {self.palm_deg:.0f} degrees away")
        if self.finger_rad > DISTINCT_RAD:
            return Fault("loses_shape", f"a finger is {self.finger_rad:.2f} rad from its bend")
        return None


def stroke_frames(start_s: float, end_s: float) -> slice:
    return slice(to_ticks(start_s, MOTION_HZ), to_ticks(end_s, MOTION_HZ) + 1)


def stroke_miss(
    robot: Robot,
    motion: Motion,
    joints: Floats,
    start_s: float,
    end_s: float,
    sides: Sequence[int],
    hands: Literal["bend", "dex"] = "bend",
) -> Miss:
    """How far `joints` are from `motion`, which has the same frames, between two times. `sides` index SIDES."""
    stroke = stroke_frames(start_s, end_s)
    first = max(stroke.start - _CONTEXT_FRAMES, 0)
    motion = motion.cut(first, stroke.stop + _CONTEXT_FRAMES)
    joints = robot.checked(joints[first : stroke.stop + _CONTEXT_FRAMES])
    frames = np.arange(len(joints))[stroke.start - first : stroke.stop - first]
    nearby = np.clip(frames[:, None] + np.arange(-_SLACK_FRAMES, _SLACK_FRAMES + 1), 0, len(joints) - 1)

    apart = _wanted(robot, motion, hands)[frames[:, None]].apart(hand_track(robot, joints)[nearby])
    place_m, palm_deg, finger_rad = apart[:, :, list(sides)].min(axis=1).max(axis=(0, 1)).tolist()
    spine = carried_directions(robot, joints, [0, *robot.waist_links][-1], np.eye(3)[2:])[nearby, 0]
    cosine = (spine * motion.pose[frames, None, SPINE]).sum(axis=2).max(axis=1).min()
    touch_m = _touch_gap_m(robot, motion.contacts[frames], joints[frames], sides)
    return Miss(place_m, palm_deg, finger_rad, math.degrees(math.acos(min(cosine, 1.0))), touch_m)


def _wanted(robot: Robot, motion: Motion, hands: Literal["bend", "dex"]) -> HandTrack:
    """A wrist's place is where the person's directions put it with the robot's bones. Only a touch may move it."""
    targets = retarget(robot, motion, hands)
    track = hand_track(robot, targets)
    bodies = [body for arm in robot.arms for body in (arm.shoulder, arm.elbow, arm.wrist)]
    arms_m = body_positions_m(robot, targets, bodies).reshape(-1, 2, 3, 3)
    bones_m = np.linalg.norm(np.diff(arms_m, axis=2), axis=3, keepdims=True)
    wrist_m = arms_m[:, :, 0] + (bones_m * motion.pose[:, np.transpose([UPPER_ARM, FOREARM])]).sum(axis=2)
    touching = np.maximum(motion.contacts[:, BODY_TOUCH], motion.contacts[:, [HANDS_TOUCH]]) > 0
    near_touch = maximum_filter1d(touching, _CONTEXT_FRAMES, axis=0)[..., None]
    along, normal = motion.pose[:, PALM_ALONG], motion.pose[:, PALM_NORMAL]
    return HandTrack(np.where(near_touch, track.wrist_m, wrist_m), np.stack([along, normal], axis=2), track.fingers_rad)


def _touch_gap_m(robot: Robot, contacts: Floats, joints: Floats, sides: Sequence[int]) -> float:
    """By MuJoCo, in the middle of each full touch."""
    trunk, *hands = _geoms(robot)
    touches = [(BODY_TOUCH[side], hands[side], trunk) for side in sides] + [(HANDS_TOUCH, hands[0], hands[1])]
    data, gaps_m = mujoco.MjData(robot.model), [0.0]
    for column, these, those in touches:
        edges = np.flatnonzero(np.diff(contacts[:, column] > _FULL_TOUCH, prepend=False, append=False))
        for begin, end in edges.reshape(-1, 2):
            data.qpos[:] = robot.qpos(joints[None, (begin + end - 1) // 2])[0]
            mujoco.mj_kinematics(robot.model, data)
            pairs = itertools.product(these, those)
            gaps_m.append(
                min((mujoco.mj_geomDistance(robot.model, data, *pair, _FAR_M, None) for pair in pairs), default=0)
            )
    return max(gaps_m)


@lru_cache(maxsize=8)
def _geoms(robot: Robot) -> tuple[list[int], ...]:
    """Those of the trunk, the left hand and the right hand."""
    tree = robot.tree
    chains = {
        geom: tree.ancestry(tree.body_link[robot.model.geom_bodyid[geom]]) for geom in colliding_geoms(robot.model)
    }
    trunk = [geom for geom, chain in chains.items() if not any(arm[0] in chain for arm in robot.arm_links)]
    return trunk, *([geom for geom, chain in chains.items() if arm[-1] in chain] for arm in robot.arm_links)
