"""Gathers a game's record from the database.

The public part is built from what is on the forum, so it holds nothing that is yet to be posted.
"""

from bisect import bisect_left
from collections.abc import Sequence
from datetime import datetime

from forum_host.archive.overrides import overrides_in
from forum_host.archive.record import (
    DayRecord,
    GameRecord,
    PhaseRecord,
    PlayerRecord,
    PostRecord,
    RoleRecord,
    Spoilers,
    VoteRecord,
)
from forum_host.archive.wagons import NO_EXECUTION, wagon_chart
from forum_host.hosting.game import threads
from forum_host.hosting.game.games import Games
from forum_host.hosting.game.records import winning_seats
from forum_host.hosting.game.references import unmarked
from forum_host.hosting.game.state import Game, Step
from forum_host.hosting.game.transaction import renderer_for
from forum_host.reading.emails import cut_history
from forum_host.render.filters import Seats
from forum_host.rules.protocol import EVERYONE, View
from forum_host.rules.roster import Seat
from forum_host.store.outbox import Row
from forum_host.store.writes import FirstPost, PhasePost, ResultPost

Posts = dict[int, PostRecord]  # by the forum's post id, which orders them across threads


def collect(games: Games, name: str, *, spoilers: bool) -> GameRecord:
    """A finished game has its spoilers whether or not they are asked for."""
    with games.store.db.reading():
        game = games.get(name)
        record = _Collector(games, game).record(spoilers)
    if game.salted and (pen_names := game.rules.host_view(game.shown.state).get("pen_names")):
        _use_pen_names(record, pen_names)
    return record


def _use_pen_names(record: GameRecord, pen_names: Sequence[str]) -> None:
    """Only the spoilers may say who is who."""
    if record.spoilers:
        numbers = list(range(len(pen_names)))
        for role, player in zip(record.spoilers.roles, record.players, strict=True):
            role.held_by = [*player.replaced, player.name]
    else:  # the opening post lists the usernames by seat, so true numbers would unmask them
        numbers = [sorted(pen_names).index(name) for name in pen_names]
    for post in record.posts:
        if post.kind == "republished" and post.seat is not None:
            post.author, post.seat = pen_names[post.seat], numbers[post.seat]
        else:
            post.seat = None
    for player in record.players:
        player.name, player.replaced, player.seat = pen_names[player.seat], [], numbers[player.seat]
    record.players.sort(key=lambda player: player.seat)


