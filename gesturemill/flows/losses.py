"""Stops a source early when most of its items keep nothing, and names the common cause."""

from collections import Counter

from gesturemill.flows.faults import PASSING
from gesturemill.flows.items import Made
from gesturemill.schemas.errors import InputError
from gesturemill.tasks.synth.script import GIVE_UP_AFTER


class Losses:
    """Of one run. Lost items are stored like the others, so the next run goes on past them."""

    def __init__(self, source: str, most_share: float, endless: bool) -> None:
        self._source, self._most_share, self._endless = source, most_share, endless
        self._items = self._barren_in_a_row = self._failed_in_a_row = 0
        self._causes: Counter[str] = Counter()
        self._latest: dict[str, tuple[dict[str, str], bool]] = {}  # by cause: a row of `dropped`, and whether it passes
        self._last_cause = ""
        self.passing = 0  # items lost to faults that may pass by themselves

    def note(self, made: Made, failed_before: bool = False) -> None:
        self.passing += made.passing
        if made.failed and failed_before:  # they come first, so enough of them would stop every later run
            return
        drops = [] if made.frames else made.tables["dropped"].to_pylist()
        if drops and drops[-1]["reason"] == "removed_from_table":  # the user's own wish
            return
        self._items += 1
        self._barren_in_a_row = 0 if made.frames else self._barren_in_a_row + 1
        self._failed_in_a_row = self._failed_in_a_row + 1 if made.failed else 0
        if not made.frames:
            drop = (
                drops[-1] if drops else {"stage": "import", "reason": "empty", "recording": "one", "detail": "no clip"}
            )
            kind = drop["detail"].split(":")[0] if drop["reason"] == "error" else drop["reason"]
            self._last_cause = f"{kind} at the {drop['stage']} stage"
            self._causes[self._last_cause] += 1
            self._latest[self._last_cause] = drop, made.passing

    @property
    def stop(self) -> InputError | None:
        lost, advice = self._causes.total(), ""
        in_a_row = self._barren_in_a_row if self._endless else self._failed_in_a_row * (self._most_share < 1)
        if self._items >= GIVE_UP_AFTER and lost > self._most_share * self._items:
            problem, cause = f"{lost:,} of {self._items:,} items kept nothing", self._causes.most_common(1)[0][0]
            advice = " If such losses are expected, raise the source's max_lost_share."
        elif in_a_row >= GIVE_UP_AFTER:  # as when a server goes down after a good start
            problem, cause = f"{in_a_row} items in a row kept nothing", self._last_cause
        else:
            return None
        drop, passing = self._latest[cause]
        return InputError(
            f"{self._source!r} stopped early, since {problem}.{advice}\n"
            f"The commonest cause: {cause}, {self._causes[cause]:,} times. For {drop['recording']}: {drop['detail']}",
            PASSING if passing else "nothing_kept",
        )
