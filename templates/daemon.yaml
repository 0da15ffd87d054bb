# What the bot says without a game's records to go by, so no game file can reword it.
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
padding:
  title: Padding for {name}
  post: Padding, so that the number of my private posts tells the players nothing. ({reference})
