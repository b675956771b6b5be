import pytest

from gesturemill.flows.cron import next_runs
from gesturemill.schemas.errors import InputError


def test_the_next_runs_are_on_the_zones_clock():
    runs = next_runs(" 30  4 * * MON ", "Asia/Tokyo")
    assert [f"{run:%a %H:%M %z}" for run in runs] == ["Mon 04:30 +0900"] * 3 and (runs[2] - runs[0]).days == 14


@pytest.mark.parametrize(
    ("cron", "zone", "message"),
    [
        ("0 2 * * *", "new york", "such as America/New_York"),
        ("0 2 * * *", "", "Unknown time zone"),
        ("0 0 2 * * *", "UTC", "too many fields"),  # Prefect would run it once a month, 60 times
        ("0 2 31 2 *", "UTC", "no day that exists"),
        ("", "UTC", "cannot be read"),
    ],
)
def test_a_schedule_that_would_not_run_as_meant_is_refused(cron, zone, message):
    with pytest.raises(InputError, match=message):
        next_runs(cron, zone)
