"""Words for what `reading` finds wrong with a message or a vote."""

from forum_host.reading.message import Problem
from forum_host.reading.votes import NO_EXECUTION, Miss, Uncounted, VoteForms
from forum_host.rules.words import Words, words

_MOST_LINES = 4


def problem_words(problem: Problem) -> Words:
    return words(f"reading.problem.{problem.kind}", detail=problem.detail)


def uncounted_words(miss: Miss, forms: VoteForms) -> Words:
    if miss.why is Uncounted.UNKNOWN and not miss.typed:
        return words("reading.uncounted.no_name")
    seats = [seat for seat in miss.candidates if seat != NO_EXECUTION]
    return words(
        f"reading.uncounted.{miss.why}",
        typed=miss.typed,
        candidates=seats,
        no_candidates=not seats,
        lines=_lines_to_copy(miss),
        bold_counts=forms is not VoteForms.TAGS and not miss.is_unvote,
    )


def _lines_to_copy(miss: Miss) -> list[Words]:
    if miss.is_unvote:
        return [words("reading.line.unvote")]
    if not 0 < len(miss.candidates) <= _MOST_LINES:
        return [words("reading.line.any")]
    nobody = words("reading.line.no_execution")
    return [
        nobody if seat == NO_EXECUTION else words("reading.line.vote", seat=seat)
        for seat in miss.candidates
    ]
