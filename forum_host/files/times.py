"""Times of day and moments, as hosts write them."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from forum_host.rules.settings import read_duration

_TIME = re.compile(
    r"(?P<hour>\d{1,2})(?:[:.h](?P<minute>\d\d)(?::(?P<second>\d\d))?)?\s*"
    r"(?:(?P<half>[ap])\.?m\.?(?![a-z]))?\s*(?P<zone>.*)",
    re.IGNORECASE,
)
_OFFSET = re.compile(r"(?:utc|gmt)?\s*([+-])(\d{1,2})(?::?([0-5]\d))?", re.IGNORECASE)
_DATE = re.compile(r"(\d{4})-(\d\d?)-(\d\d?)[ T,]*(.*)", re.IGNORECASE)
_DATE_TAG = re.compile(r"\[date=([^\]]*)\]", re.IGNORECASE)
_LEAD_IN = re.compile(r"\A(?:\s*(?:for|untill?|till?|to|through|next|about|the)\b)*", re.I)
_MOST_WORDS = 6
_NUMBERS = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday".split()  # noqa: SIM905
_MONTHS = """january february march april may june july august september october november
    december""".split()  # noqa: SIM905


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
    typed = _untagged(typed)
    if dated := _DATE.fullmatch(typed.strip()):
        return read_daily_time(dated[4], zone).on(date(*map(int, dated.groups()[:3])))
    return read_daily_time(typed, zone).first_from(now)


def _untagged(typed: str) -> str:
    if tag := _DATE_TAG.search(typed):
        parts = dict(re.findall(r"(\w+)=[\"“]?([^\s\"”]+)", f"date={tag[1]}"))
        return f"{parts.get('date')} {parts.get('time', '')} {parts.get('timezone', '')}"
    return typed


def read_end(typed: str, now: datetime, zone: tzinfo) -> datetime:
    """Read `3d`, `for a week`, `until Friday`, `until 5 March` or a moment. Any words may follow.

    A day without a time lasts to its end.
    """
    words = _LEAD_IN.sub("", _untagged(typed)).replace(",", " ").split()[:_MOST_WORDS]
    for length in range(len(words), 0, -1):
        with suppress(ValueError, OverflowError):
            return _end(" ".join(words[:length]).rstrip(".!:;"), now, zone)
    raise ValueError(f"{typed!r} is neither a length of time nor a date")


def _end(typed: str, now: datetime, zone: tzinfo) -> datetime:
    text, today = typed.casefold(), now.astimezone(zone).date()
    if day := _read_day(text, today):
        return DailyTime(time(23, 59), zone).on(day)
    first, _, rest = text.partition(" ")
    if day := _read_day(first, today):
        return read_daily_time(rest.removeprefix("at "), zone).on(day)
    text = f"{_NUMBERS.get(first, first)} {rest}".strip()
    if weeks := re.fullmatch(r"(\d{1,3}) ?(?:w|weeks?)", text):
        return now + timedelta(weeks=int(weeks[1]))
    with suppress(ValueError):
        return now + read_duration(text)
    return read_moment(typed, now, zone)


def _read_day(text: str, today: date) -> date | None:
    """A weekday, or a day of a month, is the next such. `3/4` is left out: it has two readings."""
    if (dated := _DATE.fullmatch(text)) and not dated[4]:
        return date(*map(int, dated.groups()[:3]))
    if text in ("today", "tonight", "tomorrow"):
        return today + timedelta(days=text == "tomorrow")
    words = set(re.sub(r"(?<=\d)(?:st|nd|rd|th)\b|\b(?:the|of)\b", "", text).split())
    for day in (today + timedelta(days=ahead) for ahead in range(1, 367)):
        weekday, month = _WEEKDAYS[day.weekday()], _MONTHS[day.month - 1]
        rest = words - {weekday, weekday[:3]}
        if words and rest in (set(), {str(day.day), month}, {str(day.day), month[:3]}):
            return day
    return None
