"""Which message is the post, and what of it reaches the topic."""

from tests.rig import CASE


def test_a_newer_post_replaces_the_earlier_and_a_remark_or_a_refused_one_does_not(game):
    first = game.answer(game.post("ann", f"First. {CASE} [vote]boris[/vote]"))
    assert "Post accepted" in first and "**Vote:** boris" in first and CASE in first

    second = game.answer(game.post("ann", f"Second. {CASE}"))
    assert "replaces your earlier one" in second and "**Vote:** none" in second
    assert "read it as a remark" in game.answer(game.post("ann", "thanks, got it"))
    too_long = game.answer(game.post("ann", " ".join([CASE] * 41)))
    assert "3,033 characters" in too_long and "earlier post still stands" in too_long
    assert "Added to the end" in game.answer(game.post("ann", "[v]Cyr[/v]"))
    assert "not a player's name" in game.answer(game.post("boris", f"{CASE} [vote]Xerxes[/vote]"))

    game.post("dina", f"Long. {CASE} [vote]ann[/vote]")
    game.post("dina", "[post]Short, but meant.[/post]")
    game.finish_phase()
    assert f"Second. {CASE}" in game.topic and "| **cyril** | 1 | ann |" in game.topic
    assert "Short, but meant." in game.topic
    assert not any(text in game.topic for text in ("First.", "thanks, got it", "Long."))


def test_in_the_role_pm_only_wrapped_text_is_a_post(game):
    answer = game.answer(game.order("ann", "if I [vote]boris[/vote], does my kill land?"))
    assert "stays here" in answer and "[post]" in answer
    assert "posting PM" in game.answer(game.order("ann", "/vote boris"))
    assert "no order" not in game.answer(game.order("ann", "/me waves to the hosts\n/s"))
    assert "no order `/dance`" in game.answer(game.order("ann", "/dance all night"))
    game.order("ann", "Between us: I am lost.\n[post]I am sure. [vote]otto[/vote][/post]")

    game.finish_phase()
    assert "I am sure." in game.topic
    assert "I am lost" not in game.topic and "does my kill land" not in game.topic


def test_withdrawing_a_post(game):
    assert "no post in this phase" in game.answer(game.post("gina", "/withdraw post\nnever mind"))
    for name in ("ann", "boris", "cyril"):
        game.post(name, f"Regretted by {name}. {CASE} [vote]otto[/vote]")
    assert "withdrawn" in game.answer(game.order("ann", "withdraw post"))
    answer = game.answer(game.post("boris", "/withdraw post\nsorry, wrong window"))
    assert "withdrawn" in answer and "Not taken as a post" in answer
    game.post("cyril", f"/withdraw post\n\nOn second thoughts: {CASE}")

    game.finish_phase()
    assert "On second thoughts" in game.topic
    assert not any(text in game.topic for text in ("Regretted", "wrong window", "never mind"))


def test_orders_are_cut_for_everyone_and_answered_in_the_role_pm_only(game, cast):
    godfather, _, townie, victim, *_ = cast
    for name, verdict in ((godfather, f"**Today's kill:** {victim}"), (townie, "does not have it")):
        text = f"{CASE}\n/kill {victim} -- my secret\n\\[tiebreak\\]{victim}\\[/tiebreak\\]"
        assert verdict in game.told(name, game.post(name, text))
        receipt = game.last(game.posting_pm(name))
        assert "Post accepted" in receipt and "kill" not in receipt and "tiebreak" not in receipt

    game.finish_phase()
    published = "\n".join(game.said(game.status["topic_id"])[1:])
    assert published.count(CASE) == 2
    assert not any(word in published for word in ("kill", "tiebreak", "secret"))


def test_a_post_that_would_leak_an_order_is_refused(game, cast):
    godfather, _, first, second, *_ = cast
    for text, fix in {
        f"[kill]{first}": "has no partner",
        f"> /kill {first}": "inside a quote",
        f"/kil {first}": "mistyped order",
        f"kill: {first}": f"`/kill {first}`",
        f"Status: Tired\n\nKill: {first.title()}": f"`/kill {first.title()}`",
        f"Help: Needed Badly\n\n1. {first}\n2. {second}": f"`/tiebreak {first}, {second}`",
    }.items():
        answer = game.answer(game.post(godfather, f"{CASE}\n\n{text}"))
        assert "Post not accepted" in answer and fix in answer

    # A refused post's valid orders still count.
    refused = game.post(godfather, f"/kill {second}\n\n{CASE}\n\ntiebreak: {first}")
    assert f"**Today's kill:** {second}" in game.told(godfather, refused)
    for name, text in (
        (godfather, f"[post]{CASE}\n\nkill: {first}[/post]"),
        (godfather, f"Status: Tired\n\n{CASE}"),
        (godfather, f"Help: Ann\n\n{CASE}"),
        (first, f"{CASE}\n\nkill: {second}"),
    ):
        assert "Post accepted" in game.answer(game.post(name, text))


def test_an_order_and_a_vote_on_one_line_count_as_neither(game, cast):
    godfather, _, first, second, third, *_ = cast
    post = game.post(godfather, f"{CASE}\n/tiebreak {first}, {second} [vote]{third}[/vote]")
    assert "a line of its own" in game.told(godfather, post)
    assert "**Ranking:** none" in game.answer(game.order(godfather, "/status please"))

    game.edit(godfather, post, f"{CASE} [vote]{third}[/vote]\n/tiebreak {first}, {second}")
    assert f"1. {first} 2. {second}" in game.told(godfather, post)
    assert f"**Vote:** {third}" in game.last(game.posting_pm(godfather))


def test_a_quote_of_a_republished_post_credits_its_player(game):
    game.post("ann", f"Quotable words. {CASE}")
    game.finish_phase()
    topic = game.status["topic_id"]
    (source,) = [post for post in game.forum.posts("boris", topic) if "Quotable" in post.raw]
    where = f"post:{source.post_number}, topic:{topic}"
    game.post("boris", f'[quote="hostbot, {where}"]\nQuotable words.\n[/quote]\n\n{CASE}')
    game.finish_phase()
    assert f'[quote="ann, {where}"]' in game.topic


def test_the_dead_post_once_a_day_and_never_vote(game, cast):
    dead, other = cast[2:4]
    game.vote_out(dead)
    assert "cannot vote" in game.answer(game.post(dead, f"{CASE} [vote]{other}[/vote]"))
    assert "remark" in game.answer(game.post(dead, "good game, all"))
    assert "uses up your one post" in game.answer(game.post(dead, f"From beyond. {CASE}"))
    assert f"{dead} is dead" in game.answer(game.post(other, f"{CASE} [vote]{dead}[/vote]"))
    game.finish_phase()
    assert f"{dead} (dead)" in game.topic
    assert "have used your one post" in game.answer(game.post(dead, f"Once more. {CASE}"))


def test_a_flood_is_cut_off_and_starves_nobody(game):
    for number in range(130):
        game.post("ann", f"Version {number}. {CASE}")
    assert "Post accepted" in game.answer(game.post("boris", CASE))
    assert "Version 119." in game.last(game.posting_pm("ann"))
    assert "\n".join(game.said(game.role_pm("ann"))).count("Too many messages") == 1
    assert game.control.count("more messages than I read") == 1
