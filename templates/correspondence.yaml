# Correspondence Mafia. Its pages are in correspondence/.
phase:
  DP: Day {first}, Phase {second}
owed:
  post: a post
  kill: the {settings.terms.kill:text}
  tiebreak: the ranking
role:
  godfather: Mafia Godfather
  goon: Mafia Goon
  townie: Vanilla Townie
  renamed: "{name:text}"
cause:
  by_execution: "{settings.terms.execution:text}"
  by_kill: "{settings.terms.kill:text}"
  by_modkill: modkill

# In the game topic
next_phase: >
  {alive} players are alive, so **{view.majority} votes** make a majority.<<{view.last_phase} This
  is the day's last phase: **the most votes decide**, majority or not.>>
  Send your post by **{deadline}**.


  {view.living:calls}
modkill: >
  ## Modkill: {death.seat:name}


  The hosts have removed {death.seat:name}, who was {flip}.


  <<Votes for {death.seat:name} no longer count. {alive} players are alive, so **{majority} votes**
  make a majority.


  {living:calls}>>
flip:
  townie: a **{role}**
  mafia: the **{role}**
# How the votes in a post are shown
shown:
  counted: "Vote: {seat:name}"
  uncounted: <s>vote {typed:text}</s>
  unvote: Unvote
# The votecount plugin reads these, and takes no mentions, notes or further brackets.
alive_tag: |
  [alive]
  {players:lines}
  [/alive]
alive_tag_line: "{seat:mention}"
votecount_tag: |
  [votecount]
  <<{wagons:lines}>>
  <<
  **Not Voting ({count}):** {not_voting:each_name|commas}>>
  [/votecount]
votecount_tag_line: "**{target:name} ({count}):** {voters:each_name|commas}"

# The posting PM
thread_title: posts from {seats:each_username|commas}
posting_pm: |
  ## Send your posts here

  **Whatever you reply in this PM is your post for the phase**, and appears in [the game topic]({topic_url}) after the deadline. Questions for the hosts go in your role PM.

  - Write up to {settings.max_characters:number} characters. To vote, add `[vote]Name[/vote]`.
  - A newer post replaces the earlier one, vote included. You can also edit it.
  - To change only your vote, send just the vote, or `[unvote][/unvote]`.
  - `/withdraw post` takes your post back, and `/restore post` brings back the one before.
  - **To quote** from the game topic, select the words, choose **Copy Quote**, and paste them here. Do not choose Quote: in a closed topic it starts a new *public* topic.

  Every message gets a receipt that says how it was read.

# A post that was taken
post_receipt:
  new: "**Post accepted** for Day {day}, Phase {phase}.\n\n{details}"
  replaced: >
    **Post accepted** for Day {day}, Phase {phase}.
    It replaces your earlier one, which `/restore post` brings back.


    {details}
  edited: "**Edit accepted** for Day {day}, Phase {phase}.\n\n{details}"
  vote_added: "**Added to the end of your post** for Day {day}, Phase {phase}.\n\n{details}"
  restored: "**Your earlier post is back** for Day {day}, Phase {phase}.\n\n{details}"
  piece_withdrawn: |
    **That message is withdrawn. This much stands** for Day {day}, Phase {phase}.

    {details}
  by_hosts:
    undo: |
      **The hosts have taken back their change to your post** for Day {day}, Phase {phase}.

      {details}
    redact: |
      **The hosts have redacted words from your post** for Day {day}, Phase {phase}.

      {details}
    cut: |
      **The hosts have cut words from your post** for Day {day}, Phase {phase}.

      {details}
    vote: |
      **The hosts have corrected the vote in your post** for Day {day}, Phase {phase}.

      {details}
    post: |
      **The hosts have entered this post for you** for Day {day}, Phase {phase}.

      {details}
    restore: |
      **The hosts have brought back your earlier post** for Day {day}, Phase {phase}.

      {details}
post_details: |
  - **Length:** {count:number} of {settings.max_characters:number} characters
  - **Vote:** {vote:name}{no_vote}
  <<{misses:bullets}>>
  - **Deadline:** {deadline}

  {notes:paragraphs}

  It will appear like this<<{is_first} (`/withdraw post` takes it back)>>:

  {parts:contain}
no_vote: >
  none<<, because {why}. To vote, send just `[vote]Name[/vote]` with a living player's full name.>>
dead_post_used: >
  This uses up your one post of Day {day}. To save it for a later phase, send `/withdraw post`.
is_it_public: >
  **Did you mean this for the public?** {signs:sentences} It will be published as it stands, unless
  you send `/withdraw post`<<{can_restore} or `/restore post`>>.
  Questions for the hosts go in your role PM.
