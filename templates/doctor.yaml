# What `forum-host doctor --live` sends to a host. No game file can reword these.
title: Trial {number} of forum-host doctor
trial: >
  This is a trial by `forum-host doctor --live`. The bot posts, edits and uploads here, to see that
  the forum lets it. You need do nothing.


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
  included, in hand-hosted games too. Ask the admin to upgrade Discourse: release 2026.11 is known
  to be mended. Please keep this from the players.
quotes_safe: The quote check found nothing wrong.
