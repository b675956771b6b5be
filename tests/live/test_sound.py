import threading

import miniaudio
import numpy as np
import pytest

from gesturemill.live.clock import WallClock
from gesturemill.live.hearing import microphone
from gesturemill.live.sound import Playout, loudspeaker


@pytest.mark.parametrize("card_rate", [0.998, 1.0, 1.002])
def test_a_sound_card_with_its_own_clock_stays_within_a_frame(card_rate):
    """Each sample's value is its number. Unchecked, this card would be 3.6 frames off after the minute."""
    playout, rng, frame, drifts_s, breaks, last = Playout(), np.random.default_rng(0), 0, [], 0, 0
    for period in range(6000):
        asked_s = period * 0.01 / card_rate
        while frame / 30 <= asked_s:
            playout.add(np.arange(frame * 800 + 1, frame * 800 + 801, dtype=np.float32), (frame + 1) / 30)
            frame += 1
        samples = playout.take(240, asked_s + 0.01 + rng.uniform(-0.003, 0.003))
        if samples[0]:
            drifts_s.append(asked_s + 0.01 - 1 / 30 - samples[0] / 24_000)
        breaks, last = breaks + (period > 5 and (np.diff(samples, prepend=last) != 1).any()), samples[-1]
    assert len(drifts_s) > 5950 and np.abs(drifts_s).max() < 0.02
    assert breaks <= (0 if card_rate == 1 else 30)


def test_the_sound_library_takes_and_gives_samples():
    with loudspeaker([miniaudio.Backend.NULL]) as playout:
        take, periods = playout.take, threading.Semaphore(0)
        playout.take = lambda *arguments: (periods.release(), take(*arguments))[1]
        assert all(periods.acquire(timeout=600) for _ in range(3))
    with microphone([miniaudio.Backend.NULL]) as blocks:
        assert [next(blocks).shape for _ in range(2)] == [(512,)] * 2


def test_the_wall_clock_does_not_hurry_after_a_stall(monkeypatch):
    now_s, times_s, clock = [100.0], [], WallClock()
    monkeypatch.setattr("gesturemill.live.clock.monotonic", lambda: now_s[0])
    monkeypatch.setattr("gesturemill.live.clock.sleep", lambda seconds: now_s.__setitem__(0, now_s[0] + seconds))
    for step in range(40):
        now_s[0] += 0.5 if step == 20 else 0.003
        clock.wait(0.01)
        times_s.append(now_s[0])
    assert times_s[19] - times_s[9] == pytest.approx(0.1) and times_s[30] - times_s[20] >= 0.089
