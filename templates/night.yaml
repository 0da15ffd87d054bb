# What Classic and Market both say: of roles, night orders, results, deaths and chats.

# Sides, roles and modifiers. To rename one role in a game, `role_names` is shorter.
title:
  as_given: "{name:text}"
  town: Town
  mafia: Mafia
  townie: Vanilla Townie
  goon: Goon
  beholder: Beholder
  bodyguard: Bodyguard
  bomb: Bomb
  bulletproof: Bulletproof
  commuter: Commuter
  conversationalist: Conversationalist
  cop: Cop
  doctor: Doctor
  empowerer: Empowerer
  follower: Follower
  fruit-vendor: Fruit Vendor
  gunsmith: Gunsmith
  innocent_child: Innocent Child
  jailer: Jailer
  jester: Jester
  joat: JOAT
  mason: Mason
  neighborizer: Neighborizer
  redirector: Redirector
  role_cop: Role Cop
  roleblocker: Roleblocker
  serial_killer: Serial Killer
  tracker: Tracker
  vanillizer: Vanillizer
  vengeful: Vengeful
  vigilante: Vigilante
  watcher: Watcher
  shots: "{shots}-shot"
  odd-night: Odd-night
  even-night: Even-night
  godfather: Godfather
  loud: Loud
  macho: Macho
  miller: Miller
  ninja: Ninja
  strongman: Strongman
  weak: Weak

# How to write an order, and an order as it was read.
form:
  name: Name
  targets: "`/{verb} {names:commas}`"
  no_target: "`/{verb} tonight`"
  redirect: "`/redirect Name to Name`"
order:
  usual: "{verb}<< {target:name}>><<, {others:each_name|commas}>>"
  redirect: "{verb}<< {target:name}>><< to {others:names}>>"
orders: |
  {lines:lines}

  {timing}
order_help:
  unlimited: "- {form}: every <<{nights} >>night."
  limited: "- {form}: on {uses} <<{nights} >>{uses:night/nights} of your choice."
  used_up: "- {form}: used up."
  avenge: "- `/avenge Name` lasts until you change it, and `/avenge nobody` takes nobody along."
  cancel: "- `/cancel action`: do nothing tonight."
  kill: |
    - `/kill Name`: the whole mafia's one kill a night. Send it here or in the mafia chat.
    <<{has_partners}- `/kill Name by Partner`: have a partner perform it.>>
    - `/cancel kill`: kill nobody tonight.
  timing: >
    Send a night order at any time from the morning on.
    The latest counts<<{has_several}, for one ability a night>>, and none carries over to the next
    night.

# Answers to orders.
order_receipt:
  action: >
    **Night {night}: {order}.**<<{is_last_use} This will spend your only remaining use.>><<
    This will spend one of your {uses} uses.>>
  no_action: "**Night {night}: no action.** You can still send one until the night ends."
  vengeance: >
    **If you are executed, {action.target:name} dies with you.**
    This lasts until you change it, or send `/avenge nobody`.
  no_vengeance: >
    **If you are executed, you take nobody along.** To change that, send `/avenge Name`.
kill_order:
  set: >
    **Night {night}'s kill: {kill.target:name}**,
    performed by {kill.performer:name}<< and ordered by {who}>>.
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
  mafia_target: "{target:name} is mafia. Name someone who is not."
  town_performer: "{performer:name} is not mafia. After `by`, name yourself or a partner."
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
  order: "**Your order:** {order}"
  uses: "**Uses of {verb} left:** {uses}"
  kill: "**The mafia's kill:** {kill.target:name}, by {kill.performer:name}"
  no_kill: "**The mafia's kill:** none"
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
  role: "{about:name}'s role is **{role}**"
  visited: "{about:name} visited **{seats:alphabetical|names}**"
  visitors: "{about:name} was visited by **{seats:alphabetical|names}**"
  did: "{about:name} used **{words:listed}**"
empty_result:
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
  slaying: the hosts have ruled that you die
fate:
  by_execution: Executed, {phase:phase}
  by_vengeance: Taken along, {phase:phase}
  by_night: Died, {phase:phase}
  by_slaying: Died, {phase:phase}
  by_modkill: Modkilled, {phase:phase}

# Chats.
chat:
  mafia: the mafia chat
  masons: the masons' chat
  neighbourhood: a neighbourhood
  day-chat: a chat for one day
  lasting-chat: a lasting chat for two
thread_title:
  mafia: mafia chat
  masons: masons' chat
  dead: dead chat
  neighbourhood: neighbourhood<< of {seats:alphabetical|each_username|listed}>>
  day-chat: Day {day} chat {pair}
  lasting-chat: chat {pair}
pair:
  named: of {seats:alphabetical|each_username|listed}
  unnamed: for two
chat_opened: |
  {welcome}

  The hosts can read this chat. Do not edit or delete your posts in it.
welcome:
  masons: >
    ## The masons' chat


    The masons: **{seats:alphabetical|names}**.
    All of you are town, and may talk here by day and night for as long as you live.
  neighbourhood: >
    ## The neighbourhood


    Welcome, {seats:alphabetical|names}. You may talk here by day and night for as long as you live.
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
  **{seats:alphabetical|names} {seats:joins/join} the neighbourhood** on Day {day},
  and can read everything above.
chat_closed:
  day_over: "**This chat is closed**, because its day is over. Please post no more here."
  death: >
    **This chat is closed**, because one of its two members is dead. Please post no more here.

# What came of each order: for the hosts in a draft, and for everyone in the ending.
deed: >
  {deed.seat:name}<<{deed.empowered} (empowered)>>:
  {order}<<, redirected to {deed.redirected_to:name}>> →
  {outcome}<<{weak_dies}; the target is not town, so **the weak {deed.seat:name} dies**>>
outcome:
  actor_blocked: cancelled by a block
  actor_jailed: cancelled by jail
  actor_vanillized: cancelled by vanillizing
  target_away: nothing, as the target commuted
  target_empowered: nothing, as the target is empowered
  commuted: out of reach
  empowered: empowered
  blocked: blocked
  jailed: jailed
  redirected: redirected
  shielded: shielded
  shielded_mafia: the patient is mafia, so **the doctor dies**
  unprotectable: no help, as the target cannot be protected
  guarding: guarded
  delivered: delivered
  chat: put into the chat
  no_chat: no chat, as one of them dies
  own_chat: no chat, as nobody else is in it
  already_in_chat: already a neighbour
  vanillized: vanillized
  hit_guard: intercepted, so **the bodyguard dies**
  hit_jail: stopped by the target's jail
  hit_shield: stopped by the doctor's shield
  hit_vest: stopped, as the target is bulletproof
  hit_bomb: lands on the bomb, so **both die**
  landed: lands, so **the target dies**
  for_hosts: a custom order, for the hosts to settle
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
  no_kill: The mafia ordered no kill.
  void: >
    {action.seat:name}'s order to {order} is void,
    as {gone:name} <<{modkilled}was modkilled>><<{died}is dead>>.
  kill_void: >
    The mafia's kill on {kill.target:name} is void,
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
