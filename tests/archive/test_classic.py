"""Classic's vote history in the export, and its sealed set-ups in `verify`."""

import json
from pathlib import Path

import pytest

from forum_host.archive.page import public_page
from tests.archive.playing import end
from tests.archive.test_verify import address, rewrite
from tests.rig import CASE, PNG

CLASSIC = {"rules": "classic", "day": "10m", "night": "10m"}
COP, DOCTOR = ([f"town {role}", "4 townie", "2 goon"] for role in ("2-shot cop", "doctor"))


def test_the_export_has_each_days_votes_and_wagons(cli, rig):
    deal = {"cyril": "town doublevoter", "boris": "loved townie"}  # the second stays unseen
    game = rig.start(CLASSIC, setup=[*deal.values(), "3 townie", "2 goon"], deal=deal)
    votes = [("ann", "boris"), ("cyril", "boris"), ("dina", "no lynch"), ("cyril", "xyzzy")]
    posts = [(name, f"[vote]{target}[/vote]") for name, target in votes]
    for name, vote in [*posts, ("ann", "[unvote][/unvote]")]:
        game.write(name, game.status["topic_id"], f"{CASE}\n\n{vote}")
    rig.run(60)
    (day,) = json.loads(cli("export", game.name, "--json").out)["days"]
    assert [(vote["voter"], vote["target"]) for vote in day["votes"]] == [
        ("ann", "boris"),
        ("cyril", "boris"),
        ("dina", "no execution"),
        ("ann", None),
    ]
    lines = {line["name"]: [n for _, n in line["points"]] for line in day["chart"]["highlighted"]}
    assert lines == {"boris": [0, 1, 3, 2], "no execution": [0, 1, 1]}
    page = public_page(rig.bot.games, game.name, lambda spec: PNG).decode()
    assert (
        '<b>dina</b> votes for no execution <a href="#post-' in page and "wagons over time" in page
    )
    assert "being dealt" not in page


@pytest.mark.parametrize(
    "keys",
    [
        {"setup": COP},
        {"setup": COP, "open": False},
        {"setup": {"one_of": [COP, DOCTOR]}, "deal": {"ann": "goon"}},
    ],
    ids=["open", "closed", "semi-open and by hand"],
)
def test_verify_redoes_the_deal(cli, rig, keys):
    Path(rig.folder, "forum-host.yaml").unlink()
    game = rig.start(CLASSIC, **keys)
    end(game)
    result = cli("verify", address(game))
    assert result.status == 0
    lines = {line.split()[0]: line for line in result.out.splitlines() if line.startswith("  ")}
    for name, player in game.status["players"].items():
        assert (player["role"] or "") in lines[name]
        assert ("mafia" in lines[name] or "goon" in lines[name]) == (player["side"] == "mafia")
        assert ("chosen by the host" in lines[name]) == (name in keys.get("deal", ()))
    if keys.get("open") is False:
        rewrite(game, "2-shot", "3-shot")  # in the line-up and the cards alike
        result = cli("verify", address(game))
        assert result.status == 1 and "sealed" in result.out


def test_the_export_lists_an_overruled_night(cli, rig):
    game = rig.start(CLASSIC, setup=COP, start="night")
    game.host("/slay edgar")
    game.host("/tell boris You hear an owl.")
    game.finish_phase()
    overrides = json.loads(cli("export", game.name, "--json", "--spoilers").out)["spoilers"][
        "overrides"
    ]
    assert [(one["phase"], one["verb"], one["words"]) for one in overrides] == [
        ("N0", "slay", "edgar"),
        ("N0", "tell", "boris You hear an owl."),
    ]


def test_the_export_lists_a_days_rulings_and_has_a_day_that_went_on_once(cli, rig):
    game = rig.start(CLASSIC, setup=COP)
    game.host("/vote ann boris\n/execute boris\n/undo the execute of boris\n/slay edgar")
    game.host(f"/approve {game.to_draft()}")
    rig.run(90)
    game.host("/vote dina ann\n/close now")
    game.finish_phase()
    export = json.loads(cli("export", game.name, "--json", "--spoilers").out)
    verbs = [one["verb"] for one in export["spoilers"]["overrides"]]
    assert verbs == ["vote", "execute", "undo", "slay", "vote", "close"]
    assert [phase["label"] for phase in export["phases"]] == ["D1", "N1"]


def test_any_sides_win_reaches_the_page_and_the_statistics(cli, rig):
    deal = {"ann": "mafia b", "boris": "survivor", "cyril": "werewolf"}
    game = rig.start(CLASSIC, setup=[*deal.values(), "4 townie"], deal=deal)
    game.confirm("/end the game for Mafia B")
    rig.run(60)
    assert "a win for Mafia B" in game.board
    assert "Mafia B won." in public_page(rig.bot.games, game.name, lambda spec: PNG).decode()
    found = json.loads(cli("stats", "--json").out)
    assert found["results"] == {"mafia b": 1}
    assert {one["name"] for one in found["players"] if one["wins"]} == {"ann", "boris"}
