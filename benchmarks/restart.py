"""From a new process to its first finished poll, with a long journal to read."""

from functools import cache
from statistics import median

from benchmarks import scripts
from benchmarks.figures import at_most
from benchmarks.memory import start_ten_games
from benchmarks.process import run_daemon
from benchmarks.stage import NO_BUDGET, set_stage
from forum_host.play.table import verbs_of
from forum_host.play.turn import Turn
from forum_host.reading.cooking import cook
from forum_host.reading.reader import read_message
from forum_host.rules.protocol import Place, Sent

EVENTS = 100_000
RUNS = 5
_UNUSED_POST_IDS = 10**6


def measure():
    with set_stage(**NO_BUDGET) as stage:
        games = start_ten_games(stage)
        _fill_journals(stage.bot, [game.name for game in games])
        seconds, megabytes = map(median, zip(*(_restart(stage) for _ in range(RUNS)), strict=True))
    what = f"Restart with {EVENTS:,} events in running games"
    yield at_most(what, seconds, 2, "{:.2f} s", f"{megabytes:.0f} MB")


def _restart(stage):
    with run_daemon(stage) as daemon:
        # A game is first reported on once the feed has been swept and its inbox read.
        return daemon.wait_for_log(", open"), daemon.resident_megabytes()


def _fill_journals(bot, names):
    """Games of one kind stand alike, so the same messages are sent in each."""
    events = {}
    for name in names:
        with bot.games.change(name, "filling") as tx:
            kind = tx.game.rules.name
            if kind not in events:
                events[kind] = list(_busy_phase(tx.game, tx.at, EVENTS // len(names)))
            tx.record(*events[kind])


def _busy_phase(game, now, length):
    """The rules decide each event. Only the forum and the receipts are left out, to save time."""
    table, scene = game.table, game.scene(now)
    verbs, names = tuple(verbs_of(table.rules)), table.roster.names
    posts = [scripts.long_post(name) for name in names]
    for number in range(length):
        turn, seat = divmod(number, len(names))
        if table.sealed_posts:
            place, raw = Place.POSTING_PM, posts[turn % len(names)]
        else:
            target = names[(seat + turn // 2) % len(names)]
            place, raw = Place.ROLE_PM, f"/{'sell' if turn % 2 else 'buy'} 3 yes {target}"
        sent = Sent(seat, _UNUSED_POST_IDS + number, place)
        decision = Turn(table, sent, scene).receive(_read(raw, verbs))
        assert decision.events and not decision.refused, raw
        table = table.after(decision.events)
        yield from decision.events


@cache
def _read(raw, verbs):
    return read_message(raw, cook(raw), verbs)
