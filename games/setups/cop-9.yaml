# A cop against two goons.
- town cop
- 6 townie
- 2 goon
