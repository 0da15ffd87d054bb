"""The files that say what gets installed must agree with each other."""

import re
import tomllib
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]
PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())
PROJECT = PYPROJECT["project"]


def pins():
    lines = (ROOT / "constraints.txt").read_text().splitlines()
    return [line for line in lines if not line.startswith("#")]


def test_a_pin_is_a_name_and_a_version_and_never_an_address():
    assert [line for line in pins() if not re.fullmatch(r"[\w.-]+==[\w.]+", line)] == []


def test_every_dependency_is_pinned_within_its_bounds():
    pinned = {canonicalize_name(name): at for name, at in (pin.split("==") for pin in pins())}
    for one in map(Requirement, PROJECT["dependencies"] + PROJECT["optional-dependencies"]["dev"]):
        version = pinned.get(canonicalize_name(one.name))
        assert version and version in one.specifier, f"{one}: run `make pins`"


def test_the_image_is_given_all_that_the_wheel_is_built_from():
    wheel = PYPROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]
    needed = {*wheel["packages"], *wheel["force-include"], *PROJECT["license-files"]}
    needed |= {PROJECT["readme"], "pyproject.toml", "constraints.txt"}
    copies = re.findall(r"(?m)^COPY (?!--)(.+) \S+$", (ROOT / "deploy/Dockerfile").read_text())
    let_in = re.findall(r"(?m)^!(.+)", (ROOT / "deploy/Dockerfile.dockerignore").read_text())
    assert set(" ".join(copies).split()) == set(let_in) == needed
