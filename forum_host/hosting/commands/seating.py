"""Commands for the time of sign-ups: who plays, in which order, and when it begins."""

from typing import Any

from pydantic import ValidationError

from forum_host.files import FileError, read_scores
from forum_host.hosting.commands.declaration import Refusal, Request, bad_value
from forum_host.hosting.course import phases
from forum_host.hosting.game import events as e
from forum_host.hosting.game.profiles import note_name_checked
from forum_host.hosting.game.state import Step
from forum_host.hosting.game.transaction import Transaction
from forum_host.reading.message import Order
from forum_host.rules.protocol import HOSTS
from forum_host.rules.roster import Roster
from forum_host.rules.settings import SettingError
from forum_host.rules.words import Words, words


def begin(tx: Transaction, request: Request) -> Words:
    game = tx.game
    users = game.entrants[: game.seat_count]
    if not users:
        raise Refusal("commands.refused.nobody_in")
    try:
        if game.file.score_sheet and not game.rules.settings.model_dump()["draft_order"]:
            _change_settings(tx, draft_scores=read_scores(*game.file.score_sheet))
        phases.seat_players(tx, [e.Person(user=user, name=game.names[user]) for user in users])
    except (SettingError, FileError) as error:
        raise Refusal("commands.refused.cannot_begin", problem=str(error)) from None
    return words("commands.begin.done", seats=range(len(users)))


def add(tx: Transaction, request: Request, people: list[e.Person]) -> Words:
    """To the sign-ups, which once the game has begun are its replacements."""
    for person in people:
        game, user = tx.game, person.user
        if user in (*game.hosts, *game.spectators, *game.seats, *game.former):
            raise Refusal("commands.refused.knows_too_much", name=person.name)
        if user in game.entrants:
            raise Refusal("commands.refused.signed_up", name=person.name)
        tx.record(e.SignedOut(user=user), e.Joined(person=person, part="signup"))
        note_name_checked(tx.store, game.name, user, tx.at)
    names = [person.name for person in people]
    return words("commands.add.done", names=names, count=_count(tx), has_begun=bool(tx.game.seats))


def remove(tx: Transaction, request: Request, names: list[str]) -> Words:
    game = tx.game
    listed = (*game.signups, *game.watchers)
    roster, removed = Roster(tuple(game.names[user] for user in listed)), []
    for name in names:
        place = roster.exactly(name)
        if place is None:
            why = "not_signed_up" if game.table.roster.exactly(name) is None else "seated"
            raise Refusal(f"commands.refused.{why}", name=name)
        tx.record(e.SignedOut(user=listed[place]))
        removed.append(roster.names[place])
    return words("commands.remove.done", names=removed, count=_count(tx))


def draft_order(tx: Transaction, request: Request, names: list[str]) -> Words:
    game = tx.game
    if game.step is Step.SIGNUPS:
        # Someone may be named before they sign up. `/begin` checks that nobody is missing.
        roster = Roster(tuple(game.names[user] for user in game.signups))
        found = ((name, roster.exactly(name)) for name in names)
        names = [name if place is None else roster.names[place] for name, place in found]
        _change_settings(tx, draft_order=names, draft_scores=None)
    else:
        rules, order = game.table.corrections, Order(request.verb, ", ".join(names))
        assert rules  # by what the command `needs`
        decision = rules.correct(game.table.state, 0, order, game.scene(tx.at))
        if decision.refused:
            raise Refusal("commands.refused.by_the_rules", answer=tx.render(decision.notices[0]))
        tx.carry_out(decision, HOSTS)
    return words("commands.draft-order.done", names=names)


def _count(tx: Transaction) -> int | None:
    return None if tx.game.seats else len(tx.game.entrants)


def _change_settings(tx: Transaction, **changes: Any) -> None:
    rules = tx.game.rules
    try:
        changed = rules.settings_type.model_validate(
            rules.settings.model_dump(mode="json") | changes
        )
    except ValidationError as error:
        raise bad_value(error.errors()[0]["msg"].removeprefix("Value error, ")) from None
    tx.record(e.SettingsChanged(settings=changed.model_dump(mode="json")))
