"""Night orders, what is learnt from them, and claims: the same in any game with nights."""

from abc import abstractmethod
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from itertools import islice
from random import Random
from typing import Any, NamedTuple

from forum_host.demo.local_game import LocalGame
from forum_host.demo.players import Group, Player, Report, Turns
from forum_host.rules.night.book import ATTACKS, CHATS, TOWN, Book, Effect, Passive, Question
from forum_host.rules.night.chats import kind_of
from forum_host.rules.night.events import Fact
from forum_host.rules.protocol import View, role_pm
from forum_host.rules.roster import Seat

_FOR_FRIENDS = {Effect.SHIELD, Effect.GUARD, Effect.ROLESTOP, Effect.HIDE, Effect.EMPOWER, *CHATS}
_FOR_FRIENDS |= {Effect.VISIT, Effect.BEHOLD, Effect.SWAP}
# What each finding says for its subject's being mafia, as log odds. Each is a kind of phrase.
_WEIGHTS = {"found_mafia": 8, "found_town": -8, "found_gun": 2, "found_no_gun": -3}
_WEIGHTS |= {"found_killer": 4, "found_visitor": 3}


class Claim(NamedTuple):
    """A player's word for someone's side. It may be a lie."""

    by: Seat
    about: Seat
    is_mafia: bool


class Village(Group):
    def __init__(self, local: LocalGame, chance: Random, report: Report) -> None:
        super().__init__(local, chance, report)
        self.claims: list[Claim] = []
        settings: Any = self.facts.game.rules.settings
        self.book: Book = settings.book
        abilities = (one for role in self.book.roles for one in role.abilities)
        self.lookouts = {x.verb for x in abilities if x.asks in (Question.VISITORS, Question.GOT)}
        self.act_or_kill: bool = getattr(settings, "act_or_kill", False)

    def advice(self, seat: Seat) -> str:
        if seat in self.facts.deaths:
            return "You are dead, so you can only watch."
        return self.draw(f"advice_{self.facts.public['stage']}")

    def was_mafia(self, seat: Seat) -> bool:
        """Here and below, "mafia" is any threat to the town."""
        return self.book.side(self.flip(seat) or "").threat

    def flip(self, seat: Seat) -> str | None:
        side: str | None = self.facts.deaths.get(seat, {}).get("side")
        return side

    def death_lines(self) -> list[str]:
        lines = []
        for seat in self.last_deaths:
            side, role = self.flip(seat) or "", self.facts.deaths[seat]["role"] or ""
            card = role if side in role else f"{side} {role}".strip()
            lines.append(f"{self.facts.names[seat]} dies{f': {card}' if card else ''}.")
        return lines or ["Nobody dies."]


