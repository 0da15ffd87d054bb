"""Commands that need no forum: the referee, and a look at a post before it is sent."""

import json
from pathlib import Path
from typing import Annotated

import typer
import yaml

from forum_host.cli.app import app, say
from forum_host.files import FileError, read_text, read_yaml, validate
from forum_host.files.ready_setups import cards_by_name, takes_ready_setups, with_setups_settings
from forum_host.play.referee import Script, Verdict, settle, unmet
from forum_host.play.table import verbs_of
from forum_host.reading.cooking import cook
from forum_host.reading.reader import read_message
from forum_host.render import catalogue
from forum_host.render.renderer import Renderer
from forum_host.rules.correspondence import Correspondence
from forum_host.rules.correspondence.posts import held_words, secret_lookalike
from forum_host.rules.correspondence.settings import CorrespondenceSettings
from forum_host.rules.correspondence.views import Post
from forum_host.rules.problems import problem_words, uncounted_words
from forum_host.rules.registry import GAMES


@app.command()
def referee(
    file: Path,
    as_json: Annotated[bool, typer.Option("--json", help="Print the results as JSON.")] = False,
) -> None:
    """Settles scripted games. Exits 1 if an `expect` is not met."""
    cases = read_yaml(file, megabytes=20)  # a real day's posts are long
    if not isinstance(cases, list):
        raise FileError(f"{file}: this should be a list of cases, each starting with `- case:`")
    scripts = [validate(Script, case, file) for case in cases]
    verdicts = [_settle(script, file) for script in scripts]
    if as_json:
        typer.echo(json.dumps([verdict.result for verdict in verdicts], indent=2))
    failed = False
    for script, verdict in zip(scripts, verdicts, strict=True):
        if not as_json:
            _explain(script, verdict)
        for key in unmet(script.expect, verdict.result):
            failed = True
            got = json.dumps(verdict.result.get(key))
            say(f"{script.case}: {key} should be {script.expect[key]}, but is {got}", error=True)
    raise typer.Exit(1 if failed else 0)


def _settle(script: Script, file: Path) -> Verdict:
    game = GAMES.get(script.rules.casefold())
    if game is None:
        raise FileError(f"{file}: {script.case}: rules: write {' or '.join(GAMES)}")
    try:
        keys = script.settings
        if takes_ready_setups({**keys, "rules": game.name}):
            keys = with_setups_settings(keys)
        settings = validate(game.settings_type, keys, file, context={"ready_setups": cards_by_name})
        return settle(script, game(settings))
    except ValueError as error:
        raise FileError(f"{file}: {script.case}: {error}") from None


def _explain(script: Script, verdict: Verdict) -> None:
    table = verdict.table
    renderer = Renderer(table.rules, table.roster.names, title=script.case, deadline="the deadline")
    lines = [script.case]
    for phase in verdict.phases:
        lines.append(f"  {phase.label}")
        for line, answer in phase.messages:
            if answer.refused:
                why = renderer.notice(answer.notices[-1]).partition("\n")[0]
                lines.append(f"    ({line[:60]}) {why}")
        lines += [f"    {renderer.notice(step)}" for step in phase.closing.reasoning]
    result = verdict.result
    outcome = f"now {result['phase']}" if result["phase"] else f"winner: {result['winner']}"
    lines.append(f"  Dead: {', '.join(result['dead']) or 'nobody'}; {outcome}\n")
    say("\n".join(lines).replace("**", ""))


@app.command()
def wording(
    as_json: Annotated[
        bool, typer.Option("--json", help="Print an object of key to text.")
    ] = False,
) -> None:
    """Lists the messages that a game file's `wording:` can replace."""
    messages = catalogue.rewordable()
    as_yaml = yaml.safe_dump(messages, allow_unicode=True, sort_keys=False, width=10_000)
    typer.echo(json.dumps(messages, indent=2) if as_json else as_yaml)


@app.command()
def check(
    post_file: Annotated[Path, typer.Argument(metavar="POST.md")],
    limit: Annotated[int, typer.Option(min=1, help="The game's max_characters.")] = 3000,
) -> None:
    """Shows a post's count, vote and published form. Exits 1 if it would be refused."""
    rules = Correspondence(CorrespondenceSettings())
    raw = read_text(post_file)
    message = read_message(raw, cook(raw), verbs_of(rules), max_characters=limit)
    post, renderer = message.post, Renderer(rules, ["you"], title="")
    if post:
        say(f"Count: {post.count} of {limit} characters")
        say(f"Vote: {post.vote or 'none'}")
    for order in message.orders:
        say(f"Order, cut from the post: /{order.verb} {', '.join(order.words.splitlines())}")
    problems = dict.fromkeys([*message.problems, *(post.problems if post else ())])
    reasons = [*map(problem_words, problems)]
    if post and post.hold:
        reasons.append(held_words(post.hold))
    refusals = [renderer.render(reason.key, reason.facts) for reason in reasons]
    for miss in post.ballot.misses if post else ():
        why = uncounted_words(miss, rules.vote_forms)
        say(renderer.render(why.key, why.facts).replace("**", ""))
    if post and post.count > limit:
        refusals.append(f"It is {post.count - limit} characters over the limit.")
    for refusal in refusals:
        say(f"Refused: {refusal}")
    if refusals:
        raise typer.Exit(1)
    if post is None:
        say("There is no post in this, so nothing would be published.")
        return
    if secret_lookalike(post) and not post.wrapped:
        say("Part of this reads like an order. From a mafioso it is refused, unless in [post].")
    data = Post(seat=0, day=1, phase=1, dead=False, text=post.text, parts=[post.text])
    say(f"\nPublished form:\n\n{renderer.render('correspondence/post', data)}")
