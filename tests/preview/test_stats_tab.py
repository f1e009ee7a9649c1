from playwright.sync_api import expect

from tests.support.browser import offline_page
from tests.support.preview import edit, previewing


def test_the_charts_follow_a_save_and_a_choice_of_column(browser, deck):
    table = "name,cost,copies,suit\nAce,1,1,<b>\nKing,2,2,<b>\nJack,2,4,Cups\n"
    (deck / "cards.csv").write_text(table, encoding="utf-8")
    with previewing(deck) as preview, offline_page(browser) as page:
        page.goto(f"{preview.address}?stats")
        expect(page.locator(".tally b")).to_have_text(["1", "6", "4", "3"])
        page.get_by_label("Set every column against").select_option("suit")
        expect(page.locator(".crossed thead th")).to_have_text(["Cups", "<b>"])
        edit(deck / "cards.csv", "Jack,2", "Jack,1")
        expect(page.locator(".crossed tbody td")).to_have_text(["4", "1", "·", "2"])
