"""Votes. `shapes` finds what may be one, `judging` whether it is, and `ballot` what stands."""

from forum_host.reading.votes.ballot import Ballot, Miss, Uncounted, VoteForms, ballot_of
from forum_host.reading.votes.judging import votes_on
from forum_host.reading.votes.tags import find_vote_tags, read_votes
from forum_host.reading.votes.targets import NO_EXECUTION

__all__ = [
    "NO_EXECUTION",
    "Ballot",
    "Miss",
    "Uncounted",
    "VoteForms",
    "ballot_of",
    "find_vote_tags",
    "read_votes",
    "votes_on",
]
