"""Commands about who is in the game."""

from forum_host.hosting import events as e
from forum_host.hosting import phases, threads
from forum_host.hosting.commands.command import (
    Command,
    Mistake,
    done,
    find_person,
    find_seat,
    need_no_words,
    need_phase,
)
from forum_host.hosting.desk import Desk
from forum_host.hosting.game import Step
from forum_host.hosting.outgoing.members import note_name_checked
from forum_host.hosting.reminders import owed_by
from forum_host.rules.protocol import role_pm
from forum_host.rules.settings import SettingError
from forum_host.store.outbox import Priority

LONGEST_ALIAS = 40


def begin(desk: Desk, command: Command) -> str:
    game = desk.game
    need_no_words(command)
    if game.step is not Step.SIGNUPS:
        raise Mistake("begun")
    users = game.signups[: game.seat_count]
    if not users:
        raise Mistake("nobody_in")
    try:
        phases.seat_players(desk, [e.Person(user=user, name=game.names[user]) for user in users])
    except SettingError as error:
        raise Mistake("cannot_begin", problem=str(error)) from None
    return done(desk, "begin", seats=range(len(users)))


def replace(desk: Desk, command: Command) -> str:
    need_phase(desk)
    game = desk.game
    old_name, new_name = command.first_and_rest()
    seat = find_seat(desk, old_name)
    new_name = new_name.removeprefix("with ").removeprefix("by ").strip()
    if not new_name and not game.signups:
        raise Mistake("nobody_waits")
    person = find_person(desk, new_name or game.names[game.signups[0]])
    old = game.seats[seat]
    # Someone who held another seat knows too much. One who held this seat may come back.
    knows_too_much = game.former.get(person.user, (seat,))[0] != seat
    is_in = person.user in (*game.hosts, *game.spectators, *game.seats)
    if person.user == old and old in game.vanished:
        desk.record(e.Renamed(person=person))  # not gone after all, only renamed
    elif is_in or knows_too_much:
        raise Mistake("knows_too_much", name=person.name)
    else:
        desk.record(e.Replaced(seat=seat, person=person, at=desk.at))
        phases.announce(desk, "replaced", old=game.names[old], seat=seat)
    note_name_checked(desk.store, game.name, person.user, desk.at)
    view = game.rules.seat_view(game.table.state, seat)
    desk.say(
        role_pm(seat),
        "hosting/replacing",
        Priority.RESULT,
        old=game.names[old],
        card=desk.word(phases.card_for(desk.game, seat)),
        status=desk.render(f"{game.rules.name}/status", view=view),
    )
    return done(desk, "replace", old=game.names[old], seat=seat)


def prod(desk: Desk, command: Command) -> str:
    need_phase(desk)
    name, words = command.first_and_rest()
    seat = find_seat(desk, name)
    owed, words = owed_by(desk, seat), words.lstrip("-–— ")
    desk.say(role_pm(seat), "hosting/prod", Priority.RESULT, seat=seat, owed=owed, words=words)
    return done(desk, "prod", seat=seat)


def alias(desk: Desk, command: Command) -> str:
    need_phase(desk)
    name, nickname = command.first_and_rest()
    seat, nickname = find_seat(desk, name), nickname.removeprefix("@")
    if not nickname or len(nickname) > LONGEST_ALIAS:
        raise Mistake
    if (holder := desk.game.table.roster.exactly(nickname)) is not None:
        raise Mistake("alias_taken", typed=nickname, seat=holder)
    desk.record(e.AliasAdded(seat=seat, alias=nickname))
    return done(desk, "alias", seat=seat, alias=nickname)


def cohost(desk: Desk, command: Command) -> str:
    person = _onlooker(desk, command)
    desk.record(e.Joined(person=person, part="host"))
    return done(desk, "cohost", name=person.name)


def spectator(desk: Desk, command: Command) -> str:
    person = _onlooker(desk, command)
    if person.user in desk.game.spectators:
        raise Mistake("already_in", name=person.name)
    desk.record(e.Joined(person=person, part="spectator"))
    has_thread = desk.store.threads.history(desk.game.name, threads.SPECTATORS)
    if desk.game.step is Step.PLAYING and not has_thread:
        phases.tell_spectators(desk)
    return done(desk, "spectator", name=person.name)


def _onlooker(desk: Desk, command: Command) -> e.Person:
    """Someone who may be shown every role."""
    person = find_person(desk, command.words)
    if person.user in desk.game.seats:
        raise Mistake("is_playing", name=person.name)
    if person.user in desk.game.hosts:
        raise Mistake("already_in", name=person.name)
    note_name_checked(desk.store, desk.game.name, person.user, desk.at)
    return person
