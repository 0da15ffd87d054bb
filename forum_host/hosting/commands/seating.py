"""Commands for the time of sign-ups: who plays, in which order, and when it begins."""

from typing import Any

from pydantic import ValidationError

from forum_host.files import FileError, read_scores
from forum_host.hosting.commands.command import (
    Command,
    did,
    done,
    find_person,
    need_no_words,
    need_phase,
)
from forum_host.hosting.commands.mistakes import Hitch, Mistake, Why
from forum_host.hosting.course import phases
from forum_host.hosting.game import events as e
from forum_host.hosting.game.profiles import note_name_checked
from forum_host.hosting.game.state import Step
from forum_host.hosting.game.transaction import Transaction
from forum_host.reading.message import Order
from forum_host.reading.orders import split_list
from forum_host.rules.protocol import HOSTS
from forum_host.rules.roster import Roster
from forum_host.rules.settings import SettingError


def begin(tx: Transaction, command: Command) -> str:
    game = tx.game
    need_no_words(command.words)
    if game.step is not Step.SIGNUPS:
        raise Mistake(Why.BEGUN)
    users = game.entrants[: game.seat_count]
    if not users:
        raise Mistake(Why.NOBODY_IN)
    try:
        if game.file.score_sheet and not game.rules.settings.model_dump()["draft_order"]:
            _change_settings(tx, draft_scores=read_scores(*game.file.score_sheet))
        phases.seat_players(tx, [e.Person(user=user, name=game.names[user]) for user in users])
    except (SettingError, FileError) as error:
        raise Mistake(Why.CANNOT_BEGIN, problem=str(error)) from None
    return done(tx, "begin", seats=range(len(users)))


def add(tx: Transaction, command: Command) -> str:
    """To the sign-ups, which once the game has begun are its replacements."""
    people = [find_person(tx, command, name) for name in _names(command)]
    for person in people:
        game, user = tx.game, person.user
        if user in (*game.hosts, *game.spectators, *game.seats, *game.former):
            raise Mistake(Why.KNOWS_TOO_MUCH, name=person.name)
        if user in game.entrants:
            raise Mistake(Hitch.SIGNED_UP, name=person.name)
        tx.record(e.SignedOut(user=user), e.Joined(person=person, part="signup"))
        note_name_checked(tx.store, game.name, user, tx.at)
    return did(tx, "add", names=[person.name for person in people], **_count(tx))


def remove(tx: Transaction, command: Command) -> str:
    game = tx.game
    listed = (*game.signups, *game.watchers)
    roster, removed = Roster(tuple(game.names[user] for user in listed)), []
    for name in _names(command):
        place = roster.exactly(name)
        if place is None:
            is_seated = game.table.roster.exactly(name) is not None
            raise Mistake(Hitch.NOT_SIGNED_UP, name=name, is_seated=is_seated)
        tx.record(e.SignedOut(user=listed[place]))
        removed.append(roster.names[place])
    return did(tx, "remove", names=removed, **_count(tx))


def draft_order(tx: Transaction, command: Command) -> str:
    game, rules = tx.game, tx.game.table.corrections
    if "draft_order" not in game.rules.settings_type.model_fields:
        raise Mistake(Hitch.NO_DRAFT_ORDER)
    if game.step is Step.SIGNUPS:
        # Someone may be named before they sign up. `/begin` checks that nobody is missing.
        roster = Roster(tuple(game.names[user] for user in game.signups))
        found = ((name, roster.exactly(name)) for name in _names(command))
        names = [name if place is None else roster.names[place] for name, place in found]
        _change_settings(tx, draft_order=names, draft_scores=None)
        return did(tx, "draft-order", names=names)
    if not rules or command.verb not in rules.corrections:
        raise Mistake(Why.BEGUN)
    need_phase(tx)
    names = _names(command)
    order = Order(command.verb, ", ".join(names))
    decision = rules.correct(game.table.state, 0, order, game.scene(tx.at))
    if decision.refused:
        raise Mistake(Why.REFUSED, answer=tx.word(decision.notices[0]))
    tx.carry_out(decision, HOSTS)
    return did(tx, "draft-order", names=names)


def _names(command: Command) -> list[str]:
    """Usernames hold no spaces, so those split a list too."""
    words = (word for item in split_list(command.words) for word in item.split())
    names = [word.removeprefix("@") for word in words if word.casefold() != "please"]
    if not 0 < len(names) <= 100:
        raise Mistake
    return names


def _count(tx: Transaction) -> dict[str, int | None]:
    return {"entered": None if tx.game.seats else len(tx.game.entrants)}


def _change_settings(tx: Transaction, **changes: Any) -> None:
    rules = tx.game.rules
    try:
        changed = rules.settings_type.model_validate(
            rules.settings.model_dump(mode="json") | changes
        )
    except ValidationError as error:
        problem = error.errors()[0]["msg"].removeprefix("Value error, ")
        raise Mistake(Hitch.BAD_VALUE, problem=problem) from None
    tx.record(e.SettingsChanged(settings=changed.model_dump(mode="json")))
