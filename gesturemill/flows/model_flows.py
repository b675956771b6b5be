"""The Prefect flows that follow a build: tokens, with a task for each shard, and training."""

from collections.abc import Callable, Sequence

from prefect import flow, task
from prefect.cache_policies import NO_CACHE

from gesturemill.flows.server import prefect_server
from gesturemill.flows.shard_flow import run_name


def run_token_flow(corpus: str, files: Sequence[str], store: Callable[[str], None]) -> None:
    @task(name="make-tokens", task_run_name="{name}", cache_policy=NO_CACHE, persist_result=False, retries=0)
    def make_tokens(name: str) -> None:
        store(name)

    def each_shard() -> None:
        for name in files:
            make_tokens(name)

    run_as_flow("gesturemill-tokens", corpus, each_shard)


def run_as_flow[Result](name: str, subject: str, work: Callable[[], Result]) -> Result:
    with prefect_server():
        return flow(name=name, flow_run_name=run_name(subject), persist_result=False, retries=0)(work)()
