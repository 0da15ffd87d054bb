"""Names that hide who sits where until the game ends."""

from collections.abc import Sequence

from forum_host.rules.chance import Chance
from forum_host.rules.correspondence.settings import CorrespondenceSettings

# Each has a first letter of its own, so that any short form of one is plain.
BIRDS = (
    *("Avocet", "Bittern", "Curlew", "Dunlin", "Egret", "Finch", "Gannet", "Heron", "Ibis"),
    *("Jackdaw", "Kestrel", "Linnet", "Magpie", "Nightjar", "Osprey", "Plover", "Quail"),
    *("Raven", "Starling", "Teal", "Vireo", "Wren"),
)


def on_offer(settings: CorrespondenceSettings, usernames: Sequence[str]) -> list[str]:
    """Without the players' usernames, which readers would take for those players."""
    names = BIRDS if settings.pen_names is True else settings.pen_names or ()
    taken = {name.casefold() for name in usernames}
    return [name for name in names if name.casefold() not in taken]


def draw(
    settings: CorrespondenceSettings, usernames: Sequence[str], chance: Chance
) -> tuple[str, ...]:
    return tuple(chance.shuffled(on_offer(settings, usernames), "pen names")[: len(usernames)])
