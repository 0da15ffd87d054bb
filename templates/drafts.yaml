# What goes with a draft, in the control PM.
chart_to_come: "*(The chart goes here.)*"
waiting: >
  **The draft for {label:phase} is waiting**, and so are the players. To publish it, send
  `/approve {code}`.<< After {approve_by:date}, the next deadline moves a day later.>>
edited: >
  **Editing a draft here changes nothing that is published.**<<{is_waiting} So that the old wording
  cannot go out by mistake, the draft is on hold and gets a new code.>> To replace the closing post,
  send `/reword` with your Markdown on the lines below it. To change a player's post, use `/cut` or
  `/post`.

# Why a draft must not publish by itself
reworded_before: >
  The closing post has changed since you reworded it, so your text may no longer be true.
  Send `/reword` again, or `/reword none` to go back to mine.
doubt:
  overwritten: >
    {seat:name} sent a message in time and edited it after the deadline, before I had read it.
    Its text at the deadline is lost, so it has not counted.
    You can `/accept` the edited post, or enter an `/order`.
  deleted_unread: >
    {seat:name} sent a message in time and deleted it after the deadline, before I had read it.
    It has not counted.
  changed_late: >
    {seat:name} edited or deleted a message just after the deadline. The draft has it as I last saw
    it in time; an edit in between would have been overwritten.
  straggler: >
    I read a message of {seat:name}'s only after you had made a correction, though it was sent
    before. Check that the correction still stands.
  unplayable: >
    This phase may not have been playable: at its deadline I had not yet opened the topic, or sent
    everyone their results. To give the time back, `/extend` it.
  shut_out: I lost access to one of {seat:name}'s PMs, so I may have missed a message there.
  unplaced: >
    {seat:name} sent a PM in time, and has not said which of their games it is for.
    It counts here if they answer before you approve.
  unreadable: I could not read a message of {seat:name}'s, so it has not counted.
  vote_overwritten: >
    [A post of {seat:name}'s]({where:link}) was changed before I had read it, and the forum may not
    have kept what it first said. I have counted the earliest text that it has.
    Ask whether the vote was another.
  changed_after_hammer: >
    {seat:name} sent a PM before the day was stopped, and edited or deleted it afterwards, before I
    had read it. I have seen it only as it now stands.
  removed_unread: >
    [A post]({where:link})<< in a PM of {seat:name}'s>> was deleted or moved before I had read it,
    or is hidden from me. If it held a vote or an order, that has not counted.
  published_otherwise: >
    The game topic already has posts for this phase, and they differ from these. Repeat the rulings
    that the backup lacks; posts that are already out will not be sent again.
  unknown_editor: >
    A message of {seat:name}'s was edited, and the forum would not say by whom, so the edit has not
    counted. If it was theirs, enter it for them.
  read_only: >
    The forum was read-only during this phase, so nobody could post.
    To give the time back, `/extend` the phase.
  forum_down: >
    For some of this phase I could not reach the forum, or the game topic, so perhaps the players
    could not either. To give the time back, `/extend` the phase.
  topic_shut: >
    Someone else had the game topic closed, archived, slowed, moved or hidden during this phase.
    To give the time back, `/extend` the phase.
  opened_late: >
    I could not open the game topic when this phase began, so the players were shut out.
    To give the time back, `/extend` the phase.
  pm_shut: >
    {seat:name} was locked out of a game PM during this phase.
    To give the time back, `/extend` the phase.
  suspended: >
    {seat:name} was suspended or silenced during this phase.
    To give the time back, `/extend` the phase.
  deleted_user: >
    {seat:name}'s account was gone during this phase.
    You can `/replace` them and `/extend` the phase.
