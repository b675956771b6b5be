"""Finds the landmarks in any humanoid skeleton.

Names give only the side, the wrist, the head and which finger is which. The rest comes from the hierarchy's shape,
since a name such as LeftShoulder is the clavicle in some rigs and the upper arm in others.
"""

import json
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from gesturemill.schemas.errors import InputError
from gesturemill.schemas.mocap_settings import JointNames
from gesturemill.schemas.pose import SIDES
from gesturemill.tasks.mocap.bvh_header import Skeleton
from gesturemill.tasks.mocap.hand_rig import find_hand
from gesturemill.tasks.mocap.kinematics import Chain, Point, build_chain
from gesturemill.tasks.mocap.landmarks import SKULL_CENTRE_IN_ARMS, Body
from gesturemill.tasks.mocap.tree import Tree

_ARM_JOINTS = ("shoulder", "elbow", "wrist")
Given = dict[str, list[int]]  # the joints that the user named, by their key in JointNames


@dataclass(frozen=True)
class Rig:
    points: list[Point]  # the landmarks, then the ankles and toes
    chain: Chain
    body: Body


class _UnmappedError(Exception):
    pass


def _read_given(tree: Tree, names: JointNames) -> Given:
    given: Given = {}
    for key, value in names:
        given[key] = []
        for name in (value,) if isinstance(value, str) else value or ():
            if (joint := tree.find(name)) is None:
                raise _UnmappedError(f"{key} names {name!r}, but not exactly one joint is called so")
            given[key].append(joint)
    for side, word in enumerate(SIDES):
        for joint in (joint for part in (*_ARM_JOINTS, "hip") for joint in given[f"{word}_{part}"]):
            tree.set_side(joint, side)
    return given


def _limb(tree: Tree, joint: int) -> list[int]:
    return tree.hinges([each for each in tree.lineages[joint] if tree.sides[each] == tree.sides[joint]])


def _find_wrist(tree: Tree, side: int) -> int:
    hands = [j for j, of_side in enumerate(tree.sides) if of_side == side and tree.named(j, "hand|wrist")]
    ends = [joint for joint in hands if len(limb := _limb(tree, joint)) >= 3 and limb[-1] == joint]
    if not ends:
        raise _UnmappedError(f"no {SIDES[side]} hand or wrist hangs from two other {SIDES[side]} joints")
    for other in ends:
        if not set(_limb(tree, other)) & set(_limb(tree, ends[0])[-3:]):
            raise _UnmappedError(f"{tree.names[ends[0]]} and {tree.names[other]} could each be the {SIDES[side]} wrist")
    return ends[0]


def _find_arm(tree: Tree, side: int, given: Given) -> list[int]:
    """Shoulder, elbow, wrist."""
    shoulder, elbow, wrist = (given[f"{SIDES[side]}_{part}"] for part in _ARM_JOINTS)
    wrist = wrist or [_find_wrist(tree, side)]
    elbow = elbow or _limb(tree, wrist[0])[-2:-1]
    arm = (shoulder or (_limb(tree, elbow[0])[-2:-1] if elbow else [])) + elbow + wrist
    fits = len(arm) == 3 and all(arm[at] in tree.lineages[arm[at + 1]][:-1] for at in range(2))
    fits = fits and 0.5 * tree.distance(*arm[1:]) < tree.distance(*arm[:2]) < 2.2 * tree.distance(*arm[1:])
    if not fits or (not shoulder and tree.named(arm[0], "elbow|forearm|lowerarm|collar|clavicle")):
        raise _UnmappedError(f"{', '.join(tree.names[each] for each in arm)} are not shoulder, elbow and wrist")
    if any(arm[2] not in tree.lineages[joint][:-1] for joint in given[f"{SIDES[side]}_fingers"]):
        raise _UnmappedError(f"{SIDES[side]}_fingers do not all hang from {tree.names[arm[2]]}")
    return arm


def _find_leg(tree: Tree, side: int, chest: int, arm: float) -> tuple[int, int, int] | None:
    """Hip, ankle and the leg's last joint. Thigh and shin are the longest two bones in a row below the chest."""
    best, leg = 0.3 * arm, None
    for joint, of_side in enumerate(tree.sides):
        if of_side == side and tree.fork(joint, chest) is not None and chest not in tree.lineages[joint][:-1]:
            limb = _limb(tree, joint)
            for hip, knee, ankle in zip(limb, limb[1:], limb[2:], strict=False):
                if (shorter := min(tree.distance(hip, knee), tree.distance(knee, ankle))) >= best:
                    best, leg = shorter, (hip, ankle, joint)
    return leg


