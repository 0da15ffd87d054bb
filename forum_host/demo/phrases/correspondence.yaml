# What the simulated players write. Each list is shuffled, and used up before it is used again.

# How a post is sent: player.py acts these out.
slips: [misses the phase, is late, writes too much, misspells, edits, forgets the vote,
        thanks the bot, none, none, none, none, none, none, none, none, none, none, none]

hello:
  - Good evening, all. One letter a day suits me, as I do my best thinking in the bath.
  - Dear town, I am one of you, and I realise that six other letters will say so too.
  - Hello! Remember that only the Godfather matters. Catching the Goon just buys us time.
  - First game in this format. It is odd to write without knowing what anyone else has said.
  - "A proposal: everyone votes in every phase. Votes are the only evidence that we will get."
  - Morning. The mafia cannot talk to each other either, so watch for people sending signals.
  - I have made tea and a spreadsheet. One of them is already cold.
  - Let us not rush. A day has five phases, and each one that we use is a free round of evidence.
nickname:
  - Call me {name}, everybody does.
  - Call me {name}, it saves characters.
  - Call me {name}, by the way.
first_vote:
  - I rolled a die and it said {name}, which is as good a case as anyone has today.
  - I start with {name}, who fooled me completely the last time we played.
  - Somebody has to be first, and I would like to see how {name} takes a little pressure.
  - My vote goes to {name}, for signing up with suspicious enthusiasm.
  - Nothing personal, {name}, but I learn more from your defence than from anyone else's.
  - I have a feeling about {name}, and no evidence whatever.
  - If I were dealing the cards, I would have made {name} the Godfather.
  - An opening vote on {name}, to be withdrawn on receipt of one good letter.

# The news
no_majority:
  - No majority, which is fine for now, but we cannot scatter like this all day.
  - I read every letter twice. You all sound innocent, and that is annoying.
  - That count tells me more than the letters did.
  - Another day, another stack of mail. Here is where I have got to.
  - We are talking past each other. Please pick a wagon that can get there.
  - The spreadsheet has grown a second tab.
  - Short one today, as I am writing on the train.
  - The mafia will be happy with that count. Nobody had to commit to anything.
last_phase:
  - Last phase. A tie lets the Godfather choose, so do not split the vote.
  - The most votes decide tonight, so this is no time for a vanity wagon.
  - We are out of phases, and I would rather be wrong together than hand the mafia a tie.
under_fire:
  - It is an odd feeling to open the mail and find {votes} votes for oneself.
  - "To the {votes} who voted for me: no offence taken, but the clock is running."
  - I can survive {votes} votes, but the town cannot afford many more mistakes.
  - That makes {votes} votes on me! I am town, and you will feel silly when you see the card.
  - I count {votes} votes on me and not one argument. Look at who is hiding on that wagon.
  - If I go today, remember the {votes} who put me there.
  - So I am a wagon now. The {votes} of you are welcome to explain yourselves.
  - I woke up to {votes} votes. Ask yourselves why it was so easy to get them.
my_mistake:
  - I am sorry, {name}. I was sure, and I was wrong.
  - Well, that was a disaster, and my vote on {name} was part of it.
  - "{name} was town, so I have thrown out my notes and started again."
  - I helped to send {name} off, and I doubt that everyone beside me did it honestly.
their_mistake:
  - I was not on {name}, and I would like that noted.
  - Poor {name}. That wagon filled up far too smoothly to be all town.
  - We lost {name} for nothing. We cannot afford another day like that.
goon_executed:
  - "{name} was the Goon! Good, but the one who matters is still writing to us."
  - One down. Now, who was oddly gentle with {name}?
  - I enjoyed seeing that card, {name}. The Godfather has nobody left to switch with.
  - So {name} was mafia. I have reread every letter with that in mind.
killed:
  - They chose {name}, so {name} was either right or too well trusted.
  - Rest well, {name}. I have gone back through your letters.
  - Why {name}, of all people? Somebody was worried.
switched:
  - They switched! So we were getting close to the Godfather.
  - A switch means that somebody felt the heat. Look at who had votes.
  - So the crown has moved, and yesterday's best suspect may now be a mere Goon.
  - The mafia have spent their switch, and I take that as a compliment.

# Under a quote
defend:
  - That is not a case, {name}, it is a mood.
  - You could write this about anyone here, {name}. Why me?
  - Fair enough, {name}, but I am town, and your vote is wasted on me.
  - I would have said the same in your place, {name}. It is still wrong.
  - I have read this three times, {name}, and I am still looking for the crime.
  - Keep this letter, {name}. You will want it for the apology.
