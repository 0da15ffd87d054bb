"""Random games from the deal to the ending: the journal, and every word that they post."""

import random
import re
from functools import cache

import pytest

from forum_host.bundled_files import bundled
from forum_host.reading.cooking import cook
from forum_host.render.catalogue import all_messages
from forum_host.render.renderer import Renderer
from forum_host.rules.market import Market
from forum_host.rules.market.settings import MarketSettings
from tests.market.playing import ROLES, TWENTY_FOUR, Game, random_phase

SETTINGS = {
    "a": {"overtime": "6h"},
    "b": {"named_trades": False, "close_window": "1h", "own_market": False, "roles": list(ROLES)},
}


@cache
def played(seed):
    """The game, and each page of it with its template's name."""
    game, lots = Game(TWENTY_FOUR, seed=seed, **SETTINGS[seed]), random.Random(seed)
    pages, reasoning = [], []

    def show(template, **data):
        pages.append((f"market/{template}", game.renderer.render(f"market/{template}", data)))

    while game.table.phase:
        random_phase(game, lots, trades=12)
        show("spoilers", view=game.rules.host_view(game.state))
        for template in ("opening", "board"):
            show(template, view=game.rules.public_view(game.state))
        for seat in lots.sample(range(24), k=3):
            for template in ("card", "status", "help"):
                pages.append((template, game.page(template, game.names[seat])))
        for thread in game.rules.threads(game.state):
            title = game.rules.thread_title(thread.key, sorted(thread.seats))
            pages.append(("thread_title", game.renderer.render(title.key, title.facts)))
        reasoning += game.close().reasoning
    show("board", view=game.rules.public_view(game.state))
    pages += [(each.key, game.renderer.notice(each)) for each in (*game.notices, *reasoning)]
    return game, pages


@pytest.mark.parametrize("seed", SETTINGS)
def test_a_journal_survives_json_and_replays_under_other_settings(seed):
    game, _ = played(seed)
    kinds = {event_type.kind: event_type for event_type in Market.event_types}
    stored = [kinds[each.kind].model_validate_json(each.model_dump_json()) for each in game.events]
    rules = Market(MarketSettings(liquidity=1, cash=1))
    assert len(kinds) == len(Market.event_types)
    replayed = rules.after(rules.before_deal(), stored)
    assert replayed._replace(settings=game.state.settings) == game.state


@pytest.mark.parametrize("seed", SETTINGS)
def test_every_page_is_well_formed(seed):
    for template, text in set(played(seed)[1]):
        assert len(text) < 30_000 and "None" not in text, template
        # A line straight after a table would become one of its rows.
        assert not re.search(r"^\|.*\n(?![|\n]|\[/details])", text, re.MULTILINE), template
        assert not re.search(r"^\|.*\n\|.*\n\|-", text, re.MULTILINE), template
        assert not re.search(r"^(\|.*){5}", text, re.MULTILINE), f"{template} is too wide"
        if "reasoning" in template or template == "thread_title":
            assert "\n" not in text, template
        if template.endswith(("opening", "board")):
            assert not re.search(r"@\w", text), template


def test_each_close_opens_the_next_phase_for_the_living_and_the_last_reveals_all():
    game, lots = Game(TWENTY_FOUR), random.Random(1)
    while game.table.phase:
        random_phase(game, lots, trades=3)
        public = [notice for notice in game.close().notices if notice.to == "topic"]
        text = game.renderer.notice(public[-1])
        if game.table.phase:
            living = {game.names[seat] for seat in game.state.village.living}
            assert len(public) == 1 and "DEADLINE" in text
            assert set(re.findall(r"@(\w+)", text)) == living
    assert "Leaderboard" in text and cook(text).count("<table>") == 1


def test_the_longest_games_ending_is_split_into_posts_that_fit():
    seats = {f"{role:_<19.19}x": f"town {role}" for role in ROLES}
    spare = [f"{number:020}" for number in range(33)]
    game = Game(seats | dict.fromkeys(spare, "town") | {spare[0]: "mafia"}, "N1", base={})
    for doomed in spare[-25:]:
        for name, role in zip(seats, ROLES.values(), strict=True):
            for ability in role.abilities:
                if ability.uses is None and ability.verb != "avenge":
                    game.send(f"{name}: /{ability.verb} {spare[1]}")
        game.close()
        game.play(f"{doomed}: /buy 1 yes {doomed}")
    ending = game.take(game.rules.settlement(game.state, game.scene).end("draw"))
    posts = [game.renderer.notice(notice) for notice in ending.notices]
    assert max(map(len, posts)) < 30_000 and "Nights 11 to 20 revealed" in posts[1]
    assert re.findall(r'details="Night (\d+)"', "".join(posts)) == [str(n) for n in range(1, 26)]


def test_the_opening_post_can_be_shown_before_the_deal():
    rules = Market(MarketSettings())
    renderer, view = Renderer(rules, [], title=""), rules.public_view(rules.before_deal())
    assert "A quarter of the players" in renderer.render("market/opening", {"view": view})
    assert renderer.render("market/board", {"view": view}) == "The sides are being dealt."


def test_every_order_that_a_template_shows_is_long_enough_for_the_forum():
    text = "".join(path.read_text("utf-8") for path in (bundled("templates") / "market").iterdir())
    text += "".join(all_messages()[key] for key in all_messages() if key.startswith("market."))
    text += played("a")[0].page("opening")
    orders = re.findall(r"`(/[a-z][^`]*)`", text)
    assert len(orders) > 50
    assert not [order for order in orders if len(order) < 10]
