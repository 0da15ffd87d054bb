import re
from pathlib import Path

import pytest
from jinja2 import Environment, FileSystemLoader, StrictUndefined

import forum_host.reading
from forum_host.bundled_files import bundled
from forum_host.reading.loopholes import REFUSED_MARKUP
from forum_host.reading.message import Problem

SOURCE = "".join(
    path.read_text("utf-8") for path in Path(forum_host.reading.__file__).parent.glob("*.py")
)
KINDS = sorted({*re.findall(r'(?:Problem|_refused)\(\s*"(\w+)"', SOURCE), *REFUSED_MARKUP})


def render(kind):
    environment = Environment(
        loader=FileSystemLoader(bundled("templates")),
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=StrictUndefined,
    )
    environment.filters["code"] = str.upper
    return environment.get_template("problem.md.j2").render(problem=Problem(kind, "typed-text"))


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_has_one_line_that_shows_typed_text_only_as_code(kind):
    text = render(kind)
    assert "TYPED-TEXT" in text
    assert "typed-text" not in text
    assert "\n" not in text


def test_every_wording_has_a_kind():
    template = (bundled("templates") / "problem.md.j2").read_text("utf-8")
    assert sorted(re.findall(r'kind == "(\w+)"', template)) == KINDS
