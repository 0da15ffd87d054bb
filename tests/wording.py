"""A check that templates keep up with the enums that they word."""

from jinja2 import nodes

from forum_host.render.renderer import SUFFIX, environment


def assert_words_each(reasons, template):
    """The template names every member, and no chain of tests on them ends in a blind `else`."""
    jinja = environment(None)
    tree = jinja.parse(jinja.loader.get_source(jinja, template + SUFFIX)[0])
    values = {reason.value for reason in reasons}

    def named(node):
        return values & {constant.value for constant in node.find_all(nodes.Const)}

    assert named(tree) == values, f"{template} does not word {sorted(values - named(tree))}"
    for chain in tree.find_all(nodes.If):
        is_about_reasons = chain.elif_ and all(named(one.test) for one in (chain, *chain.elif_))
        swallows = chain.else_ and not any(named(part) for part in chain.else_)
        assert not (is_about_reasons and swallows), f"{template}:{chain.lineno} ends in else"
