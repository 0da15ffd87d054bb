"""Which message is the post, and what of it reaches the topic."""

from tests.notices import including, notice
from tests.rig import CASE, MARKET


def receipt(how=None, **facts):
    return notice(f"post_receipt.{how}" if how else "post_receipt", **facts)


def refused(why, **facts):
    return notice(f"post_refused.{why}", **facts)


def problem(kind):
    return refused("problems", problems=including({"key": f"reading.problem.{kind}"}))


def kill_of(target):
    return notice("order_receipt.kill", targets=[target])


def test_a_newer_post_replaces_the_earlier_and_a_remark_or_a_refused_one_does_not(game):
    first = game.answer(game.post("ann", f"First. {CASE} [vote]boris[/vote]"))
    assert receipt(how="new", vote="boris") in first and CASE in first

    second = game.answer(game.post("ann", f"Second. {CASE}"))
    assert receipt(how="replaced", vote=None) in second
    assert refused("remark") in game.answer(game.post("ann", "thanks, got it"))
    too_long = game.answer(game.post("ann", " ".join([CASE] * 41)))
    assert refused("too_long", count=3033) in too_long and notice("earlier_post_stands") in too_long
    assert receipt(how="vote_added") in game.answer(game.post("ann", "[v]Cyr[/v]"))
    unknown = game.answer(game.post("boris", f"{CASE} [vote]Xerxes[/vote]"))
    assert receipt(vote=None) in unknown and notice("bad_name.unknown", typed="Xerxes") in unknown

    game.post("dina", f"Long. {CASE} [vote]ann[/vote]")
    game.post("dina", "[post]Short, but meant.[/post]")
    game.finish_phase()
    assert f"Second. {CASE}" in game.topic
    assert notice("vote_count", wagons=[("cyril", ["ann"])]) in game.topic
    assert "Short, but meant." in game.topic
    assert not any(text in game.topic for text in ("First.", "thanks, got it", "Long."))


def test_in_the_role_pm_only_wrapped_text_is_a_post(game):
    answer = game.answer(game.order("ann", "if I [vote]boris[/vote], does my kill land?"))
    assert notice("not_an_order.kept_private") in answer
    answer = game.answer(game.order("ann", "Between us, he is lying. [vote]boris[/vote]"))
    assert notice("not_an_order.kept_private", has_vote=True) in answer
    for text, wanted in {
        "/vote boris": notice("not_an_order.vote_line"),
        "/me waves to the hosts\n/s": notice("not_an_order.kept_private"),
        "/dance all night": notice("not_an_order.unknown", verbs=["/dance"]),
    }.items():
        assert wanted in game.answer(game.order("ann", text))
    game.order("ann", "Between us: I am lost.\n[post]I am sure. [vote]otto[/vote][/post]")

    game.finish_phase()
    assert "I am sure." in game.topic
    assert "I am lost" not in game.topic and "does my kill land" not in game.topic


def test_withdrawing_a_post(game):
    answer = game.answer(game.post("gina", "/withdraw post\nnever mind"))
    assert notice("order_refused.no_post") in answer
    for name in ("ann", "boris", "cyril"):
        game.post(name, f"Regretted by {name}. {CASE} [vote]otto[/vote]")
    assert notice("post_withdrawn") in game.answer(game.order("ann", "withdraw post"))
    answer = game.answer(game.post("boris", "/withdraw post\nsorry, wrong window"))
    assert notice("post_withdrawn") in answer and refused("remark") in answer
    game.post("cyril", f"/withdraw post\n\nOn second thoughts: {CASE}")

    game.finish_phase()
    assert "On second thoughts" in game.topic
    assert not any(text in game.topic for text in ("Regretted", "wrong window", "never mind"))


def test_orders_are_cut_for_everyone_and_answered_in_the_role_pm_only(game, cast):
    godfather, _, townie, victim, *_ = cast
    not_theirs = notice("order_refused.not_your_role")
    for name, verdict in ((godfather, kill_of(victim)), (townie, not_theirs)):
        text = f"{CASE}\n/kill {victim} -- my secret\n\\[tiebreak\\]{victim}\\[/tiebreak\\]"
        assert verdict in game.told(name, game.post(name, text))
        answer = game.last(game.posting_pm(name))
        assert receipt(parts=[CASE]) in answer and "kill" not in answer and "tiebreak" not in answer

    game.finish_phase()
    published = game.thread(game.status["topic_id"], skip=1)
    assert published.count(CASE) == 2
    assert not any(word in published for word in ("kill", "tiebreak", "secret"))


