"""The scripted games in tests/cases, settled as `forum-host referee` settles them."""

from pathlib import Path

import pytest
import yaml

from forum_host.play.referee import Script, settle, unmet
from forum_host.render.renderer import Renderer
from forum_host.rules.registry import GAMES

TESTS = Path(__file__).parents[1]
SCRIPTS = [
    pytest.param(path.stem, Script.model_validate(case), id=case["case"])
    for path in (*sorted(TESTS.glob("cases/*.yaml")), TESTS / "released/classic-0.2.yaml")
    for case in yaml.load(path.read_text(encoding="utf-8"), yaml.CSafeLoader)
]


@pytest.mark.parametrize(("file", "script"), SCRIPTS)
def test_case(file, script):
    game = GAMES[script.rules]
    settings = game.settings_type
    rules = game(
        (settings.stored if file.endswith("0.2") else settings.model_validate)(script.settings)
    )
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
