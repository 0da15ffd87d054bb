"""The right course of a game: its ledger given straight to the rules, with no daemon between.

The forum gives the deal's salt, and the time at which each phase was published. In a few places
more than one course is right, such as when the daemon died with a text in hand that was then
overwritten. Each such place asks `choose`, and the checks look for a course that fits the forum.
"""

import re
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta
from itertools import pairwise
from operator import attrgetter

from forum_host.hosting.game.references import references_in
from forum_host.play import messages
from forum_host.play.clock import PhaseClock
from forum_host.play.deal import deal, salt_of
from forum_host.play.edits import Edit
from forum_host.play.ruling_words import TopicPost
from forum_host.play.rulings import Bench
from forum_host.play.scripted_hosts import obey
from forum_host.play.table import MessageRefused, Table
from forum_host.play.turn import Turn
from forum_host.reading.cooking import cook
from forum_host.reading.message import Message
from forum_host.rules.chance import Chance
from forum_host.rules.lineup import SealedLineup
from forum_host.rules.protocol import Decision, Place, Sent, Timing
from forum_host.rules.roster import Roster
from tests.notices import notice
from tests.simulation.match import Sending, Version
from tests.simulation.mix import HOST, PHASE
from tests.simulation.traffic import Seen

_RESULT = re.compile(r"trade_receipt|by_day\.report")


@dataclass
class RightPhase:
    number: int
    opened: Table
    opened_at: datetime
    deadline: datetime
    time_left: timedelta = timedelta(0)  # what an interruption has cut off
    talk: list = field(default_factory=list)  # from when to when the day was open
    receipts: list = field(default_factory=list)  # of its trades and day actions
    in_doubt: list = field(default_factory=list)  # the sendings that the hosts must rule on
    played: Table = None  # just before its close
    closing: Decision = None
    settled: Table = None

    def __post_init__(self):
        self.talk.append((self.opened_at, self.deadline))

    @property
    def clock(self):
        return PhaseClock(None, self.opened_at, self.deadline, time_left=self.time_left)

    def was_stopped(self, at):
        """Between a stop, and the ruling that took it back."""
        return any(end < at < start for (_, end), (start, _) in pairwise(self.talk))

    def close_at(self, moment, now):
        due, was_stopped = self.clock.due, bool(self.time_left)
        self.deadline, self.time_left = moment, max(due - moment, timedelta(0))
        if was_stopped and not self.time_left:
            self.talk.append((now, moment))
        else:
            self.talk[-1] = self.talk[-1][0], moment


@dataclass
class Move:
    turn: datetime  # its place in the order
    at: datetime
    sending: Sending
    old: Version | None
    new: Version
    is_lost: bool = False  # the forum has overwritten or removed what it first said


