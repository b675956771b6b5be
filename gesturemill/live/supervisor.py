"""The only caller of a driver. It takes the arms over, plays the plan through the guard, watches, and lets go.

A run is a script that yields once a frame, having moved the guard or the weight. A fault swaps the script for one that
ends in a release, so no way out skips the braking or the ramp.
"""

import math
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

import numpy as np

from gesturemill.live.clock import Clock
from gesturemill.live.orders import BY_HAND, FRAME_S, FRAME_SAMPLES, Audio, Block, Finish, Order, Reason, Status, Stop
from gesturemill.live.recording import Recording
from gesturemill.live.rig import Rig
from gesturemill.motion.quintic import ease
from gesturemill.robot.drivers.interface import Command, Driver, State
from gesturemill.robot.guard import Guard
from gesturemill.robot.quality import ClearanceMeter
from gesturemill.schemas.clock import MOTION_HZ, to_ticks
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.pose import Floats

Script = Iterator[None]

CALM_RAD_S = 1.0  # of arms and waist, on the way in and out
_EASE_PEAK = 1.875  # an eased move's top speed over its mean
_COAST_FRAMES, _PAUSE_FRAMES, _LET_GO_FRAMES = 6, 15, 6
_LAG_FRAMES, _STRAYED_FRAMES = 5, 3  # how late a joint may be, and for how long it may be farther off than that
# After these the robot cannot be trusted to follow a path, so it is released where it is.
_ROBOT_FAULTS = ("stale", "tracking", "contact", "robot", "stalled")


def calm_frames(rig: Rig, start_rad: Floats, end_rad: Floats) -> int:
    """How long an unhurried, eased move takes."""
    seconds = _EASE_PEAK * np.max(np.abs(end_rad - start_rad) / _calm_rad_s(rig))
    return math.ceil(max(seconds, 0.5) * MOTION_HZ)


def _calm_rad_s(rig: Rig) -> Floats:
    return np.minimum(rig.robot.speed_rad_s * rig.settings.pace, np.where(_fingers(rig), np.inf, CALM_RAD_S))


def _fingers(rig: Rig) -> np.ndarray:
    return np.isin(np.arange(len(rig.rest_rad)), np.concatenate(rig.robot.hand_motors))


def _stop_for(reason: Reason, error: Exception) -> Stop:
    return Stop(reason, str(error).rstrip(".") if isinstance(error, InputError) else repr(error))


