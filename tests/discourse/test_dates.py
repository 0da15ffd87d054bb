"""The date tag, as Discourse reads it."""

from datetime import UTC, datetime, timedelta

import pytest

from forum_host.files.times import read_moment
from forum_host.reading.cooking import cook
from forum_host.render import filters

MIDNIGHT = datetime(2030, 3, 2, tzinfo=UTC)
RELEASED = '[date=2030-03-02 time=00:00:00 timezone="UTC" format="LLL"]'


def test_a_date_near_today_is_shown_in_full_and_can_be_pasted_back():
    tag = filters.date(MIDNIGHT)
    assert 'calendar="off"' in tag and 'data-date="2030-03-02"' in cook(tag)
    assert read_moment(tag, MIDNIGHT - timedelta(days=1), UTC) == MIDNIGHT


@pytest.mark.parametrize("tag", [RELEASED, filters.date(MIDNIGHT)])
def test_a_stored_date_is_found_whichever_release_wrote_it(tag):
    other = filters.date(MIDNIGHT + timedelta(seconds=1))
    assert filters.replace_date(f"{tag}, {other}", MIDNIGHT, r"\1") == rf"\1, {other}"
