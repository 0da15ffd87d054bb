"""The questions by which the bot finds out what game someone wants, each with a line to copy."""

from forum_host.files.ready_games import ready_games
from forum_host.files.ready_setups import by_size, takes_ready_setups
from forum_host.hosting.organising.plans import Plan, Question, game_data
from forum_host.rules.words import Words, words


def ask(plan: Plan) -> Words:
    match plan.question:
        case Question.GAME:
            kinds = dict.fromkeys(name.partition("-")[0] for name in ready_games())
            games = [words(f"organising.game.{kind}") for kind in kinds]
            sizes = [
                words("organising.ask.size", seats=seats, setups=[one.name for one in some])
                for seats, some in by_size().items()
            ]
            return words("organising.ask.game", games=games, sizes=sizes)
        case Question.PLAYERS:
            sizes_of = _sizes() if takes_ready_setups(plan.usual) else []
            return words("organising.ask.players", usual=offered(plan), sizes=sizes_of)
        case Question.SETUP if plan.seats in by_size():
            setups = [
                words("organising.ask.ready_setup", name=one.name, description=one.description)
                for one in by_size()[plan.seats or 0]
            ]
            return words("organising.ask.setup", seats=plan.seats, setups=setups)
        case Question.SETUP:
            return words("organising.ask.own_setup", seats=plan.seats, sizes=_sizes())
    return words(f"organising.ask.{plan.question}", usual=offered(plan))


def offered(plan: Plan) -> str | None:
    """The one answer that the question suggests, which a plain yes then takes."""
    match plan.question:
        case Question.PLAYERS:
            return str(len(plan.usual["players"]))
        case Question.SETUP if len(fitting := by_size().get(plan.seats or 0, [])) == 1:
            return fitting[0].name
        case Question.TITLE | Question.DEADLINE as key:
            return game_data(plan, "host", 1).get(key)
    return None


def _sizes() -> list[str]:
    return [*map(str, by_size())]
