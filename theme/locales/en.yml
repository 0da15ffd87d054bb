en:
  theme_metadata:
    description: Counts a Mafia post as it is typed, in PMs to the host account.
    settings:
      host_username: The account that forum-host runs as. The count shows in PMs that include it.
  post_counter:
    plain: "%{used} characters"
    within: "%{used} / %{limit} characters"
    over: "%{used} / %{limit} characters: %{excess} too many"
