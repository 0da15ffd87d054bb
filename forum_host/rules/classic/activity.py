"""C24: posts and absences in the count, and the limits on posts."""

from forum_host.rules.activity import Activity
from forum_host.rules.classic.state import Day, State
from forum_host.rules.protocol import HOSTS, Decision, Notice, Sent, role_pm
from forum_host.rules.words import Words, words

_NEAR = 5  # posts short of `max_posts`, or a fifth of it if that is fewer


def summary(state: State) -> Activity:
    living = {seat: state.presence[seat] for seat in state.village.living}
    return Activity(living, state.settings.prod_after, state.settings.min_posts)


def posts_line(day: Day) -> Words | None:
    if not _is_known(day):
        return None
    busiest = sorted((-day.presence[seat].today, seat) for seat in day.tally.living)
    each = [words("classic.activity.posts_of", seat=seat, posts=-n) for n, seat in busiest]
    return words("classic.activity.posts", players=each)


def away_line(day: Day) -> Words | None:
    each = [
        words("classic.activity.away_until", seat=seat, until=until)
        for seat in sorted(day.tally.living)
        if (until := day.presence[seat].away_until)
    ]
    return words("classic.activity.away", players=each) if each else None


def warn_of_limit(state: State, sent: Sent) -> Decision:
    """For a living player's post by day, which is about to be counted."""
    most, seat = state.settings.max_posts, sent.seat
    if most is None:
        return Decision()
    posts = state.presence[seat].today + 1
    facts = {"seat": seat, "where": sent.where, "posts": posts, "most": most}
    notices = []
    if posts == most - min(_NEAR, max(1, most // 5), most - 1):
        notices.append(Notice("classic.activity.near_limit", role_pm(seat), facts))
    if posts == most + 1:
        notices.append(Notice("classic.activity.past_limit", role_pm(seat), facts))
    if posts > most:
        notices.append(Notice("classic.activity.report", HOSTS, facts))
    return Decision(notices=notices)


def outside_the_limits(state: State, day: Day) -> list[Words]:
    """For the day's draft."""
    if not _is_known(day):
        return []
    least, most, opened_at = state.settings.min_posts, state.settings.max_posts, day.opened_at
    short, over = [], []
    for seat, one in summary(state).living.items():
        said = words(
            "classic.activity.posts_and_excuses",
            seat=seat,
            posts=one.today,
            was_away=any(end > opened_at for _, end in one.absences),
            is_new=one.took_over_at is not None and one.took_over_at > opened_at,
        )
        if least and one.today < least:
            short.append(said)
        if most and one.today > most:
            over.append(said)
    lists = (("fell_short", least, short), ("went_over", most, over))
    return [words(f"classic.activity.{key}", limit=n, players=who) for key, n, who in lists if who]


def _is_known(day: Day) -> bool:
    """On the day of an upgrade, the earlier posts have no authors."""
    return all(one.at for one in day.posted[:1])
