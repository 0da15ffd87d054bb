from datetime import UTC, datetime, timedelta
from types import SimpleNamespace
from zoneinfo import ZoneInfo

import pytest

from forum_host.files.times import read_daily_time, read_moment
from forum_host.hosting.course.deadlines import deadline_for, last_moment_for
from forum_host.rules.protocol import Phase

DAY = Phase("D1", timedelta(hours=24))


def first_phase(daily):
    return SimpleNamespace(round=None, file=SimpleNamespace(daily=daily))


def at(text):
    return datetime.fromisoformat(f"2030-{text}").replace(tzinfo=UTC)


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("17:00", "17:00 UTC"),
        (" 9.30 gmt ", "09:30 UTC"),
        ("17:00:30Z", "17:00:30 UTC"),
        ("12am", "00:00 UTC"),
        ("12 p.m.", "12:00 UTC"),
        ("5pm america/new york", "17:00 America/New_York"),
        ("17:00 America/Phoenix", "17:00 America/Phoenix"),
        ("17:00 +0530", "17:00 UTC+05:30"),
        ("17:00 UTC-3", "17:00 UTC-03:00"),
    ],
)
def test_a_daily_time_is_read_and_survives_being_stored(typed, read):
    assert str(read_daily_time(typed)) == read
    assert read_daily_time(read) == read_daily_time(typed)


@pytest.mark.parametrize(
    "typed",
    ["", "17", "1020", "24:00", "17:60", "13pm", "noon", "17:00 EST", "17:00 +25", "17:00 +02:99"],
)
def test_what_is_no_daily_time_is_refused_with_the_right_form(typed):
    with pytest.raises(ValueError, match="write"):
        read_daily_time(typed)


@pytest.mark.parametrize(
    ("typed", "moment"),
    [
        ("18:00", "03-01 17:00"),
        ("9:00", "03-02 08:00"),
        ("2030-7-4 18:00", "07-04 16:00"),
        ("2030-03-04T17:00:00Z", "03-04 17:00"),
        ('[date=2030-03-04 time=12:00:00 timezone="America/New_York"]', "03-04 17:00"),
    ],
)
def test_a_moment_is_read_in_the_games_zone_unless_it_names_one(typed, moment):
    assert read_moment(typed, at("03-01 12:00"), ZoneInfo("Europe/Berlin")) == at(moment)


@pytest.mark.parametrize(
    ("daily", "published", "deadline"),
    [
        ("17:00", "03-01 17:05", "03-02 17:00"),
        ("17:00", "03-02 05:00", "03-02 17:00"),
        ("17:00", "03-02 05:01", "03-03 17:00"),
        ("1:00 +09:00", "03-01 16:05", "03-02 16:00"),
        ("18:00 Europe/Berlin", "03-30 17:05", "03-31 16:00"),
        ("18:00 Europe/Berlin", "10-26 16:05", "10-27 17:00"),
        ("2:30 Europe/Berlin", "03-30 01:35", "03-31 01:30"),  # a time that the night skips
        ("2:30 Europe/Berlin", "10-27 00:35", "10-28 01:30"),  # and one that it has twice
    ],
)
def test_a_daily_deadline_is_the_first_at_least_half_a_phase_away(daily, published, deadline):
    daily = read_daily_time(daily)
    assert deadline_for(first_phase(daily), DAY, at(published)) == at(deadline)
    last = last_moment_for(first_phase(daily), DAY, at(deadline))
    assert deadline_for(first_phase(daily), DAY, last) == at(deadline)
    assert deadline_for(first_phase(daily), DAY, last + timedelta(seconds=1)) > at(deadline)


def test_other_phases_run_their_length():
    night = Phase("N1", timedelta(hours=12), keeps_daily_deadline=False)
    assert deadline_for(first_phase(read_daily_time("17:00")), night, at("03-01 17:20")) == at(
        "03-02 05:20"
    )
    assert deadline_for(first_phase(None), DAY, at("03-01 17:20")) == at("03-02 17:20")
    assert last_moment_for(first_phase(read_daily_time("17:00")), night, at("03-02 05:20")) is None
