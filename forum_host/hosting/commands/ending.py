"""`/modkill` and `/end`, which ask first.

Once a phase has closed, either of them touches a result that is not yet published. The question
says how, and a confirmation holds only while that is still true.
"""

from dataclasses import replace

from forum_host.hosting.commands.arguments import any_winners, names_winners
from forum_host.hosting.commands.confirming import Question
from forum_host.hosting.commands.declaration import Refusal, Request, paragraphs
from forum_host.hosting.course import drafts, padding, phases
from forum_host.hosting.game import events as e
from forum_host.hosting.game.references import blank
from forum_host.hosting.game.state import Game, Step
from forum_host.hosting.game.threads import SIGNUPS
from forum_host.hosting.game.transaction import Transaction
from forum_host.play.table import Table
from forum_host.rules.protocol import HOSTS, Decision, Notice
from forum_host.rules.roster import Seat
from forum_host.rules.words import Words, words
from forum_host.store.outbox import Priority
from forum_host.store.writes import FirstPost, RulesPost


def ask_modkill(tx: Transaction, request: Request, code: str, seat: Seat) -> Question:
    game, current = tx.game, tx.game.current
    table = game.table.after(_removal(tx, seat).events)
    winner = table.winner if request.spoilers else None
    ask = words("commands.modkill.ask", seat=seat, code=code, winner=winner)
    if not _has_closed(tx):
        return Question([ask])
    if table.phase is None:
        draft = current.draft and current.draft.code
        first = words(f"commands.modkill.{'approve' if draft else 'wait'}_first", draft=draft)
        facts = {"label": current.label, "has_posts": table.sealed_posts is not None}
        warning = words("commands.modkill.drops_result", first=first, **facts)
        return Question([ask, warning], "ends the game", may_drop_result=True)
    before, after = _dying(game, game.table), _dying(game, table)
    if before == after:
        return Question([ask])
    change = {"before": _named(before), "after": _named(after)}
    warning = words("commands.modkill.changes_result", label=current.label, **change)
    parts = [ask, warning] if request.spoilers else [ask]
    return Question(parts, f"kills {after} and not {before}")


def modkill(tx: Transaction, request: Request, seat: Seat) -> Words:
    decision, answer = _removal(tx, seat), words("commands.modkill.done", seat=seat)
    ends_game = tx.game.table.after(decision.events).phase is None
    if ends_game and _has_closed(tx):
        answer = paragraphs(answer, _drop_result(tx))
    tx.record(e.Modkilled(seat=seat, at=tx.at))
    if ends_game:
        phases.publish(tx, decision, tx.at)
    else:
        cause, tx.cause = tx.cause, f"modkill:{seat}"  # the same after a restore
        tx.carry_out(decision, HOSTS, Priority.PHASE)
        posts = padding.for_posts(tx, [notice.to for notice in decision.notices])
        padding.queue(tx, [*posts, *padding.for_changes(tx)])
        tx.cause = cause
    return answer


def ask_end(tx: Transaction, request: Request, code: str, winner: str | None) -> Question:
    game, label = tx.game, tx.game.round and tx.game.round.label
    kind = (winner or "none") if winner in (None, "town", "mafia", "draw") else "side"
    if names_winners(tx) and winner not in (None, "draw"):
        kind = "named"
        any_winners(tx, request, winner or "")  # one of them may since have been replaced
    result = words(f"commands.end.result.{kind}", side=winner)
    if not _has_closed(tx):
        return Question([words("commands.end.ask", code=code, result=result, label=label)])
    proposal = drafts.propose(tx)
    by_itself = proposal.after.winner
    notes = {
        "kills": request.spoilers and _named(_dying(game, game.table)),
        "has_posts": game.table.sealed_posts is not None,
        "flagged": bool(proposal.flags),
        "other_winner": request.spoilers and by_itself != winner and by_itself,
    }
    said = [words(f"commands.end.note.{key}", who=fact) for key, fact in notes.items() if fact]
    ask = words("commands.end.ask_to_choose", code=code, result=result, label=label, notes=said)
    return Question([ask], proposal.digest, may_drop_result=True, choices=("publish", "drop"))


