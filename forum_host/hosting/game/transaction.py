"""One change to one game: its events and its posts, stored together or not at all."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from forum_host.hosting.game.events import DeadlineMoved, Doubted
from forum_host.hosting.game.profiles import avatars_of
from forum_host.hosting.game.references import reference
from forum_host.hosting.game.state import Game
from forum_host.hosting.game.threads import SLUGS, takes_orders, use_a_spare
from forum_host.play.doubts import Doubt
from forum_host.render import filters
from forum_host.render.renderer import Renderer
from forum_host.rules.protocol import EVERYONE, HOSTS, SENDER, Decision, Event, Notice, role_pm
from forum_host.rules.roster import Seat
from forum_host.rules.words import Words
from forum_host.store.inbox import Status
from forum_host.store.outbox import Priority, Progress, Row
from forum_host.store.store import Store
from forum_host.store.writes import NewPost, Write

LONGEST_POST = 30_000  # the forum takes 32,000; the rest is for references and dates
PLAIN_POST = NewPost()


@dataclass(frozen=True)
class Site:
    """All that a game knows of its forum. It can make no request."""

    url: str
    bot: str
    # The numbers of posts at which the forum closes a PM and a topic; 0 if it never does.
    longest_pm: int = 0
    longest_topic: int = 0

    def link(self, topic_id: int, post_number: int | None = None) -> str:
        return f"{self.url}/t/{topic_id}" + (f"/{post_number}" if post_number else "")


class Transaction:
    """`cause` names what set it off. The same cause never makes the same post twice."""

    def __init__(self, store: Store, site: Site, game: Game, cause: str, at: datetime) -> None:
        self.store, self.site = store, site
        self.game, self.cause, self.at = game, cause, at
        self._queued: Counter[str] = Counter()

    def record(self, *events: Event) -> None:
        if events:
            self.game = self.game.after(events)
            stored = [(event.kind, event.model_dump_json()) for event in events]
            self.store.journal.append(self.game.name, self.at, stored)

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """If this raises, nothing that was done inside it is kept."""
        game, queued = self.game, self._queued.copy()
        try:
            with self.store.transaction():
                yield
        except BaseException:
            self.game, self._queued = game, queued
            raise

    def render(self, what: str | Words | Notice, /, **facts: Any) -> str:
        """A string is the key of a message or the name of a page."""
        said = Words(what) if isinstance(what, str) else what
        topic = self.store.threads.current(self.game.name, EVERYONE)
        avatars = avatars_of(self.store, self.game)
        topic_id = topic.topic_id if topic else 0
        slug = SLUGS.get(self.store, self.game.name).get(topic_id, "-")
        renderer = renderer_for(self.site, self.game, avatars, topic_id, slug)
        text = renderer.render(said.key, {**said.facts, **facts})
        for name, error in renderer.broken.items():
            alert = renderer.say("alerts.template", name=name, error=error)
            self.queue(HOSTS, alert, cause=f"template:{name}")
        return text

    def say(
        self,
        thread: str,
        what: str | Words | Notice,
        /,
        priority: int = Priority.PHASE,
        cause: str | None = None,
        **facts: Any,
    ) -> None:
        self.queue(thread, self.render(what, **facts), priority, cause=cause)

    def alert(self, what: str, /, *, once: str | None = None, **data: Any) -> None:
        """Tell the hosts; with `once`, only the first time that this key comes up."""
        self.say(HOSTS, f"alerts.{what}", cause=once and f"alert:{once}", **data)

    def carry_out(self, decision: Decision, sender: str, priority: int = Priority.RECEIPT) -> None:
        self.record(*decision.events)
        if decision.closes_at and decision.closes_at != self.game.current.deadline:
            self.move_deadline(decision.closes_at, by_message=True)
            if self.game.current.ended_early:
                self._doubt_what_changed_since()
        for key in decision.opens:
            use_a_spare(self.store, self.game.name, key)
        for notice in decision.notices:
            thread = sender if notice.to == SENDER else notice.to
            urgency = Priority.PHASE if thread == EVERYONE else priority
            write = NewPost(is_secret=notice.is_secret)
            self.queue(thread, self.render(notice), urgency, write=write)

    def move_deadline(self, deadline: datetime, *, by_message: bool = False) -> None:
        self.record(DeadlineMoved(deadline=deadline, by_message=by_message, at=self.at))
        self.store.inbox.requeue_late(self.game.name, Status.REOPENED)

    def _doubt_what_changed_since(self) -> None:
        """These were read before the interruption was, when their change seemed to be in time."""
        game, store = self.game, self.store
        for item in store.inbox.overwritten_across(game.name, game.current.deadline):
            seat = game.seat_of(item.user_id, item.at)
            keys = (one.key for one in store.threads.at(item.topic_id) if one.game == game.name)
            if seat is not None and any(takes_orders(game, key) for key in keys):
                self.record(Doubted(seat=seat, why=Doubt.CHANGED_AFTER_HAMMER))

    def queue(
        self,
        thread: str,
        text: str,
        priority: int = Priority.PHASE,
        *,
        write: Write = PLAIN_POST,
        status: Progress = Progress.READY,
        batch: int | None = None,
        cause: str | None = None,
    ) -> None:
        for number, part in enumerate(parts_of(text) if isinstance(write, NewPost) else [text]):
            if cause is None:
                self._queued[thread] += 1
            purpose = f"{cause or f'{self.cause}:{self._queued[thread]}'}:{thread}:{number}"
            mark = reference(self.game, purpose)
            row = Row(None, self.game.name, thread, write, priority, status, mark, part, batch)
            self.store.outbox.add(row)

    def shuffled(self, threads: Iterable[str]) -> list[str]:
        """Batches of PMs go out in a secret order, so that their ids and times tell nothing."""
        return self.game.secret.shuffled(set(threads), f"order:{self.cause}")

    def shuffled_seats(self, seats: Iterable[Seat]) -> list[Seat]:
        by_thread = {role_pm(seat): seat for seat in seats}
        return [by_thread[thread] for thread in self.shuffled(by_thread)]


def renderer_for(
    site: Site, game: Game, avatars: Sequence[str | None] = (), topic_id: int = 0, slug: str = "-"
) -> Renderer:
    """`topic_id` is the part of the game topic to link to, if not the first."""
    sealed = game.table.sealed_posts
    topic_id = topic_id or (game.posted[0].topic_id if game.posted else 0)
    return Renderer(
        game.rules,
        game.table.roster.names,
        title=game.file.title,
        deadline=filters.date(game.round.deadline) if game.round else "",
        daily_deadline=game.file.deadline,
        bot=site.bot,
        hosts=[game.names[user] for user in game.hosts],
        topic_url=site.link(topic_id) if topic_id else "",
        topic_slug=slug,
        folder=game.file.templates,
        wording=game.file.wording,
        seat_count=game.seat_count,
        pen_names=sealed.pen_names(game.shown.state) if sealed else (),
        avatars=avatars,
        role_names=game.table.role_names,
        forum_url=site.url,
    )


def parts_of(text: str, longest: int = LONGEST_POST) -> Iterator[str]:
    """Cut a text that is too long for one post: outside a fold, between paragraphs or lines."""
    while len(text) > longest:
        cuts = (text.rfind(gap, 1, longest) for gap in ("\n\n", "\n"))
        cut = next((cut for cut in cuts if cut > 0), longest)
        if (fold := text.rfind("\n[details", 1, cut)) > text.rfind("\n[/details]", 1, cut):
            cut = fold
        yield text[:cut]
        text = text[cut:].lstrip("\n")
    yield text
