# Shapes taken from real games and other bots' bug reports; the words are invented. Format: docs/hosts/referee.md.
# In a script the bot is `hostbot` and the host is `hana`.

# Votes as people write them

- case: "W01 a bold vote"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - - "Ann: I have read the whole day again, and Cal still has not answered the question about his first vote.\n\n**Vote: Bea**"
  expect: {"posted": ["Ann"], "votes": {"Ann": "Bea"}}

- case: "W02 capitals"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - - "Ann: I have read the whole day again, and Cal still has not answered the question about his first vote.\n\nVOTE: Bea"
  expect: {"posted": ["Ann"], "votes": {"Ann": "Bea"}}

- case: "W03 hashes"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - - "Ann: I have read the whole day again, and Cal still has not answered the question about his first vote.\n\n##Vote Bea"
  expect: {"posted": ["Ann"], "votes": {"Ann": "Bea"}}

- case: "W04 a slash"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - - "Ann: I have read the whole day again, and Cal still has not answered the question about his first vote.\n\n/vote Bea"
  expect: {"posted": ["Ann"], "votes": {"Ann": "Bea"}}

- case: "W05 an exclamation mark"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - - "Ann: I have read the whole day again, and Cal still has not answered the question about his first vote.\n\n!vote bea"
  expect: {"posted": ["Ann"], "votes": {"Ann": "Bea"}}

- case: "W06 a call to the bot"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - - "Ann: I have read the whole day again, and Cal still has not answered the question about his first vote.\n\n@hostbot vote Bea"
  expect: {"posted": ["Ann"], "votes": {"Ann": "Bea"}}

- case: "W07 bold in mid-sentence"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - - "Ann: I have read the whole day again, and Cal still has not answered the question about his first vote.\n\nThat settles it, so **vote: Bea** and we can talk tomorrow."
  expect: {"posted": ["Ann"], "votes": {"Ann": "Bea"}}

- case: "W08 a tag left open"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - - "Ann: I have read the whole day again, and Cal still has not answered the question about his first vote.\n\n[vote]Bea"
  expect: {"posted": ["Ann"], "votes": {"Ann": "Bea"}}

- case: "W09 a closing tag without its slash"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - - "Ann: I have read the whole day again, and Cal still has not answered the question about his first vote.\n\n[vote]Bea[vote]"
  expect: {"posted": ["Ann"], "votes": {"Ann": "Bea"}}

- case: "W10 an unvote, then a vote"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - - "Ann: I have read the whole day again, and Cal still has not answered the question about his first vote.\n\n**Unvote, Vote: Bea**"
  expect: {"posted": ["Ann"], "votes": {"Ann": "Bea"}}

- case: "W11 the last of two forms counts"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - - "Ann: I have read the whole day again, and Cal still has not answered the question about his first vote.\n\n[vote]Cal[/vote]\n\nNo, wait.\n\n**Vote: Bea**"
  expect: {"posted": ["Ann"], "votes": {"Ann": "Bea"}}

- case: "W12 a plain unvote"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - - "Ann: I have read the whole day again, and Cal still has not answered the question about his first vote.\n\n[vote]Cal[/vote]\n\nOn second thoughts:\n\n**Unvote**"
  expect: {"posted": ["Ann"], "votes": {}}

- case: "W13 a bold vote alone joins the standing post"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - - "Ann: I have read the whole day again, and Cal still has not answered the question about his first vote.\n\n[vote]Cal[/vote]"
      - "Ann: **Vote: Bea**"
  expect: {"votes": {"Ann": "Bea"}}

- case: "W14 talk of voting is no vote"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - - "Ann: I have read the whole day again, and Cal still has not answered the question about his first vote.\n\nI might vote Bea tomorrow, if nothing changes."
  expect: {"posted": ["Ann"], "votes": {}}

- case: "W15 a quoted plain vote is no vote"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - - "Ann: I have read the whole day again, and Cal still has not answered the question about his first vote.\n\n> **Vote: Bea**\n\nWhy, Cal?"
  expect: {"posted": ["Ann"], "votes": {}}

- case: "W16 a heading about votes is no vote"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - - "Ann: I have read the whole day again, and Cal still has not answered the question about his first vote.\n\n**Vote analysis**\n\nBea moved twice."
  expect: {"posted": ["Ann"], "votes": {}}

