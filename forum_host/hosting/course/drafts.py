"""A settled phase as a proposal, and its approval."""

import hashlib
import json
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from forum_host.hosting.course import phases
from forum_host.hosting.course.deadlines import deadline_for, last_moment_for
from forum_host.hosting.course.texts import Text, texts_of, title_of
from forum_host.hosting.game import events as e
from forum_host.hosting.game.alerts import Hindrance
from forum_host.hosting.game.references import blank
from forum_host.hosting.game.state import Game, Step
from forum_host.hosting.game.transaction import Transaction
from forum_host.play.lateness import Doubt
from forum_host.render import filters
from forum_host.rules.last_orders import Question
from forum_host.rules.protocol import EVERYONE, HOSTS, Decision, Phase
from forum_host.store.writes import DraftPost

_CODE_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that look alike on a phone


@dataclass(frozen=True)
class Proposal:
    decision: Decision
    public: list[Text]
    private: list[Text]
    flags: list[str]
    next_phase: Phase | None
    question: Question | None

    @property
    def digest(self) -> str:
        events = [(event.kind, event.model_dump(mode="json")) for event in self.decision.events]
        texts = [(post.thread, post.text) for post in (*self.public, *self.private)]
        asked = [self.question.to_player.to] if self.question else []
        return _digest([events, texts, self.flags + asked])


def propose(tx: Transaction) -> Proposal:
    """How the phase settles as things stand. Nothing is announced, and nothing is rerolled."""
    game = tx.game
    decision = game.table.close(game.current.deadline)
    flags = [tx.word(flag) for flag in decision.flags]
    if game.current.reworded and game.current.reworded.basis != _basis(tx, decision):
        flags.append(tx.render("hosts/reworded_before"))
    for doubt in _doubts(tx):
        template = "threads/hindrance" if isinstance(doubt.why, Hindrance) else "hosts/doubt"
        flags.append(tx.render(template, seat=doubt.seat, why=doubt.why, where=doubt.where))
    next_phase = game.table.after(decision.events).phase
    rules, scene = game.table.last_orders, game.scene(game.current.deadline)
    question = rules.question(game.table.state, scene) if rules else None
    return Proposal(decision, *texts_of(tx, decision), flags, next_phase, question)


def rewording(tx: Transaction, text: str) -> e.Reworded:
    """Where the host has copied the draft's next deadline, that stays true if it moves."""
    game, proposal = tx.game, propose(tx)
    text = filters.replace_date(text, _next_deadline(tx, proposal), blank(game, "deadline"))
    text = text.replace(tx.render("hosts/chart_to_come"), blank(game, "chart"))
    return e.Reworded(text=text, basis=_basis(tx, proposal.decision))


def _basis(tx: Transaction, decision: Decision) -> str:
    closing = [notice for notice in decision.notices if notice.to == EVERYONE][-1:]
    return _digest([tx.word(notice, deadline="") for notice in closing])


def edited_on_forum(tx: Transaction) -> None:
    """A host who edits a draft's post must not get the old wording published."""
    game = tx.game
    is_waiting = game.step is Step.PLAYING and game.current.draft is not None
    tx.say(HOSTS, "hosts/draft_edited", is_waiting=is_waiting)
    if is_waiting:
        tx.record(e.HoldSet(held=True))
        keep_current(tx, anew=True)


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()


def _doubts(tx: Transaction) -> list[e.Doubted]:
    game, current = tx.game, tx.game.current
    unplaced = {
        game.seat_of(item.user_id, item.at)
        for item in tx.store.inbox.asked()
        if game.clock.within(item.at) == item.at
    }
    seats = sorted(seat for seat in unplaced if seat is not None)
    return [*current.doubts, *(e.Doubted(seat=seat, why=Doubt.UNPLACED) for seat in seats)]


def short_code(game: Game, purpose: str) -> str:
    drawn = bytes.fromhex(game.secret.token(f"code:{purpose}"))
    return "".join(_CODE_LETTERS[byte % len(_CODE_LETTERS)] for byte in drawn[:5])


