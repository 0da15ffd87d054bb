# What Market Mafia says outside its pages. What it shares with Classic is in night.yaml.
# A price is that of YES, unless the sentence names the share.

phase:
  D: Day {first}
  N: Night {first}
  draft: Role draft
owed:
  pick: a pick
  action: a night action
  kill: the mafia's kill

# Roles. Their titles and powers are in games/roles/market.yaml.
role_heading:
  usual: "**{usual}**"
  renamed: "**{name:text}** ({role:code})"
flip:
  with_role: "{side} {role}"
  no_role: "{side}, with no role"

# How to write orders, and the answers to `/help` and `/status`.
pick_form: "`/pick {role}<<{is_short} please>>`"
trade_orders: |
  - `/buy 20 yes Name` buys 20 YES shares: you think that Name is mafia.
  - `/buy $15 no Name` spends $15 on NO shares: you think that Name is town. Add `max 80` to stop when NO costs 80%.
  - `/buy all yes Name` spends all your cash.
  - `/sell all yes Name` sells your shares back. Add `min 40` to stop at 40%.
  - `/quote buy $15 no Name` prices a trade without making it.
  - `/prices please` shows every price, and `/portfolio` your cash and shares.
forum_limits: >
  The forum refuses a PM of under 10 characters, or one that repeats what you sent in the last five
  minutes. To get past both, add ` -- ` and any words, which I ignore:
  <<{can_pick_cop}`/pick cop -- please`, >>`/buy $5 yes Name -- again`.
help: |
  **What you can send here**, each order on a line of its own

  {orders}

  {forum_limits} For anything else, ask the hosts here.
orders_of:
  the_dead: You are dead, so only `/portfolio`, `/prices please` and `/status please` are left to you.
  the_living: >
    <<{pick_form} picks a role, and `/cancel pick` takes it back.
    The roles are {settings.roles:codes|commas}. Trading starts on Day 1.>>


    {trade_orders}


    {night_orders}


    `/status please` shows your orders, your results and the deadline.
standing:
  pick: "**Your pick:** {role}"
  no_pick: "**Your pick:** none yet"

# The draft.
pick_receipt:
  first: >
    **Your pick: {role}.** You pick first, so it is yours. You can change it until {deadline}.
  second: >
    **Your pick: {role}.** You get it unless the player ahead of you picks it too.
    You can change it until {deadline}.
  later: >
    **Your pick: {role}.** You get it unless one of the {ahead} players ahead of you picks it too.
    You can change it until {deadline}.
  none: "**You have no pick.** Unless you send one by {deadline}, you get no role."
order_refused:
  too_early: "Night orders are taken from Day 1 on. For now, pick a role: {pick_form}."
  draft_over: The draft is over. `/status please` shows your role.
  unknown_role: Pick one of {settings.roles:codes|commas}.
  cancel_form: "Say what to cancel: `/cancel pick`. Trades are final."
trades_are_final: Trades are final.
new_draft_order: |
  **The hosts have changed the draft order.** Picks that you have sent still stand.

  {order:each_mention|numbered}
draft_order_refused:
  too_late: The draft order is unchanged. The roles have been given out.
  unclear_name: The draft order is unchanged. {typed:code} does not name exactly one player.
  named_twice: The draft order is unchanged. {seat:name} can have only one place.
  left_out: >
    The draft order is unchanged. List every living player, first pick first.
    You left out {seats:names}.

# Trades and quotes.
trade_receipt:
  buy: >
    **Bought {trade.shares:shares} {trade.share:upper} on {trade.target:name}
    for {trade.cost:abs|money}**<<{at_limit}, stopping at your limit>>.
    YES is now {trade.price:percent}. Cash: {cash:money}.<< Top: {top:commas}.>>


    {warning}
  sell: >
    **Sold {trade.shares:shares} {trade.share:upper} on {trade.target:name}
    for {trade.cost:abs|money}**<<{at_limit}, stopping at your limit>>.
    YES is now {trade.price:percent}. Cash: {cash:money}.<< Top: {top:commas}.>>


    {warning}
