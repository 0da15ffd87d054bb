"""Looks for a way through the places at which more than one course is right."""

from heapq import heappop, heappush
from itertools import count

_MOST_TRIES = 1000


def first_that_fits(check):
    """`check` is given `choose`, which picks one of some options, and a list for what has fitted.

    The first option is picked if it will do. Those courses are tried first that depart least from
    that, not counting departures that made more fit. If none fits, the first failure is raised.
    """
    turn, failures = count(), []
    courses = [(0, next(turn), (), 0)]
    while courses and len(failures) < _MOST_TRIES:
        idle, _, course, had_fitted = heappop(courses)
        widths, fitted = [], []

        def choose(options, course=course, widths=widths):
            if len(options) == 1:
                return options[0]
            widths.append(len(options))
            pick = course[len(widths) - 1] if len(widths) <= len(course) else 0
            return options[pick]

        try:
            return check(choose, fitted)
        except AssertionError as failure:
            failures.append(failure)
        idle += not course or len(fitted) <= had_fitted
        for place in reversed(range(len(course), len(widths))):
            usual = (0,) * (place - len(course))
            for pick in range(1, widths[place]):
                heappush(courses, (idle, next(turn), (*course, *usual, pick), len(fitted)))
    raise failures[0]
