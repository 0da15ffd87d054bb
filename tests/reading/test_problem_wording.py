import pytest
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from forum_host.bundled_files import bundled
from forum_host.play.messages import EditIgnored
from forum_host.reading.message import Fault, Problem
from forum_host.rules.correspondence.notices import CorrectionRefusal, OrderRefusal, PostRefusal
from tests.wording import assert_words_each


@pytest.mark.parametrize("kind", Fault)
def test_every_kind_has_one_line_that_shows_typed_text_only_as_code(kind):
    environment = Environment(
        loader=FileSystemLoader(bundled("templates")),
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=StrictUndefined,
    )
    environment.filters["code"] = str.upper
    text = environment.get_template("problem.md.j2").render(problem=Problem(kind, "typed-text"))
    assert "TYPED-TEXT" in text
    assert "typed-text" not in text
    assert "\n" not in text


@pytest.mark.parametrize(
    ("reasons", "template"),
    [
        (Fault, "problem"),
        (EditIgnored, "receipts/edit_ignored"),
        (PostRefusal, "correspondence/post_refused"),
        (OrderRefusal, "correspondence/order_refused"),
        (CorrectionRefusal, "correspondence/correction_refused"),
    ],
)
def test_every_reason_is_worded(reasons, template):
    assert_words_each(reasons, template)
