# What is said outside any game, so that no game file can reword it.
# Most are answers to someone who starts a game by PM, or asks for a game's export.
how: >
  <<{is_waiting}The game that I last showed you is waiting. To start it, reply with
  `/confirm game`. To change it, send the whole of `/new game` again.>>

  <<{confirmed_nothing}No game is waiting to be confirmed, so nothing has started.>>


  **To host a game,** name a ready one and give the keys that you want to change:


  ```text

  /new game {example}

  title: Spring Mafia, the first game

  deadline: 19:00 UTC

  ```


  - The ready games are {ready:codes|listed}.

  - Or send `/new game` with a whole game file below it, in a code block.

  - You are the host unless you list `hosts:`. Without `players:` the game opens with sign-ups.

  - You may use `category:` {categories:either}.


  I check the game and show you its opening post. Nothing starts until you confirm it.
  If you also play in a game, send its orders in your role PM, not here.
not_an_organiser: >
  Thank you for offering to host! I can start games only for the organisers whom my operator has
  listed, and you are not among them yet. The forum's staff can tell you whom to ask.
preview: |
  **{file.title:text} is in order.** Nothing has been posted yet. To start it, reply with:

  `/confirm game`

  To change it, edit your message or send `/new game` again.

  - Hosts: {file.hosts:texts|listed}
  - Players: {players}
  - Category: {file.category}

  <<**The forum may get in its way:**

  {warnings:bullets}>>

  The first post will read as follows<<{has_hash}, but for the hash, which is drawn at the start>>.

  ---

  {opening}

  ---

  To start it, reply with:

  `/confirm game`
players:
  listed: "{players:texts|listed}"
  signups: by sign-up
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

  Edit your message, or send `/new game` again.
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
