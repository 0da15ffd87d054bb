# What the simulated traders write. Each list is shuffled, and used up before it is used again.

# How a trade goes wrong: trader.py acts these out.
slips: [misspells a name, bets too much, leaves out YES or NO, trades after the close,
        tries to edit a trade]

buy_forms:
  - /buy ${stake} {side} {name} max {limit}
  - /buy ${stake} {side} {name}
  - /buy {side} @{name} ${stake}
  - /buy {stake}$ {name} {side} max {limit}
  - /buy {stake} {side} {name}

buying_yes:
  - "{name} at {price}% is a bargain. I am buying, and I suggest that you do too."
  - I have put money on {name}. Call it a hunch with a receipt.
  - Does anyone have a good word to say for {name}? No? Then {price}% is too low.
  - "{name} has been very careful, and careful is how I would play it as mafia."
  - I went through the trades twice, and I keep ending up at {name}.
  - Talk is cheap, so I am backing this one with cash. YES on {name}.
  - If {name} is town, I am about to be poor as well as wrong.
  - Why is {name} only at {price}%? Somebody is sitting on that price.
  - My read is {name}. Anyone who disagrees is welcome to take my money.
  - "{name}, I would love to hear whom you suspect. Until then I am buying."
  - We have to execute somebody, and I would rather it were {name} than a coin toss.
  - Adding a little on {name}. Watch who rushes in to push it back down.
  - I do not love any of these prices, but {name} at {price}% is the least bad.
  - Gut says {name}. Gut has been wrong before, but it has never been shy.
buying_no:
  - "{price}% on {name} is a stampede, not a case. I am taking the other side."
  - Can anyone explain the price on {name} without pointing at the price on {name}?
  - I think that {name} is one of us, and at {price}% I am being paid well to say so.
  - Buying NO on {name}. Thank you all for the discount.
  - The mafia would love us to settle on {name}. Look at who started it.
  - "{name} at {price}%? I have seen better cases in a luggage shop."
  - I am not defending {name}, I am defending arithmetic. Most of us are town.
  - Nothing that {name} has done is worth {price}%. NO for me.
  - Before we execute {name}, would one buyer care to give a reason?
  - That run on {name} came too fast to be honest.
trusting:
  - I get a good feeling from {name}, so I have bought some NO.
  - Putting a little on {name} being town. Slow money, but honest.
  - "{name} trades like someone with nothing to hide."
  - NO on {name}, as a vote of confidence that happens to pay.
on_top:
  - I see that I am at {price}%. I am town, and those shares will pay you nothing.
  - Top of the board, and not one of you has asked me a question.
  - Whoever pushed me to {price}% has made a very expensive mistake.
  - If I go today, read the list of my buyers with care.
  - Flattered as I am by {price}%, it is free money for anyone who buys NO.
selling:
  - I am selling my YES on {name}. At {price}% somebody else can hold it.
  - Changed my mind about {name}, and I am getting out while I can.
  - Closing my position on {name}. No hard feelings, I hope.
  - I have cooled on {name}, and I need the cash for better ideas.
broke:
  - I am out of cash, so somebody please buy {name} for me.
  - All my money is tied up. If I had any, it would go on {name}.
  - Broke, but not silent. Keep an eye on {name}.

mafia_executed:
  - The market works! Goodbye, {name}, and thank you for the dividend.
  - Now look at who was holding NO on {name}.
  - I would like it known that I always suspected {name}, if not with money.
  - One fewer. Whoever bought {name} early has earned some trust.
townie_executed:
  - Sorry, {name}. So much for the wisdom of crowds.
  - Somebody pushed {name} to the top, and I doubt that it was all honest money.
  - That is what comes of buying a price because it is rising. Rest well, {name}.
  - An expensive lesson. Tomorrow I want reasons before trades. Sorry, {name}.

chat:
  - Just between us, I do not trust {name}.
  - I am thinking of going big on {name} tomorrow. Talk me out of it?
  - Nice to have somewhere quiet. What do you make of {name}?
  - If I die tonight, look at {name} for me.
mafia_draft:
  - Evening, colleagues. I am trying for {role}.
  - I have picked {role}, so that the town cannot have it.
  - Going for {role}. Remember that trades are public, so do not all defend each other.
  - Mine is {role}, if it lasts until my turn.
  - I have put in for {role}. Try to look poor and confused.
  - Picking {role}. May the market be ever inefficient.
advice_draft:
  - "Your side is in “Your role”. Reply there with a pick: /pick gunsmith."
advice_day:
  - "Talk in the game topic, and trade in “Your role”: /buy $10 yes Name."
