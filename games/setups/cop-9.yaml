# Nine players, with a cop.
- town cop
- 6 townie
- 2 goon
