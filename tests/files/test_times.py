from datetime import UTC, datetime

import pytest

from forum_host.files.times import read_end

NOW = datetime(2030, 3, 1, 9, tzinfo=UTC)  # a Friday


@pytest.mark.parametrize(
    ("typed", "end"),
    [
        ("3d", "03-04 09:00"),
        ("for 3 days, sorry all", "03-04 09:00"),
        ("1d 12h", "03-02 21:00"),
        ("a week.", "03-08 09:00"),
        ("two weeks", "03-15 09:00"),
        ("until tomorrow", "03-02 23:59"),
        ("till Friday please", "03-08 23:59"),
        ("until Mon 5pm", "03-04 17:00"),
        ("until March 5th", "03-05 23:59"),
        ("until Tuesday, 12 March", "03-12 23:59"),
        ("until the 5th of March", "03-05 23:59"),
        ("until 2030-03-05", "03-05 23:59"),
        ("until 2030-03-05 17:00 Europe/Berlin at least", "03-05 16:00"),
        ('until [date=2030-03-05 timezone="UTC"]', "03-05 23:59"),
        ("until 17:00", "03-01 17:00"),
    ],
)
def test_the_end_of_an_absence(typed, end):
    assert f"{read_end(typed, NOW, UTC):%m-%d %H:%M}" == end


@pytest.mark.parametrize("typed", ["", "3", "a while", "until 3/4", "until 2030-02-31", "the"])
def test_no_end_is_guessed(typed):
    with pytest.raises(ValueError, match="neither"):
        read_end(typed, NOW, UTC)