def test_a_post_that_would_leak_an_order_is_refused(game, cast):
    godfather, _, first, second, *_ = cast
    for text, kind in {
        f"[kill]{first}": "broken_tag",
        f"> /kill {first}": "hidden_order",
        f"/kil {first}": "mistyped_order",
    }.items():
        assert problem(kind) in game.answer(game.post(godfather, f"{CASE}\n\n{text}"))
    for text, fix in {
        f"kill: {first}": f"`/kill {first}`",
        f"Status: Tired\n\nKill: {first.title()}": f"`/kill {first.title()}`",
        f"Help: Needed Badly\n\n1. {first}\n2. {second}": f"`/tiebreak {first}, {second}`",
    }.items():
        answer = game.answer(game.post(godfather, f"{CASE}\n\n{text}"))
        assert refused("looks_like_order") in answer and fix in answer

    # A refused post's valid orders still count.
    post = game.post(godfather, f"/kill {second}\n\n{CASE}\n\ntiebreak: {first}")
    assert kill_of(second) in game.told(godfather, post)
    for name, text in (
        (godfather, f"[post]{CASE}\n\nkill: {first}[/post]"),
        (godfather, f"Status: Tired\n\n{CASE}"),
        (godfather, f"Help: Ann\n\n{CASE}"),
        (first, f"{CASE}\n\nkill: {second}"),
    ):
        assert receipt() in game.answer(game.post(name, text))


def test_an_order_and_a_vote_on_one_line_count_as_neither(game, cast):
    godfather, _, first, second, third, *_ = cast
    post = game.post(godfather, f"{CASE}\n/tiebreak {first}, {second} [vote]{third}[/vote]")
    assert notice("vote_in_order") in game.told(godfather, post)
    status = game.answer(game.order(godfather, "/status please"))
    assert notice("status", view={"ranking": []}) in status

    game.edit(godfather, post, f"{CASE} [vote]{third}[/vote]\n/tiebreak {first}, {second}")
    ranking = notice("order_receipt.tiebreak", targets=[first, second])
    assert ranking in game.told(godfather, post)
    assert receipt(vote=third) in game.last(game.posting_pm(godfather))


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
    assert refused("dead_vote") in game.answer(game.post(dead, f"{CASE} [vote]{other}[/vote]"))
    assert refused("remark") in game.answer(game.post(dead, "good game, all"))
    assert notice("dead_post_used") in game.answer(game.post(dead, f"From beyond. {CASE}"))
    answer = game.answer(game.post(other, f"{CASE} [vote]{dead}[/vote]"))
    assert receipt(vote=None) in answer and notice("bad_name.dead", seats=[dead]) in answer
    game.finish_phase()
    assert notice("correspondence/post", seat=dead, dead=True) in game.topic
    assert refused("dead_spent") in game.answer(game.post(dead, f"Once more. {CASE}"))


def test_a_flood_is_cut_off_and_starves_nobody(game):
    for number in range(130):
        game.post("ann", f"Version {number}. {CASE}")
    assert receipt() in game.answer(game.post("boris", CASE))
    assert "Version 119." in game.last(game.posting_pm("ann"))
    assert game.thread(game.role_pm("ann")).count(notice("flood")) == 1
    assert game.control.count(notice("alerts.flood")) == 1


def test_a_renamed_player_is_found_at_once_under_both_names(game):
    game.forum.rename("otto", "zephyr")
    for voter, typed in (("ann", "zephyr"), ("boris", "otto")):
        assert notice("post_receipt", vote="zephyr") in game.answer(
            game.post(voter, f"**Vote: {typed}**")
        )


def test_the_mafia_chat_answers_a_near_order_and_leaves_talk_alone(rig):
    game = rig.start(MARKET, mafia=2)
    game.finish_phase()
    (boss, partner), (victim, *_) = game.named(side="mafia"), game.named(side="town")
    pms = [topic.id for topic in game.forum.topics(boss) if topic.is_pm]
    (chat,) = [pm for pm in pms if partner in game.members(pm)]
    assert not game.told(boss, game.write(boss, chat, f"Should we kill {victim}?"))
    answer = game.told(boss, game.write(boss, chat, f"I'll kill {victim} tonight"))
    assert notice("near_order", orders=[{"verb": "kill", "words": victim}]) in answer
