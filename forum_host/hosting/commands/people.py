"""Commands about who is in the game."""

from forum_host.hosting.commands.command import (
    Command,
    did,
    done,
    find_person,
    find_seat,
    need_phase,
    need_text,
    only_seat,
)
from forum_host.hosting.commands.mistakes import Hitch, Mistake, Why
from forum_host.hosting.course import phases
from forum_host.hosting.course.reminders import owed_by
from forum_host.hosting.course.threads.replacing import hand_over
from forum_host.hosting.game import events as e
from forum_host.hosting.game import threads
from forum_host.hosting.game.profiles import note_name_checked
from forum_host.hosting.game.state import Step
from forum_host.hosting.game.transaction import Transaction
from forum_host.play.messages import known_roster
from forum_host.rules.protocol import EVERYONE, role_pm
from forum_host.store.outbox import Priority

LONGEST_ALIAS = 40


def replace(tx: Transaction, command: Command) -> str:
    need_phase(tx)
    game = tx.game
    old_name, new_name = command.first_and_rest()
    seat = find_seat(tx, old_name)
    if game.table.players[seat].modkilled:  # the newcomer would only be given the loss
        raise Mistake(Why.DEAD, seat=seat)
    new_name = new_name.removeprefix("with ").removeprefix("by ").strip()
    if not new_name and not game.signups:
        raise Mistake(Why.NOBODY_WAITS)
    person = find_person(tx, command, new_name or game.names[game.signups[0]])
    old = game.seats[seat]
    # Someone who held another seat knows too much. One who held this seat may come back.
    knows_too_much = game.former.get(person.user, (seat,))[0] != seat
    is_in = person.user in (*game.hosts, *game.spectators, *game.seats)
    if person.user == old and old in game.vanished:
        tx.record(e.Renamed(person=person))  # not gone after all, only renamed
    elif is_in or knows_too_much:
        raise Mistake(Why.KNOWS_TOO_MUCH, name=person.name)
    else:
        tx.record(e.Replaced(seat=seat, person=person, at=tx.at))
        if _has_pen_names(tx):  # to name the seat would unmask it
            tx.say(EVERYONE, "hosts/replaced_unnamed", old=game.names[old], new=person.name)
        else:
            phases.announce(tx, "replaced", old=game.names[old], seat=seat)
    note_name_checked(tx.store, game.name, person.user, tx.at)
    if person.user != old:
        hand_over(tx, seat, game.names[old])
    return done(tx, "replace", old=game.names[old], seat=seat)


def prod(tx: Transaction, command: Command) -> str:
    need_phase(tx)
    name, words = command.first_and_rest()
    seat = find_seat(tx, name)
    owed, words = owed_by(tx, seat), words.lstrip("-–— ")
    tx.say(role_pm(seat), "hosting/prod", Priority.RESULT, seat=seat, owed=owed, words=words)
    return done(tx, "prod", seat=seat)


def answer(tx: Transaction, command: Command) -> str:
    need_phase(tx)
    name, words = command.first_and_rest()
    seat = find_seat(tx, name)
    tx.say(role_pm(seat), "hosts/answer", Priority.RESULT, text=need_text(words))
    return did(tx, "answer", seat=seat)


def visit(tx: Transaction, command: Command) -> str:
    need_phase(tx)
    game, seat = tx.game, only_seat(tx, command)
    if game.file.hosts_in_pms:
        raise Mistake(Hitch.IN_PMS)
    # At a terminal, `--by` may name no host.
    asker = [host for host in game.hosts if game.names[host].casefold() == command.by.casefold()]
    tx.record(*(e.Visited(seat=seat, host=host) for host in asker or game.hosts))
    thread = tx.store.threads.current(game.name, role_pm(seat))
    return did(tx, "visit", seat=seat, link=thread and tx.site.link(thread.topic_id))


def _has_pen_names(tx: Transaction) -> bool:
    return known_roster(tx.game.table).names != tx.game.table.roster.names


def alias(tx: Transaction, command: Command) -> str:
    need_phase(tx)
    if _has_pen_names(tx):
        raise Mistake(Hitch.PEN_NAMES)
    name, nickname = command.first_and_rest()
    seat, nickname = find_seat(tx, name), nickname.removeprefix("@")
    if not nickname or len(nickname) > LONGEST_ALIAS:
        raise Mistake
    if (holder := tx.game.table.roster.exactly(nickname)) is not None:
        raise Mistake(Why.ALIAS_TAKEN, typed=nickname, seat=holder)
    tx.record(e.AliasAdded(seat=seat, alias=nickname))
    return done(tx, "alias", seat=seat, alias=nickname)


def cohost(tx: Transaction, command: Command) -> str:
    person = _onlooker(tx, command)
    tx.record(e.Joined(person=person, part="host"))
    return done(tx, "cohost", name=person.name)


def spectator(tx: Transaction, command: Command) -> str:
    person = _onlooker(tx, command)
    if person.user in tx.game.spectators:
        raise Mistake(Why.ALREADY_IN, name=person.name)
    tx.record(e.Joined(person=person, part="spectator"))
    has_thread = tx.store.threads.history(tx.game.name, threads.SPECTATORS)
    if tx.game.step is Step.PLAYING and not has_thread:
        phases.tell_spectators(tx)
    return done(tx, "spectator", name=person.name)


def _onlooker(tx: Transaction, command: Command) -> e.Person:
    """Someone who may be shown every role."""
    person = find_person(tx, command, command.words)
    if person.user in tx.game.seats:
        raise Mistake(Why.IS_PLAYING, name=person.name)
    if person.user in tx.game.hosts:
        raise Mistake(Why.ALREADY_IN, name=person.name)
    note_name_checked(tx.store, tx.game.name, person.user, tx.at)
    return person
