"""What an outbox row asks of the forum. These kinds and fields are a storage format."""

from datetime import datetime
from enum import StrEnum, auto
from typing import Any, ClassVar

from pydantic import BaseModel


class Write(BaseModel, frozen=True):
    kind: ClassVar[str]


class NewPost(Write, frozen=True):
    """A new post. Unless it is of a kind below, nothing depends on its being out."""

    kind = "post"
    is_secret: bool = True  # if so, its PM is checked for outsiders just before it is sent


class FirstPost(NewPost, frozen=True):
    """Opens the game topic or the sign-up topic, and is kept current afterwards."""

    kind = "first_post"


class RulesPost(NewPost, frozen=True):
    """The rules, or a part of them, where the first post has no room for them."""

    kind = "rules_post"


class PhasePost(NewPost, frozen=True):
    kind = "phase_post"
    of_batch: int
    author: int | None = None  # the seat whose words it republishes
    chart: dict[str, Any] | None = None


class ResultPost(NewPost, frozen=True):
    """A role card, or what a phase has brought a player or a chat."""

    kind = "result_post"


class DraftPost(NewPost, frozen=True):
    kind = "draft_post"
    draft: str  # its code


class Ask(StrEnum):
    NEW_GAME = auto()
    CONFIRM = auto()
    EXPORT = auto()
    NOTHING = auto()


class Request(BaseModel, frozen=True):
    """What a message asks of the bot itself, and not of a game."""

    ask: Ask
    ready: str = ""  # the name of a ready game
    keys: str = ""  # as YAML
    text: str = ""  # of a message that asks nothing, which may answer a question
    is_alone: bool = True  # no other command came with it


class Answer(NewPost, frozen=True):
    """To a request. Its row waits with no text until `organising` has dealt with that."""

    kind = "answer"
    request: Request
    post_id: int
    user_id: int
    username: str


class Edit(Write, frozen=True):
    kind = "edit"
    post_id: int
    board: bool = False
    restores: bool = False  # puts back what someone else has changed


class Match(Write, frozen=True):
    """Make the thread's members, and whether it is closed, as the game wants them."""

    kind = "match"


class Expel(Write, frozen=True):
    """Remove from a PM the outsider whom the row's text names."""

    kind = "expel"
    group: bool = False


class Conceal(Write, frozen=True):
    """Make a PM private again that someone has made public."""

    kind = "conceal"


class Padding(Write, frozen=True):
    """A post from the bot to itself, which only uses up an id."""

    kind = "padding"
    new_topic: bool = False


KINDS = {one.kind: one for one in (*Write.__subclasses__(), *NewPost.__subclasses__())}


class Attempt(BaseModel, frozen=True):
    """How far the sending of a row has got."""

    frozen: bool = False  # its text is fixed for good
    deadline: datetime | None = None  # the one that this text names
    topic_id: int | None = None  # a reply went here,
    external_id: str = ""  # or a topic was begun under this id,
    members: list[int] = []  # with these people
    after: int = 0  # if the post is on the forum, it comes after this post number
    looked_to: int = 0
    looks: int = 0
    queued: bool = False  # for a moderator's review
    names_doubted: bool = False
    reworded: bool = False
    failures: int = 0
    stuck: bool = False
