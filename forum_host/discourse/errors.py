"""How a request can fail. The kinds differ in what may be assumed about the forum afterwards."""


class ForumError(Exception):
    pass


class NotNow(ForumError):
    """Nothing was done, and the same request may work after `wait` seconds."""

    def __init__(self, why: str, wait: float) -> None:
        super().__init__(why)
        self.wait = wait


class Unreachable(NotNow):
    """The account cannot get through, so nothing at all can be learnt or done."""


class KeyRefused(Unreachable):
    """The forum takes no request with this key. That says nothing of the account's rights."""


class AsVisitor(Unreachable):
    """The forum answered as if there were no key, as it may under load."""


class TooOften(NotNow):
    """A limit on this one kind of write, such as edits a day. Other requests may go on."""


class NoAnswer(ForumError):
    """The forum may or may not have done it."""


class Refused(ForumError):
    """The forum said no. Its words may quote a post, so they are kept out of the message."""

    def __init__(self, status: int, reason: str) -> None:
        super().__init__(f"HTTP {status}")
        self.status, self.reason = status, reason
        self.is_redirect = 300 <= status < 400  # then `reason` is where to


class Queued(ForumError):
    """The post waits for a moderator's review."""
