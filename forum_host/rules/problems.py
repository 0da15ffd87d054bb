"""Words for what `reading` finds wrong with a message or a vote."""

from forum_host.reading.message import Problem
from forum_host.reading.votes import NO_EXECUTION, Miss, Uncounted, VoteForms
from forum_host.rules.words import Words, words


def problem_words(problem: Problem) -> Words:
    return words(f"reading.problem.{problem.kind}", detail=problem.detail)


def uncounted_words(miss: Miss, forms: VoteForms) -> Words:
    if miss.why is Uncounted.UNKNOWN and not miss.typed:
        return words("reading.uncounted.no_name")
    return words(
        f"reading.uncounted.{miss.why}",
        typed=miss.typed,
        candidates=[seat for seat in miss.candidates if seat != NO_EXECUTION],
        bold_counts=forms is not VoteForms.TAGS,
    )
