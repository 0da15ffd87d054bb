"""Commands that run the sandbox forum. It is imported only here, to keep the daemon small."""

from typing import Annotated

import typer

from forum_host.cli.app import Problem, app, say, stop_on_signal


@app.command()
def sandbox(
    port: Annotated[int, typer.Option(min=0, max=65535)] = 8080,
    users: Annotated[str, typer.Option(help="Usernames, split by commas.")] = (
        "hana,ann,boris,cyril,dina,edgar,gina,otto"
    ),
    api_key: Annotated[str, typer.Option(help="Acts as any Api-Username.")] = "sandbox",
    rate_limits: Annotated[bool, typer.Option(help="Limit request and post rates.")] = True,
) -> None:
    """Serve a small local forum with Discourse's API, for rehearsals."""
    from forum_host.sandbox import Denied, Forum, serve

    names = [name.strip() for name in users.split(",") if name.strip() not in ("", "hostbot")]
    try:
        forum = Forum(names, api_key, rate_limits=rate_limits)
    except (Denied, ValueError) as error:
        raise Problem(f"--users: {error}") from None
    stop = stop_on_signal()
    with serve(forum, port) as url:
        say(f"The sandbox is at {url}, with hostbot as moderator and category 1. Ctrl-C stops it.")
        stop.wait()
