import pytest

from forum_host.reading.cooking import cook
from forum_host.reading.signups import wish_in

WISHES = {
    "in": [
        "/in -- count me in, please",
        "Sounds fun, /in for this one",
        "I'd love to /in!",
        "If there is room, /in",
        "/in but I am slow at weekends",
        "/in (not as a backup)",
        "`/in -- count me in, please`.",
        "**/JOIN** the game",
        "@hostbot in",
        "[in]yes[/in]",
        "/out -- no wait\n/in",
    ],
    "out": ["/out -- sorry", "Sorry, I have to /out"],
    "substitute": ["/sub please", "/in as a backup", "/in -- replacement only", "Backup /in"],
    "spectate": ["/spectate please", "/in as a spectator"],
    "unsure": [
        "I would /in but I am away",
        "I'd /in if I had time",
        "I can't /in this time",
        "Do I just /in?",
        "I might have to /out next week",
        "Count me in!",
        "I'm in.",
    ],
    None: [
        "> /in\n\nHave fun",
        "The in/out list is at example.com/in",
        "@ann in case you missed it",
        "I'm in Spain that week",
        "Send `/in` to join",
    ],
}


@pytest.mark.parametrize(("raw", "wish"), [(raw, wish) for wish in WISHES for raw in WISHES[wish]])
def test_wishes(raw, wish):
    assert wish_in(cook(raw), "hostbot") == wish
