"""A person in the browser, who sets the pace through the sandbox's banner."""

import time
from datetime import datetime, timedelta

from forum_host.demo.progress import Progress
from forum_host.demo.stage import POLL_SECONDS, Stage
from forum_host.sandbox import Banner, Button

_LAST_MOMENT = timedelta(minutes=10)


class Person:
    def __init__(self, stage: Stage, progress: Progress) -> None:
        """Waits until they have chosen a chair."""
        self._stage, self._progress = stage, progress
        seat, host = stage.file.players[0], stage.file.hosts[0]
        buttons = (Button(f"Play as {seat}", user=seat), Button(f"Host as {host}", user=host))
        banner = self._show("Choose your chair. Everyone else is simulated.", *buttons)
        progress.say(f"\nOpen {stage.url}/ and choose: play as {seat}, or host as {host}.", "bold")
        progress.say("The banner there says what to do next. Ctrl-C stops the forum.")
        while banner.pressed is None:
            time.sleep(0.1)
        self.name = banner.pressed.user
        self.is_host = self.name == host
        self._show("The others are writing…")

    def take_turn(self, phase: str, advice: str, deadline: datetime) -> None:
        """Time passes at its real speed, but never up to the deadline."""
        stage = self._stage
        end = Button(f"End {phase}", topic_id=stage.status().topic_id)
        banner = self._show(f"{advice} The game waits for you.", end)
        while banner.pressed is None:
            self.idle(clock_runs=stage.clock.now() < deadline - _LAST_MOMENT)
        self._show("Skipping to the deadline. The result will appear in the game topic…")

    def approve(self, phase: str) -> None:
        """Waits for as long as the game waits for its host."""
        stage = self._stage
        label = stage.status().phase
        self._show(
            f"{phase} has closed. Its result waits in your message “host control”: reply there "
            "with the /approve line, or try any other command."
        )
        while (status := stage.status()).phase == label and (status.draft or status.paused):
            self.idle()
        self._show("The players are writing…")

    def stay(self) -> None:
        """Keeps the forum up until Ctrl-C."""
        self._show("The game is over. You can switch to any user, and read what they were sent.")
        self._progress.say(f"The forum stays up at {self._stage.url}/ until Ctrl-C.")
        while True:
            self.idle()

    def idle(self, clock_runs: bool = True) -> None:
        self._progress.time(self._stage.clock.now(), "waiting for you")
        time.sleep(POLL_SECONDS)
        if clock_runs:
            self._stage.work()

    def _show(self, text: str, *buttons: Button) -> Banner:
        banner = self._stage.forum.banner = Banner(text, buttons)
        return banner