def end(tx: Transaction, request: Request, winner: str | None, choice: str = "") -> Words:
    game, answer = tx.game, [words("commands.end.done")]
    if not game.salted:
        _call_off(tx)
    elif choice == "publish":
        answer.append(words("commands.end.result_published", label=game.current.label))
        _publish_and_end(tx, winner)
    else:
        if choice == "drop":
            answer.append(_drop_result(tx))
        ending = game.rules.settlement(game.table.state, game.scene(tx.at)).end(winner)
        phases.publish(tx, ending, tx.at)
    return paragraphs(*answer)


def _named(seats: list[Seat]) -> Words:
    return words("commands.players" if seats else "commands.nobody", seats=seats)


def _drop_result(tx: Transaction) -> Words:
    _forget_wording(tx)
    return words("commands.end.result_dropped", label=tx.game.current.label)


def _has_closed(tx: Transaction) -> bool:
    return tx.game.step is Step.PLAYING and tx.game.clock.is_late(tx.at)


def _dying(game: Game, table: Table) -> list[Seat]:
    """Whom the closed phase's result would kill at this table."""
    after = table.after(table.close(game.current.deadline).events)
    return [seat for seat in table.living if not after.players[seat].alive]


def _publish_and_end(tx: Transaction, winner: str | None) -> None:
    game, current, scene = tx.game, tx.game.current, tx.game.scene(tx.at)
    # Only a draft proves that every message has been read. A restored game makes none.
    if current.draft is None and not game.restored_at:
        raise Refusal("commands.refused.not_drafted")
    proposal = drafts.propose(tx)
    if winner and proposal.after.winner == winner:
        phases.publish(tx, proposal.decision, tx.at)
        return
    result = game.rules.settlement(game.table.state, scene).close(is_last=True)
    ending = game.rules.settlement(game.table.after(result.events).state, scene).end(winner)
    if result.notices:
        # In a draft that ends the game, the rewording is of an ending that no longer holds.
        rewording = current.reworded.text if current.reworded and proposal.after.phase else ""
        closing = _in_hosts_words(tx, result.notices[-1], rewording)
        result = replace(result, notices=[*result.notices[:-1], closing])
        _forget_wording(tx)
    phases.publish(tx, result + ending, tx.at)


def _in_hosts_words(tx: Transaction, closing: Notice, rewording: str) -> Notice:
    """Publication would put the flavour above its last post, which here is the ending."""
    place = blank(tx.game, "chart")
    chart = place if closing.chart else ""
    text = rewording.replace(place, chart) or tx.render(closing, chart=chart)
    facts = {"flavour": tx.game.current.flavour, "text": text, "needs_chart": chart not in text}
    return replace(closing, key="commands.end.last_result", facts=facts)


def _forget_wording(tx: Transaction) -> None:
    if tx.game.current.flavour or tx.game.current.reworded:
        tx.record(e.FlavourSet(text=""), e.Reworded(text="", basis=""))


def _call_off(tx: Transaction) -> None:
    """End a game in which nothing has been dealt."""
    game, store = tx.game, tx.store
    tx.record(e.Published(at=tx.at, label=None, deadline=None))
    store.outbox.discard(
        [
            row
            for row in store.outbox.unsent(game.name)
            if isinstance(row.write, FirstPost | RulesPost)
        ]
    )
    if store.threads.current(game.name, SIGNUPS):
        tx.say(SIGNUPS, "hosting.news.called_off")


def _removal(tx: Transaction, seat: Seat) -> Decision:
    game = tx.game
    if not game.table.players[seat].alive:
        raise Refusal("commands.refused.dead", seat=seat)
    scene = replace(game.scene(tx.at), is_closed=_has_closed(tx))
    return game.rules.settlement(game.table.state, scene).modkill(seat)
