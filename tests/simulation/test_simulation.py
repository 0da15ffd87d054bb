"""A quick set of seeds, and proof that the checks catch a daemon that has been broken."""

import random
import re
from dataclasses import replace
from datetime import timedelta

import pytest

from forum_host.hosting.course import delivery
from forum_host.hosting.course.timekeeper import Heard
from forum_host.hosting.daemon.listening import Listening
from forum_host.hosting.outbound.posting import Poster
from tests.simulation.mix import plans_for
from tests.simulation.running import simulate

STORM = 199  # of Correspondence, which restarts fastest


@pytest.mark.parametrize("seed", [0, 3, 4, 5, STORM])
def test_the_promises_hold(seed):
    assert simulate(seed).total() > 0


def publishes_at_once(seed):
    return all(plan.keys["approval"] == "auto" for plan in plans_for(seed, random.Random(seed)))


def first_failure(seeds):
    with pytest.raises(AssertionError) as failure:
        for seed in seeds:
            simulate(seed)
    return str(failure.value)


def test_it_catches_an_outbox_that_does_not_look_before_sending_again(monkeypatch):
    look = Poster._look

    def only_for_topics(self, row):
        """Their external ids would make the forum refuse them for ever."""
        self._save(replace(row, status="ready")) if row.attempt.topic_id else look(self, row)

    monkeypatch.setattr(delivery, "confirm_sighted", lambda bot, rows: False)
    monkeypatch.setattr(Poster, "_look", only_for_topics)
    failure = first_failure(range(20))
    assert "on the forum twice" in failure
    assert "Replay it with" in failure


def test_it_catches_a_phase_closed_without_the_deadline_sweep(monkeypatch):
    def never_waits(self, game):
        return self.feed.heard(game) and Heard(*[self.feed.heard_at + timedelta(minutes=1)] * 2)

    monkeypatch.setattr(Listening, "heard", never_waits)
    # A draft that waits for its host is remade by what comes in meanwhile, and so hides this.
    seeds = [seed for seed in range(98) if publishes_at_once(seed)]
    assert re.search("should have brought|was lost", first_failure(seeds))