class _Collector:
    def __init__(self, games: Games, game: Game) -> None:
        self._site, self._store, self._game = games.site, games.store, game
        self._renderer = renderer_for(games.site, game)
        self._is_over = game.step is Step.OVER
        self._sent = games.store.outbox.sent_to(game.name)
        # A phase ends with the last post of the publication that settles it.
        ends = {
            row.write.of_batch: row.post_id
            for row in self._sent
            if isinstance(row.write, PhasePost)
        }
        last = game.batch + 1 if self._is_over else game.batch
        self._phase_ends: list[int] = []
        for batch in range(1, last):
            self._phase_ends.append(ends.get(batch, max(self._phase_ends, default=0)))

    def record(self, spoilers: bool) -> GameRecord:
        game, table = self._game, self._game.shown
        public = self._thread(EVERYONE)
        with_spoilers = (spoilers or self._is_over) and game.salted is not None
        private = self._private_posts() if with_spoilers else {}
        # Counted anew: gaps between the forum's ids would tell how busy the PMs are.
        for order, (_, post) in enumerate(sorted((public | private).items()), 1):
            post.order = order
        return GameRecord(
            name=game.name,
            title=game.file.title,
            rules=game.rules.name,
            forum=self._site.url,
            url=self._site.link(game.posted[0].topic_id) if game.posted else None,
            hosts=[game.names[user] for user in game.hosts],
            over=self._is_over,
            winner=game.rules.winner(table.state) if self._is_over else None,
            winning_seats=sorted(winning_seats(game)) if self._is_over and game.salted else [],
            phase=game.round.label if game.round else None,
            phases=[
                PhaseRecord(label=label, name=self._phase_name(label))
                for label in dict.fromkeys(game.labels)
            ],
            players=[
                PlayerRecord(
                    seat=seat,
                    name=name,
                    replaced=[earlier for _, earlier in self._earlier_holders(seat)],
                    alive=table.players[seat].alive if game.salted else True,
                )
                for seat, name in enumerate(table.roster.names)
            ],
            board=self._board(),
            posts=_in_order(public),
            days=[self._day(day) for day in game.rules.public_view(table.state).get("days", ())],
            spoilers=self._spoilers(private) if with_spoilers else None,
        )

    def _board(self) -> str | None:
        """Kept apart from the opening post, since it tells how the game has gone."""
        game = self._game
        if not game.labels:
            return None
        return self._word("board", view=game.rules.public_view(game.shown.state)).strip()

    def _day(self, day: View) -> DayRecord:
        """Only a game whose players vote in the topic has these."""

        def name(target: Seat | str | None, at: datetime) -> str | None:
            return self._holder(target, at) if isinstance(target, int) else target and NO_EXECUTION

        votes = [
            VoteRecord(
                at=vote["at"],
                voter=self._holder(vote["seat"], vote["at"]),
                target=name(vote["target"], vote["at"]),
                url=self._site.link(*vote["where"]) if vote["where"][1] else None,
            )
            for vote in day["votes"]
        ]
        seats, title = range(len(self._game.seats)), self._phase_name(day["label"])
        names = [self._holder(seat, votes[-1].at) for seat in seats] if votes else []
        return DayRecord(phase=day["label"], votes=votes, chart=wagon_chart(day, names, title))

    def _spoilers(self, posts: Posts) -> Spoilers:
        game, table = self._game, self._game.shown
        assert game.salted
        return Spoilers(
            roles=[
                RoleRecord(
                    seat=seat, dealt=game.salted.cards[seat], side=player.side, role=player.role
                )
                for seat, player in enumerate(table.players)
            ],
            summary=self._word(
                "spoilers", view=game.rules.host_view(table.state), accounts=table.roster.names
            ),
            overrides=list(overrides_in(self._store.journal, game)),
            posts=_in_order(posts),
        )

    def _private_posts(self) -> Posts:
        game, posts = self._game, {}
        for key in {thread.key for thread in self._store.threads.of_game(game.name)}:
            if threads.is_chat(key):
                chat = {"kind": "chat", "chat": self._chat_title(key), "url": None}
                for post_id, post in self._thread(key).items():
                    posts[post_id] = post.model_copy(update=chat)
        # Of a role PM only the card and the results: the rest is between player and hosts.
        for row in self._sent:
            if isinstance(row.write, ResultPost) and threads.kind_of(row.thread) == "role":
                seat = threads.owner_of(row.thread)
                assert seat is not None and row.sent_at
                result = {"kind": "result", "seat": seat, "to": self._holder(seat, row.sent_at)}
                posts[row.post_id] = self._from_row(row).model_copy(update=result)
        return posts

    def _chat_title(self, key: str) -> str:
        """Named for those who began it, as the dead have since been taken out."""
        first = next((row for row in self._sent if row.thread == key), None)
        users = first.attempt.members if first else ()
        seats = {self._game.seat_of(user, self._game.registered_at) for user in users}
        members = sorted(seat for seat in seats if seat is not None)
        title = self._game.rules.thread_title(key, members)
        return self._renderer.render(title.key, title.facts)

    def _thread(self, key: str) -> Posts:
        """The bot's posts and the people's, through all of the thread's topics."""
        game = self._game
        rows = {row.post_id: row for row in self._sent if row.thread == key}
        posts = {post_id: self._from_row(row) for post_id, row in rows.items()}
        ours = {row.post_id for row in self._sent}
        for topic in self._store.threads.history(game.name, key):
            for post_id, row in rows.items():
                if post_id >= topic.first_post_id:
                    posts[post_id].url = self._site.link(topic.topic_id, row.post_number)
            for seen in self._store.snapshots.in_topic(topic.topic_id):
                if seen.deleted or seen.gone:
                    posts.pop(seen.id, None)
                elif seen.raw and seen.id not in ours:
                    posts[seen.id] = PostRecord(
                        kind="talk",
                        at=seen.created_at,
                        phase=self._phase_of(seen.id),
                        author=game.names.get(seen.user_id, seen.username),
                        seat=game.seat_of(seen.user_id, seen.created_at),
                        markdown=unmarked(cut_history(seen.raw)).strip(),
                        url=self._site.link(seen.topic_id, seen.post_number),
                    )
                elif seen.raw and seen.id in posts and rows[seen.id].write != FirstPost():
                    posts[seen.id].markdown = unmarked(seen.raw).strip()  # as staff may edit it
        return posts

    def _from_row(self, row: Row) -> PostRecord:
        assert row.sent_at
        public = row.write if isinstance(row.write, PhasePost) else None
        seat, phase = public.author if public else None, self._phase_of(row.post_id)
        is_last = phase is None or (public is not None and public.of_batch == self._game.batch)
        return PostRecord(
            kind="host" if seat is None else "republished",
            at=row.sent_at,
            phase=phase,
            author=self._site.bot if seat is None else self._holder(seat, row.sent_at),
            seat=seat,
            markdown=self._text_of(row),
            chart=public.chart if public else None,
            ending=self._is_over and is_last and seat is None,
        )

    def _text_of(self, row: Row) -> str:
        """The opening post loses its board, which was true only until the deal."""
        text, rules = unmarked(row.text), self._game.rules
        if isinstance(row.write, FirstPost):
            board = self._word("board", view=rules.public_view(rules.before_deal()))
            text = text.replace(f"\n\n{board}\n", "\n", 1)
        return text.strip()

    def _phase_of(self, post_id: int) -> str | None:
        labels, index = self._game.labels, bisect_left(self._phase_ends, post_id)
        return labels[index] if index < len(labels) else None

    def _earlier_holders(self, seat: Seat) -> list[tuple[datetime, str]]:
        names, former = self._game.names, self._game.former
        return sorted((left, names[user]) for user, (held, left) in former.items() if held == seat)

    def _holder(self, seat: Seat, at: datetime) -> str:
        then = (name for left_at, name in self._earlier_holders(seat) if at < left_at)
        return next(then, self._game.shown.roster.names[seat])

    def _phase_name(self, label: str) -> str:
        return Seats(self._renderer.common, self._renderer.say).phase(label)

    def _word(self, template: str, /, **data: object) -> str:
        return self._renderer.render(f"{self._game.rules.name}/{template}", data)


def _in_order(posts: Posts) -> list[PostRecord]:
    return [posts[post_id] for post_id in sorted(posts)]
