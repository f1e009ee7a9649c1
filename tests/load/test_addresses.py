"""Tables at web addresses. Only a server on the loopback address is ever asked."""

import time
from io import BytesIO

import pytest
from openpyxl import Workbook

import cutsheet
from generator.core.findings import BadValue
from generator.core.limits import DOWNLOAD_TIME, FILE_SIZE
from generator.load.web.links import download_address
from tests.support.cli import findings_of, placed_pieces, run, run_json, write_game
from tests.support.web import reply, web_server

CARDS = "Name,Copies,Cost\nAnt,2,1\nBee,1,3\n"
LINK = "/spreadsheets/d/KEY/edit?usp=sharing#gid=7"
EXPORT = "/spreadsheets/d/KEY/export?format=csv&gid=7"


@pytest.fixture
def server(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("no_proxy", "*")
    with web_server() as server:
        yield server


def linked_game(folder, server, file="cards.csv", more=""):
    table = f'{{file: "{file}", source: "{server.address}{LINK}"}}'
    game = f"components:\n  cards:\n    table: {table}\n{more}"
    return write_game(folder / "game", {"game.yaml": game})


@pytest.mark.parametrize(
    ("link", "suffix", "expected"),
    [
        ("/d/a-B_1/edit?gid=5#gid=5", "", "/d/a-B_1/export?format=csv&gid=5"),
        ("/d/K/edit#gid=0&range=A1", ".ods", "/d/K/export?format=ods&gid=0"),
        ("/d/K/edit?usp=sharing", "", "/d/K/export?format=xlsx"),
        ("/d/K", ".CSV", "/d/K/export?format=csv"),
        ("/u/1/d/K/htmlview", ".tsv", "/d/K/export?format=tsv"),
        ("/d/K/edit?resourcekey=0-r", "", "/d/K/export?format=xlsx&resourcekey=0-r"),
        ("/d/e/2P/pubhtml?gid=3&single=true", "", "/d/e/2P/pub?output=csv&gid=3&single=true"),
        ("/d/e/2P/pub?output=tsv", "", "/d/e/2P/pub?output=tsv"),
        ("/d/K/gviz/tq?tqx=out:csv", "", "/d/K/gviz/tq?tqx=out:csv"),
    ],
)
def test_a_link_to_a_sheet_s_page_becomes_one_to_its_file(link, suffix, expected):
    start = "https://docs.google.com/spreadsheets"
    assert download_address(start + link, suffix) == start + expected


@pytest.mark.parametrize("link", ["file:///cards.csv", "https://", "http://[x", "http://a:b/"])
def test_anything_but_a_web_address_is_refused(link):
    with pytest.raises(BadValue, match="not a web address"):
        download_address(link)


def test_a_sharing_link_builds_through_a_redirect_under_the_sheet_s_name(server, tmp_path):
    named = "attachment; filename=\"Btes.csv\"; filename*=UTF-8''..%2FB%C3%AAtes.csv"
    server.replies = {
        EXPORT: reply(status=307, location="/file"),
        "/file": reply(CARDS, content_type="text/csv", content_disposition=named),
    }
    assert run("build", server.address + LINK).exit_code == 0
    assert [each["id"] for each in placed_pieces(tmp_path / "output/Bêtes")] == [
        "ant",
        "ant",
        "bee",
    ]
    assert [path.name for path in tmp_path.iterdir()] == ["output"]


def test_a_worksheet_is_chosen_from_the_whole_workbook(server):
    book, saved = Workbook(), BytesIO()
    book.active.append(["Name"]), book.active.append(["Ant"])
    second = book.create_sheet("Spells")
    second.append(["Name"]), second.append(["Zap"])
    book.save(saved)
    server.replies = {"/spreadsheets/d/KEY/export?format=xlsx": reply(saved.getvalue())}
    [cards] = cutsheet.show(server.address + LINK, worksheet="Spells").components
    assert [piece.id for piece in cards.pieces] == ["zap"]


def test_only_pull_uses_the_network_and_it_says_what_changed(server, tmp_path):
    game = linked_game(tmp_path, server)
    [missing] = findings_of(game)
    assert "cutsheet pull" in missing["hint"]
    server.replies = {EXPORT: reply(CARDS)}
    assert cutsheet.pull(game).tables[0].changes == ("Ant: new", "Bee: new")
    assert run("pull", game).stdout == "game/cards.csv: no change\n"

    newer = "Name,Copies,Cost\nCat,1,9\nAnt,3,2\n"
    server.replies, server.asked = {EXPORT: reply(newer)}, []
    assert (run("build", game).exit_code, server.asked) == (0, [])
    changes = ["Cat: new", "Ant: Copies 2 → 3; Cost 1 → 2", "Bee: removed"]
    assert run_json("pull", game)["tables"] == [{"file": "game/cards.csv", "changes": changes}]
    assert (game / "cards.csv").read_text() == newer


def test_new_records_the_address(server, tmp_path):
    server.replies = {EXPORT: reply(CARDS)}
    assert run("new", "game", "--from", server.address + LINK).exit_code == 0
    server.replies = {EXPORT: reply(CARDS + "Cat,1,2\n")}
    assert cutsheet.pull("game").tables[0].changes == ("Cat: new",)
    assert cutsheet.build("game").pieces == 4


def dripping():
    for _ in range(100):
        yield b"Ant,1,1\n"
        time.sleep(0.05)


def silent():
    time.sleep(60)
    yield b""


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (reply(status=302, location="/ServiceLogin?continue=x"), "sign in"),
        (reply(status=401), "sign in"),
        (reply("\n<!DOCTYPE html><html>Sign in", content_type="text/plain"), "a web page"),
        (reply("<head>", content_type="text/html; charset=utf-8"), "a web page"),
        (reply(CARDS, content_encoding="gzip, gzip"), "compressed twice"),
        (reply(CARDS, 400), "400 Bad Request"),
        (reply(CARDS, 500), "500 Internal Server Error"),
        (reply(status=302, location=EXPORT), "redirect limit"),
        (reply(CARDS, content_length="900"), "the download failed"),
        (reply(CARDS, content_encoding="gzip"), "the download failed"),
        (reply(CARDS, content_length=str(10**9)), "file size limit"),
        (reply(CARDS * 100), "file size limit"),
        (reply(dripping), "download time limit"),
        (reply(silent), "download time limit"),
        (reply(""), "empty"),
        (reply("Name,Copies\n"), "no rows"),
        (reply(b"PK\x03\x04 cut short"), "not refreshed"),
    ],
)
def test_a_bad_reply_is_named_and_leaves_the_copy_whole(
    server, tmp_path, monkeypatch, answer, words
):
    if callable(answer[0]):
        monkeypatch.setattr(
            "generator.load.web.download.DOWNLOAD_TIME", DOWNLOAD_TIME._replace(most=0.3)
        )
    monkeypatch.setattr("generator.load.web.download.FILE_SIZE", FILE_SIZE._replace(most=1000))
    game = write_game(linked_game(tmp_path, server), {"cards.csv": "Name\nOld\n"})
    server.replies = {EXPORT: answer}
    result = run("pull", game)
    assert (result.exit_code, (game / "cards.csv").read_text()) == (1, "Name\nOld\n")
    assert words in " ".join(result.output.split())
    assert "game.yaml:3" in result.output


def test_no_table_changes_unless_all_arrive(server, tmp_path):
    more = f'tables:\n  suits: {{file: suits.csv, source: "{server.address}/gone.csv"}}\n'
    game = linked_game(tmp_path, server, more=more)
    server.replies = {EXPORT: reply(CARDS)}
    assert "404" in run("pull", game).output
    assert [path.name for path in game.iterdir()] == ["game.yaml"]


@pytest.mark.parametrize("file", ["../cards.csv", "game.yaml", "run.py", ".ci/cards.yml"])
def test_pull_writes_nothing_but_a_table_in_the_game_s_folder(server, tmp_path, file):
    server.replies = {EXPORT: reply(CARDS)}
    assert (run("pull", linked_game(tmp_path, server, file)).exit_code, server.asked) == (1, [])


def test_a_game_with_no_source_is_told_how_to_add_one():
    result = run("pull", "psi")
    assert (result.exit_code, "source: ADDRESS" in result.output) == (1, True)
