import shutil
import signal
import socket
import sys
from contextlib import closing

import pytest

from tests.support.cli import run
from tests.support.preview import edit, pieces_in, previewing
from tests.support.serving import PATIENCE


def test_the_pdfs_are_those_that_build_writes(deck, tmp_path):
    options = "--paper", "a4", "--backs", "fold", "--set", "cards.ace.cost=9"
    assert run("build", deck, "--out", tmp_path / "out", *options).exit_code == 0
    with previewing(deck, *options) as preview:
        names = [document["key"] for document in preview.state()["documents"]]
        assert names == ["deck.pdf", "deck-rules.pdf"]
        for name in names:
            _, pdf = preview.get(f"/documents/{name}")
            assert pdf == (tmp_path / "out" / "deck" / name).read_bytes()


def test_only_its_own_routes_are_served_and_only_to_its_own_address(deck):
    with previewing(deck) as preview:
        preview.state()
        for path in (
            "/game.yaml",
            "/art/back.svg",
            "/page.html",
            "/../game.yaml",
            "/pictures/../art/back.svg",
            "/pictures/..%2Fart%2Fback.svg",
            "/documents/other.pdf",
        ):
            assert preview.get(path)[0].status == 404, path
        assert preview.get("/state", "POST")[0].status == 405
        for path in ("/", "/state", "/documents/deck.pdf"):
            assert preview.get(path, Host=f"localhost:{preview.port}")[0].status == 200
            for host in ("example.org", f"localhost.example.org:{preview.port}"):
                assert preview.get(path, Host=host)[0].status == 400


def test_every_way_of_saving_is_noticed(deck, tmp_path):
    table = deck / "cards.csv"

    def shows(title):
        return preview.state(lambda state: title in pieces_in(state) and not state["stale"])

    with previewing(deck) as preview:
        shows("ace")
        table.write_text("name,cost\nIn place,1\n")
        shows("in-place")
        edit(table, "In place", "Renamed over")
        shows("renamed-over")
        table.unlink()
        preview.state(lambda state: state["stale"])
        table.write_text("name,cost\nMade anew,1\n")
        shows("made-anew")

        (deck / "new" / "deep").mkdir(parents=True)
        table = table.rename(deck / "new" / "deep" / "cards.csv")
        edit(deck / "game.yaml", "cards.csv", "new/deep/cards.csv")
        edit(table, "Made anew", "Moved")
        shows("moved")
        edit(table, "Moved", "In a new folder")
        shows("in-a-new-folder")

        edit(shutil.copytree(deck, tmp_path / "copy") / "new/deep/cards.csv", "In a new", "Whole")
        deck.rename(tmp_path / "old")
        (tmp_path / "copy").rename(deck)
        shows("whole-folder")
        edit(table, "Whole folder", "And after")
        shows("and-after")


def test_a_lone_table_is_followed(tmp_path):
    table = tmp_path / "deck.csv"
    table.write_text("name,text\nAce,Draw one.\n")
    with previewing(table, "--card", "tarot") as preview:
        assert preview.state()["components"][0]["width"] == 198
        edit(table, "one", "two")
        assert preview.state(lambda state: pieces_in(state)["ace"]["change"])


def test_a_game_that_is_broken_at_the_start_is_served_until_mended(deck):
    edit(deck / "game.yaml", "table:", "tabel:")
    with previewing(deck) as preview:
        assert any("tabel" in finding["message"] for finding in preview.state()["findings"])
        assert "error:" in preview.process.stderr.readline()
        assert preview.get("/documents/deck.pdf")[0].status == 404
        edit(deck / "game.yaml", "tabel:", "table:")
        assert list(pieces_in(preview.state(pieces_in))) == ["ace", "king"]


def test_a_busy_port_and_a_missing_game_are_errors(deck):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        busy = run("preview", deck, "--no-open", "--port", port)
    assert (busy.exit_code, f"port {port} cannot be used" in busy.stderr) == (1, True)
    missing = run("preview", deck / "nothing", "--no-open", "--port", 0)
    assert (missing.exit_code, "there is no file or folder" in missing.stderr) == (1, True)


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process")
def test_ctrl_c_stops_it_cleanly_while_a_page_waits_and_frees_the_port(deck):
    with previewing(deck) as preview, closing(preview.connect()) as waiting:
        waiting.request("GET", f"/state?after={preview.state()['version']}")
        preview.get("/documents/deck.pdf")
        preview.process.send_signal(signal.SIGINT)
        assert preview.process.wait(PATIENCE) == 0
        assert (waiting.getresponse().status, preview.process.stderr.read()) == (200, "")
    with previewing(deck, port=preview.port) as again:
        assert again.state()["title"] == "Test deck"
