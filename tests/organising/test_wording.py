"""A game file that comes by PM may reword the game's messages."""

import pytest

from forum_host.render.renderer import Renderer
from tests.notices import notice
from tests.organising.test_new_games import TITLE, games
from tests.rig import PLAYERS, RiggedGame

ASK = f"/new game classic\n{TITLE}\nplayers: {', '.join(PLAYERS)}\nsetup: [6 townie, goon]"
WORDING = """wording:
  hosting.news.announcement: "The mayor of {title} says: {text}"
  classic.phase.D: Market day {first}
"""


@pytest.mark.parametrize("wording", [WORDING, f"```yaml\n{WORDING}```"])
def test_the_game_speaks_in_the_organisers_words(rig, wording):
    desk = rig.desk("hana")
    assert notice("organising.preview") in desk.ask(f"{ASK}\n{wording}")
    desk.ask("/confirm game")
    game = RiggedGame(rig, *games(rig))
    rig.run_until(lambda: game.status["phase"])
    game.host("/announce Good morning!")
    assert "The mayor of Spring Mafia, the first game says: Good morning!" in game.topic
    assert "Market day 1" in game.topic


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("classic.phaze.D: Morning", "did you mean classic.phase.D?"),
        ("classic.phase.D: Morning {number}", "no placeholder {number}. It has {first}"),
        ("classic.phase.D: Morning {first", "braces stand singly"),
        ("organising.preview: All is well", "there is no message organising.preview"),
    ],
)
def test_a_bad_key_or_placeholder_is_named(rig, line, words):
    desk = rig.desk("hana")
    assert words in desk.ask(f"{ASK}\nwording:\n  {line}").the("cannot_start_because")["problem"]
    assert notice("organising.how") in desk.ask("/confirm game") and not games(rig)


def test_the_preview_is_worded_as_the_game_will_be(rig, monkeypatch):
    render = Renderer.render

    def with_a_message(renderer, key, facts):
        more = renderer.say("classic.phase.D", first=1) if key == "classic/opening" else ""
        return render(renderer, key, facts) + more

    monkeypatch.setattr(Renderer, "render", with_a_message)
    assert "Market day 1" in rig.desk("hana").ask(f"{ASK}\n{WORDING}")
