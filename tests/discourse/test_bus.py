"""The doorbell, against the sandbox."""

import time
from contextlib import ExitStack

import pytest

from forum_host import sandbox
from forum_host.discourse.bus import Change, Ring, in_background
from forum_host.discourse.clock import Clock
from forum_host.discourse.forum import Forum
from tests.rig import KEY, VirtualClock


class Door:
    """The bot, listening at one PM."""

    def __init__(self, stack, site, clock, wait):
        self.site, self.clock = site, clock
        self.pm = site.create_pm("hostbot", ["ann"], "Your role", "You are the doctor.").topic_id
        url = stack.enter_context(sandbox.serve(site))
        self.forum = Forum(url, "hostbot", KEY, 45, clock, bus_wait=wait)
        self.bell = self.forum.doorbell(site.bot.id)

    def tick(self):
        self.bell.listen([self.pm])
        return self.bell.rings()

    def spent_in_a_minute(self):
        for _ in range(60):
            self.clock.sleep(1)
            self.tick()
        return 45 - self.forum.budget.free()


@pytest.fixture
def door():
    clock = VirtualClock()
    site = sandbox.Forum(["ann"], KEY, rate_limits=False, now=clock.now)
    with ExitStack() as stack:
        door = Door(stack, site, clock, site.hold_poll)
        assert set(door.tick()) == {Ring(Change.UNKNOWN), Ring(Change.UNKNOWN, door.pm)}
        yield door


def test_others_posts_edits_and_deletions_ring_and_the_bots_do_not(door):
    site, pm = door.site, door.pm
    assert door.tick() == []
    post = site.reply("ann", pm, "/protect boris")
    assert door.tick() == [Ring(Change.CREATED, pm), Ring(Change.CREATED, pm, post.id)]
    site.edit("ann", post.id, "/protect nobody")
    assert door.tick() == [Ring(Change.REVISED, pm, post.id)]
    receipt = site.reply("hostbot", pm, "You protect nobody.")
    assert door.tick() == []
    site.delete("system", receipt.id)
    assert door.tick() == [Ring(Change.DELETED, pm, receipt.id)]
    new = site.create_pm("ann", ["hostbot"], "A question", "Is it night yet?")
    assert door.tick() == [Ring(Change.CREATED, new.topic_id)]


def test_listening_to_one_topic_spends_no_usual_request_and_loses_no_other_news(door):
    free, bell = door.forum.budget.free(), door.bell
    bell.listen_only([door.pm])
    new = door.site.create_pm("ann", ["hostbot"], "A question", "Is it night yet?")
    assert bell.rings() == [] and not bell.is_listening and door.forum.budget.free() == free
    assert door.tick() == [Ring(Change.CREATED, new.topic_id)]


def test_idle_listening_takes_three_requests_a_minute_at_most(door):
    door.spent_in_a_minute()
    assert door.spent_in_a_minute() in (2, 3) and door.bell.works


def test_what_the_bus_skips_rings_as_unknown(door):
    door.site.refuse_key(60)
    door.site.reply("ann", door.pm, "/protect boris")
    assert {ring.change for ring in door.tick()} == {Change.UNKNOWN}


def test_a_forum_with_no_bus_is_soon_asked_seldom_and_found_again(door):
    door.site.settings.message_bus = False
    spent = [door.spent_in_a_minute() for _ in range(20)]
    assert not door.bell.works and sum(spent[10:]) <= 2
    door.site.settings.message_bus = True
    for _ in range(11):
        door.spent_in_a_minute()
    assert door.bell.works


def test_an_empty_budget_starts_no_poll(door):
    door.forum.budget.wait(30)
    assert door.tick() == [] and not door.bell.is_listening


def test_on_the_real_clock_a_thread_does_the_waiting():
    def next_rings():
        for _ in range(1000):
            if rings := door.tick():
                return rings
            time.sleep(0.01)
        return []

    with ExitStack() as stack:
        door = Door(stack, sandbox.Forum(["ann"], KEY), Clock(), in_background)
        next_rings()
        assert door.tick() == [] and door.bell.is_listening
        post = door.site.reply("ann", door.pm, "/protect boris")
        assert Ring(Change.CREATED, door.pm, post.id) in next_rings()


@pytest.mark.parametrize("wait", [30, 150])
def test_an_overloaded_bus_is_left_alone_for_as_long_as_it_asks(door, wait):
    door.site.overload_bus(30, retry_after=wait)
    door.tick()
    door.clock.sleep(25)
    door.tick()
    door.clock.sleep(wait - 1)
    assert not door.bell.works and not door.bell.may_listen
    assert door.forum.private_posts(None)
    door.clock.sleep(2)
    assert door.bell.may_listen
