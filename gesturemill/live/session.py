"""One run of a robot, from taking its arms over to releasing them, however the caller's block ends.

with live_session(robot, LiveSettings()) as performer:
    performer.play(joints, audio)
"""

import os
import select
import signal
import sys
import termios
import threading
import tty
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial

from gesturemill.live.link import Link, SimulatedLink, open_supervisor
from gesturemill.live.orders import FRAME_S, Finish, Stop, StoppedError
from gesturemill.live.performer import Performer
from gesturemill.live.rig import Rig, rig_up
from gesturemill.live.watchdog import STOP_SIGNALS, signal_stop, watchdog
from gesturemill.robot.description import Robot
from gesturemill.schemas.robot_live import LiveSettings

Say = Callable[[str], None]


@contextmanager
def live_session(robot: Robot, settings: LiveSettings, say: Say = print) -> Iterator[Performer]:
    """Raises StoppedError if the run is cut short, and InputError if the robot is refused before it moves."""
    rig = rig_up(robot, settings)
    with ExitStack() as stack:
        begin: Callable[[], Link]
        if settings.keeps_time:
            begin = stack.enter_context(watchdog(rig, say))
            stops = "Any key" if _has_keyboard() else "SIGINT or SIGTERM"
            say(f"{stops} stops the robot{', and so does any button of its remote' if settings.g1 else ''}.")
        else:
            begin = partial(SimulatedLink, stack.enter_context(open_supervisor(rig, say)))
        yield stack.enter_context(performing(rig, begin()))


@contextmanager
def performing(rig: Rig, link: Link) -> Iterator[Performer]:
    with _signals_stop(link), _keys_stop(link, rig.settings.keeps_time):
        try:
            yield Performer(rig, link)
            link.send(Finish())
        except StoppedError:
            pass
        except BaseException as error:
            link.send(Stop("exception", f"the generator met {error!r}"))
            raise
        finally:
            while link.status().phase != "done":
                link.wait(FRAME_S)
    if stop := link.status().stop:
        raise StoppedError(stop)


@contextmanager
def _signals_stop(link: Link) -> Iterator[None]:
    """Ctrl-Z stops the robot too, since a suspended program could not."""
    numbers = (*STOP_SIGNALS, signal.SIGTSTP) if threading.current_thread() is threading.main_thread() else ()
    with ExitStack() as stack:
        for number in numbers:
            earlier = signal.signal(number, lambda number, _: link.send(signal_stop(number)))
            stack.callback(signal.signal, number, earlier or signal.SIG_DFL)
        yield


def _has_keyboard() -> bool:
    return bool(sys.stdin and sys.stdin.isatty())


@contextmanager
def _keys_stop(link: Link, wanted: bool) -> Iterator[None]:
    if not (wanted and _has_keyboard()):
        yield
        return
    terminal, ended = sys.stdin.fileno(), threading.Event()

    def listen() -> None:
        while not ended.is_set():
            if select.select([terminal], [], [], 0.1)[0]:
                link.send(Stop("key", "a key was pressed"))
                if not os.read(terminal, 1024):
                    return

    modes, listener = termios.tcgetattr(terminal), threading.Thread(target=listen, daemon=True)
    tty.setcbreak(terminal)  # which also drops what was typed before
    listener.start()
    try:
        yield
    finally:
        ended.set()
        listener.join()
        termios.tcsetattr(terminal, termios.TCSAFLUSH, modes)
