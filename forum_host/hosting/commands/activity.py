"""Commands about who is posting, and who is away."""

from datetime import datetime

from forum_host.hosting.commands.declaration import Refusal, Request
from forum_host.hosting.course import absences, prods
from forum_host.hosting.game.transaction import Transaction
from forum_host.rules.activity import Presence
from forum_host.rules.protocol import role_pm
from forum_host.rules.roster import Seat
from forum_host.rules.words import Words, words
from forum_host.store.outbox import Priority


def activity(tx: Transaction, request: Request) -> Words:
    """The quietest come first."""
    game, record = tx.game, tx.game.table.activity
    assert record
    quiet = {seat: prods.silence(game, one, tx.at) for seat, one in record.living.items()}

    def line(seat: Seat, one: Presence) -> Words:
        last = words("commands.activity.no_post")
        if one.last_at:
            last = words("commands.activity.last", at=one.last_at, where=one.last_where)
        silence = prods.rounded(quiet[seat])
        return words("commands.activity.player", seat=seat, has=one, last=last, silence=silence)

    players = [line(seat, record.living[seat]) for seat in sorted(quiet, key=lambda s: -quiet[s])]
    rule = words("commands.activity.no_prods")
    if record.prod_after:
        rule = words("commands.activity.prods", after=record.prod_after)
    return words("commands.activity.done", players=players, rule=rule)


def away(tx: Transaction, request: Request, seat: Seat, typed: str) -> Words:
    try:
        until = absences.read_until(tx, typed)
    except ValueError:
        raise Refusal("commands.refused.how_long", days=absences.LONGEST.days) from None
    return _set(tx, seat, until)


def back(tx: Transaction, request: Request, seat: Seat) -> Words:
    return _set(tx, seat, None)


def _set(tx: Transaction, seat: Seat, until: datetime | None) -> Words:
    if not tx.game.table.players[seat].alive:
        raise Refusal("commands.refused.dead", seat=seat)
    to_player, to_hosts = absences.set_away(tx, seat, until)
    if to_hosts is None:
        raise Refusal("commands.refused.so_already", seat=seat)
    tx.say(role_pm(seat), to_player, Priority.RESULT)
    return to_hosts
