phase:
  D: Day {first}
  N: Night {first}
owed:
  vote: a vote in the game topic
  action: a night action
  kill: the mafia's kill
