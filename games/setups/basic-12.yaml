# A cop and a doctor against three goons, beginning by night.
setup:
  - town cop
  - town doctor
  - 7 townie
  - 3 goon
start: night
