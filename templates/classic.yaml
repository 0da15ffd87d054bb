# What Classic says outside its pages. What it shares with Market is in night.yaml.

phase:
  D: Day {first}
  N: Night {first}
owed:
  vote: a vote in the game topic
  action: a night action
  kill: your team's kill

# A card's title and text, around the words of the declarations in games/roles/classic.yaml.
card_title: "{parts:sentences}"
kit: "({parts:commas})"
flavour:
  title: "{name:text}, {title}"
  text: "{text:quoted}"
  card: |
    <<{text:quoted}>>

    {power}

    <<**The hosts tell you:**

    {note:quoted}>>
renamed_townie: Town {name:text}
card_text:
  sentences: "{sentences:sentences}"
  named: "*{name}.* {text}"
  list: "{lines:bullets}"
  quoted: "{text:quoted}"
  blocks: "{blocks:paragraphs}"
when:
  unlimited:
    any: each night
    odd: on each odd night
    even: on each even night
    one: on Night {night}
    day: once each day
  limited:
    any: on {count} {shots:night/nights} of the game
    odd: on {count} odd {shots:night/nights} of the game
    even: on {count} even {shots:night/nights} of the game
    one: on Night {night}
    day: on {count} {shots:day/days} of the game
count_of:
  one: one
  two: two
  more: "{shots}"
no_role:
  vote: "You have no special power: your weapons are your voice and your vote."
  team: You have no special power of your own.
power:
  acts: "{when:capital} you may {text}"
  custom: "{when:capital} you may send {form}, on which the hosts rule."
  all_at_once: "Your one order, `/{verb}`, does all of this at once:"
  day_attack: They die at once, whatever protects them.
limit:
  attacks: That holds for {count} {shots:attack/attacks} in the game.
  in_all: In all, you have {count} {shots:use/uses} of what follows.
  boost_asked: That holds only for an order that ends in `with {boost}`, which you may send {when}.
  boost_nights: That holds {when}, and on no other.
  at_dawn: They do so when Night {night} ends, if you are alive.
  woken: You were its backup, and it has now woken.
  novice:
    night: You cannot do so before Night {first}.
    day: You cannot do so before Day {first}.
  rests:
    night: You cannot do so two nights running.
    day: You cannot do so two days running.
guns:
  roles: "These roles have one: {armed:listed}.<< {teams}>>"
  teams: So do the mafia<<, except a {unarmed:either} with none of those roles>>.
goal: "{goal}<<{white_flag} If your team is down to one member, it is out, and that member dies.>>"
team:
  with: With you {partners:is/are} **{partners:alphabetical|names}**.
  alone: You have no partner that you know of.
  traitor: You serve **{partners:alphabetical|names}**, who {partners:does/do} not know you.
group:
  with: "The other {name}: **{others:alphabetical|names}**."
  alone: There are no other {name}.
backup_wakes: "**A death has woken your role.** Your card follows, as it now stands."

# `/help` and `/status`.
help:
  alive: |
    **In [the game topic]({topic_url}), by day**

    {votes}

    **Here**, each order on a line of its own

    - `/status please` shows your card, your results and the count.
    - `/away 3d please` or `/away until Friday` says that you are away; `/back -- here again` ends that.
    {orders}

    {limits} For anything else, ask the hosts here.
  dead: |
    You are dead, so only `/status please` and the dead chat are left to you.

    {limits} For anything else, ask the hosts here.
forum_limits: >
  The forum refuses a post of under 20 characters, a PM of under 10, and a repeat within five
  minutes. Add some words to a vote, and ` -- ` with any words to an order.
vote_form: "`[vote]Name[/vote]`<<{bold_counts} or `**Vote: Name**`>>"
vote_orders: |
  - {form} votes, in place of any vote that you had.
  <<{settings.no_execution}- `[vote]no execution[/vote]` votes to execute nobody.>>
  - `[unvote][/unvote]` takes your vote back.
  - `/votecount` in a post has the count posted, and `/votecount 123` the count as of post 123.
    Either waits until the last count is five minutes old.
status:
  vote: "**Your vote:** {choice}"
  count: |
    **Vote count**

    {count.lines}

    {count.to_end}

# Votes and counts.
choice:
  player: "{seat:name}"
  no_execution: No execution
  no_execution_in_a_sentence: no execution
wagons: |
  <<{wagons:bullets}>>
  <<- *Not voting ({idle_count}):* {idle:alphabetical|each_linked|commas}>>
wagon: "**{choice} ({votes}):** {voters:commas}"
candidate: "{seat:linked}"
voter: "{vote.seat:linked} ([#{post}]({vote.where:link}))"
weighty_voter: "{vote.seat:linked} ([#{post}]({vote.where:link}), counts as {vote.weight})"
voteless_voter: "{vote.seat:linked} ([#{post}]({vote.where:link}), counts as none)"
not_counted:
  list: >
    *Not counted since the last count:* {posts:commas}<<, and {more} before those>>.
    If that is wrong, tell the hosts.
  post: "{seat:name} ([#{post}]({where:link}))"
