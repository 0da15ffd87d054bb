"""Sealed posts: taking, replacing, withdrawing and restoring them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from forum_host.reading.markup.quotes import without_citations
from forum_host.reading.message import Held, Order, SealedPost
from forum_host.reading.posts.flags import Vocabulary, only_asks_about_rules, speaks_of_own_role
from forum_host.reading.votes import NO_EXECUTION, Ballot, Miss, Uncounted
from forum_host.rules.correspondence.events import Piece, PostSet, WithdrawalAsked
from forum_host.rules.correspondence.notices import (
    Flag,
    OrderRefusal,
    PostRefusal,
    notice,
    refusal,
)
from forum_host.rules.correspondence.settings import CorrespondenceSettings
from forum_host.rules.correspondence.showing import parts_of
from forum_host.rules.correspondence.state import State, count_of, last_vote, text_of
from forum_host.rules.protocol import SENDER, Decision, Place, Sent
from forum_host.rules.roster import Roster, Seat

REMARK = 60  # anything shorter, with no vote, is taken for "thanks, got it"
MOST_MARKDOWN = 28_000  # with its container, a post has to fit the forum's 32,000
UNVOTE = "[unvote][/unvote]"
SECRET_VERBS = frozenset({"kill", "tiebreak", "switch"})

# After these the receipt warns of nothing, as a host has just looked at the post.
_BY_HOSTS = frozenset({"redact", "cut", "vote", "post", "restore"})

Pieces = tuple[Piece, ...]


@dataclass(frozen=True)
class Setup:
    settings: CorrespondenceSettings
    roster: Roster  # as players know it
    role_names: Mapping[str, str] = field(default_factory=dict)


def submit(state: State, post: SealedPost, sent: Sent, game: Setup) -> Decision:
    standing = state.posts.get(sent.seat, ())
    is_edit = sent.edited and bool(standing) and standing[0].message == sent.message
    dead = sent.seat in state.deaths

    def refuse(why: PostRefusal, **data: Any) -> Decision:
        return refusal("post_refused", SENDER, why, has_post=bool(standing), **data)

    # A question goes to the hosts whatever else is wrong with it.
    if post.hold and (post.hold.why in (Held.ASIDE, Held.NOTE) or not post.problems):
        held = notice("post_held", SENDER, hold=post.hold, has_post=bool(standing))
        return Decision(notices=[held], refused=True)
    if post.problems:
        return refuse(PostRefusal.PROBLEMS, problems=post.problems)
    if sent.seat in state.mafia and not post.wrapped and (order := secret_lookalike(post)):
        return refuse(PostRefusal.LOOKS_LIKE_ORDER, order=order)
    is_remark = post.count < REMARK and not (post.has_vote or post.wrapped or is_edit)
    explains_withdrawal = state.withdrawals.get(sent.seat) == sent.message
    if is_remark and (standing or dead or explains_withdrawal or post.is_small_talk):
        return refuse(PostRefusal.REMARK, shortest=REMARK, misses=post.ballot.misses)
    if dead and not state.has_dead_post(sent.seat):
        return refuse(
            PostRefusal.DEAD_TOO_SOON
            if state.deaths[sent.seat].day == state.day
            else PostRefusal.DEAD_SPENT
        )
    if dead and post.has_vote:
        return refuse(PostRefusal.DEAD_VOTE)

    piece = Piece(
        message=sent.message,
        text=post.text,
        count=post.count,
        vote=post.ballot.target if post.ballot.target in state.living else None,
        has_vote_tag=post.has_vote,
        flags=_flags(post, sent, standing, game, is_edit=is_edit),
    )
    pieces = _placed(piece, standing, is_edit=is_edit, only_vote=post.only_vote)
    if count_of(pieces) > game.settings.max_characters:
        return refuse(PostRefusal.TOO_LONG, count=count_of(pieces), with_vote=len(pieces) > 1)
    if not fits_the_forum(pieces):
        return refuse(PostRefusal.TOO_MUCH_MARKUP, most=MOST_MARKDOWN)

    if is_edit or not standing:
        how = "edited" if is_edit else "new"
    else:
        how = "vote_added" if post.only_vote else "replaced"
    ballot = post.ballot if pieces[-1] is piece else None
    return set_post(state, sent.seat, pieces, game, SENDER, how, ballot)


def fits_the_forum(pieces: Pieces) -> bool:
    text = text_of(pieces)
    return len(text) + 2 * text.count("\n") <= MOST_MARKDOWN


def secret_lookalike(post: SealedPost) -> Order | None:
    """Text that would give a mafioso away. A line like "Status: tired" does not."""
    secret = (order for order in post.lookalikes if not order.verb or order.verb in SECRET_VERBS)
    return next(secret, None)


def _flags(
    post: SealedPost, sent: Sent, standing: Pieces, game: Setup, *, is_edit: bool
) -> tuple[str, ...]:
    """Signs that the text was not meant for the public. None depends on the sender's role."""
    terms = game.settings.terms
    others = terms.death, terms.execution, terms.dead
    vocabulary = Vocabulary(tuple(game.role_names.values()), terms.kill, others)
    replaces = bool(standing) and (is_edit or not post.only_vote)
    # Mending a typo must not hide what the message did to the post before it.
    earlier = standing[0].flags if is_edit else ()
    signs = {
        Flag.QUOTES_PM: post.quotes_elsewhere,
        Flag.OWN_PM: sent.place is Place.OWN_PM and not post.has_vote,
        Flag.OWN_ROLE: speaks_of_own_role(post.words, game.roster, vocabulary),
        Flag.RULES_QUESTION: not post.has_vote
        and only_asks_about_rules(post.words, game.roster, vocabulary),
        Flag.DROPPED_VOTE: not post.has_vote
        and (last_vote(standing) is not None or Flag.DROPPED_VOTE in earlier),
        Flag.SHRUNK: (replaces and count_of(standing) > 2 * post.count)
        or (Flag.SHRUNK in earlier and post.count <= 2 * standing[0].count),
    }
    return tuple(sign.value for sign, holds in signs.items() if holds)


