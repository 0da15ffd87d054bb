# Correspondence Mafia as its designer set it. It takes 5 to 15 players.
# docs/hosts/game-files.md has every key.
name: letters-7
title: Correspondence Mafia for seven
rules: correspondence
category: 1              # the number at the end of the category's address
hosts: [hana]
players: [ann, boris, cyril, dina, edgar, gina, otto]   # leave this out to open sign-ups
phase: 24h
deadline: 17:00 UTC
approval: required       # or auto, or a wait such as 30m
hosts_in_pms: false      # players' questions come to the control PM instead
reminders: [4h]          # before the deadline, to those who have not posted
