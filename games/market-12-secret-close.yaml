# A smaller Market Mafia, in which nobody can snipe the last second: the market closes at a
# secret moment in the last two hours of each day.
# Put in your own category, hosts and players, then: forum-host start market-12-secret-close.yaml
# docs/players/market.md has the rules, and docs/hosts/game-files.md every key.

name: market-12
title: Market Mafia for twelve
rules: market
category: 1
hosts: [hana]
hosts_in_pms: false   # or every trade and receipt would notify them
players: [ann, boris, cyril, dina, edgar, farah, gina, hugo, ines, jonas, kira, otto]

# A day and a night take two days together. Days close at `deadline`; nights run their length.
draft: 24h
day: 36h
night: 12h
deadline: 20:00 UTC
close_window: 2h
approval: 30m    # a draft publishes by itself unless a host holds it

# The draft order is a lot. To set it yourself, list every player, first pick first:
# draft_order: [otto, kira, jonas, ines, hugo, gina, farah, edgar, dina, cyril, boris, ann]

mafia: 3
cash: 100        # dollars for each player
liquidity: 100   # higher makes prices harder to move
