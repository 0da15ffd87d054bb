"""How the names that hosts give to roles, under `role_names`, reach the players."""

from dataclasses import dataclass

from forum_host.rules.words import Words


@dataclass(frozen=True)
class RoleName(Words):
    """A role's usual name. If the hosts have renamed it, the renderer says `renamed` instead.

    Which roles they have renamed hints at a closed set-up. So pages never get that list, and as
    they cannot make one of these, they learn only the names that are in their view.
    """

    role: str = ""
    renamed: str = "night.title.as_given"  # has the hosts' name as `name`, and `role`
