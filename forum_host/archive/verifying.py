"""Redoes a deal, and compares it with what the host account published."""

from dataclasses import dataclass

from forum_host.archive.evidence import Evidence, commitment_in
from forum_host.play.deal import deal, salt_of, seed_hash
from forum_host.rules.chance import Chance


@dataclass(frozen=True)
class Verdict:
    cards: list[tuple[str, str]]  # each first holder of a seat, with what the seed deals them
    faults: list[str]
    saw_first_version: bool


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
    chance = Chance(reveal.seed).mixed(salt_of(opening.id, opening.created_at))
    cards = deal(commitment.deck, chance)
    if cards != reveal.dealt:
        faults.append(f"The ending lists other cards: {' '.join(reveal.dealt)}")
    seated = list(zip(commitment.seats, cards, strict=False))
    return Verdict(seated, faults, evidence.first_version is not None)
