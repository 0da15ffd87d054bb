"""What holds for any night and any run of trades."""

from hypothesis import given
from hypothesis import strategies as st

from tests.market.playing import EIGHT, ROLES, Game

NAMES = list(EIGHT)
markets = st.fixed_dictionaries(
    {"liquidity": st.sampled_from(["0.5", "7", "100", "50000"]), "cash": st.sampled_from([1, 100])}
)
numbers = st.one_of(st.integers(1, 9), st.integers(1, 20_000)).map(lambda n: f"{n / 100:.2f}")
amounts = st.one_of(st.just("all"), numbers, numbers.map("${}".format))


@st.composite
def trades(draw, traders=NAMES, targets=NAMES):
    verb, limit = draw(st.sampled_from([("buy", "max"), ("sell", "min")]))
    share, target = draw(st.sampled_from(["yes", "no"])), draw(st.sampled_from(targets))
    tail = draw(st.one_of(st.just(""), st.integers(1, 99).map(f" {limit} {{}}".format)))
    return f"{draw(st.sampled_from(traders))}: /{verb} {draw(amounts)} {share} {target}{tail}"


@given(st.data(), st.randoms(use_true_random=True))
def test_the_order_of_night_submissions_never_matters(data, lots):
    seats = {role: f"{lots.choice(['town'] * 3 + ['mafia'])} {role}" for role in ROLES}
    seats |= {"goon": "mafia", "villager": "town"}
    crowd = lots.sample(list(seats), k=data.draw(st.integers(2, len(seats))))
    orders = [f"goon: /kill {lots.choice(crowd)}"]
    for name, role in ROLES.items():
        if role.abilities:
            verb = lots.choice(role.abilities).verb
            orders.append(
                f"{name}: /{verb} {'tonight' if verb == 'commute' else lots.choice(crowd)}"
            )

    def dawn(lines):
        game = Game(seats, "N1", base={})
        for line in lines:
            game.send(line)
        closing = game.close()
        return closing.events, game.read(closing), [*map(game.renderer.notice, closing.reasoning)]

    assert dawn(orders) == dawn(data.draw(st.permutations(orders)))


@given(
    markets, st.lists(st.one_of(trades(), trades(NAMES[:2], NAMES[5:7]), st.none()), max_size=40)
)
def test_cash_is_never_negative_and_always_adds_up(settings, steps):
    game = Game(**settings)

    def check():
        ledger = game.state.ledger
        assert all(account.cash >= 0 for account in ledger.accounts)
        assert all(held > 0 for account in ledger.accounts for held in account.holdings.values())
        total = sum(account.cash for account in ledger.accounts) + ledger.maker_cash
        assert total == len(NAMES) * settings["cash"] * 100

    for step in steps:
        if game.table.phase:
            game.close() if step is None else game.send(step)
            check()
    if game.table.phase:
        game.take(game.rules.settlement(game.state, game.scene).end(None))
    check()
    assert not any(account.holdings for account in game.state.ledger.accounts)


@given(
    markets,
    st.lists(trades(NAMES[1:], ["Bea"]), max_size=4),
    st.lists(trades(["Ann"], ["Bea"]), min_size=1, max_size=30),
)
def test_no_run_of_one_players_trades_makes_money(settings, others, own):
    game, start = Game(**settings), settings["cash"] * 100
    for line in others:
        game.send(line)
    for line in own:
        game.send(line)
        # A YES and a NO together are sure to pay a dollar, so they are as good as cash.
        pairs = min(game.state.ledger.held(0, 1, "yes"), game.state.ledger.held(0, 1, "no"))
        assert game.result["cents"]["Ann"] + pairs <= start
    game.send("Ann: /sell all yes Bea")
    game.send("Ann: /sell all no Bea")
    assert not game.state.ledger.accounts[0].holdings
    assert game.result["cents"]["Ann"] <= start


pieces = ["yes", "no", "all", "max", "min", "by", "Bea", "Ned", "@", "$", "5", "$5", "1,", ".", "%"]


@given(st.lists(st.one_of(st.sampled_from(pieces), st.text(max_size=6)), max_size=7))
def test_any_words_get_an_answer(words):
    game = Game({"Mal": "mafia joat"})
    for verb in ("buy", "sell", "kill", "shoot", "commute", "cancel", "pick"):
        answer = game.send(f"Mal: /{verb} {' '.join(words)}")
        assert game.read(answer, "role:6")
        assert answer.refused != bool(answer.events)
