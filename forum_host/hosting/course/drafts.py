"""A settled phase as a proposal, and its approval."""

import hashlib
import json
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from forum_host.hosting.course import phases
from forum_host.hosting.course.deadlines import deadline_for, last_moment_for
from forum_host.hosting.course.texts import Text, texts_of, title_of
from forum_host.hosting.game import events as e
from forum_host.hosting.game.references import blank
from forum_host.hosting.game.state import Game, Step
from forum_host.hosting.game.transaction import Transaction
from forum_host.play.doubts import Doubt
from forum_host.play.table import Table
from forum_host.render import filters
from forum_host.render.pages import Changes, Draft
from forum_host.rules.features import Question
from forum_host.rules.protocol import EVERYONE, HOSTS, Decision
from forum_host.rules.roster import Seat
from forum_host.store.notes import Note
from forum_host.store.writes import DraftPost

_CODE_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that look alike on a phone
_DRAFTS_KEPT = 5  # to tell a host who sends one of their codes what has changed


@dataclass(frozen=True)
class Proposal:
    decision: Decision
    public: list[Text]
    private: list[Text]
    flags: list[str]
    after: Table  # as the decision would leave it
    question: Question | None

    @property
    def digest(self) -> str:
        events = [(event.kind, event.model_dump(mode="json")) for event in self.decision.events]
        texts = [(post.thread, post.text) for post in (*self.public, *self.private)]
        asked = [self.question.to_player.to] if self.question else []
        return _digest([events, texts, self.flags + asked])


@dataclass
class _Parts:
    """What is kept of a draft, to tell the next one's changes from."""

    reasoning: list[str]
    public: list[tuple[Seat | None, str]]  # each with the digest of its text
    private: list[tuple[str, str]]


@dataclass
class _LastDraft:
    code: str = ""
    parts: _Parts | None = None
    earlier: dict[str, _Parts] = field(default_factory=dict)  # the few before it, by code


_LAST_DRAFT = Note("draft", _LastDraft)  # by game


def propose(tx: Transaction) -> Proposal:
    """How the phase settles as things stand. Nothing is announced, and nothing is rerolled."""
    game = tx.game
    decision = game.table.close(game.current.deadline)
    flags = [tx.render(flag) for flag in decision.flags]
    if game.current.reworded and game.current.reworded.basis != _basis(tx, decision):
        flags.append(tx.render("drafts.reworded_before"))
    flags += [tx.render(f"drafts.doubt.{x.why}", seat=x.seat, where=x.where) for x in _doubts(tx)]
    after = game.table.after(decision.events)
    rules, scene = game.table.last_orders, game.scene(game.current.deadline)
    question = rules.question(game.table.state, scene) if rules else None
    return Proposal(decision, *texts_of(tx, decision), flags, after, question)


def rewording(tx: Transaction, text: str) -> e.Reworded:
    """Where the host has copied the draft's next deadline, that stays true if it moves."""
    game, proposal = tx.game, propose(tx)
    text = filters.replace_date(text, _next_deadline(tx, proposal), blank(game, "deadline"))
    text = text.replace(tx.render("drafts.chart_to_come"), blank(game, "chart"))
    return e.Reworded(text=text, basis=_basis(tx, proposal.decision))


def _basis(tx: Transaction, decision: Decision) -> str:
    closing = [notice for notice in decision.notices if notice.to == EVERYONE][-1:]
    return _digest([tx.render(notice, deadline="") for notice in closing])


def edited_on_forum(tx: Transaction) -> None:
    """A host who edits a draft's post must not get the old wording published."""
    game = tx.game
    is_waiting = game.step is Step.PLAYING and game.current.draft is not None
    tx.say(HOSTS, "drafts.edited", is_waiting=is_waiting)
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
    settled = {ruled.where for ruled, _ in game.table.rulings if ruled.verb == "count"}
    doubts = [doubt for doubt in current.doubts if doubt.where not in settled]
    return [*doubts, *(e.Doubted(seat=seat, why=Doubt.UNPLACED) for seat in seats)]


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
        _remember(tx, code, proposal)
        tx.queue(HOSTS, text, cause=f"draft:{game.batch}:{code}", write=DraftPost(draft=code))
    return proposal