history:
  fold: |
    [details="The day's votes in order"]
    {lines:bullets}
    [/details]
  vote: "[#{post}]({where:link}) {seat:name} → {choice}"
  unvote: "[#{post}]({where:link}) {seat:name} unvotes"
  died: "*{seat:name} is out of the game, which clears their vote and the votes on them.*"
  cleared: "*All votes are cleared.*"
  earlier: "*For the earlier ones, write `/votecount {post}`.*"
to_end:
  hammered: "[{hammer.seat:name}'s vote]({hammer.where:link}) was the hammer, and has ended the day."
  hammer: With {alive} alive, {majority} votes end the day at once.
  majority: With {alive} alive, {majority} votes are a majority.
vote_not_counted: |
  **A vote in [your post]({where:link}) did not count.**

  {reasons:bullets}

  <<{standing} To change that, write a new post: an edit moves no vote.>>
vote_refused:
  dead_target: "{target:name} is dead. Vote for a living player."
  must_execute: >
    This game has no vote for no execution. Vote for a living player, or write `[unvote][/unvote]`.
  self_vote: In this game you cannot vote for yourself.
  after_hammer: It came after the hammer, which had ended the day.
vote_stands: Your vote is on **{choice}**.
no_vote_stands: You have no vote now.
decided:
  hammer: The votes for {chosen} came to more than half of the living.
  most_votes: At the deadline, most votes were for {chosen}.
  tie_lot: The vote was tied between {tied:listed}, and the lot fell on {chosen}.
  tie_first: The vote was tied between {tied:listed}, and the count for {chosen} had stood longest.
  tie_nobody: The vote was tied between {tied:listed}, and a tie executes nobody.
  no_majority: At the deadline, no choice had more than half of the living.
  no_votes: At the deadline, no choice had a vote that counts.
  cleared: A death has cleared the votes, and the hosts have closed the day.
  by_hosts: The hosts have decided the day, and their ruling is for {chosen}.

# The hosts' rulings.
ruling:
  count:
    player: "[{seat:name}'s post {post}]({where:link}) counts as a vote for **{target:name}**."
    nobody: "[{seat:name}'s post {post}]({where:link}) counts as a vote for **no execution**."
    unvote: "[{seat:name}'s post {post}]({where:link}) counts as an **unvote**."
    nothing: "[{seat:name}'s post {post}]({where:link}) holds **no vote**."
    unseen: Post {post}, which is gone, holds **no vote**.
  vote:
    player: "{seat:name} votes for **{target:name}**."
    nobody: "{seat:name} votes for **no execution**."
    unvote: "{seat:name} **unvotes**."
  execute:
    player: "**{target:name}** is executed, whatever the count."
    nobody: "**Nobody** is executed, whatever the count."
  slay: "**{seat:name}** dies."
  spare: "**{seat:name}** does not die after all."
  close: The phase ends before its deadline.
rulings: |
  *Ruled by the hosts:*

  {lines:bullets}
past_ruling: "{label:phase}: {ruling}"
ruled:
  receipt: "**Ruled.** {ruling}"
  count: |
    <<**This comes after the hammer, so it counts only if that is taken away:** {no_effect}>>

    {count.lines}

    {to_end}
  post: |
    {news}<<{is_after_hammer} That comes after the hammer, and does not count while it stands.>>

    {reopened}

    {count}

    {called:alphabetical|mentions}
  given: "**The hosts have ruled:** {ruling}"
  undone: "**The hosts have taken back this ruling:** {ruling}"
  reopened: >
    **There is no hammer, so the day goes on** with the time that it had left.
    Votes that were posted since it stopped now count.
against_hammer:
  posted: "`/count {post} as nothing` takes the vote out of [the hammer's post]({where:link})."
  ruled: The hammer is a host's `/vote`, which `/undo` takes back.
ruling_refused:
  night: It is night, and the result of the last day has been published.
  dead: "{seat:name} is dead."
  must_execute: This game has no vote for no execution. To rule that, send `/execute nobody`.
  self_vote: In this game nobody can vote for themselves.
  not_slain: >
    By day, `/spare` only withdraws a `/slay` or a day role's kill, and none stands for {seat:name}.
    To stop an execution, send `/execute nobody`, or `/count` a post anew.

