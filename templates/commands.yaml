# Host commands. Each has its `form`, its help line (`does`) and its answers.
status:
  form: /status please
  does: Shows who has posted and acted
  done: |
    {headline}
    {notes:sentences}

    {players:bullets}

    <<{waiting}>>
  signups: "**Sign-ups are open:** {count} for {seats} seats."
  dealing: "**The roles are being dealt.**"
  playing: "**{label:phase}**, until {deadline}."
  draft: "**{label:phase} has ended.** Its draft waits for `/approve {code}`."
  publishing: "**{label:phase} is being published.**"
  over: "**The game is over.** Result: {winner:text}."
  ended: "**The game is over.** Result: none."
  note:
    paused: The game is paused.
    restored: It is held after a restore.
    held: The draft is on hold.
    unsent: "Posts and edits still to be sent: {count}."
  player: "**{seat:name}**: {state}"
  spoiled_player: >
    **{seat:name}**<< ({account:text})>>: {state}; {side:text}<<, {role:text}>><<; still owes {owed}>>
  state:
    alive: alive
    dead: dead
    posted: has posted
    no_post: "**no post**"
  signed_up: "**Signed up:** {names:texts|listed}"
  replacements: "**Waiting as replacements:** {names:texts|listed}"
preview:
  form: /preview please
  does: Shows how the phase would settle now
approve:
  form: /approve CODE
  does: Publishes the draft with that code
  done: "**Approved.** {label:phase} is being published."
approval:
  form: /approval 30m
  does: Has drafts publish themselves after that wait; or `auto` for at once, `required` for never
  done: "**Approval is changed.** At each deadline you get a draft here. {rule}<< {draft}>>"
  draft:
    required: The draft that is here now waits for `/approve {code}`.
    auto: The draft that is here is being published now.
    wait: The draft that is here publishes itself {wait:duration} from now.
    flagged: The draft that is here is flagged, so it still waits for `/approve {code}`.
    held: >
      The draft that is here is on hold or paused, so it still waits: `/resume the game` lets it go.
    question: The draft that is here first waits for a player's answer, or for `/approve {code}`.
hold:
  form: /hold please
  does: Keeps this phase's draft from publishing by itself
  done: >
    **On hold.**<<{taken_back} The approval is taken back, as nothing had gone out; a new draft
    follows.>> {label:phase} will not be published until a host approves it, or sends
    `/resume the game`.
flavour:
  form: /flavour TEXT
  does: Puts your text above the phase's closing post; `/flavour none` removes it
  done: "**Flavour text set** for this phase's closing post."
  removed: "**Flavour text removed** for this phase's closing post."
accept:
  form: /accept PLAYER
  does: Takes a late post into this phase
  done: "**Accepted** {seat:name}'s late post."
strike:
  form: /strike PLAYER
  does: Removes their post, vote included
  done: "**Struck** {seat:name}'s post. They have been told."
redact:
  form: /redact PLAYER WORDS
  does: Blacks out those words in their post
  done: "**Redacted** {seat:name}'s post. They have been told. Its vote is unchanged."
count:
  form: /count 123 as PLAYER
  does: Makes that post, by number or link, that vote; or `as unvote`, `as nothing`, `as no execution`
vote:
  form: /vote PLAYER TARGET
  does: Sets their vote; the target may be `nobody`
  done: "**Corrected** {seat:name}'s vote. They have been told."
unvote:
  form: /unvote PLAYER
  does: Takes their vote back
execute:
  form: /execute PLAYER
  does: Ends the day with that result, whatever the count; the player may be `nobody`
close:
  form: /close now
  does: Ends the phase as at its deadline
undo:
  form: /undo the last ruling
  does: Takes back the latest ruling whose result is not yet published
  how: >
    Until the result is published, `/undo that {verb}` takes this back.<<{is_auto} With approval on
    `auto`, a draft that is not flagged or held is published at once.>>
  latest: "`/{verb}`<< for {seat:name}>>"
  done: "**Taken back:** the {latest}."
