# A set-up as it was read: for `forum-host setup`, and for the preview of a game made by PM.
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
