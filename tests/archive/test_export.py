import json
import re
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

import pytest

from forum_host.archive import record
from forum_host.archive.bodies import Links, body_of
from forum_host.archive.collecting import collect
from forum_host.archive.page import page_of, public_page
from tests.archive.playing import CHAT_WORDS, PROD_WORDS, end, market_to_day_two
from tests.rig import CASE, PNG, Rig


def exported(cli, game, *options):
    return json.loads(cli("export", game.name, "--json", *options).out)


def both_forms(game):
    found = collect(game.rig.bot.games, game.name, spoilers=False)
    return found.model_dump_json() + page_of(found, lambda spec: PNG).decode()


def test_two_running_games_that_differ_only_in_secrets_export_alike(tmp_path):
    def play(seed):
        (tmp_path / seed).mkdir()
        rig = Rig(tmp_path / seed)
        try:
            game = rig.start(seed=seed)
            game.post("ann", CASE)
            game.finish_phase()
            game.order(game.named(role="godfather")[0], f"/kill {game.named(side='town')[0]} -- ok")
            game.post("boris", f"{CASE} This is not yet published, under {seed}.")
            game.command("approve", game.to_draft())  # the daemon has yet to send it
            text = re.sub(r"seed-sha256: \w+", "", both_forms(game).replace(rig.url, ""))
            return game.named(side="mafia"), text
        finally:
            rig.close()

    (mafia, text), (other_mafia, other_text) = play("one"), play("two")
    assert mafia != other_mafia
    assert text == other_text and CASE in text and "not yet published" not in text


def test_a_running_game_holds_secrets_only_when_asked(cli, rig):
    game = market_to_day_two(rig, seed="the-secret-seed")
    public, spoiled = both_forms(game), exported(cli, game, "--spoilers")
    assert exported(cli, game)["spoilers"] is None
    assert "Good morning" in public and "soon regret" not in public
    references = [row.reference for row in rig.bot.store.outbox.sent_to(game.name)]
    for secret in (CHAT_WORDS, "the-secret-seed", '"chat":"', 'data-side="town', *references):
        assert secret not in public

    private = spoiled["spoilers"]["posts"]
    assert [post["chat"] for post in private if post["markdown"] == CHAT_WORDS] == ["mafia chat"]
    (cop,) = [role["seat"] for role in spoiled["spoilers"]["roles"] if role["role"] == "cop"]
    results = [post for post in private if post["kind"] == "result" and post["seat"] == cop]
    assert [post["phase"] for post in results] == ["draft", "D1", "D2"]
    assert "is **mafia**" in results[-1]["markdown"]
    assert PROD_WORDS not in str(spoiled) and "<!-- ref" not in str(spoiled)

    Path("game.json").touch(0o644)
    result = cli("export", game.name, "--json", "--spoilers", "--output", "game.json")
    assert "secrets" in result.out and Path("game.json").stat().st_mode & 0o777 == 0o600
    assert "<" not in Path("game.json").read_text()


def test_posts_keep_their_phase_and_author_across_a_replacement(cli, rig):
    game = rig.start()
    game.post("ann", CASE)
    game.finish_phase()
    game.host("/replace ann sam")
    rig.poll()
    game.post("sam", f"{CASE} I am new here.")
    game.finish_phase()
    end(game)
    data = exported(cli, game)
    assert (data["format"], data["over"], data["winner"]) == (1, True, "town")
    assert data["players"][0] == {"seat": 0, "name": "sam", "replaced": ["ann"], "alive": True}
    theirs = [post for post in data["posts"] if post["kind"] == "republished"]
    assert [(post["author"], post["seat"], post["phase"]) for post in theirs] == [
        ("ann", 0, "D1P1"),
        ("sam", 0, "D1P2"),
    ]
    topic, number = map(int, theirs[1]["url"].split("/")[-2:])
    assert "I am new here" in rig.forum.topic(None, topic).posts[number - 1].raw
    assert [post for post in data["posts"] if post["ending"]] == data["posts"][-1:]
    assert len(data["spoilers"]["roles"]) == 7
    assert {post["to"] for post in data["spoilers"]["posts"] if post["seat"] == 0} >= {"ann"}
    assert "being dealt" not in data["posts"][0]["markdown"]


