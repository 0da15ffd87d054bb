from playwright.sync_api import expect

from tests.archive.playing import CHAT_WORDS, end, market_to_day_two

TITLE = "Mafia </title><b>& friends</b> on the moor"


def test_a_reader_on_a_phone_filters_and_turns_spoilers_on(cli, rig, page):
    game = market_to_day_two(rig, title=TITLE)
    end(game)
    assert cli("export", game.name).status == 0
    (cop,), killer = game.named(role="cop"), game.named(side="mafia")[0]
    complaints, requests = [], []
    page.on("console", lambda message: complaints.append(message.text))
    page.on("pageerror", lambda error: complaints.append(error))
    page.on("request", lambda request: requests.append(request.url))
    page.set_viewport_size({"width": 360, "height": 740})
    url = (rig.folder / f"{game.name}.html").as_uri()
    page.goto(url)

    chat, ending = page.get_by_text(CHAT_WORDS), page.get_by_text("Town wins!")
    talk, badges = page.get_by_text("Good morning"), page.locator(".badge:visible")
    expect(talk).to_be_visible()
    expect(chat).to_be_hidden()
    expect(ending).to_be_hidden()
    expect(badges).to_have_count(0)
    assert page.locator(".chart img").evaluate("image => image.naturalWidth") > 500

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
