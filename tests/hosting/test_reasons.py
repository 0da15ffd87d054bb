import pytest

from forum_host.hosting.commands.mistakes import Why
from forum_host.hosting.game.alerts import Alert
from forum_host.hosting.messages.conduct import Breach
from forum_host.play.lateness import Doubt
from tests.wording import assert_words_each


@pytest.mark.parametrize(
    ("reasons", "template"),
    [
        (Why, "hosts/mistake"),
        (Alert, "hosts/alert"),
        (Breach, "hosts/conduct"),
        (Doubt, "hosts/doubt"),
    ],
)
def test_each_reason_has_words_of_its_own(reasons, template):
    assert_words_each(reasons, template)
