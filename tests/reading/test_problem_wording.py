import pytest

from forum_host.reading.message import Problem, ProblemKind
from forum_host.reading.votes import NO_EXECUTION, Miss, Uncounted, VoteForms
from forum_host.render.renderer import Renderer
from forum_host.rules.problems import problem_words, uncounted_words

TYPED = "*typed* @text"


def said(words):
    return Renderer(names=["Ann", "Anna"]).render(words.key, words.facts)


@pytest.mark.parametrize(
    "words",
    [
        *(problem_words(Problem(kind, TYPED)) for kind in ProblemKind),
        *(uncounted_words(Miss(why, TYPED, (0, 1)), VoteForms.ANY) for why in Uncounted),
    ],
    ids=lambda words: words.key,
)
def test_every_reason_has_one_line_that_shows_typed_text_only_as_code(words):
    text = said(words)
    assert text.count(f"`{TYPED}`") == text.count(TYPED) == 1
    assert "\n" not in text


def test_an_uncounted_vote_is_told_only_what_would_count():
    assert "names nobody" in said(uncounted_words(Miss(Uncounted.UNKNOWN, ""), VoteForms.ANY))
    ambiguous = Miss(Uncounted.AMBIGUOUS, "an", (NO_EXECUTION, 0, 1))
    assert "could be Ann or Anna," in said(uncounted_words(ambiguous, VoteForms.ANY))
    for forms in VoteForms:
        text = said(uncounted_words(Miss(Uncounted.FORM, "vote Ann"), forms))
        assert ("**Vote: Name**" in text) == (forms is not VoteForms.TAGS)