agree:
  - This is the best point that anyone has made.
  - "{name} got there before me."
  - I dismissed this at first, and it has been nagging at me since.
  - Yes. I would like to see an answer to it.
  - I came to the same place by another road, {name}.
  - Quoting this so that nobody can claim to have missed it.
pick_apart:
  - Do you believe this, {name}? It reads as if the vote came first and the reason after.
  - This is the line that bothers me. It is so very safe.
  - A townie would be less sure of this, I think.
  - How convenient, {name}.
  - I have written that sentence myself, {name}, and I was mafia at the time.

# The case
was_on_wagon:
  - "{name} helped to vote out {other}, and I do not think that it was an honest mistake."
  - There was mafia on the {other} wagon, and {name} is the one who fits.
  - I keep coming back to how comfortable {name} looked voting for {other}.
  - Of those who buried {other}, it is {name} whose reasons I believe least.
  - "{name} voted for {other} when it counted, and we know what {other} was."
victim_suspected:
  - "{other} voted for {name} and was dead by morning. I can add that up."
  - The last vote that {other} ever cast was on {name}, and I mean to honour it.
was_silent:
  - "{name} sent nothing at all, and silence is the cheapest disguise there is."
  - No letter from {name}, who may be hoping that we forget.
  - I cannot read {name} without something to read.
did_not_vote:
  - "{name} wrote a whole letter and has no vote to show for it."
  - I want a vote from {name}, and this is how I am asking.
voted_for_me:
  - I know that I am town, so {name} is either mistaken about me or lying.
  - It may look like spite, but {name} picked me as the easy target.
  - "{name} came for me on very little, and I want to know why."
  - I have tried to see the vote from {name} as an honest one, and I cannot.
changed_vote:
  - "{name} hopped over to {other} rather lightly, as if any name would do."
  - I do not like how quickly {name} dropped one suspect and took up {other}.
  - The move by {name} to {other} looks like someone testing the wind.
lone_vote:
  - "{name} is parked alone on {other}, where a vote can do no harm and draw no blame."
  - Nobody else voted for {other}, which makes it a fine place for {name} to hide.
  - That lonely vote on {other} tells me that {name} wants to look busy.
staying:
  - Nothing that I read has moved me off {name}.
  - I am staying on {name}, and I would welcome some company.
  - "Same vote as before: {name} has still not said one risky thing."
  - The longer I look at {name}, the less I like it.
  - I tried to talk myself out of {name}, and failed.
  - "{name} again, and I will keep it up until somebody shows me better."
joining:
  - "{name} had {other} votes, and I am ready to add mine."
  - I am not certain about {name}, but we need a majority and this is the nearest.
  - The {other} of you on {name} have worn me down.
  - My own suspect is going nowhere, so I will try {name}.
  - I would sooner find out about {name} now than argue about it for another week.
hunch:
  - "{name} is being agreeable to everyone, and it makes my teeth itch."
  - I have ruled people out one by one, and {name} is who is left.
  - "{name} writes like someone who already knows the answer."
  - I cannot remember one thing that {name} has said, which is how I would play it as mafia.
  - Every letter from {name} is polished, and none of them is curious.
trust:
  - I would be sorry to lose {name}, who is asking the right questions.
  - My one firm read is that {name} is on our side.
  - Leave {name} alone, please.
  - "{name} reads as town to me."
  - For what it is worth, I trust {name}.
  - I will not be voting for {name} today.
  - If {name} is mafia, I will eat the spreadsheet.
  - "{name} seems to be really trying to solve this."

ghost:
  - Greetings from the graveyard, where the mail is slow but the company is honest.
  - Being dead does wonders for the concentration.
  - You have seen my card, so for once you know exactly who is talking.
  - A short note from beyond.
ghost_read:
  - Please take a hard look at {name}.
  - If I still had a vote, {name} would have it.
  - From down here it is plainly {name}.

late:
  - Sorry, I had the time zone wrong.
  - Late, I know. The cat was on the keyboard.
  - Apologies to our host for the late delivery.
cut:
  - (I had a page of notes here, but the limit ate them.)
  - (The long version did not fit. You are welcome.)
afterthought:
  - "PS: I am less sure than I sound."
  - "PS: having slept on it, I stand by every word."
  - "PS: please say whom you trust, too. It helps later."
notes:
  - Who voted early, who voted late, and who waited to see which way the wind was blowing.
  - Who answers questions, and who answers a slightly different question at great length.
  - Which pairs have never voted for each other, and whether that can still be chance.
  - What each of us would do as the Goon, with no way to ask the Godfather for advice.
