# F11, a newbie game: the mafia have a roleblocker if the town has both a cop and a doctor, or neither.
one_of:
  - [town cop, town doctor, 5 townie, mafia roleblocker, goon]
  - [7 townie, mafia roleblocker, goon]
  - [town cop, 6 townie, 2 goon]
  - [town doctor, 6 townie, 2 goon]
