# Mafia against werewolves, with a cop, a seer, a doctor and two masons between them.
- town cop
- town seer
- town doctor
- 2 town mason
- 6 townie
- 3 goon
- 3 werewolf