sign:
  own_role: It seems to speak of your own role or orders.
  rules_question: It seems only to ask about the rules.
  dropped_vote: It has no vote, so your earlier vote is gone.
  shrunk: It is much shorter than your earlier post.
  quotes_pm: It quotes a PM or another topic.
  own_pm: It has no vote, and came in a PM that you started.

# A post that was not taken, or is taken back
post_refused:
  remark: >
    **Not taken as a post.** It has under {shortest} characters and no vote, so I read it as a
    remark. To publish it, send it inside `[post]` and `[/post]`.


    {misses:paragraphs}


    {standing}
  problems: |
    **Post not accepted.**

    {problems:bullets}

    {standing}
  looks_like_order: >
    **Post not accepted.** Part of it reads like an order, and would have been published. If you
    meant it as one, write it on a line of its own: {order:order}. If it is meant for the public,
    send the post again inside `[post]` and `[/post]`.


    {standing}
  too_long: >
    **Post not accepted.** It has {count:number} characters, and the limit is
    {settings.max_characters:number}. Cut at least {over:number}, then edit it or send it again.


    {standing}
  too_long_with_vote: >
    **Post not accepted.** With that vote added, it has {count:number} characters, and the limit is
    {settings.max_characters:number}. Cut at least {over:number}, then edit it or send it again.


    {standing}
  too_much_markup: >
    **Post not accepted.** With its markup and line breaks it takes more than {most:number}
    characters, which is too long for the forum to republish. Use less markup.


    {standing}
  dead_vote: >
    **Post not accepted.** You are {settings.terms.dead:text}, so you cannot vote.
    Send it again without the vote; your post for today is not spent.


    {standing}
  dead_spent: >
    **Post not accepted.** You are {settings.terms.dead:text}, and have used your one post of this
    day. You get another tomorrow.


    {standing}
  dead_too_soon: >
    **Post not accepted.** You are {settings.terms.dead:text}, and your first chance to post is on
    the next game day.


    {standing}
post_held: "**Not taken as a post.** {why}\n\n{standing}"
held:
  aside: >
    {detail:code} seems meant for the hosts, so they have it as a question, and none of this is
    published. To post the rest, send it without that line.
    If it is meant for the public, send it again inside `[post]` and `[/post]`.
  command: >
    {detail:code} looks like an order that this game does not have, and I do not want to publish
    one. Remove that line; `/help please` lists your orders.
    If it is meant for the public, send it again inside `[post]` and `[/post]`.
  note: >
    It came with {detail:code}, so I read it as a note to the hosts.
    If it is meant for the public, send it again inside `[post]` and `[/post]`.
  dropped: >
    The forum would leave out {detail:code}, so that readers would not see it and no vote there
    would count. Move those words to a line of their own, without any angle brackets around them.
earlier_post_stands: Your earlier post still stands. The deadline is {deadline}.
no_post_stands: You have no post in this phase. The deadline is {deadline}.
post_withdrawn: >
  **Your post is withdrawn.**
  You have no post and no vote in this phase, unless you send one by {deadline}.
post_struck: >
  **The hosts have struck your post.**
  You have no post and no vote in this phase, unless you send one by {deadline}.
nothing_to_restore: >
  **There is no earlier post to bring back** in this phase.<<{has_post} Your post stands as it is.>>

# The mafia's orders
mafia_order:
  kill: >
    `/kill {examples:each_username|commas}` sets today's {settings.terms.kill:text}. The second name
    is optional, and serves only if the first is voted out. `/kill nobody` calls it off.
  tiebreak: >
    `/tiebreak {townies:each_username|ranked}` ranks the living townies. In a tie in the day's last
    phase, the highest-ranked is voted out. Send it by that phase.
  switch: >
    `/switch roles` asks to trade roles with {partner:name}. It happens if you both ask in the same
    phase, once a game. `/switch cancel` takes it back.
victims: "{first:name}<<, or {second:name} if {first:name} is voted out>>"
no_victim: nobody
order_receipt:
  kill: >
    **Today's {settings.terms.kill:text}:** {victims}.
    This stands until the day ends, unless you change it.
  tiebreak: |
    **Today's ranking:** {targets:each_name|ranked}. In a tie, the highest-ranked is voted out.
    {left_out:bullets}

    <<You have not ranked {unranked:names}. The unranked come last, in an order drawn by lot.>>
  switch: >
    **You have asked to switch.** It happens if your partner also asks by {deadline} and you both
    survive the vote. `/switch cancel` takes it back.
  withdrawn:
    kill: >
      **Your {settings.terms.kill:text} is withdrawn.**
      None is set for today; to set one, send `/kill Name`.
    tiebreak: >
      **Your ranking is withdrawn.** None is set for today; to set one, send
      `/tiebreak 1. Name 2. Name`.
    switch: "**You are not asking to switch** in this phase."
