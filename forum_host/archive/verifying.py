"""Redoes a deal, and compares it with what the host account published."""

from forum_host.archive.evidence import Evidence, commitment_in
from forum_host.play.deal import salt_of, seed_hash
from forum_host.rules.chance import Chance
from forum_host.rules.lineup import Lineup, seal

_HIDDEN = "The forum hides the opening post's first version, so an edit to it would not show."


def judge(evidence: Evidence) -> tuple[list[str], list[str]]:
    """Lines that tell what the seed deals to each seat's first holder, and any faults."""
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
    lines = ["The revealed seed deals:"]
    seated = list(zip(commitment.seats, cards, strict=False))
    width = max((len(name) for name, _ in seated), default=0)
    for seat, (name, card) in enumerate(seated):
        by_hand = " (chosen by the host)" if seat in lineup.by_hand else ""
        lines.append(f"  {name:<{width}}  {card.replace('_', ' ')}{by_hand}")
    if evidence.first_version is None:
        lines.append(_HIDDEN)
    return lines, faults
