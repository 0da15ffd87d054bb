# C9, an early newbie game: the town may have a cop, a doctor, both or neither.
one_of:
  - [town cop, town doctor, 3 townie, 2 goon]
  - [town cop, 4 townie, 2 goon]
  - [town doctor, 4 townie, 2 goon]
  - [5 townie, 2 goon]