# Orders in other bots' styles are taken, and cut

- case: "W20 hashes"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - - "Bea: [vote]Ann[/vote]"
      - "Cal: [vote]Ann[/vote]"
      - "Dov: [vote]Ann[/vote]"
      - "Eve: [vote]Ann[/vote]"
      - "Gina: I have read the whole day again, and Cal still has not answered the question about his first vote.\n\n##kill Dov"
  expect: {"dead": ["Ann", "Dov"], "texts": {"Gina": "I have read the whole day again, and Cal still has not answered the question about his first vote."}}

- case: "W21 a call to the bot"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - - "Bea: [vote]Ann[/vote]"
      - "Cal: [vote]Ann[/vote]"
      - "Dov: [vote]Ann[/vote]"
      - "Eve: [vote]Ann[/vote]"
      - "Gina: I have read the whole day again, and Cal still has not answered the question about his first vote.\n\n@hostbot kill Dov"
  expect: {"dead": ["Ann", "Dov"], "texts": {"Gina": "I have read the whole day again, and Cal still has not answered the question about his first vote."}}

- case: "W22 bold"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - - "Bea: [vote]Ann[/vote]"
      - "Cal: [vote]Ann[/vote]"
      - "Dov: [vote]Ann[/vote]"
      - "Eve: [vote]Ann[/vote]"
      - "Gina: I have read the whole day again, and Cal still has not answered the question about his first vote.\n\n**Kill: Dov**"
  expect: {"dead": ["Ann", "Dov"], "texts": {"Gina": "I have read the whole day again, and Cal still has not answered the question about his first vote."}}

- case: "W23 a usual synonym"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - - "Bea: [vote]Ann[/vote]"
      - "Cal: [vote]Ann[/vote]"
      - "Dov: [vote]Ann[/vote]"
      - "Eve: [vote]Ann[/vote]"
      - "Gina: I have read the whole day again, and Cal still has not answered the question about his first vote.\n\n/nightkill Dov"
  expect: {"dead": ["Ann", "Dov"], "texts": {"Gina": "I have read the whole day again, and Cal still has not answered the question about his first vote."}}

# What may be private is held back

- case: "W30 another game's order"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - - "Gina: I have read the whole day again, and Cal still has not answered the question about his first vote.\n\n/shoot dov"
  expect: {"posted": []}

- case: "W31 an unknown order in lower case"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - - "Gina: I have read the whole day again, and Cal still has not answered the question about his first vote.\n\n/murder dov"
  expect: {"posted": []}

- case: "W32 an aside to the host by name"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - - "Gina: I have read the whole day again, and Cal still has not answered the question about his first vote.\n\nHana, not for the thread: I want Dov gone tonight."
  expect: {"posted": []}

- case: "W33 an aside by mention"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - - "Gina: I have read the whole day again, and Cal still has not answered the question about his first vote.\n\n@hana kill: dov"
  expect: {"posted": []}

- case: "W34 a townie's aside too"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - - "Ann: I have read the whole day again, and Cal still has not answered the question about his first vote.\n\n@hana can you check whether Cal got his role PM?"
  expect: {"posted": []}

- case: "W35 post tags publish it all the same"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - - "Ann: [post]Thanks for hosting, @hana. I have read the whole day again, and Cal still has not answered the question about his first vote.[/post]"
  expect: {"posted": ["Ann"]}

# A message that is no post never becomes one, or replaces one

- case: "W40 a question to the host"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - - "Ann: I have read the whole day again, and Cal still has not answered the question about his first vote.\n\n[vote]Bea[/vote]"
      - "Ann: @hana could you tell me whether the deadline moves when the clocks change on Sunday?"
  expect: {"votes": {"Ann": "Bea"}, "texts": {"Ann": "I have read the whole day again, and Cal still has not answered the question about his first vote.\n\n[vote]Bea[/vote]"}}

- case: "W41 an unknown command"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - - "Ann: I have read the whole day again, and Cal still has not answered the question about his first vote.\n\n[vote]Bea[/vote]"
      - "Ann: /confirm role -- I have read my role and I understand what it does, thank you"
  expect: {"votes": {"Ann": "Bea"}, "texts": {"Ann": "I have read the whole day again, and Cal still has not answered the question about his first vote.\n\n[vote]Bea[/vote]"}}

