import json
from pathlib import Path

from tests.support.cli import run_json
from tests.support.preview import edit
from tests.support.table import playing


def test_a_page_is_sent_only_the_cards_that_its_seat_has_seen(climb):
    with playing(climb, "--bots", "human") as table:
        sent = [table.view()]
        for seat in (0, 1):
            assert table.ask("move") == 409
            table.ask("look", seat=seat)
            sent.append(table.view())
            assert table.ask("move") == 200
            sent.append(table.view())
        lines = Path(sent[-1]["record"]).read_text().splitlines()
    deck = next(line for line in lines if line.startswith("chance:"))[8:].split(" | ")
    covered, first, passing, second, _ = (
        {name for name in deck if name in json.dumps(view)} for view in sent
    )
    played = next(line for line in lines if line.startswith("play ")).split()[1]
    assert covered == passing == set()
    assert (len(first), len(second), first & second) == (2, 3, {played})
    assert not sent[2]["parts"]


def test_where_hands_are_hidden_a_note_is_its_writers_own_until_the_game_ends(climb):
    with playing(climb, "--bots", "human") as table:
        table.ask("look", seat=0)
        table.ask("note", note="I hold the Yew")
        assert table.view()["log"][0]["notes"] == ["I hold the Yew"]
        table.ask("look", seat=1)
        assert "I hold" not in json.dumps(table.view())
        while (seat := table.view()["awaited"]) is not None:
            table.ask("look", seat=seat)
            table.view()
            table.ask("move")
        table.ask("look", seat=1)
        assert table.view()["log"][0]["notes"] == ["I hold the Yew"]


def test_a_whole_game_is_saved_with_its_notes_and_version(climb):
    with playing(climb, "--set", "rules.goal=5") as table:
        while (view := table.waiting())["player"] is not None:
            assert table.ask("move") == 200
            assert table.ask("move", position=view["position"]) == 409
        assert table.ask("note", number=1, note="Two\n\0lines") == 200
    replayed = run_json("replay", climb, view["record"])
    assert replayed["outcome"]["winners"] == [seat + 1 for seat in view["outcome"]["winners"]]
    assert replayed["version"].endswith("--set rules.goal=5")
    assert replayed["notes"] == [{"line": replayed["steps"][0]["line"] + 1, "text": "Two lines"}]


def test_the_next_game_uses_the_saved_rules_and_a_broken_file_loses_nothing(climb):
    with playing(climb) as table:
        first = table.view()
        edit(climb / "game.yaml", "draws 2 cards", "frobs 3 cards")
        table.ask("new")
        broken = table.view()
        assert (broken["parts"], broken["problems"][0]["line"]) == (first["parts"], 14)
        edit(climb / "game.yaml", "frobs", "draws")
        table.ask("new", seats=["human", "random"])
        view = table.view()
    assert (len(first["offers"]), len(view["offers"])) == (2, 3)
    assert (view["isEdited"], view["problems"], view["seats"]) == (True, [], ["human", "random"])


def test_a_record_that_cannot_be_written_is_said_and_play_goes_on(climb):
    with playing(climb, "--records", climb / "cards.csv" / "games") as table:
        table.ask("move")
        view = table.waiting()
    assert (view["problems"][0]["code"], len(view["log"])) == ("cannot-write", 3)


def test_only_its_own_page_is_obeyed_and_only_in_what_makes_sense(climb):
    with playing(climb) as table:
        before = table.view()
        move = json.dumps({"position": before["position"]})
        for origin in ("http://example.org", "null", f"http://127.0.0.1:{table.port + 1}"):
            assert table.get("/move", "POST", move, Origin=origin)[0].status == 403
            assert table.get("/state", Origin=origin)[0].status == 403
        assert table.get("/move", "POST", move, Host="example.org")[0].status == 400
        for path in ("/game.yaml", "/pictures/oak.svg", "/output/climb-played/game-1.txt"):
            assert table.get(path)[0].status == 404
        for body in ("", "[]", '{"number": -1}', '{"note": 5}', "[" * 100_000):
            assert table.get("/note", "POST", body)[0].status == 400
        assert table.ask("note", note="x" * 2**20) == 413
        for act, details in (
            ("move", {"number": 2}),
            ("look", {"seat": 1}),
            ("undo", {}),
            ("note", {"note": " "}),
            ("note", {"note": "x" * 2001}),
            ("note", {"note": "x", "number": 1}),
        ):
            assert table.ask(act, **details) == 409, act
        assert table.view() == before
