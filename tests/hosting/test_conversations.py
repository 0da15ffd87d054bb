"""A few conversations word for word. No other hosting test minds how a template is worded.

After rewording one, write the files again and read the difference:

    pytest tests/hosting/test_conversations.py --rewrite-conversations
"""

import re
from pathlib import Path

import pytest

from tests.rig import CASE, MARKET

FOLDER = Path(__file__).parent / "conversations"
README = Path(__file__).parents[2] / "README.md"


@pytest.fixture
def compare(request):
    def compare(name, text):
        path = FOLDER / f"{name}.md"
        if request.config.getoption("--rewrite-conversations"):
            path.write_text(text, encoding="utf-8")
        assert text == path.read_text(encoding="utf-8")

    return compare


def as_shown(rig, raw):
    """As a reader in UTC sees it, and the same on every run."""
    text = re.sub(r"\n?<!-- ref .*? -->", "", raw).replace(rig.url, "https://forum.example")
    text = re.sub(r"\[date=(\S+) time=(\d\d:\d\d)[^\]]*\]", r"\1 \2 UTC", text)
    return re.sub(r"\b[0-9a-f]{64}\b", "(hash)", text).strip()


def quoted(text):
    return "\n".join(f"> {line}".rstrip() for line in text.split("\n"))


def transcript(rig, *topic_ids):
    lines = []
    for topic in (rig.forum.topic("hostbot", topic_id) for topic_id in topic_ids):
        lines.append(f"# {topic.title}")
        for post in topic.posts:
            if not post.action_code:
                lines += [f"**{post.username}:**", quoted(as_shown(rig, post.raw))]
    text = "\n\n".join(lines) + "\n"
    # A code follows from the draft's wording, and from the port that its links name.
    for code in set(re.findall(r"/approve ([a-z2-9]{5})\b", text)):
        text = text.replace(code, "CODE")
    return text


def readme_exchange(rig):
    game = rig.start({"rules": "classic", "setup": "cop-7", "deadline": "17:00 UTC"})
    topic = game.status["topic_id"]
    for name, target in {"dina": "otto", "otto": "gina", "boris": "otto", "cyril": "otto"}.items():
        game.write(name, topic, f"{CASE} **Vote: {target}**")
    post = game.write("ann", topic, "Otto has agreed with everyone all day. **Vote: Otto**")
    rig.run_until(lambda: game.is_closed, longest=60)
    game.finish_phase()
    dusk = re.sub(r"(?m)^#+ (.*)", r"**\1**", as_shown(rig, game.last(topic)))
    parts = [
        "Seven are alive, and Ann casts the fourth vote for Otto:",
        quoted(post.raw),
        "The bot closes the topic and sends the human host a draft. On approval, it posts:",
        quoted(re.sub(r"\[(.*?)\]\(.*?\)", r"\1", dusk)),  # its links would lead nowhere
    ]
    return "\n\n".join(parts) + "\n"


def test_the_exchange_that_the_readme_opens_with(rig, compare):
    compare("readme", readme_exchange(rig))


def test_the_readme_shows_exactly_that_exchange():
    assert (FOLDER / "readme.md").read_text("utf-8") in README.read_text("utf-8")


def test_correspondence(rig, compare):
    game = rig.start(phase="24h")
    (godfather,), (executed, killed, *_) = game.named(role="godfather"), game.named(side="town")
    for text in (f"{CASE}\n\nkill: {killed}", f"{CASE}\n\n/kill {killed}", "thanks, got it"):
        game.answer(game.post(godfather, text))
    game.answer(game.order(godfather, "/status please"))
    game.host("/extend 12")
    for name in game.named(side="town")[1:]:
        game.post(name, f"Something is off about {executed}. [vote]{executed}[/vote]")
    game.finish_phase()
    threads = [game.status["topic_id"], game.role_pm(godfather), game.posting_pm(godfather)]
    compare("correspondence", transcript(rig, *threads, game.status["control_pm"]))


def test_market(rig, compare):
    game = rig.start(MARKET, draft="24h", day="36h", night="12h")
    (mafioso,), (cop, executed, killed, *_) = game.named(side="mafia"), game.named(side="town")
    game.order(cop, "/pick cop -- please")
    game.finish_phase()
    for text in (f"/buy $20 yes {executed}", f"/buy $500 no {killed}", f"/check {mafioso}"):
        game.answer(game.order(cop, text))
    game.finish_phase()
    game.order(mafioso, f"/kill {killed} -- tonight")
    game.finish_phase()
    rig.run(90)
    compare("market", transcript(rig, game.status["topic_id"], game.role_pm(cop)))
