"""A check that the messages keep up with the reasons that are parts of their keys."""

import ast
import inspect

from forum_host.render.catalogue import all_messages


def assert_words_each(reasons, prefix):
    """Each has a message under the prefix, or several under its own name."""
    keys = [f"{key}." for key in all_messages()]
    lacking = [one for one in reasons if not any(k.startswith(f"{prefix}.{one}.") for k in keys)]
    assert not lacking, f"{prefix} does not word {lacking}"


def reasons_in(*sources):
    """Each `why` that these modules or functions give to `Refused`."""
    nodes = (node for one in sources for node in ast.walk(ast.parse(inspect.getsource(one))))
    calls = (x for x in nodes if isinstance(x, ast.Call) and ast.unparse(x.func) == "Refused")
    reasons = set()
    for call in calls:
        why = call.args[0]
        choices = (why.body, why.orelse) if isinstance(why, ast.IfExp) else (why,)
        reasons.update(map(ast.literal_eval, choices))
    assert reasons
    return reasons
