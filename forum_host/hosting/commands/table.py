"""Every host command, in the order of `/help`.

The PM parser, the terminal twins, `/help`, usage errors, the export's rulings and the docs' table
all come from here. To add a command, declare it, write its handler, and give it messages in
`templates/commands.yaml`.
"""

from forum_host.files.game_file import LONGEST_FLAVOUR
from forum_host.hosting.commands import (
    activity,
    confirming,
    drafting,
    ending,
    overview,
    people,
    prodding,
    seating,
    timing,
)
from forum_host.hosting.commands import arguments as a
from forum_host.hosting.commands.correcting import accept, order
from forum_host.hosting.commands.declaration import (
    ALWAYS,
    PHASE,
    PUBLISHING,
    SIGNUPS,
    UNTIL_OVER,
    Command,
    Feature,
    Request,
)
from forum_host.hosting.commands.ruling import close, on_a_seat, on_the_day, on_words, undo
from forum_host.hosting.game.state import Game
from forum_host.hosting.game.transaction import Transaction
from forum_host.rules.protocol import NOTE
from forum_host.rules.words import Words, words

POSTS = Feature(
    "sealed posts", lambda game: game.table.sealed_posts, "commands.refused.no_sealed_posts"
)
TOPIC_VOTES = Feature(
    "votes in the topic", lambda game: game.table.day_rulings, "commands.refused.no_topic_votes"
)
VOTES = Feature(
    "votes",
    lambda game: game.table.day_rulings or game.table.sealed_posts,
    "commands.refused.no_votes",
)
NIGHTS = Feature(
    "nights",
    lambda game: game.table.corrections and "slay" in game.table.corrections.corrections,
    "commands.refused.no_nights",
)
ORDERS = Feature("orders", lambda game: NOTE not in game.rules.verbs, "commands.refused.no_orders")
ROLE_DRAFT = Feature(
    "a draft of roles",
    lambda game: "draft_order" in game.rules.settings_type.model_fields,
    "commands.refused.no_role_draft",
)
ACTIVITY = Feature(
    "votes in the topic", lambda game: game.table.activity, "commands.refused.no_activity"
)
HOSTS_APART = Feature(
    "`hosts_in_pms: false`", lambda game: not game.file.hosts_in_pms, "commands.refused.in_pms"
)
_REWORDING = a.text(20_000, or_none=True)  # with flavour text and the seed, it must fit one post
_OWN_WORDS = a.text(LONGEST_FLAVOUR, or_none=True)


def _help(tx: Transaction, request: Request) -> Words:
    return help_for(tx.game)


def _export(tx: Transaction, request: Request) -> Words:
    """`organising` sends the page, as it is also asked of games that the daemon has shelved."""
    return words("commands.export.done")


def _confirm(tx: Transaction, request: Request, code: str, rest: str) -> Words | str:
    if tx.game.to_confirm is None:
        raise confirming.stale_code(tx, request, code)
    return confirming.confirm(tx, request, COMMANDS[tx.game.to_confirm.verb], code, rest)


