"""Posts that may not be meant for the public. The phrasings are model-written."""

from dataclasses import replace

import pytest

from forum_host.play import messages
from forum_host.play.edits import Edit
from forum_host.reading.cooking import cook
from forum_host.render.catalogue import built_in
from forum_host.rules.correspondence import posts
from forum_host.rules.correspondence.posts import Flag
from forum_host.rules.protocol import Place, Sent
from tests.correspondence.playing import CASE, Game

OWN_ROLE = """
As the Godfather, do I have to send a kill order every phase?
I'm the goon, can I send the kill if Gina is away?
my kill tonight is Ann
did my kill go through?
is my partner told if I ask?
im godfather so what now
I’m **the Godfather** and I am not sure about any of this.
Since I am mafia, I would rather stay quiet.
Being the goon, I have little to do.
Godfather here. Nothing from me.
Hi, goon here, sorry for the delay.
What do I do as the goon?
Am I still the Godfather after yesterday?
Otto and I are the mafia, right?
We're both mafia so this is awkward.
I got the goon role and have never played it.
I rolled scum again, sigh.
You made me Godfather, thanks a lot.
My role PM says something else.
It says I'm the goon.
I assume I am the Godfather now.
I am a vanilla townie, so there is nothing to send.
As town, do I get anything at night?
Can I change my kill later?
Can I kill the same player twice?
Can I not kill today?
Who can I kill?
I want to kill Ann instead.
I'd like to kill Bea.
I killed Dov because he was on to us.
We're killing Ann tonight.
I forgot to send a kill, sorry.
I haven't sent the kill yet.
What happens if I don't submit a kill?
If I kill Ann and she is voted out, what then?
If I were the Godfather, would I have to send a kill every phase?
If I'm the goon, can I send orders?
Please change the kill to Bea.
Ignore the kill I sent earlier.
Our kill should be Cal.
My night kill stays the same.
My target tonight is Eve.
Did you get my tiebreak?
My ranking is the same as before.
Do I need to rank everyone?
Did you get my order?
I want to switch roles with Otto.
Can we still switch?
Otto and I want to swap.
I asked for the switch last phase and nothing happened.
Has Otto asked to switch with me?
Is my switch request still standing?
If we both switch, who sends it?
Can I talk to the other mafia?
May I PM the Godfather?
The goon and I have not spoken.
Otto is my scumbuddy, so I will go easy on him.
My teammate seems to be asleep.
My fellow mafioso is not posting.
Do I take over when Gina dies?
Cal is dodging. Anyway, as Godfather I should pick somebody. [vote]Cal[/vote]
~~I am the goon~~ never mind
Since I'm Godfather this game, does the kill need to be in every post?
Quick question - as mafia am I allowed to vote for my own partner?
As a goon do i get a say in the kill
I have the Godfather role, what do I need to send each phase?
I hold the godfather card.
Does the Goon know that I'm the Godfather?
Does Otto know I'm his partner?
Does Otto know he is my goon?
Will Otto be told who I picked for the kill?
Was the kill on Ann received?
Did the kill on Ann go through?
Sorry, I meant Bea for the kill, not Ann.
Make that Bea instead of Ann for tonight's kill.
Tonight's kill is Ann.
Kill stays on Ann, thanks.
I'm going with Ann for the night kill.
I pick Ann for the kill
I choose Ann as the victim
I would like Ann dead tonight
If I get executed, does my partner carry on?
If I am executed does the kill still happen?
If I die does Otto become the Godfather?
When do I need to have the kill in by?
How do I send the kill?
How do I submit my tiebreak list?
Is it too late for me to change the kill?
Is it ok for me to skip the kill today
Do we get a kill on day one?
Who is the other mafia member on my team?
I'm on the mafia team with Otto
I am in the mafia.
I'm the GF btw
As GF I want to know about the ranking
As the Mafia Godfather, I have a question.
My role is Godfather
I've been given the Godfather role
I was dealt goon.
I'm one of the two mafia
I'm Gina's goon.
Now that I'm the Godfather, do the old orders stand?
After the switch I'll be the goon, correct?
I'd like to hand the Godfather role to Otto.
I would like to request the role switch.
I want to do the switch.
I don't want to kill anyone tonight.
I won't be killing today.
I ordered a hit on Ann
I've targeted Ann
I set the tie-break yesterday, is it still valid?
I ranked Ann first in the tiebreak, can I change that?
For the tiebreak I want Ann first.
Us mafia have it hard.
As mafia, we can't talk, right?
I know Otto is the Godfather because I'm his goon.
I'm town so I don't have any orders, right?
I can't believe I'm the Godfather again.
You said I'm the Godfather, but what do I do?
Just confirming that I'm the Goon and Gina is the Godfather.
is there a way for me to talk to the godfather
What should I do if the person I want to kill gets voted out?
Am I supposed to send something besides my post, given that I'm Godfather?
Do I, as Godfather, need to rank the dead too?
So I'm mafia with Otto. What now?
Wait, I'm the goon? I thought I was town.
I'm confused about my role, can you explain the switch?
Can you remind me who my Godfather is?
Can you confirm my kill is on Ann?
Please confirm you have my orders for today.
Scratch my earlier kill, I'll send another.
I'll send the kill later, still thinking about it.
I will decide on the kill tomorrow.
I still need to pick who to kill.
I haven't decided who to kill yet.
Otto and I would like to trade roles.
Does Gina see what I send as goon?
As the goon I don't need to do anything, correct?
Being Godfather is stressful, I have no idea who to pick.
It's my first time as mafia.
This is my first game being the Godfather so bear with me.
I'm new to being scum.
Thanks for making me Godfather!
My first choice for the kill is Ann, second Bea.
Keep the same kill as yesterday for me.
We (the mafia) have no chat, right?
Is it okay if my post mentions that I'm the Godfather?
I am the mafia goon and need help
i'm a vt, do i need to send anything
"""
RULES_QUESTIONS = """
Does the Godfather have to send a kill order every phase?
What happens if the vote is tied in the last phase?
Quick question. Do quotes count towards the limit? Thanks!
Can the mafia talk to each other?
Is the goon told when a switch is asked for?
How many phases are there in a day? And can dead players vote?
how does the switch work
Sorry, I am new to this. Are roles revealed on death?
If Otto and Ann tie, who dies?
I was wondering whether votes carry over to the next phase.
Could you explain how the tiebreak works?
Who wins if only two are left?
Does the kill happen before or after the execution?
Do you have to vote in every post?
Do we have a private chat?
Playing as the goon, is there anything to do?
Not sure if I'm the Godfather or the goon now.
Can the Godfather kill the Goon?
How long is each phase? How many characters can I use?
Is a self-vote legal?
what's the character limit again?
Are we allowed to post images?
If nobody votes, is there still an execution?
Is the kill mandatory?
Is there a night phase in this game?
Is it a majority of the living or of those who posted?
Hi! First time playing. Does my vote have to be in bold?
Can I vote for myself?
What does the Goon actually do?
Do you know if the dead can read the thread?
Would it be against the rules for me to claim goon?
If my first target is lynched does the second one die?
Does the tiebreak list carry over between days?
When does the Godfather have to submit the kill by?
Are votes locked once sent?
Is the switch announced to everyone?
Can a post be edited after it's sent? Just checking.
Rules question: does an unvote need a closing tag?
"""
PLAY = """
I think the Godfather is Otto.
Why would the mafia kill Ann?
Why would the mafia kill such a quiet player?
If I were mafia, I would have killed Bea, and my partner would have defended me.
If I'm the Godfather, why did I push Otto all day?
Why would I kill Ann, who trusted me?
I am not the Godfather, and I did not kill Ann.
I'm town, and Otto knows it.
Otto says I'm the goon, which is absurd.
You all think I am mafia, but look at the votes.
Cal thinks Otto and I are the mafia.
Bea claims Otto is my partner.
I read Otto as the goon and Gina as the Godfather.
I see him as mafia.
As the Godfather is still alive, we must be careful.
I am sure the goon is on that wagon.
I'm scum reading Cal.
I am the mafia's next target.
I got mafia vibes from that post.
My Godfather guess is Gina, and my scum read is Otto.
My ranking of suspects has not changed.
My order of suspicion is Cal, then Dov.
I will switch my vote if Cal answers.
My switch to Otto was because of his last post.
Should we switch to Cal?
My role in that wagon was small.
We should kill Otto today.
We killed a townie yesterday, so let us slow down.
I think the Godfather sent the kill early.
The mafia here are playing well.
Who do you all think is the Godfather?
Who is the Godfather?
Otto, why did you wait until the deadline?
Is Otto the goon? Is Cal?
Should we go for a majority now?
Otto has dodged every question. What happens if we tie?
Does anyone else find the vote suspicious?
Can dead players vote? [vote]Cal[/vote]
[quote="Otto"]⏎I am the goon⏎[/quote]⏎Odd joke, Otto.
I voted Otto because his case on Ann made no sense.
I'm not mafia, I promise.
I have Otto as scum and Bea as town.
I think Ann was killed because she suspected Otto.
I want to know why Ann was the kill.
I don't get the kill on Ann at all.
I got the order of events wrong.
I made a mistake in order to test him.
I used the kill to work out who benefits.
My vote stays on Otto.
My guess is that the Godfather is lying low.
My top scum is Otto.
My gut says mafia is on the wagon.
Our best shot is Otto. We need to find the Godfather today.
We have to kill the Godfather to win.
I want to kill the Godfather, not the goon.
I am going to switch to Cal.
If Otto is the goon, then Gina is the Godfather.
Otto's partner must be Gina.
I was town-reading Otto until now.
I was the first to call Otto mafia.
As for the Godfather, I have no idea.
As mafia, Otto would never do that, I think.
As town, I want more posts from everyone.
I am as town as it gets.
Do you really think I'm the Godfather?
Would I do that as mafia?
I would never do that as scum.
The kill tells me that the mafia fear Bea.
Where is everybody? Who are we voting?
What do people make of the kill?
Was the kill meant to frame me?
Who should we execute?
Could the mafia be bussing?
Can we please all vote today?
Are we sure about this?
Otto, are you the Godfather?
Cal, who told you that?
We are at a tie. I will move if needed.
Otto voted Ann, then switched. I don't like that switch at all.
I can't see why the mafia would kill Ann. Did I miss something?
I'd rank Otto as most likely Godfather.
In order: Otto, Cal, Dov. I could be wrong.
I believe the kill was meant to frame me.
I'm happy to vote the goon if we can't find the Godfather.
I'm getting Godfather vibes from Gina.
My read: Otto mafia, Cal town.
I know I'm town, so the mafia are among you five.
I was wrong about Ann. Sorry.
Who has a case? I have nothing.
If we execute a townie today we lose, so I want to be sure.
The mafia may have switched roles, so my old reads are void.
I doubt the Godfather would post that.
Am I the only one who finds Cal odd?
Can I get an answer from Otto please?
I want Otto dead today.
"""