ruled:
  closed: "**{label:phase} has ended**, and its draft follows.<<{is_paused} The game is still paused.>>"
  stopped: >
    **{label:phase} has stopped**, and its draft follows.<<{is_paused} The game is still paused.>>
  reopened: >
    **{label:phase} goes on** until {deadline}, and any draft is void.<<{is_paused} The game is still
    paused, and `/resume the game` moves that deadline.>>
  new_draft: If this changes the draft, a new one follows.
order:
  form: /order PLAYER ORDER
  does: Enters an order for them, such as `/order ann /kill boris`
  done: |
    **Order entered** for {seat:name}, who has been told:

    {receipt:quoted}
  to_player: "**The hosts have entered an order for you:** {order:order}."
announce:
  form: /announce TEXT
  does: Posts your text in the game topic
  done: "**Announced.**"
extend:
  form: /extend 12h
  does: Gives more time, also after the deadline
deadline:
  form: /deadline 2030-01-31 17:00 UTC
  does: Sets the deadline
  done: >
    **The deadline is now {deadline}.**<<{reopened} The phase is open again: any draft is void,
    and late posts and held orders now count.>>
pause:
  form: /pause the game
  does: Stops the clock
  done: "**Paused.** To go on, send `/resume the game`."
resume:
  form: /resume the game
  does: Ends a pause, a hold, or the wait after a restore
  done: "**Resumed.** The deadline is {deadline}."
  draft_waits: >
    **Resumed.** The phase is closed, and its draft still waits: `/approve {code}`
  draft_follows: "**Resumed.** The phase is closed, so its draft comes next."
  released: "**The hold is lifted.**"
  restored: >
    **The restored game goes on.**<<{paused} It is still paused, as it was before; to end that,
    resume once more.>>
begin:
  form: /begin the game
  does: Ends sign-ups and deals the roles
  done: "**The game begins**, with {seats:names}."
replace:
  form: /replace OLD NEW
  does: Gives a seat to someone else; without a new name, to the first who waits
  done: "**{seat:name} now has {old:text}'s seat**, and is being let into its threads."
  unnamed: |
    ### {new:text} replaces {old:text}

    Welcome! The seat keeps its pen name, and which that is stays secret.
prod:
  form: /prod PLAYER, PLAYER
  does: Nudges one or several by PM, with any words that you add
  done: >
    **Prodded** {seat:name}.


    <<{has_lines_below}A prod takes only the words on its own line, so **the lines below it were
    not sent**. For a longer message, use `/answer`.>>
  to_player: >
    **{seat:mention}, the hosts are prodding you.**<< They have not had {owed} from you.>>
    The deadline is {deadline}. If you cannot go on playing, please say so here.


    {text}
activity:
  form: /activity please
  does: Shows everyone's posts, last post and prods
  done: |
    **Activity**, the quietest first

    {players:bullets}

    {rule}
  player: >
    **{seat:name}:** {has.today} {has.today:post/posts} today, {has.posts} in all; {last};
    quiet for {silence:duration}; {has.prods} {has.prods:prod/prods}.<< **Away** until
    {has.away_until:date}.>>
  last: "[last post]({where:link}) {at:date}"
  no_post: no post seen
  prods: Only open day counts as quiet, and not while a player is away. I prod after {after:duration}.
  no_prods: Only open day counts as quiet. This game has no automatic prods.
away:
  form: /away PLAYER 3d
  does: Stops their prods for that long, or `until` a date
back:
  form: /back PLAYER
  does: Ends their absence early
alias:
  form: /alias PLAYER NICKNAME
  does: Lets votes and orders use that name
  done: "**{alias:code} now means {seat:name}.**"
cohost:
  form: /cohost USERNAME
  does: Adds a host, who sees everything
  done: "**{name:text} is now a host**, and is being let into the game's PMs."
spectator:
  form: /spectator USERNAME
  does: Adds someone to the spoiled spectators' PM
  done: "**{name:text} is now a spoiled spectator.**"
