"""The web pages, most of them in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from forum_host.sandbox import Banner, Button, serve

DEADLINE = '[date=2030-07-01 time=17:00:00 timezone="Europe/London"]'


@pytest.fixture
def url(forum):
    with serve(forum, subfolder="forum") as url:
        yield url


@pytest.fixture
def anns_page(page, url, pm):
    page.goto(f"{url}/")
    page.get_by_label("You are").select_option("ann")
    page.get_by_role("button", name="Switch").click()
    page.locator("main").get_by_role("link", name="Your role").click()
    page.wait_for_load_state()
    return page


def test_sending_a_post_with_a_live_count(anns_page, forum, pm):
    page, box = anns_page, anns_page.get_by_label("Your text")
    box.fill("too short")
    page.get_by_role("button", name="Reply").click()
    expect(page.get_by_role("alert")).to_contain_text("minimum is 10 characters")
    expect(box).to_have_value("too short")

    box.fill("I trust Otto.\n\n/kill boris")
    expect(page.locator("#count")).to_have_text("13 characters")
    box.fill("I **trust** nobody.")
    expect(page.locator("#count")).to_have_text("15 characters")
    first_post = page.query_selector("#post-1")
    forum.reply("hostbot", pm, "One hour is left.")
    expect(page.locator("#post-2")).to_contain_text("One hour is left.")
    assert first_post.evaluate("post => post.isConnected"), "an unchanged post was redrawn"
    page.get_by_role("button", name="Reply").click()
    expect(page.locator("#post-3 strong")).to_have_text("trust")
    assert forum.posts("ann", pm)[-1].raw == "I **trust** nobody."


def test_quoting_editing_and_deleting(anns_page, forum, pm):
    page, box = anns_page, anns_page.get_by_label("Your text")
    page.get_by_role("button", name="Quote", exact=True).click()
    expect(box).to_have_value(
        '[quote="hostbot, post:1, topic:1"]\nYou are the doctor.\n[/quote]\n\n'
    )
    page.get_by_role("button", name="Reply").click()
    page.get_by_role("link", name="Edit", exact=True).click()
    page.wait_for_url("**/edit")
    box.fill("Line one\nand line two")
    page.get_by_role("button", name="Save").click()
    expect(page.locator("#post-2")).to_contain_text("line two")
    assert forum.posts("ann", pm)[-1].raw == "Line one\nand line two"
    page.get_by_role("button", name="Delete").click()
    expect(page.locator("#post-2")).to_contain_text("(post deleted by author)")


def test_a_thread_opens_at_its_first_unread_and_a_fold_outlasts_an_edit(anns_page, forum, pm, url):
    page, long = anns_page, "A line.\n\n" * 60
    for number in range(2, 5):
        forum.reply("hostbot", pm, f"Old post {number}\n\n{long}")
    page.reload()
    with page.expect_response(lambda answer: answer.request.post_data == "post_number=4"):
        page.locator("#post-4").evaluate("post => post.scrollIntoView()")
    page.goto(f"{url}/")
    fold = forum.reply("hostbot", pm, f'[details="1 vote"]\nInside.\n[/details]\n\n{long}')
    forum.reply("hostbot", pm, f"The newest post\n\n{long}")
    page.locator("main").get_by_role("link", name="2 new").click()
    expect(page.get_by_text("1 vote")).to_be_in_viewport()
    page.get_by_text("1 vote").click()
    forum.edit("hostbot", fold.id, fold.raw.replace("1 vote", "2 vote").replace("Inside", "Fresh"))
    expect(page.get_by_text("Fresh.")).to_be_visible()
    # The newest post was sent to the browser, but has not been on the screen.
    expect(page.locator("#sidebar")).to_contain_text("1 new")


def test_a_banners_button_asks_before_it_loses_a_typed_post(anns_page, forum):
    banner = forum.banner = Banner("It is Day 1.", (Button("End Day 1"),))
    page, box = anns_page, anns_page.get_by_label("Your text")
    box.fill("Half a post")
    page.get_by_role("button", name="End Day 1").click()  # Playwright declines the question
    expect(box).to_have_value("Half a post")
    assert banner.pressed is None
    page.on("dialog", lambda question: question.accept())
    with page.expect_navigation():
        page.get_by_role("button", name="End Day 1").click()
    assert banner.pressed


def test_dates_are_in_the_readers_zone(browser, forum, topic, url):
    forum.reply("hostbot", topic, f"The deadline is {DEADLINE}")
    with browser.new_context(timezone_id="Asia/Tokyo", locale="en-GB") as context:
        page = context.new_page()
        page.goto(f"{url}/t/{topic}")
        expect(page.locator(".discourse-local-date")).to_contain_text(re.compile("2 Jul.* 0?1:00"))


@pytest.fixture
def ann(api):
    client = api(None)
    client.post("/sandbox/user", data={"username": "ann"})
    return client


def test_a_new_message_stays_text(ann, forum):
    markup = "</textarea><script>alert(1)</script>"
    form = {"username": "nobody", "title": f'">{markup}', "raw": f"Hello there {markup}"}
    refused = ann.post("/new-message", data=form)
    assert (refused.status_code, "Hello there" in refused.text) == (422, True)
    sent = ann.post(
        "/new-message", data=form | {"username": "@boris, cyril"}, follow_redirects=True
    )
    assert "ann, boris, cyril" in sent.text
    for html in (refused.text, sent.text, ann.get("/").text):
        assert "<script>alert" not in html


def test_pages_keep_other_peoples_pms_private(ann, forum):
    forum.create_pm("hostbot", ["boris"], "Secret title", "Secret text for Boris.")
    for path in ("/", "/t/1", "/sandbox/posts/1/edit", "/sandbox/posts/1/quote"):
        assert "Secret" not in ann.get(path).text


def test_a_second_click_does_not_press_the_next_banner(ann, forum):
    first = forum.banner = Banner("It is Day 1.", (Button("End Day 1"),))
    ann.post("/sandbox/banner", data={"label": "End Day 1"})
    second = forum.banner = Banner("It is Day 2.", (Button("End Day 2"),))
    ann.post("/sandbox/banner", data={"label": "End Day 1"})
    assert (first.pressed, second.pressed) == (Button("End Day 1"), None)


def test_forms_from_other_sites_are_refused(ann, forum, pm):
    assert ann.get_cookie("sandbox_user").same_site == "Lax"
    response = ann.post(
        f"/sandbox/topics/{pm}/reply",
        data={"raw": "Ann never wrote this."},
        headers={"Origin": "http://localhost:8000"},
    )
    assert (response.status_code, len(forum.posts("ann", pm))) == (403, 1)


@pytest.mark.parametrize("path", ["/t/1/2", "/t/mafia-for-seven/1/2"])
def test_links_to_a_post_keep_their_filter(ann, forum, topic, path):
    forum.reply("boris", topic, "Boris has this to say.")
    forum.reply("cyril", topic, "Cyril has this to say.")
    address = ann.get(f"{path}?username_filters=Boris").location
    assert address.endswith("#post-2")
    html = ann.get(address).text
    assert ("Boris has" in html, "Cyril has" in html) == (True, False)


def test_while_the_banner_offers_chairs_there_is_no_other_way_in(ann, forum, pm):
    forum.banner = Banner("Choose.", (Button("Play as boris", user="boris"),))
    html = ann.get("/").text
    assert "You are" not in html and "Your role" not in html and "Choose your chair" in html
    assert (
        "You are"
        in ann.post("/sandbox/banner", data={"label": "Play as boris"}, follow_redirects=True).text
    )


@pytest.mark.parametrize("path", ["/nothing/here", "/posts/999", "/sandbox/banner"])
def test_a_browser_is_not_refused_in_json(ann, path):
    as_browser = ann.get(path, headers={"Accept": "text/html,*/*;q=0.8"})
    assert (as_browser.status_code, as_browser.mimetype) == (404, "text/html")
    assert ann.get(path).is_json
