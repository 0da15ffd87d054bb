"""A host's commands in a referee's script: the rulings, and `/modkill`."""

from collections.abc import Sequence

from forum_host.play.refusal import Refusal
from forum_host.play.ruling_words import TopicPost, first_player, read_ruling
from forum_host.play.rulings import DAY_VERBS, Bench
from forum_host.play.table import Table
from forum_host.reading.commands import find_commands, without_remark
from forum_host.rules.protocol import HOSTS, Decision, Notice
from forum_host.rules.words import words


def commands_in(text: str, table: Table) -> list[tuple[str, str]]:
    found = find_commands(text, {*DAY_VERBS, "slay", "spare", "close", "undo"}, table.roster.bot)
    return [(one.verb, without_remark(one.words)) for one in found if one.is_own]


def obey(
    bench: Bench, verb: str, typed: str, posts: Sequence[TopicPost], where: tuple[int, int]
) -> Decision:
    try:
        return _obey(bench, verb, typed, posts, where)
    except Refusal as refusal:
        usage = words("commands.usage", form=words(f"commands.{verb}.form"))
        facts = {"not_done": words("commands.nothing_changed"), "usage": usage, **refusal.facts}
        return Decision(notices=[Notice(refusal.key, HOSTS, facts)], refused=True)


def _obey(
    bench: Bench, verb: str, typed: str, posts: Sequence[TopicPost], where: tuple[int, int]
) -> Decision:
    def find_post(number: str) -> TopicPost:
        for post in posts:
            if str(post.where[1]) == number:
                return post
        raise Refusal("commands.refused.no_post", typed=number)

    table = bench.table
    if verb == "undo":
        return bench.undo()
    if verb == "close":
        return bench.give(bench.ruling(verb))
    if verb in DAY_VERBS and table.day_rulings:
        return bench.give(read_ruling(bench, verb, typed, find_post, where))
    if verb == "unvote" and table.sealed_posts:
        verb, typed = "vote", f"{typed} nobody"
    corrections = table.corrections.corrections - {"draft-order"} if table.corrections else ()
    if verb not in ("modkill", *corrections):
        raise Refusal("commands.refused.not_in_scripts", typed=f"/{verb}")
    seat, rest = first_player(table, typed)
    if verb != "modkill":
        return bench.give(bench.ruling(verb, seat=seat, words=rest))
    if not table.players[seat].alive:
        raise Refusal("commands.refused.dead", seat=seat)
    return table.rules.settlement(table.state, bench.scene).modkill(seat)
