"""A game whose cards have brackets and flavour, from the opening post to `verify`."""

from pathlib import Path

import pytest

from tests.archive.playing import end
from tests.archive.test_verify import address

HOLMES = {"card": "JOAT (cop, 2-shot doctor)", "name": "Holmes", "text": "A pipe.", "note": "Hush."}
SETUP = [HOLMES, {"card": "2 townie", "name": "Irregular"}, "2 townie", "2 goon"]


@pytest.mark.parametrize("keys", [{}, {"deal": {"ann": "Holmes"}}], ids=["open", "by hand"])
def test_flavour_reaches_only_its_holder_and_the_deal_can_be_verified(cli, rig, keys):
    Path(rig.folder, "forum-host.yaml").unlink()
    game = rig.start({"rules": "classic"}, setup=SETUP, **keys)
    rig.restart()
    (holmes,) = game.named(role="joat")
    pms = {name: game.thread(game.role_pm(name)) for name in game.named()}
    assert [name for name, pm in pms.items() if "Hush." in pm] == [holmes]
    assert sum("Irregular" in pm for pm in pms.values()) == 2
    assert not any(word in game.topic for word in ("Holmes", "pipe", "Irregular", "Hush"))
    end(game)
    assert "Holmes, Town JOAT" in game.topic and "Hush" not in game.topic
    result = cli("verify", address(game))
    assert result.status == 0 and "town joat (cop/2-shot doctor)" in result.out
