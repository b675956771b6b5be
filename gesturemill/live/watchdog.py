"""The supervisor in a process of its own, so that the arms are released whatever becomes of the generator.

The two trade one message for another over a socket: an order or nothing, for a status. Each takes the other's silence
for its death. The control loop never touches the socket.
"""

import gc
import os
import queue
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from multiprocessing import Pipe
from multiprocessing.connection import Connection
from pathlib import Path

from gesturemill.live.clock import Clock, WallClock
from gesturemill.live.link import open_supervisor
from gesturemill.live.orders import FRAME_S, Order, Status, Stop
from gesturemill.live.rig import Rig, rig_up
from gesturemill.live.supervisor import Supervisor
from gesturemill.robot.description import robot_from_files
from gesturemill.robot.drivers import open_driver
from gesturemill.robot.drivers.interface import Command, Driver
from gesturemill.schemas.clock import MOTION_HZ, to_ticks
from gesturemill.schemas.errors import InputError

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
_HUNG_HEARTBEATS = 3  # without a new frame; turning a Reachy 2's arms off takes a moment


class WatchdogLink:
    def __init__(self, rig: Rig, connection: Connection, process: subprocess.Popen[bytes], status: Status) -> None:
        self._rig, self._connection, self._process, self._status = rig, connection, process, status
        self._orders: queue.SimpleQueue[Order] = queue.SimpleQueue()
        threading.Thread(target=self._beat, daemon=True).start()

    def send(self, order: Order) -> None:
        self._orders.put(order)

    def status(self) -> Status:
        """At most a frame old."""
        return self._status

    def wait(self, seconds: float) -> None:
        time.sleep(seconds)

    def _beat(self) -> None:
        patience_s, moved_s = _HUNG_HEARTBEATS * self._rig.settings.heartbeat_s, time.monotonic()
        with suppress(EOFError, OSError):
            while self._status.phase != "done":
                order, asked_s = None, time.monotonic()
                with suppress(queue.Empty):
                    order = self._orders.get(timeout=FRAME_S)
                self._connection.send(order)
                if not self._connection.poll(patience_s):
                    break
                before, self._status = self._status, self._connection.recv()
                if self._status.frame > before.frame:
                    moved_s = time.monotonic()
                elif asked_s > moved_s + patience_s:
                    break
        if self._status.phase != "done":
            self._take_over()

    def _take_over(self) -> None:
        """The supervisor has died or hung, so the arms are released from here."""
        self._process.kill()
        self._process.wait()
        rig, detail = self._rig, "the supervisor's process was lost"
        try:
            if rig.settings.on_hardware and self._status.weight > 0:
                with closing(open_driver(rig.robot, rig.settings, rig.rest_rad)) as driver:
                    release_in_place(driver, self._status.weight, rig.settings.release_s, WallClock())
        except Exception as error:
            detail += f", and THE ARMS COULD NOT BE RELEASED ({error}). Use the robot's own stop"
        self._status = replace(self._status, phase="done", stop=Stop("supervisor_lost", detail))


def release_in_place(driver: Driver, weight: float, seconds: float, clock: Clock) -> None:
    q_rad, steps = driver.read().q_rad, to_ticks(seconds, MOTION_HZ * driver.steps_per_frame)
    if not abs(q_rad).max() < float("inf"):
        raise InputError("the robot reports an angle that is not a number")
    driver.engage()
    for left in range(steps, -steps // 10, -1):
        driver.write(Command(q_rad, 0 * q_rad, 0 * q_rad, weight * max(left, 0) / steps))
        clock.wait(seconds / steps)


@contextmanager
def watchdog(rig: Rig, warn: Callable[[str], None]) -> Iterator[Callable[[], WatchdogLink]]:
    """Connects to the robot, and gives the call that starts it."""
    ours, theirs = Pipe()
    # On macOS, MuJoCo's window works only under its own launcher.
    windowed = sys.platform == "darwin" and not (rig.settings.headless or rig.settings.on_hardware)
    python = Path(sys.executable).with_name("mjpython") if windowed else sys.executable
    process = subprocess.Popen(
        [python, "-P", "-m", __name__, str(theirs.fileno())],
        stdin=subprocess.DEVNULL,
        pass_fds=[theirs.fileno()],
        start_new_session=True,  # so that what kills or suspends the terminal's job spares it
        env=os.environ | {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"},
    )
    theirs.close()

    def ask(message: object) -> Status:
        try:
            ours.send(message)
            while isinstance(answer := ours.recv(), str):
                warn(answer)
        except EOFError, OSError:
            raise InputError("The supervisor's process ended before the robot had moved.") from None
        if isinstance(answer, InputError):
            raise answer
        return answer

    try:
        ask((rig.robot.files, rig.settings))
        yield lambda: WatchdogLink(rig, ours, process, ask("begin"))
    finally:
        ours.close()
        process.wait()
    if process.returncode:
        raise InputError("The supervisor's process failed after it had released the arms; its error is above.")


def _answer(connection: Connection, supervisor: Supervisor, heartbeat_s: float) -> None:
    try:
        while True:
            if not connection.poll(heartbeat_s):
                supervisor.orders.append(Stop("generator_lost", f"the generator was silent for {heartbeat_s:g} s"))
                continue
            if (order := connection.recv()) is not None:
                supervisor.orders.append(order)
            connection.send(supervisor.status)
    except Exception:  # the end of the socket, or half a message
        supervisor.orders.append(Stop("generator_lost", "the generator's process ended"))


def _serve(connection: Connection) -> None:
    files, settings = connection.recv()
    with open_supervisor(rig_up(robot_from_files(files), settings), connection.send) as supervisor:
        gc.collect()
        gc.freeze()  # a full collection would otherwise hold up several commands
        connection.send(supervisor.status)
        connection.recv()
        for number in STOP_SIGNALS:
            signal.signal(number, lambda number, _: supervisor.orders.append(signal_stop(number)))
        supervisor.begin()
        with suppress(OSError):
            connection.send(supervisor.status)
        answering = threading.Thread(target=_answer, args=(connection, supervisor, settings.heartbeat_s), daemon=True)
        answering.start()
        while supervisor.tick():
            pass
    answering.join()


def signal_stop(number: int) -> Stop:
    return Stop("signal", "Ctrl-C" if number == signal.SIGINT else signal.Signals(number).name)


if __name__ == "__main__":
    with Connection(int(sys.argv[1])) as parent, suppress(EOFError, BrokenPipeError):
        try:
            _serve(parent)
        except InputError as refusal:
            parent.send(refusal)
