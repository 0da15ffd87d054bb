"""On the forum, each chat has just its members and keeps its hours, and the ending arrives."""

from functools import partial

from forum_host.hosting.game import transaction
from forum_host.hosting.game.threads import is_chat
from tests.daemon.classic import say
from tests.notices import notice
from tests.rig import PLAYERS

DEAL = dict(
    zip(
        [*PLAYERS, "ivo", "sam"],
        [
            *("mafia a encryptor", "mafia a", "werewolf", "cult leader"),
            *("town mason", "town mason neighbor b", "town neighborizer neighbor b"),
            *("townie", "townie"),
        ],
        strict=True,
    )
)
NIGHTLY = {"rules": "classic", "day": "1h", "night": "1h", "other_chats": "night"}


def chats(game):
    """Each one's players, and whether it is open."""
    records = game.rig.bot.store.threads.of_game(game.name)
    return {
        one.key: (
            sorted(game.members(one.topic_id) & DEAL.keys()),
            not game.forum.topic("hostbot", one.topic_id).closed,
        )
        for one in records
        if is_chat(one.key) and one.key != "dead"
    }


def test_chats_of_every_kind_keep_their_hours_and_members(rig, monkeypatch):
    game = rig.start(NIGHTLY, players=[*DEAL], setup=[*DEAL.values()], deal=DEAL)

    def topic(key):
        return rig.bot.store.threads.current(game.name, key).topic_id

    rig.run(60)
    assert chats(game) == {
        "mafia a": (["ann", "boris"], True),
        "werewolf": (["cyril"], True),
        "cult": (["dina"], True),
        "masons": (["edgar", "gina"], False),
        "neighbours:b": (["gina", "otto"], False),
    }
    say(game, "sam", "**Vote: ann**")
    game.finish_phase()
    assert all(is_open for _, is_open in chats(game).values())
    for name, key in (("boris", "mafia a"), ("cyril", "werewolf")):
        assert notice("kill_order.set") in game.answer(game.write(name, topic(key), "/kill edgar"))
    game.order("dina", "/recruit ivo")
    game.order("otto", "/neighborize sam")
    game.finish_phase()
    rig.run(60)
    assert chats(game) == {
        "mafia a": (["boris"], False),  # its encryptor is dead
        "werewolf": (["cyril"], True),
        "cult": (["dina", "ivo"], True),
        "masons": (["gina"], False),
        "neighbours:b": (["gina", "otto"], False),
        "neighbourhood:6": (["otto", "sam"], False),
    }
    assert notice("card", view={"side": "cult"}) in game.thread(game.role_pm("ivo"), 1)
    assert notice("kill_order.set") in game.answer(game.order("boris", "/kill sam please"))

    posts = len(game.said(game.status["topic_id"]))
    monkeypatch.setattr(transaction, "parts_of", partial(transaction.parts_of, longest=900))
    game.confirm("/end the game as a win for mafia a")
    rig.run(60)
    ending = game.said(game.status["topic_id"])[posts:]
    assert game.status["winner"] == "mafia a" and len(ending) > 1
    assert all(str(post).count("[details") == str(post).count("[/details]") for post in ending)
    assert "Mafia A wins!" in ending[0] and any("seed:" in post for post in ending)