def _placed(piece: Piece, standing: Pieces, *, is_edit: bool, only_vote: bool) -> Pieces:
    if is_edit:
        # Mending a typo keeps a vote that was added since; changing the vote overrules it.
        old = standing[0]
        same_vote = (old.vote, old.has_vote_tag) == (piece.vote, piece.has_vote_tag)
        return (piece, *standing[1:]) if same_vote else (piece,)
    if only_vote:
        return (*(other for other in standing if other.message != piece.message), piece)
    return (piece,)


def withdraw_message(state: State, sent: Sent, game: Setup) -> Decision:
    standing = state.posts[sent.seat]
    pieces = tuple(piece for piece in standing if piece.message != sent.message)
    if standing[-1].message == sent.message and last_vote(pieces) is not None:
        # The earlier vote is not revived, and readers must be able to see that.
        pieces = (*pieces, Piece(message=0, text=UNVOTE, count=0, has_vote_tag=True))
    if all(piece.text == UNVOTE and not piece.message for piece in pieces):
        pieces = ()
    return set_post(state, sent.seat, pieces, game, SENDER, "piece_withdrawn")


def withdraw_post(state: State, order: Order, sent: Sent, game: Setup) -> Decision:
    if order.words.casefold().strip(" .!") not in ("", "post", "my post", "the post", "please"):
        return refusal("order_refused", SENDER, OrderRefusal.WITHDRAW_FORM, order=order)
    asked = Decision([WithdrawalAsked(seat=sent.seat, message=sent.message)])
    if sent.seat not in state.posts:
        return asked + refusal("order_refused", SENDER, OrderRefusal.NO_POST, order=order)
    return asked + set_post(state, sent.seat, (), game, SENDER, "withdrawn")


def restore_post(state: State, sent: Sent, game: Setup) -> Decision:
    asked = Decision([WithdrawalAsked(seat=sent.seat, message=sent.message)])
    if sent.seat not in state.replaced:
        answer = notice("nothing_to_restore", SENDER, has_post=sent.seat in state.posts)
        return asked + Decision(notices=[answer], refused=True)
    return asked + set_post(state, sent.seat, state.replaced[sent.seat], game, SENDER, "restored")


def set_post(
    state: State,
    seat: Seat,
    pieces: Pieces,
    game: Setup,
    to: str,
    how: str,
    ballot: Ballot | None = None,
) -> Decision:
    """`ballot` is that of the message being answered, if its vote is the post's last."""
    event = PostSet(seat=seat, pieces=pieces)
    if not pieces:
        return Decision([event], [notice("post_withdrawn", to, struck=how == "strike")])
    vote = last_vote(pieces) if last_vote(pieces) in state.living else None
    unread, misses = _uncounted(ballot or Ballot(), vote)
    text = without_citations(text_of(pieces))
    has_posted = seat in state.posts or any(seat in past.votes for past in state.own_history(seat))
    receipt = notice(
        "post_receipt",
        to,
        seat=seat,
        how=how,
        day=state.day,
        phase=state.phase,
        text=text,
        parts=parts_of(text, seat, vote, game.roster, game.settings),
        count=count_of(pieces),
        vote=vote,
        unread_vote=unread,
        misses=misses,
        dead=seat in state.deaths,
        is_first=not has_posted,
        flags=[] if how in _BY_HOSTS else flags_of(pieces),
    )
    return Decision([event], [receipt])


def _uncounted(ballot: Ballot, vote: Seat | None) -> tuple[dict[str, Any] | None, list[Miss]]:
    """What was wrong with the vote's name, and with anything else that looked like a vote."""
    by_name = [x for x in ballot.misses if x.why in (Uncounted.UNKNOWN, Uncounted.AMBIGUOUS)]
    others = [miss for miss in ballot.misses if miss not in by_name]
    if ballot.typed is None or vote is not None:
        return None, others
    found = by_name[0].candidates if by_name else (ballot.target,)
    candidates = tuple(seat for seat in found if seat != NO_EXECUTION)
    return {"typed": ballot.typed, "candidates": candidates}, others


def flags_of(pieces: Pieces) -> list[str]:
    has_vote = any(piece.has_vote_tag for piece in pieces)
    flags = {flag for piece in pieces for flag in piece.flags}
    return sorted(flags - {Flag.OWN_PM, Flag.DROPPED_VOTE} if has_vote else flags)
