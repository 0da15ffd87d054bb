# The last day alone: one goon among three, and one vote decides it.
- 2 townie
- goon
