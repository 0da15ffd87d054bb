# What Classic and Market both say: of roles, night orders, results, deaths and chats.

# The titles and texts of roles are in games/roles/. To rename one in a game, use `role_names`.
title:
  as_given: "{name:text}"
  townie: Vanilla Townie
declared: "{text}"

# How to write an order, and an order as it was read.
form:
  name: Name
  targets: "`/{verb} {names:commas}`"
  no_target: "`/{verb} tonight`"
  to: "`/{verb} Name to Name`"
  and: "`/{verb} Name and Name`"
order:
  usual: "{verb}<< {target:name}>><<, {others:each_name|commas}>><< with {using:listed}>>"
  to: "{verb} {target:name} to {others:names}<< with {using:listed}>>"
  and: "{verb} {target:name} and {others:names}<< with {using:listed}>>"
orders: |
  {lines:lines}

  {timing}
order_help:
  unlimited: "- {form}: every <<{nights} >>night<<, {but:commas}>>."
  limited: "- {form}: on {uses} <<{nights} >>{uses:night/nights} of your choice<<, {but:commas}>>."
  one_night: "- {form}: on Night {nights} only."
  by_day: >
    - {form}: once a day<<, {but:commas}>><<; {uses} {uses:use/uses} left>>. Send it
    here<<{is_attack} or in the game topic>> while the day is open. It acts at once, and is final.
  first:
    night: from Night {first} on
    day: from Day {first} on
  rests: but not twice running
  asleep: "- {form}: not until you are told that the role has woken."
  boost:
    attack: "- Add `with {boost}` to the end of an attack's order: {uses} {uses:use/uses} left."
    any: "- Add `with {boost}` to the end of an order: {uses} {uses:use/uses} left."
  used_up: "- {form}: used up."
  avenge: "- `/avenge Name` lasts until you change it, and `/avenge nobody` takes nobody along."
  cancel:
    idle: "- `/cancel action`: do nothing tonight."
    by_lot: "- `/cancel action`: withdraw your order, and leave it to the lot."
  kill: |
    - `/kill Name`: your whole team's one kill a night. Send it here or in the {team:side} chat.
    <<{has_partners}- `/kill Name by Partner`: have a partner perform it.>>
  cancel_kill:
    optional: "- `/cancel kill`: kill nobody tonight."
    compulsory: "- `/cancel kill`: withdraw it. Your team must kill, so the lot then decides."
  timing: >
    Send a night order at any time from the morning on.
    The latest counts<<{has_several}, as you may use one ability a night>>, and none carries over to the next
    night.<<{must_choose} On a night when you perform the kill, you cannot also use a role.>>

# Answers to orders.
order_receipt:
  action: >
    **Night {night}: {order}.**<<{is_last_use} This will spend your only remaining use.>><<
    This will spend one of your {uses} uses.>>
  no_action: "**Night {night}: no action.** You can still send one until the night ends."
  others_stand: "**That order is withdrawn.** Still standing for Night {night}: {orders:commas}."
  by_lot: "**Night {night}: no order.** You must act, so unless you send one, it is drawn by lot."
  vengeance: >
    **If you are executed, {action.target:name} dies with you.**
    This lasts until you change it, or send `/avenge nobody`.
  no_vengeance: >
    **If you are executed, you take nobody along.** To change that, send `/avenge Name`.
order_replaced: "You have one role action a night, so your order to {order} no longer stands."
kill_order:
  by_lot: >
    **No kill is set for Night {night}**, on the word of {who}. The kill is compulsory, so it is drawn
    by lot unless one of you sends `/kill Name`.
  set: >
    **Night {night}'s kill: {kill.target:name}**,
    performed by {kill.performer:name}<< with {kill.using:listed}>><< and ordered by {who}>>.
  none: >
    **No kill is set for Night {night}**, on the word of {who}. To set one, send `/kill Name`.
sender:
  host: a host
  player: "{seat:name}"
not_accepted: >
  **Order not accepted:** {typed:code}. {why}<<{earlier_stands} Any earlier order stands.>>
