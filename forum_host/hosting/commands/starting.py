"""`forum-host start`: checks a game against the forum, and hands it to the daemon."""

import secrets
from functools import partial
from pathlib import Path
from typing import Any

from forum_host.discourse.account import AccountError, check_account
from forum_host.discourse.errors import Refused
from forum_host.discourse.forum import Forum
from forum_host.discourse.records import User
from forum_host.discourse.titles import title_fault
from forum_host.files import FileError
from forum_host.files.game_file import GameFile
from forum_host.hosting.commands.table import help_for
from forum_host.hosting.course import board, phases
from forum_host.hosting.game import events as e
from forum_host.hosting.game.games import Games
from forum_host.hosting.game.profiles import note_name_checked
from forum_host.hosting.game.state import Game
from forum_host.hosting.game.threads import SIGNUPS
from forum_host.hosting.game.transaction import Transaction
from forum_host.rules.protocol import HOSTS, Rules
from forum_host.rules.words import Words, words
from forum_host.store.store import Store


def register(
    games: Games,
    forum: Forum,
    path: Path,
    file: GameFile,
    rules: Rules[Any],
    seed: str | None = None,
) -> None:
    """Nothing is stored, and so nothing is sent, unless all of it is in order."""
    store = games.store
    if fault := title_fault(file.title):
        raise FileError(f"{path}: title: it {fault}, or the forum refuses every edit of the topic")
    _check_name_is_free(store, path, file)
    account = forum.patiently(lambda: check_account(forum))
    if account.trust_level < 1 and not account.moderator:
        raise AccountError(f"{account.username} may not start PMs; it needs trust level 1 or more")
    check_category(forum, path, file)
    people = _find_people(forum, path, file)
    with store.transaction():
        _check_name_is_free(store, path, file)
        enrol(games, file, rules, account, people, seed)


def enrol(
    games: Games,
    file: GameFile,
    rules: Rules[Any],
    account: User,
    people: dict[str, e.Person],
    seed: str | None = None,
) -> None:
    """Store a game that has been checked. It makes no request."""
    store, now = games.store, games.now()
    first = e.Registered(
        file=file,
        settings=rules.settings.model_dump(mode="json"),
        seed=seed or secrets.token_hex(32),
        at=now,
    )
    with store.transaction():
        store.journal.add_game(file.name)
        store.journal.append(file.name, now, [(first.kind, first.model_dump_json())])
        tx = Transaction(
            store, games.site, Game.registered(first, games.site.bot), "registered", now
        )
        tx.record(*(e.Joined(person=people[name], part="host") for name in file.hosts))
        tx.record(*(e.Joined(person=people[name], part="spectator") for name in file.spectators))
        for person in people.values():
            note_name_checked(store, file.name, person.user, now)
        tx.say(HOSTS, _welcome(tx.game, account))
        if file.players:
            phases.seat_players(tx, [people[name] for name in file.players])
        else:
            board.post_first(tx, SIGNUPS)


def _welcome(game: Game, account: User) -> Words:
    file = game.file
    approval = file.wait if isinstance(file.wait, str) else "wait"
    limits = words("commands.welcome.cannot_close", cannot_remove=not account.can_remove_from_pms)
    return words(
        "commands.welcome.post",
        first=words("commands.welcome.dealing" if file.players else "commands.welcome.signups"),
        approval=words(f"commands.welcome.approval.{approval}", wait=file.wait),
        limits=None if account.can_close_topics else limits,
        is_apart=not file.hosts_in_pms,
        help=help_for(game),
    )


def _check_name_is_free(store: Store, path: Path, file: GameFile) -> None:
    if store.journal.find_game(file.name):
        raise FileError(f"{path}: name: there is already a game {file.name}; choose another name")


def check_category(forum: Forum, path: Path, file: GameFile) -> None:
    try:
        category = forum.patiently(lambda: forum.category(file.category))
    except Refused:
        category = None
    if category is None:
        raise FileError(
            f"{path}: category: {forum.username} sees no category {file.category}. Its number is "
            "the last part of the category's address."
        )
    if category.permission != 1:
        raise FileError(
            f"{path}: category: {forum.username} may not start topics in {category.name}. Ask the "
            "forum's admin for that right."
        )


def _find_people(forum: Forum, path: Path, file: GameFile) -> dict[str, e.Person]:
    """Everyone whom the file names, by the name as it stands there."""
    people: dict[str, e.Person] = {}
    for key in ("hosts", "players", "spectators"):
        names: tuple[str, ...] = getattr(file, key)
        found = {name: forum.patiently(partial(forum.user, name)) for name in names}
        if unknown := [name for name, user in found.items() if user is None]:
            raise FileError(f"{path}: {key}: the forum has no user {' or '.join(unknown)}")
        if any(name.casefold() == forum.username.casefold() for name in names):
            raise FileError(
                f"{path}: {key}: {forum.username} is the daemon's account; name a person"
            )
        people |= {name: e.Person(user=u.id, name=u.username) for name, u in found.items() if u}
    return people
