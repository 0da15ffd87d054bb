# One of five lists. Each role is in two or more, so no card tells its holder which.
one_of:
  - [town cop, town doctor, 5 townie, mafia roleblocker, goon]
  - [town tracker, town jailer, 5 townie, mafia roleblocker, goon]
  - [town tracker, town doctor, 5 townie, 2 goon]
  - [town cop, 6 townie, 2 goon]
  - [town jailer, 6 townie, 2 goon]