order_refused:
  dead: You are dead, and can give no orders.
  game_over: The game is over.
  not_your_role: >
    You do not have that order.
    <<Your role has {forms:commas}.>><<{has_none}`/help please` lists yours.>>
  spent: You have used that ability up.
  wrong_night: >
    Your role acts only on {nights} nights, and this order would be for Night {night}.
    Send it again once that night is over.
  one_night: Your role acts only on Night {nights}, and this order would be for Night {night}.
  novice: You are a novice, and cannot use that before Day or Night {first}.
  resting: You cannot use that twice running. Send it again for the time after.
  asleep: You are a backup, and that role still sleeps. You will be told when it wakes.
  no_nights: This game has no nights.
  no_kills: Nobody may attack on Night 0.
  day_only: That order works only by day. Send the order once the day has begun.
  same_twice: "Name two different players: {form}."
  killing: >
    You are to perform the kill, and in this game cannot also use a role.
    First hand it on with `/kill Name by Partner`, or send `/cancel kill`.
  acting: >
    You have ordered a role action, and in this game cannot also perform the kill.
    Add `by` and a partner's name, or first send `/cancel action`.
  no_boost: "{performer:name} has no use of `{boost}` tonight. Send it again without that."
  boost_taken: The last use of `{boost}` is in another order for tonight. Change that one first.
  no_attack: Only an attack can be made with `{boost}`.
  two_actions: That would be two role actions, and you have one a night.
  one_target: "Name one player: {form}<<{is_kill}, or `/kill Name by Partner`>>."
  target_count: "It takes {targets}: {form}."
  unknown_name: "{typed:code} is not a player's name. Copy one from the opening post."
  ambiguous_name: >
    {typed:code} could be {candidates:each_name|either}. Send it again with the full name.
  host_name: "{typed:code} is running the game, not playing it. Name a living player."
  unsure_name: >
    By {typed:code}, did you mean {candidates:each_name|either}? Send it again with the full name.
  dead_target: "{target:name} is dead. Name a living player."
  self_target: You cannot target yourself. Name another player.
  mafia_target: "{target:name} is on your team. Name someone who is not."
  town_performer: "{performer:name} is no partner of yours. After `by`, name yourself or a partner."
  commute_form: "Commuting takes no target: `/commute tonight`."
  performing: >
    You are to perform the kill, and cannot also commute.
    First hand it on with `/kill Name by Partner`, or send `/cancel kill`.
  commuting: >
    You are commuting, and cannot also perform the kill.
    Add `by` and a partner's name, or first send `/cancel action`.
  unavailable: "{performer:name} cannot perform it tonight. Name another performer."
  cancel_form: "Say what to cancel: `/cancel action`<<{is_mafia} or `/cancel kill`>>.<< {note}>>"
targets:
  none: no target
  two: two players
  more: "{count} players"
action_void:
  one: >
    **Your order is void:** {order}. {action.target:name} is dead, and you have spent
    nothing.<<{in_time} To choose someone else, send {form}.>>
  several: >
    **Your order is void:** {order}. A player whom it names is dead, and you have spent
    nothing.<<{in_time} To choose someone else, send {form}.>>
kill_void: >
  **The kill on {kill.target:name} is void**,
  because {gone:name}<<{was_performer}, who was to perform it,>> is dead.<<{in_time}
  No kill is set. To set one, send `/kill Name`.>>

# The answer to `/status`.
status: |
  {heading}

  - {you}
  <<- **Your partners:** {partners:alphabetical|names}>>
  {lines:bullets}

  {end}
deadline: "**{label:phase}.** The deadline is {deadline}."
game_over: "**The game is over.**"
none: none
standing:
  alive: "**You:** {card}; alive"
  dead: "**You:** {card}; dead"
  order: "**Your {orders:order/orders}:** {orders:commas}"
  uses: "**Uses of {verb} left:** {uses}"
  kill: "**The {team:side} kill:** {kill.target:name}, by {kill.performer:name}"
  no_kill: "**The {team:side} kill:** none"
  chat: "**You are in {chat}:** {members:alphabetical|names}"
  report: "**Night {night}:** {parts:sentences}"

# What a player is told at dawn.
night_report: >
  **Night {report.night}.**<< {report.orders:sentences}>><<{is_empty} Nothing to report.>>


  {report.told:bullets}


  {note}


  <<{vengeance_unset}**You have no target for your vengeance.**
  To take someone along if you are executed, send `/avenge Name`.>>
your_order: "Your order: {order}."
told:
  result: "Your action went through: {result}."
  no_result: "Your order to {verb} gave **no result**."
  is-town: "**{about:name} is town**, and has befriended you. The hosts vouch for that."
  recruited: "You were **recruited**, and now win with the {words:listed}, not with the town."
  blocked: "**Your action did not go through.**"
  failed: "**Your action failed.**"
  protected: You were **protected** by a doctor.
  fruit: Someone sent you a **fruit**.
  vanillized: "You were **vanillized**: any role that you had is gone for good."
  followed-by: "**{about:name} followed you.**"
  visited-by: "**{about:name} visited you.**"
  chat: You were put into **{chat}**, which is a PM of its own.
  hosts: "{words:texts|sentences}"
