"""The scripted games in tests/cases, settled as `forum-host referee` settles them."""

from pathlib import Path

import pytest
import yaml

from forum_host.play.referee import Script, settle, unmet
from forum_host.render.renderer import Renderer
from forum_host.rules.registry import GAMES

SCRIPTS = [
    Script.model_validate(case)
    for path in sorted((Path(__file__).parents[1] / "cases").glob("*.yaml"))
    for case in yaml.safe_load(path.read_text(encoding="utf-8"))
]


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda script: script.case)
def test_case(script):
    game = GAMES[script.rules]
    rules = game(game.settings_type.model_validate(script.settings))
    verdict = settle(script, rules)

    # Filling every template on the way shows that each notice has the facts that it needs.
    renderer = Renderer(rules, verdict.table.roster.names, title=script.case)
    reasoning = []
    for phase in verdict.phases:
        for decision in (*(answer for _, answer in phase.messages), phase.closing):
            assert all(renderer.notice(notice) for notice in (*decision.notices, *decision.flags))
        reasoning += [renderer.notice(step) for step in phase.closing.reasoning]

    assert script.expect
    assert not unmet(script.expect, verdict.result), "\n".join([str(verdict.result), *reasoning])