name_left_out: "Left out: {why}."
bad_name:
  unknown: "{typed:code} is not a player's name"
  empty: your vote names nobody
  ambiguous: "{typed:code} could be {seats:each_name|either}"
  unsure: "{typed:code} may mean {seats:each_name|either}, but I need the full name"
  host: "{typed:code} is running the game, not playing it"
  dead: "{seats:names} is {settings.terms.dead:text}"
  mafia: "{seats:names} is not a townie"
  repeated: "{seats:names} is named twice"
order_refused:
  dead: >
    **Order not accepted:** {order:order}.
    You are {settings.terms.dead:text}, and can give no orders.
  not_your_role: "**Order not accepted:** {order:order}. Your role does not have it."
  kill_form: >
    **Order not accepted:** {order:order}.
    Name one townie, or two in order: `/kill Name, Name`. Any earlier order stands.
  tiebreak_form: >
    **Order not accepted:** {order:order}.
    List the living townies: `/tiebreak 1. Name 2. Name 3. Name`. Any earlier ranking stands.
  bad_names: >
    **Order not accepted:** {order:order}. {names:semicolons}.
    Send it again with the full names of living townies. Any earlier order stands.
  switch_form: >
    **Order not accepted:** {order:order}.
    Send `/switch roles` to ask, or `/switch cancel` to take that back.
  switch_used: "**Order not accepted:** {order:order}. The game's one switch has been used."
  partner_dead: "**Order not accepted:** {order:order}. Your partner is {settings.terms.dead:text}."
  withdraw_form: >
    **Order not accepted:** {order:order}. To take back your post, send `/withdraw post`.
  no_post: "**Order not accepted:** {order:order}. You have no post in this phase to take back."

# `/help` and `/status`
help: |
  **What you can send**

  - **Any text in your posting PM** is your post, and replaces any earlier one.
  - `[vote]Name[/vote]` votes. Sent by itself, it is added to the end of your post.
  - `[unvote][/unvote]` takes your vote back.
  - `[post]text[/post]` is your post in either PM, however short it is.
  - `/withdraw post` takes your post back, and `/restore post` brings back the one before.
  - `/status please` shows what you have sent, and the deadline.
  - `/out` and a few words asks the hosts to replace you.

  {orders:bullets}

  The forum refuses a message that you have sent in the last five minutes. To repeat an order, add ` -- ` and any words. For anything else, ask the hosts here.
status: |
  **Day {view.day}, Phase {view.phase}.** The deadline is {deadline}.

  {lines:bullets}
  - **Alive:** {view.living:names}; {view.majority} votes make a majority
status_line:
  alive: "**You:** {role}, alive"
  dead: "**You:** {role}, {settings.terms.dead:text}"
  voting: "**Your post:** {count:number} characters, voting for {vote:name}"
  not_voting: "**Your post:** {count:number} characters, no vote"
  no_post_yet: "**Your post:** none yet"
  no_post_left: "**Your post:** none left today"
  kill: "**{settings.terms.kill:text|capital}:** {victims}"
  ranking: "**Ranking:** {seats:each_name|ranked}"
  no_ranking: "**Ranking:** none"
  switch_asked: "**Switch:** you have asked in this phase"
  switch_not_asked: "**Switch:** you have not asked in this phase"

# News for one player
you_died:
  execution: >
    **You are {settings.terms.dead:text}:** the vote went against you. You still win or lose with
    your side, and may post in one phase of each later game day, without a vote.
  kill: >
    **You are {settings.terms.dead:text}:** the mafia chose you. You still win or lose with
    your side, and may post in one phase of each later game day, without a vote.
  modkill: >
    **You are {settings.terms.dead:text}:** the hosts have modkilled you. A modkilled player does
    not win, but you may post in one phase of each later game day, without a vote.
target_gone:
  vote: >
    **Your vote no longer counts**, because {target:name} has been modkilled.
    Your post stands.<<{is_open} To vote again, send just `[vote]Name[/vote]` by {deadline}.>>
  kill: >
    **Your {settings.terms.kill:text} names {target:name}, who has been modkilled.** A second name
    serves only if the first is voted out<<{is_open}, so send a new `/kill` order>>.
