# A game of your own invention, for nine. The bot deals, counts the votes and keeps the clock.
# You read what the players wrote each night, rule with /slay and /tell, and name the winners with /end.
# Put in your own category, hosts, players and cards, then: forum-host start manual-9.yaml
# docs/hosts/manual.md tells how to run it, and docs/hosts/game-files.md has every key.

name: manual-9
title: Smugglers in the harbour
rules: classic
manual: true
category: 1
hosts: [hana]
players: [ann, boris, cyril, dina, edgar, farah, gina, hugo, ines]

# Each card has a name, a side and a text in Markdown. It may have a count, a chat to share,
# and a flip, which the public sees in place of the text.
setup:
  - name: Fisher
    side: harbour
    count: 5
    text: You have your voice and your vote. **You win when both smugglers are gone.**
  - name: Lighthouse Keeper
    side: harbour
    text: |
      Each night, name a player. At dawn you learn whether they left their house.

      **You win when both smugglers are gone.**
  - name: Smuggler
    side: smugglers
    count: 2
    chat: cove
    text: |
      Each night, agree in the cove who is to vanish, and which of you rows out for them.

      **You win when the smugglers are half of the living.**
    flip: One of two who know each other, and make a player vanish each night.
  - name: Castaway
    side: castaway
    text: You only want a passage home. **You win if you are alive at the end**, whoever else does.
open: true   # false keeps the cards secret
flips: role  # or side, or none

# Days close at `deadline`, or at a hammer; nights run their length.
day: 48h
night: 24h
deadline: 17:00 UTC
approval: required  # a night waits for you whatever this says
