"""Where the files that ship with forum-host are."""

from pathlib import Path


def bundled(folder: str) -> Path:
    """Find `templates`, `games` or `theme`: beside the package in a checkout, in it in a wheel."""
    package = Path(__file__).parent
    in_checkout = package.parent / folder
    is_checkout = (package.parent / "pyproject.toml").is_file() and in_checkout.is_dir()
    return in_checkout if is_checkout else package / "bundled" / folder
