"""Uploaded files, and the pictures that stand for users."""

import io
from functools import cache
from pathlib import PurePath

from PIL import Image, ImageColor, ImageDraw

from forum_host.sandbox import rates, refusals
from forum_host.sandbox.records import IMAGE_EXTENSIONS, Upload, User
from forum_host.sandbox.tables import Tables

MAX_BYTES = 10 * 1024 * 1024
_AVATAR_SIZE = 48


def add(
    tables: Tables, user: User, filename: str, content: bytes, *, for_private_message: bool = False
) -> Upload:
    if not user.staff:
        tables.rates.spend(user, rates.UPLOADS)
    extension = PurePath(filename).suffix.lower().removeprefix(".")
    settings = tables.settings
    takes_any = for_private_message and user.staff and settings.allow_staff_to_upload_any_file_in_pm
    if not takes_any and extension not in (allowed := settings.upload_extensions):
        raise refusals.invalid(f"Sorry, only these files are authorized: {', '.join(allowed)}.")
    if not content:
        raise refusals.invalid("Sorry, but the file you provided is empty.")
    if len(content) > MAX_BYTES:
        raise refusals.invalid("Sorry, the file is too big (maximum size is 10 MB).")
    width = height = None
    if extension in IMAGE_EXTENSIONS:
        extension, width, height = _measure(content)
    upload = Upload(len(tables.uploads) + 1, filename, content, extension, width, height)
    # Identical files share one upload.
    return tables.uploads.setdefault(upload.token, upload)


def _measure(content: bytes) -> tuple[str, int, int]:
    try:
        with Image.open(io.BytesIO(content), formats=["PNG", "JPEG", "GIF", "WEBP"]) as image:
            return str(image.format).lower(), *image.size
    except (OSError, Image.DecompressionBombError):
        raise refusals.invalid("Sorry, that image is corrupted or not supported.") from None


@cache
def avatar(username: str) -> bytes:
    """A PNG of the name's first letter, on a colour that the name picks."""
    colour = ImageColor.getrgb(f"hsl({sum(username.lower().encode()) * 47 % 360}, 45%, 45%)")
    image, file = Image.new("RGB", (_AVATAR_SIZE, _AVATAR_SIZE), colour), io.BytesIO()
    middle = (_AVATAR_SIZE / 2, _AVATAR_SIZE / 2)
    ImageDraw.Draw(image).text(middle, username[:1].upper(), "white", anchor="mm", font_size=30)
    image.save(file, "PNG")
    return file.getvalue()
