"""Sealed posts: taking, replacing, withdrawing and restoring them.

Each `scene` here has the roster as the players know it.
"""

from enum import StrEnum, auto
from typing import Any

from forum_host.reading.markup.quotes import without_citations
from forum_host.reading.message import Held, Hold, Order, SealedPost
from forum_host.reading.posts.flags import Vocabulary, only_asks_about_rules, speaks_of_own_role
from forum_host.reading.votes import NO_EXECUTION, Ballot, Uncounted
from forum_host.rules.correspondence.events import Piece, Pieces, PostSet, WithdrawalAsked
from forum_host.rules.correspondence.notices import notice, refusal, say
from forum_host.rules.correspondence.showing import parts_of
from forum_host.rules.correspondence.state import State, count_of, last_vote, text_of
from forum_host.rules.problems import problem_words, uncounted_words
from forum_host.rules.protocol import SENDER, Decision, Place, Scene, Sent
from forum_host.rules.roster import Seat
from forum_host.rules.words import Words

REMARK = 60  # anything shorter, with no vote, is taken for "thanks, got it"
MOST_MARKDOWN = 28_000  # with its container, a post has to fit the forum's 32,000
UNVOTE = "[unvote][/unvote]"
SECRET_VERBS = frozenset({"kill", "tiebreak", "switch"})
_BAD_NAME = (Uncounted.UNKNOWN, Uncounted.AMBIGUOUS)


class Flag(StrEnum):
    """Why a post may not be meant for the public. The values are stored in the journal."""

    OWN_ROLE = auto()
    RULES_QUESTION = auto()
    DROPPED_VOTE = auto()
    SHRUNK = auto()
    QUOTES_PM = auto()
    OWN_PM = auto()


def submit(state: State, post: SealedPost, sent: Sent, scene: Scene) -> Decision:
    standing = state.posts.get(sent.seat, ())
    is_edit = sent.edited and bool(standing) and standing[0].message == sent.message
    dead = sent.seat in state.deaths
    what_stands = say("earlier_post_stands" if standing else "no_post_stands")

    def refuse(why: str, **data: Any) -> Decision:
        return refusal(f"post_refused.{why}", SENDER, standing=what_stands, **data)

    # A question goes to the hosts whatever else is wrong with it.
    if post.hold and (post.hold.why in (Held.ASIDE, Held.NOTE) or not post.problems):
        return refusal("post_held", SENDER, why=held_words(post.hold), standing=what_stands)
    if post.problems:
        return refuse("problems", problems=[*map(problem_words, post.problems)])
    if sent.seat in state.mafia and not post.wrapped and (order := secret_lookalike(post)):
        one_line = ", ".join(order.words.splitlines())
        return refuse("looks_like_order", order=Order(order.verb or "tiebreak", one_line))
    is_remark = post.count < REMARK and not (post.has_vote or post.wrapped or is_edit)
    explains_withdrawal = state.withdrawals.get(sent.seat) == sent.message
    if is_remark and (standing or dead or explains_withdrawal or post.is_small_talk):
        misses = [uncounted_words(miss, state.settings.vote_forms) for miss in post.ballot.misses]
        return refuse("remark", shortest=REMARK, misses=misses)
    if dead and not state.has_dead_post(sent.seat):
        return refuse("dead_too_soon" if state.deaths[sent.seat].day == state.day else "dead_spent")
    if dead and post.has_vote:
        return refuse("dead_vote")

    flags = _flags(state, post, sent, scene, is_edit=is_edit)
    piece = piece_of(post, sent.message, state, flags)
    pieces = _placed(piece, standing, is_edit=is_edit, only_vote=post.only_vote)
    if (over := count_of(pieces) - state.settings.max_characters) > 0:
        why = "too_long_with_vote" if len(pieces) > 1 else "too_long"
        return refuse(why, count=count_of(pieces), over=over)
    if not fits_the_forum(pieces):
        return refuse("too_much_markup", most=MOST_MARKDOWN)

    if is_edit or not standing:
        how = "edited" if is_edit else "new"
    else:
        how = "vote_added" if post.only_vote else "replaced"
    ballot = post.ballot if pieces[-1] is piece else None
    return set_post(state, sent.seat, pieces, scene, SENDER, how, ballot)


def held_words(hold: Hold) -> Words:
    return say(f"held.{hold.why}", detail=hold.detail)


def piece_of(post: SealedPost, message: int, state: State, flags: tuple[str, ...] = ()) -> Piece:
    return Piece(
        message=message,
        text=post.text,
        count=post.count,
        vote=post.ballot.target if post.ballot.target in state.living else None,
        has_vote_tag=post.has_vote,
        flags=flags,
    )


def fits_the_forum(pieces: Pieces) -> bool:
    text = text_of(pieces)
    return len(text) + 2 * text.count("\n") <= MOST_MARKDOWN


def secret_lookalike(post: SealedPost) -> Order | None:
    """Text that would give a mafioso away. A line like "Status: tired" does not."""
    secret = (order for order in post.lookalikes if not order.verb or order.verb in SECRET_VERBS)
    return next(secret, None)