def _find_neck_and_head(tree: Tree, chest: int, arm: float, given: Given) -> tuple[int, Point]:
    heads = (j for j, path in enumerate(tree.lineages) if tree.sides[j] is None and tree.named(j, "head"))
    head = next((joint for joint in given["head"] or heads if chest in tree.lineages[joint][:-1]), None)
    if head is None or tree.distance(head, chest) == 0:
        raise _UnmappedError(f"no head stands above {tree.names[chest]}, where the arms meet")
    above = [joint for joint in tree.lineages[head] if joint > chest and tree.distance(joint, chest) > 0.02 * arm]
    # Some rigs hang the arms from the base of the neck itself.
    is_neck = tree.named(chest, "neck") or len(above) < 2
    crowns = [tree.offsets[j] for j in tree.children[head] if not tree.names[j] or tree.named(j, "head")]
    up = next(each for each in (*crowns, tree.at_rest[head] - tree.at_rest[chest]) if each.any())
    return chest if is_neck else above[0], Point(head, up * SKULL_CENTRE_IN_ARMS * arm / np.linalg.norm(up))


def _map(skeleton: Skeleton, tree: Tree, given: Given) -> Rig:
    people = {path[0] for joint, path in enumerate(tree.lineages) if len(path) > 1 and tree.names[joint]}
    if len(people) > 1 and not given["left_wrist"]:
        raise _UnmappedError("it has several ROOTs with joints, so perhaps several people")
    left, right = _find_arm(tree, 0, given), _find_arm(tree, 1, given)
    arm = sum(tree.distance(*limb[:2]) + tree.distance(*limb[1:]) for limb in (left, right)) / 2
    chest = tree.fork(left[0], right[0])
    if chest is None or chest in (left[0], right[0]):
        raise _UnmappedError(f"{tree.names[left[0]]} and {tree.names[right[0]]} are not the two shoulders of one body")
    neck, head = _find_neck_and_head(tree, chest, arm, given)
    legs = [leg for side in range(2) if (leg := _find_leg(tree, side, chest, arm))]
    has_legs = len(legs) == 2
    if not has_legs:
        if given["left_hip"] or given["right_hip"]:
            raise _UnmappedError("left_hip and right_hip do not each begin a thigh and a shin")
        trunk = tree.lineages[chest]
        pelvis = next((joint for joint in trunk if tree.named(joint, "hip|pelvis")), trunk[0])
        legs = [(pelvis, pelvis, pelvis)] * 2
    hips, ankles, toes = zip(*legs, strict=True)
    hands = [find_hand(tree, limb[2], n, arm, given[f"{SIDES[n]}_fingers"]) for n, limb in enumerate((left, right))]

    def at(*joints: int) -> list[Point]:
        return [Point(joint, np.zeros(3)) for joint in joints]

    arms = (joint for pair in zip(left, right, strict=True) for joint in pair)
    # The pelvis is later put between the hips, since rigs place their root at different heights.
    points = [*at(hips[0], neck), head, *at(*hips, *arms), *hands[0].points, *hands[1].points, *at(*ankles)]
    points += [Point(toe, tree.onward(toe)) for toe in toes]
    body = Body(arm, has_legs, tuple(hand.palm_known for hand in hands), tuple(hand.fingers_known for hand in hands))
    return Rig(points, build_chain(skeleton, points), body)


def _lines_to_fill_in(tree: Tree, names: JointNames) -> str:
    """The manifest's table, with whatever was given or could be found."""
    lines = dict.fromkeys([f"{side}_{part}" for side in SIDES for part in (*_ARM_JOINTS, "hip")] + ["head"], "?")
    nothing: Given = {key: [] for key, _ in names}
    for side, word in enumerate(SIDES):
        with suppress(_UnmappedError):
            arm = _find_arm(tree, side, nothing)
            lines |= {f"{word}_{part}": tree.full_names[joint] for part, joint in zip(_ARM_JOINTS, arm, strict=True)}
    filled = lines | names.model_dump(exclude_none=True)
    return "\n".join(["[import.joints]", *(f"{k} = {json.dumps(v, ensure_ascii=False)}" for k, v in filled.items())])


@lru_cache(maxsize=64)
def find_rig(skeleton: Skeleton, names: JointNames) -> Rig:
    tree = Tree(skeleton)
    try:
        return _map(skeleton, tree, _read_given(tree, names))
    except _UnmappedError as error:
        raise InputError(
            f"its skeleton cannot be mapped: {error}. Joints: {', '.join(filter(None, tree.full_names))}.\n"
            "Settle it under a manifest's [[import]] table, or in the --joints file of `library import` "
            "(without legs, leave out the hips):\n" + _lines_to_fill_in(Tree(skeleton), names),
            "unknown_skeleton",
        ) from None
