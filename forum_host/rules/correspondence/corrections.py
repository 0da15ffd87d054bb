"""The hosts' changes to a player's post."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any

from forum_host.reading.cooking import cook
from forum_host.reading.counting import count_characters
from forum_host.reading.message import Order
from forum_host.reading.page import Span
from forum_host.reading.posts.banned_markup import find_banned_markup
from forum_host.reading.posts.cutting import cut
from forum_host.reading.reader import read_message
from forum_host.reading.votes import Ballot
from forum_host.reading.votes.positions import Located, locate_votes
from forum_host.rules.correspondence.events import Piece, Pieces
from forum_host.rules.correspondence.notices import notice, refusal
from forum_host.rules.correspondence.posts import UNVOTE, fits_the_forum, piece_of, set_post
from forum_host.rules.correspondence.state import State
from forum_host.rules.problems import problem_words
from forum_host.rules.protocol import HOSTS, SENDER, Decision, Scene, posting_pm
from forum_host.rules.roster import Roster, Seat

VERBS = frozenset({"strike", "redact", "cut", "vote", "post", "restore"})
REDACTED = "█████"
_BY_HOSTS = 0  # in the place of a message's id


@dataclass(frozen=True)
class Correction:
    state: State
    seat: Seat
    order: Order
    scene: Scene  # with the roster as the players know it

    def make(self, usernames: Roster, verbs: Collection[str]) -> Decision:
        match self.order.verb:
            case "vote":
                return self._vote(usernames)
            case "post":
                return self._post(verbs)
            case "restore" if self.seat in self.state.replaced:
                return self._set(self.state.replaced[self.seat])
            case "restore":
                return self._refuse("nothing_replaced")
        if not self._standing:
            return self._refuse("no_post")
        return self._set(()) if self.order.verb == "strike" else self._remove_words()

    def take_back(self, before: State, made: State) -> Decision:
        """What the player has sent since stands."""
        if self._standing != made.posts.get(self.seat, ()):
            return Decision(notices=[notice("changed_since_correction", SENDER, seat=self.seat)])
        pieces, to = before.posts.get(self.seat, ()), posting_pm(self.seat)
        how = "by_hosts.undo" if pieces else "by_hosts.strike"
        return set_post(self.state, self.seat, pieces, self.scene, to, how)

    @property
    def _standing(self) -> Pieces:
        return self.state.posts.get(self.seat, ())

    def _vote(self, usernames: Roster) -> Decision:
        roster, words = self.scene.roster, self.order.words
        if self.seat in self.state.deaths:
            return self._refuse("dead_voter")
        piece = Piece(message=_BY_HOSTS, text=UNVOTE, count=0, has_vote_tag=True)
        if not roster.means_nobody(words):
            # Under pen names a host may write either.
            known = {name: seat for seat, name in enumerate(roster.names)}
            found = replace(usernames, aliases={**usernames.aliases, **known}).find(words)
            if len(found) != 1 or found[0] in self.state.deaths:
                return self._refuse("no_target")
            text = f"[vote]{roster.names[found[0]]}[/vote]"
            piece = piece.model_copy(update={"text": text, "vote": found[0]})
        return self._set((*self._standing, piece))

    def _post(self, verbs: Collection[str]) -> Decision:
        """The host has judged the words, so only what would leak or break the post refuses it."""
        raw, settings = self.order.words, self.state.settings
        message = read_message(
            raw,
            cook(raw),
            verbs,
            players=self.scene.roster,
            author=self.seat,
            vote_forms=settings.vote_forms,
            max_characters=settings.max_characters,
        )
        post = message.post
        if message.orders:
            return self._refuse("has_order")
        if problems := message.problems or (post.problems if post else ()):
            return self._refuse("unpublishable", problems=[*map(problem_words, problems)])
        if post is None:
            return self._refuse("no_text")
        if post.has_vote and self.seat in self.state.deaths:
            return self._refuse("dead_voter")
        piece = piece_of(post, _BY_HOSTS, self.state)
        if post.count > settings.max_characters or not fits_the_forum((piece,)):
            return self._refuse("too_long", count=post.count)
        return self._set((piece,), post.ballot)

    def _remove_words(self) -> Decision:
        is_cut, pieces = self.order.verb == "cut", []
        for piece in self._standing:
            spans = _places_of(self.order.words, piece.text)
            text = cut(piece.text, spans) if is_cut else _redacted(piece.text, spans)
            if spans and self._touches_vote(piece.text, spans, text):
                return self._refuse("touches_vote")
            # What is left on both sides may join into a tag.
            if spans and (problems := find_banned_markup(text, None)):
                return self._refuse("unpublishable", problems=[*map(problem_words, problems)])
            count = count_characters(cook(text)) if spans and is_cut else piece.count
            pieces.append(piece.model_copy(update={"text": text, "count": count}))
        if tuple(pieces) == self._standing:
            return self._refuse("words_not_found", verb=self.order.verb)
        kept = tuple(piece for piece in pieces if piece.text.strip())
        return self._set(kept) if kept else self._refuse("whole_post")

    def _touches_vote(self, text: str, spans: list[Span], changed: str) -> bool:
        before, after = self._last_vote(text), self._last_vote(changed)
        if before is None or after is None:
            return before is not after
        first, last = before.span or (0, 0)
        overlaps = any(start < last and first < end for start, end in spans)
        return overlaps or before.vote.target != after.vote.target

    def _last_vote(self, text: str) -> Located | None:
        placed = locate_votes(text, self.scene.roster, self.state.settings.vote_forms, self.seat)
        return next((one for one in reversed(placed) if one.vote.is_cast), None)

    def _set(self, pieces: Pieces, ballot: Ballot | None = None) -> Decision:
        to, how = posting_pm(self.seat), f"by_hosts.{self.order.verb}"
        return set_post(self.state, self.seat, pieces, self.scene, to, how, ballot)

    def _refuse(self, why: str, **data: Any) -> Decision:
        key = f"correction_refused.{why}"
        return refusal(key, HOSTS, seat=self.seat, words=self.order.words, **data)


def _redacted(text: str, spans: list[Span]) -> str:
    for start, end in reversed(spans):
        text = text[:start] + REDACTED + text[end:]
    return text


def _places_of(words: str, text: str) -> list[Span]:
    # A host copies from the cooked post, where the forum has curled quotes and joined dashes.
    cooked = {"‘": "'", "’": "'", "“": '"', "”": '"', "–": "--", "—": "---", "…": "..."}
    letters = [
        f"(?:{letter}|{re.escape(cooked[letter])})" if letter in cooked else re.escape(letter)
        for letter in " ".join(words.split())
    ]
    if not letters:
        return []
    pattern = "".join(letters).replace(re.escape(" "), r"\s+")
    # Whole words only, where there are any: "Ann" must leave "planned" alone.
    whole = list(re.finditer(rf"(?<!\w){pattern}(?!\w)", text, re.IGNORECASE))
    return [found.span() for found in whole or re.finditer(pattern, text, re.IGNORECASE)]
