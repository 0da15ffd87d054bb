"""Whole posts as forums have them. The words are invented, and the results model-labelled."""

import pytest

from forum_host.reading.cooking import cook
from forum_host.reading.topic_posts import read_topic_post
from forum_host.reading.votes import NO_EXECUTION, Ballot, VoteForms
from forum_host.rules.roster import Roster

NAMES = ("Ada", "Hugo", "Otto", "Mirabel", "Lizard99", "Vox", "The Old Baker", "Isla")
ROSTER = Roster(NAMES, hosts=("hana", "Isla_Marie"))
HUGO = 1


def read(raw):
    return read_topic_post(cook(raw), (), ROSTER, 0, VoteForms.ANY, raw)[1].ballot


def posts(text):
    """One to a line, with `⏎` for a line end."""
    return [line.replace("⏎", "\n") for line in text.strip().split("\n")]


COUNTED = """
**Unvote****Vote: Hugo**
**Unvote** **Vote Hugo**
**UnvoteVote: Hugo**
**unvotevote hugo**
**Unvote.Vote:Hugo.**
**Unvote...vote Hugo**
**Unvote: Otto Vote: Hugo**
**Unvote Otto, and vote for Hugo**
**Unvote (if needed), vote Hugo**
**Unvote if I have to vote Hugo**
**Unvote: whoever that was. Vote: Hugo**
**Unvote & Vote Hugo**
**Un/vote: Hugo**
**UV, V: Hugo**
**Unvote⏎⏎Vote Hugo**
[b]Unvote⏎⏎Vote Hugo⏎⏎FoS: Otto[/b]
**⏎Vote: Hugo⏎**
[b]⏎Unvote⏎Vote Hugo⏎[/b]
** Vote Hugo **
**Unvote**, vote Hugo
**Unvote**⏎Vote: Hugo
**Vote: Hugo, unvote: Otto**
[vote]Hugo[/vote] [unvote]Otto[/unvote]
**Vote: Hugo** (**unvote** if that is needed)
**Vote: Otto**⏎⏎Wrong one. **Unvote, vote: Hugo**
**Vote: Otto, unvote, vote: Hugo**
[unvote][/unvote][vote]Hugo[/vote]
[unvote]⏎[vote]Hugo[/vote]⏎[/unvote]
[unvote][vote]Hugo[/vote]
[vote]unvote⏎vote: Hugo[/vote]
[vote]⏎Hugo⏎[/vote]
[vote]**Hugo**[/vote]
**[vote]Hugo[/vote]**
So [VOTE]: Hugo[/VOTE]
[vote] Hugo [/vote]
[vote]Hugo[/b]
[vote]Hugo[/vtoe]
[vote]Hugo/vote]
[vote]Hugo[/vote
[vote]Hugo{/vote]
[vote}Hugo[/vote]
{vote}Hugo{/vote}
[/vote]Hugo[/vote]
vote]Hugo[/vote]
[voteHugo[/vote]
[vote Hugo[/vote]
Hugo[/vote]
[vote: Hugo]
[vote="Hugo"]
[vote=Hugo]for lurking[/vote]
[lynch]Hugo[/lynch]
[b]Vote: Hugo[b]
[b]Vote Hugo[/B]
[b[Vote: Hugo[/b]
{b}Vote Hugo{/b}
[bold]vote Hugo[/bold]
[b]Vote: Hugo/b]
[b]Vote: Hugo[/i]
I have had enough of him vote: Hugo[/b]
***Vote: Hugo***
__Vote Hugo__
[u][b]Vote: Hugo[/b][/u]
[color=#ff0000]**Vote Hugo**[/color]
**[color=red]Vote[/color]: [color=blue]Hugo[/color]**
[size=150][b]Vote Hugo[/b][/size]
**[size=200]VOTE HUGO!!![/size]**
[center]**Vote: Hugo**[/center]
**Vote: [Hugo](https://example.com/u/hugo)**
**Vote: ~~Otto~~ Hugo**
**Vote: "Hugo"**
**Vote (Hugo)**
**Vote -> Hugo**
**Vote>Hugo**
**Vote :Hugo**
**Vote:- Hugo**
**Vote-Hugo**
**Vote! Hugo**
**Vote for: Hugo**
**Vote to eliminate Hugo**
**VoteHugo**
**Vote**⏎**Hugo**
**Vote:**⏎⏎**Hugo**
**Vtoe: Hugo**
**Voet Hugo**
**VOOOOTE: Hugo**
**Unovte, vot: Hugo**
**Voting Hugo**
**I'm voting for Hugo.**
**Eliminate: Hugo**
**Hammer: Hugo**
/lynch Hugo
He is scum**Vote: Hugo**
He is scum.**Vote Hugo**He knows why.
**Oh what the hell vote: Hugo**
**Die, scum. Vote Hugo**
**Vote that lurker Hugo**
**Vote Hguo he is lying**
**Vote Hugo if I have not yet**
**FoS Otto and vote Hugo**
**Mod, please change my vote to Hugo**
**Vote: Hugo**⏎**Vote: deadline extension**
[vote]Hugo[/vote]⏎⏎My vote: it stays.
[vote]Hugo[/vote] and use the [unvote] tag, Otto
Fine. unvote, vote Hugo
Gut says **Vote: Hugo**
He said "no"**Vote: Hugo**
**Vote: Hguo-**
**Vote: Hugo**⏎⏎Or Otto?
**Pressure vote Hugo**
**I would like to vote Hugo**
**I guess I'll vote Hugo**
**My vote goes to Hugo**
**Mod: unvote, vote Hugo**
**Vote: Hugo** :smile:
**Vote: Hugo :P**
**Vote Hugo L-1**
**Vote: Hugo (that makes four votes on him)**
**Vote: Hugo for his vote on Otto**
**Vote Hugo because why not**
**Vote: Hugo's slot**
**Vote: Hugo** if I am not already
**Vote: Hugo**⏎**FoS: Otto**⏎**Mod, may we have a vote count?**
**Vote: Hugo**⏎⏎**Vote reasoning**⏎He lied.
**Vote: Hugo**⏎⏎**Vote Wisdom**
**Vote: Hugo**⏎⏎I will unvote if he claims.
**Vote: Hugo**⏎⏎Otto, **unvote him**.
**Vote: Hugo**⏎⏎**Not voting: Otto**
For that **vote Hugo**
I don't believe you **Vote Hugo**
If you insist, [vote]Hugo[/vote]
If nobody else will **vote: Hugo**
I would like to [vote]Hugo[/vote]
I think we should [vote]Hugo[/vote]
Why not [vote]Hugo[/vote]
Why not? **Vote: Hugo**
I say **vote: Hugo**
That said, **Vote: Hugo**
That being said: **Vote: Hugo**
With that said **Vote: Hugo**
Like I said, **Vote: Hugo**
What Otto said. **Vote: Hugo**
For what Otto said, **Vote: Hugo**
Simply put, **Vote: Hugo**
I almost forgot: **Vote: Hugo**
I might as well **vote Hugo**
Good post **Vote: Hugo**
Time for a **vote: Hugo**
Let's **vote Hugo** and see.
[vote]Hugo[/vote] would like to hear more from him
[vote]Hugo[/vote] not really happy with that answer
far too late VOTE: Hugo, obviously
**Unvote, vote: Hugo for that quick vote on Otto**
**Vote Hugo for bandwagon vote on Otto**
[spoiler]⏎**Vote: Hugo**⏎[/spoiler]
[spoiler]**Vote: Hugo**[/spoiler]
[spoiler=my case]He lied.⏎**Vote: Hugo**[/spoiler]
[details="Case"]⏎He lied.⏎⏎[vote]Hugo[/vote]⏎[/details]
[quote="Otto"]⏎**Vote: Ada**⏎[/quote]⏎**Vote: Hugo**
[quote="Otto"]**Vote: Ada**[/quote]**Vote Hugo**
[quote="Otto"][quote="Ada"]Hi[/quote]**Vote: Ada**[/quote]vote: Hugo
**Vote: Hugo**⏎[quote="Otto"]⏎**Vote: Ada**⏎[/quote]
> **Vote: Ada**⏎⏎**Vote: Hugo**
- he lied⏎- **Vote: Hugo**
**Vote: Hugo**⏎---
**Not so random vote Hugo**
**Vote Hugo's slot**
**Vote Hugo is scum**
Hugo: **Vote: Hugo**
Otto, **Vote: Hugo**
I do not trust anyone **vote Hugo**
If it is between those two, I will **vote Hugo**.
"""

