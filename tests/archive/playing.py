"""Short games for the export and the deal's check to read."""

from tests.rig import MARKET

CHAT_WORDS = "Let us be quiet about the lighthouse."
PROD_WORDS = "a word in your ear"
MARKUP = '</div></article><script>document.title="ran"</script><img src="/x" onerror="alert(1)">'


def end(game):
    game.confirm("/end the game town")
    game.rig.run_until(lambda: game.status["over"])
    game.rig.poll()


def market_to_day_two(rig, **keys):
    """A draft, a day with talk and a trade, and a night with a result and a kill."""
    game = rig.start(MARKET, **keys)
    (killer, *_), (cop, executed, victim, *_) = game.named(side="mafia"), game.named(side="town")
    game.order(cop, "/pick cop -- please")
    game.finish_phase()
    topic = game.status["topic_id"]
    chat = rig.bot.store.threads.current(game.name, "mafia").topic_id
    game.write(killer, chat, CHAT_WORDS)
    game.write(cop, topic, f"Good morning :wave: to @{killer} and [spoiler]the cop[/spoiler].")
    game.write(victim, topic, f"Here is some markup for you: {MARKUP} [go](javascript:alert(1))")
    regretted = game.write(killer, topic, "Words that I will soon regret.")
    game.order(killer, f"/buy $40 yes {executed}")
    game.host(f"/prod {cop} {PROD_WORDS}")
    rig.run(120)
    rig.forum.delete(killer, regretted.id)
    rig.run(120)
    game.finish_phase()
    game.write(killer, chat, f"/kill {victim} -- tonight")
    game.order(cop, f"/check {killer}")
    game.finish_phase()
    return game
