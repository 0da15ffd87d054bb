"""A game file's own folder of templates."""

import shutil

import pytest

from forum_host.bundled_files import bundled
from forum_host.files import FileError
from tests.notices import notice
from tests.rig import CASE, CORRESPONDENCE, MARKET

CLASSIC = {"rules": "classic", "setup": ["5 townie", "2 goon"], "day": "10m"}


@pytest.fixture
def customise(rig):
    def customise(name, text):
        path = rig.folder / "words" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    return customise


@pytest.mark.parametrize(
    ("name", "text", "complaint"),
    [
        ("correspondence/post.md.j2", "Fine\n{% if %}", "post.md.j2, line 2"),
        ("correspondence/post.md.j2", "{{ text | shout }}", "shout"),
        ("correspondence/post.md.j2", "{{ role }}: {{ text }}", "uses role"),
        ("correspondence/crad.md.j2", "Hello", "did you mean correspondence/card.md.j2"),
        ("correspondence/card.md", "Hello", "did you mean correspondence/card.md.j2"),
        ("correspondence/card.md.j2", "{{ view.colour }}", "colour"),
        ("correspondence/board.md.j2", "{{ view.roles }}", "roles"),
        ("correspondence/ending.md.j2", "{# to do #}", "empty"),
        ("hosts/draft.md.j2", "{{ kode }}", "uses kode"),
        ("hosts/draft.md.j2", "{{ say('drafts.wating') }}", "no message drafts.wating"),
        ("receipts/late_post.md.j2", "Too late!", "overrides no page. .*`forum-host wording`"),
        ("organising/how.md.j2", "Ask Hana.", "overrides no page"),
        ("export/page.htm", "<p>Hello", "did you mean export/page.html"),
        ("export/page.html", "<p>\n{% if %}", "page.html, line 2"),
        ("receipts.yaml", "late_post: Too late!", "overrides no page"),
    ],
)
def test_a_broken_template_stops_the_start(rig, customise, name, text, complaint):
    customise(name, text)
    with pytest.raises(FileError, match=complaint):
        rig.start(templates="words")
    rig.poll()
    assert rig.forum.topics("hostbot") == []


def test_a_folder_that_is_not_there_stops_the_start(rig):
    with pytest.raises(FileError, match="is not a folder"):
        rig.start(templates="wrods")


def test_later_changes_count_and_a_failing_template_gives_way_to_the_built_in_one(rig, customise):
    card = "correspondence/card.md.j2"
    customise("hosting/board.md.j2", "Our own board.")
    game = rig.start(templates="words")
    assert "Our own board." in game.topic

    customise(card, "A card added later, for {{ view.seat | name }}.")
    game.host("/replace otto sam")
    assert "A card added later, for sam." in game.last(game.role_pm("sam"))

    customise(card, "A card for {{ view.seat / 0 }}.")
    for old, new in (("boris", "zoe"), ("cyril", "ivo")):
        game.host(f"/replace {old} {new}")
        assert notice("correspondence/card") in game.said(game.role_pm(new))[0]
        assert "A card for" not in game.last(game.role_pm(new))
    assert game.control.count(notice("alerts.template", name="correspondence/card")) == 1


def test_a_running_game_goes_on_without_an_override_that_is_no_page(rig, customise):
    customise("hosting/board.md.j2", "Our own board.")
    game = rig.start(templates="words")
    customise("correspondence/post_receipt.md.j2", "Your letter is in the post.")
    for name in ("ann", "boris"):
        rig.restart()
        assert notice("post_receipt") in game.answer(game.post(name, CASE))
    told = notice("unused_templates", files=["correspondence/post_receipt.md.j2"])
    assert game.control.count(told) == 1


def test_a_copy_of_every_built_in_template_passes_the_check(rig):
    shutil.copytree(bundled("templates"), rig.folder / "words")
    assert rig.start(templates="words").status["phase"] == "D1P1"
    assert rig.start(MARKET, templates="words").status["phase"] == "draft"


@pytest.mark.parametrize("kind", [CORRESPONDENCE, MARKET, CLASSIC])
def test_unchanged_copies_of_all_the_pages_work(rig, kind):
    shutil.copytree(bundled("templates"), rig.folder / "copies")
    game = rig.start(kind, templates="copies")
    for _ in range(3):
        game.finish_phase()
    assert notice("alerts.template") not in game.control


def test_a_page_cannot_lose_the_proof_of_the_deal_or_the_code_of_a_draft(rig):
    for page in ("hosting/opening", "hosts/draft"):
        path = rig.folder / f"bare/{page}.md.j2"
        path.parent.mkdir(parents=True)
        path.write_text("This is {{ title }}.")
    game = rig.start(templates="bare")
    code = game.to_draft()
    rig.poll()
    assert "seed-sha256: " in game.board and f"/approve {code}" in game.control
