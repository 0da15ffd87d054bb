# Market Mafia at the size that its designer set: 18 town and 6 mafia.
# Put in your own category, hosts and players, then: forum-host start market-24.yaml
# docs/players/market.md has the rules, and docs/hosts/game-files.md every key.

name: market-24
title: Market Mafia for twenty-four
rules: market
category: 1
hosts: [hana]
hosts_in_pms: false   # or every trade and receipt would notify them
players:
  [ann, boris, cyril, dina, edgar, farah, gina, hugo, ines, jonas, kira, lev,
   mira, nadia, otto, pia, quentin, rosa, sven, tomas, uma, viktor, wanda, yusuf]

# A day and a night take two days together. Days close at `deadline`; nights run their length.
draft: 24h
day: 36h
night: 12h
deadline: 17:00 UTC
approval: required

# The designer's market closes at the announced time, so about $110 in the last second can overturn
# a whole day's trading. With these two lines, a late change of the lead lengthens the day instead.
# overtime: 10m
# overtime_limit: 1h

# The designer ordered the draft by scores on the sign-up form. To do so, export the form's
# answers with a name column and a score column, and name the file here. Else the order is a lot.
# draft_scores: sign-ups.csv

mafia: 6
cash: 100        # dollars for each player
liquidity: 100   # higher makes prices harder to move
own_market: true
named_trades: true