def keep_current(tx: Transaction, *, anew: bool = False) -> Proposal:
    """Send the hosts a draft, unless the one that they have still says what would happen."""
    game, proposal = tx.game, propose(tx)
    old = game.current.draft
    if anew or old is None or old.digest != proposal.digest:
        code = short_code(game, f"{game.batch}:{game.current.drafts_made}:{proposal.digest}")
        flagged, until = bool(proposal.flags), None
        if proposal.question and proposal.question.wait:
            until = (old and old.waits_until) or tx.at + proposal.question.wait
        digest = proposal.digest
        tx.record(e.Drafted(code=code, digest=digest, flagged=flagged, at=tx.at, waits_until=until))
        text = show(tx, proposal, code=code, voids=old.code if old else None)
        tx.store.take_note(_note(game), code=code, parts=_parts(tx, proposal))
        tx.queue(HOSTS, text, cause=f"draft:{game.batch}:{code}", write=DraftPost(draft=code))
    return proposal


def show(
    tx: Transaction, proposal: Proposal, code: str | None = None, voids: str | None = None
) -> str:
    """The draft for the hosts to read; without a code, a preview."""
    game, phase = tx.game, proposal.next_phase
    deadline, after = _next_deadline(tx, proposal), game.table.after(proposal.decision.events)
    fates = enumerate(zip(game.table.players, after.players, strict=True))
    chart = tx.render("hosts/chart_to_come")

    def exact(post: Text) -> str:
        return phases.fill_deadline(game, post.text, deadline).replace(blank(game, "chart"), chart)

    return tx.render(
        "hosts/draft",
        label=game.current.label,
        code=code,
        voids=voids,
        wait=game.file.wait,
        held=game.current.held or game.paused_at is not None,
        flags=proposal.flags,
        question=code and proposal.question and tx.word(proposal.question.to_hosts),
        waits_until=game.current.draft and game.current.draft.waits_until,
        reasoning=[tx.word(step) for step in proposal.decision.reasoning],
        next_label=phase and phase.label,
        next_deadline=deadline,
        approve_by=phase and last_moment_for(phase, deadline, game.file.daily),
        public=[exact(post) for post in proposal.public],
        private=[(title_of(tx, one.thread), exact(one)) for one in proposal.private],
        authors=[post.author for post in proposal.public],
        dying=[seat for seat, (now, then) in fates if now.alive and not then.alive],
        winner=game.rules.winner(after.state),
        changes=_changes(tx, proposal, voids) if voids else None,
    )


def _next_deadline(tx: Transaction, proposal: Proposal) -> datetime:
    game, phase = tx.game, proposal.next_phase
    published_at = max(tx.at, game.current.deadline)
    return deadline_for(phase, published_at, game.file.daily) if phase else published_at


def _parts(tx: Transaction, proposal: Proposal) -> dict[str, list[Any]]:
    """What is kept of a draft, to tell the next one's changes from."""
    return {
        "reasoning": [tx.word(step) for step in proposal.decision.reasoning],
        "public": [[post.author, _digest(post.text)] for post in proposal.public],
        "private": [[post.thread, _digest(post.text)] for post in proposal.private],
    }


def _changes(tx: Transaction, proposal: Proposal, voids: str) -> dict[str, list[Any]] | None:
    """None if the draft before is not known, as after an upgrade."""
    note = tx.store.note(_note(tx.game))
    if note.get("code") != voids:
        return None
    old, new = note["parts"], _parts(tx, proposal)
    authors, threads = ({key for key, _ in new[part]} for part in ("public", "private"))
    return {
        "steps": [step for step in new["reasoning"] if step not in old["reasoning"]],
        "steps_gone": [step for step in old["reasoning"] if step not in new["reasoning"]],
        "public": [place for place, post in enumerate(new["public"]) if post not in old["public"]],
        "private": [place for place, pm in enumerate(new["private"]) if pm not in old["private"]],
        "authors_gone": [author for author, _ in old["public"] if author not in (None, *authors)],
        "pms_gone": [title_of(tx, key) for key, _ in old["private"] if key not in threads],
    }


def _note(game: Game) -> str:
    return f"draft:{game.name}"


def approve(tx: Transaction, proposal: Proposal) -> None:
    phases.publish(tx, proposal.decision, tx.game.current.deadline)


def publishes_itself(game: Game, heard_up_to: datetime) -> bool:
    """`heard_up_to` is the time before which every hold has been read."""
    current, wait = game.current, game.file.wait
    if not current.draft or current.draft.flagged or current.held or game.paused_at:
        return False
    if current.draft.waits_until and heard_up_to < current.draft.waits_until:
        return False
    if isinstance(wait, timedelta):
        return current.delivered_at is not None and heard_up_to >= current.delivered_at + wait
    return wait == "auto"
