"""Writes a database for tests/store/released. Run it once for each new format, and keep the old.

python -m tests.store.make_released
"""

import json
import tempfile
from pathlib import Path

from forum_host.hosting.game.status import status_of
from forum_host.store import backups, schema
from tests.rig import CASE, MARKET, PLAYERS, Rig

RELEASED = Path(__file__).parent / "released"


def play_correspondence(rig):
    game = rig.start(name="letters", phase="9h", spectators=["sam"], reminders=["1h"])
    (godfather,), (goon,) = game.named(role="godfather"), game.named(role="goon")
    town = game.named(side="town")
    game.order(godfather, f"/kill {town[1]}\n/tiebreak {town[2]}, {town[3]}\n/switch roles")
    game.order(goon, "/switch roles -- yes")
    game.host(f"/alias {town[0]} Chief\n/flavour It was a dark night.")
    game.vote_out("Chief")
    game.host(f"/replace {town[2]} zoe\n/pause the game\n/resume the game")
    game.post(town[3], f"{CASE} [vote]{goon}[/vote]")
    game.order(goon, "/kill zoe -- today")
    game.to_draft()
    game.post(town[4], f"Late. {CASE}")
    game.host(f"/accept {town[4]}\n/redact {town[3]} quiet\n/hold please")


def play_market(rig, name):
    game = rig.start(MARKET, name=name, night="99h", close_window="1m")
    (mafioso,), town = game.named(side="mafia"), game.named(side="town")
    for player, role in zip(town, ("cop", "neighborizer", "vengeful"), strict=False):
        game.order(player, f"/pick {role} -- {name}")
    game.finish_phase()
    game.order(town[0], f"/buy $20 yes {town[4]}\n/check {mafioso} -- {name}")
    game.order(town[1], f"/buy 5 no {town[0]}\n/neighborize {town[2]} -- {name}")
    game.order(town[2], f"/avenge {mafioso} -- {name}")
    game.order(mafioso, f"/kill {town[3]} -- {name}")
    game.finish_phase()
    return game


def play_classic(rig):
    setup = ["town cop", "town 1-shot vigilante", "4 townie", "goon"]
    keys = {"rules": "classic", "setup": setup, "open": False, "day": "99h", "night": "10m"}
    game = rig.start(keys, name="classic", hosts_in_pms=False, intro="A quiet village.")
    (mafioso,), (cop,), town = (
        game.named(**one)
        for one in ({"side": "mafia"}, {"role": "cop"}, {"side": "town", "role": None})
    )
    for name in town:
        game.write(name, game.status["topic_id"], f"So says {name}. **Vote: {town[0]}**")
    rig.poll()
    game.finish_phase()
    game.order(mafioso, f"/kill {town[1]} -- classic")
    game.order(cop, f"/check {mafioso} -- classic")
    game.host(f"/spare {town[1]}")
    game.finish_phase()
    game.write(cop, game.status["topic_id"], f"I have news for you. **Vote: {mafioso}**")
    game.order(cop, "/away 3d -- classic")
    rig.poll()
    for line in (f"/vote {mafioso} {cop}", f"/slay {cop}", "/undo that", f"/prod {mafioso}"):
        game.host(line)


def main():
    with tempfile.TemporaryDirectory() as folder:
        rig = Rig(Path(folder), poll_seconds=60)
        try:
            finished = play_market(rig, "finished")
            finished.finish_phase()
            finished.confirm(f"/modkill {finished.named(side='mafia')[0]}")
            rig.run(180)
            play_market(rig, "market")
            play_classic(rig)
            play_correspondence(rig)
            signups = rig.start(name="signups", players=None)
            signups.write(PLAYERS[0], signups.status["signup_topic"], "/in -- count me in, please")
            rig.run(300)
            store, stem = rig.bot.store, f"format-{len(schema.MIGRATIONS)}"
            store.db.run("VACUUM")
            with (RELEASED / f"{stem}.sqlite").open("xb") as file:
                file.write(backups.back_up(store.db, rig.clock.now()).read_bytes())
            statuses = {
                name: status_of(store, rig.bot.games.get(name), spoilers=True)
                for name in store.journal.games(finished_too=True)
            }
            (RELEASED / f"{stem}.json").write_text(json.dumps(statuses, indent=1) + "\n")
        finally:
            rig.close()


if __name__ == "__main__":
    main()
