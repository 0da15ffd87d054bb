"""What the settings of the games with nights have in common."""

from typing import Annotated, Any

from pydantic import PlainSerializer, ValidationInfo, field_validator

from forum_host.rules.night.book import Book
from forum_host.rules.settings import Settings

StoredBook = Annotated[
    Book, PlainSerializer(lambda book: book.model_dump(mode="json", exclude_defaults=True))
]


class NightSettings(Settings):
    """Each has a `book`, which is stored with the game, so that no upgrade changes its rules."""

    @field_validator("book", mode="before", check_fields=False)
    @classmethod
    def _not_from_a_file(cls, typed: Any, info: ValidationInfo) -> Any:
        if info.context and "stored" not in info.context:
            raise ValueError("a game file has no such key")
        return typed
