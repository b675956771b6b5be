"""Which scripts a build by minutes keeps, whatever the estimates and the order of work."""

from collections import deque
from types import SimpleNamespace

import numpy as np
import pyarrow as pa
from hypothesis import given, settings
from hypothesis import strategies as st

from gesturemill.flows.feed import Feed, Step
from gesturemill.flows.items import Made
from gesturemill.flows.resume import surplus_shards
from gesturemill.flows.sources import Item
from gesturemill.tasks.synth.script import GIVE_UP_AFTER

DROP = {"stage": "speech", "reason": "unspeakable", "recording": "7", "detail": "no words"}
TABLES = dict.fromkeys(("clips", "windows", "dropped"), pa.Table.from_pylist([DROP]))


class Shelf:
    """Keeps receipts as a corpus would, without the files."""

    def __init__(self):
        self.receipts = {}

    def add(self, name, source, settings_hash, members, tables, scripts, cpu_s, tokens):
        self.receipts[name] = SimpleNamespace(name=name, source=source, members=members, tokens=0)

    def numbers(self):
        return [int(member.key) for _, receipt in sorted(self.receipts.items()) for member in receipt.members]


def run(shelf, frames, target, estimate, ahead, failing=(), step=None):
    source = SimpleNamespace(name="synth", target_frames=target, keys=lambda: map(str, range(10**9)), seed=0)
    source.entry, source.count, source.tokens = SimpleNamespace(max_lost_share=1), None, 0
    failed = {member.key: name for name, each in shelf.receipts.items() for member in each.members if member.failed}
    for name in set(failed.values()):
        del shelf.receipts[name]
    source.item = lambda key: Item(int(key), key, key, key, str, 0.25, estimate)
    while True:
        feed, batches = Feed(source, shelf, "", step, failed), deque()
        while True:
            while len(batches) < ahead and (items := feed.take()):
                batches.append(items)
            if not batches:
                break
            items = batches.popleft()
            feed.accept(items, [Made(TABLES, frames[item.number], item.key, item.number in failing) for item in items])
        surplus = surplus_shards(shelf, source)
        if not surplus:
            return feed
        for receipt in surplus:
            del shelf.receipts[receipt.name]


@settings(max_examples=200)
@given(st.integers(0, 999), st.integers(1, 3000), st.integers(0, 2000), st.integers(20, 400), st.integers(1, 5))
def test_the_shortest_run_that_reaches_the_minutes_is_kept(seed, target, more, estimate, ahead):
    rng, shelf = np.random.default_rng(seed), Shelf()
    frames = rng.integers(30, 200, 999) * (rng.random(999) > 0.2)

    def expected(target):
        return list(range(np.searchsorted(np.cumsum(frames), target) + 1))

    run(shelf, frames, target, estimate, ahead)
    assert shelf.numbers() == expected(target)

    before = dict(shelf.receipts)
    run(shelf, frames, target + more, estimate, ahead)
    assert shelf.numbers() == expected(target + more) and before.items() <= shelf.receipts.items()

    for name in set(rng.choice(list(shelf.receipts), 2)):  # lost, and remade at other lengths
        for member in shelf.receipts.pop(name).members:
            frames[int(member.key)] = rng.integers(1, 600)
    run(shelf, frames, target + more, estimate, ahead)
    assert shelf.numbers() == expected(target + more)


def test_a_source_that_keeps_nothing_is_given_up():
    shelf = Shelf()
    assert run(shelf, [0] * 999, 10**6, 100, 2).stop and len(shelf.numbers()) == GIVE_UP_AFTER


def test_items_that_always_fail_hold_up_no_batch_and_remake_no_clip():
    shelf, frames = Shelf(), [180, 0] * 999
    for minutes in range(1, 6):  # the later runs start with more failures in a row than would stop a source
        before = {name: each for name, each in shelf.receipts.items() if any(one.frames for one in each.members)}
        assert not run(shelf, frames, 10**6, 100, 2, range(1, 999, 2), Step(1)).stop
        assert shelf.numbers() == list(range(20 * minutes - 1))
        assert all(shelf.receipts[name] is each for name, each in before.items())