UNVOTES = """
[UNV][/UNV]
[unvtoe]Otto[/unvtoe]
[un-vote]
[unvote=Otto]
**Unovte**
**Uvote**
**Unvoting for now.**
**Unvoting Otto**
**Remove vote**
**I withdraw my vote.**
**UV**
**Whoops unvote**
**Unvote**Because he claimed.
**Vote: Hugo**⏎⏎No. **Unvote: Hugo**
**Vote: Hugo** **Unvote**
I believe the claim so UNVOTE: Otto
In that case I will **unvote** for now.
I should **unvote**.
**Unvote now that he has claimed**
**Unvote it was random**
Sorry Otto, **unvote**
"""

ASKED = """
Voting Hugo.
I'm voting Hugo, he lied.
ok, voting for Hugo then
I vote Hugo because he lied.
Vote Hugo for now
*votes Hugo*
Voting: Hugo
Lynch: Hugo
**Lynch Hugo**
**Hammer Hugo**
Vote **Hugo**
**Vote** Hugo
I'm voting **Hugo**
Vote:⏎Hugo
**Vote:**⏎Hugo
My vote goes to Hugo.
he lied twice so vote: Hugo
too late for that VOTE: Hugo
[quote="Otto"]I am town.[/quote] [vote]Hugo[/vote]
[spoiler]a hunch[/spoiler][b]Vote: Hugo[/b]
[vote]: Hugo[/vote]
<vote>Hugo</vote> it is.
[quote="Otto"]⏎One.[/quote]⏎**Vote: Hugo**⏎[quote="Otto"]Two.⏎[/quote]
**Vote Hugo tomorrow**
**Vote Hugo or Otto**
[vote]Hugo, no wait, Otto[/vote]
/eliminate Hugo
**Vote Hugo?**
**Vote that wretched lying lurker Hugo**
**Screw it vote Hugo**
**Unvote**⏎⏎**Hugo**
**Unvote**⏎⏎So `/vote Hugo` it is.
I might **vote Hugo** tomorrow
I don't want to **vote Hugo** yet
I won't [vote]Hugo[/vote] before he claims.
I was going to **Vote: Hugo** but he claimed.
You should **vote Hugo**.
Just type [vote]Hugo[/vote] and go.
Otto wrote: **Vote: Hugo**
Otto's **Vote: Hugo** came far too fast.
He put "[vote]Hugo[/vote]" and left.
**Vote: Hugo** would be the hammer.
**Vote: Hugo** ... just kidding!
[vote]Hugo[/vote] (not really)
[vote]Hugo[/vote] or Otto.
**Vote: Hugo** or **Vote: Otto**
**Vote: Hug... no, wait**
**A vote for Hugo**
**Willing to vote: Hugo**
I'd **vote Hugo** but that would be the hammer.
Nobody **vote Hugo** until he claims
Tomorrow I will **vote Hugo**.
If he does not post by Friday I will **vote Hugo**.
Post 12: Otto says **vote Hugo**.
Reread:⏎#12 Otto: **Vote: Hugo**
Otto wrote:⏎**Vote: Hugo**⏎⏎Why?
"""

