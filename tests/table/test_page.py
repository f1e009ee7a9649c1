"""The table, in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.support import race
from tests.support.browser import offline_page
from tests.support.poker import PACKAGE, POKER
from tests.support.preview import edit
from tests.support.table import playing

HOSTILE = "<img src=x onerror=alert(1)>"


@pytest.fixture
def page(browser):
    with offline_page(browser) as page:
        yield page


def await_my_move(page, moves_so_far):
    """False if the game ends instead."""
    expect(page.locator("#log .move").nth(moves_so_far)).to_be_attached()
    expect(page.locator("#status")).to_contain_text(re.compile("our move|win"))
    return "our move" in page.inner_text("#status")


def test_a_whole_game_by_keyboard_alone(page, climb):
    with playing(climb) as table:
        page.goto(table.address)
        moves = 0
        while await_my_move(page, moves):
            if not moves:
                for _ in range(5):
                    page.keyboard.press("Tab")
            moves = page.locator("#log .move").count()
            card = page.locator(".card.open:focus").get_attribute("aria-label")
            page.keyboard.press("e")
            expect(page.locator("#enlarged img")).to_have_attribute("alt", card)
            for key in ("Escape", "Enter", "Enter"):
                page.keyboard.press(key)
            expect(page.locator("#log .words").nth(moves)).to_have_text(f"Play {card}")
        for key in ("Enter", "Enter"):
            page.keyboard.press(key)
        expect(page.locator("#log .move")).to_have_count(1)


def test_psi_is_played_by_picking_real_faces_and_lit_places(page, tmp_path):
    with playing("psi", "--bots", "human", "--records", tmp_path) as table:
        page.goto(table.address)
        page.get_by_role("button", name="Ocean,").click()
        # Three places on each side of the start.
        expect(page.locator(".spot.open")).to_have_count(12)
        page.get_by_label("The empty place at 2,0").click()
        expect(page.locator("#log")).to_contain_text("Place an Ocean at 2,0")
        tile = page.get_by_role("button", name="Ocean, seat 1, at 2,0").locator("img")
        assert tile.evaluate("image => image.decode().then(() => image.naturalWidth)")
        supply = page.get_by_role("group", name="Tiles").get_by_alt_text("Ocean")
        assert tile.get_attribute("src") == supply.get_attribute("src")
        width = tile.bounding_box()["width"]
        page.get_by_label("Zoom in").click()
        assert tile.bounding_box()["width"] > 1.2 * width
        page.get_by_role("button", name="Hint").click()
        expect(page.locator(".hinted").first).to_be_visible()
        words = page.inner_text("#choices .main")
        page.click("#choices .main")
        expect(page.locator("#log .words").last).to_have_text(words)
        page.get_by_role("button", name="Undo").click()
        expect(page.locator("#log .move")).to_have_count(2)


def test_on_a_phone_a_hand_waits_for_its_owner_and_text_stays_text(page, climb):
    page.set_viewport_size({"width": 360, "height": 720})
    edit(climb / "game.yaml", "name: Climb", f'name: "{HOSTILE}"')
    rows = "".join(f"{HOSTILE}{number},Gain 1 point.\n" for number in range(9))
    (climb / "cards.csv").write_text(f"name,text\n{rows}")
    with playing(climb, "--bots", "human") as table:
        page.goto(table.address)
        page.get_by_role("button", name="I am Player 1").click()
        page.get_by_role("button", name="Note", exact=True).click()
        page.keyboard.type(HOSTILE)
        page.reload()
        page.get_by_role("button", name="Note", exact=True).click()
        page.get_by_role("button", name="Pin", exact=True).click()
        expect(page.locator(".pinned")).to_have_text(HOSTILE)
        assert page.locator("img:not(.face)").count() == 0
        page.click(".card.open")
        page.click("#choices .main")
        expect(page.locator("#status")).to_contain_text("Pass the screen to Player 2")
        assert page.locator("img").count() == 0
        page.reload()
        page.get_by_role("button", name="I am Player 2").click()
        for part in ("#title", "#log .move:last-child", "#latest"):
            expect(page.locator(part)).to_contain_text(HOSTILE)
        assert page.locator("img:not(.face)").count() == 0
        assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_another_packages_engine_is_played_by_buttons(page, tmp_path, monkeypatch):
    race.install(tmp_path / "site", monkeypatch, PACKAGE)
    with playing(POKER, "--records", tmp_path) as table:
        page.goto(table.address)
        expect(page.get_by_role("region", name="Seat 2").get_by_label("Face down")).to_be_visible()
        page.get_by_role("button", name="Bet").click()
        expect(page.get_by_role("region", name="Seat 1")).to_contain_text("2 Paid")
        expect(page.locator("#status")).to_contain_text("It ended in a")
    expect(page.locator("#offline")).to_be_visible()


def test_the_log_opens_at_its_last_move(page, climb):
    with playing(climb, "--bots", "human,random") as table:
        table.ask("move")
        table.waiting()
        for number in range(30):
            table.ask("note", note=f"Note {number}")
        page.goto(table.address)
        expect(page.locator("#log li").last).to_be_in_viewport(ratio=0.9)
