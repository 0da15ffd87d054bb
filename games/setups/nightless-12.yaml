# Nightless Vanilla: four goons who cannot kill, so only the vote takes lives.
setup:
  - 8 townie
  - 4 goon
night: none