def each(texts):
    return pytest.mark.parametrize("text", texts.strip().split("\n"))


def flags(text, name="Ann", **settings):
    """In `[post]`, so that no rule holds it back first."""
    game = Game(**settings)
    game.send(name, f"[post]\n{text.replace('⏎', chr(10))}\n[/post]")
    return warnings_in(game)


def warnings_in(game):
    """The flags of which the last receipt warns."""
    assert any("post_receipt" in notice.key for notice in game.notices)
    return [flag for flag in Flag if built_in(f"correspondence.sign.{flag}") in game.said]


@each(OWN_ROLE)
def test_a_post_about_ones_own_role_or_orders_is_flagged(text):
    assert "own_role" in flags(text)


@each(RULES_QUESTIONS)
def test_a_post_of_questions_about_the_rules_is_flagged(text):
    assert flags(text) == ["rules_question"]


@each(PLAY)
def test_ordinary_play_is_not_flagged(text):
    assert flags(text) == []


def test_the_godfathers_question_flags_the_draft_and_can_be_taken_back():
    game, post = Game(), f"{CASE} [vote]Cal[/vote]"
    game.send("Gina", post)
    game.send("Gina", "As the Godfather, do I have to send a kill order every phase?")
    assert "`/withdraw post`" in game.said
    assert "`/restore post`" in game.said
    closing = game.table.close(game.scene.now)
    assert {one.facts["sign"].key.split(".")[-1] for one in closing.flags} == {
        "own_role",
        "rules_question",
        "dropped_vote",
    }
    game.send("Gina", "/restore post")
    assert game.published("flagged") == []