modkill:
  form: /modkill PLAYER
  does: Removes them from the game, once you confirm
  ask: >
    **Modkill {seat:name}?** They die at once, with any flip, and this cannot be
    undone.<< **It ends the game ({winner}).**>> To go ahead, send `/confirm {code}`.
  drops_result: >
    **{label:phase} has closed, and its result would never be published:** it is dropped with its
    flavour<<{has_posts} and the players' posts>>, and nobody dies of it. To keep it, first
    {first}, and modkill afterwards.
  approve_first: send `/approve {draft}`
  wait_first: approve its draft
  changes_result: >
    **{label:phase} has closed, and this changes its result.** It kills {before} now, and would
    kill {after}.
  done: "**{seat:name} has been modkilled.**"
end:
  form: /end the game
  does: Ends it, once you confirm; add the winners, or `draw`, for a result
  ask: >
    **End the game {result}?** Every role is revealed, and this cannot be
    undone.<< {label:phase} is left unsettled; to end only that, send `/close now`.>>
    To go ahead, send `/confirm {code}`.
  ask_to_choose: |
    **End the game {result}?** Every role is revealed, and this cannot be undone.

    **{label:phase} has closed, and its result is not published yet.**<< {notes:sentences}>>

    To publish that result and then end the game, send:

    `/confirm {code} publish`

    To drop it, with any flavour and rewording, and end the game without it, send:

    `/confirm {code} drop`
  result:
    town: as a win for town
    mafia: as a win for mafia
    side: as a win for the {side:side} side
    named: as a win for {side:text}
    draw: as a draw
    none: with no result
  note:
    kills: It kills {who}.
    has_posts: It holds the players' posts.
    flagged: Its draft is flagged, so read that first.
    other_winner: >
      By itself it would end the game otherwise ({who}), and your ruling replaces that ending.
  done: "**The game has been ended.**"
  result_published: The result of {label:phase} goes out before the ending.
  result_dropped: The result of {label:phase} has been dropped.
  last_result: |
    {flavour}

    {text}

    <<{needs_chart}{chart}>>
confirm:
  form: /confirm CODE
  does: Confirms a modkill or the end; if I ask about a waiting result, add `publish` or `drop`
  from_here: "From here: forum-host confirm {game} {answer}"
skip:
  form: /skip stuck posts
  does: Gives up on posts that the forum keeps refusing
  done: >
    **Skipped** {count} stuck {count:post/posts}. If anyone needs what was in them, please send it
    by hand.
help:
  form: /help please
  does: Shows this list
  list: >
    The forum refuses short and repeated messages. To get round that, add ` -- ` and any words to a
    command.


    {usual:bullets}


    **More commands**


    {more:bullets}
  line: "`{form}` {does}."
reword:
  form: /reword TEXT
  does: Replaces the closing post with your text; `/reword none` goes back to the usual
  done: "**The closing post is reworded.** Any waiting draft gets a new code."
  removed: "**The closing post is as I wrote it again.** Any waiting draft gets a new code."
post:
  form: /post PLAYER TEXT
  does: Enters a post for them; the text may go on the lines below
  done: "**Entered** a post for {seat:name}. They have been told."
restore:
  form: /restore PLAYER
  does: Brings back their previous post
  done: "**Brought back** {seat:name}'s previous post. They have been told."
cut:
  form: /cut PLAYER WORDS
  does: Removes those words from their post without a trace
  done: "**Cut** from {seat:name}'s post. They have been told. Its vote is unchanged."
slay:
  form: /slay PLAYER
  does: Has them die, at dawn by night and at once by Classic's day
  done: "**{seat:name} will die** when this night ends."
spare:
  form: /spare PLAYER
  does: Has them survive this night, or withdraws a `/slay`
  done: "**{seat:name} will survive** this night."
tell:
  form: /tell PLAYER TEXT
  does: Adds your text to their results at dawn; `/tell PLAYER nothing` takes it back
  done: "**Noted** for {seat:name}'s results at dawn."
