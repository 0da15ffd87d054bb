"""A game's seats, and how an order names them."""

from forum_host.reading.orders import split_list
from forum_host.reading.players import Players

Seat = int

_NOBODY = {"nobody", "no one", "noone", "no-one", "none", "cancel"}


class Roster(Players):
    def means_nobody(self, typed: str) -> bool:
        return typed.casefold().strip(" .!") in _NOBODY and self.exactly(typed) is None

    def split(self, words: str) -> list[str]:
        """The names in a list. Spaces split it only where each word names a different player."""
        names = []
        for item in split_list(words):
            pieces = item.split()
            found = [self.find(piece, near=False) for piece in pieces[: len(self.names) + 1]]
            several = all(len(seats) == 1 for seats in found) and len(set(found)) > 1
            names += pieces if several and self.exactly(item) is None else [item]
        return names