top_price: "{seat:name} {price:percent}"
big_move:
  buy: >
    ⚠ **That moved the price by {points} points**, from {was:percent}.
    `/quote buy $50 yes Name` prices a trade first, and `max 60` after a trade stops it at that
    price.
  sell: >
    ⚠ **That moved the price by {points} points**, from {was:percent}.
    `/quote buy $50 yes Name` prices a trade first, and `min 40` after a trade stops it at that
    price.
quote:
  buy: >
    **Quote, not a trade:** buying {trade.shares:shares} {trade.share:upper} on {trade.target:name}
    would cost **{trade.cost:abs|money}**<<{at_limit}, stopping at your limit>>.
    YES would go from {was:percent} to {trade.price:percent}, and you would have {cash:money}.
    Prices move; to make the trade, send {order:order}.
  sell: >
    **Quote, not a trade:** selling {trade.shares:shares} {trade.share:upper} on {trade.target:name}
    would bring **{trade.cost:abs|money}**<<{at_limit}, stopping at your limit>>.
    YES would go from {was:percent} to {trade.price:percent}, and you would have {cash:money}.
    Prices move; to make the trade, send {order:order}.
no_quote: |
  I cannot quote that, because as a trade it would get this answer:

  {answer:quoted}

  A quote is written like `/quote buy $10 yes Name`.
no_trade: "**No trade:** {order:order}. {why}"
trade_form:
  buy: "`/buy $10 yes Name`"
  sell: "`/sell 10 yes Name`"
trade_refused:
  dead: You are dead, so your shares are frozen. They still pay.
  game_over: The game is over.
  market_closed: The market {when}. Send it again when the next day is announced.
  unknown_name: >
    {typed:code} is not a player's name. Trades are final, so I do not guess at spellings:
    copy the name from the board.
  ambiguous_name: >
    {typed:code} could be {candidates:each_name|either}. Send it again with the full name.
  dead_target: "{target:name} is dead, so that market is closed for good. Trade on a living player."
  own_market: In this game you may not trade in your own market. Name another player.
  no_name: "Name the player: {form}."
  no_share: "Say either YES (mafia) or NO (town): {form}."
  no_amount: "Say how much: `20` for shares, `$15` for dollars, or `all`. For example, {form}."
  bad_amount: >
    {typed:code} is not an amount. Write `20` for shares, `$15.50` for dollars, or `all`,
    with at most two decimals after a point.
  negative: >
    An amount cannot be negative. To bet that someone is town, buy NO;
    to undo a bet, use `/sell 10 yes Name`.
  zero: The least that you can trade is 0.01.
  huge: That is more than the whole market holds. For as much as you can, write `all`.
  wrong_limit:
    buy: A buy takes one limit, written like `max 80`.
    sell: A sale takes one limit, written like `min 20`.
  bad_limit:
    buy: A limit is a price in percent, between 0 and 100, such as `max 80`.
    sell: A limit is a price in percent, between 0 and 100, such as `min 20`.
  past_limit:
    buy: >
      {share:upper} on {target:name} is at {price:percent}, which leaves no room within your limit.
      Orders do not wait: send it again with a higher limit, in percent.
    sell: >
      {share:upper} on {target:name} is at {price:percent}, which leaves no room within your limit.
      Orders do not wait: send it again with a lower limit, in percent.
  no_cash: "You have no cash. Sell some shares first: `/portfolio` lists them."
  unaffordable: >
    That costs {cost:money}, and you have {cash:money}.
    Write `all` as the amount to spend it on {affordable:shares} shares.
  too_few_held: >
    You hold only {held:shares} {share:upper} on {target:name}, worth {worth:money}.
    Write `all` as the amount to sell them.
  not_held: You hold no {share:upper} on {target:name}. To bet the other way, buy {other:upper}.
  two_readings: I can read that in two ways. Put `@` before the player's name.
  form: "Send one trade a line, with an amount, YES or NO, and one player: {form}."
closed:
  draft: opens on Day 1
  day: has closed for today
  night: is shut at night

# A player's money.
portfolio: |
  **Cash: {portfolio.cash:money}.**<<{is_empty} You hold no shares.>>

  {holdings:bullets}

  <<{is_frozen}Your shares are frozen, and still pay.>>