answer:
  form: /answer PLAYER TEXT
  does: Writes to them in their role PM
  done: "**Sent** to {seat:name}."
  to_player: |
    **From the hosts:**

    {text}
visit:
  form: /visit PLAYER
  does: Lets you into their PMs
  done: >
    **You are being let into {seat:name}'s PMs.**<< [Their role PM]({link}) opens for you in a
    moment.>>
record:
  form: /record USERNAME
  does: Shows their sides and wins in finished games
  done: |
    **{name:text}** has won {record.wins} of {record.games} finished {record.games:game/games}.

    {lines:bullets}
  none: "**{name:text}** has been in no finished game."
  side: "As {side:text}: won {won} of {played}"
  drawn: "Drawn: {times}"
  replaced_out: "Replaced out: {times}"
  hosted: "Hosted: {times}"
add:
  form: /add USERNAME
  does: Signs someone up
  done: >
    **Signed up:** {names:texts|listed}.<< That makes {count} for {seat_count}
    seats.>><<{has_begun} The game has begun, so they wait as replacements.>>
remove:
  form: /remove USERNAME
  does: Takes someone off the sign-up lists
  done: "**Removed:** {names:texts|listed}.<< That makes {count} for {seat_count} seats.>>"
draft-order:
  form: /draft-order NAME, NAME
  does: Sets who picks a role first
  done: "**The draft order is now:** {names:texts|commas}."
intro:
  form: /intro TEXT
  does: Puts your text above the rules in the first post; `/intro none` removes it
  done: "**The introduction is set in the first post.**"
  removed: "**The introduction is removed from the first post.**"
house-rules:
  form: /house-rules TEXT
  does: Puts your own rules below the game's; `/house-rules none` removes them
  done: >
    **The house rules are set in the first post.** Players are not notified, so `/announce` a
    change that matters.
  removed: >
    **The house rules are removed from the first post.** Players are not notified, so `/announce`
    a change that matters.
role-name:
  form: /role-name ROLE = NAME
  does: Gives a role another name; the name `none` gives its own back
  done: "**The {role} is now called {name:text}.** Role cards that have been sent stay as they are."
  removed: "**The {role} has its own name again.** Role cards that have been sent stay as they are."
export:
  form: /export please
  does: Gives the game as one web page, also after it has ended
  done: The answer to `/export` comes in a post of its own.

# Parts of other messages
paragraphs: "{parts:paragraphs}"
players: "{seats:names}"
nobody: nobody
usage: Write it as `{form}`.
nothing_changed: "**Nothing changed.**"
not_run: "**That command was not run.**"

# Why a code no longer works
lapsed:
  settled: a phase has been settled since I asked
  modkilled: a player has been modkilled since I asked
  replaced: a player has been replaced since I asked
  newer: I have asked you something else since
changed:
  gone: "No longer: <s>{what}</s>"
  step: "{what}"
  post: "{what:name}'s post has changed, or is gone."
  closing: The closing post has changed.
  pm: "What goes to *{what:text}* has changed."

by_command_line: "{by:text} gave {verb:code} on the command line. {answer}"

# The first post of the control PM
welcome:
  post: |
    ## You are hosting {title:text}

    {first}
    At each deadline you get a draft here. {approval}

    {limits}

    <<{is_apart}You are not in the players' PMs. Their questions come here, and `/answer` replies.>>

    {help}
  signups: Sign-ups are opening. When the list is ready, send `/begin the game` here.
  dealing: The game topic and the role PMs are on their way.
  approval:
    required: Nothing is published until you approve it.
    auto: It publishes at once, unless it is flagged or you have sent `/hold please` first.
    wait: It publishes after {wait:duration}, unless it is flagged or you send `/hold please`.
  cannot_close: >
    {bot:text} may not close topics, so the game topic stays open. Posts made out of turn are
    reported here.<<{cannot_remove} Nor may it remove people from PMs, so a thread that must lose
    someone goes on in a new one.>>

