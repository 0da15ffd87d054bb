# Thirteen players, with a cop.
- town cop
- 9 townie
- 3 goon
