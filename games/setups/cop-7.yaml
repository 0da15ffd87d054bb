# Seven players, with a cop.
- town cop
- 4 townie
- 2 goon
