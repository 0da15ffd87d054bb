# 2d3, a newbie game: one of nine lists, in which the mafia's role hints at the town's.
one_of:
  - [town cop, town neapolitan, 5 townie, mafia roleblocker, goon]
  - [town jailer, town doctor, 5 townie, mafia roleblocker, goon]
  - [town cop, town doctor, 5 townie, mafia roleblocker, goon]
  - [town cop, town tracker, 5 townie, mafia role cop, goon]
  - [town jailer, town tracker, 5 townie, mafia role cop, goon]
  - [town neapolitan, town doctor, 5 townie, mafia role cop, goon]
  - [town cop, 6 townie, 2 goon]
  - [town jailer, 6 townie, 2 goon]
  - [town tracker, town doctor, 5 townie, 2 goon]
