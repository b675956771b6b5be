"""Gets a limb out of a dead end, such as behind the torso, under the other arm or a thumb under the fingers.

Sliding along an obstacle cannot do that. A limb is stuck when it stays far from a target that is itself clear, and the
straight way there is blocked. It then opens out, and swings toward the target, until that way is free.
"""

import math

from gesturemill.motion.kernels import kernel
from gesturemill.robot.records import MAX_MOTORS, Record, layout
from gesturemill.robot.sweep import FLOOR, SWEEP, jump_to
from gesturemill.robot.tree import POSE, copy_pose, place_links
from gesturemill.schemas.pose import Floats

LEFT_ARM, RIGHT_ARM, LEFT_HAND, RIGHT_HAND, TRUNK = range(5)
LIMBS = 5

DETOUR = layout(
    sweep=SWEEP,
    probed=POSE,
    probe=POSE,
    goal=(float, MAX_MOTORS),
    open_rad=(float, MAX_MOTORS),
    swings=(int, MAX_MOTORS),  # an arm's first motor, which goes on to its target during a retreat
    error_m=(float, LIMBS),
    stalled=(int, LIMBS),  # frames without progress
    retreating=(int, LIMBS),  # frames since it turned for the open pose
)

_FAR_M = 0.13  # in the program's measure, which is about a hand's displacement
_PATIENCE, _LONGEST_RETREAT = 5, 40  # frames
_PROBE_STEP_RAD = 0.1
_TOWARD_OPEN = (0.0, 0.05, 0.1, 0.2, 0.35, 0.6, 1.0)


@kernel
def _probe_is_clear(tree: Record, geometry: Record, detour: Record, margins: float) -> bool:
    place_links(tree, detour.probe)
    clear = jump_to(tree, geometry, detour.sweep, detour.probed, detour.probe, margins)
    copy_pose(tree, detour.probe, detour.probed)
    return clear


@kernel
def find_start(tree: Record, geometry: Record, detour: Record, target: Floats) -> float:
    """Leave in `probed` the first clear pose on the way from `target` to the open pose, and say how far that was."""
    for part in _TOWARD_OPEN:
        for motor in range(tree.motors):
            detour.probe.q[motor] = target[motor] + part * (detour.open_rad[motor] - target[motor])
        if _probe_is_clear(tree, geometry, detour, 1.0):
            break
    return part


@kernel
def _way_is_blocked(tree: Record, geometry: Record, detour: Record, tracker: Record, target: Floats, limb: int) -> bool:
    """True if there is a clear goal much nearer the target than the limb is, but no straight way to it."""
    q, found = tracker.pose.q, False
    for part in _TOWARD_OPEN[:4]:
        squared_m = 0.0
        for motor in range(tree.motors):
            # The arms are tried together, since one that is in the way is off its own target too.
            moves = tracker.limb[motor] == limb or max(tracker.limb[motor], limb) <= RIGHT_ARM
            eased = part * (detour.open_rad[motor] - target[motor])
            detour.probe.q[motor] = detour.goal[motor] = target[motor] + eased if moves else q[motor]
            squared_m += (tracker.limb[motor] == limb) * eased * eased / tracker.program.compliance[motor]
        if math.sqrt(squared_m) > 0.6 * detour.error_m[limb]:
            return False
        if _probe_is_clear(tree, geometry, detour, FLOOR):
            found = True
            break
    if not found:
        return False
    longest_rad = 0.0
    for motor in range(tree.motors):
        longest_rad = max(longest_rad, abs(detour.goal[motor] - q[motor]))
    steps = int(longest_rad / _PROBE_STEP_RAD) + 2
    for step in range(1, steps):
        for motor in range(tree.motors):
            detour.probe.q[motor] = q[motor] + step / steps * (detour.goal[motor] - q[motor])
        if not _probe_is_clear(tree, geometry, detour, 0.0):
            return True
    return False


@kernel
def watch_for_dead_ends(tree: Record, geometry: Record, detour: Record, tracker: Record, target: Floats) -> None:
    """Update `detour.retreating` for one frame."""
    for limb in range(TRUNK):
        squared_m = 0.0
        for motor in range(tree.motors):
            if tracker.limb[motor] == limb:
                squared_m += (target[motor] - tracker.pose.q[motor]) ** 2 / tracker.program.compliance[motor]
        error_m = math.sqrt(squared_m)
        stalled = tracker.near_count > 0 and error_m > max(_FAR_M, 0.95 * detour.error_m[limb])
        detour.error_m[limb], detour.stalled[limb] = error_m, detour.stalled[limb] + 1 if stalled else 0
        if detour.retreating[limb]:
            detour.retreating[limb] += 1
            if detour.retreating[limb] % 2 and (
                detour.retreating[limb] > _LONGEST_RETREAT
                or not _way_is_blocked(tree, geometry, detour, tracker, target, limb)
            ):
                detour.retreating[limb] = detour.stalled[limb] = 0
        elif detour.stalled[limb] >= _PATIENCE:
            detour.stalled[limb] = 0
            detour.retreating[limb] = _way_is_blocked(tree, geometry, detour, tracker, target, limb)