class Replay:
    def __init__(self, match, shown, choose):
        self.match, self.shown, self.choose = match, shown, choose
        self.traffic = match.world.traffic
        self.table = _dealt(match, shown.parts[0].posts[0])
        moves = (move for sending in match.ledger for move in self._moves(sending))
        self.moves = sorted(moves, key=attrgetter("turn"))

    def phases(self):
        """Each that ran to its close."""
        opened_at, time_left = self.shown.dealt_at, None
        for number, post in enumerate(self.shown.closings, 1):
            assert self.table.phase, "the game went on after it was won"
            length = time_left or timedelta(seconds=PHASE + 60 * (number in self.match.extensions))
            phase = RightPhase(number, self.table, opened_at, opened_at + length)
            self._play(phase)
            self._twilight(phase, post)
            phase.played, phase.closing = self.table, self.table.close(phase.deadline)
            self.table = phase.settled = self.table.after(phase.closing.events)
            yield phase
            goes_on = self.table.phase and self.table.phase.label == phase.opened.phase.label
            opened_at, time_left = post.created_at, goes_on and phase.time_left

    def _play(self, phase):
        first_seen_changed = []
        for move in self._in_time(phase):
            if move.is_lost and move.sending.is_public:
                is_alive = self.table.players[move.sending.seat].alive
                if move.at >= phase.opened_at and self.table.phase.votes and is_alive:
                    phase.in_doubt.append(move.sending)
            elif move.is_lost and self._takes_orders(move.sending):
                first_seen_changed.append(move)
            if move.at < move.new.at and not move.sending.is_public and self._waits(move, phase):
                self._put(replace(move, turn=move.new.at, at=move.new.at, is_lost=False))
            else:
                self._make(move, phase, late=phase.number > 1 and move.at < phase.opened_at)
        phase.in_doubt += [
            move.sending
            for move in first_seen_changed
            if phase.opened_at < move.at <= phase.deadline < move.new.at
        ]
        counted = {ruled.where for ruled, _ in self.table.rulings if ruled.verb == "count"}
        phase.in_doubt = [sending for sending in phase.in_doubt if sending.where not in counted]

    def _in_time(self, phase):
        """Each ruling is made in its turn, and may change which moves are in time."""
        for ruling in [*(one for one in self.match.rulings if one.phase == phase.number), None]:
            until = ruling.at if ruling else datetime.max.replace(tzinfo=UTC)
            while self.moves and self.moves[0].turn <= min(phase.deadline, until):
                yield self.moves.pop(0)
            if ruling:
                self._keep_late_votes(phase, until)
                self._rule(phase, ruling)

    def _keep_late_votes(self, phase, until):
        """Those from after a hammer count if a ruling takes it away."""
        rules, due = self.table.day_rulings, phase.clock.due
        for move in [one for one in self.moves if one.turn <= min(due, until)]:
            if rules and move.sending.is_public and move.new.raw and self.table.phase.votes:
                sent, talk = self._talk(move)
                scene = self.table.scene(move.at, due)
                if talk.has_vote and (
                    kept := rules.late_post(self.table.state, talk, sent, scene).events
                ):
                    self.moves.remove(move)
                    self.table = self.table.after(kept)

    def _rule(self, phase, ruling):
        bench, words = Bench(self.table, phase.clock, ruling.at), ruling.words
        posts = [
            TopicPost(one.where, one.seat, one.versions[0].at)
            for one in self.match.ledger
            if "/t/{}/{} ".format(*one.where) in words
        ]
        words = re.sub(r"http\S+/", "", words)
        decision = obey(bench, ruling.verb, words, posts, (0, 0))
        self.table = self.table.after(decision.events)
        if decision.closes_at:
            phase.close_at(decision.closes_at, ruling.at)

    def _talk(self, move):
        sending = move.sending
        sent = Sent(sending.seat, sending.post_id, sending.place, where=sending.where)
        return sent, messages.read_talk(self.table, cook(move.new.raw), sent.seat)[1]

    def _waits(self, move, phase):
        """A message first seen already edited keeps its place, if the edit was in its phase."""
        if self._is_day_order(move):
            return True  # it is final, so only the text that was read can count
        is_same = not move.at < phase.opened_at <= move.new.at <= phase.deadline
        waits = not (is_same and move.new.at <= phase.deadline)
        # Whether the phase was known to end there depends on which message was read first.
        may_move = self.table.phase.votes or self.table.phase.may_run_over
        return self.choose([waits, not waits]) if may_move else waits

    def _twilight(self, phase, flip):
        """Between a day's end and its flip."""
        rules = self.table.last_orders
        if not rules:
            return
        tried_at = self.traffic.first_tries[references_in(flip.raw)[0]]
        heard_at = max(at for at in self.traffic.polls if at < tried_at)
        later = [one for one in self.moves if one.turn < flip.created_at]
        later = [one for one in later if not one.sending.is_public]
        # An order that is read before the hammer is taken at once, where it would have been held.
        early = self.choose(range(len(later) + 1)) if self.table.phase.votes else 0
        for place, move in enumerate(later):
            orders = [*self._read(move, move.old).orders, *self._read(move, move.new).orders]
            seat, state = move.sending.seat, self.table.state
            is_last = any(rules.is_last_order(state, seat, order) for order in orders)
            was_heard = max(move.new.at, move.sending.visible_at or move.at) < heard_at
            if is_last and was_heard and not self._changes_who_dies(move, phase):
                was_heard = self.choose([True, False])  # no approval is taken back for it
            # One that was itself shown late may have been passed over.
            is_early = place < early and not (
                (move.sending.visible_at or move.old) and self.choose([False, True])
            )
            if is_early or (is_last and (was_heard or self.choose([False, True]))):
                self.moves.remove(move)
                self._make(move, phase, late=False)

    def _changes_who_dies(self, move, phase):
        tables = self.table, self.table.after(self._decide(move, phase, late=False).events)
        before, after = (one.after(one.close(phase.deadline).events).players for one in tables)
        return before != after

    def _make(self, move, phase, *, late):
        decision = self._decide(move, phase, late=late)
        for other in self._read_sooner(move, decision, phase):
            if other in self.moves and other.turn <= phase.deadline and self.choose([False, True]):
                self.moves.remove(other)
                self._make(other, phase, late=False)
                decision = self._decide(move, phase, late=late)
        self.table = self.table.after(decision.events)
        if decision.closes_at:
            phase.close_at(decision.closes_at, move.at)
        phase.receipts += [one for one in decision.notices if _RESULT.search(one.key)]

    def _read_sooner(self, move, decision, phase):
        """The later day orders that may have been settled before this stop of the day was known.

        The topic is read before each PM, so a stop there is known in time unless a post was hidden.
        """
        if not (decision.closes_at and self.table.phase.votes):
            return []
        hidden = (one.versions[0].at for one in self.match.ledger if one.visible_at)
        if move.sending.is_public and not any(phase.opened_at <= at <= move.at for at in hidden):
            return []
        later = (one for one in self.moves if one.turn <= phase.deadline)
        later = (one for one in later if one.sending.is_public or one.at == one.new.at)
        return [one for one in later if self._is_day_order(one)]

    def _met_a_false_hammer(self, move, phase):
        """A day order is sent back if the day seems over, for want of a vote that is hidden."""
        posts = (one for one in self.match.ledger if one.is_public and one.visible_at)
        if not any(phase.opened_at <= one.versions[0].at < move.at for one in posts):
            return False
        answers = self.shown.posts(self.shown.pms_of(move.sending.seat))
        since = (post for post in answers if post.created_at > move.at)
        return self._is_day_order(move) and notice("late_day_order") in self.shown.said(since)

    def _is_day_order(self, move):
        verbs = self.table.day_verbs(move.sending.seat)
        return bool(verbs) and any(one.verb in verbs for one in self._read(move, move.new).orders)

    def _put(self, move):
        self.moves = sorted([*self.moves, move], key=attrgetter("turn"))

    def _moves(self, sending):
        """A text that was overwritten before the forum had served it is gone for good."""
        first, versions, old = sending.versions[0], sending.versions, None
        if sending.is_public:
            yield self._vote(sending)
            return
        for place, version in enumerate(versions, 1):
            is_before_forgery = place == sending.forged and versions[-1].raw is not None
            is_kept = not sending.removed and (place == len(versions) or is_before_forgery)
            if is_kept or self._was_seen(sending, version):
                version = version if old else self._as_dated(sending, version)
                # Nothing but its last change dates an e-mail, so a quick edit hides its arrival.
                at = version.at if old or sending.mail_date else first.at
                is_lost = old is None and version is not first and not sending.mail_date
                yield Move(self._turn(sending, at), at, sending, old, version, is_lost)
                old = version

    def _as_dated(self, sending, version):
        """A move dates a post as a quick edit does, so one first served after it may be either."""
        moved_at = self.traffic.moved_at.get(sending.post_id)
        served_at = self.traffic.first_served.get((sending.post_id, version.shown))
        if not (moved_at and served_at and moved_at <= served_at):
            return version
        return self.choose([version, replace(version, at=moved_at)])

    def _was_seen(self, sending, version):
        seen = self.traffic.seen(sending.post_id, version.shown)
        # An edit may bring an earlier text back, and it is then the later version that is served.
        served_at = self.traffic.first_served.get((sending.post_id, version.shown))
        again = (one.at for one in sending.versions if one.shown == version.shown)
        if served_at and any(version.at < at <= served_at for at in again):
            return False
        # A PM that a player started counts only once its members are known, which ends with it.
        is_gone = sending.place is Place.OWN_PM and self.match.users[sending.seat].deleted
        is_open = seen is Seen.PERHAPS or (is_gone and seen is Seen.SURELY)
        return self.choose([True, False]) if is_open else seen is Seen.SURELY

    def _vote(self, sending):
        """C6. Of the first version, the forum may have served a text from after a quick edit."""
        first = sending.versions[0]
        served = [
            one
            for one in sending.versions
            if one.number == 1 and self.traffic.seen(sending.post_id, one.shown) is not Seen.NEVER
        ]
        nothing = Version(first.at, None, None)
        if sending.removed:
            version = self.choose([*served, nothing])
        else:
            version = self.choose(served or [first])
        # A later version of the author's hides from every client that there was a quick edit.
        leaves_a_trace = version is nothing or sending.versions[-1].number == 1
        return Move(first.at, first.at, sending, None, version, version != first and leaves_a_trace)

    def _turn(self, sending, at):
        """B21: a trade that has left the feed unread fills when it is found."""
        first = sending.versions[0]
        read_by = self.traffic.read_by(sending.post_id, first.shown)
        made_public = (
            one.at for one in self.match.world.exposures if one.topic_id == sending.where[0]
        )
        was_out = any(at < when and not (read_by and read_by < when) for when in made_public)
        if not (_is_trade(sending) and at == first.at and (was_out or sending.removed)):
            return at
        others = (one.versions[0].at for one in self.match.ledger if _is_trade(one))
        soon = (when for when in others if at < when < at + timedelta(seconds=PHASE))
        return self.choose([at, *(when + timedelta.resolution for when in soon)])

    def _decide(self, move, phase, *, late):
        table, sending = self.table, move.sending
        scene = table.scene(min(max(move.at, phase.opened_at), phase.deadline), phase.deadline)
        # C21: no day order waits for the day to go on. One that is found only then cannot be told.
        is_void = phase.was_stopped(move.at) and self._is_day_order(move)
        if is_void and (sending.visible_at or move.old):
            is_void = self.choose([True, False])
        elif not is_void and self._met_a_false_hammer(move, phase):
            is_void = self.choose([False, True])
        sent = Sent(sending.seat, sending.post_id, sending.place, where=sending.where)
        if move.old is None and move.new.raw is None:
            return Decision()
        if sending.is_public:
            if late or not table.phase.votes:
                return Decision()
            attack = Decision()
            if self._is_day_order(move) and not is_void:
                attack = Turn(table, sent, scene).receive(self._read(move, move.new))
                events = [one for one in attack.events if not isinstance(one, MessageRefused)]
                attack = replace(attack, events=events)
            state, (_, talk) = table.after(attack.events).state, self._talk(move)
            return attack + table.topic_votes.topic_post(state, talk, sent, scene)
        if is_void:
            return Decision()
        old, new = (self._read(move, one, late=late) for one in (move.old, move.new))
        if move.old is None:
            turn = Turn(table, sent, scene)
            return turn.carry_over(new) if late else turn.receive(new)
        if late:
            held = [verb for verb, its in table.timings(sent.seat).items() if its is Timing.HELD]
            old, new = old.only(held), new.only(held)
        if move.new.raw is None:
            return Turn(table, sent, scene).retract()
        return Edit(table, sent, scene).revise(old, new)

    def _read(self, move, version, *, late=False):
        sending = move.sending
        if version is None or version.raw is None:
            return Message()
        raw, table, seat = version.raw, self.table, sending.seat
        if sending.is_public:
            verbs = table.day_verbs(seat, in_topic=True)
            orders = messages.read_talk(table, cook(raw), seat, raw)[0].orders
            return Message(tuple(one for one in orders if one.verb in verbs))
        if not self._takes_orders(sending, late):
            return Message()
        message = messages.read(table, raw, cook(raw), sending.place, seat=seat)
        return Message(message.orders) if sending.place is Place.CHAT else message

    def _takes_orders(self, sending, late=False):
        if sending.place is not Place.CHAT:
            return True
        chat = self.table.thread(sending.thread)
        return bool(chat.verbs) and (chat.open or late) and sending.seat in chat.seats


def _is_trade(sending):
    return "/buy" in sending.versions[0].raw


def _dealt(match, opening):
    rules, names, at = match.rules, match.names, opening.created_at
    chance = Chance(match.seed).mixed(salt_of(opening.id, at))
    lineup = rules.lineup(names) if isinstance(rules, SealedLineup) else None
    cards = lineup.dealt(chance) if lineup else deal(rules.deck(len(names), names), chance)
    table = Table(rules, rules.before_deal(), Roster(tuple(names), {}, (HOST,), "hostbot"), chance)
    return table.after(rules.start(cards, table.scene(at, at)).events)
