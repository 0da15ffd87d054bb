"""How `mid-phase.*` were made. They stand for what users have stored, so never make them again.

This runs in a checkout of release 0.1.0, with that release's daemon and test rig:

    PYTHONPATH=. python PATH/TO/make_mid_phase.py

It kills the daemon between a send and its reply, with three games in the middle of things. The
forum is kept as the writes that it took, which any later sandbox can be given again.
"""

import gzip
import json
import tempfile
from pathlib import Path
from unittest.mock import patch

import requests

from forum_host.store import backups
from tests.rig import CASE, KEY, MARKET, PLAYERS, Rig

HERE = Path(__file__).parent


class Killed(BaseException):
    pass


class Tape:
    def __init__(self, rig):
        self.rig, self.writes, self.kill_at = rig, [], None

    def keep(self, request, response):
        assert response.ok, response.text
        body = request.body or b""
        self.writes.append(
            {
                "seconds": self.rig.clock.seconds,
                "user": request.headers["Api-Username"],
                "method": request.method,
                "path": request.url.removeprefix(self.rig.url),
                "type": request.headers["Content-Type"],
                "body": (body.encode() if isinstance(body, str) else body).decode("latin-1"),
                "posts": len(self.rig.forum.tables.posts),
            }
        )
        if len(self.writes) == self.kill_at:
            raise Killed

    def reply(self, name, topic_id, text):
        headers = {"Api-Key": KEY, "Api-Username": name}
        post = {"topic_id": topic_id, "raw": text}
        self.rig.clock.sleep(0.01)
        requests.post(f"{self.rig.url}/posts.json", headers=headers, json=post, timeout=10)


def play(rig, tape):
    market = rig.start(MARKET, name="market", day="1h", night="1h")
    waiting = rig.start(name="waiting", phase="35m")
    publishing = rig.start(name="publishing", phase="70m")
    for game in (market, waiting, publishing):
        game.write = tape.reply

    (mafioso,), town = market.named(side="mafia"), market.named(side="town")
    market.order(town[0], "/pick cop -- please")
    market.finish_phase()
    market.order(town[0], f"/buy $20 yes {town[1]}\n/check {mafioso}")
    market.order(town[2], f"/buy $5 no {town[1]}")

    waiting.post("ann", f"An earlier phase. {CASE}")
    waiting.finish_phase()
    for game in (waiting, publishing):
        (godfather,), (executed, killed, *_) = game.named(role="godfather"), game.named(side="town")
        game.order(godfather, f"/kill {killed} -- in {game.name}")
        for name in PLAYERS[:6]:
            game.post(name, f"From {name}, {game.name}. {CASE} [vote]{executed}[/vote]")
    codes = [game.to_draft() for game in (waiting, publishing, market)]
    rig.poll()

    waiting.post("otto", f"From otto, waiting. {CASE}")
    waiting.order("boris", "/status please")
    rig.clock.sleep(30)
    assert publishing.command("approve", codes[1]).done and market.command("approve", codes[2]).done
    tape.kill_at = len(tape.writes) + 3
    rig.work()


def main():
    send = requests.Session.send

    def taped(session, request, **options):
        response = send(session, request, **options)
        if request.method != "GET":
            tape.keep(request, response)
        return response

    with tempfile.TemporaryDirectory() as folder, patch.object(requests.Session, "send", taped):
        rig = Rig(Path(folder))
        tape = Tape(rig)
        try:
            play(rig, tape)
        except Killed:
            store = rig.office.store
            print([(row.game, row.thread, row.status) for row in store.outbox.unsent()])
            store.db.run("VACUUM")
            with gzip.open(HERE / "mid-phase.sqlite.gz", "xb") as file:
                file.write(backups.back_up(store.db, rig.clock.now()).read_bytes())
            with gzip.open(HERE / "mid-phase.forum.json.gz", "xt") as file:
                json.dump(tape.writes, file)
        finally:
            rig.close()


if __name__ == "__main__":
    main()
