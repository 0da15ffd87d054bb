"""What people wrote, on a forum that sends translations of their posts as `cooked`.

No parameter turns that off, so each translated text costs one more request, once.
"""

from collections import OrderedDict
from collections.abc import Callable
from typing import Any

from forum_host.discourse.budget import Budget

Json = dict[str, Any]
_Key = tuple[int, str, str]  # a post's id, and the time and text of its last change

_MOST_KEPT = 2000


class Originals:
    def __init__(self, fetch: Callable[[int], str | None], budget: Budget) -> None:
        """`fetch` gives a post's own `cooked` as it is now, or None if the post is gone."""
        self._fetch, self._budget = fetch, budget
        self._cooked: OrderedDict[_Key, str | None] = OrderedDict()
        self._wanted: dict[str, list[_Key]] = {}

    def read(self, request: str, ask: Callable[[], Json]) -> Json:
        """The answer to `ask`, with the original `cooked` in each of its posts.

        A call that the budget cuts short fetches what it still wants before it asks again, or
        the page would take every request that comes free. No page is kept for later: the caller
        takes it for as new as the call.
        """
        self._fetch_wanted(request)
        body = ask()
        while missing := [key for key in _translated(body) if key not in self._cooked]:
            self._wanted[request] = missing
            self._fetch_wanted(request)
            if self._budget.is_tight:
                break
            body = ask()  # in case a post was edited in between, and its two texts disagree
        for key, post in _translated(body).items():
            post["cooked"] = self._cooked[key]
            self._cooked.move_to_end(key)
        self._forget()
        return body

    def _forget(self) -> None:
        for key in [key for key, cooked in self._cooked.items() if cooked is None]:
            del self._cooked[key]  # a post that was gone may be recovered
        while len(self._cooked) > _MOST_KEPT:
            self._cooked.popitem(last=False)

    def _fetch_wanted(self, request: str) -> None:
        wanted = self._wanted.get(request, [])
        while wanted:
            if wanted[-1] not in self._cooked:
                self._cooked[wanted[-1]] = self._fetch(wanted[-1][0])
            wanted.pop()
        self._wanted.pop(request, None)


def _translated(body: Json) -> dict[_Key, Json]:
    """In a page of the feed, a page of a topic, or one post. A hidden post has no text to mend."""
    match body:
        case {"private_posts": list(posts)} | {"post_stream": {"posts": list(posts)}}:
            pass
        case _:
            posts = [body]
    found = {}
    for post in posts:
        match post:
            case {"is_localized": True, "id": int(post_id), "updated_at": str(at), "raw": str(raw)}:
                found[post_id, at, raw] = post
    return found
