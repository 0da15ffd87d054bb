"""What time and change call for in one game: drafts, reminders, threads and the board."""

from dataclasses import dataclass
from datetime import datetime

from forum_host.hosting.course import board, counts, drafts, prods, recovery, reminders
from forum_host.hosting.course.threads import game_topic, lockouts, membership
from forum_host.hosting.game import events as e
from forum_host.hosting.game import threads
from forum_host.hosting.game.games import Games
from forum_host.hosting.game.state import Game, Step
from forum_host.hosting.game.transaction import Transaction
from forum_host.play.doubts import Doubt
from forum_host.render.charts import Pictures
from forum_host.render.checking import unused_files
from forum_host.rules.protocol import EVERYONE, Phase, role_pm
from forum_host.store.writes import PhasePost, ResultPost


@dataclass(frozen=True)
class Heard:
    """How far the forum is known to have been read, allowing for posts that it shows late."""

    polled: datetime  # every new message before this
    swept: datetime  # and every change to one of this game's
    topic: datetime | None = None  # every post in the game topic before this


class Timekeeper:
    """Looks at a game many times a second, so it opens a transaction only when one is needed.

    A command may change the game between the look and the transaction, so each check is made
    again inside it.
    """

    def __init__(self, games: Games, pictures: Pictures, name: str) -> None:
        self._games, self._store, self._pictures, self._name = games, games.store, pictures, name
        self._drafted: Game | None = None  # the game as it was when its draft was last checked
        self._tidied: Game | None = None
        self._prodded_as_of: Heard | None = None
        self._next_phase: Phase | None = None
        self._boards_due: dict[str, datetime] = {}
        self._has_checked_pages = False
        self.has_recovered = False

    def look_again(self) -> None:
        self._tidied = None

    def attend(self, game: Game, heard: Heard, can_close: bool) -> None:
        now = self._games.now()
        if game.restored_at:
            self._finish_recovery(now)
            return
        if not self._has_checked_pages:
            self._report_unused_overrides(game)
        if (due := counts.due(game, now, heard.topic)).notices:
            with self._games.change(self._name, "count") as tx:
                if tx.game is game:
                    counts.post(tx, due)
            game = self._games.get(self._name)
        if game.is_on_the_clock:
            self._check_deadline(game, now, heard, can_close)
            game = self._games.get(self._name)
        if game.step is Step.PLAYING:
            self._remind(game, now)
            self._prod(game, now, heard)
        if game is not self._tidied:
            self._match_threads(game, can_close)
            keys = (EVERYONE,) if game.file.players else (EVERYONE, threads.SIGNUPS)
            for key in keys:
                self._boards_due[key] = board.next_look(self._store, game, key) or now
            self._tidied = game
        self._refresh_boards(game, now)
        is_done = game.step is Step.OVER and not self._boards_due
        if is_done and not self._store.outbox.unsent(self._name):
            with self._store.transaction():
                self._games.shelve(self._name)

    def _report_unused_overrides(self, game: Game) -> None:
        """`start` refuses them, but an upgrade or a host may have made some since."""
        if game.file.templates and (files := unused_files(game.file.templates)):
            with self._games.change(self._name, "unused templates") as tx:
                tx.alert("unused_templates", once=f"unused:{files}", files=files)
        self._has_checked_pages = True

    def _check_deadline(self, game: Game, now: datetime, heard: Heard, can_close: bool) -> None:
        current = game.current
        if not game.clock.is_late(now):
            return
        is_swept = heard.swept >= current.deadline
        has_news = game is not self._drafted or drafts.publishes_itself(game, heard.polled)
        if current.deadline_passed and not (is_swept and has_news):
            return
        with self._games.change(self._name, f"deadline:{game.batch}") as tx:
            if tx.game is not game:
                return
            if not current.deadline_passed:
                if _never_got_going(tx, can_close):
                    tx.record(e.Doubted(seat=None, why=Doubt.UNPLAYABLE))
                tx.record(e.DeadlinePassed())
            if is_swept:
                self._draft(tx, heard.polled)
        self._drafted = game if is_swept else None

    def _draft(self, tx: Transaction, heard_up_to: datetime) -> None:
        lockouts.flag(tx)
        proposal = drafts.keep_current(tx)
        self._next_phase = proposal.after.phase
        for post in proposal.public:
            if post.chart:
                self._pictures.prepare(post.chart)
        if drafts.publishes_itself(tx.game, heard_up_to):
            drafts.approve(tx, proposal)
        elif proposal.question:
            asked = proposal.question.to_player
            tx.say(asked.to, asked, cause=f"question:{tx.game.batch}")

    def _remind(self, game: Game, now: datetime) -> None:
        for_players = reminders.due_for_players(game, now)
        for_hosts = reminders.due_for_hosts(game, now, self._next_phase)
        if about := for_players or for_hosts:
            with self._games.change(self._name, f"reminder:{game.batch}:{about}") as tx:
                if tx.game is game and for_players:
                    reminders.remind_players(tx, about)
                elif tx.game is game:
                    reminders.remind_hosts(tx, about, self._next_phase)

    def _prod(self, game: Game, now: datetime, heard: Heard) -> None:
        """Only a new reading can show that a silence has grown."""
        if heard == self._prodded_as_of:
            return
        topic = self._store.threads.current(self._name, EVERYONE)
        can_post = topic is not None and not topic.closed
        if todo := prods.due(game, now, heard.polled, heard.topic if can_post else None):
            with self._games.change(self._name, "prods") as tx:
                if tx.game is not game:
                    return
                prods.carry_out(tx, todo)
        self._prodded_as_of = heard

    def _match_threads(self, game: Game, can_close: bool) -> None:
        if membership.mismatched(self._store, game, can_close):
            with self._games.change(self._name, self._fresh_cause("match")) as tx:
                membership.match_threads(tx, can_close)
        # No post can come to show this, once the forum has closed the topic for its length.
        if topic := self._store.threads.current(self._name, EVERYONE):
            posts = self._store.snapshots.last_number(topic.topic_id)
            if game.step is Step.PLAYING and membership.is_full(
                self._games.site, game, topic, posts
            ):
                with self._games.change(self._name, "full") as tx:
                    membership.move_on_if_full(tx, topic, posts)

    def _refresh_boards(self, game: Game, now: datetime) -> None:
        if game.step in (Step.OPENING, Step.PUBLISHING):
            return
        for key, due in list(self._boards_due.items()):
            if due <= now:
                with self._games.change(self._name, self._fresh_cause("board")) as tx:
                    again = board.refresh(tx, key)
                if again:
                    self._boards_due[key] = again
                else:
                    del self._boards_due[key]

    def _fresh_cause(self, what: str) -> str:
        """For writes that are decided by comparing, and so are never the same write twice."""
        return f"{what}:{self._store.outbox.last_id()}:{self._games.now().isoformat()}"

    def _finish_recovery(self, now: datetime) -> None:
        if self.has_recovered:
            return
        while recovery.catch_up(self._games, self._games.get(self._name), now):
            pass
        with self._games.change(self._name, "restored") as tx:
            current = tx.game.round
            tx.alert(
                "restored",
                once=f"restored:{tx.game.restored_at}",
                label=current and current.label,
                differs=bool(current and current.doubts),
                unsent=len(tx.store.outbox.unsent(self._name)) or None,
            )
        self.has_recovered = True


def _never_got_going(tx: Transaction, can_close: bool) -> bool:
    """Whether an outage just after the last publication has kept players from playing."""
    game = tx.game
    topic = tx.store.threads.current(game.name, EVERYONE)
    if can_close and topic and game_topic.is_yet_to_open(tx, topic):
        return True
    needed = {EVERYONE, *map(role_pm, game.table.living)}
    return any(
        row.thread in needed and isinstance(row.write, ResultPost | PhasePost)
        for row in tx.store.outbox.unsent(game.name)
    )
