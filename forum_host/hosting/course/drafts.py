"""A settled phase as a proposal, and its approval."""

import hashlib
import json
from dataclasses import dataclass
from datetime import datetime, timedelta

from forum_host.hosting.course import phases
from forum_host.hosting.course.deadlines import deadline_for, last_moment_for
from forum_host.hosting.course.membership import title_of
from forum_host.hosting.course.texts import Text, texts_of
from forum_host.hosting.game import events as e
from forum_host.hosting.game.references import blank
from forum_host.hosting.game.state import Game
from forum_host.hosting.game.transaction import Transaction
from forum_host.play.lateness import Doubt
from forum_host.rules.protocol import HOSTS, Decision, Phase
from forum_host.store.writes import DraftPost

_CODE_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that look alike on a phone


@dataclass(frozen=True)
class Proposal:
    decision: Decision
    public: list[Text]
    private: list[Text]
    flags: list[str]
    next_phase: Phase | None

    @property
    def digest(self) -> str:
        events = [(event.kind, event.model_dump(mode="json")) for event in self.decision.events]
        texts = [(post.thread, post.text) for post in (*self.public, *self.private)]
        return hashlib.sha256(json.dumps([events, texts, self.flags]).encode()).hexdigest()


def propose(tx: Transaction) -> Proposal:
    """How the phase settles as things stand. Nothing is announced, and nothing is rerolled."""
    game = tx.game
    decision = game.table.close(game.current.deadline)
    flags = [tx.word(flag) for flag in decision.flags]
    flags += [tx.render("hosts/doubt", seat=one.seat, why=one.why) for one in _doubts(tx)]
    next_phase = game.table.after(decision.events).phase
    return Proposal(decision, *texts_of(tx, decision), flags, next_phase)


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


def keep_current(tx: Transaction) -> Proposal:
    """Send the hosts a draft, unless the one that they have still says what would happen."""
    game, proposal = tx.game, propose(tx)
    old = game.current.draft
    if old is None or old.digest != proposal.digest:
        code = short_code(game, f"{game.batch}:{game.current.drafts_made}:{proposal.digest}")
        flagged = bool(proposal.flags)
        tx.record(e.Drafted(code=code, digest=proposal.digest, flagged=flagged, at=tx.at))
        text = show(tx, proposal, code=code, voids=old.code if old else None)
        tx.queue(HOSTS, text, cause=f"draft:{game.batch}:{code}", write=DraftPost(draft=code))
    return proposal


def show(
    tx: Transaction, proposal: Proposal, code: str | None = None, voids: str | None = None
) -> str:
    """The draft for the hosts to read; without a code, a preview."""
    game, phase = tx.game, proposal.next_phase
    published_at = max(tx.at, game.current.deadline)
    deadline = deadline_for(phase, published_at, game.file.daily) if phase else published_at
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
        reasoning=[tx.word(step) for step in proposal.decision.reasoning],
        next_label=phase and phase.label,
        next_deadline=deadline,
        approve_by=phase and last_moment_for(phase, deadline, game.file.daily),
        public=[exact(post) for post in proposal.public],
        private=[(title_of(tx, one.thread), exact(one)) for one in proposal.private],
    )


def approve(tx: Transaction, proposal: Proposal) -> None:
    phases.publish(tx, proposal.decision, tx.game.current.deadline)


def publishes_itself(game: Game, heard_up_to: datetime) -> bool:
    """`heard_up_to` is the time before which every hold has been read."""
    current, wait = game.current, game.file.wait
    if not current.draft or current.draft.flagged or current.held or game.paused_at:
        return False
    if isinstance(wait, timedelta):
        return current.delivered_at is not None and heard_up_to >= current.delivered_at + wait
    return wait == "auto"
