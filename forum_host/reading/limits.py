"""Bounds on a message. Each is far above real use, and keeps a hostile message cheap."""

MAX_RAW_CHARACTERS = 64_000  # twice what Discourse allows by default
MAX_NESTING = 30  # quotes, lists and styles inside one another
MAX_ORDERS = 50
MAX_VOTES = 200  # only the last of a post counts, so those before this many are not read

# Markup is not counted, so these bound the words that a post can hide in it.
RAW_PER_COUNTED_CHARACTER = 4
MAX_QUOTE_ATTRIBUTES = 199
