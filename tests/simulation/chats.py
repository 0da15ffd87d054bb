"""Each chat of a Classic game has its own members only, and is shut only if the rules say so."""

import re
from collections import defaultdict

from forum_host.rules.night.chats import DAY_CHAT, LASTING_CHAT, NEIGHBOURHOOD, kind_of


def chats_follow_the_game(match, shown, phases):
    if match.keys["rules"] != "classic":
        return
    tables, last = [phase.played for phase in phases], phases[-1].settled
    members, ever_shut = defaultdict(set), set()
    # The last deaths are announced with the ending, after which nothing is secret.
    for table in [last] if last.phase else [tables[-1], last]:
        for chat in table.rules.threads(table.state):
            members[chat.key] |= chat.seats
    for table in (*tables, last):
        ever_shut |= {chat.key for chat in table.rules.threads(table.state) if not chat.open}
    for pm in _chats_in_use(shown):
        seats = {at for at, one in enumerate(match.users) if one in pm.members and not one.deleted}
        # Titles are for players, so two groups or pairs may have the same one.
        keys = {key for key in members if _title_fits(key, shown.named(pm.title).casefold())}
        assert any(seats <= members[key] for key in keys), f"a stranger is in {pm.title}"
        was_shut = any((post.action_code or "").startswith("closed") for post in pm.posts)
        assert keys & ever_shut or not was_shut, f"{pm.title} was closed for no reason"


def _chats_in_use(shown):
    """One that has gone on in a new PM keeps whomever the forum would not remove."""
    others = shown.titled("Role for ", "Host control")
    pms = (one for one in shown.topics if one.is_pm and one not in others)
    pms = [one for one in pms if one.posts[0].author is shown.forum.bot]
    left = {int(one) for pm in pms for one in re.findall(r"/t/(\d+)", pm.posts[0].raw)}
    return [pm for pm in pms if pm.id not in left and {*pm.members} & {*shown.match.users}]


def _title_fits(key, title):
    kind = kind_of(key)
    if kind in (DAY_CHAT, LASTING_CHAT):
        return title.startswith(("day ", "chat "))
    return title.startswith(kind if kind == NEIGHBOURHOOD else (f"{kind} chat", f"{kind}' chat"))
