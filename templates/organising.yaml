# What is said outside any game, so that no game file can reword it.
# Most are answers to someone who starts a game by PM, or asks for a game's export.

# The forum refuses a PM of under 10 characters, so each question gives a line that is long enough.
ask:
  game: |
    **Which game would you like to host?** I will ask a few questions, and post nothing until you confirm. Reply with one of these lines:

    {games:bullets}

    [details="Classic's ready set-ups, by number of players"]

    {sizes:bullets}

    [/details]

    You can also send `/new game` with a whole game file below it, in a code block. If you play in a game, send its orders in your role PM, not here.
  size: "**{seats}:** {setups:codes|commas}"
  players: |
    **How many players?** Reply like this, and I will open sign-ups for that many:

    `players: {usual}`

    <<There are ready set-ups for {sizes:listed}.>>

    If you have your players already, list their usernames in place of the number, with commas.
  setup: |
    **Which set-up for {seats} players?** Reply with one of these lines:

    {setups:bullets}

    Or write {seats} cards of your own, in the form `setup: town cop, 3 townie, goon`.
  ready_setup: "`setup: {name}` {description:text}"
  own_setup: |
    **Which set-up for {seats} players?** I have no ready one of that size, so write {seats} cards of your own, in this form:

    `setup: town cop, 3 townie, goon`

    Or send `players:` with another number. There are ready set-ups for {sizes:listed}.
  title: |
    **What is the game's title?** It needs at least 15 characters. Reply with your own, or with:

    `title: {usual}`
  deadline: |
    **At what time do days end?** Reply like this:

    `deadline: {usual}`

    A place will do for the zone, as in `deadline: 8pm Europe/Berlin`. With `deadline: none`, each phase simply runs its length.
game:
  classic: "`game: classic` Votes in the topic by day, and roles at night. Best for a first game."
  correspondence: "`game: correspondence` Posts and votes are sealed, and all appear at the deadline."
  manual: "`game: manual` Cards of your own. I count the votes, and you settle each night."
  market: "`game: market` Players bet on who is mafia, and the prices decide who is executed."
ask_again: |
  {why}

  {question}
not_understood: I could not take that as an answer, so nothing has changed.
not_yet: >
  Nothing has started, as I need to know more first. Once I have shown you the game, send
  `/confirm this game`.
needs_own_pm: >
  I have some questions about that game, but your answers in this PM would go to the game that you
  play. Please send the same in a new PM to me.
how: |
  {first}

  <<{can_mend}To change something, reply with its line, such as `title: Spring Mafia, the first game`.>>

  To begin afresh, send `/new game please`. If you also play in a game, send its orders in your role PM, not here.
state:
  waiting: "**The game that I last showed you is waiting.** To start it, reply with `/confirm game`."
  nothing_to_confirm: "**No game is waiting to be confirmed,** so nothing has started."
  no_game: "**No game is ready to start.**"
not_an_organiser: >
  Thank you for offering to host! I can start games only for the organisers whom my operator has
  listed, and you are not among them yet. The forum's staff can tell you whom to ask.
preview: |
  **{file.title:text} is in order.** Nothing has been posted yet. To start it, reply with:

  `/confirm game`

  To change something, reply with its line, such as `deadline: 19:00 UTC` or `hosts: you, a_friend`.

  - Hosts: {file.hosts:texts|listed}
  - Players: {players}
  - Deadlines: {deadlines}
  - Category: {category}

  <<**The forum may get in its way:**

  {warnings:bullets}>>

  {cards}

  The first post will read as follows<<{has_hash}, but for the hash, which is drawn at the start>>.

  ---

  {opening}

  <<{is_cut}*(The rest is too long for this PM.)*>>

  ---

  To start it, reply with:

  `/confirm game`
more_cards: |
  {cards}

  *(More on the cards follows below this post.)*
# A set-up as it was read: for `forum-host setup`, and for the preview of a game made by PM.
setup:
  only: |
    **I read your {seats} cards like this:**

    {lines:bullets}
  one_of: |
    **List {number} of {lists}, with {seats} cards:**

    {lines:bullets}
  line: "{count} × **{title}**<<, from {typed:codes|listed}>>"
  role_pms: >
    **Each card's role PM** follows. The players' names stand in for those of the deal.
  role_pm: |
    [details="{title}"]
    {text}
    [/details]
