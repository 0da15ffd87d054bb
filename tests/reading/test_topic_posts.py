from forum_host.reading.cooking import cook
from forum_host.reading.message import Order
from forum_host.reading.topic_posts import read_topic_post
from forum_host.reading.votes import VoteForms
from forum_host.rules.roster import Roster


def read(raw):
    roster, verbs = Roster(("Ann", "Bea")), ("check", "out", "votecount")
    return read_topic_post(cook(raw), verbs, roster, 0, VoteForms.ANY)


def test_one_post_may_hold_a_vote_a_request_and_an_order():
    message, talk = read("So [vote]Bea[/vote], and a /vc please.\n\n/out sorry")
    assert (talk.ballot.target, talk.asks_for_count) == (1, True)
    assert (message.orders, message.post) == ((Order("out", "sorry"),), None)


def test_what_is_quoted_is_someone_elses():
    message, talk = read("[quote]\n[vote]Bea[/vote]\n/vc\n/check Bea\n[/quote]\n\nWhy so?")
    assert not (message.orders or talk.has_vote or talk.asks_for_count or talk.ballot.misses)


def test_the_vote_counts_beside_too_many_orders():
    message, talk = read("[vote]Bea[/vote]\n\n" + "/check Bea\n" * 51)
    assert (message.orders, talk.ballot.target) == ((), 1)
