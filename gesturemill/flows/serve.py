"""Scheduled builds: a deployment on the user's Prefect server, whose every run reads the manifest anew."""

import asyncio
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from prefect import flow, task
from prefect.cache_policies import NO_CACHE
from prefect.deployments.runner import EntrypointType
from prefect.runner import Runner
from prefect.runtime import flow_run
from prefect.schedules import Cron
from prefect.settings import get_current_settings

from gesturemill.flows.build import build
from gesturemill.flows.faults import PASSING, is_passing
from gesturemill.flows.feed import Step
from gesturemill.flows.folder import manifest_and_folder, require_ours
from gesturemill.flows.server import prefect_server
from gesturemill.flows.shard_flow import run_name
from gesturemill.schemas.errors import InputError
from gesturemill.schemas.location import Location

RETRY_DELAYS_S = [30.0, 300.0, 1800.0]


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
    on_start: Callable[[str], None] = lambda _: None,
) -> None:
    """Returns when interrupted. Without `cron`, runs are started from Prefect's UI or command line."""
    _, folder = manifest_and_folder(manifest, out)
    require_ours(folder, overwrite=False)
    if batch_minutes is not None:
        Step(batch_minutes)  # refuses a bad one now, not at the first run
    if not get_current_settings().api.url:
        raise InputError(
            "A schedule needs a Prefect server. Run `prefect server start`, and set PREFECT_API_URL to it."
        )
    name = name or re.sub(r"[^\w.-]+", "-", folder.name)
    runner = Runner(name=name, limit=1, pause_on_shutdown=True)
    with prefect_server():
        try:
            deployment: Any = scheduled_build.to_deployment(
                name,
                schedule=Cron(cron, timezone=timezone) if cron else None,
                parameters={
                    "manifest": str(manifest.absolute()),
                    "out": str(folder.root),
                    "batch_minutes": batch_minutes,
                    "workers": workers,
                },
                entrypoint_type=EntrypointType.MODULE_PATH,
            )
        except ValueError as error:
            raise InputError(f"The deployment cannot be made: {error}") from None
        runner.add_deployment(deployment)
        on_start(f"{scheduled_build.name}/{name}")
        asyncio.run(runner.start())
