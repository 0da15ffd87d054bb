"""The forum as one of its users meets it. This is all that a simulated person can see or do."""

import re
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any

import requests

from forum_host.discourse.client import TIMEOUT
from forum_host.discourse.forum import TOPIC_PAGE


@dataclass(frozen=True)
class Message:
    topic_id: int
    number: int
    author: str
    text: str  # Markdown

    def roll_call(self) -> list[str]:
        """The bot ends its news with a line that mentions the living and nothing else."""
        lines = re.findall(r"^@\w+(?: @\w+)*$", self.text, re.MULTILINE)
        return lines[-1].replace("@", "").split() if lines else []


def local_session() -> requests.Session:
    """The sandbox is on this machine, whatever proxy the environment names."""
    session = requests.Session()
    session.trust_env = False
    return session


class Member:
    def __init__(self, url: str, key: str, name: str) -> None:
        self.name, self._url = name, url
        self._session = local_session()
        self._session.headers.update({"Api-Key": key, "Api-Username": name})
        self._read_to: dict[int, int] = {}
        self._pms: list[dict[str, Any]] = []

    def new_pms(self) -> list[Message]:
        """What others have written to this user since the last look."""
        self._pms = self._get(f"/topics/private-messages/{self.name}.json")["topic_list"]["topics"]
        return [
            message
            for pm in reversed(self._pms)
            if pm["highest_post_number"] > self._read_to.get(pm["id"], 0)
            for message in self.new_posts(pm["id"])
            if message.author != self.name
        ]

    def open_pms(self, in_title: str) -> list[int]:
        """As of the last look, and the newest first."""
        found = [pm["id"] for pm in self._pms if in_title in pm["title"] and not pm["closed"]]
        return sorted(found, reverse=True)

    def new_posts(self, topic_id: int) -> list[Message]:
        messages = []
        while True:
            after = self._read_to.get(topic_id, 0)
            if after:
                path = f"/t/{topic_id}/posts.json"
                answer = self._get(path, post_number=after, asc="true", include_raw="true")
            else:
                answer = self._get(f"/t/{topic_id}.json", include_raw="true")
            page = answer["post_stream"]["posts"]
            for post in page:
                self._read_to[topic_id] = post["post_number"]
                if "action_code" not in post:
                    messages.append(_message(post))
            if len(page) < TOPIC_PAGE:
                return messages

    def first_post(self, topic_id: int) -> Message:
        return _message(self._get(f"/posts/by_number/{topic_id}/1.json"))

    def reply(self, topic_id: int, text: str) -> int | None:
        """Gives the post's id, or None if the forum turns it away: too short, say, or closed."""
        fields = {"topic_id": topic_id, "raw": text}
        response = self._session.post(f"{self._url}/posts.json", json=fields, timeout=TIMEOUT)
        if response.status_code == HTTPStatus.UNPROCESSABLE_ENTITY:
            return None
        response.raise_for_status()
        return int(response.json()["id"])

    def edit(self, post_id: int, text: str) -> None:
        address = f"{self._url}/posts/{post_id}.json"
        self._session.put(address, json={"post": {"raw": text}}, timeout=TIMEOUT).raise_for_status()

    def _get(self, path: str, **params: Any) -> Any:
        response = self._session.get(self._url + path, params=params, timeout=TIMEOUT)
        response.raise_for_status()
        return response.json()


def _message(post: dict[str, Any]) -> Message:
    return Message(post["topic_id"], post["post_number"], post["username"], post["raw"])