switched:
  godfather: |
    ## You are now the {role}

    The switch went through, and {partner:name} is now the Goon. The mafia's orders are yours to give. They point here:

    {standing:bullets}

    {orders:bullets}
  goon: |
    ## You are now the {role}

    The switch went through. {partner:name} is now the Godfather, and gives the mafia's orders.
kill_due: >
  **This is the day's last phase, and you have set no {settings.terms.kill:text}.** Without one by
  {deadline}, today's is lost. Send `/kill` with one of {townies:each_name|either}, or
  `/kill nobody` if you want none.
ranking_due: >
  **This is the day's last phase, so your ranking of all living townies is due** by {deadline}.
  Put the one whom you most want voted out first:


  `/tiebreak {townies:each_username|ranked}`


  Any that you leave out come last, in an order drawn by lot.

# For the hosts
flag: "{seat:name}'s post may not be meant for the public: {sign}"
sign_for_hosts:
  own_role: it seems to speak of their own role or orders, which may be a bluff.
  rules_question: it seems only to ask about the rules.
  dropped_vote: it has no vote, and replaced a post that had one.
  shrunk: it replaced a post of more than twice its length.
  quotes_pm: it quotes a PM or another topic.
  own_pm: it has no vote, and came in a PM that they started.
reasoning:
  missed_twice: >
    ⚠ **{seat:name} has missed two posts in a row.** You may want to prod, replace or modkill them.
  vote_void: "{seat:name}'s vote does not count, as {target:name} was modkilled."
  majority: >
    {settings.terms.execution:text|capital}: {seat:name}, with {votes} of {living} votes,
    a majority.
  no_majority: >
    No {settings.terms.execution:text}: the longest wagon has {votes} of the {majority} votes
    needed.
  plurality: >
    {settings.terms.execution:text|capital}: {seat:name}, who has the most votes ({votes}) in the
    day's last phase.
  tie: >
    {settings.terms.execution:text|capital}: {seat:name}, from a tie at {votes} between
    {tied:names}. {how}
  kill: "{settings.terms.kill:text|capital}: {seat:name}, the Godfather's first name."
  second_kill: >
    {settings.terms.kill:text|capital}: {seat:name}, the Godfather's second name, as the first was
    voted out.
  kill_modkilled: >
    No {settings.terms.kill:text}: the Godfather named {seat:name}, who was modkilled.
  kill_lost: >
    No {settings.terms.kill:text}: the Godfather named {names:names}, which leaves no usable name.
  kill_unset: "No {settings.terms.kill:text}: the Godfather named nobody."
  switch: Both mafia asked to switch, so {seat:name} is now the Godfather.
  switch_lost: "No switch: both asked, but the Goon did not survive. Nobody is told."
  switch_one_sided: "No switch: only {seat:name} asked. Nobody is told."
  godfather_dead: "**Town wins:** the Godfather is {settings.terms.dead:text}."
  parity: "**Mafia wins:** it equals the town in number."
  survived: "**Mafia wins:** the Godfather has survived Day {settings.max_days}."
tie_broken:
  goon: Only the mafia tied, so it is the Goon.
  only_townie: No other townie tied.
  ranking: The Godfather's ranking decided.
  seed: "**The Godfather had ranked none of them, so the seed decided.**"
changed_since_correction: "{seat:name}'s post has changed since, and stays as it now is."
correction_refused:
  no_post: "**Nothing changed.** {seat:name} has no post in this phase."
  dead_voter: "**Nothing changed.** {seat:name} is {settings.terms.dead:text}, and has no vote."
  no_target: >
    **Nothing changed.** {words:code} is not one living player.
    Write `/vote PLAYER TARGET`, or `/vote PLAYER nobody`.
  words_not_found: >
    **Nothing changed.** {words:code} is not in {seat:name}'s post.
    Write `/{verb} PLAYER the exact words`; where markup comes between words, {verb} each part.
  touches_vote: >
    **Nothing changed.** {words:code} is part of {seat:name}'s vote, or would change it. Give more
    of the words around the place that you mean.
    To change the vote, send `/vote {seat:username} TARGET`.
  whole_post: >
    **Nothing changed.** That is the whole of {seat:name}'s post.
    To remove it, send `/strike {seat:username}`.
  nothing_replaced: "**Nothing changed.** {seat:name} has no earlier post in this phase."
  no_text: "**Nothing changed.** Write the post on the lines below `/post {seat:username}`."
  has_order: >
    **Nothing changed.** That text holds an order, which must not be published.
    Send the post without it.
  too_long: >
    **Nothing changed.** That text has {count:number} characters, and is too long for a post, whose
    limit is {settings.max_characters:number}.
  unpublishable: |
    **Nothing changed.** The post could not be published so. Its author would be told:

    {problems:bullets}