# `{not_done}` is `nothing_changed`, or `not_run` if commands above it in the message were run.
refused:
  # The message
  edited: "**I do not read edits here.** Send the command as a new message."
  only_history: >
    **Your e-mail held nothing but the earlier messages**, which I never read. Write at the very
    top of a reply.
  too_many: "{not_done} Send at most {most} commands in one message."
  quoted: >
    {not_done} A command in a quote or in code does nothing. If you meant it, send this as a line
    of your own: {line:code}
  near_miss: >
    {not_done} If you meant a command, put it at the start of a line, with its slash: `{form}`.
  unknown: >
    {not_done} There is no command {typed:code}.<< Did you mean `{near}`?>> `/help please` lists
    them all.
  rest_skipped: The commands after that one were not run.

  # The game
  no_sealed_posts: >
    {not_done} This game has no sealed posts. To enter a late order, or correct one, write
    `/order PLAYER ORDER`.
  no_votes: "{not_done} This game has no votes."
  no_topic_votes: "{not_done} In this game nobody votes in the topic."
  no_nights: "{not_done} This game has no nights to overrule."
  no_orders: >
    {not_done} In a manual game I read no orders. Settle the night with `/slay` and `/tell`.
  no_winner: >
    {not_done} {typed:code} is no side or player here. Name the winners in full, with commas between
    them, or write `draw` alone.<< The sides are {sides:codes|listed}.>>
  no_side: >
    {not_done} {typed:code} is no side that can have won this game. Name one, or write
    `draw`.<< The sides are {sides:codes|listed}.>>
  no_role_draft: "{not_done} In this game nobody picks a role."
  in_pms: "{not_done} You are already in every player's PMs."
  pen_names: "{not_done} Players know only pen names in this game, and a nickname could unmask one."

  # The moment
  not_begun: "{not_done} The game has not begun. To begin it, send `/begin the game`."
  begun: "{not_done} The game has already begun."
  publishing: "{not_done} Posts are being published right now. Try again once they are out."
  over: "{not_done} The game is over."
  paused: "{not_done} The game is paused. Send `/resume the game` first."
  not_paused: "{not_done} The game is neither paused nor on hold."
  ended_early: >
    {not_done} A hammer, a death or a ruling has stopped this phase, so its deadline cannot be moved.
    First `/undo` the ruling, `/count` the hammer's post anew, or `/approve` the death.
  has_ended: "{not_done} This phase has already ended."
  earlier_phase: "{not_done} You sent that before this phase began. If it still holds, send it again."
  nothing_stuck: "{not_done} No post that could be skipped is stuck."

  # The arguments
  form: "{not_done} I could not read that. {usage}"
  unused_words: >
    {not_done} That command can do nothing with {words:code}. If it is only a remark, put ` -- `
    before it. {usage}
  no_player: "{not_done} {typed:code} is not a player in this game. {usage}"
  several_players: "{not_done} {typed:code} could be {candidates:each_name|either}. {usage}"
  no_user: "{not_done} The forum has no person called {typed:code}. {usage}"
  too_long: "{not_done} Keep the text to {most:number} characters."
  no_time: >
    {not_done} I could not read that as a time. The date is optional, and the zone may be `UTC`,
    `UTC+2` or a place such as `Europe/Berlin`. {usage}
  bad_time: >
    {not_done} {moment:date} is not within the coming year. {usage}
    To end the phase at once, send `/close now`.
  means_close: >
    {not_done} To end this phase at once, as at its deadline, send `/close now`. The game goes on.
  no_approval: >
    {not_done} Write `/approval required`, `/approval auto`, or a wait such as `/approval 30m`.
    To publish a draft, send `/approve CODE`.
  names_or_words: >
    {not_done} I cannot tell where the names end. Put ` -- ` between them and your words:
    `/prod ann, boris -- please post`.
  bad_value: "{not_done} I cannot use that: {problem:text}<<{stop}.>>"

  # People
  nobody_in: "{not_done} Nobody has signed up yet."
  cannot_begin: "{not_done} The game cannot begin with those who have signed up ({problem:text})."
  signed_up: "{not_done} {name:text} is already signed up."
  not_signed_up: "{not_done} {name:code} is on none of the sign-up lists."
  seated: >
    {not_done} {name:code} has a seat; `/replace` or `/modkill` takes a player out of a running
    game.
  no_activity: "{not_done} Players do not talk and vote in this game's topic; see `/status please`."
  how_long: >
    {not_done} Say for how long, up to {days} days: `/away PLAYER 3d`, `/away PLAYER until Friday`
    or `/away PLAYER until 5 March`.
  so_already: "{not_done} I have {seat:name} down that way already; see `/activity please`."
  nobody_waits: "{not_done} Nobody waits as a replacement, so name one. {usage}"
  knows_too_much: "{not_done} {name:text} is or was in this game, as a player, host or spectator."
  alias_taken: "{not_done} {typed:code} already means {seat:name}."
  is_playing: "{not_done} {name:text} is playing, and would see every role."
  already_in: "{not_done} {name:text} already sees everything."
  dead: "{not_done} {seat:name} is already dead."

  # Drafts
  no_draft: >
    {not_done} No draft is waiting. You get one, with its code, after the deadline. {usage}
  wrong_code: |
    {not_done} That is not the code of the newest draft.

    <<Since the draft that had it:

    {changes:bullets}>>

    <<⚠ Check these first:

    {flags:bullets}>>

    To publish the newest draft, use:

    {line:code}
  draft_changed: "{not_done} The draft has changed since that code. A new one is on its way."
  draft_changed_above: >
    **Not approved yet.** Your commands above have changed the draft, so it gets a new code.
    The new draft is on its way.

  # Rulings
  by_the_rules: "{answer}"
  because: "{not_done} {why}"
  nothing_to_undo: >
    {not_done} No ruling stands that is still unpublished.<<{has_votes} To take away a false hammer,
    send `/count 123 as nothing`, with the number of its post.>>
  not_the_latest: >
    {not_done} I can take back only the latest ruling, which is the {latest}.
    For that, send `/undo that {verb}`.
  no_post: "{not_done} I have not seen a post {typed:code} in the game topic. {usage}"
  several_posts: |
    {not_done} Today has a post with that number in two parts of the topic. Give its link instead:

    {links:bullets}
  not_a_players_post: "{not_done} [That post]({where:link}) is not a player's."
  earlier_post: >
    {not_done} [That post]({where:link}) is from before the last published result, which no ruling
    changes. To set a vote now, send `/vote PLAYER TARGET`.
  unknown_author: >
    {not_done} I never saw who wrote that post. Send `/count {number} as nothing`, and enter any vote
    that it held with `/vote PLAYER TARGET`.
  not_in_scripts: "{not_done} A script of this game cannot give {typed:code}."
  no_late_post: "{not_done} {seat:name} has sent no late post in this phase."
  late_post_refused: >
    {not_done} {seat:name}'s late post would have been refused even in time, for its length or its
    markup, or as a mere remark. To let them mend it, `/extend` the phase.
  no_order: "{not_done} Give one of this game's orders: {orders:codes|commas}. {usage}"
  order_refused: |
    **Nothing changed.** {seat:name} could not give that order, and would have been told:

    {answer:quoted}

  # Confirmations
  nothing_to_confirm: >
    {not_done} Nothing waits for that code; only the newest one counts. Give the command again for
    a new one.
  other_question: |
    {not_done} That is not the code of the question that waits, which is this:

    {question:paragraphs}
  lapsed: |
    {not_done} That code is void, because {why}. To be asked again, use:

    {line:code}
  stale: |
    **Nothing was done**, because the game has moved on since I asked. That code is void.

    {question:paragraphs}
  no_choice: |
    **Nothing was done.** Say which you want, with `publish` or `drop` after the code.

    {question:paragraphs}
  not_drafted: >
    {not_done} I have yet to read all of this phase's messages. Confirm again once its draft has
    come.
