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
no_edits: >
  The forum no longer lets me edit the opening post. Until it does, I post the board anew:
  with each phase, and at most once an hour in between.
no_chart: A chart could not be drawn or uploaded, so its post goes out without it.
template: >
  ⚠ **Your template {name:code} failed** with {error:code}.
  I used the built-in one, and will until yours works.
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
  waiting: "**All clear:** what was failing works again, and the game goes on."
