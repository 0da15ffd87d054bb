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
  paused: >
    ### The game is paused


    The clock has stopped. You will get back the time that is left, and be told here when play
    goes on.
  resumed: |
    ### Play goes on

    {label:phase} now ends at **{deadline}**.
  resumed_closed: |
    ### Play goes on

    {label:phase} ended before the pause, and its result comes next.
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
