# Mountainous: two goons, and a town with nothing but its votes.
- 9 townie
- 2 goon