# Posts and absences.
activity:
  posts: "*Posts today:* {players:commas}"
  posts_of: "{seat:name} ({posts})"
  away: "*Away:* {players:semicolons}"
  away_until: "{seat:name} until {until:date}"
  near_limit: "**You have made {posts} of the {most} {most:post/posts} that this game allows each day.**"
  past_limit: >
    **[Your post]({where:link}) is beyond the {most} that this game allows each day.** The hosts are
    told of it, and of any more today. Your votes still count.
  report: "[A post]({where:link}) makes {posts} today for {seat:name}, and the limit is {most}."
  fell_short: "⚠ Short of {limit} {limit:post/posts}: {players:commas}."
  went_over: "⚠ Over {limit} {limit:post/posts}: {players:commas}."
  posts_and_excuses: "{seat:name} ({posts}<<{was_away}, away>><<{is_new}, took over today>>)"

# The end of the post that opens a phase.
begins: |
  ## {label:phase} begins

  {to_do}

  {warning}

  {living:alphabetical|mentions}
draw_warning: "**If nobody dies in this phase<<{or_next} or the next>>, the game is a draw.**"
what_to_do:
  day: "{to_end} Vote here by **{deadline}**."
  night: >
    This topic is closed until morning. Send night orders in your role PM by **{deadline}**.
  night_with_talk: >
    You may talk here, but votes do not count until morning.
    Send night orders in your role PM by **{deadline}**.

# Deaths.
modkill: |
  ## Modkill: {death.seat:name}

  The hosts have removed {death.seat:name}<<, who was **{death.flip}**>>.

  {text}

  {following:paragraphs}

  {after}

  {living:alphabetical|mentions}
after_modkill:
  day_goes_on: |
    The day goes on, without their vote and the votes on them. {count.to_end}

    {count.lines}
  day_has_ended: |
    The day has ended, and is counted without their vote and the votes on them.

    {count.lines}
  alive: "{alive} players are alive."
day_death:
  post: |
    ## {title_line}

    {deaths:paragraphs}

    {goes_on}
  some: "{seats:names} {seats:is/are} dead"
  none: Nobody else dies
died:
  day: |
    **{death.seat:name}** has been killed<<, after {by}>>.<< {death.seat:name} was **{death.flip}**.>>

    {death.text}
  slaying: |
    The hosts have ruled that {death.seat:name} dies.<< {death.seat:name} was **{death.flip}**.>>

    {death.text}
  following: |
    **{death.seat:name}** dies too.<< {death.seat:name} was **{death.flip}**.>>

    {death.text}
day_goes_on: |
  **Day {count.day} goes on, and all votes are cleared.** {count.to_end} Vote here by **{deadline}**.

  {living:alphabetical|mentions}
winning_when:
  killed: Your death does not by itself decide whether you win.
  modkilled: A modkilled player does not win.
jester_won: "**You have won**, since you were executed. The others play on without you."
vengeance_question: >
  **You are to be executed, and you have named nobody to take along.** You may choose until
  the result is published, so answer soon: `/avenge Name`, or `/avenge nobody`.
vengeance_awaited: >
  **{seat:name} is vengeful and has named nobody**, so I have asked them.
  An answer counts until this is published, and brings a new draft.

# Day roles.
by_day:
  report: "**Day {day}:** {parts:sentences}<< {then}>>"
  then:
    result_follows: That is final. The day is stopped, and the result follows in the game topic.
    nobody_dies: "**Nobody dies of it**, and it is used for today."
    hosts_rule: The hosts have been told, and will rule on it.
  refused:
    acted_today: You have used that today, and it was final.
    day_stopped: The day had already stopped, so you have spent nothing.
    nobody: To do nothing today, just send no order. You have spent nothing.
    hedged: >
      A day order is final and acts at once, and that one sounds unsure or meant for later. If you
      mean it now, send it again with only the name on its line.
    final: A day role's order acts at once, so there is never one to cancel.
  stopped: |
    ### Day {day} is stopped

    <<{was_hammered}The forum showed me a message late, and it came before the hammer, so **there is no hammer**. >>Something has happened. Please stop posting; the result follows.
  overruled: |
    ### Day {day} goes on

    The hosts have ruled that nobody dies of what stopped it. The votes stand, and it now ends at **{deadline}**.

    {living:alphabetical|mentions}
  by: "[{seat:name}'s attack]({where:link})"
  for_hosts: >
    **A custom order by day.** {line}. It does nothing unless you rule on it, with `/slay Name` or
    `/answer Name some words`.
  reasoning: "*By day.* {line}."
  to_spare: "`/spare {seat:username}` lets them live, and the shot stays spent."
  death_stands: >
    {seat:name}'s death by day still stands, and no vote counts that came after it.
    To take it away, send `/spare {seat:username}`.
  void:
    to_hosts: "{seat:name}'s order to {order} came after the day had stopped, and is void."
    to_player: >
      **Your order is void:** {order}. The day proved to have stopped before it, and you have spent
      nothing.
  history: |
    [details="Day {day}"]
    {lines:bullets}
    [/details]
  deed:
    done: "{deed}"
    spared: "{deed}, but the hosts ruled that nobody dies"
    waiting: "{deed} (not published)"

