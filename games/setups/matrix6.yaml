# Matrix6, a newbie game: one row or column of a grid of nine cards.
one_of:
  - [town jailer, 6 townie, 2 goon]
  - [town cop, town doctor, 5 townie, mafia roleblocker, goon]
  - [town 1-shot bulletproof, town tracker, 5 townie, 2 goon]
  - [town jailer, town 1-shot bulletproof, 5 townie, mafia roleblocker, goon]
  - [town cop, 6 townie, 2 goon]
  - [town doctor, town tracker, 5 townie, 2 goon]