class Villager(Player[Village]):
    def __init__(self, group: Village, seat: Seat) -> None:
        super().__init__(group, seat)
        self._evidence: defaultdict[Seat, float] = defaultdict(float)
        self._untold: list[tuple[str, Seat]] = []
        self._reports_read = 0
        self._named: Counter[tuple[str, Seat]] = Counter()  # by verb

    @property
    def is_mafia(self) -> bool:
        return self.group.book.side(self.view["side"]).threat  # which recruiting changes

    @property
    def partners(self) -> list[Seat]:
        """Those whom I know to be on my side, or cannot outlive."""
        roles = self.group.book.roles
        close = {x.chat for x in roles if x.side == TOWN or Passive.LOVES in x.passive}
        chats = (x for x in self.facts.chats_of(self.me, shut=True) if kind_of(x.key) in close)
        return [*self.view["partners"], *(seat for chat in chats for seat in chat.seats)]

    @abstractmethod
    def suspicion(self, seat: Seat) -> float:
        """The higher, the more I want them dead."""

    def others(self) -> list[Seat]:
        others = [seat for seat in self.facts.living if seat != self.me]
        return sorted(others, key=self.suspicion, reverse=True)

    def odds(self, seat: Seat) -> float:
        """What my hunch, my results and the claims say against a player, as log odds."""
        odds, was_mafia = self.hunches[seat] / 2, self.group.was_mafia
        for claim in self.group.claims:
            if claim.about == seat and not was_mafia(claim.by):
                odds += 2 if claim.is_mafia else -2
            elif claim.by == seat and self.group.flip(claim.about):
                odds += -1.5 if was_mafia(claim.about) == claim.is_mafia else 3
        if seat in self.facts.public.get("innocents", ()):
            odds += _WEIGHTS["found_town"]
        if self.is_mafia:
            return odds - 2 * (seat in self.partners)
        return odds + self._evidence[seat] + _WEIGHTS["found_town"] * (seat in self.partners)

    def read_results(self) -> None:
        reports = self.view["reports"]
        for report in reports[self._reports_read :]:
            self.learn(report["facts"])
        self._reports_read = len(reports)

    def learn(self, facts: Iterable[Fact]) -> None:
        for fact in facts:
            for kind, seat in _findings(fact, self.group.last_deaths):
                if seat is not None and seat != self.me:
                    self._evidence[seat] += _WEIGHTS[kind]
                    self._untold.append((kind, seat))

    def claim(self) -> str:
        """A finding that I will now make public, or a mafioso's lie, or nothing."""
        untold = [(kind, seat) for kind, seat in self._untold if seat in self.facts.living]
        self._untold = []
        if untold and not self.is_mafia and self.chance.random() < 0.8:
            kind, seat = untold[-1]
        elif self.is_mafia and self.facts.deaths and self.chance.random() < 0.05:
            kind, seat = "found_killer", self._victims()[-1]
        else:
            return ""
        return self.say_found(kind, seat)

    def say_found(self, kind: str, seat: Seat) -> str:
        self.group.claims.append(Claim(self.me, seat, _WEIGHTS[kind] > 0))
        return self.draw(kind, name=self.called(seat))

    def act_by_night(self) -> Turns:
        if self.view["may_kill"] and self._order_kill():
            return
        for ability in self._tonight():
            if order := self.order_for(ability):
                if ability["targets"] == 1 and self.chance.random() < 0.04:
                    self.order(f"/{ability['verb']} {self.name}")
                    what = "aims an order at their own seat."
                    yield from self.show_receipt(what, role_pm(self.me))
                self.order(order)

    def usable(self) -> list[View]:
        return [one for one in self.view["abilities"] if one["usable"]]

    def _tonight(self) -> list[View]:
        """A fire waits until there is something to burn, and a side's own work comes first."""
        usable = [one for one in self.usable() if not one["by_day"]]
        revenge = [one for one in usable if one["effect"] == Effect.AVENGE]
        usable = [one for one in usable if one not in revenge]
        doused = {seat for verb, seat in self._named if verb == self._verb_of(Effect.DOUSE)}
        fuel = len(doused.intersection(self.facts.living))
        is_ripe = fuel >= min(2, len(self.facts.living) - 2) and fuel > 0
        usable = [one for one in usable if one["effect"] != Effect.IGNITE or is_ripe]
        for effect in (Effect.IGNITE, Effect.DOUSE, Effect.RECRUIT, Effect.ATTACK):
            if self.is_mafia and (urgent := [x for x in usable if x["effect"] == effect]):
                return [urgent[0], *revenge]
        return [self.chance.choice(usable), *revenge] if usable else revenge

    def _verb_of(self, effect: Effect) -> str | None:
        return next((x["verb"] for x in self.view["abilities"] if x["effect"] == effect), None)

    def _order_kill(self) -> bool:
        """Whoever comes first orders the kill, so it waits on no one. The rest comment.

        True if the kill takes up my night.
        """
        chats = (chat.key for chat in self.facts.chats_of(self.me) if "kill" in chat.verbs)
        chat, victim = next(chats, role_pm(self.me)), self._victims()[0]
        if self.view["kill"] is None:
            reason = self.draw("mafia_kill", name=self.called(victim))
            boosts = self.view["boosts"][:1] if self.facts.deaths else []  # once it matters
            order = " with ".join([f"/kill {self.facts.names[victim]}", *boosts])
            self.post(chat, f"{reason}\n\n{order}")
            self.group.local.work()  # so that my partners see it
            return bool(boosts) or self.group.act_or_kill
        if self.chance.random() < 0.3:
            self.post(chat, self.draw("mafia_night", name=self.called(victim)))
        return False

    def _victims(self) -> list[Seat]:
        """First any who have claimed a result, then the most trusted, and never my own team."""
        claimers, partners = {claim.by for claim in self.group.claims}, self.partners
        rest = [seat for seat in reversed(self.others()) if seat not in self.view["partners"]]
        rest = [seat for seat in rest if seat not in partners] or rest
        return sorted(rest or self.others(), key=lambda seat: seat not in claimers)

    def order_for(self, ability: View) -> str | None:
        """None if it is better left unused."""
        verb, effect, others = ability["verb"], ability["effect"], self.others()
        if not ability["targets"]:
            return f"/{verb} tonight"
        if effect in _FOR_FRIENDS or verb in self.group.lookouts:
            target = self.chance.choice(others[-3:])
        elif self.is_mafia:
            fresh = sorted(self._victims(), key=lambda seat: self._named[verb, seat])
            target = self.chance.choice(fresh[: 1 if self._named[verb, fresh[-1]] else 3])
        elif effect == Effect.INVESTIGATE:
            target = min(others, key=lambda seat: self._named[verb, seat])
        elif effect in ATTACKS and self.odds(others[0]) < 0.9:
            return None  # too unsure to spend a shot
        else:
            target = others[0]
        # A second name is where the first one's trouble goes.
        rest = (seat for seat in (self._victims() if self.is_mafia else others) if seat != target)
        named = [target, *islice(rest, ability["targets"] - 1)]
        if len(named) < ability["targets"]:
            return None
        self._named[verb, target] += 1
        joint = " to " if effect == Effect.REDIRECT else " and "
        return f"/{verb} {joint.join(self.facts.names[seat] for seat in named)}"


def _findings(fact: Fact, died: Collection[Seat]) -> list[tuple[str, Seat | None]]:
    is_yes = "yes" in fact.words
    match fact.kind:
        case "side" | "threat":
            return [(f"found_{fact.words[0]}", fact.about)]
        case "gun":
            return [("found_gun" if is_yes else "found_no_gun", fact.about)]
        case "werewolf" if is_yes:
            return [("found_mafia", fact.about)]
        case "vanilla-town" | "is-town" if is_yes or not fact.words:
            return [("found_town", fact.about)]
        case "did" if "kill" in fact.words:
            return [("found_killer", fact.about)]
        case "visited" if set(fact.seats) & set(died):
            return [("found_visitor", fact.about)]
        case "visitors" if fact.about in died:
            return [("found_visitor", seat) for seat in fact.seats]
    return []
