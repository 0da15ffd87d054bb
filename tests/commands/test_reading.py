"""Hosts' messages, read by the players' rules."""

from tests.notices import notice


def test_hidden_commands_do_nothing_and_pasted_ones_work(game):
    for text in ("<pre>\n/pause the game\n</pre>", "Hello there.\n<!--\n/pause the game\n-->"):
        game.host(text)
        assert not game.status["paused"]
    game.host("Back soon. `/pause the game`.")
    assert notice("commands.refused.unused_words") in game.host("/resume when Ann is back")
    assert notice("commands.refused.form") in game.host("/resume in 2 hours")
    assert game.status["paused"]
    game.host("@hostbot resume -- in 2 hours I am away")
    assert not game.status["paused"]


def test_a_commands_text_ends_at_the_next_command_line(game):
    answer = game.host("/prod ann wake up\n\nIvo, she is the Godfather.\n/status please")
    assert (
        notice("commands.prod.done", has_lines_below=True) in answer
        and notice("commands.status.done") in answer
    )
    assert "wake up" in (prod := game.last(game.role_pm("ann"))) and "Ivo" not in prod
    game.host("/announce Be kind.\n\nReally.\n/modkil ann, the Godfather")
    assert "Be kind.\n\nReally." in game.topic and "modkil ann" not in game.topic
    assert notice("commands.refused.unused_words") in game.host("/strike ann boris")
    assert notice("commands.refused.unknown", near={"key": "commands.reword.form"}) in game.host(
        "/rewrod the post"
    )


def test_approving_by_a_quote_or_after_a_change_is_answered(game):
    code = game.to_draft()
    quote = f'[quote="hostbot, post:2, topic:1"]\n/approve {code}\n[/quote]\n\nyes, publish it'
    assert f"`/approve {code}`" in game.host(quote)
    game.host("/pause the game")
    assert notice("commands.resume.draft_waits", code=code) in game.host("/resume the game")
    answer = game.host(f"/flavour Rain fell.\n/approve {code}")
    assert notice("commands.refused.draft_changed_above") in answer
    assert "Nothing changed" not in answer and game.status["phase"] == "D1P1"
