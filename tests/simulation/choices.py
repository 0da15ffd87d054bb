"""Looks for a way through the places at which more than one course is right."""

_MOST_TRIES = 400


def first_that_fits(check):
    """`check` is given `choose`, which picks one of some options: the first, if that will do.

    The courses that depart least from that are tried first. If none fits, the first one's failure
    is raised.
    """
    courses, failures = [()], []
    for course in courses:
        widths = []

        def choose(options, course=course, widths=widths):
            if len(options) == 1:
                return options[0]
            widths.append(len(options))
            pick = course[len(widths) - 1] if len(widths) <= len(course) else 0
            return options[pick]

        try:
            return check(choose)
        except AssertionError as failure:
            failures.append(failure)
        for place in reversed(range(len(course), len(widths))):
            usual = (0,) * (place - len(course))
            courses += [(*course, *usual, pick) for pick in range(1, widths[place])]
        del courses[_MOST_TRIES:]
    raise failures[0]
