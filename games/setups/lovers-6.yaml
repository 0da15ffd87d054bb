# Lovers Mafia: no nights, and the two mafia die together, so the town need find only one.
setup:
  - 4 townie
  - 2 mafia lover
night: none