category: "{category}<< (you may also use {others:either})>>"
deadlines:
  daily: "days end at {time:text}"
  none: each phase runs its length
players:
  listed: "{players:texts|listed}"
  signups: "{seats}, by sign-up"
read_first: >
  You confirmed before I had shown you the game, so nothing has started. Read it above, and then
  send `/confirm this game`.
started:
  listed: >
    **{file.title:text} has started.** The game topic and the role PMs are on the way.


    Its hosts get a control PM, which says what to do next. Commands for the game go there, and
    not here.
  signups: >
    **{file.title:text} has started.** The sign-up topic is on the way.


    Its hosts get a control PM, which says what to do next. Commands for the game go there, and
    not here.
started_already: >
  That game has started already, and its commands go in its control PM. For another game, send
  `/new game please`.
cannot_start: |
  **That game cannot start yet.**

  {why}

  Edit your message<<{can_mend}, or reply with just the line that mends it>>. To begin afresh, send `/new game please`.
cannot_start_because:
  no_such_ready: >
    There is no ready game {typed:code}. There are {ready:codes|listed}. Keys such as `title:` go
    on lines of their own.
  file: "{problem:verbatim}"
  title: Its `title` {problem}, or the forum refuses every edit of the opening post.
  category_not_allowed: >
    Its `category` must be {categories:either}. For another, ask whoever runs {bot:text}.
  category_closed: >
    {bot:text} may not start topics in category {category}. Ask the forum's admin for that right.
  no_pms: >
    {bot:text} may not start PMs. Ask the forum's admin to lock it at trust level 4.
  unknown_people: >
    The forum has no user {who:codes|either}. Write each username as it stands after an @.
  suspended: "{who:texts|listed} cannot log in while suspended. Wait, or name someone else."
  bot_named: >
    {bot:text} keeps the books, and cannot be a host, a player or a spectator. Name a person.
export:
  ready: >
    Here is the game as one web page: [{name}.html|attachment]({address})


    While a game runs, the page holds only what is public. Once it is over, the page holds its
    secrets too. Anyone who has the link can fetch it.
  refused: >
    **The forum would not take the page.** It said: {reason:code}


    By default it takes only images, except in a moderator's PMs. Ask its admin to add `html` to
    the setting "authorized extensions" (or, if {bot:text} is a moderator, "authorized extensions
    for staff"), and to allow a file of this size. Or ask whoever runs {bot:text} to send you the
    file that this command writes:


    `forum-host export {name}`
  unavailable: >
    I cannot make the page here. Ask whoever runs {bot:text} to send you the file that this command
    writes:


    `forum-host export {name}`
answer_refused: >
  The forum refused my answer, most likely for a blocked word or its length. If you sent a game,
  look at its title and its texts, and send it again.
fault: >
  Something went wrong on my side, and nothing was done. Please tell whoever runs {bot:text}: its
  log says where.

# To the hosts of a game whose records, and so whose wording, cannot be read
stopped:
  damaged: >
    ⚠ **This game has stopped, because one of its records on the server is damaged.** I settle no
    deadline and answer no message in it. What players send stays on the forum, and is read once
    the game is back.


    Please ask whoever runs the server to stop the daemon, run `forum-host restore`, and start it
    again. That goes back to the newest backup in which every game is whole, and reads the rest
    from the forum. You will then be asked to `/resume the game`.
  abandoned: >
    ⚠ **I can no longer run this game.** The server has gone back to a backup from before
    {name:code} began, so I have lost its roles and orders. I will answer no message in it.
    Please tell the players.


    Whoever runs the server still has the earlier database, and `forum-host restore` with that
    file's name brings it back. Otherwise you can finish the game by hand from the PMs, or start
    it anew.

# The bot's posts to itself. The forum merges identical posts, so each needs its reference.
padding:
  title: Padding for {name}
  post: Padding, so that the number of my private posts tells the players nothing. ({reference})
