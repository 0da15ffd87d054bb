"""What the daemon remembers of the forum, beside the journal. No game's course depends on it."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Generic, TypeVar

from pydantic import TypeAdapter

from forum_host.store.store import Store

Value = TypeVar("Value")


class Note(Generic[Value]):
    """One kind of note, each kept under a key such as a game's name.

    Its type is a dictionary, or a dataclass with defaults, so a note that was never taken is empty.
    Its name and fields are a storage format.
    """

    def __init__(self, name: str, value_type: type[Value]) -> None:
        self._name, self._type = name, value_type

    def get(self, store: Store, *key: object) -> Value:
        stored = store.db.value("SELECT value FROM notes WHERE key = ?", self._key(key))
        return self._json.validate_python(stored or {})

    def put(self, store: Store, value: Value, *key: object) -> None:
        stored = self._json.dump_json(value).decode()
        store.db.run("INSERT OR REPLACE INTO notes VALUES (?, ?)", self._key(key), stored)

    @contextmanager
    def change(self, store: Store, *key: object) -> Iterator[Value]:
        value = self.get(store, *key)
        yield value
        self.put(store, value, *key)

    def _key(self, key: tuple[object, ...]) -> str:
        return ":".join(map(str, (self._name, *key)))

    @cached_property
    def _json(self) -> TypeAdapter[Value]:
        return TypeAdapter(self._type)
