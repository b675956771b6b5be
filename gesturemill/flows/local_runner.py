"""Makes a build's items on this machine's cores."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait

from gesturemill.flows.items import Made, Target
from gesturemill.flows.schedule import WAIT_S, Batch, Outcome, Runner, outcome_of
from gesturemill.flows.workers import WorkerError, Workers
from gesturemill.tasks.embody import warm_filter


class LocalRunner(Runner):
    """A shard's items are spread over all the workers, so that one shard can fill a machine."""

    def __init__(self, workers: int, target: Target) -> None:
        self._workers, self._target, self._begun = Workers(workers), target, False

    def is_full(self, batches: Sequence[Batch]) -> bool:
        return sum(len(batch.items) for batch in batches[1:]) >= 2 * self._workers.count

    def start(self, batch: Batch, on_item: Callable[[Outcome], None]) -> None:
        def report(future: Future[Made]) -> None:
            if not future.cancelled() and isinstance(future.exception(), WorkerError | None):
                on_item(outcome_of(future))

        if not self._begun and min(self._workers.count, len(batch.items)) > 1:
            # On a first run, one worker compiles the last stage while the others compile those before it.
            self._workers.submit(warm_filter, self._target.robot)
        self._begun = True
        batch.futures = [self._workers.submit(make, self._target, limit_s=limit_s) for make, limit_s in batch.calls]
        for future in batch.futures:
            future.add_done_callback(report)

    def outcomes(self, batch: Batch) -> list[Outcome]:
        from gesturemill.flows.shard_flow import gather_shard

        def gather() -> None:
            while wait(batch.futures, timeout=WAIT_S).not_done:
                pass

        gather_shard(batch.name, gather)
        return [outcome_of(future) for future in batch.futures]

    def cancel(self, batch: Batch) -> None:
        for future in batch.futures:
            future.cancel()

    def stop(self) -> None:
        self._workers.stop()
