"""The requests that wait for an answer, kept in a note as they belong to no game's outbox."""

from pydantic import AwareDatetime, BaseModel, Field

from forum_host.hosting.game.references import seedless_reference
from forum_host.hosting.organising.requests import Request
from forum_host.store.inbox import Item
from forum_host.store.store import Store

_NOTE = "errands"


class Errand(BaseModel):
    reference: str  # marks its answer, and comes out the same after a restore
    request: Request = Field(repr=False)
    topic_id: int
    post_id: int
    user_id: int
    username: str
    at: AwareDatetime
    answer: str | None = Field(default=None, repr=False)  # fixed before its first send
    tried_at: AwareDatetime | None = None  # set while a send may or may not have worked
    was_refused: bool = False


def errand_for(item: Item, request: Request) -> Errand:
    cause = f"errand:{item.post_id}:{item.at.isoformat()}"
    return Errand(
        reference=seedless_reference(cause),
        request=request,
        topic_id=item.topic_id,
        post_id=item.post_id,
        user_id=item.user_id,
        username=item.username,
        at=item.at,
    )


class Errands:
    def __init__(self, store: Store) -> None:
        self._store = store

    def waiting(self) -> list[Errand]:
        return [Errand.model_validate(one) for one in self._read().values()]

    def save(self, errand: Errand) -> None:
        self._write(self._read() | {errand.reference: errand.model_dump(mode="json")})

    def remove(self, errand: Errand) -> None:
        self._write({key: one for key, one in self._read().items() if key != errand.reference})

    def _read(self) -> dict[str, object]:
        return dict(self._store.note(_NOTE).get("waiting", {}))

    def _write(self, waiting: dict[str, object]) -> None:
        with self._store.transaction():
            self._store.take_note(_NOTE, waiting=waiting)