def _remember(tx: Transaction, code: str, proposal: Proposal) -> None:
    with _LAST_DRAFT.change(tx.store, tx.game.name) as last:
        is_same_phase = last.parts and tx.game.current.drafts_made > 1
        earlier = [*last.earlier.items(), (last.code, last.parts)] if is_same_phase else []
        last.earlier = {old: parts for old, parts in earlier[-_DRAFTS_KEPT:] if parts}
        last.code, last.parts = code, _parts(tx, proposal)


def show(
    tx: Transaction, proposal: Proposal, code: str | None = None, voids: str | None = None
) -> str:
    """The draft for the hosts to read; without a code, a preview."""
    game, phase = tx.game, proposal.after.phase
    deadline = _next_deadline(tx, proposal)
    chart = tx.render("drafts.chart_to_come")
    approve_by = last_moment_for(game, phase, deadline) if phase else None
    length = deadline - max(tx.at, game.current.deadline)
    if length >= timedelta(hours=1):
        length = timedelta(minutes=round(length / timedelta(minutes=1)))

    def exact(post: Text) -> str:
        return phases.fill_deadline(game, post.text, deadline).replace(blank(game, "chart"), chart)

    view = Draft(
        label=game.current.label,
        code=code,
        voids=voids,
        wait=game.file.wait,
        held=game.current.held or game.paused_at is not None,
        flags=proposal.flags,
        question=tx.render(proposal.question.to_hosts) if code and proposal.question else None,
        waits_until=game.current.draft.waits_until if game.current.draft else None,
        reasoning=[tx.render(step) for step in proposal.decision.reasoning],
        next_label=phase.label if phase else None,
        next_deadline=deadline,
        next_length=length,
        usual_length=phase.length if phase and approve_by and phase.length != length else None,
        approve_by=approve_by,
        public=[exact(post) for post in proposal.public],
        private=[(title_of(tx, one.thread), exact(one)) for one in proposal.private],
        authors=[post.author for post in proposal.public],
        dying=[seat for seat in game.table.living if not proposal.after.players[seat].alive],
        winner=proposal.after.winner,
        changes=changes_since(tx, proposal, voids) if voids else None,
    )
    return tx.render("hosts/draft", **view)


def _next_deadline(tx: Transaction, proposal: Proposal) -> datetime:
    game, phase = tx.game, proposal.after.phase
    published_at = max(tx.at, game.current.deadline)
    return deadline_for(game, phase, published_at) if phase else published_at


def _parts(tx: Transaction, proposal: Proposal) -> _Parts:
    return _Parts(
        [tx.render(step) for step in proposal.decision.reasoning],
        [(post.author, _digest(post.text)) for post in proposal.public],
        [(post.thread, _digest(post.text)) for post in proposal.private],
    )


def changes_since(tx: Transaction, proposal: Proposal, voids: str) -> Changes | None:
    """None if no draft of that code is known, as after an upgrade."""
    last = _LAST_DRAFT.get(tx.store, tx.game.name)
    old = last.parts if last.code == voids else last.earlier.get(voids)
    if old is None:
        return None
    new = _parts(tx, proposal)
    authors, threads = dict(new.public), dict(new.private)
    return Changes(
        steps=[step for step in new.reasoning if step not in old.reasoning],
        steps_gone=[step for step in old.reasoning if step not in new.reasoning],
        public=[place for place, post in enumerate(new.public) if post not in old.public],
        private=[place for place, pm in enumerate(new.private) if pm not in old.private],
        authors_gone=[seat for seat, _ in old.public if seat is not None and seat not in authors],
        pms_gone=[title_of(tx, key) for key, _ in old.private if key not in threads],
    )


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