holding:
  traded: >
    {shares:shares} {share:upper} on **{target:name}** at {price:percent}:
    would sell for {worth:money}
  revealed: "{shares:shares} {share:upper} on **{target:name}**, revealed: will pay {worth:money}"
cash_at_dawn: "<<Your shares paid **{payout:money}**. >>You have {cash:money} in cash."

# Prices and trades in public, and the answer to `/prices`.
hours: >
  The market closes at
  <<a secret moment in the last {settings.close_window:duration} before >>**{deadline}**,
  and the highest price is executed.<<{has_overtime} A late change of lead brings overtime.>>
prices:
  open: |
    **If the market closed now, {on_top}.**

    {table}
  shut: |
    **The market is closed.**

    {table}
new_leader: |
  **The lead has changed.** At the prices of {at:date}, {on_top}.

  {table}

  [The opening post]({topic_url}) has every price.
overtime:
  extended: >
    **Overtime: the market now closes at {closes:date}.** The lead has changed, and {on_top}.
    Another change of lead moves the close again.


    {table}
  final: >
    **Overtime: the market now closes at {closes:date}.** The lead has changed, and {on_top}.
    No trade can move the close any further.


    {table}
on_top:
  one: "{leaders:names} would be executed"
  few: a lot would pick {leaders:each_name|either}
  many: a lot would pick one of the {count} tied at the top
price_table: |
  | Alive | YES | Day {day} |
  |---|--:|--:|
  {rows:lines}
price_row:
  leader: "| **{seat:name}** | {price:percent} | {change:change} |"
  usual: "| {seat:name} | {price:percent} | {change:change} |"
trade_line: >
  <<{seat:name}>><<{is_unnamed}Someone>> {did} {shares:shares} {share:upper} on **{target:name}**
  for {cost:abs|money} → {price:percent}
bought: bought
sold: sold

# Chats and deaths.
welcome:
  mafia: >
    ## The mafia chat


    The mafia: **{seats:alphabetical|names}**.
    You may talk here at any time, also during the draft, until you die.


    From Day 1 on, any of you can set the coming night's kill, here or in your role PM, on a line of
    its own: `/kill Name`, or `/kill Name by Partner` to say who performs it. The latest order
    stands, and `/cancel kill` calls it off. Picks, trades and role actions go in your role PM.


    {forum_limits}
neighbourhood_title: the neighbourhood
winning_when:
  killed: >
    You still win or lose with your side, and your shares still pay: `/portfolio` shows them.
  modkilled: "A modkilled player does not win, but your shares still pay: `/portfolio` shows them."
modkill: |
  ## Modkill: {death.seat:name}

  The hosts have removed {death.seat:name}, who was <<{has_role}the >>**{death.flip}**.

  <<{next}>><< {shares}>>

  {living:alphabetical|mentions}
after_modkill:
  goes_on: The phase goes on, with {alive} players alive.
  closed: The phase has closed, and is settled with {alive} players alive.
  shares: Shares in {seat:name} can no longer be traded, and pay out when the market next opens.
earlier_nights: |
  ## The game is over: Nights {first} to {last} revealed

  {nights:paragraphs}

# Why a phase settled as it did, for the hosts.
reasoning:
  picks_settled: >
    **{given} {given:player gets/players get} a role**<<, and {beaten} picked one that had gone>>.<<
    No pick came from {silent:names}.>>
  pick:
    won: "{seat:name} gets the {role}."
    lost: "{seat:name} gets no role: {winner:name} took the {role} first."
    void: "{seat:name}'s pick of the {role} is void, as they were modkilled."
  execution:
    untied: "{seat:name} is executed with the top price, {price:percent}."
    longest: >
      {seat:name} is executed with the top price, {price:percent}:
      tied, but it has stood there longest.
    lot: "{seat:name} is executed with the top price, {price:percent}: tied, and drawn by lot."
  balance:
    usual: "{balance.mafia} mafia and {balance.town} town are alive: {verdict}."
    outnumbered: >
      {balance.mafia} mafia and {balance.town} town are alive;
      the town's unused shots, commute and bomb count for
      {balance.reserves}<<{balance.can_stall}, and its roles may stop the kills>>: {verdict}.
verdict:
  town: town wins
  mafia: mafia wins
  draw: a draw
  none: play goes on
