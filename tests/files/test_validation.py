from pathlib import Path
from typing import Literal

import pytest
from pydantic import BaseModel, ConfigDict, Field, field_validator

from forum_host.files import FileError, normal_key, validate

PATH = Path("game.yaml")


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Forum(Strict):
    user_name: str
    poll_seconds: float = Field(default=10, gt=0)


class Game(Strict):
    name: str
    category: int = 1
    secret_close: bool = False
    rules: Literal["correspondence", "market"] = "correspondence"
    players: tuple[str, ...] = ()
    order: list[str] | Literal["seed"] = "seed"
    forum: Forum | None = None
    mirrors: list[Forum] = []
    by_player: dict[str, Forum] = {}

    @field_validator("name")
    @classmethod
    def _is_free(cls, name, info):
        if name in (info.context or {}).get("taken", ()):
            raise ValueError("another game has this name. Pick a new one.")
        return name


def test_normal_key():
    assert normal_key(" Poll - Seconds ") == normal_key("poll_seconds") == "poll_seconds"


def test_keys_match_loosely_at_every_depth_but_names_keep_their_spelling():
    forum = {"User Name": "bot"}
    data = {"NAME": "007", "Secret-Close": "yes", "rules": "Market", "forum": forum}
    game = validate(Game, data | {"mirrors": [forum], "by player": {"Night-Owl": forum}}, PATH)
    expected = Forum(user_name="bot")
    assert game == Game(
        name="007",
        secret_close=True,
        rules="market",
        forum=expected,
        mirrors=[expected],
        by_player={"Night-Owl": expected},
    )


def test_an_empty_value_means_the_default():
    game = validate(Game, {"name": "a", "category": None, "players": None}, PATH)
    assert game == Game(name="a")


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({"name": None}, "name: this is missing. Add it, with a value."),
        ({"name": "old"}, "name: another game has this name. Pick a new one."),
        ({"Name": "b"}, "name: this is given twice. Keep one of them."),
        ({"plyers": None}, 'plyers: there is no such key. Did you mean "players"?'),
        (
            {"forum": {"username": "bot"}},
            'forum: username: there is no such key. Did you mean "user_name"?',
        ),
        (
            {"forum": {"user_name": "bot", "key": "secret"}},
            "forum: key: there is no such key. Remove it, or use one of: user_name, poll_seconds.",
        ),
        ({"category": "Games"}, 'category: this should be a whole number, not "Games".'),
        ({"secret_close": "maybe"}, 'secret_close: this should be yes or no, not "maybe".'),
        ({"rules": "x"}, "rules: this should be 'correspondence' or 'market', not \"x\"."),
        ({"players": "a b"}, 'players: this should be a list, such as [first, second], not "a b".'),
        ({"players": ["a", None]}, "players: item 2: this is empty. Fill it in or remove it."),
        ({"order": ["a", None]}, "order: item 2: this is empty. Fill it in or remove it."),
        (
            {"mirrors": [{"user_name": "bot", "poll_seconds": "0"}]},
            'mirrors: item 1: poll_seconds: this should be more than 0, not "0".',
        ),
    ],
)
def test_one_plain_message(data, message):
    with pytest.raises(FileError) as raised:
        validate(Game, {"name": "a"} | data, PATH, context={"taken": ["old"]})
    assert str(raised.value) == f"game.yaml: {message}"


def test_an_empty_file_lacks_its_first_key():
    with pytest.raises(FileError, match="name: this is missing"):
        validate(Game, None, PATH)


def test_a_file_of_one_word_is_not_repeated_as_it_may_be_the_api_key():
    with pytest.raises(FileError) as raised:
        validate(Game, "0123abcd", PATH)
    assert str(raised.value) == 'game.yaml: the file should be a group of "key: value" lines.'
