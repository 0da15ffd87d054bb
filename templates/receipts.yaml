# Answers that every game gives to a player's message.
answered_elsewhere: The answer to your `/status` or `/help` is in your role PM.
confirmed: >
  **Thank you.** You are in the game, and need confirm nothing more.
  `/help please` lists what you can send.
for_game: |
  *{title:text}*

  {receipt}
which_game: >
  **Which game is this for?** You have played in more than one.
  Reply with one of these, and your message counts from when you sent it:


  {games:bullets}
which_game_choice: "`This is for {name}` ({game_title:text})"
old_pm: >
  **[Your message]({link}) is in a PM of a finished game**, so it has not counted.
  If it was for {title:text}, send it again in one of this game's PMs.
game_over: >
  **The game is over**, so I take no more posts or orders.<< [The ending]({link}) reveals
  everything.>>
flood: >
  **Too many messages.** I read at most {limit} a minute from one player, and have skipped the rest.
  Wait a minute, check with `/status please`, and send again what matters.
unreadable: >
  **I could not read that message**, through no fault of yours. It has not counted, and what you
  sent earlier stands. The hosts have been told; you can also try it again in plainer form.

# Asking the hosts
question: >
  **{seat:name} has a question for the hosts.** It is not published.


  > {text:excerpt}


  To reply, send `/answer {seat:username}` with your words after it.
note: >
  **{seat:name} writes**, and the night's draft will list it. To reply, send
  `/answer {seat:username}` with your words after it.


  > {text:excerpt}
wants_out: >
  **{seat:name} asks to be replaced.**
  They keep their seat until you send `/replace {seat:username} NEW_PLAYER`.


  <<> {text:excerpt}>>
out: >
  **I have asked the hosts to replace you.** Until they do, the seat is yours and all that you have
  sent stands. If you change your mind, tell them in your role PM.

# At the wrong time
held_order: >
  **Held for the next phase:** {order:order}. It came after the deadline, so it does not count in
  this one. You will get a receipt when the next phase opens.
held_note: >
  **That came after the deadline**, so it is held for the next phase. You will get a receipt when
  that opens.
late_order: >
  **Too late:** {order:order}. It came after the deadline, and did nothing.
  Wait until the next phase is announced.
late_day_order: >
  **Not accepted:** {order:order}. The day was not open when you sent it, so it did nothing, and
  you have spent nothing. Send it again once the game topic says that a day begins or goes on.
late_post: >
  **Too late for this phase.** Your post came after the deadline, so it will not be published unless
  a host accepts it. Any earlier post stands. To use it in the next phase, send it again once that
  is announced.
late_vote: >
  **[Your vote]({where:link}) does not count**, because voting had closed when you posted it.
vote_in_time: >
  **[Your vote]({where:link}) counts after all**, because the day's end has moved.
paused_vote: >
  **[Your vote]({where:link}) does not count**, because the game is paused.
  Please cast it again when play goes on.
paused_order: >
  **Not accepted:** {order:order}. The game is paused. Send it again when the hosts resume.
missed: >
  **Your message was in time, but the forum showed it to me only after the phase had been settled.**
  It has not counted, and the hosts have been told.
ruled_out: >
  **That order does not stand after all.** The forum showed me an earlier one late, which rules it
  out. `/status please` shows what stands.
out_of_order: >
  The forum showed me that message later than another of yours. They count in the order in which you
  sent them; `/status please` shows what stands.

# In the wrong place
misplaced:
  in_topic: >
    **Orders and votes do nothing in the game topic**, where everyone can read them.
    Send yours to me by PM.
  in_voting_topic: >
    **That order does nothing in the game topic**, where everyone can read it. Only a day role's
    attack works there, in a new post. Send any other order of yours to me by PM.
  in_chat: "**That order does nothing in a chat.** Send it here, in your role PM."
vote_by_pm: "**Votes count only in [the game topic]({topic_url}).** That one has changed nothing."
vote_in_order: >
  **Not accepted:** {order:order}. An order takes up its whole line, so neither it nor the vote
  beside it has counted. Put each on a line of its own; the vote belongs in your post.
votes_are_sealed: >
  **Votes are sealed until the deadline**, which is {deadline}. The last count is in
  [the game topic]({topic_url}), and `/status please` shows your own vote.

# No order
near_order: >
  **That is not an order yet, so it has changed nothing.** If you meant it, send
  {orders:this line/these lines} as plain text, outside any quote:


  {orders:orders|lines}
not_an_order:
  problem: "**Not accepted.** {problem}"
  unknown: >
    **You have no order {verbs:codes|either}**, so that did nothing. `/help please` lists yours.
  vote_line: >
    **That vote does not count.** To vote, send `[vote]Name[/vote]` in your posting PM, by itself or
    in your post. `[unvote][/unvote]` takes it back.
  no_votes: "**This game has no votes**, so that did nothing. `/help please` lists your orders."
  kept_private: >
    **Your message stays here**, where only you and the hosts can read it.
    It is not a post<<{has_vote}, and its vote does not count>>.
    To post, reply in your posting PM, or put the text inside `[post]` and `[/post]`.
  rest_kept_private: >
    **The rest of your message stays here**, where only you and the hosts can read it.
    It is not a post<<{has_vote}, and its vote does not count>>.
    To post, reply in your posting PM, or put the text inside `[post]` and `[/post]`.
  none_found: >
    **I found no order in that**, so nothing changed. The hosts can read it. An order goes on a line
    of its own, outside quotes and code; `/help please` lists yours.

# Edits and deletions
edit_ignored:
  final: >
    **Your edit does not count.** An order of that kind is final once taken. Send a new message.
  order: >
    **Your edit does not count.** That order is no longer in force. Send it as a new message.
  post: >
    **Your edit to the text does not count.** That post has been published, replaced or withdrawn.
    Send a new message.
  deleted: >
    **Deleting that message changes nothing.** It had set nothing that can still be taken back.
  deleted_unread: >
    **You deleted a message before I could read it**, so it set nothing.
    What you sent earlier stands.
  restored: "**Restoring a deleted message revives nothing.** Send it again as a new message."
  late: >
    **Your change came after the deadline**, so this phase has the message as it stood then.
    A change to an order that is still in force is held for the next phase.
  no_change: "**Your edit changed no order and no post.** Everything stands as it did."
  mixed_up: >
    **Your edit does not count**, because I cannot tell it apart from what {by:text} wrote into
    [that message]({link}). What you sent before stands. To change it, send a new message.
own_changes_only: >
  **Only your own changes count.** {by:text} had edited [that message]({link}), and I have left
  their changes out.
not_your_doing:
  altered: >
    **{by:someone} edited [a message of yours]({link}).** That counts for nothing: what you wrote
    stands, whatever the message now shows. The hosts have been told.
  unknown_editor: >
    **[A message of yours]({link}) was edited, and the forum will not tell me by whom.** So the edit
    has not counted, and the hosts will rule. If it was you, the quickest way is to send it again as
    a new message.
  unknown_editor_unread: >
    **[A message of yours]({link}) was edited, and the forum will not tell me by whom.** So it has
    not counted, and the hosts will rule. If it was you, the quickest way is to send it again as a
    new message.
  taken_down: >
    **{by:someone} deleted a message of yours.** What you wrote stands. The hosts have been told.
  moved: >
    **Someone moved a message of yours to another topic.** What you wrote stands.
    The hosts have been told.