class Supervisor:
    """`orders` may be added to, and `status` read, from any thread."""

    def __init__(
        self,
        rig: Rig,
        driver: Driver,
        clock: Clock,
        sound: Callable[[Audio, float], None] | None = None,
        recording: Recording | None = None,
    ) -> None:
        """Sends nothing. `sound` is given each frame's samples, with the time at which they are due."""
        self._rig, self._driver, self._clock, self._sound, self._recording = rig, driver, clock, sound, recording
        self.orders: deque[Order] = deque()
        self._plan: deque[tuple[Floats, Audio]] = deque()
        self._goes_on = self._finishing = self._pressed = self._release_in_doubt = False
        self._most_error_rad = rig.settings.max_error_rad * np.where(_fingers(rig), 2.0, 1.0)
        self._strayed, self._meter = 0, ClearanceMeter(rig.robot)
        # A first run loads the kernels, after which the robot may no longer be where it was.
        self._meter.least_m(rig.rest_rad[None])
        rig.outside_box_m(rig.rest_rad[None])
        self._take_pose(driver.read())

    def begin(self) -> None:
        """Refuses a robot that is not fit to start. After this, `tick` must be called until it returns False."""
        self._take_pose(self._driver.read())
        self._driver.engage()
        self._script = self._perform()
        with self._faults_as("robot"):
            self._take_pose(self._driver.read())  # a limp arm may have moved in the second that it took to turn on
        self._ticked_s = self._clock.now_s()
        self._set(weight=1e-3)  # so that even a stop in the first frame has a ramp to go down

    def tick(self) -> bool:
        """Takes one frame's time. It raises nothing: whatever goes wrong becomes a stop."""
        if self.status.phase == "done":
            return False
        with self._faults_as("robot"):
            self._watch(self._driver.read())
        while self.orders:
            with self._faults_as("bad_motion"):
                self._obey(self.orders.popleft())
        before = self.status
        with self._faults_as("exception"):
            if self._recording:
                self._recording.add(before)
        try:
            next(self._script)
        except Exception as error:
            self._halt(Stop("exception", f"the supervisor met {error!r}"))
            self._script = self._release()  # which needs no filter step
            next(self._script)
        self._send(before)
        return True

    def _take_pose(self, state: State) -> None:
        if fault := self._fault_in(state):
            raise InputError(f"The robot was not moved: {fault.detail}.")
        if state.stop_pressed:
            raise InputError("The robot was not moved: a stop button is pressed.")
        self._start_rad, self._guard = state.q_rad, Guard(self._rig.robot, state.q_rad, self._rig.box)
        self._recent = deque([state.q_rad] * 2, maxlen=_LAG_FRAMES)
        self.status = Status(state.q_rad, state.q_rad)

    def _set(self, **changes: Any) -> None:
        self.status = replace(self.status, **changes)

    def _send(self, before: Status) -> None:
        """Along the straight line between two frames, which is what the guard has proved."""
        steps, move_rad = self._driver.steps_per_frame, self._guard.pose - before.command_rad
        dq, ddq = move_rad * MOTION_HZ, (move_rad - self._recent[-1] + self._recent[-2]) * MOTION_HZ**2
        for step in range(1, steps + 1):
            weight = before.weight + (self.status.weight - before.weight) * step / steps
            try:
                self._driver.write(Command(before.command_rad + move_rad * step / steps, dq, ddq, weight))
            except Exception as error:
                self._halt(_stop_for("robot", error))
                self._release_in_doubt |= weight == 0
            self._clock.wait(FRAME_S / steps)
        self._recent.append(self._guard.pose)
        self._set(command_rad=self._guard.pose, frame=before.frame + 1)

    # Watching.

    def _fault_in(self, state: State) -> Stop | None:
        if not np.isfinite(state.q_rad).all():
            return Stop("robot", "the robot reports an angle that is not a number")
        if state.age_s > self._rig.settings.stale_s:
            return Stop("stale", f"the robot's state is {state.age_s:.2f} s old")
        return Stop("robot", state.fault) if state.fault else None

    def _watch(self, state: State) -> None:
        rig, status, now_s = self._rig, self.status, self._clock.now_s()
        gap_s, self._ticked_s = now_s - self._ticked_s, now_s
        if status.weight == 0:  # the arms are the robot's again, and turning them off may have taken a while
            if state.age_s > rig.settings.stale_s:
                self._halt(Stop("stale", "the robot fell silent"))
                self._release_in_doubt = True
            return self._set(measured_rad=state.q_rad)
        if state.stop_pressed and not self._pressed:
            self._halt(Stop("key", "a stop button was pressed"))
        self._pressed = state.stop_pressed
        if rig.settings.on_hardware and gap_s > rig.settings.stale_s:
            self._halt(Stop("stalled", f"this computer sent no command for {gap_s:.2f} s"))
        if fault := self._fault_in(state):
            return self._halt(fault)
        self._set(measured_rad=state.q_rad)
        if status.phase == "releasing":
            return None
        error_rad = np.abs(state.q_rad - np.clip(state.q_rad, np.min(self._recent, 0), np.max(self._recent, 0)))
        self._strayed = self._strayed + 1 if (error_rad > self._most_error_rad).any() else 0
        if self._strayed >= _STRAYED_FRAMES:
            worst = np.argmax(error_rad / self._most_error_rad)
            self._halt(
                Stop("tracking", f"{rig.robot.joint_names[worst]} is {error_rad[worst]:.2f} rad off its command")
            )
        if (clearance_m := self._meter.least_m(state.q_rad[None])) <= 0:
            self._halt(Stop("contact", "by its measured joints, the robot touches itself"))
        if status.phase == "playing":
            self._set(
                worst_error_rad=max(status.worst_error_rad, float(np.abs(state.q_rad - status.command_rad).max())),
                least_clearance_m=min(status.least_clearance_m, clearance_m),
                outside_box_m=max(status.outside_box_m, rig.outside_box_m(state.q_rad[None])),
            )
        return None

    def _obey(self, order: Order) -> None:
        if isinstance(order, Stop):
            self._halt(order)
        elif isinstance(order, Finish):
            self._finishing = True
        else:
            self._splice(order)

    def _splice(self, block: Block) -> None:
        joints, kept = self._rig.robot.checked(block.joints), block.first - self.status.played
        frames = list(zip(joints, block.audio.reshape(-1, FRAME_SAMPLES), strict=True))
        if kept > len(self._plan):
            raise InputError(f"frames before {block.first} are missing")
        if self._goes_on:
            self._set(least_in_hand_s=min(self.status.least_in_hand_s, len(self._plan) * FRAME_S))
        while len(self._plan) > max(kept, 0):
            self._plan.pop()
        self._plan.extend(frames[max(-kept, 0) :])
        self._goes_on = block.goes_on

    @contextmanager
    def _faults_as(self, reason: Reason) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self._halt(_stop_for(reason, error))

    def _halt(self, stop: Stop) -> None:
        phase, told = self.status.phase, self.status.stop or stop
        if told.reason in BY_HAND and stop.reason in _ROBOT_FAULTS:  # or it would pass for a clean stop
            told = Stop(stop.reason, f"{told.detail}, and then {stop.detail}")
        self._set(stop=told)
        if phase in ("releasing", "done"):
            return
        if stop.reason in _ROBOT_FAULTS or phase == "engaging" or (phase == "returning" and stop.reason in BY_HAND):
            self._script = self._release(gives_way=stop.reason == "tracking")
            self._set(phase="releasing")
        elif phase in ("easing", "playing"):
            self._script = self._leave()
            self._set(phase="stopping")

    # Scripts.

    def _perform(self) -> Script:
        while self.status.weight < 1:
            self._set(weight=min(self.status.weight + FRAME_S / self._rig.settings.engage_s, 1.0))
            yield
        self._set(phase="easing")
        yield from self._move_calmly(self._rig.rest_rad)
        self._set(phase="playing")
        self._guard.limit_speed(self._rig.robot.speed_rad_s * self._rig.settings.pace)
        target = self._guard.pose
        while self._plan or not (self._goes_on or self._finishing):
            if self._plan:
                target, audio = self._plan.popleft()
                self._set(played=self.status.played + 1)
                if self._sound:  # the robot gets to this frame's pose, where its sound begins, a frame from now
                    self._sound(audio, self._clock.now_s() + FRAME_S)
            self._guard.step(target)
            yield
        late = Stop("late", "the next chunk of motion came too late") if self._goes_on else None
        self._set(phase="stopping", stop=late)
        yield from self._leave()

    def _leave(self) -> Script:
        """Slows to a stop, waits, and goes back to where the arms can be let go."""
        self._guard.forget_targets()
        target, velocity = self._guard.pose, self._guard.velocity
        for frame in range(1, _COAST_FRAMES + 1):
            target = target + velocity * (1 - frame / _COAST_FRAMES)
            self._guard.step(target)
            yield
        yield from self._brake()
        yield from [None] * _PAUSE_FRAMES
        self._set(phase="returning")
        yield from self._move_calmly(self._start_rad if self._driver.park_rad is None else self._driver.park_rad)
        yield from self._release()

    def _release(self, gives_way: bool = False) -> Script:
        """With `gives_way`, it also stops pushing against whatever holds a joint back."""
        self._set(phase="releasing")
        yield from self._brake()
        moves = self._move_calmly(self.status.measured_rad) if gives_way else iter(())
        frames, weight = to_ticks(self._rig.settings.release_s, MOTION_HZ), self.status.weight
        for left in range(frames - 1, -_LET_GO_FRAMES, -1):  # zero is repeated, since a message may be lost
            if left > _COAST_FRAMES:
                next(moves, None)
            else:
                self._guard.brake()
            self._set(weight=weight * max(left, 0) / frames)
            yield
        if self._release_in_doubt and (stop := self.status.stop):
            warning = "THE ARMS MAY NOT BE RELEASED. Use the robot's own stop"
            self._set(stop=replace(stop, detail=f"{stop.detail}. {warning}"))
        self._set(phase="done")
        yield

    def _move_calmly(self, end_rad: Floats) -> Script:
        start_rad = self._guard.pose
        self._guard.limit_speed(_calm_rad_s(self._rig))
        self._guard.forget_targets()
        frames = calm_frames(self._rig, start_rad, end_rad)
        for part in ease(np.arange(1, frames + 1) / frames):
            self._guard.step(start_rad + part * (end_rad - start_rad))
            yield
        yield from self._brake()

    def _brake(self) -> Script:
        while self._guard.velocity.any():
            self._guard.brake()
            yield
