# What the simulated voters write. Each list is shuffled, and used up before it is used again.

# As people really write them.
vote_forms:
  - "[vote]{name}[/vote]"
  - "**Vote: {name}**"
  - "VOTE: {name}"
  - "**vote {name}**"
  - "##vote {name}"
  - "/vote {name}"

first_vote:
  - I rolled a die and it said {name}, which is as good a case as anyone has yet.
  - Somebody has to be first, and I would like to see how {name} takes a little pressure.
  - "{name} signed up with suspicious enthusiasm."
  - "{name} fooled me completely last game, and I hold grudges."
  - Good morning, all. I have a feeling about {name}, and no evidence whatever.
  - If I were dealing the cards, {name} would have the red one.
hunch:
  - "{name} is being agreeable to everyone, and it makes my teeth itch."
  - I have ruled people out one by one, and {name} is who is left.
  - "{name} posts like someone who already knows the answer."
  - I cannot remember one thing that {name} has said, which is how I would play it as mafia.
  - Lots of summary from {name}, and not one opinion.
  - I reread the thread, and I keep stopping at {name}.
was_on_wagon:
  - "{name} helped to vote out {other}, and I doubt that it was an honest mistake."
  - There was mafia on the {other} wagon, and {name} is the one who fits.
  - I keep coming back to how comfortable {name} looked voting for {other}.
believing:
  - I believe the claim, so it has to be {name}.
  - If the result on {name} is a lie, we will know whom to execute tomorrow.
  - A result beats a read. Sorry, {name}.
voted_for_me:
  - I know that I am town, so {name} is either mistaken about me or lying.
  - It may look like spite, but {name} picked me as the easy target.
  - "{name} came for me on very little, and I want to know why."
joining:
  - My own suspect is going nowhere, so I will try {name}.
  - I am not certain about {name}, but this is the wagon that can get there.
  - You have worn me down on {name}.
  - I would sooner find out about {name} now than argue about it all week.
  - The defence from {name} did more to persuade me than the case did.
hammer:
  - We have heard enough, I think. Any last words, {name}?
  - Somebody has to drop the hammer. Goodbye, {name}.
  - Nobody is changing their mind now, so let us see the card.
shooting:
  - I have a gun, and I am tired of talking.
  - We can save ourselves a vote. Stand back, everyone.
  - If I am wrong about this, I apologise in advance.
advice_by_day:
  - "Your role can act today: “Your role” says how."
under_fire:
  - I am town, and you will all feel silly when you see the card.
  - So I am a wagon now. Look at who is hiding on it.
  - Plenty of votes on me, and not one argument among them.
  - If I go today, remember who put me there.
advice_day:
  - "Talk and vote in the game topic: [vote]Name[/vote]. A majority ends the day at once."