result:
  side: "{about:name} is **{words:listed}**"
  gun: "{about:name} has **a gun**"
  threat: "{about:name} is **a threat** to the town"
  werewolf: "{about:name} is **a werewolf**"
  vanilla: "{about:name} is **vanilla**"
  vanilla-town: "{about:name} is **a vanilla townie**"
  got: "{about:name} was the target of {words:an action/actions} of the {words:kind/kinds} **{words:listed}**"
  acted: "{about:name} **visited someone**"
  motion: "there was **motion**: {about:name} visited someone or had another visitor"
  role: "{about:name}'s role is **{roles:commas}**"
  visited: "{about:name} visited **{seats:alphabetical|names}**"
  visitors: "{about:name} was visited by **{seats:alphabetical|names}**"
  did: "{about:name} used {words:an action/actions} of the {words:kind/kinds} **{words:listed}**"
empty_result:
  threat: "{about:name} is **no threat** to the town"
  werewolf: "{about:name} is **no werewolf**"
  vanilla: "{about:name} is **not vanilla**"
  vanilla-town: "{about:name} is **not a vanilla townie**"
  got: "{about:name} had **no other visit**"
  acted: "{about:name} visited **nobody**"
  motion: "there was **no motion**: {about:name} visited nobody and had no other visitor"
  gun: "{about:name} has **no gun**"
  visited: "{about:name} visited **nobody**"
  visitors: "{about:name} was visited by **nobody else**"
  did: "{about:name} did **nothing**"
  no-result: "**no result**"

# Deaths.
you_died: >
  **You are dead:** {how}. Please post no more in the game topic or the chats of the living until
  the game ends. {winning}
cause:
  execution: you have been executed
  vengeance: the executed player took you along
  night: you did not survive the night
  modkill: the hosts have removed you
  following: another death has brought yours
  slaying: the hosts have ruled that you die
  day: you have been killed by day
fate:
  by_execution: Executed, {phase:phase}
  by_vengeance: Taken along, {phase:phase}
  by_night: Died, {phase:phase}
  by_following: Died, {phase:phase}
  by_day: Killed, {phase:phase}
  by_slaying: Died, {phase:phase}
  by_modkill: Modkilled, {phase:phase}

# Chats.
chat:
  team: the {name:side} chat
  group: the {name}' chat
  neighbourhood: a neighbourhood
  day-chat: a chat for one day
  lasting-chat: a lasting chat for two
thread_title:
  team: "{name:side} chat"
  group: "{name}' chat<< of {seats:alphabetical|each_username|listed}>>"
  dead: dead chat
  neighbourhood: neighbourhood<< of {seats:alphabetical|each_username|listed}>>
  day-chat: Day {day} chat {pair}
  lasting-chat: chat {pair}
pair:
  named: of {seats:alphabetical|each_username|listed}
  unnamed: for two
any_time: by day and night
chat_opened: |
  {welcome}

  The hosts can read this chat. Do not edit or delete your posts in it.
welcome:
  neighbourhood: >
    ## The neighbourhood


    Welcome, {seats:alphabetical|names}. While you live, you may talk here {hours}.
    Anyone who joins later can read all of it, and being here proves nothing about anyone's side.
  day-chat: >
    ## A private chat


    {seats:alphabetical|names}, you may talk here until Day {day} ends.
    Being here proves nothing about either's side.
  lasting-chat: >
    ## A private chat


    {seats:alphabetical|names}, you may talk here until one of you dies.
    Being here proves nothing about either's side.
chat_joined: >
  **{seats:alphabetical|names} {seats:joins/join} this chat** on Day {day},
  and can read everything above.
chat_closed:
  day_over: "**This chat is closed**, because its day is over. Please post no more here."
  death: >
    **This chat is closed**, because one of its two members is dead. Please post no more here.

# What came of each order: for the hosts in a draft, and for everyone in the ending.
deed: "{who}: {order}<<, moved to {deed.redirected_to:name}>> → {outcome}<<; {weak_dies}>>"
doer: "{seat:name}<<{empowered} (empowered)>><<, for the {team:side} team>>"
weak_dies: "{who} is not town, so **the weak {seat:name} dies**"
aimed_at:
  one: "{target:name}"
  several: one of those named
