# No roles: the town has only its votes.
- 7 townie
- 2 goon