def test_the_receipt_is_the_same_whoever_sends_it():
    receipts = set()
    for name in ("Gina", "Otto", "Ann"):
        game = Game()
        game.send(name, "I'm the goon, so is my partner told if I ask for the switch today?")
        receipts.add(game.said.replace(name, "NAME"))
    assert len(receipts) == 1


def test_an_order_that_is_cut_flags_nothing():
    game = Game()
    game.send("Gina", f"{CASE}\n\nMy kill:\n/kill Ann")
    assert game.published("flagged") == []


@pytest.mark.parametrize("text", ["My abduction is Ann", "Can I abduct Bea?", "Can I kill Bea?"])
def test_the_games_own_word_for_the_kill_counts(text):
    assert "own_role" in flags(text, terms={"kill": "abduction"})


def test_the_games_own_word_for_the_execution_counts():
    assert flags("When is the exile?", terms={"execution": "exile"}) == ["rules_question"]


@pytest.mark.parametrize("text", ["I am the Pirate Captain", "As captain, I say so", "I'm a spy"])
def test_the_games_own_names_for_roles_count(text):
    game = Game()
    post = messages.read(game.table, text, cook(text), Place.POSTING_PM).post
    names = {"godfather": "Pirate Captain", "goon": "Spy"}
    scene = replace(game.scene, role_names=names)
    [event] = posts.submit(game.state, post, Sent(0, 1, Place.POSTING_PM), scene).events
    assert event.pieces[0].flags == ("own_role",)
    assert flags(text) == []


