"""Games brought to the point at which a ruling meets something else."""

from tests.rig import CASE, MARKET, PLAYERS

CARDS = ["goon", "mafia roleblocker", "town doctor", "town vengeful", *["townie"] * 3]
CLASSIC = {
    "rules": "classic",
    "day": "1h",
    "night": "1h",
    "setup": CARDS,
    "deal": dict(zip(PLAYERS, CARDS, strict=True)),
}
FLAVOUR = "The rope creaks in the wind."


def vote(game, target, voters):
    for name in voters:
        game.write(name, game.status["topic_id"], f"{CASE} [vote]{target}[/vote]")
    game.rig.poll()


def hammer(game, target):
    living = game.named(alive=True)
    vote(game, target, living[: len(living) // 2 + 1])
    game.rig.run_until(lambda: game.status["draft"])


def first_night(rig, rules):
    """The game, a mafioso, a town doctor, and two other townies."""
    if rules == "classic":
        return rig.start(CLASSIC, start="night"), "ann", "cyril", "gina", "otto"
    game = rig.start(MARKET, mafia=1)
    [mafioso], (doctor, executed, *others) = game.named(side="mafia"), game.named(side="town")
    game.order(doctor, "/pick doctor")
    game.finish_phase()
    game.order(doctor, f"/buy $40 yes {executed}")
    game.finish_phase()
    return game, mafioso, doctor, *others[:2]


def about_to_execute(rig, rules):
    """A game whose draft waits, and the townie whom that executes."""
    if rules == "classic":
        game = rig.start(CLASSIC)
        hammer(game, "otto")
        return game, "otto"
    game = rig.start(MARKET, mafia=1) if rules == "market" else rig.start()
    target = game.named(side="town")[0]
    if rules == "market":
        game.finish_phase()
        game.order("ann", f"/buy $40 yes {target}")
    else:
        for name in PLAYERS:
            game.post(name, f"A letter from {name}. {CASE} [vote]{target}[/vote]")
    game.to_draft()
    return game, target


def named(players):
    """The fact that lists these players."""
    return {"facts": {"seats": players}}


def code_in(answer):
    return answer.the("commands", code=bool)["code"]


def fate_in_ending(game, name):
    """The line that the ending has for this player."""
    lines = game.last(game.status["topic_id"]).splitlines()
    [line] = [line for line in lines if line.partition(" ")[2].startswith(f"**{name}")]
    return line
