"""Uploaded images."""

import hashlib
import io
import string
from pathlib import PurePath

from PIL import Image

from forum_host.sandbox import rates, refusals
from forum_host.sandbox.records import Upload, User
from forum_host.sandbox.tables import Tables

MAX_BYTES = 10 * 1024 * 1024
EXTENSIONS = ("jpg", "jpeg", "png", "gif", "webp")


def add(tables: Tables, user: User, filename: str, content: bytes) -> Upload:
    if not user.staff:
        tables.rates.spend(user, rates.UPLOADS)
    if PurePath(filename).suffix.lower().removeprefix(".") not in EXTENSIONS:
        raise refusals.invalid(f"Sorry, only these files are authorized: {', '.join(EXTENSIONS)}.")
    if not content:
        raise refusals.invalid("Sorry, but the file you provided is empty.")
    if len(content) > MAX_BYTES:
        raise refusals.invalid("Sorry, the image is too big (maximum size is 10 MB).")
    try:
        with Image.open(io.BytesIO(content), formats=["PNG", "JPEG", "GIF", "WEBP"]) as image:
            extension, (width, height) = str(image.format).lower(), image.size
    except (OSError, Image.DecompressionBombError):
        raise refusals.invalid("Sorry, that image is corrupted or not supported.") from None
    sha1 = hashlib.sha1(content, usedforsecurity=False).hexdigest()
    upload = Upload(
        id=len(tables.uploads) + 1,
        filename=filename,
        content=content,
        sha1=sha1,
        token=_token(sha1),
        extension=extension,
        content_type=f"image/{extension}",
        width=width,
        height=height,
    )
    # Identical files share one upload.
    return tables.uploads.setdefault(upload.token, upload)


def find(tables: Tables, path: str) -> Upload | None:
    """Look an upload up by its long or its short path."""
    stem = PurePath(path).stem
    is_sha1 = len(stem) == 40 and set(stem) <= set(string.hexdigits)
    return tables.uploads.get(_token(stem) if is_sha1 else stem)


def _token(sha1: str) -> str:
    """A short URL is the file's hash in base 62."""
    number, token = int(sha1, 16), ""
    while number:
        number, digit = divmod(number, 62)
        token = (string.digits + string.ascii_letters)[digit] + token
    return token
