"""A message or a deadline in; events and notices out. The daemon and the referee share it."""
