"""Commands about who is in the game."""

from forum_host.hosting.commands.declaration import Refusal, Request
from forum_host.hosting.course import phases
from forum_host.hosting.course.threads.membership import hand_over
from forum_host.hosting.game import events as e
from forum_host.hosting.game import threads
from forum_host.hosting.game.profiles import note_name_checked
from forum_host.hosting.game.state import Step
from forum_host.hosting.game.transaction import Transaction
from forum_host.rules.protocol import EVERYONE, role_pm
from forum_host.rules.roster import Seat
from forum_host.rules.words import Words, words
from forum_host.store.outbox import Priority

LONGEST_ALIAS = 40


def replace(tx: Transaction, request: Request, seat: Seat, person: e.Person) -> Words:
    game = tx.game
    if game.table.players[seat].modkilled:  # the newcomer would only be given the loss
        raise Refusal("commands.refused.dead", seat=seat)
    old = game.seats[seat]
    # Someone who held another seat knows too much. One who held this seat may come back.
    knows_too_much = game.former.get(person.user, (seat,))[0] != seat
    is_in = person.user in (*game.hosts, *game.spectators, *game.seats)
    if person.user == old and old in game.vanished:
        tx.record(e.Renamed(person=person))  # not gone after all, only renamed
    elif is_in or knows_too_much:
        raise Refusal("commands.refused.knows_too_much", name=person.name)
    else:
        tx.record(e.Replaced(seat=seat, person=person, at=tx.at))
        if game.table.has_pen_names:  # to name the seat would unmask it
            tx.say(EVERYONE, "commands.replace.unnamed", old=game.names[old], new=person.name)
        else:
            phases.announce(tx, "replaced", old=game.names[old], seat=seat)
        if old not in game.vanished:  # they are about to lose their PMs, so this is a new one
            tx.say(threads.guest_pm(old), "hosting.replaced_out", Priority.RESULT, new=person.name)
    note_name_checked(tx.store, game.name, person.user, tx.at)
    if person.user != old:
        hand_over(tx, seat, game.names[old])
    return words("commands.replace.done", old=game.names[old], seat=seat)


def answer(tx: Transaction, request: Request, seat: Seat, text: str) -> Words:
    tx.say(role_pm(seat), "commands.answer.to_player", Priority.RESULT, text=text)
    return words("commands.answer.done", seat=seat)


def visit(tx: Transaction, request: Request, seat: Seat) -> Words:
    game = tx.game
    # At a terminal, `--by` may name no host.
    asker = [host for host in game.hosts if game.names[host].casefold() == request.by.casefold()]
    tx.record(*(e.Visited(seat=seat, host=host) for host in asker or game.hosts))
    thread = tx.store.threads.current(game.name, role_pm(seat))
    return words("commands.visit.done", seat=seat, link=thread and tx.site.link(thread.topic_id))


def alias(tx: Transaction, request: Request, seat: Seat, typed: str) -> Words:
    if tx.game.table.has_pen_names:
        raise Refusal("commands.refused.pen_names")
    nickname = typed.removeprefix("@")
    if not nickname or len(nickname) > LONGEST_ALIAS:
        raise Refusal
    if (holder := tx.game.table.roster.exactly(nickname)) is not None:
        raise Refusal("commands.refused.alias_taken", typed=nickname, seat=holder)
    tx.record(e.AliasAdded(seat=seat, alias=nickname))
    return words("commands.alias.done", seat=seat, alias=nickname)


def cohost(tx: Transaction, request: Request, person: e.Person) -> Words:
    _admit_onlooker(tx, person)
    tx.record(e.Joined(person=person, part="host"))
    return words("commands.cohost.done", name=person.name)


def spectator(tx: Transaction, request: Request, person: e.Person) -> Words:
    _admit_onlooker(tx, person)
    if person.user in tx.game.spectators:
        raise Refusal("commands.refused.already_in", name=person.name)
    tx.record(e.Joined(person=person, part="spectator"))
    has_thread = tx.store.threads.history(tx.game.name, threads.SPECTATORS)
    if tx.game.step is Step.PLAYING and not has_thread:
        phases.tell_spectators(tx)
    return words("commands.spectator.done", name=person.name)


def _admit_onlooker(tx: Transaction, person: e.Person) -> None:
    """Someone who may be shown every role."""
    if person.user in tx.game.seats:
        raise Refusal("commands.refused.is_playing", name=person.name)
    if person.user in tx.game.hosts:
        raise Refusal("commands.refused.already_in", name=person.name)
    note_name_checked(tx.store, tx.game.name, person.user, tx.at)
