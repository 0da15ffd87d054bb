# What the players of any game with nights say of their results, and in the mafia's chat.

found_mafia:
  - I have a result, and I am not sitting on it. **{name} is mafia**. Do with that what you will.
  - "This will get me shot, but here goes: **{name} is mafia**. It is a night result, not a read."
  - Cop result from last night. **{name} is mafia**, and I will not be moved.
found_town:
  - I have a result that **{name} is town**. Please look elsewhere.
  - "One name off the list: **{name} is town**. Do not ask me how I know."
  - Last night's news is dull but useful. **{name} is town**.
found_gun:
  - "{name} has a gun. Some townies do, but until I hear a claim I say **{name} is mafia**."
  - I found a gun on {name} last night, so my guess is that **{name} is mafia**.
found_no_gun:
  - No gun on {name}, so unless that is a crooked doctor, **{name} is town**.
  - "{name} is unarmed, which is good enough for me: **{name} is town**."
found_killer:
  - I know who went out to kill last night. **{name} is mafia**.
  - My night result has {name} making a kill. Unless that was a vigilante, **{name} is mafia**.
found_visitor:
  - "{name} paid a visit last night to someone who did not wake up. I say **{name} is mafia**."
  - Ask {name} about calling on the deceased. Until I hear a good story, **{name} is mafia**.

mafia_kill:
  - We will never get {name} executed, so it has to be tonight.
  - "{name} is too well trusted. Any objections?"
  - I say {name}, before people start listening.
  - It is {name} tonight, unless one of you has a better idea.
mafia_night:
  - I am most afraid of {name}, for what it is worth.
  - Let us not all push the same name tomorrow. And watch out for {name}.
  - If they come for me, let me go. {name} is the one to worry about.
advice_night:
  - If you have a night order, send it in “Your role”.
