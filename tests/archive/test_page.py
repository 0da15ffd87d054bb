import pytest
from playwright.sync_api import expect

from forum_host.archive.page import public_page
from tests.archive.playing import CHAT_WORDS, end, market_to_day_two

TITLE = "Mafia </title><b>& friends</b> on the moor"


def download_export(game, page):
    """As a host gets it from a forum whose admin has allowed HTML files."""
    rig, control_pm = game.rig, game.status["control_pm"]
    rig.forum.settings.allow_staff_to_upload_any_file_in_pm = False
    rig.forum.settings.upload_extensions += ("html",)
    game.write("hana", control_pm, "/export please")
    rig.run_until(lambda: "upload://" in rig.forum.posts("hana", control_pm)[-1].raw)
    page.request.post(f"{rig.url}/sandbox/user", form={"username": "hana"})
    page.goto(f"{rig.url}/t/{control_pm}")
    with page.expect_download() as download:
        page.locator("a.attachment").click()
    file = rig.folder / download.value.suggested_filename
    assert file.name == f"{game.name}.html"
    download.value.save_as(file)
    page.goto("about:blank")
    return file.as_uri()


def assert_choices_fit(page):
    """Each list is as wide as its longest choice needs."""
    for width in (390, 320):
        page.set_viewport_size({"width": width, "height": 740})
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        for choices in page.locator("nav select").all():
            assert choices.evaluate(
                """list => {
                    const copy = document.body.appendChild(list.cloneNode(true));
                    copy.style.font = getComputedStyle(list).font;
                    const needed = copy.offsetWidth;
                    copy.remove();
                    return list.offsetWidth > needed;
                }"""
            )


def assert_the_switch_keeps_the_place(page, text):
    """Without the browser's own anchoring, which Safari lacks."""
    expect(page.locator("html")).to_have_css("overflow-anchor", "none")
    text.evaluate("text => text.closest('article').scrollIntoView()")
    before = text.bounding_box()["y"]
    for _ in range(2):
        page.get_by_label("Spoilers").click()
        assert text.bounding_box()["y"] == pytest.approx(before, abs=2)


def test_a_reader_on_a_phone_filters_and_turns_spoilers_on(rig, page):
    rig.bot.page = public_page
    game = market_to_day_two(rig, title=TITLE)
    end(game)
    url = download_export(game, page)
    (cop,), killer = game.named(role="cop"), game.named(side="mafia")[0]
    complaints, requests = [], []
    page.on("console", lambda message: complaints.append(message.text))
    page.on("pageerror", lambda error: complaints.append(error))
    page.on("request", lambda request: requests.append(request.url))
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto(url)

    chat, ending = page.get_by_text(CHAT_WORDS), page.get_by_text("Town wins!")
    talk, badges = page.get_by_text("Good morning"), page.locator(".badge:visible")
    expect(talk).to_be_visible()
    expect(chat).to_be_hidden()
    expect(ending).to_be_hidden()
    expect(badges).to_have_count(0)
    assert page.locator(".chart img").evaluate("image => image.naturalWidth") > 500

    assert_choices_fit(page)
    assert_the_switch_keeps_the_place(page, talk)
    page.get_by_role("link", name="the opening post").last.click()
    expect(page.get_by_text("The board at the end")).to_be_in_viewport()
    expect(page.locator("#board table")).to_be_hidden()
    page.get_by_text("The board at the end").click()
    expect(page.locator("#board table")).to_contain_text(cop)

    secret = page.locator(".spoiler")
    expect(secret).not_to_have_css("filter", "none")
    secret.focus()
    expect(secret).to_have_css("filter", "none")
    jump = page.get_by_label("Jump to a phase")
    for _ in range(3):
        jump.press("ArrowDown")
    expect(page.locator("#part-3 > h2")).to_be_in_viewport()
    expect(jump).to_have_value("part-3")

    page.get_by_label("Spoilers").check()
    expect(secret).to_have_css("filter", "none")
    expect(chat).to_be_visible()
    expect(ending).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360

    page.get_by_label("Player").select_option(label=killer)
    expect(chat).to_be_visible()
    expect(talk).to_be_hidden()
    expect(badges.first).to_have_text("mafia")

    page.get_by_label("Spoilers").uncheck()
    expect(chat).to_be_hidden()
    expect(page.get_by_text("made no public post")).to_be_visible()
    page.get_by_label("Player").select_option(label=cop)
    expect(page.locator("article:visible")).to_have_count(1)
    expect(talk).to_be_visible()

    # The title and a player's post held markup.
    assert page.title() == TITLE
    assert page.locator("script").count() == 1
    assert page.locator("[onerror], a[href^=javascript]").count() == 0
    assert not complaints and requests == [url]
