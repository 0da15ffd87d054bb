# A cop against three goons.
- town cop
- 9 townie
- 3 goon