@pytest.mark.parametrize(
    ("sent", "flagged"),
    [
        ([f"{CASE} [vote]Cal[/vote]", CASE], ["Ann"]),
        ([CASE, "[vote]Cal[/vote]", CASE], ["Ann"]),
        ([f"{CASE} [vote]Cal[/vote]", CASE, "[vote]Dov[/vote]"], []),
        ([f"{CASE} [vote]Cal[/vote]", f"{CASE} [unvote][/unvote]"], []),
        ([f"{CASE} [vote]Cal[/vote]", "[unvote][/unvote]", CASE], []),
        ([CASE, CASE], []),
    ],
)
def test_a_post_that_drops_the_vote_is_flagged_until_it_has_one(sent, flagged):
    game = Game()
    for text in sent:
        game.send("Ann", text)
    assert game.published("flagged") == flagged


@pytest.mark.parametrize(
    ("sent", "after_edit"),
    [
        ([f"{CASE} [vote]Cal[/vote]", CASE], ["dropped_vote"]),
        ([CASE * 3, CASE], ["shrunk"]),
        ([f"{CASE} [vote]Cal[/vote]"], ["dropped_vote"]),
    ],
)
def test_an_edit_hides_no_flag(sent, after_edit):
    game = Game()
    for text in sent:
        game.send("Ann", text)
    old, new = (
        messages.read(game.table, text, cook(text), Place.POSTING_PM)
        for text in (sent[-1], f"{CASE}!")
    )
    edit = Edit(game.table, Sent(2, len(sent), Place.POSTING_PM), game.scene).revise(old, new)
    game.take(edit)
    assert warnings_in(game) == after_edit