ASKED_UNVOTES = """
Unvoting.
I'll unvote for now.
unvote Otto
I withdraw my vote.
**Unvote?**
You should **unvote**.
**Unvote him**
Somebody **unvote** please!
Otto, **unvote** now.
I'll **unvote** when he answers.
If I wrote [unvote][/unvote] he would be safe.
"""

TALK = """
**Not voting: Hugo, Otto**
**Voting Hugo (2):** Ada, Otto
**Voting Hugo:** Ada, Otto
**Voting: a short history**
**Voting record**
**Votes on Hugo**⏎Ada, then Otto.
**Vote Manipulation**
**Vote carefully**
**Note: Hugo**
**Veto: Hugo**
**Lynch all liars**
**Lynch order: Hugo, Otto**
**Do not lynch Hugo**
**Don't hammer Hugo**
**Nobody hammer**
**Why I am voting Hugo**
**Intent to hammer Hugo**
**Please unvote**
Lynch Hugo and we win.
Voting Hugo is a mistake.
Voting Hugo, in my view, is a mistake.
Voting Hugo?
Otto keeps lurking, voting Hugo, and leaving.
If he lies again, I'll vote Hugo.
I'll vote Hugo if he lies again.
I will vote Hugo tomorrow.
Should I vote Hugo?
Vote Hugo, or explain why not.
I voted Hugo, and I stand by it.
Otto unvoted.
Unvoting now would be a mistake.
Unvoting helps.
If he claims, I'll unvote.
I'll unvote when he answers.
I have no vote.⏎Hugo
Here is my vote:⏎⏎nothing yet
**Hugo**⏎⏎Why did you claim?
**Hugo**⏎Town.⏎⏎**Otto**
[quote="Isla"][quote="Otto"]**Vote: Hugo**[/quote] Why?
[quote="Isla"]⏎[quote="Otto"]Hi.[/quote] [vote]Hugo[/vote]⏎[/quote]⏎Why?
Otto, unvote.
Otto, vote Hugo.
**Vote with Hugo**
You devote Hugo too much time.
WHAT ABOUT THAT VOTE: HUGO NEVER SAID WHY
Close it with [/vote] next time.
Type `/unvote` to take it back.
**Vox** is right.
"""


