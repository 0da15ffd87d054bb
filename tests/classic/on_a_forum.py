"""Moves in a Classic game that runs on the rig."""


def hammer(game, target, *, longest):
    living, day = game.named(alive=True), game.status["phase"]
    for name in living[: len(living) // 2 + 1]:
        game.write(name, game.status["topic_id"], f"That settles {day} for me. **Vote: {target}**")
    game.rig.run_until(lambda: game.is_closed, longest=longest)
    game.finish_phase()
