# NewD3, the newbie game that followed 2d3: nine lists, some with masons or a friendly neighbour.
one_of:
  - [town cop, town doctor, 5 townie, mafia roleblocker, goon]
  - [town jailer, town tracker, 5 townie, mafia roleblocker, goon]
  - [2 town mason, 5 townie, mafia roleblocker, goon]
  - [town tracker, town friendly neighbor, 5 townie, mafia role cop, goon]
  - [town jailer, town friendly neighbor, 5 townie, mafia role cop, goon]
  - [town tracker, town doctor, 5 townie, mafia role cop, goon]
  - [town cop, 6 townie, 2 goon]
  - [town jailer, 6 townie, 2 goon]
  - [2 town mason, 5 townie, 2 goon]
