phase:
  DP: Day {first}, Phase {second}
owed:
  post: a post
  kill: the {settings.terms.kill:text}
  tiebreak: the ranking