def test_overrides_are_listed_without_the_words_that_they_removed(cli, rig):
    game = rig.start()
    game.post("ann", f"{CASE} Boris lives at Larch Lane.")
    game.host("/redact ann Larch Lane")
    game.host("/strike nobody-at-all")
    game.host("/modkill boris")  # and never confirmed
    game.finish_phase()
    assert "redact" not in str(exported(cli, game))
    end(game)
    data = exported(cli, game)
    assert [list(one.values()) for one in data["spoilers"]["overrides"]] == [
        ["D1P1", "hana", "redact", "ann"],
        ["D1P2", "hana", "end", "the game town"],
    ]
    assert "Larch" not in str(data)


def test_only_the_spoilers_say_who_is_behind_a_pen_name(cli, rig):
    game = rig.start(pen_names=True)
    game.post("ann", CASE)
    game.finish_phase()
    game.host("/replace ann sam")
    public, spoiled = exported(cli, game), exported(cli, game, "--spoilers")
    names = [player["name"] for player in public["players"]]
    assert names == sorted(names) and not re.search("'(ann|sam|boris)'", str(public["players"]))
    (post,) = [post for post in public["posts"] if post["kind"] == "republished"]
    assert post["author"] == names[post["seat"]] == spoiled["players"][0]["name"]
    assert spoiled["spoilers"]["roles"][0]["held_by"] == ["ann", "sam"]


def test_a_post_that_staff_removed_is_left_out(cli, rig):
    game = rig.start()
    game.post("ann", CASE)
    game.finish_phase()
    rig.run(1000)
    (post,) = [post for post in rig.forum.posts(None, game.status["topic_id"]) if CASE in post.raw]
    rig.forum.delete("hostbot", post.id)
    rig.run(1000)
    assert CASE not in str(exported(cli, game))


def test_a_game_in_sign_ups(cli, rig):
    game = rig.start(players=None)
    assert cli("export", game.name.upper(), "--spoilers").status == 0
    assert "has not begun" in Path(f"{game.name}.html").read_text()


def test_bad_input(cli, rig):
    name = rig.start(wait=False).name
    for words in (["nothing"], [name, "-o", "no/folder.html"], [name, "-o", "forum-host.db"]):
        result = cli("export", *words)
        assert result.status == 2 and words[-1] in result.err and result.err.count("\n") == 1
    assert exported(cli, rig.start(wait=False))["posts"] == []


@pytest.mark.parametrize(
    ("markdown", "expected"),
    [
        ("@ann", 'href="https://a.example/forum/u/ann"'),
        ("![a <cat>](https://b.example/cat.png)", 'href="https://b.example/cat.png"'),
        ("![](upload://abc.png)", 'href="https://a.example/forum/uploads/short-url/abc.png"'),
        ("| a |\n|--:|\n| 1 |", '<td align="right">'),
    ],
)
def test_a_body_loads_nothing_and_links_to_the_forum(markdown, expected):
    html = body_of(markdown, Links("https://a.example/forum"))
    assert expected in html and "<img" not in html and "<cat" not in html


def test_every_key_is_documented():
    page = (Path(__file__).parents[2] / "docs/hosts/export.md").read_text()
    models = [one for one in vars(record).values() if getattr(one, "model_fields", None)]
    assert [key for model in models for key in model.model_fields if f"`{key}`" not in page] == []


def test_a_hosts_own_files_restyle_the_page(cli, rig, caplog):
    own = rig.folder / "own" / "export"
    own.mkdir(parents=True)
    (own / "page.js").write_text("console.log('ours')")
    game = rig.start(templates=str(own.parent))

    def page():
        assert cli("export", game.name).status == 0
        text = (rig.folder / f"{game.name}.html").read_text().removesuffix("\n")
        assert text == public_page(rig.bot.games, game.name, lambda spec: PNG).decode()
        return text

    (own / "page.css").write_bytes("\ufeffp {\r\n  color: teal }".encode())
    restyled = page()
    assert "<style>p {\n  color: teal }</style>" in restyled and "console.log('ours')" in restyled
    digest = b64encode(sha256(b"p {\n  color: teal }").digest()).decode()
    assert digest in restyled  # or the page's policy would block the style

    (own / "page.html").write_text("<h1>{{ game.name }}</h1>{{ game.spoilers }}")
    assert page() == f"<h1>{game.name}</h1>None"

    (own / "page.html").write_text("{{ game.nmae }}")
    assert "teal }" not in page() and "nmae" in caplog.text
