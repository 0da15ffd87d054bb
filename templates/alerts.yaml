# What the hosts are told unasked, in the control PM.
outsider:
  game_pm: >
    ⚠ **{by:text} invited {who:text} into [a game PM]({link})**, and they may have read all of it.
    I am removing them if I may, and going on in a new PM.
  own_pm: >
    ⚠ **{by:text} invited {who:text} into [a game PM]({link})**, and they may have read all of it.
    Nothing more that is sent there counts.
shut_out: >
  ⚠ **I can no longer read [a game PM]({link})**: it was deleted, or I was removed.
  I am going on in a new one.
left: >
  ⚠ **{who:text} left [a game PM]({link})**, or was removed. I am inviting them back.
  If they have dropped out, `/replace` them.
vanished: >
  ⚠ **The forum no longer has a user {who:text}**, so I am leaving them out of new PMs.
  If this is a player, `/replace` them: with their new name, if they were only renamed.
late_post: >
  {seat:name} sent or edited [a post]({link}) after the deadline.
  To take it as it now reads, send `/accept {seat:username}`.
missed: >
  ⚠ **[A message of {seat:name}'s]({link}) was in time for the last phase**, but I saw it only
  after that had been approved. It has not counted; please rule on it.
flood: ⚠ {seat:name} is sending more messages than I read, and has been told.
unreadable: >
  ⚠ **I could not read [a post by {who:text}]({link})**, because of a fault in forum-host.
  Its log has the details.
full: "**All {seats} seats are taken.** When you are ready, send `/begin the game`."
wants_out: >
  ⚠ **{who:text} has signed out, but has a seat.** To give it away, send `/replace {who}`.
quiet:
  silence: "**{seat:name} has not posted for {silence:duration} of open day**, in spite of a prod."
  prods: "**{seat:name} has now been prodded {prods} times.**"
  offer: |
    {news} To give their seat to someone else:

    {line:code}
  away: "**{seat:name} is away** until {until:date}. `/back {seat:username}` ends that."
  back: "**{seat:name} is back.**"
replaced_untold: The forum refused my PM to the replaced player, so I could not tell them.
stuck: >
  ⚠ **A post is stuck**<<, and holds up [its thread]({link})>>: {why}.
  I will keep trying. To give up on it, send `/skip stuck posts`.
stuck_because:
  refused: the forum says {reason:code}
  too_often: the account has reached one of the forum's daily limits
  no_answer: the forum keeps failing on it
  fault: forum-host has a fault, of which its log has the details
queued: >
  ⚠ **A post of mine waits in the forum's review queue**, and holds up its thread.
  Ask a moderator to let it through. If it was rejected, send `/skip stuck posts`.
cannot_close: ⚠ The forum would not let me close [a thread]({link}). Please ask a moderator to.
cannot_open: ⚠ The forum would not let me open [a thread]({link}). Please ask a moderator to.
forums_reason: "The forum refused a change of mine to [a thread]({link}), and said: {reason:code}"
# This takes the refused message's place, so it quotes nothing that a player or the forum wrote.
message_refused: >
  ⚠ **The forum refused a message of mine to you**, perhaps over a blocked word.


  <<It was part of draft {code:code}, which now waits for your approval. Read it with
  `forum-host preview` on the command line.>>


  <<{stuck}A post is stuck, and holds up its thread. I will keep trying. To give up on it, send
  `/skip stuck posts`.>>
not_mended:
  outsider: |
    ⚠ **I could not remove {outsider:text} from [the old PM]({link}).** Please ask an admin to.
    The forum said: {reason:code}
  public: |
    ⚠ **[The old PM]({link}) is still public.** Please ask a moderator to make it private at once.
    The forum said: {reason:code}
no_edits: >
  The forum no longer lets me edit the opening post. Until it does, I post the board anew:
  with each phase, and at most once an hour in between.
no_chart: A chart could not be drawn or uploaded, so its post goes out without it.
template: >
  ⚠ **Your template {name:code} failed** with {error:code}.
  I used the built-in one, and will until yours works.
unused_templates: >
  ⚠ **I do not use your {files:template/templates} {files:codes|listed}**, and say those things in my
  own words. Only whole pages are templates. Other sentences are set by a game file's `wording:`,
  and `forum-host wording` lists them.
fault: >
  ⚠ **forum-host has a fault, and cannot move this game on.** Messages are kept, and it keeps
  trying. Its log has the details<<, which concern [this thread]({link})>>.
forum_fails: >
  ⚠ **The forum keeps failing on a thread of this game<< ([this one]({link}))>>**, so I will
  settle no phase until I can read it. Nothing is lost, and I keep trying.
  If players cannot use it either, send `/pause the game`.
continued: >
  ⚠ **The forum has closed the game topic for its length, and begun [another]({link}).**
  I do not read that one, so votes there do not count. Ask my operator to set
  `auto_close_topics_post_count` to the forum's limit, and I will go on in a new part of my own.
all_clear:
  stuck: "**All clear:** [the post that was held up]({link}) is out, and nothing needs skipping."
  edits: "**All clear:** I can edit the opening post again, so the board is back there."
  closing: "**All clear:** I can open and close [that thread]({link}) again."
  suspended: "**All clear:** {who:text} can post again."
  waiting: "**All clear:** what was failing works again, and the game goes on."
restored: >
  ⚠ **This game has been restored from a backup, and is paused.** I have checked the forum and read
  everything sent since<<, which brings it to **{label:phase}**, ending {deadline}>>.
  Nothing that is already there will be posted again.


  <<{differs}**The draft for this phase will be flagged:** please read why before you approve it.>>


  Commands given on the command line after the backup are lost, so check `/status please` and repeat
  any. Then send `/resume the game`.<< Writes waiting for that: {unsent}.>>
wants_to_watch: >
  **{who:text} would like to watch.** Spectators see every role, so nobody is let in unasked.
  To let them in, send `/spectator {who}`.
suspended: >
  ⚠ **{who:text} is suspended or silenced** until {until:date}, and cannot play.
  You can `/replace` them, or `/extend` the phase.

# Parts of the alerts below
someone: Someone else
place:
  topic: the game topic
  signups: the sign-up topic
  pm: a game PM
with_texts: |
  {news}

  <<It said:

  {earlier:verbatim}>>

  <<It says:

  {text:verbatim}>>

# What a player should not have done
conduct:
  edited: >
    **Conduct:** {who:text} edited a post in [{place}]({link})<<{is_unseen}, before I had seen it>>.
  deleted: >
    **Conduct:** {who:text} deleted a post in [{place}]({link}), or had it
    deleted<<{is_unseen}, before I had seen it>>.
  restored: "**Conduct:** {who:text} restored a deleted post in [{place}]({link})."
  dead: "**Conduct:** {who:text} is dead, and posted in [{place}]({link})."
  closed: "**Conduct:** {who:text} posted in [{place}]({link}) while it was closed to talk."
  outsider: "**Conduct:** {who:text} has no place in [{place}]({link}), and posted there."

# What someone did to another's post
interference:
  altered: >
    ⚠ **{by:someone} edited [a post of {who:text}'s]({link}) in {place}.**
    That counts for nothing: what its author wrote stands.
  unknown_editor: >
    ⚠ **Someone edited [a post of {who:text}'s]({link}) in {place}, and the forum will not tell me
    who.** The edit has not counted; please rule on it. If I were a moderator, I could always tell.
  unknown_editor_unread: >
    ⚠ **Someone edited [a post of {who:text}'s]({link}) in {place}, and the forum will not tell me
    who.** The post has not counted; please rule on it. If I were a moderator, I could always tell.
  taken_down: >
    ⚠ **{by:someone} deleted [a post of {who:text}'s]({link}) in {place}.** What it set stands.
  moved: >
    **Someone moved [a post of {who:text}'s]({link}) in {place} to another topic<<{is_private}, where
    others may read it>>.** What it set stands.
bot_post_edited:
  put_back: |
    ⚠ **{by:someone} edited [a post of mine]({link}).** I have put its text back.

    <<The edit added:

    {added:verbatim}>>
  stands: >
    ⚠ **{by:someone} edited [a post of mine]({link}).**
    It holds a player's words and they are not playing, so I have left it as it is.


    <<The edit added:


    {added:verbatim}>>
opening_edited: >
  **Your edit to the first post will not last**, because I rewrite that post as the game goes on.
  To keep words of your own there, send `/intro` or `/house-rules` with the text on the lines below
  it.


  <<You had written:


  {added:verbatim}>>

# What about the forum will get in a game's way. `forum-host doctor` prints each as plain text.
forum_warnings: |
  **The forum may get in this game's way.** The game goes on, but its admin can spare you trouble.

  {warnings:bullets}
forum_warning:
  level_zero: >
    {who:texts|listed} {who:is/are} at trust level 0, which allows ten replies a day, orders and
    trades included, and no new PM. A first post may be held as spam. Ask the admin to raise them to
    trust level 2.
  newcomer: >
    {who:texts|listed} {who:looks/look} new here. In the 24 hours from a first post the forum allows
    ten replies, orders and trades included. Ask the admin to raise them to trust level 2, or to
    raise the setting "max replies in first day".
  silenced: >
    {who:texts|listed} {who:is/are} silenced, and cannot post in the game topic.
    Ask the admin to unsilence them.
  locked_out: >
    {who:texts|listed} cannot see the category {category:text}, and so cannot read the game topic.
    Ask the admin to add them to the group {groups:texts|either}.
  access_unknown: >
    The category {category:text} is restricted, and {bot:text} is not shown to whom.
    Ask the admin whether every player can read it and reply there.
  profile_hidden: >
    {who:texts|listed} {who:has a hidden profile/have hidden profiles}, so nothing could be checked.
    Ask the admin whether they are at trust level 2 and can see the game's category.
  topic_approval: >
    New topics in {category:text} need approval, for some people at least, so the game may not begin
    until a moderator lets its topic through. Ask the admin to let {bot:text} start topics there
    without approval.
  reply_approval: >
    Replies in {category:text} need approval, for some people at least, so sign-ups, talk and votes
    there wait for a moderator and may come too late. Ask the admin to turn approval off there, or
    for another category.
  no_moderator: >
    Tell the players not to mute or ignore {bot:text}. It is no moderator, so they would miss their
    receipts and results.

# What someone did to a public topic
topic_changed:
  post: |
    <<{done:lines}
    I have left it so, and the clock runs on. Ask a moderator to undo it, or send `/pause the game`.>>

    <<**All clear:** [{place}]({link}) is no longer {undone:listed}.>>
  closed: ⚠ **{by:someone} closed [{place}]({link})**, so players cannot post there.
  archived: ⚠ **{by:someone} archived [{place}]({link})**, so players cannot post there.
  slowed: >
    ⚠ **{by:someone} put [{place}]({link}) in slow mode**, so players must wait between posts.
  unlisted: >
    ⚠ **{by:someone} unlisted [{place}]({link})**, so only those with its link will find it.
  moved: >
    ⚠ **{by:someone} moved [{place}]({link}) to another category.**
    Check that every player can still reach it.
  gone: ⚠ **I can no longer read [{place}]({link}).** It was deleted, or moved out of my reach.

# What someone did to a PM
pm_changed:
  public: >
    ⚠ **{by:someone} made [{thread:text}]({link}) public**, so anyone may have read all of it,
    secrets included. I am making it private again if I may.

    The thread goes on in a new PM.
  joined: >
    ⚠ **{who:texts|listed} got into [{thread:text}]({link})**, and may have read all of it.
    I am removing them if I may.

    The thread goes on in a new PM.
  closed: |
    ⚠ **{by:someone} closed [{thread:text}]({link})**, which locked its members out.
    The thread goes on in a new PM.
  archived: |
    ⚠ **{by:someone} archived [{thread:text}]({link})**, which locked its members out.
    The thread goes on in a new PM.
  own_public: >
    ⚠ **{by:someone} made [a PM that a player started]({link}) public**, so anyone may have read all
    of it.

    Nothing more that is sent there counts.
