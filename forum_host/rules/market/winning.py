"""The win test (S2, B26). Only the hosts may see its workings."""

from dataclasses import dataclass

from forum_host.rules.market.roles import ATTACKS, Effect
from forum_host.rules.market.state import MAFIA, TOWN, Village


@dataclass(frozen=True)
class Balance:
    mafia: int
    town: int
    reserves: int  # K: each may cost the mafia a member or a night
    can_stall: bool  # the town might stop the kill night after night

    @property
    def winner(self) -> str | None:
        if not self.mafia:
            return TOWN if self.town else "draw"
        if not self.town or (self.mafia > self.town + self.reserves and not self.can_stall):
            return MAFIA
        return None


def balance(village: Village) -> Balance:
    town = village.living_on(TOWN)
    abilities = [(seat, ability) for seat in town for ability in village.role(seat).abilities]
    shots = sum(
        village.uses_left(seat, ability) or 0
        for seat, ability in abilities
        if ability.effect in (*ATTACKS, Effect.COMMUTE)
    )
    bombs = sum(village.role(seat).explodes for seat in town)
    effects = {ability.effect for _, ability in abilities}
    can_stall = Effect.JAIL in effects or (Effect.SHIELD in effects and len(town) > 1)
    return Balance(len(village.living_on(MAFIA)), len(town), shots + bombs, can_stall)
