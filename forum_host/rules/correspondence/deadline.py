"""Settling a phase, in the order of A2: publish, count, execute, town win, kill, switch, win."""

from dataclasses import replace
from typing import Any

from forum_host.rules.correspondence import events as e
from forum_host.rules.correspondence import views
from forum_host.rules.correspondence.notices import notice, role_name, say
from forum_host.rules.correspondence.posts import flags_of
from forum_host.rules.correspondence.showing import parts_of
from forum_host.rules.correspondence.state import GOON, TOWNIE, State, apply, last_vote, text_of
from forum_host.rules.decision_builder import DecisionBuilder
from forum_host.rules.features import as_players_know_it
from forum_host.rules.protocol import EVERYONE, HOSTS, Decision, Notice, Scene, posting_pm, role_pm
from forum_host.rules.roster import Seat
from forum_host.rules.words import words

_RESULT = ("correspondence/post", "correspondence.votecount_tag", "correspondence/vote_count")


class Settlement(DecisionBuilder[State]):
    def __init__(self, state: State, scene: Scene) -> None:
        super().__init__(state, apply, scene)
        self.settings = state.settings

    def start(self, roles: tuple[str, ...], pen_names: tuple[str, ...]) -> Decision:
        self.happen(e.Dealt(roles=roles, pen_names=pen_names))
        for seat in self.state.living:
            self._tell("posting_pm", posting_pm(seat))
        self._remind_godfather()
        self._tell_plugin_who_lives()
        self.announce(
            "correspondence/first_phase", views.Public(view=views.public_view(self.state))
        )
        return self.decision()

    def close(self, *, is_last: bool = False) -> Decision:
        before = self.state
        self._publish()
        wagons = self._wagons()
        for voter in before.living:
            if (target := last_vote(before.posts.get(voter, ()))) in before.deaths:
                self._explain("vote_void", seat=voter, target=target)
        executed = self._choose(wagons)
        if executed is not None:
            self.happen(e.Died(seat=executed, cause="execution"))
        if executed != before.godfather:
            if executed is not None:
                self._kill(executed)
            self._switch()
        winner, why = self._winner(day_is_over=executed is not None)
        if winner:
            self.happen(e.Ended(winner=winner))
            self._explain(why)
        elif executed is None:
            self.happen(e.PhaseBegan(day=before.day, phase=before.phase + 1))
        else:
            self.happen(e.PhaseBegan(day=before.day + 1, phase=1))

        self._tell_count(before, wagons, executed)
        if is_last:
            return self._only_the_result()
        if winner:
            self._tell_ending(why)
        else:
            self._tell_players(before)
        return self.decision()

    def _only_the_result(self) -> Decision:
        events = [one for one in self.events if not isinstance(one, e.PhaseBegan | e.Ended)]
        *above, count = (one for one in self.notices if one.key in _RESULT)
        facts = {**count.facts, "view": count.facts["view"] | {"over": True}}
        return Decision(events, [*above, replace(count, facts=facts)])

    def modkill(self, seat: Seat) -> Decision:
        """A15."""
        voters = [voter for voter in self.state.living if self.state.vote(voter) == seat]
        self.happen(e.Died(seat=seat, cause="modkill"))
        winner, why = self._winner(day_is_over=False)
        if winner:
            self.happen(e.Ended(winner=winner))
        else:
            self._tell_plugin_who_lives()
        role, view = self.state.roles[seat], views.public_view(self.state)
        self._tell(
            "modkill",
            EVERYONE,
            death=view["deaths"][-1],
            flip=say("flip.townie" if role == TOWNIE else "flip.mafia", role=role_name(role)),
            living=() if winner else view["living"],
            alive=len(view["living"]),
            majority=view["majority"],
        )
        if winner:
            self._tell_ending(why)
            return self.decision()
        self._tell("you_died.modkill", role_pm(seat))
        gone = {"target": seat, "is_open": not self.scene.is_closed}
        for voter in voters:
            if voter != seat:
                self._tell("target_gone.vote", posting_pm(voter), **gone)
        if seat in self.state.targets("kill"):
            self._tell("target_gone.kill", role_pm(self.state.godfather), **gone)
        return self.decision()

    def end(self, winner: str | None) -> Decision:
        self.happen(e.Ended(winner=winner))
        self._tell_ending("hosts_word")
        return self.decision()

    def _publish(self) -> None:
        state = self.state
        roster = as_players_know_it(self.scene.roster, state.pen_names)
        for seat in filter(state.posts.__contains__, state.seats):
            pieces = state.posts[seat]
            text = text_of(pieces)
            post = views.Post(
                seat=seat,
                day=state.day,
                phase=state.phase,
                dead=seat in state.deaths,
                text=text,
                parts=parts_of(text, seat, state.vote(seat), roster, self.settings),
            )
            self.notices.append(Notice("correspondence/post", EVERYONE, post, author=seat))
            for flag in flags_of(pieces):
                sign = say(f"sign_for_hosts.{flag}")
                self.flags.append(notice("flag", HOSTS, seat=seat, sign=sign))
        self.happen(e.PostsPublished())
        for seat in state.living:
            if sum(seat not in past.votes for past in self.state.own_history(seat)[-2:]) == 2:
                self._explain("missed_twice", seat=seat)  # A14

    def _wagons(self) -> list[views.Wagon]:
        votes = self.state.history[-1].votes
        targets = [seat for seat in self.state.seats if seat in votes.values()]
        found = [(target, [seat for seat in votes if votes[seat] == target]) for target in targets]
        return sorted(found, key=lambda wagon: -len(wagon[1]))

    def _choose(self, wagons: list[views.Wagon]) -> Seat | None:
        state = self.state
        most = len(wagons[0][1]) if wagons else 0
        if most >= state.majority:
            self._explain("majority", seat=wagons[0][0], votes=most, living=len(state.living))
            return wagons[0][0]
        if not state.is_last_phase:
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
            chosen, how = self.scene.chance.shuffled(townies, f"tiebreak:{state.day}")[0], "seed"
        self._explain("tie", tied=tied, votes=most, seat=chosen, how=say(f"tie_broken.{how}"))
        return chosen

    def _kill(self, executed: Seat) -> None:
        """R11, R12: the second name serves only if the first was voted out."""
        names = self.state.targets("kill")
        second = names[:1] == (executed,)
        target = next(iter(names[1:] if second else names), None)
        if target is not None and target not in self.state.deaths:
            self.happen(e.Died(seat=target, cause="kill"))
            self._explain("second_kill" if second else "kill", seat=target)
        elif target is not None and self.state.deaths[target].cause == "modkill":
            self._explain("kill_modkilled", seat=target)
        else:
            self._explain("kill_lost" if names else "kill_unset", names=names)

    def _switch(self) -> None:
        asked = sorted(self.state.switch_requests)
        if len(asked) == 2 and self.state.can_switch:
            self.happen(e.Switched())
            self._explain("switch", seat=self.state.godfather)
        elif asked:
            self._explain("switch_lost" if len(asked) == 2 else "switch_one_sided", seat=asked[0])

    def _winner(self, *, day_is_over: bool) -> tuple[str | None, str]:
        state = self.state
        if state.godfather in state.deaths:
            return "town", "godfather_dead"
        if 2 * len(state.living_townies) <= len(state.living):
            return "mafia", "parity"
        if day_is_over and state.day >= self.settings.days_for(len(state.roles)):
            return "mafia", "survived"
        return None, ""

    def _tell_count(self, before: State, wagons: list[views.Wagon], executed: Seat | None) -> None:
        votes, view = self.state.history[-1].votes, views.public_view(self.state)
        idle = [seat for seat in before.living if votes.get(seat) is None]
        if self.settings.votecount_tags:
            lines = [
                say("votecount_tag_line", target=target, count=len(voters), voters=voters)
                for target, voters in wagons
            ]
            self._tell("votecount_tag", EVERYONE, wagons=lines, not_voting=idle, count=len(idle))
            if executed is not None and not self.state.over:
                self._tell_plugin_who_lives()
        count = views.VoteCount(
            day=before.day,
            phase=before.phase,
            majority=before.majority,
            wagons=wagons,
            no_vote=[seat for seat in idle if seat in votes],
            no_post=[seat for seat in idle if seat not in votes],
            deaths=view["deaths"][len(before.deaths) :],
            switched=self.state.switched and not before.switched,
            history=[] if executed is None else views.vote_history(self.state, before.day),
            view=view,
        )
        self.announce("correspondence/vote_count", count)

    def _tell_players(self, before: State) -> None:
        state = self.state
        for seat, death in state.deaths.items():
            if seat not in before.deaths:
                self._tell(f"you_died.{death.cause}", role_pm(seat))
        for seat in state.mafia if state.switched and not before.switched else ():
            view = views.seat_view(state, seat)
            self._tell(
                f"switched.{view['role']}",
                role_pm(seat),
                role=role_name(view["role"]),
                partner=view["partner"],
                standing=views.standing_orders(view),
                orders=view["orders"],
            )
        self._remind_godfather()

    def _remind_godfather(self) -> None:
        state, townies = self.state, self.state.living_townies
        if state.is_last_phase:
            if set(townies) - set(state.targets("tiebreak")):
                self._tell("ranking_due", role_pm(state.godfather), townies=townies)
            if "kill" not in state.orders:
                self._tell("kill_due", role_pm(state.godfather), townies=townies)

    def _tell_plugin_who_lives(self) -> None:
        # A post of its own: the plugin lets [alive] override a [votecount] beside it.
        if self.settings.votecount_tags:
            players = [say("alive_tag_line", seat=seat) for seat in self.state.living]
            self._tell("alive_tag", EVERYONE, players=players)

    def _tell_ending(self, why: str) -> None:
        view = views.host_view(self.state)
        spoilers = words("correspondence/spoilers", view=view, accounts=self.scene.roster.names)
        self.announce("correspondence/ending", views.Ending(why=why, view=view, spoilers=spoilers))

    def _tell(self, key: str, to: str, **facts: Any) -> None:
        self.say(f"correspondence.{key}", to, **facts)

    def _explain(self, step: str, **facts: Any) -> None:
        self.explain(f"correspondence.reasoning.{step}", **facts)
