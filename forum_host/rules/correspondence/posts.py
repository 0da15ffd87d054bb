"""Sealed posts: taking, replacing and withdrawing them, and the hosts' corrections."""

import re
from typing import Any

from forum_host.reading.message import Order, SealedPost
from forum_host.rules.correspondence.events import Piece, PostSet, WithdrawalAsked
from forum_host.rules.correspondence.notices import (
    CorrectionRefusal,
    OrderRefusal,
    PostRefusal,
    notice,
    refusal,
)
from forum_host.rules.correspondence.state import State, count_of, last_vote, text_of
from forum_host.rules.protocol import HOSTS, SENDER, Decision, Notice, Place, Sent, posting_pm
from forum_host.rules.roster import Roster, Seat

REMARK = 60  # anything shorter, with no vote, is taken for "thanks, got it"
MOST_MARKDOWN = 28_000  # with its container, a post has to fit the forum's 32,000
REDACTED = "█████"
UNVOTE = "[unvote][/unvote]"
SECRET_VERBS = frozenset({"kill", "tiebreak", "switch"})

Pieces = tuple[Piece, ...]


def submit(state: State, post: SealedPost, sent: Sent, roster: Roster, limit: int) -> Decision:
    standing = state.posts.get(sent.seat, ())
    is_edit = sent.edited and bool(standing) and standing[0].message == sent.message
    dead = sent.seat in state.deaths

    def refuse(why: PostRefusal, **data: Any) -> Decision:
        return refusal("post_refused", SENDER, why, has_post=bool(standing), **data)

    if post.problems:
        return refuse(PostRefusal.PROBLEMS, problems=post.problems)
    if sent.seat in state.mafia and not post.wrapped and (order := secret_lookalike(post)):
        return refuse(PostRefusal.LOOKS_LIKE_ORDER, order=order)
    is_remark = post.count < REMARK and not (post.has_vote_tag or post.wrapped or is_edit)
    explains_withdrawal = state.withdrawals.get(sent.seat) == sent.message
    if is_remark and (standing or dead or explains_withdrawal):
        return refuse(PostRefusal.REMARK, shortest=REMARK)
    if dead and not state.has_dead_post(sent.seat):
        return refuse(
            PostRefusal.DEAD_TOO_SOON
            if state.deaths[sent.seat].day == state.day
            else PostRefusal.DEAD_SPENT
        )
    if dead and post.has_vote_tag:
        return refuse(PostRefusal.DEAD_VOTE)

    found = () if post.vote is None else roster.find(post.vote)
    piece = Piece(
        message=sent.message,
        text=post.text,
        count=post.count,
        vote=found[0] if len(found) == 1 and found[0] in state.living else None,
        has_vote_tag=post.has_vote_tag,
        flags=_flags(post, sent, standing, is_edit),
    )
    pieces = _placed(piece, standing, is_edit=is_edit, only_vote=post.only_vote)
    if count_of(pieces) > limit:
        return refuse(PostRefusal.TOO_LONG, count=count_of(pieces), with_vote=len(pieces) > 1)
    text = text_of(pieces)
    if len(text) + 2 * text.count("\n") > MOST_MARKDOWN:
        return refuse(PostRefusal.TOO_MUCH_MARKUP, most=MOST_MARKDOWN)

    lost_vote = post.vote is not None and piece.vote is None and pieces[-1] is piece
    if is_edit or not standing:
        how = "edited" if is_edit else "new"
    else:
        how = "vote_added" if post.only_vote else "replaced"
    unread = {"typed": post.vote, "candidates": found} if lost_vote else None
    return _set(state, sent.seat, pieces, SENDER, how, unread)


def secret_lookalike(post: SealedPost) -> Order | None:
    """Text that would give a mafioso away. A line like "Status: tired" does not."""
    secret = (order for order in post.lookalikes if not order.verb or order.verb in SECRET_VERBS)
    return next(secret, None)


def _flags(post: SealedPost, sent: Sent, standing: Pieces, is_edit: bool) -> tuple[str, ...]:
    """Signs that the text was not meant for the public. None depends on the sender's role."""
    replaces = bool(standing) and (is_edit or not post.only_vote)
    signs = {
        "quotes_pm": post.quotes_elsewhere,
        "own_pm": sent.place is Place.OWN_PM and not post.has_vote_tag,
        "shrunk": replaces and count_of(standing) > 2 * post.count,
    }
    return tuple(sign for sign, holds in signs.items() if holds)


