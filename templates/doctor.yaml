# What `forum-host init` and `forum-host doctor` say. No game file can reword these.
init:
  config: |
    forum:
      url: {url}
      username: {username}

    # Paths are taken from this file's folder.
    key_file: {key_file}    # holds the API key, unless {variable} is set
    database: forum-host.db

    organisers: [{organisers}]    # users and groups who may start games by PM
    organiser_categories: [{category}]    # where they may do so

    poll_seconds: 10
    settle_seconds: 5           # the wait after a deadline, for posts that the forum shows late
    requests_per_minute: 45     # all of a forum's API keys share 60
  key_steps: |
    Ask the forum's admin for the account and its API key; check the address in {path}.
    Save the key as {key_file} and run `chmod 600 {typed}`, or set {variable}.
  game_steps: |
    Check the category and hosts in {path}, and put in your players. Without players it opens sign-ups.
    Check it all: {command} doctor --live
    Register the game: {command} start {typed}
    Run the daemon: {command} run
  by_pm: >
    Or save the key and go straight to the last step. Then {who} can start a game by sending {bot}
    a PM that says: /new game please

# Findings, as plain text. Unless all is well, each says how to mend it.
error: "{error}"
unanswered: could not be checked ({error}). Try again, or ask the admin.
not_checked: "{path}: not checked until the failures above are mended"
address:
  ok: Discourse answers at {url}
  use_front_page: >
    Set forum.url to the address of the forum's front page as the browser shows it, with any
    subfolder, like https://example.org/forum.
  example: "{url} is only an example. {advice}"
  unreachable: "{url} cannot be reached. Check forum.url and the network."
  insecure: >
    no secure connection to {url} can be made. Check that the site has https and that this machine
    trusts its certificate.
  try_later: "{url}: {error}. Try again later."
  moved: "{url} redirects to {root}. Set forum.url to that."
  redirects: "{url} redirects to {root}. {advice}"
  no_visitors: >
    {url} refuses visitors. If the forum is for members only, games work but `forum-host verify`
    does not. If a firewall is in the way, ask the admin to let this machine through.
  above: the forum is at {url}. Set forum.url to that.
  not_discourse: "{url} does not answer as Discourse does ({error}). {advice}"
  http: over http, the key and the roles can be overheard. Use https.
version:
  ok: Discourse {version}
  unsure: "{version} may be too old. Games need {oldest} or later; ask the admin."
  too_old: >
    Discourse {version} can skip messages when its private feed is paged. Games need {oldest} or
    later; ask the admin to upgrade.
clock:
  ok: this machine agrees with the forum
  ahead: ahead of
  behind: behind
  skew: >
    the forum is {seconds:number} seconds {side} this machine. Deadlines go by the forum's clock.
    Turn on time syncing here (`timedatectl set-ntp true`), or tell the admin if the forum's is
    wrong.
key_accepted: the forum accepts it for {name}
rights:
  moderator: "{name} is a moderator"
  level_zero: >
    {name} is at trust level 0 and cannot start PMs, so no role could be sent. Ask the admin to lock
    it at trust level 4.
  enough: "{name} is at trust level {level}, which is enough to run games"
  cannot_close: >
    {name} cannot close topics, so the game topic stays open and stray posts are reported to the
    hosts. Trust level 4 mends it.
  cannot_remove: >
    {name} cannot remove people from PMs, so a PM that must lose a member goes on in a new one.
    Trust level 2 mends it.
  no_moderator: >
    as {name} is no moderator, a player who mutes it misses their PMs, the board is posted anew when
    the day's edits run out, and it cannot make a published PM private again
feed:
  ok: "{name} can read its PMs"
  refused: >
    the forum refuses /private-posts.json ({error}), by which the daemon reads its PMs. Ask the
    admin for a key with global scope, and to let that address and the key's headers through any
    proxy.
  no_texts: /private-posts.json has no texts. Ask the admin to upgrade.
translated: >
  the forum translates posts for {name}, so reading each as it was written takes more requests, and
  earlier versions cannot be read. Ask the admin to turn off the account's preference
  automatically_translate, or on an older forum to turn on show_original_content.
too_many_requests: >
  all of a forum's API keys share {shared} requests a minute. Lower requests_per_minute from
  {wanted}, unless the admin has raised that.
files:
  no_folder: you cannot write in {path}. Make that folder, or run this as the daemon's user.
  no_database_yet: "{path} will be made at the first start"
  not_writable: >
    {path} is not a file that you can write. Check the `database` key, or run this as the daemon's
    user.
  private: only its owner can read {path}
  open: "{path} holds {secret}, and is open to others on this machine. Run `chmod go= {typed}`."
game:
  none: there is none beside {path}. `forum-host init` writes one.
  ok: "{path} is in order, with built-in templates"
  ok_with_templates: "{path} is in order, with the templates in {folder}"
  bad_title: "{path}: title: it {problem}, or the forum refuses every edit of the opening post."
  category: "{path}: {name} may start topics in {category}"
  warning: "{path}: {said}"
