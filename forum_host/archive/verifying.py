"""Redoes a deal, and compares it with what the host account published."""

from dataclasses import dataclass

from forum_host.archive.evidence import Evidence, commitment_in
from forum_host.play.deal import salt_of, seed_hash
from forum_host.rules.chance import Chance
from forum_host.rules.lineup import Lineup, seal


@dataclass(frozen=True)
class Verdict:
    cards: list[tuple[str, str]]  # each first holder of a seat, with what the seed deals them
    faults: list[str]
    saw_first_version: bool
    by_hand: list[str]  # the players whose cards the host chose


def judge(evidence: Evidence) -> Verdict:
    opening, reveal, commitment = evidence.opening, evidence.reveal, evidence.commitment
    faults = []
    if evidence.first_version and (first := commitment_in(evidence.first_version)) != commitment:
        faults.append("The opening post's hash, seats or deck were changed after it was posted.")
        commitment = first or commitment
    if seed_hash(reveal.seed) != commitment.seed_hash:
        faults.append("The revealed seed is not the one whose hash the opening post gave.")
    if len(commitment.seats) != len(commitment.deck):
        faults.append("The opening post does not have one card for each seat.")
    secret = Chance(reveal.seed)
    chance = secret.mixed(salt_of(opening.id, opening.created_at))
    lineup, cards = Lineup(decks=[commitment.deck]), []
    try:
        if commitment.lineup_seal:
            if seal(reveal.lineup or "", secret) != commitment.lineup_seal:
                faults.append("The revealed set-up is not the one that the opening post sealed.")
            lineup = Lineup.model_validate_json(reveal.lineup or "")
        cards = lineup.dealt(chance)
    except ValueError:
        faults.append("The ending reveals no set-up that can be dealt.")
    if cards != reveal.dealt:
        faults.append(f"The ending lists other cards: {' '.join(reveal.dealt)}")
    seated = [
        (name, card.replace("_", " ")) for name, card in zip(commitment.seats, cards, strict=False)
    ]
    by_hand = [name for seat, name in enumerate(commitment.seats) if seat in lineup.by_hand]
    return Verdict(seated, faults, evidence.first_version is not None, by_hand)