def _placed(piece: Piece, standing: Pieces, *, is_edit: bool, only_vote: bool) -> Pieces:
    if is_edit:
        # Mending a typo keeps a vote that was added since; changing the vote overrules it.
        old = standing[0]
        same_vote = (old.vote, old.has_vote_tag) == (piece.vote, piece.has_vote_tag)
        return (piece, *standing[1:]) if same_vote else (piece,)
    if only_vote:
        return (*(other for other in standing if other.message != piece.message), piece)
    return (piece,)


def withdraw_message(state: State, sent: Sent) -> Decision:
    standing = state.posts[sent.seat]
    pieces = tuple(piece for piece in standing if piece.message != sent.message)
    if standing[-1].message == sent.message and last_vote(pieces) is not None:
        # The earlier vote is not revived, and readers must be able to see that.
        pieces = (*pieces, Piece(message=0, text=UNVOTE, count=0, has_vote_tag=True))
    if all(piece.text == UNVOTE and not piece.message for piece in pieces):
        pieces = ()
    return _set(state, sent.seat, pieces, SENDER, "piece_withdrawn")


def withdraw_post(state: State, order: Order, sent: Sent) -> Decision:
    if order.words.casefold().strip(" .!") not in ("", "post", "my post", "the post", "please"):
        return refusal("order_refused", SENDER, OrderRefusal.WITHDRAW_FORM, order=order)
    asked = Decision([WithdrawalAsked(seat=sent.seat, message=sent.message)])
    if sent.seat not in state.posts:
        return asked + refusal("order_refused", SENDER, OrderRefusal.NO_POST, order=order)
    return asked + _set(state, sent.seat, (), SENDER, "withdrawn")


def correct(state: State, seat: Seat, order: Order, roster: Roster) -> Decision:
    """A host strikes the post, redacts words from it, or sets its vote."""

    def refuse(why: CorrectionRefusal) -> Decision:
        return refusal("correction_refused", HOSTS, why, seat=seat, words=order.words)

    standing = state.posts.get(seat, ())
    pieces: Pieces
    if order.verb == "vote":
        nobody = roster.means_nobody(order.words)
        found = () if nobody else roster.find(order.words)
        if seat in state.deaths:
            return refuse(CorrectionRefusal.DEAD_VOTER)
        if not nobody and (len(found) != 1 or found[0] in state.deaths):
            return refuse(CorrectionRefusal.NO_TARGET)
        text = UNVOTE if nobody else f"[vote]{roster.names[found[0]]}[/vote]"
        vote = None if nobody else found[0]
        pieces = (*standing, Piece(message=0, text=text, count=0, vote=vote, has_vote_tag=True))
    elif not standing:
        return refuse(CorrectionRefusal.NO_POST)
    elif order.verb == "strike":
        pieces = ()
    else:
        pieces = tuple(_redacted(piece, order.words) for piece in standing)
        if pieces == standing:
            return refuse(CorrectionRefusal.WORDS_NOT_FOUND)
    return _set(state, seat, pieces, posting_pm(seat), order.verb)


def _redacted(piece: Piece, words: str) -> Piece:
    # A host copies from the cooked post, where the forum has curled quotes and joined dashes.
    cooked = {"‘": "'", "’": "'", "“": '"', "”": '"', "–": "--", "—": "---", "…": "..."}
    letters = [
        f"(?:{letter}|{re.escape(cooked[letter])})" if letter in cooked else re.escape(letter)
        for letter in " ".join(words.split())
    ]
    if not letters:
        return piece
    pattern = "".join(letters).replace(re.escape(" "), r"\s+")
    # Whole words only, where there are any: "Ann" must leave "planned" alone.
    text, whole = re.subn(rf"(?<!\w){pattern}(?!\w)", REDACTED, piece.text, flags=re.IGNORECASE)
    if not whole:
        text = re.sub(pattern, REDACTED, piece.text, flags=re.IGNORECASE)
    return piece.model_copy(update={"text": text})


def _set(
    state: State,
    seat: Seat,
    pieces: Pieces,
    to: str,
    how: str,
    unread_vote: dict[str, Any] | None = None,
) -> Decision:
    receipt: Notice
    if pieces:
        vote = last_vote(pieces)
        receipt = notice(
            "post_receipt",
            to,
            seat=seat,
            how=how,
            day=state.day,
            phase=state.phase,
            text=text_of(pieces),
            count=count_of(pieces),
            vote=vote if vote in state.living else None,
            unread_vote=unread_vote,
            dead=seat in state.deaths,
        )
    else:
        receipt = notice("post_withdrawn", to, struck=how == "strike")
    return Decision([PostSet(seat=seat, pieces=pieces)], [receipt])


def flags_of(pieces: Pieces) -> list[str]:
    has_vote = any(piece.has_vote_tag for piece in pieces)
    flags = {flag for piece in pieces for flag in piece.flags}
    return sorted(flags - {"own_pm"} if has_vote else flags)