- case: "W42 asking to leave"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - - "Ann: I have read the whole day again, and Cal still has not answered the question about his first vote.\n\n[vote]Bea[/vote]"
      - "Ann: /out I am sorry, something came up at work and I cannot keep up with this game"
  expect: {"votes": {"Ann": "Bea"}, "texts": {"Ann": "I have read the whole day again, and Cal still has not answered the question about his first vote.\n\n[vote]Bea[/vote]"}}

- case: "W43 another bot's command"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - - "Ann: /votecount"
  expect: {"posted": []}

- case: "W44 a replaced post can be restored"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - - "Ann: I have read the whole day again, and Cal still has not answered the question about his first vote.\n\n[vote]Bea[/vote]"
      - "Ann: Dov keeps agreeing with whoever spoke last, which is how I would play if I wanted to hide in this game."
      - "Ann: /restore post"
  expect: {"votes": {"Ann": "Bea"}, "texts": {"Ann": "I have read the whole day again, and Cal still has not answered the question about his first vote.\n\n[vote]Bea[/vote]"}}

# Ordinary prose goes through whole

- case: "W50 a cited post number"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - - "Gina: I said as much in [post]12[/post], and nobody has answered it since then."
  expect: {"posted": ["Gina"], "texts": {"Gina": "I said as much in [post]12[/post], and nobody has answered it since then."}}

- case: "W51 numbered answers from a mafioso"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - - "Gina: Bea asked me two things, so here are my answers.\n\n1. Yes.\n2. No."
  expect: {"posted": ["Gina"], "texts": {"Gina": "Bea asked me two things, so here are my answers.\n\n1. Yes.\n2. No."}}

- case: "W52 a face"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - - "Gina: I mixed up Cal and Dov again, sorry about that >.<"
  expect: {"posted": ["Gina"], "texts": {"Gina": "I mixed up Cal and Dov again, sorry about that >.<"}}

- case: "W53 a heading about kills"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - - "Gina: Kill analysis\n\nWhoever dies tonight will tell us a lot about who was being listened to."
  expect: {"posted": ["Gina"], "texts": {"Gina": "Kill analysis\n\nWhoever dies tonight will tell us a lot about who was being listened to."}}

# As a real Discourse's composer and engine treat them

- case: "W60 an order pasted from the bot's example comes as code"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - - {"from": "Gina", "in": "role", "text": "/kill Dov"}
      - {"from": "Gina", "in": "role", "text": "`/kill nobody`"}
      - "Ann: I have read the whole day again, and Cal still has not answered the question about his first vote.\n\n[vote]Bea[/vote]"
      - "Cal: I have read the whole day again, and Cal still has not answered the question about his first vote.\n\n[vote]Bea[/vote]"
      - "Eve: I have read the whole day again, and Cal still has not answered the question about his first vote.\n\n[vote]Bea[/vote]"
      - "Otto: I have read the whole day again, and Cal still has not answered the question about his first vote.\n\n[vote]Bea[/vote]"
  expect: {"dead": ["Bea"]}

- case: "W61 a pasted vote as a sentence of its own"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - - "Ann: I have read the whole day again, and Cal still has not answered the question about his first vote. `[vote]Bea[/vote]`."
  expect: {"posted": ["Ann"], "votes": {"Ann": "Bea"}}

- case: "W62 code inside a sentence is still no vote"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - - "Ann: I have read the whole day again, and Cal still has not answered the question about his first vote. You could type `[vote]Bea[/vote]` and end it."
  expect: {"posted": ["Ann"], "votes": {}}

- case: "W63 words that the forum would drop hold the post back"
  rules: correspondence
  seats: {Gina: godfather, Otto: goon, Ann: townie, Bea: townie, Cal: townie, Dov: townie, Eve: townie}
  phases:
    - - "Ann: I have read the whole day again, and Cal still has not answered the question about his first vote.\n\n[spoiler]a hunch[/spoiler] [vote]Bea[/vote]"
  expect: {"posted": []}