# Chats.
hours:
  always: by day and night<<{encryptors}, unless an encryptor's death shuts it by day>>
  night: by night<<{encryptors}, and by day only while an encryptor keeps it open>>
welcome:
  team: >
    ## The {name:side} chat


    Your team: **{seats:alphabetical|names}**. While you live, you may talk here {hours}.


    {kill}
  kill:
    optional: >
      Any of you can set the coming night's kill, here or in your role PM, on a line of its own:
      `/kill Name`, or `/kill Name by Partner` to say who performs it. The latest order stands,
      and `/cancel kill` calls it off. Role actions go in your role PM.
    compulsory: >
      Any of you can set the coming night's kill, here or in your role PM, on a line of its own:
      `/kill Name`, or `/kill Name by Partner` to say who performs it. The latest order stands.
      You must kill: with no order, the lot decides. Role actions go in your role PM.
  group: >
    ## The {name}' chat


    The {name}: **{seats:alphabetical|names}**. While you live, you may talk here {hours}.
dead_chat:
  opened: >
    ## The dead chat


    The dead may talk here until the game ends. Nobody's card is shown here, and nothing said here
    may reach the living. The hosts can read this chat.
  welcome: |
    {opened}

    Welcome, {seats:alphabetical|names}.

# The ending.
ended:
  by_hosts: The hosts have ended the game.
  town: Every threat to the town is dead.
  team: They are at least half of the living, and no other threat to the town is left.
  alone: Nobody is left who could stop them.
  stalled: Six phases have passed with no death.
  last_two: The last two players are rival threats, and neither can outvote the other.
  nobody_left: Neither the town nor its enemies have anyone left.
also_won:
  executed: "**{seats:alphabetical|names}** won by being executed."
  alive: "**{seats:alphabetical|names}** won by surviving."
changed:
  inherited: took over as {roles:listed}
  vanillized: vanillized on Night {night}
  recruited: recruited by the {side:side} on Night {night}

# Why a phase settled as it did, for the hosts.
reasoning:
  outcome: "{decided}<< The count: {wagons:commas}.>>"
  wagon: "{choice} {votes}"
  weighed_wagon: "{choice} {votes} (hated or loved, so it counts as {counts_as})"
  hammer: Was it a false hammer? {how}
  modkilled: "{seat:name} was modkilled, so their vote and the votes on them are void."
  modkilled_after_hammer: "{seat:name} was modkilled after the hammer, which changes no vote."
  balance: "Alive: {sides:listed}. {verdict}"
  side: "{count} {side:side}"
verdict:
  won: "{side} wins."
  draw: It is a draw.
  stalled: Six phases have passed with no death, so it is a draw.
  goes_on: Play goes on.

# A game with `manual: true`. A card's name and side are text, and its own text is Markdown.
manual:
  title: "{name:text} ({side:text})"
  text: "{text}"
  quoted: "{text:quoted}"
  goal: The hosts say who wins.
  orders: |
    {chats:bullets}

    If your card lets you do something, write it here in your own words by the end of the night. The hosts read it, and decide what happens.
  help: >
    - Anything else, here or in a chat of your card's, goes to the hosts as you wrote it.
    Until the night ends you may edit or delete what you wrote here.
  in_chat: "**Your chat, {name:text}:** {seats:alphabetical|names}"
  standing: "**For the hosts to read when Night {night} ends:** {count} {count:message/messages}"
  chat_title: "{name} chat"
  welcome: >
    ## Your chat: {name:text}


    **{seats:alphabetical|names}**, you may talk here<<{by_night} by night>> for as long as you live.
    When a night ends, the hosts get all that was written here since the last.
  receipt:
    new: "**Noted for Night {night}.** The hosts will read it."
    edited: "**Your edit is noted for Night {night}.** The hosts will read the new text."
    deleted: "**That message is withdrawn**, and is no longer listed for Night {night}."
    in_chat: >
      **What you write in a chat is noted for Night {night}.** The hosts will read all of it, so I
      send no more receipts for it until then.
  # The night's draft.
  yours_to_settle: >
    **This night is yours to settle.** Read what the players wrote, and send any `/slay Name` and
    `/tell Name some words`; each brings a new draft. To end the game, send `/end` with the winners.
  wrote:
    by_pm: >
      **{seat:name}** ({card:text}) [wrote]({where:link})<< *({marks:commas})*>>:
      {lines:texts|breaks}
    in_chat: >
      **{seat:name}** ({card:text}) [in a chat]({where:link})<< *({marks:commas})*>>:
      {lines:texts|breaks}
  mark:
    dead: dead
    by_day: by day
    edited: edited
  silent: "Nothing from {seats:alphabetical|names}."