people:
  ok: "{path}: the forum knows every name, and nobody is suspended"
  is_the_bot: "{path}: {key}: {name} is the daemon's account. Name a person."
  unknown: >
    {path}: {key}: the forum has no user {name}. Write the username as it stands after an @.
  suspended: >
    {path}: {key}: {name} is suspended until {until} and cannot log in. Wait, or name someone else.
live:
  no_game: the trial writes to a game's host, so it needs a game file.
  no_pm: "no PM can be sent to {name}: {why}"
  refused: "the forum refused: {why}"
  # No granular scope covers all that a game does, and the forum refuses the rest with 403.
  reason: "{reason}. Ask the admin to allow it<<, and whether the key has global scope{is_403}>>."
  not_in_feed: a new PM is not in the feed. Ask the admin to upgrade.
  posted: a PM to {name} was sent, and read back from the feed
  edit_lost: >
    an edit does not read back as it was sent. Ask the admin whether a plugin or a cache is in the
    way.
  edited: an edit that holds the games' titles and names was read back
  no_picture: a picture does not show, nor will charts. Ask the admin.
  uploaded: a picture was uploaded and posted
  no_result: >
    the forum gave no result. Ask the admin whether its background jobs run, and try again.
  quotes_leak: >
    on this forum any member can test guesses at what any PM says, in hand-hosted games too. Ask the
    admin to upgrade Discourse; 2026.11 is known to be mended. Keep this from the players.
  quotes_safe: the forum gives away nothing of a PM to those outside it

# What the host pastes to the admin. It holds only the lines that some finding asks for.
request: |
  Send this to the forum's admin, by PM:

  Hello! I would like to host Mafia games here with forum-host. It runs on my machine and posts as
  one account, so there is nothing to install. Could you please:

  {asks:bullets}

  Thank you!
ask:
  account: Make an account named {bot:text} for it alone. It need not be staff.
  no_admin: Take the admin rights from {bot:text}, as they would show it everyone's PMs.
  level: Set {bot:text} to trust level 4 and lock it there, so that it can close the game's topic.
  key: >
    Send me a single-user API key for {bot:text}, with global scope. It has only that account's
    rights, and revoking it stops the bot.
  any_category: >
    Tell me a category where {bot:text} may start topics and players may reply without approval.
  category: Let {bot:text} start topics in category {category}, or tell me another category.
  feed: >
    Check that the key for {bot:text} has global scope, and that any proxy lets /private-posts.json
    and the key's headers through.
  version: See that the forum runs Discourse {oldest} or later. Before that, the bot can miss PMs.
  upgrade: Upgrade Discourse, as /private-posts.json does not give the bot the texts of its PMs.
  translation: >
    Turn off automatically_translate for {bot:text}, or on an older forum turn on its
    show_original_content.
  alerts:
    forum_warning:    # one for each of those in alerts.yaml
      level_zero: Raise {who:texts|listed} to trust level 2. Level 0 allows ten replies a day.
      newcomer: Raise {who:texts|listed} to trust level 2, or raise "max replies in first day".
      silenced: Unsilence {who:texts|listed}, if they may play.
      locked_out: Add {who:texts|listed} to the group {groups:texts|either}, to see {category:text}.
      access_unknown: Check that every player can read {category:text} and reply there.
      profile_hidden: >
        Check that {who:texts|listed} {who:is/are} at trust level 2 and can see the game's category.
      topic_approval: Let {bot:text} start topics in {category:text} without approval.
      reply_approval: Let the players reply in {category:text} without approval.
  allow: >
    Allow what the forum refused in a trial of {trial}: "{reason}".<< The key may lack global
    scope{is_403}.>>
  edit_lost: Check whether a plugin or a cache changes the posts that {bot:text} edits.
  no_picture: Check why a picture that {bot:text} uploads does not show in its post.
  no_result: Check that the forum's background jobs run.
  quotes: >
    Upgrade Discourse (2026.11 is known to be mended). On this release any member can test guesses
    at what any PM says, by quoting it. Please keep this from the players.

# What `doctor --live` sends to a host
pm:
  title: Trial {number} of forum-host doctor
  trial: >
    This is a trial by `forum-host doctor --live`. The bot posts, edits and uploads here, to see
    that the forum lets it. You need do nothing.


    <<This line was added by an edit, and holds what the bot must be able to write:
    {words:texts|commas}.>>
  picture: "An uploaded picture, as charts are: ![A trial picture|48x48]({address})"
  left: This PM is part of the same trial, and the bot leaves it at once. Its word is {word}.
  quotes: |
    [quote="{bot}, post:1, topic:{topic_id}"]
    {right}
    [/quote]

    [quote="{bot}, post:1, topic:{topic_id}"]
    {wrong}
    [/quote]

    The quote check is under way.
  quotes_leak: >
    **This forum fails the quote check.** Any member can test guesses at what any PM says, role PMs
    included, in hand-hosted games too. Ask the admin to upgrade Discourse: release 2026.11 is
    known to be mended. Please keep this from the players.
  quotes_safe: The quote check found nothing wrong.
