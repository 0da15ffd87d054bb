"""A game file's own folder of templates."""

import shutil

import pytest

from forum_host.bundled_files import bundled
from forum_host.files import FileError
from tests.notices import notice
from tests.rig import CASE, MARKET


@pytest.fixture
def customise(rig):
    def customise(name, text):
        path = rig.folder / "words" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    return customise


def test_a_broken_template_stops_the_start(rig, customise):
    for name, text, complaint in [
        ("correspondence/post.md.j2", "Fine\n{% if %}", "post.md.j2, line 2"),
        ("correspondence/post.md.j2", "{{ text | shout }}", "shout"),
        ("correspondence/post.md.j2", "{{ role }}: {{ text }}", "uses role"),
        ("correspondence/crad.md.j2", "Hello", "did you mean correspondence/card.md.j2"),
        ("correspondence/card.md", "Hello", "did you mean correspondence/card.md.j2"),
        ("correspondence/card.md.j2", "{{ view.colour }}", "colour"),
        ("correspondence/board.md.j2", "{{ view.roles }}", "roles"),
        ("correspondence/ending.md.j2", "{# to do #}", "empty"),
        ("hosts/draft.md.j2", "{{ kode }}", "uses kode"),
    ]:
        path = customise(name, text)
        with pytest.raises(FileError, match=complaint):
            rig.start(templates="words")
        path.unlink()
    with pytest.raises(FileError, match="is not a folder"):
        rig.start(templates="wrods")
    rig.poll()
    assert rig.forum.topics("hostbot") == []


def test_later_changes_count_and_a_failing_template_gives_way_to_the_built_in_one(rig, customise):
    receipt = "correspondence/post_receipt.md.j2"
    customise(receipt, "Your letter of {{ count }} characters is in the post.")
    game = rig.start(templates="words")
    assert "Your letter of 73 characters" in game.answer(game.post("ann", CASE))

    customise("correspondence/card.md.j2", "A card added later, for {{ view.seat | name }}.")
    game.host("/replace otto sam")
    assert "A card added later, for sam." in game.last(game.role_pm("sam"))

    customise(receipt, "Your letter has {{ count / 0 }} characters.")
    for name in ("boris", "cyril"):
        answer = game.answer(game.post(name, CASE))
        assert notice("post_receipt.new") in answer and "Your letter" not in answer
    failed = notice("alerts.template", name="correspondence/post_receipt")
    assert game.control.count(failed) == 1


def test_a_copy_of_every_built_in_template_passes_the_check(rig):
    shutil.copytree(bundled("templates"), rig.folder / "words")
    assert rig.start(templates="words").status["phase"] == "D1P1"
    assert rig.start(MARKET, templates="words").status["phase"] == "draft"
