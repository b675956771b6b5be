"""Scheduled builds: a deployment on the user's Prefect server, whose every run reads the manifest anew."""

import asyncio
import re
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any

import httpx
from prefect import flow, get_client, get_run_logger, task
from prefect.cache_policies import NO_CACHE
from prefect.deployments.runner import EntrypointType
from prefect.exceptions import ObjectNotFound
from prefect.logging import get_logger
from prefect.runner import Runner
from prefect.runtime import flow_run
from prefect.schedules import Cron
from prefect.settings import get_current_settings

from gesturemill.catalog.output import duration
from gesturemill.flows.build import build
from gesturemill.flows.cron import next_runs
from gesturemill.flows.estimate import estimate
from gesturemill.flows.faults import PASSING, is_passing
from gesturemill.flows.feed import Step
from gesturemill.flows.folder import manifest_and_folder
from gesturemill.flows.server import prefect_server
from gesturemill.flows.shard_flow import run_name
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.location import Location

RETRY_DELAYS_S = [30.0, 300.0, 1800.0]
_START_SERVER = "DO_NOT_TRACK=1 PREFECT_SERVER_ANALYTICS_ENABLED=false prefect server start"


def _fault_may_pass(_task: Any, _run: Any, state: Any) -> bool:
    return is_passing(state.result(raise_on_failure=False))


@task(
    name="build",
    retries=len(RETRY_DELAYS_S),
    retry_delay_seconds=RETRY_DELAYS_S,
    retry_condition_fn=_fault_may_pass,
    cache_policy=NO_CACHE,
    persist_result=False,
)
def build_next(manifest: str, out: str, step: Step | None, workers: int | None) -> int:
    """All tries share one `step`, so that a retry buys no further batch."""
    result = build(manifest, out, workers=workers, batch_minutes=step)
    log, summary = get_run_logger(), result.summary
    log.info(f"Added {result.new_clips:,} clips. {out} has {summary['clips']:,}, of {duration(summary['seconds'])}.")
    if result.failed_items:
        log.warning(
            f"{result.failed_items:,} items met an error, which `gesturemill info` names. They are tried again."
        )
    if result.passing_faults:
        raise InputError(f"{result.passing_faults:,} items met a fault that may pass.", PASSING)
    return result.new_clips


@flow(
    name="gesturemill",
    flow_run_name=lambda: run_name(Path(flow_run.parameters["out"]).name),
    persist_result=False,
    retries=0,
)
def scheduled_build(manifest: str, out: str, batch_minutes: float | None = None, workers: int | None = None) -> int:
    """Adds new recordings and the next batch of speech to a corpus."""
    return build_next(manifest, out, None if batch_minutes is None else Step(batch_minutes), workers)


def serve(
    manifest: Path,
    out: Location | None = None,
    cron: str | None = None,
    timezone: str = "UTC",
    batch_minutes: float | None = None,
    name: str | None = None,
    workers: int | None = None,
    on_start: Callable[[str, list[datetime]], None] = lambda *_: None,
) -> None:
    """Until interrupted. `on_start` gets the deployment's name and next runs."""
    _, folder = manifest_and_folder(manifest, out)
    if batch_minutes is not None:
        Step(batch_minutes)  # refuses a bad one now, not at the first run
    coming = [] if cron is None else next_runs(cron, timezone)
    if not get_current_settings().api.url:
        raise InputError(f"A schedule needs a Prefect server. Run `{_START_SERVER}`, and set PREFECT_API_URL to it.")
    name = name or re.sub(r"[^\w.-]+", "-", folder.name)
    parameters = {"manifest": str(manifest.absolute()), "out": str(folder.root)}
    try:
        deployment: Any = scheduled_build.to_deployment(
            name,
            schedule=None if cron is None else Cron(cron, timezone=timezone),
            parameters=parameters | {"batch_minutes": batch_minutes, "workers": workers},
            entrypoint_type=EntrypointType.MODULE_PATH,
        )
    except ValueError as error:
        raise InputError(f"The deployment cannot be made: {error}") from None
    with prefect_server():
        _refuse_anothers(full_name := f"{scheduled_build.name}/{deployment.name}", parameters["out"])
        estimate(manifest, out)  # what would fail the first run is better found now than at night
        runner = Runner(name=name, limit=1, pause_on_shutdown=False)
        identity: Any = runner.add_deployment(deployment)
        try:
            on_start(full_name, coming)
            _poll(runner)
        finally:
            with suppress(httpx.HTTPError), get_client(sync_client=True) as client:
                client.pause_deployment(identity)


def _refuse_anothers(full_name: str, out: str) -> None:
    """Two corpora may have one name, and registering replaces a deployment's parameters and schedule."""
    with suppress(ObjectNotFound), get_client(sync_client=True) as client:
        known = client.read_deployment_by_name(full_name)
        if not known.paused and known.parameters.get("out") != out:
            raise InputError(f"{full_name} is the schedule of {known.parameters.get('out')}. Pass another --name.")


def _poll(runner: Runner) -> None:
    """Left to itself, a runner ends for good after three failed polls, and takes a running build with it."""
    was_down = False
    while not runner.stopping:
        with get_client(sync_client=True) as client:
            if (down := client.api_healthcheck()) and not was_down:
                get_logger("runner").warning("The Prefect server does not answer (%s). Waiting for it.", down)
        if not (was_down := bool(down)):
            try:
                asyncio.run(runner.start(run_once=True))
            except* httpx.HTTPError as errors:
                get_logger("runner").warning("Asking for runs failed, and is tried again: %s", errors.exceptions[0])
        time.sleep(0 if runner.stopping else runner.query_seconds)
