# What every game says around its own posts.
news:
  post: |
    {news}

    {living:calls}
  announcement: |
    ### From the hosts

    {text}
  deadline: |
    ### New deadline

    {label:phase} now ends at **{deadline}**.
  closed: |
    ### The hosts have ended {label:phase} early

    Nothing that is sent from now on counts for it. Its result follows.
  stopped: |
    ### The hosts have stopped {label:phase}

    Please stop posting. Their ruling follows.
  reopened: |
    ### {label:phase} goes on

    The hosts have taken back the ruling that stopped it. It now ends at **{deadline}**.
  paused: >
    ### The game is paused


    The clock has stopped. You will get back the time that is left, and be told here when play
    goes on.
  resumed: |
    ### Play goes on

    {label:phase} now ends at **{deadline}**.
  resumed_closed: |
    ### Play goes on

    The pause is over, but {label:phase} is closed. Its result comes next.
  replaced: >
    ### {seat:name} replaces {old:text}


    Welcome! {seat:name} takes over the role as it stands.
    A vote or order that names {old:text} now means {seat:name}.
  next_part: >
    ### The game goes on in [a new topic]({topic_url})


    This one is nearly as long as the forum allows. All that you posted here stands.
    Please post there from now on.
  called_off: |
    ### This game has been called off

    Thank you to everyone who signed up.

reminder: "**A reminder:** the deadline is {deadline}, and I have not had {owed} from you."
replacing: |
  **Welcome!** You take over from {old:text}, with the seat's role, results and orders as they stand.

  {card}

  ---

  {status}
replaced_out: >
  **{new:text} has taken over your seat in [{title:text}]({topic_url}).** Thank you for playing.


  Until the game ends, please post no more in it, and keep your role and all that you learned to
  yourself. If this is a mistake, tell the hosts here; I read no orders in this PM.
activity:
  prod: >
    **{seat:mention}, this is a prod:** you have not posted in [the game topic]({topic_url}) for
    {silence:duration} of open day. Please post there. The deadline is {deadline}.


    If you are away, send `/away 3d please` or `/away until Friday`. If you cannot go on playing,
    send `/out -- replace me`.
  few_posts: >
    **You have {posts} of the {least} {least:post/posts} that this game asks for each day.**
    Please post in [the game topic]({topic_url}) by {deadline}.
  away: >
    **You are away until {until:date}.** The count shows that, and I will not prod you meanwhile.
    You may still post and vote. If you return sooner, send `/back -- here again`.
  back: "**Welcome back.** You are no longer shown as away."
  not_away: You were not away, so nothing has changed.
  dead: You are dead, so there is no need to say when you are away.
  how_long: >
    **I could not tell when you will be back, so nothing has changed.** Send `/away 3d please`,
    `/away until Friday` or `/away until 5 March`, for up to {days} days.
  in_mid_line: >
    **`/away` counts only at the start of a line, so nothing has changed.** If you meant it, send
    it here, like `/away 3d please` or `/away until Friday`.
own_words: |
  {intro}

  {opening}

  <<## House rules

  {house_rules}>>
rules_apart:
  below: "**The rules follow in a post of their own.**"
  linked: "**[Read the rules]({link})**, which have a post of their own."
replacements: "**Replacements:** {each:semicolons}."
replacement: "{new:text} replaced {old:text}"
reworded: |
  {text}

  {chart}

  <<**{next_label:phase}** runs until **{deadline}**.

  {living:calls}>>
board_anew: |
  ### Where things stand

  {board}
chart: "![Chart of {label:phase}]({url})"
chart_title: "{label:phase}"
spectators:
  first: |
    ## Spoilers

    Everything here is secret until the game ends. Please keep it from the players.

    {spoilers}
  after_phase: |
    ## After {label:phase}

    {reasoning:bullets}

    {spoilers}

# A phone shows only a title's first words, so those must be the ones that differ.
title:
  topic: "{title}<< (part {part})>>"
  pm: "{what:capital}<< (part {part})>> · {title}"
  signups: sign-ups
  control: host control
  spectators: spectators (spoilers)
  role: role for {seat:username}
  guest: your sign-up
  replaced: you have been replaced
  spare: neighbourhood

spare_chat: >
  This PM waits for a neighbourhood that starts by day. I made it at the deal, so that the other
  players cannot tell from the forum's ids when that happens.

signup:
  unsure: |
    **I could not tell what you want to do about {title:text}.** {listed}

    To change that, reply here with one of these:

    - `/in -- count me in` to play
    - `/sub -- as a replacement` to step in if someone leaves
    - `/spectate please` to watch
    - `/out -- not this time` to leave
  list: |
    <<{has_begun}**The game has begun: [follow it here]({topic_url}).**>><< {still_open}>>
    <<{is_called_off}**This game has been called off.**>>

    ### Players ({count} of {seat_count})

    {players:texts|numbered}{nobody}

    {others:paragraphs}
  still_open: You can still join as a replacement.
  nobody: Nobody yet. Be the first!
  replacements: |
    ### Replacements

    {names:texts|numbered}
  watching: |
    ### Watching

    {names:texts|listed}
  in: You are signed up to play.
  substitute: You are listed as a replacement.
  spectate: You are listed as wanting to watch.
  out: You are not signed up.

# When a thread goes on in a new one
moved:
  pointer: >
    **This thread goes on in a new one**, whose title has the next part number.
    Please write there from now on.
  board: "**This topic is full. The game goes on in [its next part]({topic_url}).**"
  carries_on: >
    **This carries on from [the earlier thread]({old})**, {why}.
    All that you sent there stands. Please write here from now on.
  because:
    full: which is nearly as long as the forum allows
    outsider: into which someone from outside was invited
    joined: which someone from outside had joined
    members: whose members I could not change
    shut_out: in which I can no longer post
    public: which someone made public
    closed: which was closed
    archived: which was archived
  own_pm: >
    Nothing more counts in [a PM that you started]({old}), {why}. What you sent before stands.
    Please use this game's own PMs.

# `forum-host verify` reads each `{proof}`.
deal:
  commitment: >
    [details="A deal that you can check"]


    The roles are dealt from a secret seed, mixed with this post's id and time. The ending reveals
    the seed, and `forum-host verify` then redoes the deal from this topic alone.


    {proof}


    [/details]
  lineup_seal: >
    [details="The set-up is fixed, and sealed"]


    The ending reveals the set-up, and this seal proves that it was fixed before the deal.
    Without the seed it tells nothing.


    {proof}


    [/details]
  seed: |
    [details="Check the deal"]

    To redo the deal, run `forum-host verify {topic_url}`.

    {proof}

    [/details]
  lineup: |
    [details="The set-up, as it was sealed"]

    {proof}

    [/details]
