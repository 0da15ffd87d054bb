"""What a command declares, what its handler is given, and how it refuses."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, Literal

from forum_host.discourse.records import User
from forum_host.hosting.game.state import Game, Step
from forum_host.hosting.game.transaction import Transaction
from forum_host.play.refusal import Refusal as Refusal
from forum_host.rules.words import Words, words

SIGNUPS = frozenset({Step.SIGNUPS})
PHASE = frozenset({Step.PLAYING})
PUBLISHING = frozenset({Step.PUBLISHING})
ALWAYS = frozenset(Step)
UNTIL_OVER = ALWAYS - {Step.OVER}


@dataclass(frozen=True)
class Request:
    """A command as a host gave it."""

    verb: str
    words: str
    by: str
    via: Literal["pm", "command line"]
    spoilers: bool = True  # the control PM knows all; a terminal is asked first
    find_user: Callable[[str], User | None] = lambda name: None  # asks the forum
    follows_others: bool = False  # in the same message
    has_lines_below: bool = False

    def line(self, game: Game, verb: str, rest: str) -> str:
        """Another command, as it would be typed where this one was."""
        return f"/{verb} {rest}" if self.via == "pm" else f"forum-host {verb} {game.name} {rest}"


@dataclass(frozen=True)
class Argument:
    """`read` gives the value for the handler, or raises a `Refusal`."""

    read: Callable[[Transaction, Request, str], Any]
    is_one_word: bool = False  # else it takes all the words that are left
    takes_lines: bool = False  # up to the next command in the PM
    keeps_remark: bool = False  # what follows a dash may be part of it
    keeps_markdown: bool = False
    asks_forum: bool = False


@dataclass(frozen=True)
class Feature:
    """Something that only some games have."""

    name: str  # for the docs
    is_in: Callable[[Game], object]
    refusal: str


@dataclass(frozen=True)
class Command:
    """Its form and help line are the messages `commands.NAME.form` and `commands.NAME.does`."""

    name: str
    handler: Callable[..., Words | str]  # takes the transaction, the request and each argument
    steps: frozenset[Step]
    arguments: Sequence[Argument] = ()
    needs: Feature | None = None
    _: KW_ONLY
    synonyms: Sequence[str] = ()
    terminal_name: str = ""  # if `forum-host NAME` means something else
    only_looks: bool = False
    asks_first: Callable[..., Any] | None = None  # gives a `confirming.Question`
    # How much of its words the export's list of rulings shows. One that asks first shows all.
    exported: Literal["all", "player", "name"] | None = None

    @property
    def form(self) -> Words:
        return words(f"commands.{self.name}.form")

    @property
    def does(self) -> Words:
        return words(f"commands.{self.name}.does")

    def is_for(self, game: Game) -> bool:
        return self.needs is None or bool(self.needs.is_in(game))


def check_step(game: Game, steps: frozenset[Step]) -> None:
    if game.step in steps:
        return
    if game.step is Step.OVER:
        raise Refusal("commands.refused.over")
    if game.step is Step.SIGNUPS:
        raise Refusal("commands.refused.not_begun")
    raise Refusal("commands.refused.begun" if steps == SIGNUPS else "commands.refused.publishing")


def bad_value(problem: str) -> Refusal:
    return Refusal("commands.refused.bad_value", problem=problem, stop=not problem.endswith("?"))


def paragraphs(*parts: Words) -> Words:
    return words("commands.paragraphs", parts=parts)
