"""What an organiser is shown of their cards before the game starts."""

from tests.notices import notice

NEW = "/new game classic\ntitle: Spring Mafia, the first game\nsetup:\n"


def test_a_pasted_list_is_shown_as_it_was_read(rig):
    preview = rig.desk("hana").ask(f"{NEW}1. Sheriff\n2. JOAT (doc, vig)\n3. VT\n4. Mafia Goon")
    assert "1 × **Town Cop**, from `Sheriff`" in preview
    assert "you are Town JOAT (Doctor, Vigilante)" in preview and preview.count("you are ") >= 4


def test_fifty_long_cards_take_several_posts_and_can_be_confirmed(rig):
    cards = [f"- {{card: cop, name: Cop {n}, text: {'Long. ' * 60}}}" for n in range(49)]
    desk = rig.desk("hana")
    preview = desk.ask(NEW + "\n".join([*cards, "- goon"]))
    assert all(f"you are Cop {n}, Town Cop" in preview for n in range(49))
    assert len(desk.answers) > 1
    assert all(post.count("[details") == post.count("[/details]") for post in desk.answers)
    assert notice("organising.started") in desk.ask("/confirm game")
