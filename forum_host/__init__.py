"""Hosts Mafia games on a Discourse forum.

These three functions are the whole Python interface; every module below is private.
"""

from forum_host.reading.counting import count_characters
from forum_host.reading.names import match_player
from forum_host.reading.votes.tags import read_votes

__all__ = ["count_characters", "match_player", "read_votes"]