def _flags(
    state: State, post: SealedPost, sent: Sent, scene: Scene, *, is_edit: bool
) -> tuple[str, ...]:
    """Signs that the text was not meant for the public. None depends on the sender's role."""
    standing, terms = state.posts.get(sent.seat, ()), state.settings.terms
    others = terms.death, terms.execution, terms.dead
    vocabulary = Vocabulary(tuple(scene.role_names.values()), terms.kill, others)
    replaces = bool(standing) and (is_edit or not post.only_vote)
    # Mending a typo must not hide what the message did to the post before it.
    earlier = standing[0].flags if is_edit else ()
    signs = {
        Flag.QUOTES_PM: post.quotes_elsewhere,
        Flag.OWN_PM: sent.place is Place.OWN_PM and not post.has_vote,
        Flag.OWN_ROLE: speaks_of_own_role(post.words, scene.roster, vocabulary),
        Flag.RULES_QUESTION: not post.has_vote
        and only_asks_about_rules(post.words, scene.roster, vocabulary),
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


def withdraw_message(state: State, sent: Sent, scene: Scene) -> Decision:
    standing = state.posts[sent.seat]
    pieces = tuple(piece for piece in standing if piece.message != sent.message)
    if standing[-1].message == sent.message and last_vote(pieces) is not None:
        # The earlier vote is not revived, and readers must be able to see that.
        pieces = (*pieces, Piece(message=0, text=UNVOTE, count=0, has_vote_tag=True))
    if all(piece.text == UNVOTE and not piece.message for piece in pieces):
        pieces = ()
    return set_post(state, sent.seat, pieces, scene, SENDER, "piece_withdrawn")


def withdraw_post(state: State, order: Order, sent: Sent, scene: Scene) -> Decision:
    if order.words.casefold().strip(" .!") not in ("", "post", "my post", "the post", "please"):
        return refusal("order_refused.withdraw_form", SENDER, order=order)
    asked = Decision([WithdrawalAsked(seat=sent.seat, message=sent.message)])
    if sent.seat not in state.posts:
        return asked + refusal("order_refused.no_post", SENDER, order=order)
    return asked + set_post(state, sent.seat, (), scene, SENDER, "withdrawn")


def restore_post(state: State, sent: Sent, scene: Scene) -> Decision:
    asked = Decision([WithdrawalAsked(seat=sent.seat, message=sent.message)])
    if sent.seat not in state.replaced:
        return asked + refusal("nothing_to_restore", SENDER, has_post=sent.seat in state.posts)
    return asked + set_post(state, sent.seat, state.replaced[sent.seat], scene, SENDER, "restored")


def set_post(
    state: State,
    seat: Seat,
    pieces: Pieces,
    scene: Scene,
    to: str,
    how: str,
    ballot: Ballot | None = None,
) -> Decision:
    """`ballot` is that of the message being answered, if its vote is the post's last."""
    event, ballot = PostSet(seat=seat, pieces=pieces), ballot or Ballot()
    if not pieces:
        key = "post_struck" if how == "by_hosts.strike" else "post_withdrawn"
        return Decision([event], [notice(key, to)])
    vote = last_vote(pieces) if last_vote(pieces) in state.living else None
    text = without_citations(text_of(pieces))
    notes = [say("dead_post_used", day=state.day)] if seat in state.deaths else []
    # There is nothing to warn of when a host has just looked at the post.
    if not how.startswith("by_hosts") and (flags := flags_of(pieces)):
        signs = [say(f"sign.{flag}") for flag in Flag if flag in flags]
        notes.append(say("is_it_public", signs=signs, can_restore=how == "replaced"))
    has_posted = seat in state.posts or any(seat in past.votes for past in state.own_history(seat))
    misses = (miss for miss in ballot.misses if miss.why not in _BAD_NAME)
    facts = {
        "seat": seat,
        "day": state.day,
        "phase": state.phase,
        "count": count_of(pieces),
        "vote": vote,
        "no_vote": say("no_vote", why=_why_no_vote(ballot)) if vote is None else None,
        "misses": [uncounted_words(miss, state.settings.vote_forms) for miss in misses],
        "notes": notes,
        "is_first": not has_posted and not notes,
        "parts": parts_of(text, seat, vote, scene.roster, state.settings),
    }
    details = say("post_details", **facts)
    return Decision([event], [notice(f"post_receipt.{how}", to, details=details, **facts)])


def _why_no_vote(ballot: Ballot) -> Words | None:
    if ballot.typed is None or any(
        x.has_bad_name and x.why not in _BAD_NAME for x in ballot.misses
    ):
        return None  # no vote was tried, or its miss says why
    found = next((x.candidates for x in ballot.misses if x.why in _BAD_NAME), (ballot.target,))
    seats = [seat for seat in found if seat != NO_EXECUTION]
    if seats:
        why = "ambiguous" if len(seats) > 1 else "dead"
    else:
        why = "unknown" if ballot.typed else "empty"
    return say(f"bad_name.{why}", typed=ballot.typed, seats=seats)


def flags_of(pieces: Pieces) -> list[str]:
    has_vote = any(piece.has_vote_tag for piece in pieces)
    flags = {flag for piece in pieces for flag in piece.flags}
    return sorted(flags - {Flag.OWN_PM, Flag.DROPPED_VOTE} if has_vote else flags)
