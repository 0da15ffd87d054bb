# Classic Mafia for nine: votes in the topic by day, and orders by PM at night.
# Put in your own category, hosts and players, then: forum-host start classic-9.yaml
# docs/players/classic.md has the rules, and docs/hosts/game-files.md every key.

name: classic-9
title: Classic Mafia for nine
rules: classic
category: 1
hosts: [hana]
players: [ann, boris, cyril, dina, edgar, farah, gina, hugo, ines]

# One card for each player. You may instead name a ready set-up, as in `setup: semi-open-9`.
setup: [town cop, town doctor, 5 townie, mafia roleblocker, goon]
open: true   # false keeps the set-up secret

# Days close at `deadline`, or at a hammer; nights run their length.
day: 48h
# night: 24h   # the default, unless a ready set-up has no nights
deadline: 17:00 UTC
approval: required

hammer: true
at_deadline: plurality
ties: lot
flips: role

# The hosts read the control PM and the chats, and players' questions are brought to them there.
hosts_in_pms: false