outcome:
  actor_blocked: cancelled, as {seat:name} is blocked<< by {by:name}>>
  actor_jailed: cancelled, as {seat:name} is jailed<< by {by:name}>>
  actor_vanillized: cancelled, as {seat:name} is vanillized<< by {by:name}>>
  actor_disabled: cancelled, as the enablers that it needs are dead
  target_away: fails, as {who} is commuting
  target_empowered: does nothing, as {who} is empowered
  target_ascetic: fails, as {who} is ascetic
  target_stopped: fails, as {who} is rolestopped
  target_friend: fails, as {seat:name} is disloyal and {who} is of the same side
  target_stranger: fails, as {seat:name} is loyal and {who} is of another side
  target_hiding: misses, as {target:name} is hiding
  on_oneself: does nothing, as {seat:name} is its target too
  learned: "result: {result}"
  learned_elsewhere: "the result is {target:name}'s, told under the chosen name: {result}"
  commuted: "{seat:name} is out of reach"
  empowered: "{target:name} is empowered"
  blocked: "{target:name} is blocked"
  jailed: "{target:name} is jailed"
  stopped: "{target:name} is rolestopped"
  redirected: "{target:name}'s actions are redirected"
  swapped: what is aimed at either goes to the other
  hidden: "{seat:name} hides behind {target:name}"
  framed: "{target:name} is framed"
  tailored: "{target:name} is tailored"
  doused: "{target:name} is doused"
  ignited: those whom {seat:name} has doused burn
  nothing_burns: nobody doused is there to burn
  recruited: "{target:name} is recruited"
  unrecruitable: does nothing, as {target:name} cannot be recruited
  no_recruit: no recruit, as one of them dies
  shielded: "{target:name} is shielded"
  shielded_mafia: "{target:name} is mafia, so **the doctor {seat:name} dies**"
  unprotectable: no help, as {target:name} cannot be protected
  guarding: "{target:name} is guarded"
  delivered: it reaches {target:name}
  chat: "{target:name} is put into the chat"
  no_chat: no chat, as one of them dies
  own_chat: no chat, as nobody else is in it
  already_in_chat: "{target:name} is already a neighbour"
  vanillized: "{target:name} is vanillized"
  hit_guard: intercepted, so **the bodyguard<< {by:name}>> dies**
  hit_jail: stopped, as {target:name} is in jail
  hit_shield: stopped by a doctor's shield on {target:name}
  hit_vest: stopped, as {target:name} is bulletproof
  hit_bomb: lands on a bomb, so **{target:name} and {seat:name} both die**
  landed: lands, so **{target:name} dies**
  backfired: "{target:name} looks like no threat, so **{seat:name} dies**"
  for_hosts: a custom order, for the hosts to settle
follows:
  fire: "**{seat:name} dies** in {after:name}'s fire."
  hider: "**{seat:name} dies**, hiding behind {after:name}."
  lover: "**{seat:name} dies** with their lover {after:name}."
  traitor: "**{seat:name} dies**, as their team has only traitors left."
  white_flag: "**{seat:name} dies**, as their team is down to one."
history: |
  [details="Night {night}"]
  <<{idle}Nobody acted.>>
  <<{lines:bullets}>>
  [/details]
pending:
  action: "{seat:name}: {order}"
  kill: "{kill.performer:name}: kill {kill.target:name}"
reasoning:
  step: "*{step:capital}.* {deed}."
  vengeance: "{seat:name} is vengeful, and takes {target:name} along."
  follows: "{line}"
  inherits: "{seat:name} is a universal backup, and takes over from {source:name}."
  by_lot: "{seat:name} had to act and no order stood, so it was drawn by lot."
  no_kill: No {team:side} kill was ordered.
  void: >
    {action.seat:name}'s order to {order} is void,
    as {gone:name} <<{modkilled}was modkilled>><<{died}is dead>>.
  kill_void: >
    The {team:side} kill on {kill.target:name} is void,
    as {gone:name}<<{was_performer}, who was to perform it,>>
    <<{modkilled}was modkilled>><<{died}is dead>>.
custom_order: >
  **{seat:name} sent a custom order: {order}.** It does nothing unless you rule on it,
  with `/slay Name`, `/spare Name` or `/tell Name some words`.

# The hosts' `/slay`, `/spare` and `/tell`.
ruling:
  slay: The hosts rule that **{seat:name} dies**.
  spare: The hosts rule that **{seat:name} lives**.
  tell: 'The hosts tell {seat:name}: "{text:text}"'
overruled: "*Overruled.* {ruling}<<{unsent} This is not sent, as they die tonight.>>"
overrule_void: Your `/{overrule.how}` of {overrule.seat:name} is void, as they were modkilled.
overrule_refused:
  not_night: >
    That works only by night. At other times there are `/modkill Name` and `/answer Name TEXT`.
  dead: "{seat:name} is already dead."
  no_text: >
    Put the words after the name: `/tell {seat:username} You hear footsteps.`
    To take them back, send `/tell {seat:username} nothing`.
  too_long: >
    That is over {longest:number} characters. Shorten it, or write in {seat:name}'s role PM
    yourself.
