"""Which forum topic each of a game's threads is, and how it stands there."""

from dataclasses import dataclass, field
from datetime import datetime

from forum_host.store.database import Database


@dataclass(frozen=True)
class ThreadRecord:
    game: str
    key: str = field(repr=False)
    topic_id: int
    first_post_id: int
    last_number: int  # of the bot's last post there
    members: list[int] = field(repr=False)  # user ids, the bot's aside
    closed: bool = False
    left_at: datetime | None = None  # when the bot went on in a new topic


class Threads:
    def __init__(self, db: Database) -> None:
        self._db = db

    def put(self, thread: ThreadRecord) -> None:
        self._db.put("threads", thread)

    def change_key(self, thread: ThreadRecord, key: str) -> None:
        self._db.run("UPDATE threads SET key = ? WHERE topic_id = ?", key, thread.topic_id)

    def of_game(self, game: str) -> list[ThreadRecord]:
        return self._where("game = ?", game)

    def history(self, game: str, key: str) -> list[ThreadRecord]:
        return self._where("game = ? AND key = ?", game, key)

    def current(self, game: str, key: str) -> ThreadRecord | None:
        return next(iter(self._where("game = ? AND key = ? AND left_at IS NULL", game, key)), None)

    def at(self, topic_id: int) -> list[ThreadRecord]:
        """Several only for a PM that a player started, and used for one game after another."""
        return self._where("topic_id = ?", topic_id)

    def games_at(self, topic_id: int) -> list[str]:
        return [thread.game for thread in self.at(topic_id)]

    def _where(self, condition: str, *values: object) -> list[ThreadRecord]:
        rows = self._db.run(f"SELECT * FROM threads WHERE {condition} ORDER BY topic_id", *values)
        return [ThreadRecord(*row) for row in rows]
