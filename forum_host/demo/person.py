"""A person in the browser, who sets the pace through the sandbox's banner."""

import time
from collections.abc import Callable
from datetime import timedelta

from forum_host.demo.local_game import POLL_SECONDS, LocalGame
from forum_host.demo.progress import Progress
from forum_host.hosting.game.events import Drafted
from forum_host.rules.night.chats import kind_of
from forum_host.rules.protocol import EVERYONE, HOSTS, posting_pm, role_pm
from forum_host.rules.roster import Seat
from forum_host.sandbox.banner import Banner, Button, Link

_LAST_MOMENT = timedelta(minutes=10)
_PLAY_OUT = "Play the rest out"
_BOARDS = {"classic": "Vote count", "market": "Prices"}  # what the opening post keeps current


class Person:
    def __init__(self, local: LocalGame, progress: Progress, seat: Seat) -> None:
        """Waits until they have chosen between that seat and the host's chair."""
        self._local, self._facts, self._progress = local, local.facts, progress
        self._has_left = False
        # Nobody else writes while the game waits, and the banner asks for as little as a vote.
        local.forum.settings.max_consecutive_replies = 0
        local.forum.settings.min_post_length = 1
        name, host = local.facts.names[seat], local.host
        play = Button(f"Play as {name}", user=name, topic_id=local.facts.topic_id(role_pm(seat)))
        chairs = (play, Button(f"Host as {host}", user=host))
        banner = self._show("Choose your chair. Everyone else is simulated.", chairs)
        progress.say(f"\nOpen {local.bot.forum.url}/ and choose your chair.", "bold")
        progress.say("The banner there says what to do next. Ctrl-C stops the forum.")
        while banner.pressed is None:
            time.sleep(0.1)
        self.seat = seat if banner.pressed == play else None  # None for the host
        self._show("The others are writing…")

    def take_turn(self, batch: int, advice: Callable[[Seat], str]) -> None:
        """Time passes at its real speed, but never up to the deadline."""
        facts, seat = self._facts, self.seat
        if seat is None or self._has_left or not facts.is_open(batch):
            return
        topic_id = facts.topic_id(EVERYONE)
        buttons = [Button(f"End {facts.phase_name}", topic_id=topic_id)]
        if seat not in facts.living:
            buttons.append(Button(_PLAY_OUT, topic_id=topic_id))
        threads = {"Game topic": EVERYONE, "Your role": role_pm(seat)}
        threads["Your posts"] = posting_pm(seat)
        for chat in facts.chats_of(seat):
            name = kind_of(chat.key).removesuffix("-chat").capitalize()
            threads[f"{name} chat"] = chat.key
        links = [Link(text, to) for text, key in threads.items() if (to := facts.topic_id(key))]
        if topic_id and (board := _BOARDS.get(facts.game.rules.name)):
            is_day = facts.public["stage"] == "day"
            links.insert(1, Link(board if is_day else "Opening post", topic_id, 1))
        text = f"{advice(seat)} The game waits for you."
        banner = self._show(text, tuple(buttons), *links, news=self._results())
        while banner.pressed is None and facts.is_open(batch):
            self._idle(self._local.clock.now() < facts.game.current.deadline - _LAST_MOMENT)
        self._local.work()  # what they sent just before pressing
        self._has_left = banner.pressed is not None and banner.pressed.label == _PLAY_OUT
        self._show("The others play on. The results will appear in the game topic…")

    def approve(self, draft: Drafted) -> None:
        """Waits for as long as this draft does."""
        facts, posts = self._facts, self._local.posts(HOSTS)
        start = next((post for post in posts if post.created_at >= draft.at), posts[-1])
        self._show(
            f"{facts.phase_name} has closed, and its draft waits for you. Reply to it with the "
            "/approve line, or try any other command.",
            (),
            Link("Read the draft", start.topic_id, start.post_number),
        )
        while facts.game.round and facts.game.round.draft == draft:
            self._idle()
        self._show("The players are writing…")

    def resume(self) -> None:
        """Waits for as long as the game is paused."""
        host = self._local.host
        while self._facts.game.paused_at:
            button = Button("Resume the game", topic_id=self._facts.topic_id(EVERYONE))
            banner = self._show(f"The game is paused until {host} resumes it.", (button,))
            while self._facts.game.paused_at and banner.pressed is None:
                self._idle()
            if banner.pressed:
                self._local.clock.sleep(300)  # the forum refuses a repeat within five minutes
                self._local.post(host, HOSTS, "/resume please")
                self._local.work()
        self._show("The players are writing…")

    def stay(self, result: str) -> None:
        """Keeps the forum up until Ctrl-C."""
        text = f"The game is over. {result} Switch to any user to read what they were sent."
        last = self._facts.game.posted[-1]
        ending = Link("Read the ending", last.topic_id, last.post_number)
        self._show(text, (), ending, news=self._results())
        self._progress.say(f"The forum stays up at {self._local.bot.forum.url}/ until Ctrl-C.")
        while True:
            self._idle()

    def _results(self) -> Link | None:
        """The first post of the latest publication that settled a phase."""
        settled = [post for post in self._facts.game.posted if post.batch]
        first = max(settled, key=lambda post: post.batch or 0, default=None)
        return Link("Results", first.topic_id, first.post_number) if first else None

    def _idle(self, clock_runs: bool = True) -> None:
        self._progress.time(self._local.clock.now(), "waiting for you")
        time.sleep(POLL_SECONDS)
        if clock_runs:
            self._local.work()

    def _show(
        self, text: str, buttons: tuple[Button, ...] = (), *links: Link, news: Link | None = None
    ) -> Banner:
        banner = self._local.forum.banner = Banner(text, buttons, links, news)
        return banner
