# A cop and a doctor, with a roleblocker so that a known cop is not safe all game.
- town cop
- town doctor
- 5 townie
- mafia roleblocker
- goon
