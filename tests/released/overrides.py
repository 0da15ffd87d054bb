"""Hosts have copies of the released templates, which must go on working.

Every test that uses the rig ends with `assert_released_templates_word`, so these are tried on each
notice that any hosting test brings about.
"""

import tarfile
from pathlib import Path

from forum_host.render.renderer import SUFFIX, environment

ARCHIVE = Path(__file__).parent / "templates-0.1.0.tar.gz"

# Released templates that choose their words by a reason, and the reasons that their last `else`
# was written for. Any other reason that they do not name would come out as the wrong sentence.
LAST_ELSE = {
    "correspondence/correction_refused": ("why", {"words_not_found"}),
    "correspondence/flag": ("why", {"shrunk"}),
    "correspondence/order_receipt": ("what", {"tiebreak_withdrawn"}),
    "correspondence/order_refused": ("why", {"no_post"}),
    "correspondence/post_receipt": ("how", {"new"}),
    "correspondence/post_refused": ("why", {"dead_too_soon"}),
    "correspondence/reasoning": ("step", {"survived"}),
    "correspondence/target_gone": ("what", {"kill"}),
    "hosting/news": ("what", {"called_off"}),
    "hosts/alert": ("what", {"fault"}),
    "hosts/conduct": ("what", {"outsider"}),
    "hosts/done": ("what", {"skip"}),
    "hosts/doubt": ("why", {"published_otherwise"}),
    "hosts/mistake": ("why", set()),
    "market/order_receipt": ("what", {"no_vengeance"}),
    "market/order_refused": ("why", {"cancel_form"}),
    "market/reasoning": ("what", {"balance"}),
    "market/trade_refused": ("why", {"form"}),
    "receipts/edit_ignored": ("why", {"no_change"}),
}


def unpack(folder):
    with tarfile.open(ARCHIVE) as archive:
        archive.extractall(folder, filter="data")
    return folder / "templates"


def assert_released_templates_word(notices, folder):
    """A new template is tried too, since it may import a released file of macros."""
    jinja = environment(folder)
    for one in notices:
        text = jinja.get_template(one.template + SUFFIX).render(one.facts)
        assert text.strip(), f"the released {one.template} comes out empty for {one}"
        if one.template in LAST_ELSE:
            key, others = LAST_ELSE[one.template]
            _assert_named(folder, one.template, str(one.facts[key]), others)
        if (folder / (one.template + SUFFIX)).exists():
            for problem in one.facts.get("problems", ()):
                _assert_named(folder, "problem", str(problem.kind), set())


def _assert_named(folder, template, reason, others):
    is_named = f'"{reason}"' in (folder / (template + SUFFIX)).read_text()
    assert is_named or reason in others, f"the released {template} has no words for {reason}"
