"""One game of each kind, for its writes and for the waits around each deadline."""

from typing import NamedTuple

from benchmarks import scripts
from benchmarks.figures import at_most
from benchmarks.stage import GAMES, set_stage
from forum_host.discourse.budget import WINDOW
from forum_host.hosting.game.state import Step

_BETWEEN_MESSAGES = 20 * 60
_LAST_MINUTE_SHARE = 3  # one message in this many comes in the phase's last minute
_HOST_READS = 10 * 60


class Wait(NamedTuple):
    seconds: float
    requests: int
    budget_seconds: float  # the least in which the budget allows those requests

    @property
    def beyond_budget(self):
        return self.seconds - self.budget_seconds


def measure():
    for kind, script in (("Correspondence", _letters), ("Market", _trades_and_orders)):
        with set_stage(sync=True) as stage:
            game = stage.start(GAMES[kind])
            drafts, publications = [], []
            while not game.status["over"]:
                _play_phase(stage, game, list(script(game)))
                drafts.append(_wait_for_draft(stage, game))
                _let_the_host_read(stage)
                publications.append(_wait_for_publication(stage, game))
                stage.drain()
            stage.run_until(lambda stage=stage: not stage.bot.store.journal.games())

            made = sum(request.is_write for request in stage.wire.requests)
            needed = _writes_to_be_seen(stage.forum)
            what = f"Writes in a whole {kind} game, to those needed"
            detail = f"{made} to {needed}, {len(drafts)} phases"
            yield at_most(what, made / needed, 1.05, "{:.2f}", detail)
            allowed = stage.config.settle_seconds + stage.config.poll_seconds + 1
            yield _worst(f"Deadline to draft, {kind}", drafts, allowed)
            yield _worst(f"Approval to last post, {kind}", publications, 1)


def _letters(game):
    """The town talks for two phases a day, and then votes out a mafioso."""
    mafia = game.named(side="mafia", alive=True)
    vote = mafia[0] if game.status["phase"].endswith("P3") else None
    if game.status["phase"].endswith("P1"):
        (godfather,) = game.named(role="godfather")
        victim = game.named(side="town", alive=True)[0]
        yield godfather, game.role_pm(godfather), scripts.order(f"/kill {victim}")
    for name in game.named(alive=True):
        yield name, game.posting_pm(name), scripts.long_post(vote)


def _trades_and_orders(game):
    """The market finds a mafioso each day, and the mafia kills each night."""
    phase, living = game.status["phase"], game.named(alive=True)
    mafia, town = game.named(side="mafia", alive=True), game.named(side="town", alive=True)
    if phase == "draft":
        lines = dict.fromkeys(town, "/pick cop")
    elif phase.startswith("D"):
        lines = dict.fromkeys(living, f"/buy $5 yes {mafia[0]}")
    else:
        lines = dict.fromkeys(town, "/status") | {mafia[-1]: f"/kill {town[0]}"}
    for name, line in lines.items():
        yield name, game.role_pm(name), scripts.order(line)


def _play_phase(stage, game, messages):
    rush = messages[::_LAST_MINUTE_SHARE]
    for message in messages:
        if message not in rush:
            stage.clock.sleep(_BETWEEN_MESSAGES)
            game.write(*message)
            stage.drain()
    game.skip_to(-3 * WINDOW)
    stage.run(2 * WINDOW)
    for message in rush:
        game.write(*message)
        stage.run((WINDOW - 1) / len(rush), step=1)


def _wait_for_draft(stage, game):
    def delivered_at():
        return stage.bot.games.get(game.name).current.delivered_at

    _run_daemon(stage, until=delivered_at)
    return _wait(stage, game.deadline, delivered_at())


def _let_the_host_read(stage):
    stage.run(_HOST_READS, step=WINDOW / 2)
    stage.bot.pictures._worker.submit(lambda: None).result()  # a chart is drawn meanwhile
    stage.run(WINDOW)


def _wait_for_publication(stage, game):
    code, approved_at = game.status["draft"], stage.clock.now()
    with stage.clock.flowing():
        assert game.command("approve", code).done
    stage.clock.sleep(0.2)  # at worst the daemon has just begun a nap
    _run_daemon(stage, until=lambda: stage.bot.games.get(game.name).step is not Step.PUBLISHING)
    posts = stage.forum.posts("hostbot", game.status["topic_id"])
    return _wait(stage, approved_at, max(post.created_at for post in posts if not post.action_code))


def _run_daemon(stage, until):
    """The daemon's own loop, with its naps virtual and its work taking the time that it takes."""
    with stage.clock.flowing():
        stage.loop(until=until)


def _wait(stage, began, ended):
    start, end = ((moment - stage.clock.start).total_seconds() for moment in (began, ended))
    assert end > start
    times = [request.at for request in stage.wire.requests]
    earliest = [at for at in times if at < start]
    made = sum(start <= at <= end + 0.001 for at in times)  # the forum drops microseconds
    budget = stage.config.requests_per_minute
    for _ in range(made):
        earliest.append(max(start, earliest[-budget] + WINDOW) if earliest[budget - 1 :] else start)
    return Wait(end - start, made, earliest[-1] - start)


def _worst(what, waits, limit):
    wait = max(waits, key=lambda wait: wait.beyond_budget)
    detail = f"{wait.requests} requests; the budget's own time {wait.budget_seconds:.1f} s"
    return at_most(f"{what}, beyond the budget", wait.beyond_budget, limit, "{:.2f} s", detail)


def _writes_to_be_seen(forum):
    """Counted from the forum alone. A double post or an edit that left no version is waste."""
    posts = [post for post in forum.tables.posts.values() if post.author is forum.bot]
    texts = {(post.topic_id, post.raw) for post in posts if not post.action_code}
    closings_and_invitations = sum(bool(post.action_code) for post in posts)
    edits = sum(post.version - 1 for post in posts)
    return len(texts) + edits + closings_and_invitations + len(forum.tables.uploads)
