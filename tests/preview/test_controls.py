"""The closer look, the switches, the downloads and the search, in a real browser."""

import json
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from tests.support.browser import offline_page, place_of
from tests.support.cli import run
from tests.support.preview import edit, previewing
from tests.support.readback import pdf_text


@pytest.fixture
def page(browser):
    with offline_page(browser) as page:
        yield page


def downloaded(page, name):
    with page.expect_download() as download:
        page.get_by_role("link", name=name).click()
    return download.value.path()


def test_a_changed_piece_shows_its_old_face_its_row_and_any_error(page, deck):
    with previewing(deck) as preview:
        page.goto(preview.address)
        old = page.get_by_alt_text("King, front").get_attribute("src")
        page.locator(".tile", has_text="King").click()
        closer = page.get_by_role("dialog")
        edit(deck / "cards.csv", "King,2", "King,7")
        expect(closer.locator("figcaption")).to_have_text(["front before", "front now", "back"])
        before = closer.get_by_alt_text("King, front before")
        expect(before).to_have_attribute("src", old)
        assert preview.get(old)[0].status == 200
        expect(closer.locator("dd")).to_contain_text(["cards.csv:3", "King", "7", "2"])
        edit(deck / "card.yaml", "type: text", "type: txet")
        expect(closer).to_contain_text("card.yaml:2")


def test_a_piece_says_how_it_is_played(page):
    with previewing("psi", "--set", "creatures.gorgon.ability=Flies. Sing a song.") as preview:
        page.goto(preview.address)
        page.locator(".tile", has_text="Gorgon").click()
        expect(page.get_by_role("dialog").locator("dt").last).to_have_text("Played, in part, as")


def test_only_what_has_changed_since_the_start_is_downloaded(page, deck):
    edit(deck / "cards.csv", "King,2,2", "King,2,2\nQueen,3,1")
    with previewing(deck) as preview:
        page.goto(preview.address)
        expect(page.locator("#downloads a")).to_have_count(2)
        for old, new in (("Ace,1", "Ace,8"), ("Queen,3", "Queen,9")):
            edit(deck / "cards.csv", old, new)
            expect(page.locator(".changed bdi")).to_have_text([old[:-2]])
            expect(page.get_by_role("status")).to_contain_text("1 piece changed")
        printed = pdf_text(downloaded(page, "only what changed"))
        assert ("Ace costs 8" in printed, "Queen costs 9" in printed) == (True, True)
        assert "King" not in printed


def test_a_download_is_what_build_would_write_at_that_moment(page, deck):
    with previewing(deck) as preview:
        page.goto(preview.address)
        preview.state()
        edit(deck / "cards.csv", "King,2", "King,7")
        assert "King costs 7" in pdf_text(preview.get("/documents/deck.pdf")[1])
        edit(deck / "cards.csv", "King,7", "King," + "far too much " * 40)
        response, reason = preview.get("/documents/deck.pdf")
        assert (response.status, b"does not fit" in reason) == (404, True)
        expect(page.locator("#downloads a[href]")).to_have_count(0)


def test_the_switches_give_the_kit_that_their_flags_would(page, deck, tmp_path):
    (deck / "cards.csv").write_text("name,name:fr,cost\nAce,As,1\nKing,Roi,2\n")
    with (deck / "game.yaml").open("a") as game:
        game.write("variants:\n  dear: {set: {cards.king.cost: 5}}\n")
    chosen = {"paper": "a4", "ink": "low", "language": "fr", "variant": "dear"}
    with previewing(deck) as preview:
        page.goto(preview.address)
        for name, value in chosen.items():
            with page.expect_response(lambda response: response.url.endswith("/switches")):
                page.get_by_label(name.title()).select_option(value)
            preview.state(lambda state, now=value: now in (s["chosen"] for s in state["switches"]))
        expect(page.locator(".changed bdi")).to_have_text(["Roi"])
        run("build", deck, "--out", tmp_path, *(f"--{k}={v}" for k, v in chosen.items()))
        built = (tmp_path / "deck-dear-fr/deck.pdf").read_bytes()
        assert downloaded(page, "deck.pdf").read_bytes() == built
        for wrong in ({"allow_read": "/"}, {"variant": "other"}, {"ink": []}, []):
            assert (
                page.request.post(f"{preview.address}switches", data=json.dumps(wrong)).status
                == 400
            )


def test_search_forgives_typography_and_enter_opens_the_match(page, deck):
    rows = "name,cost,rules\nChœur,1,Sing\nMarque d’usure,2,Wear\nAce,3,Défausse une carte\n"
    (deck / "cards.csv").write_text(rows, encoding="utf-8")
    with previewing(deck) as preview:
        page.goto(preview.address)
        for sought, title in (("choeur", "Chœur"), ("d'usure", "Marque d’usure"), ("defau", "Ace")):
            page.get_by_label("Find a piece").fill(sought)
            expect(page.locator(".tile bdi")).to_have_text([title])
        page.keyboard.press("Enter")
        expect(page.get_by_role("dialog", name="Ace")).to_be_visible()


def test_reloading_keeps_the_place(page, deck):
    (deck / "cards.csv").write_text("name,cost\n" + "".join(f"Card {n},1\n" for n in range(90)))
    with previewing(deck) as preview:
        page.goto(preview.address)
        card = page.get_by_alt_text("Card 60, front")
        card.scroll_into_view_if_needed()
        place = place_of(card)
        page.reload()
        expect(card).to_be_in_viewport()
        assert card.bounding_box() == place


@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
@pytest.mark.parametrize("kind", ["ods", "xlsx"])
def test_a_save_by_libreoffice_is_followed(page, deck, tmp_path, kind):
    def save(cost):
        (tmp_path / "cards.csv").write_text(f"name,cost\nAce,1\nKing,{cost}\n")
        profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
        command = ["soffice", profile, "--headless", "--convert-to", kind, "--outdir", deck]
        subprocess.run([*command, tmp_path / "cards.csv"], check=True, capture_output=True)

    save(2)
    edit(deck / "game.yaml", "cards.csv", f"cards.{kind}")
    with previewing(deck) as preview:
        page.goto(preview.address)
        expect(page.locator(".tile")).to_have_count(2)
        save(6)
        expect(page.locator(".changed .change")).to_have_text("cost 2 → 6")
        expect(page.get_by_role("alert")).to_be_hidden()
