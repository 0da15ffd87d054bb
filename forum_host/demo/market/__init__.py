"""Simulated players of Market Mafia."""

from collections.abc import Sequence
from pathlib import Path
from random import Random

from forum_host.demo.cast import Cast, Report
from forum_host.demo.market.topic import Topic
from forum_host.demo.market.trader import Trader
from forum_host.demo.member import Member
from forum_host.demo.phrasebook import Phrasebook


def cast(
    reader: Member, topic_id: int, members: Sequence[Member], chance: Random, report: Report
) -> Cast:
    topic = Topic(reader, topic_id)
    book = Phrasebook(Path(__file__).with_name("phrases.yaml"), chance)
    return Cast(topic, {one.name: Trader(one, topic, book, chance, report) for one in members})
