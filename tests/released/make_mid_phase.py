"""How `mid-phase-*` were made. They stand for what users have stored, so never make them again.

This runs in a checkout of the release that it names, with that release's daemon and test rig:

    PYTHONPATH=. python PATH/TO/make_mid_phase.py 0.2.0

It kills the daemon between a send and its reply, with several games in the middle of things. The
forum is kept as the writes that it took, which any later sandbox can be given again.
"""

import gzip
import json
import sys
import tempfile
from pathlib import Path
from unittest.mock import patch

import requests

from forum_host.discourse import errors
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
        self._post(name, topic_id=topic_id, raw=text)

    def start_pm(self, name, title, text):
        to = {"archetype": "private_message", "target_recipients": "hostbot"}
        return self._post(name, title=title, raw=text, **to)["topic_id"]

    def _post(self, name, **post):
        headers, url = {"Api-Key": KEY, "Api-Username": name}, f"{self.rig.url}/posts.json"
        self.rig.clock.sleep(0.01)
        return requests.post(url, headers=headers, json=post, timeout=10).json()


def play_0_1_0(rig, tape):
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


def play_0_2_0(rig, tape):
    setup = ["town cop", "5 townie", "goon"]
    keys = {"rules": "classic", "setup": setup, "deal": {"ann": "town cop", "otto": "goon"}}
    classic = rig.start(keys, name="classic", day="9h", night="1h")
    publishing = rig.start(name="publishing", phase="20m")
    told, untold = (rig.start(name=name, phase="9h") for name in ("told", "untold"))
    untold_pm = untold.status["control_pm"]
    for game in (classic, publishing):
        game.write = tape.reply

    def damage(game):
        last = "(SELECT max(seq) FROM journal WHERE game = ?)"
        rig.bot.store.db.run(f"UPDATE journal SET data = '{{' WHERE seq = {last}", game.name)
        rig.restart()

    def ask(title):
        return tape.start_pm("ivo", title, f"/new game classic\ntitle: The game that {title}")

    damage(told)
    confirmed = ask("is confirmed")
    ask("was shown")
    for name in PLAYERS[:6]:
        publishing.post(name, f"From {name}, publishing. {CASE} [vote]otto[/vote]")
    for name in ("ann", "cyril", "dina", "edgar"):
        classic.write(name, classic.status["topic_id"], f"So says {name}. **Vote: boris**")
    rig.run_until(lambda: classic.status["draft"])
    code = publishing.to_draft()
    rig.poll()

    arrived, lost, unsent = ask("has arrived"), ask("got lost"), ask("is unsent")
    ask("is unanswered")
    tape.reply("ivo", confirmed, "/confirm game")
    tape.reply("hana", classic.status["control_pm"], "/export please")
    damage(untold)
    reply = rig.bot.forum.reply

    def reply_badly(topic_id, text):
        if topic_id == unsent:
            raise errors.NotNow("the request budget is spent", 0)
        post = None if topic_id in (lost, untold_pm) else reply(topic_id, text)
        if topic_id in (arrived, lost, untold_pm):
            raise errors.NoAnswer("HTTP 502")
        return post

    rig.bot.forum.reply = reply_badly
    for _ in range(40):
        rig.daemon.tick()
    assert publishing.command("approve", code).done
    tape.kill_at = len(tape.writes) + 3
    rig.work()


RELEASES = {
    "0.1.0": (play_0_1_0, {}),
    "0.2.0": (play_0_2_0, {"organisers": ["ivo"], "organiser_categories": [1]}),
}


def main(release):
    (play, config), stem = RELEASES[release], HERE / f"mid-phase-{release}"
    send = requests.Session.send

    def taped(session, request, **options):
        response = send(session, request, **options)
        if request.method != "GET":
            tape.keep(request, response)
        return response

    with tempfile.TemporaryDirectory() as folder, patch.object(requests.Session, "send", taped):
        rig = Rig(Path(folder), **config)
        tape = Tape(rig)
        try:
            play(rig, tape)
        except Killed:
            store = (getattr(rig, "bot", None) or rig.office).store  # as 0.1.0 called it
            print([(row.game, row.thread, row.status) for row in store.outbox.unsent()])
            store.db.run("VACUUM")
            with gzip.open(f"{stem}.sqlite.gz", "xb") as file:
                file.write(backups.back_up(store.db, rig.clock.now()).read_bytes())
            with gzip.open(f"{stem}.forum.json.gz", "xt") as file:
                json.dump(tape.writes, file)
        finally:
            rig.close()


if __name__ == "__main__":
    main(sys.argv[1])
