"""Settling a phase, in the order of A2: publish, count, execute, town win, kill, switch, win."""

from dataclasses import replace
from typing import Any

from forum_host.rules.chance import Chance
from forum_host.rules.correspondence import events as e
from forum_host.rules.correspondence import views
from forum_host.rules.correspondence.notices import notice
from forum_host.rules.correspondence.posts import flags_of
from forum_host.rules.correspondence.settings import CorrespondenceSettings
from forum_host.rules.correspondence.showing import parts_of
from forum_host.rules.correspondence.state import GOON, State, apply, last_vote, text_of
from forum_host.rules.protocol import EVERYONE, HOSTS, Decision, Event, Notice, posting_pm, role_pm
from forum_host.rules.roster import Roster, Seat


class Settlement:
    """Collects what follows from a deadline or a host's ruling, one event at a time."""

    def __init__(self, state: State, settings: CorrespondenceSettings) -> None:
        self.state, self.settings = state, settings
        self.events: list[Event] = []
        self.notices: list[Notice] = []
        self.flags: list[Notice] = []
        self.reasoning: list[Notice] = []

    def start(self, roles: tuple[str, ...], pen_names: tuple[str, ...]) -> Decision:
        self._happen(e.Dealt(roles=roles, pen_names=pen_names))
        for seat in self.state.living:
            self._tell("posting_pm", posting_pm(seat))
        self._remind_godfather()
        self._tell_plugin_who_lives()
        self._tell("first_phase", EVERYONE, view=self._public())
        return self._decision()

    def close(self, chance: Chance, roster: Roster) -> Decision:
        before = self.state
        self._publish(roster)
        votes = self.state.history[-1].votes
        wagons = views.wagons(self.state, votes)
        for voter in before.living:
            if (target := last_vote(before.posts.get(voter, ()))) in before.deaths:
                self._explain("vote_void", seat=voter, target=target)
        executed = self._choose(wagons, chance)
        if executed is not None:
            self._happen(e.Died(seat=executed, cause="execution"))
        if executed != before.godfather:
            if executed is not None:
                self._kill(executed)
            self._switch()
        winner, why = self._winner(day_is_over=executed is not None)
        if winner:
            self._happen(e.Ended(winner=winner))
            self._explain(why)
        elif executed is None:
            self._happen(e.PhaseBegan(day=before.day, phase=before.phase + 1))
        else:
            self._happen(e.PhaseBegan(day=before.day + 1, phase=1))

        self._announce(before, wagons, executed)
        if winner:
            self._tell_ending(why)
        else:
            self._tell_players(before)
        return self._decision()

    def modkill(self, seat: Seat, *, is_closed: bool) -> Decision:
        """A15."""
        voters = [voter for voter in self.state.living if self.state.vote(voter) == seat]
        self._happen(e.Died(seat=seat, cause="modkill"))
        winner, why = self._winner(day_is_over=False)
        if winner:
            self._happen(e.Ended(winner=winner))
        else:
            self._tell_plugin_who_lives()
        self._tell(
            "modkill", EVERYONE, death=views.death_view(self.state, seat), view=self._public()
        )
        if winner:
            self._tell_ending(why)
            return self._decision()
        self._tell("you_died", role_pm(seat), cause="modkill")
        gone = {"target": seat, "is_closed": is_closed}
        for voter in voters:
            if voter != seat:
                self._tell("target_gone", posting_pm(voter), what="vote", **gone)
        if seat in self.state.targets("kill"):
            self._tell("target_gone", role_pm(self.state.godfather), what="kill", **gone)
        return self._decision()

    def end(self, winner: str | None) -> Decision:
        self._happen(e.Ended(winner=winner))
        self._tell_ending("hosts_word")
        return self._decision()

    def _publish(self, roster: Roster) -> None:
        state = self.state
        for seat in filter(state.posts.__contains__, state.seats):
            pieces = state.posts[seat]
            text = text_of(pieces)
            post = notice(
                "post",
                EVERYONE,
                seat=seat,
                day=state.day,
                phase=state.phase,
                dead=seat in state.deaths,
                text=text,
                parts=parts_of(text, seat, state.vote(seat), roster, self.settings),
            )
            self.notices.append(replace(post, author=seat))
            self.flags += [notice("flag", HOSTS, seat=seat, why=why) for why in flags_of(pieces)]
        self._happen(e.PostsPublished())
        for seat in state.living:
            if sum(seat not in past.votes for past in self.state.own_history(seat)[-2:]) == 2:
                self._explain("missed_twice", seat=seat)  # A14

    def _choose(self, wagons: list[tuple[Seat, list[Seat]]], chance: Chance) -> Seat | None:
        state = self.state
        most = len(wagons[0][1]) if wagons else 0
        if most >= state.majority:
            self._explain("majority", seat=wagons[0][0], votes=most, living=len(state.living))
            return wagons[0][0]
        if state.phase < self.settings.phases_per_day:
            self._explain("no_majority", votes=most, majority=state.majority)
            return None
        tied = [seat for seat, voters in wagons if len(voters) == most] or list(state.living)
        if len(tied) == 1:
            self._explain("plurality", seat=tied[0], votes=most)
            return tied[0]
        townies = [seat for seat in tied if seat in state.living_townies]
        ranked = [seat for seat in state.targets("tiebreak") if seat in townies]
        if not townies:
            chosen, how = state.roles.index(GOON), "goon"
        elif len(townies) == 1:
            chosen, how = townies[0], "only_townie"
        elif ranked:
            chosen, how = ranked[0], "ranking"
        else:
            chosen, how = chance.shuffled(townies, f"tiebreak:{state.day}")[0], "seed"
        self._explain("tie", tied=tied, votes=most, seat=chosen, how=how)
        return chosen

    def _kill(self, executed: Seat) -> None:
        """R11, R12: the second name serves only if the first was voted out."""
        names = self.state.targets("kill")
        second = names[:1] == (executed,)
        target = next(iter(names[1:] if second else names), None)
        if target is None or target in self.state.deaths:
            is_modkill = target is not None and self.state.deaths[target].cause == "modkill"
            self._explain("kill_lost", names=names, modkilled=target if is_modkill else None)
        else:
            self._happen(e.Died(seat=target, cause="kill"))
            self._explain("kill", seat=target, second=second)

    def _switch(self) -> None:
        asked = sorted(self.state.switch_requests)
        if len(asked) == 2 and self.state.can_switch:
            self._happen(e.Switched())
            self._explain("switch", seat=self.state.godfather)
        elif asked:
            self._explain("no_switch", asked=asked)

    def _winner(self, *, day_is_over: bool) -> tuple[str | None, str]:
        state = self.state
        if state.godfather in state.deaths:
            return "town", "godfather_dead"
        if 2 * len(state.living_townies) <= len(state.living):
            return "mafia", "parity"
        if day_is_over and state.day >= self.settings.days_for(len(state.roles)):
            return "mafia", "survived"
        return None, ""

    def _announce(
        self, before: State, wagons: list[tuple[Seat, list[Seat]]], executed: Seat | None
    ) -> None:
        votes = self.state.history[-1].votes
        not_voting = [seat for seat in before.living if votes.get(seat) is None]
        if self.settings.votecount_tags:
            self._tell("votecount_tag", EVERYONE, wagons=wagons, not_voting=not_voting)
            if executed is not None and not self.state.over:
                self._tell_plugin_who_lives()
        self._tell(
            "vote_count",
            EVERYONE,
            day=before.day,
            phase=before.phase,
            majority=before.majority,
            wagons=wagons,
            no_vote=[seat for seat in not_voting if seat in votes],
            no_post=[seat for seat in not_voting if seat not in votes],
            deaths=[
                views.death_view(self.state, seat)
                for seat in self.state.deaths
                if seat not in before.deaths
            ],
            switched=self.state.switched and not before.switched,
            history=None if executed is None else views.vote_history(self.state, before.day),
            view=self._public(),
        )

    def _tell_players(self, before: State) -> None:
        state = self.state
        for seat, death in state.deaths.items():
            if seat not in before.deaths:
                self._tell("you_died", role_pm(seat), cause=death.cause)
        if state.switched and not before.switched:
            for seat in state.mafia:
                self._tell(
                    "switched", role_pm(seat), view=views.seat_view(state, seat, self.settings)
                )
        self._remind_godfather()

    def _remind_godfather(self) -> None:
        state = self.state
        unranked = set(state.living_townies) - set(state.targets("tiebreak"))
        if state.phase == self.settings.phases_per_day and unranked:
            view = views.seat_view(state, state.godfather, self.settings)
            self._tell("ranking_due", role_pm(state.godfather), view=view)
        if state.phase == self.settings.phases_per_day and "kill" not in state.orders:
            self._tell("kill_due", role_pm(state.godfather), townies=state.living_townies)

    def _tell_plugin_who_lives(self) -> None:
        # A post of its own: the plugin lets [alive] override a [votecount] beside it.
        if self.settings.votecount_tags:
            self._tell("alive_tag", EVERYONE, living=self.state.living)

    def _tell_ending(self, why: str) -> None:
        self._tell("ending", EVERYONE, why=why, view=views.host_view(self.state, self.settings))

    def _public(self) -> views.View:
        return views.public_view(self.state, self.settings)

    def _happen(self, event: Event) -> None:
        self.events.append(event)
        self.state = apply(self.state, event)

    def _tell(self, template: str, to: str, **data: Any) -> None:
        self.notices.append(notice(template, to, **data))

    def _explain(self, step: str, **data: Any) -> None:
        self.reasoning.append(notice("reasoning", HOSTS, step=step, **data))

    def _decision(self) -> Decision:
        return Decision(self.events, self.notices, flags=self.flags, reasoning=self.reasoning)
