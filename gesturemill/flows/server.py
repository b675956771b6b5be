"""Gives a flow its Prefect server: the user's if they have configured one, else a private one on loopback.

The private one runs in a thread. That costs a third of Prefect's own temporary server, which imports everything twice,
it cannot outlive a killed build, and it leaves the user's Prefect database alone.
"""

import asyncio
import atexit
import contextvars
import functools
import gc
import os
import secrets
import shutil
import socket
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any

import prefect
from prefect.client.orchestration import get_client
from prefect.settings import get_current_settings, temporary_settings

from gesturemill.flows.scratch import scratch_folder
from gesturemill.schemas.cache import cache_folder
from gesturemill.schemas.errors import InputError
from gesturemill.shutdown import skip_last_collections

_MOST_STOPPING_S = 10.0


@contextmanager
def prefect_server() -> Iterator[None]:
    url = get_current_settings().api.url
    if url:
        with get_client(sync_client=True) as client:
            if error := client.api_healthcheck():
                raise InputError(f"The Prefect server at {url} does not answer ({error}). Start it, or unset its URL.")
        yield
    else:
        with temporary_settings(_private_server()):
            yield


@functools.cache
def _private_server() -> dict[Any, Any]:
    """Starts it, once a process, and returns the settings that reach it."""
    until_exit = ExitStack()
    folder = until_exit.enter_context(scratch_folder("prefect"))
    atexit.register(until_exit.close)
    # Migrating a new database takes longer than all the rest, so a blank one is kept to copy.
    database, blank = folder / "prefect.db", cache_folder() / f"prefect-{prefect.__version__}-blank.db"
    if migrated := blank.exists():
        shutil.copyfile(blank, database)
    # A proxy would be sent the loopback requests too.
    os.environ["no_proxy"] = ",".join(filter(None, [os.getenv("no_proxy") or os.getenv("NO_PROXY"), "127.0.0.1"]))
    listener, password = socket.create_server(("127.0.0.1", 0)), secrets.token_urlsafe()
    settings: dict[Any, Any] = {
        "api.url": f"http://127.0.0.1:{listener.getsockname()[1]}/api",
        "api.auth_string": password,
        "api.key": None,
        "server.api.auth_string": password,
        "server.database.connection_url": f"sqlite+aiosqlite:///{database}",
        "server.memoize_block_auto_registration": False,
        "server.services.task_run_recorder.batch_size": 300,  # one by one it falls behind, and drops past 10,000 events
        "server.services.task_run_recorder.flush_interval": 1,
        "server.ui.enabled": False,
    }
    with temporary_settings(settings), _no_collection():
        _serve(listener, migrated)
    if not migrated:
        with suppress(OSError):  # a cache that cannot be written only costs time
            _keep_copy(database, blank)
    return settings


@contextmanager
def _no_collection() -> Iterator[None]:
    """Loading the server makes many objects and little garbage."""
    with ExitStack() as stack:
        if gc.isenabled():
            gc.disable()
            stack.callback(gc.enable)
        yield


def _serve(listener: socket.socket, migrated: bool) -> None:
    import uvicorn
    from prefect.server.api.server import create_app
    from prefect.server.database import provide_database_interface
    from prefect.server.services.task_run_recorder import TaskRunRecorder

    # The app's own lifespan would also poll for automations and background jobs, of which there are none.
    server = uvicorn.Server(uvicorn.Config(create_app(ephemeral=True), log_config=None, lifespan="off"))

    async def serve() -> None:
        if not migrated:
            await provide_database_interface().create_db()
        async with TaskRunRecorder.running():
            await server.serve([listener])

    loop, parked = asyncio.new_event_loop(), threading.Event()
    run = functools.partial(contextvars.copy_context().run, loop.run_until_complete, serve())
    thread = threading.Thread(target=run, daemon=True)
    thread.start()

    def park() -> None:
        parked.set()
        threading.Event().wait()

    @atexit.register  # Prefect's client has sent its last events by then
    def halt() -> None:
        """A thread inside native code when Python ends aborts the process, and an orderly shutdown takes seconds."""
        if thread.is_alive():
            loop.call_soon_threadsafe(park)
            parked.wait(_MOST_STOPPING_S)
        skip_last_collections()

    while not server.started:
        thread.join(0.02)
        if not thread.is_alive():
            raise RuntimeError("Prefect's server did not start. PREFECT_LOGGING_HANDLERS_CONSOLE_LEVEL=INFO shows why.")


def _keep_copy(database: Path, copy: Path) -> None:
    snapshot = database.with_name("snapshot.db")
    with closing(sqlite3.connect(database)) as source, closing(sqlite3.connect(snapshot)) as target:
        source.backup(target)
    copy.parent.mkdir(parents=True, exist_ok=True)
    partial = copy.with_suffix(f".{secrets.token_hex(4)}.partial")
    shutil.copyfile(snapshot, partial)
    partial.replace(copy)
