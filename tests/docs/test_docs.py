import re

import pytest
from markdown_it import MarkdownIt

from tests.docs.tables import BLOCK, ROOT, TABLES, pages, rewritten

each_page = pytest.mark.parametrize("page", pages(), ids=lambda path: path.name)
_SOURCES = ("forum_host", "templates", "games", "deploy", "theme", "benchmarks", "tests")


def tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text("utf-8"))


def links(page):
    inline = [child for token in tokens(page) for child in token.children or ()]
    found = [token.attrs["href"] for token in inline if token.type == "link_open"]
    return found + re.findall(r'<img src="(.*?)"', page.read_text("utf-8"))


def anchors(page):
    parsed = tokens(page)
    headings = [parsed[at + 1] for at, token in enumerate(parsed) if token.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", one.content.lower()).replace(" ", "-") for one in headings}


@each_page
def test_generated_tables_are_current(page):
    text = page.read_text("utf-8")
    assert text == rewritten(text), "run `make docs`"
    tables = [table for name, table in BLOCK.findall(text) if name != "host-commands"]
    rows = [row for table in tables for row in table.splitlines()]
    assert [row for row in rows if row.endswith("|  |")] == [], "say what these mean"


def test_each_generated_table_is_shown_once():
    shown = [name for page in pages() for name, _ in BLOCK.findall(page.read_text("utf-8"))]
    assert sorted(shown) == sorted(TABLES)


def test_a_table_follows_its_declaration_and_keeps_its_prose():
    stale = "| `ties` | `first` | Mine |\n| `gone` | none | Old |\n"
    text = rewritten(f"<!-- generated: classic-keys -->\n{stale}<!-- end -->")
    assert "| `ties` | `lot` | Mine |" in text and "| `hammer` | `true` |  |" in text
    assert "gone" not in text


@pytest.mark.parametrize(
    "page", [*pages(), ROOT / "CHANGELOG.md", ROOT / "CONTRIBUTING.md"], ids=lambda path: path.name
)
def test_links_lead_somewhere(page):
    for link in links(page):
        if "://" not in link:
            path, _, anchor = link.partition("#")
            target = page.parent / path if path else page
            assert target.exists() and (not anchor or anchor in anchors(target)), link


def test_the_readme_lists_every_page():
    readme, *others = pages()
    assert set(others) <= {ROOT / link.partition("#")[0] for link in links(readme)}


def test_pages_named_in_other_files_exist():
    files = [path for folder in _SOURCES for path in (ROOT / folder).rglob("*") if path.is_file()]
    texts = [path.read_text("utf-8", "replace") for path in files if path.suffix != ".pyc"]
    named = {name for text in texts for name in re.findall(r"\bdocs/[\w/-]+\.md", text)}
    assert [name for name in named if not (ROOT / name).exists()] == []


@each_page
def test_source_files_that_a_page_names_exist(page):
    folders = [ROOT, ROOT / "forum_host", ROOT / "forum_host/hosting", ROOT / "forum_host/sandbox"]
    named = re.findall(r"`(\w+/[\w/]*(?:\.py|\.yaml)?)`", page.read_text("utf-8"))
    paths = [name for name in named if name.endswith(("/", ".py", ".yaml")) and "NAME" not in name]
    assert [name for name in paths if not any((one / name).exists() for one in folders)] == []
