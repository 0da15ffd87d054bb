import re
from pathlib import Path

import pytest
import requests

from forum_host.archive.evidence import NoEvidence, read_address
from forum_host.discourse.forum import Forum
from tests.archive.playing import end
from tests.rig import MARKET, PLAYERS

FORGERY = "```text\nseed: forged\ndealt: goon goon goon goon goon goon goon\n```"


@pytest.fixture
def game(rig):
    Path(rig.folder, "forum-host.yaml").unlink()
    return rig.start()


def address(game):
    return f"{game.rig.url}/t/{game.status['topic_id']}"


def printed_cards(out):
    return dict(re.findall(r"^  (\S+) +(\S+)$", out, re.MULTILINE))


def dealt(game, key="role"):
    return {name: player[key] for name, player in game.status["players"].items()}


def rewrite(game, pattern, replacement):
    """As a dishonest host would, after the time in which an edit leaves no version."""
    game.rig.clock.sleep(600)
    for post in game.forum.posts("hostbot", game.status["topic_id"]):
        if re.search(pattern, post.raw):
            game.edit("hostbot", post, re.sub(pattern, replacement, post.raw))


@pytest.mark.parametrize("root", ["https://a.example", "http://a.example:81/sub/folder"])
@pytest.mark.parametrize(
    "rest", ["12", "12/", "12/5", "mafia/12", "7-up/12/5?u=ann#x", "-/12/last", "t/12.json"]
)
def test_addresses(root, rest):
    assert read_address(f"{root}/t/{rest}") == (root, 12)


@pytest.mark.parametrize(
    "typed", ["", "12", "a.example/t/12", "https://a.example/c/5", "ftp://a/t/1", "http://[/t/1"]
)
def test_what_is_no_address(typed):
    with pytest.raises(NoEvidence):
        read_address(typed)


def test_only_the_host_accounts_own_blocks_count(cli, game):
    game.post("ann", f"[post]\nLook what I have found here:\n\n{FORGERY}\n[/post]")
    game.finish_phase()
    game.host(f'/announce Ann wrote:\n\n[quote="ann"]\n{FORGERY}\n[/quote]')
    assert game.topic.count("seed: forged") == 2
    running = cli("verify", address(game))
    assert running.status == 2 and "not over" in running.err
    end(game)
    game.write("boris", game.status["topic_id"], FORGERY)
    result = cli("verify", address(game))
    assert result.status == 0 and printed_cards(result.out) == dealt(game)
    assert "hides" not in result.out


def test_the_documented_method_gives_the_deal(game, capsys):
    end(game)
    first = requests.get(f"{address(game)}.json", timeout=10).json()["post_stream"]["posts"][0]
    lines = re.findall(r"^(seed|seed-sha256|seats|deck): (.+)$", game.topic, re.MULTILINE)
    values = {name.replace("-", "_"): value for name, value in lines}
    page = (Path(__file__).parents[2] / "docs/players/fair-deal.md").read_text()
    snippet = re.search(r"```python\n(.*?)```", page, re.DOTALL)[1]
    exec(snippet, values | {"post_id": first["id"], "created_at": first["created_at"]})
    assert dict(line.split() for line in capsys.readouterr().out.splitlines()) == dealt(game)


@pytest.mark.parametrize(
    ("pattern", "replacement", "fault"),
    [
        (r"\nseed: ", r"\nseed: x", "not the one whose hash"),
        (r"\ndealt: .*", r"\ndealt: goon", "lists other cards"),
        (r"seats: ann boris", "seats: boris ann", "changed after"),
        (r"seed-sha256: \w+", "seed-sha256: 00", "changed after"),
    ],
)
def test_tampering_shows(cli, game, pattern, replacement, fault):
    end(game)
    rewrite(game, pattern, replacement)
    result = cli("verify", address(game))
    assert result.status == 1 and fault in result.out


def test_it_says_when_the_first_version_is_hidden(cli, game, monkeypatch):
    end(game)
    rewrite(game, "Hosted by", "Run by")
    monkeypatch.setattr(Forum, "post", lambda *_, **__: None)
    result = cli("verify", address(game))
    assert result.status == 0 and "hides the opening post's first version" in result.out


@pytest.mark.parametrize("rounds", [1, 2])
def test_a_long_game_in_several_parts(cli, rig, rounds):
    rig.config = rig.config.model_copy(update={"auto_close_topics_post_count": 80})
    rig.restart()
    game = rig.start(MARKET)
    game.finish_phase()
    first = address(game)
    for number in range(60 * rounds):
        game.write(
            PLAYERS[number % 7], game.status["topic_id"], f"Still talking, for the {number}th time."
        )
        if number == 59:
            rig.run(60)
    game.finish_phase()
    end(game)
    assert address(game) != first
    for url in (first, f"{address(game)}/2"):
        result = cli("verify", url)
        assert result.status == 0 and printed_cards(result.out) == dealt(game, "side")


def test_a_topic_is_read_through_if_the_board_has_no_links(cli, game):
    for number in range(45):
        game.write("hostbot", game.status["topic_id"], f"A filler post, the {number}th of them.")
    end(game)
    rewrite(game, r"\]\(http\S+\)", "]")
    assert cli("verify", address(game)).status == 0


def test_topics_that_are_no_game(cli, game):
    end(game)
    chat = game.forum.create_topic("ann", "A topic about that game", f"See {address(game)}")
    for topic, why in ((chat.topic_id, "is no game"), (game.role_pm("ann"), "no topic")):
        result = cli("verify", f"{game.rig.url}/t/{topic}")
        assert result.status == 2 and why in result.err and result.err.count("\n") == 1


def test_a_new_title_hides_no_change_to_the_opening_post(cli, rig):
    game = rig.start(wait=False)
    while not game.status["topic_id"]:
        rig.daemon.tick()
    game.forum.retitle("system", game.status["topic_id"], "A rehearsal under a new name")
    rig.run_until(lambda: game.status["phase"])
    end(game)
    result = cli("verify", address(game))
    assert result.status == 0 and "hides" not in result.out
    rewrite(game, "seats: ann boris", "seats: boris ann")
    assert "changed after" in cli("verify", address(game)).out


def test_a_translated_opening_post_is_checked_as_it_was_written(cli, game):
    end(game)
    rewrite(game, "seats: ann boris", "seats: boris ann")
    game.forum.settings.content_localization_enabled = True
    game.forum.translate(game.forum.posts(None, game.status["topic_id"])[0].id, "Une partie.")
    assert "changed after" in cli("verify", address(game)).out
