"""Commands for getting onto a real forum, once `init` has written the files."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated
from zipfile import ZIP_DEFLATED, ZipFile

import typer

from forum_host.bundled_files import bundled
from forum_host.cli.app import DEFAULT_CONFIG, ConfigOption, Problem, app, say
from forum_host.discourse.clock import Clock
from forum_host.doctor.doctor import Doctor
from forum_host.doctor.findings import Finding, Level, request_to_admin
from forum_host.files.config import read_config


@app.command()
def doctor(
    games: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[GAME.yaml]...", help="[default: those beside the config]"),
    ] = None,
    live: Annotated[
        bool, typer.Option("--live", help="Also try writing, in two PMs to the game's first host.")
    ] = False,
    config: ConfigOption = DEFAULT_CONFIG,
) -> None:
    """Checks the forum, the account and the game files. Exits 1 if a check fails."""
    settings, found = read_config(config), list[Finding]()

    def report(findings: Iterable[Finding]) -> None:
        for finding in findings:
            found.append(finding)
            say(f"{finding.level:<8} {finding.subject:<11} {finding.text(settings.forum.username)}")

    checks = Doctor(settings, config, Clock())
    report(checks.check(games or ()))
    if not live:
        say("\nNothing was written. With --live, posting and the privacy of PMs are tried too.")
    elif any(finding.level is Level.FAILED for finding in found):
        say("\nThe live trial waits until nothing fails.")
    else:
        report(checks.try_live())
    if request := request_to_admin(found, settings.forum.username):
        say(f"\n{request}")
    count = Counter(finding.level for finding in found)
    verdict = "Mend what failed, then run this again." if count[Level.FAILED] else "Ready to host."
    say(f"\nFailures: {count[Level.FAILED]}. Warnings: {count[Level.WARNING]}. {verdict}")
    raise typer.Exit(1 if count[Level.FAILED] else 0)


@app.command()
def theme(
    output: Annotated[Path, typer.Argument(metavar="[OUT.zip]")] = Path("forum-host-theme.zip"),
) -> None:
    """Zips the theme component that counts characters in the forum's composer."""
    if output.suffix.lower() != ".zip":
        raise Problem(f"{output}: the file's name must end in .zip")
    folder = bundled("theme")
    try:
        with ZipFile(output, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
            for path in sorted(folder.rglob("*")):
                if path.is_file() and not path.name.startswith("."):
                    archive.write(path, path.relative_to(folder))
    except OSError as error:
        raise Problem(f"{output}: cannot be written: {error.strerror}") from None
    say(f"Wrote {output}. The forum's admin uploads it as a theme component.")
