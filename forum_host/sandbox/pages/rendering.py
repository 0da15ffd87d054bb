"""The Jinja environment of the pages."""

import zlib
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from forum_host.sandbox.records import CATEGORY_NAME

templates = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
templates.globals["category"] = CATEGORY_NAME
templates.filters["hue"] = lambda name: zlib.crc32(name.encode()) % 360
