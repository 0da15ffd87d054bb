"""A check that the messages keep up with the enums whose values are parts of their keys."""

from forum_host.render.catalogue import all_messages


def assert_words_each(reasons, prefix):
    """Each member has a message under the prefix, or several under its own name."""
    keys = [f"{key}." for key in all_messages()]
    lacking = [one for one in reasons if not any(k.startswith(f"{prefix}.{one}.") for k in keys)]
    assert not lacking, f"{prefix} does not word {lacking}"
