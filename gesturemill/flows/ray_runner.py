"""Makes each shard as a Prefect task on a Ray cluster. Its rows come back, so one process still does the writing."""

import functools
import logging
import os
import pickle
import platform
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from prefect import task
from prefect.cache_policies import NO_CACHE
from prefect.settings import get_current_settings

from gesturemill.flows import NO_TELEMETRY
from gesturemill.flows.faults import PASSING
from gesturemill.flows.header import code_hash
from gesturemill.flows.items import Target
from gesturemill.flows.schedule import WAIT_S, Batch, Outcome, Runner, outcome_of
from gesturemill.flows.sources import Source
from gesturemill.flows.workers import WorkerError, Workers
from gesturemill.schemas.errors import InputError

try:
    import ray
    from prefect_ray import RayTaskRunner
except ImportError:
    raise InputError('`ray` in the manifest needs an extra: pip install ".[ray]".') from None

_AHEAD = 1.5  # shards under way for each CPU


class RayRunner(Runner):
    def __init__(self, address: str, most_workers: int | None, target: Target, sources: Sequence[Source]) -> None:
        self._most_workers, self._connection = most_workers, ExitStack()
        self._job, self._target = (code_hash(), str(Path.cwd())), target
        self._preparations = {source.name: pickle.dumps(source.prepare) for source in sources}
        self._on_item: dict[Batch, Callable[[Outcome], None]] = {}
        if not ray.is_initialized():
            try:  # given an address, Ray starts no cluster of its own
                ray.init(
                    address, runtime_env={"env_vars": NO_TELEMETRY}, logging_level=logging.ERROR, log_to_driver=False
                )
            except (ConnectionError, ValueError) as error:
                passing = not isinstance(error, ray.exceptions.AuthenticationError | ValueError)
                raise InputError(
                    f"Cannot join Ray at {address!r}: {error}", PASSING if passing else "bad_input"
                ) from None
            self._connection.callback(ray.shutdown)
        if len({node["NodeManagerAddress"] for node in ray.nodes() if node["Alive"]}) > 1 and _server_is_local():
            self.stop()
            raise InputError("The cluster has several machines. Set PREFECT_API_URL to a server that they all reach.")

    def task_runner(self) -> Any:
        return RayTaskRunner()  # it uses the connection that is open

    def is_full(self, batches: Sequence[Batch]) -> bool:
        return len(batches) >= (self._most_workers or max(_AHEAD * ray.cluster_resources().get("CPU", 0), 2))

    def start(self, batch: Batch, on_item: Callable[[Outcome], None]) -> None:
        # As bytes: Prefect would walk through anything else, and they are only read once the code is known to match.
        work = pickle.dumps((self._preparations[batch.feed.source.name], batch.calls, self._target))
        batch.futures, self._on_item[batch] = [make_shard.submit(batch.name, *self._job, work)], on_item

    def outcomes(self, batch: Batch) -> list[Outcome]:
        (future,) = batch.futures
        while not ray.wait([future.wrapped_future], timeout=WAIT_S)[0]:
            pass
        try:
            outcomes: list[Outcome] = pickle.loads(future.result())
        except ray.exceptions.RayError as error:  # Ray has tried again, on other nodes if there were any
            raise InputError(f"The Ray cluster lost the shard {batch.name}: {error}", PASSING) from None
        on_item = self._on_item.pop(batch)
        for outcome in outcomes:
            on_item(outcome)
        return outcomes

    def cancel(self, batch: Batch) -> None:
        del self._on_item[batch]
        ray.cancel(batch.futures[0].wrapped_future)

    def stop(self) -> None:
        for batch in list(self._on_item):
            self.cancel(batch)
        self._connection.close()


@task(name="make-shard", task_run_name="{name}", cache_policy=NO_CACHE, persist_result=False, retries=0)
def make_shard(name: str, code: str, folder: str, work: bytes) -> bytes:
    """In a worker process as on one machine, so that an item which crashes costs only itself."""
    if code != code_hash():
        raise InputError(f"The Ray node {platform.node()} has another version of gesturemill than this machine.")
    with suppress(OSError):  # a manifest's paths may be relative. A node needs none of them for plain synthesis
        os.chdir(folder)
    prepare, calls, target = pickle.loads(work)
    _prepare(prepare)
    return pickle.dumps([outcome_of(_worker().submit(make, target, limit_s=limit_s)) for make, limit_s in calls])


@functools.cache
def _worker() -> Workers:
    return Workers(1)


@functools.cache
def _prepare(pickled: bytes) -> None:
    """Each node fetches its own voices."""
    try:
        _worker().submit(pickle.loads(pickled)).result()
    except WorkerError as error:
        reason = PASSING if error.passing else "bad_input"
        raise InputError(f"The Ray node {platform.node()} cannot make this source: {error}", reason) from None


def _server_is_local() -> bool:
    host = urlsplit(get_current_settings().api.url or "").hostname or "localhost"
    return host in ("localhost", "::1") or host.startswith("127.")
