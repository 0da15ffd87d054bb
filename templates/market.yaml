phase:
  D: Day {first}
  N: Night {first}
  draft: Role draft
owed:
  pick: a pick
  action: a night action
  kill: the mafia's kill
