# The traditional roles against a godfather's mafia and a serial killer.
- town cop
- town doctor
- town vigilante
- 8 townie
- mafia godfather
- mafia roleblocker
- goon
- serial killer
