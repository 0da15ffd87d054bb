"""A simulated host, who works from the control PM alone."""

import re

from forum_host.demo.member import Member

_LATE_POST = re.compile(r"after the deadline\..*`(/accept \S+)`")
_APPROVAL = re.compile(r"^`(/approve \w+)`$", re.MULTILINE)
_NICKNAME = re.compile(r'data-username="([^"]+)"(?:(?!</aside>).)*?Call me (\w+)', re.DOTALL)


class Host:
    def __init__(self, member: Member) -> None:
        self._member = member
        self._approval = ""
        self._sent: set[str] = set()

    def look_in(self) -> list[str]:
        """Gives the commands that were sent."""
        rulings = []
        for message in self._member.new_pms():
            if approval := _APPROVAL.search(message.text):
                self._approval = approval[1]
                nicknames = _NICKNAME.findall(message.text)
                aliases = [f"/alias {name} {nickname}" for name, nickname in nicknames]
                rulings += [alias for alias in aliases if alias not in self._sent]
            else:
                rulings += _LATE_POST.findall(message.text)
        # A ruling may change the draft and void its code, so the approval waits for the next look.
        commands = rulings or [self._approval]
        for command in commands:
            self._member.reply(self._member.open_pms("host control")[0], command)
        self._sent.update(commands)
        return commands
