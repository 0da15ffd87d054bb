"""A file's data checked against a pydantic model, with a message that a host can act on."""

import re
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from enum import Enum
from pathlib import Path
from types import UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from forum_host.files.errors import FileError, UnknownKey, quoted

M = TypeVar("M", bound=BaseModel)
Place = tuple[str | int, ...]  # the keys and list positions that lead to a value

_LIST = "a list, such as [first, second]"
_KEYS = 'a group of "key: value" lines'
# By the start of pydantic's error type. The blanks are filled from the error's context.
_EXPECTED = {
    "bool_": "yes or no",
    "int_": "a whole number",
    "float_": "a number",
    "decimal_": "a number",
    "finite_number": "a number",
    "string_type": "a single piece of text (in quotes, if it has brackets or a colon)",
    "string_too_short": "at least {min_length} characters long",
    "string_too_long": "at most {max_length} characters long",
    "string_pattern_mismatch": "of the form {pattern}",
    "path_type": "the name of a file or folder",
    "list_type": _LIST,
    "tuple_type": _LIST,
    "dict_type": _KEYS,
    "model_": _KEYS,
    "too_short": "a list of at least {min_length}",
    "too_long": "a list of at most {max_length}",
    "greater_than_equal": "at least {ge}",
    "greater_than": "more than {gt}",
    "less_than_equal": "at most {le}",
    "literal_error": "{expected}",
    "enum": "{expected}",
}


def normal_key(key: str) -> str:
    """`Poll Seconds` and `poll-seconds` both give `poll_seconds`."""
    return re.sub(r"[\s_-]+", "_", key.strip().casefold())


def value_of(wanted: str, data: Mapping[Any, Any]) -> Any:
    """Of a key however it is spelt, in data that has not been checked yet."""
    return next((value for key, value in data.items() if normal_key(str(key)) == wanted), None)


def validate(
    model: type[M], data: Any, path: Path, *, context: Mapping[str, Any] | None = None
) -> M:
    """Build the model from what `read_yaml` gave. `context` goes to its validators."""
    respeller = _Respeller(path)
    data = respeller.respell({} if data is None else data, model, ())
    try:
        return model.model_validate(data, context=None if context is None else dict(context))
    except ValidationError as error:
        # A misspelt key is also reported as a missing one, and only the first is any help.
        first = min(error.errors(), key=lambda details: details["type"] != "extra_forbidden")
        raise _explain(first, data, respeller.known_keys, path) from None


class _Respeller:
    """Walks the data beside the model's annotations, and spells things as the model does."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.known_keys: dict[Place, list[str]] = {}

    def respell(self, value: Any, annotation: Any, place: Place) -> Any:
        for option in _options(annotation):
            origin, arguments = get_origin(option), get_args(option)
            if isinstance(value, dict) and _is_a(option, BaseModel):
                return self.respell_fields(value, option, place)
            if isinstance(value, dict) and _is_a(origin, Mapping):
                return {
                    key: self.respell(item, arguments[-1], (*place, key))
                    for key, item in value.items()
                }
            if isinstance(value, list) and arguments and origin is not Literal:
                return [
                    self.respell(item, arguments[0], (*place, position))
                    for position, item in enumerate(value)
                ]
            if isinstance(value, str):
                for choice in _choices(option):
                    if normal_key(choice) == normal_key(value):
                        return choice
        return value

    def respell_fields(
        self, entries: dict[Any, Any], model: type[BaseModel], place: Place
    ) -> dict[str, Any]:
        fields = model.model_fields
        self.known_keys[place] = list(fields)
        respelt: dict[str, Any] = {}
        for typed, value in entries.items():
            key = normal_key(str(typed))
            if key in respelt:
                raise _key_error(self.path, (*place, key), "this is given twice. Keep one of them.")
            annotation = fields[key].annotation if key in fields else Any
            respelt[key] = self.respell(value, annotation, (*place, key))
        return {key: item for key, item in respelt.items() if item is not None or key not in fields}


def _options(annotation: Any) -> Iterator[Any]:
    """The types that an annotation allows, without `|` and `Annotated` around them."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        yield from _options(arguments[0])
    elif origin in (Union, UnionType):
        for argument in arguments:
            yield from _options(argument)
    else:
        yield annotation


def _is_a(option: Any, base: type) -> bool:
    return get_origin(option) is None and isinstance(option, type) and issubclass(option, base)


def _choices(option: Any) -> list[str]:
    """The words that a `Literal` or an `Enum` takes."""
    if _is_a(option, Enum):
        return [member.value for member in option if isinstance(member.value, str)]
    if get_origin(option) is Literal:
        return [word for word in get_args(option) if isinstance(word, str)]
    return []


def _explain(
    details: ErrorDetails, data: Any, known_keys: dict[Place, list[str]], path: Path
) -> FileError:
    place = _place_in(data, details["loc"])
    if details["type"] == "missing":
        place = (*_place_in(data, details["loc"][:-1]), details["loc"][-1])
        return _key_error(path, place, "this is missing. Add it, with a value.")
    if details["type"] == "extra_forbidden":
        key = str(details["loc"][-1])
        error = _key_error(path, place, _unknown_key(key, known_keys.get(place[:-1], [])))
        return error if place[1:] else UnknownKey(str(error), key)
    if details["type"] in ("value_error", "assertion_error"):
        return _key_error(path, place, str(details["ctx"]["error"]))
    return _key_error(path, place, _wrong_value(details, whole_file=not place))


def _place_in(data: Any, location: Place) -> Place:
    """Pydantic's location, without the names of the union members that it tried."""
    place = []
    for step in location:
        in_dict = isinstance(data, dict) and step in data
        in_list = isinstance(data, list) and isinstance(step, int) and step < len(data)
        if in_dict or in_list:
            place.append(step)
            data = data[step]
    return tuple(place)


def _unknown_key(key: str, known: list[str]) -> str:
    if close := get_close_matches(key, known, n=1):
        return f"there is no such key. Did you mean {quoted(close[0])}?"
    return f"there is no such key. Remove it, or use one of: {', '.join(known)}."


def _wrong_value(details: ErrorDetails, *, whole_file: bool) -> str:
    value = details["input"]
    if value is None:
        return "this is empty. Fill it in or remove it."
    expected = details["msg"].removeprefix("Input should be ")
    for kind, wording in _EXPECTED.items():
        if details["type"].startswith(kind):
            limits = details.get("ctx", {}).items()
            expected = wording.format_map({key: str(at).removesuffix(".0") for key, at in limits})
            break
    # A file that is one piece of text may be the key file, given by mistake.
    if whole_file:
        return f"the file should be {expected}."
    found = f", not {quoted(value)}" if isinstance(value, str) else ""
    return f"this should be {expected}{found}."


def _key_error(path: Path, place: Place, problem: str) -> FileError:
    steps = (f"item {step + 1}" if isinstance(step, int) else step for step in place)
    return FileError(": ".join([str(path), *steps, problem]))
