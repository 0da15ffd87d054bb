"""The web pages, most of them in a real browser."""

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
    page.get_by_role("button", name="Quote").click()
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
