# A cop against two goons.
- town cop
- 4 townie
- 2 goon
