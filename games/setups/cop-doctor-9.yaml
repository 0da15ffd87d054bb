# Nine players. The roleblocker keeps a doctor from protecting a known cop all game.
- town cop
- town doctor
- 5 townie
- mafia roleblocker
- goon