@pytest.mark.parametrize("raw", posts(COUNTED))
def test_counted(raw):
    ballot = read(raw)
    assert (ballot.target, ballot.misses) == (HUGO, ())


@pytest.mark.parametrize("raw", posts(UNVOTES))
def test_unvotes(raw):
    assert read(raw) == Ballot(unvote=True)


@pytest.mark.parametrize("raw", posts(ASKED))
def test_asked_about_with_the_player_who_may_be_meant(raw):
    ballot = read(raw)
    assert (ballot.target, [HUGO in miss.candidates for miss in ballot.misses]) == (None, [True])


@pytest.mark.parametrize("raw", posts(ASKED_UNVOTES))
def test_an_unvote_that_is_asked_about(raw):
    ballot = read(raw)
    assert (ballot.unvote, [miss.is_unvote for miss in ballot.misses]) == (False, [True])


@pytest.mark.parametrize("raw", posts(TALK))
def test_talk(raw):
    assert read(raw) == Ballot()


@pytest.mark.parametrize(
    ("raw", "why", "candidates"),
    [
        ("**Vote: hana**", "host", ()),
        ("**Vote hana**", "host", ()),
        ("[vote]hostbot[/vote]", "host", ()),
        ("**Vote: Isla Marie**", "host", ()),
        ("VOTE: Isla-Marie", "host", ()),
        ("**Vote: Isla Marie lol**", "host", ()),
        ("**Vote Emily**", "unknown", ()),
        ("**vote the new guy**", "unknown", ()),
        ("**vote Xyzzy with extreme prejudice**", "unknown", ()),
        ("**Vote: Xyzzy?**", "question", ()),
        ("**Vote: wizard**", "likeness", (4,)),
        ("**Vote Xyzzy**", "unknown", ()),
        ("**Lynch: Xyzzy**", "unknown", ()),
        ("**No lynch**", "form", (NO_EXECUTION,)),
    ],
)
def test_why(raw, why, candidates):
    ballot = read(raw)
    assert (ballot.target, [(x.why, x.candidates) for x in ballot.misses]) == (
        None,
        [(why, candidates)],
    )


@pytest.mark.parametrize("shape", ["[vote]{}[/vote]", "**Vote: {}**", "**Unvote, vote {}**"])
@pytest.mark.parametrize("name", ["Vox", "Vote4Me", "VoteBot", "Vite", "Lynch", "Hammer", "Pass"])
def test_a_name_that_is_like_a_word_for_voting(shape, name):
    roster = Roster(("Ada", name, "Robot"))
    ballot = read_topic_post(cook(shape.format(name)), (), roster, 0, VoteForms.ANY)[1].ballot
    assert (ballot.target, ballot.misses) == (1, ())


@pytest.mark.parametrize(
    "people", [{"hosts": ("Ann_Marie",)}, {"names": ("Bo", "Ann", "Ann_Marie")}]
)
def test_a_misspelt_longer_name_is_not_the_player_whom_it_starts_with(people):
    roster = Roster(**{"names": ("Bo", "Ann"), **people})

    def ballot(raw):
        return read_topic_post(cook(raw), (), roster, 0, VoteForms.ANY)[1].ballot

    assert ballot("**Vote: Ann Maire**").target is None
    assert ballot("**Vote: Ann Maire**").misses
    assert {ballot(f"**Vote: Ann {x}**").target for x in ("lied", "lol", "must go", "mafia")} == {1}
