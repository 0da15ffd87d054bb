"""Times of day and moments, as hosts write them."""

import re
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

_TIME = re.compile(
    r"(?P<hour>\d{1,2})(?:[:.h](?P<minute>\d\d)(?::(?P<second>\d\d))?)?\s*"
    r"(?:(?P<half>[ap])\.?m\.?(?![a-z]))?\s*(?P<zone>.*)",
    re.IGNORECASE,
)
_OFFSET = re.compile(r"(?:utc|gmt)?\s*([+-])(\d{1,2})(?::?([0-5]\d))?", re.IGNORECASE)
_DATE = re.compile(r"(\d{4})-(\d\d?)-(\d\d?)[ T,]*(.*)", re.IGNORECASE)
_DATE_TAG = re.compile(r"\[date=([^\]]*)\]", re.IGNORECASE)


@dataclass(frozen=True)
class DailyTime:
    time: time
    zone: tzinfo

    def __str__(self) -> str:
        return f"{self.time.isoformat('seconds' if self.time.second else 'minutes')} {self.zone}"

    def on(self, day: date) -> datetime:
        return datetime.combine(day, self.time, self.zone).astimezone(UTC)

    def first_from(self, moment: datetime) -> datetime:
        today = moment.astimezone(self.zone).date()
        return self.on(today) if self.on(today) >= moment else self.on(today + timedelta(days=1))


def read_daily_time(typed: str, zone: tzinfo = UTC) -> DailyTime:
    """Read `17:00`, `17:00 UTC`, `5pm Europe/Berlin` or `17:00 +02:00`."""
    found = _TIME.fullmatch(typed.strip())
    if found and (found["minute"] or found["half"]):
        hour, minute, second = (int(found[part] or 0) for part in ("hour", "minute", "second"))
        if found["half"]:
            hour = hour % 12 + 12 * (found["half"].lower() == "p") if 1 <= hour <= 12 else 24
        if hour < 24 and minute < 60 and second < 60:
            return DailyTime(time(hour, minute, second), _read_zone(found["zone"]) or zone)
    raise ValueError(f"{typed!r} is not a time of day; write it like 17:00 UTC")


def _read_zone(typed: str) -> tzinfo | None:
    if not typed:
        return None
    if typed.casefold() in ("utc", "gmt", "z", "etc/utc"):
        return UTC
    if (offset := _OFFSET.fullmatch(typed)) and int(offset[2]) < 15:
        length = timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0))
        return timezone(-length if offset[1] == "-" else length)
    if name := _places().get(typed.casefold().replace(" ", "_")):
        return ZoneInfo(name)
    raise ValueError(f"{typed!r} is not a time zone; write UTC, UTC+2 or a place: Europe/Berlin")


@cache
def _places() -> dict[str, str]:
    # Short names are left out: people write EST all year round, and the zone of that name does not
    # keep summer time.
    return {name.casefold(): name for name in available_timezones() if "/" in name}


def read_moment(typed: str, now: datetime, zone: tzinfo) -> datetime:
    """Read `2027-01-04 17:00 UTC`, the composer's date tag, or a time of day for the next one."""
    if tag := _DATE_TAG.search(typed):
        parts = dict(re.findall(r"(\w+)=[\"“]?([^\s\"”]+)", f"date={tag[1]}"))
        typed = f"{parts.get('date')} {parts.get('time', '')} {parts.get('timezone', '')}"
    if dated := _DATE.fullmatch(typed.strip()):
        return read_daily_time(dated[4], zone).on(date(*map(int, dated.groups()[:3])))
    return read_daily_time(typed, zone).first_from(now)
