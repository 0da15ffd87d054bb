"""A vote that is not counted is answered with a line that is."""

import re

import pytest

from tests.classic.test_on_a_forum import NINE, PLAYERS


@pytest.mark.parametrize(
    "text",
    [
        "I have changed my mind. voting {}",
        "If I wrote **Vote: {}** now, it would be over.",
        "I have seen enough, so `/vote {}` from me.",
        "I have made up my mind.\n\n**{}**",
        '[quote="hana"]The day is nearly over.[/quote] [vote]{}[/vote]',
    ],
)
def test_the_line_in_the_answer_counts_as_pasted(make_rig, text):
    rig = make_rig(PLAYERS)
    game = rig.start(NINE, players=PLAYERS)
    voter, target = PLAYERS[:2]
    game.write(voter, game.status["topic_id"], text.format(target))
    rig.poll()
    answer = game.last(game.role_pm(voter))
    line = re.findall(r"`\[vote\][^`]+`", answer)[-1]
    assert line == f"`[vote]{target}[/vote]`"

    post = game.write(voter, game.status["topic_id"], f"I did mean it, thank you.\n\n{line}")
    rig.run(120)
    assert game.last(game.role_pm(voter)) == answer
    assert f"/{post.post_number})" in game.board
