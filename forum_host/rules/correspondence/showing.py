"""A post as readers get it: the vote that counts in one bold form, and no other vote like it."""

from forum_host.reading.votes.forms import Form
from forum_host.reading.votes.positions import Located, locate_votes
from forum_host.rules.correspondence.notices import say
from forum_host.rules.correspondence.settings import CorrespondenceSettings
from forum_host.rules.roster import Roster, Seat
from forum_host.rules.words import Words


def parts_of(
    text: str, author: Seat, vote: Seat | None, roster: Roster, settings: CorrespondenceSettings
) -> list[str | Words]:
    """`vote` is the one that the rules count, whatever the text seems to say by now."""
    if settings.votecount_tags:  # the forum's plugin shows the tags
        return [text]
    located = locate_votes(text, roster, settings.vote_forms, author)
    last = next((one for one in reversed(located) if one.vote.is_cast), None)
    counted = last if last and last.span and vote is not None and last.vote.target == vote else None
    parts: list[str | Words] = []
    if vote is not None and counted is None:  # first, where nothing left open can swallow it
        parts += ["**", say("shown.counted", seat=vote), "**\n\n"]
    position = 0
    for one in located:
        is_prose = one.vote.form is Form.PLAIN or (
            one.vote.typed is None and one.vote.form > Form.TAG
        )
        if one.span is None or one.span[0] < position or (is_prose and one is not counted):
            continue
        parts.append(text[position : one.span[0]])
        if one is counted:
            parts += _in_bold(say("shown.counted", seat=vote), text, one)
        elif one.vote.typed is None:
            parts += _in_bold(say("shown.unvote"), text, one)
        else:
            parts.append(say("shown.uncounted", typed=one.vote.typed))
        parts.append(one.left_over)
        position = one.span[1]
    return [*parts, text[position:]]


def _in_bold(vote: Words, text: str, one: Located) -> list[str | Words]:
    assert one.span
    if one.in_bold:
        return [vote]
    start, end = one.span
    beside = text[max(0, start - 1) : start] + text[end : end + 1] + one.left_over
    # Markdown's stars fail beside a letter or other stars.
    return ["<strong>", vote, "</strong>"] if beside.strip(" \n.,;:!?()") else ["**", vote, "**"]