_USUAL = (
    Command("status", overview.status, ALWAYS, only_looks=True),
    Command("preview", drafting.preview, PHASE, only_looks=True),
    Command("approve", drafting.approve, PHASE, [a.CODE]),
    Command("hold", drafting.hold, PHASE | PUBLISHING),
    Command("flavour", drafting.flavour, PHASE, [a.text(or_none=True)], synonyms=["flavor"]),
    Command("accept", accept, PHASE, [a.PLAYER], POSTS, exported="all"),
    Command("strike", on_a_seat, PHASE, [a.PLAYER], POSTS, exported="player"),
    Command("redact", on_words, PHASE, [a.PLAYER, a.EXCERPT], POSTS, exported="player"),
    Command("count", on_the_day, PHASE, [a.WORDS], TOPIC_VOTES, exported="all"),
    Command("vote", on_the_day, PHASE, [a.WORDS], VOTES, exported="all"),
    Command("unvote", on_the_day, PHASE, [a.WORDS], VOTES, exported="all"),
    Command(
        "execute",
        on_the_day,
        PHASE,
        [a.WORDS],
        TOPIC_VOTES,
        synonyms=["eliminate", "lynch"],
        exported="all",
    ),
    Command("close", close, PHASE, [a.ANY_WORDS], exported="name"),
    Command("undo", undo, PHASE, [a.ANY_WORDS], exported="all"),
    Command("order", order, PHASE, [a.PLAYER, a.ANY_WORDS], ORDERS, exported="all"),
    Command("announce", drafting.announce, ALWAYS, [a.TEXT]),
    Command("extend", timing.extend, PHASE, [a.DURATION]),
    Command("deadline", timing.deadline, PHASE, [a.MOMENT]),
    Command("pause", timing.pause, PHASE),
    Command("resume", timing.resume, ALWAYS, synonyms=["unpause"]),
    Command("begin", seating.begin, SIGNUPS, synonyms=["start"]),
    Command("replace", people.replace, PHASE, [a.PLAYER, a.REPLACEMENT]),
    Command("prod", prodding.prod, PHASE, [a.LINE]),
    Command("activity", activity.activity, PHASE, needs=ACTIVITY, only_looks=True),
    Command("alias", people.alias, PHASE, [a.PLAYER, a.WORDS]),
    Command("cohost", people.cohost, UNTIL_OVER, [a.USER], synonyms=["co-host"]),
    Command("spectator", people.spectator, UNTIL_OVER, [a.USER], synonyms=["spectate"]),
    Command("modkill", ending.modkill, PHASE, [a.PLAYER], asks_first=ending.ask_modkill),
    Command("end", ending.end, UNTIL_OVER - PUBLISHING, [a.WINNER], asks_first=ending.ask_end),
    Command("confirm", _confirm, UNTIL_OVER, [a.CODE, a.ANY_WORDS]),
    Command("skip", overview.skip, UNTIL_OVER),
    Command("help", _help, ALWAYS, only_looks=True),
)
_MORE = (
    Command("approval", drafting.approval, UNTIL_OVER, [a.WORDS]),
    Command("reword", drafting.reword, PHASE, [_REWORDING], exported="name"),
    Command("post", on_a_seat, PHASE, [a.PLAYER, a.TEXT_FOR_RULES], POSTS, exported="player"),
    Command(
        "restore",
        on_a_seat,
        PHASE,
        [a.PLAYER],
        POSTS,
        terminal_name="restore-post",
        exported="player",
    ),
    Command("cut", on_words, PHASE, [a.PLAYER, a.EXCERPT], POSTS, exported="player"),
    Command("slay", on_a_seat, PHASE, [a.PLAYER], NIGHTS, exported="all"),
    Command("spare", on_a_seat, PHASE, [a.PLAYER], NIGHTS, exported="all"),
    Command("tell", on_a_seat, PHASE, [a.PLAYER, a.TEXT_FOR_RULES], NIGHTS, exported="all"),
    Command("answer", people.answer, PHASE, [a.PLAYER, a.TEXT]),
    Command("away", activity.away, PHASE, [a.PLAYER, a.WORDS], ACTIVITY),
    Command("back", activity.back, PHASE, [a.PLAYER], ACTIVITY),
    Command("visit", people.visit, PHASE, [a.PLAYER], HOSTS_APART),
    Command("record", overview.record, ALWAYS, [a.USER_AND_FILLERS], only_looks=True),
    Command("add", seating.add, UNTIL_OVER, [a.USERS]),
    Command("remove", seating.remove, UNTIL_OVER, [a.NAMES]),
    Command(
        "draft-order",
        seating.draft_order,
        SIGNUPS | PHASE,
        [a.NAMES_ON_LINES],
        ROLE_DRAFT,
        synonyms=["draftorder"],
        exported="all",
    ),
    Command("intro", drafting.opening_words, UNTIL_OVER, [_OWN_WORDS]),
    Command(
        "house-rules", drafting.opening_words, UNTIL_OVER, [_OWN_WORDS], synonyms=["houserules"]
    ),
    Command(
        "role-name",
        drafting.role_name,
        UNTIL_OVER,
        [a.WORDS],
        synonyms=["rolename", "role-names", "rolenames"],
    ),
    Command("export", _export, ALWAYS, only_looks=True),
)
COMMANDS = {command.name: command for command in (*_USUAL, *_MORE)}


def help_for(game: Game) -> Words:
    offered = [one for one in COMMANDS.values() if one.is_for(game)]
    lines = [(one, words("commands.help.line", form=one.form, does=one.does)) for one in offered]
    usual = [line for one, line in lines if one in _USUAL]
    more = [line for one, line in lines if one not in _USUAL]
    return words("commands.help.list", usual=usual, more=more)
