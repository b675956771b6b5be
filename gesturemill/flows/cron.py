"""Says when a cron schedule will run, by the rules of Prefect's server, or why it will not do."""

import asyncio
from datetime import datetime
from zoneinfo import available_timezones

from prefect.server.schemas.schedules import CronSchedule

from gesturemill.schemas.errors import InputError

_FIELDS = 'Give minute, hour, day, month and weekday, as in "0 2 * * *".'


def next_runs(cron: str, timezone: str) -> list[datetime]:
    if timezone not in (zones := available_timezones()):
        word = timezone.strip().lower().replace(" ", "_")
        meant = [name for name in sorted(zones) if word in (name.lower(), name.lower().rpartition("/")[2])]
        raise InputError(f"Unknown time zone {timezone!r}. Give a name such as {(*meant, 'Europe/Paris')[0]}.")
    if cron.split()[5:6] == ["*"]:  # Spring and Quartz put the seconds first, and Prefect last
        raise InputError(f"The schedule {cron!r} has too many fields. {_FIELDS}")
    try:
        schedule = CronSchedule(cron=cron, timezone=timezone)
    except ValueError:
        raise InputError(f"The schedule {cron!r} cannot be read. {_FIELDS}") from None
    try:
        return list(asyncio.run(schedule.get_dates(3)))
    except ValueError:
        raise InputError(f"The schedule {cron!r} names no day that exists. {_FIELDS}") from None
