"""An author's edit to a message that someone else had changed. Only their own changes count."""

import re
from collections.abc import Iterator

from rapidfuzz.distance import Indel

_PIECE = re.compile(r"\w+|\s+|.")


def own_edit(own: str, tampered: str, edited: str) -> str | None:
    """`own` with the changes that made `edited` out of `tampered`.

    None if the author has kept a part of a passage that the other wrote, and changed the rest.
    """
    authors, before, after = (_PIECE.findall(text) for text in (own, tampered, edited))
    # For each piece that the author has left alone, where it is now. The two ends never change.
    kept = {-1: -1, len(before): len(after)} | {
        block.a + step: block.b + step
        for block in Indel.opcodes(before, after).as_matching_blocks()
        for step in range(block.size)
    }
    for original, start, end in reversed(list(_changes(authors, before))):
        # Where words were only taken out, their neighbours mark the place.
        passage = range(start, end) if start < end else range(start - 1, end + 1)
        shifts = {kept[at] - at if at in kept else None for at in passage}
        if len(shifts) == 1 and (shift := shifts.pop()) is not None:
            after[start + shift : end + shift] = original
        elif any(at in kept and before[at].strip() for at in range(start, end)):
            return None
    return "".join(after)


def _changes(old: list[str], new: list[str]) -> Iterator[tuple[list[str], int, int]]:
    """Each passage of `new` that differs, with what stood there. A shared space splits none."""
    blocks = Indel.opcodes(old, new).as_matching_blocks()
    in_old = in_new = 0
    for block in blocks:
        if block.size and not "".join(new[block.b : block.b + block.size]).strip():
            continue
        if old[in_old : block.a] != new[in_new : block.b]:
            yield old[in_old : block.a], in_new, block.b
        in_old, in_new = block.a + block.size, block.b + block.size
