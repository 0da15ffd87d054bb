# One goon and no roles. The town has two tries.
- 4 townie
- goon
