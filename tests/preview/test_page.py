"""The page, in a real browser that can reach nothing but the preview."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import offline_page, place_of
from tests.support.preview import edit, previewing
from tests.support.readback import pdf_text


@pytest.fixture
def page(browser):
    with offline_page(browser) as page:
        yield page


def expect_drawn(picture):
    expect(picture).to_be_visible()
    expect(picture).not_to_have_js_property("naturalWidth", 0)


def test_everything_can_be_seen_and_downloaded_by_keyboard(page, deck):
    with previewing(deck) as preview:
        page.goto(preview.address)
        expect_drawn(page.get_by_alt_text("King, front"))
        expect_drawn(page.get_by_alt_text("King, back"))
        press = page.keyboard.press

        for _ in ("paper", "ink", "the first download"):
            press("Tab")
        with page.expect_download() as download:
            press("Enter")
        assert download.value.suggested_filename == "deck.pdf"
        assert "King costs 2" in pdf_text(download.value.path())

        for key in ("Tab", "Tab", "ArrowRight"):
            press(key)
        expect_drawn(page.get_by_alt_text("deck.pdf: Page 1, front"))
        press("3")
        expect_drawn(page.get_by_alt_text("deck-rules.pdf: Page 1"))
        press("4")
        expect(page.locator("#findings")).to_be_visible()

        for key in ("1", "Tab", "Tab", "Tab", "Tab", "ArrowRight", "Enter"):
            press(key)
        expect(page.get_by_role("dialog", name="King")).to_be_visible()
        press("ArrowLeft")
        expect(page.get_by_role("dialog", name="Ace")).to_be_visible()
        press("Escape")
        expect(page.locator(".tile", has_text="Ace")).to_be_focused()

        page.keyboard.type("/kin")
        expect(page.locator(".tile bdi")).to_have_text(["King"])


def test_a_sheets_back_lies_beside_its_front_in_a_small_window(page, deck):
    page.set_viewport_size({"width": 1024, "height": 700})
    with previewing(deck) as preview:
        page.goto(f"{preview.address}?sheets")
        front, back = (page.get_by_alt_text(f"deck.pdf: Page {number}") for number in (1, 2))
        expect_drawn(front)
        assert back.bounding_box()["y"] == pytest.approx(front.bounding_box()["y"], abs=3)


def test_an_error_lies_over_the_last_good_picture_until_mended(page, deck):
    with previewing(deck) as preview:
        page.goto(preview.address)
        ace = page.get_by_alt_text("Ace, front")
        expect_drawn(ace)
        good = ace.get_attribute("src"), place_of(ace)
        edit(deck / "card.yaml", "type: text", "type: txet")
        expect(page.get_by_role("alert")).to_contain_text("card.yaml:2")
        assert (ace.get_attribute("src"), ace.bounding_box()) == good
        edit(deck / "card.yaml", "type: txet", "type: text, bold: true")
        expect(page.get_by_role("alert")).to_be_hidden()
        expect(ace).not_to_have_attribute("src", good[0])
    expect(page.get_by_role("status")).to_contain_text("has stopped")
    edit(deck / "game.yaml", "Test deck", "Second run")
    with previewing(deck, port=preview.port):
        expect(page.get_by_role("heading", level=1)).to_have_text("Second run")


def test_users_text_is_shown_as_text(page, deck):
    markup = "<u>x</u> &amp;"
    edit(deck / "game.yaml", "Test deck", markup)
    edit(deck / "cards.csv", "Ace", r"**\<u>x\</u>** \&amp;")
    with previewing(deck) as preview:
        page.goto(preview.address)
        expect(page.get_by_role("heading", level=1)).to_have_text(markup)
        expect(page.locator(".tile bdi").first).to_have_text(markup)
        edit(deck / "cards.csv", "King,2,", "King,<u>y</u>,")
        expect(page.locator(".changed .change")).to_have_text("cost 2 → <u>y</u>")
        edit(deck / "cards.csv", "</u>,2", "</u>,<u>z</u>")
        expect(page.get_by_role("alert")).to_contain_text("<u>z</u>")
        expect(page.locator("u")).to_have_count(0)


def test_a_thousand_cards_load_as_they_come_into_sight_and_keep_their_place(page, deck):
    (deck / "cards.csv").write_text("name,cost\n" + "".join(f"Card {n},1\n" for n in range(1000)))
    pictures = []
    page.on("request", lambda request: "/pictures/" in request.url and pictures.append(request))
    with previewing(deck) as preview:
        page.goto(preview.address)
        card = page.get_by_alt_text("Card 700, front")
        card.scroll_into_view_if_needed()
        expect_drawn(card)
        before = card.get_attribute("src"), place_of(card)

        edit(deck / "cards.csv", "Card 700,1", "Card 700,2")
        expect(page.get_by_role("status")).to_contain_text("1 piece changed")
        expect(page.locator(".changed bdi")).to_have_text(["Card 700"])
        assert card.get_attribute("src") != before[0]
        assert card.bounding_box() == before[1]
        assert len(pictures) < 200

        page.keyboard.press("2")
        page.keyboard.press("1")
        assert card.bounding_box() == before[1]
        page.evaluate("scrollTo(0, 0)")
        expect(card).not_to_be_in_viewport()
        page.keyboard.press("n")
        expect(card).to_be_in_viewport()
