# What the hosts are told when the forum refuses something that the bot has sent.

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
