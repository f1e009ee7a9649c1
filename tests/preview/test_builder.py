import pytest

from generator.app.requests import PreviewRequest
from generator.export.svg import render_svg
from generator.preview.builder import Builder
from tests.support.preview import edit, pieces_in
from tests.support.readback import svg_image


def views(builder, on_screen=(), superseded=False):
    return [view.as_json for view in builder.views(on_screen, lambda: superseded)]


def redrawn(face):
    return dict.fromkeys(("ace", "king"), f"the {face} looks different")


def changes(view):
    return {id: piece["change"] for id, piece in pieces_in(view).items() if piece["change"]}


@pytest.fixture
def builder(deck):
    builder = Builder(PreviewRequest(deck), slow_seconds=1000)
    assert changes(*views(builder)) == {}
    return builder


@pytest.mark.parametrize(
    ("file", "old", "new", "marked", "removed"),
    [
        ("cards.csv", "King,2", "King,3", {"king": "cost 2 → 3"}, []),
        ("cards.csv", "King,2,2", "King,2,1", {"king": "copies 2 → 1"}, []),
        ("cards.csv", "Ace", "Jack", {"jack": "new"}, ["Ace"]),
        ("cards.csv", "Ace,1,1\nKing,2,2", "King,2,2\nAce,1,1", {}, []),
        ("card.yaml", "costs", "needs", redrawn("front"), []),
        ("art/back.svg", "red", "blue", redrawn("back"), []),
        ("rules.md", "Deal", "Shuffle", {}, []),
    ],
)
def test_just_the_pieces_that_look_different_are_marked(
    builder, deck, file, old, new, marked, removed
):
    edit(deck / file, old, new)
    (view,) = views(builder)
    assert (changes(view), list(view["removed"])) == (marked, removed)


def test_marks_outlast_a_save_that_changes_nothing(builder, deck):
    edit(deck / "cards.csv", "King,2", "King,3")
    assert changes(*views(builder)) == changes(*views(builder)) == {"king": "cost 2 → 3"}


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("game.yaml", "components:", "components: ["),
        ("cards.csv", "King,2,2", "King,2,two"),
        ("card.yaml", "elements:", "elements: ["),
        ("card.yaml", "{{ cost }}", "{{ cots }}"),
        ("art/back.svg", "</svg>", "</oops"),
        ("rules.md", "Deal", "{% if"),
    ],
)
def test_a_broken_file_leaves_the_last_good_picture(builder, deck, file, old, new):
    (good,) = views(builder)
    edit(deck / file, old, new)
    (broken,) = views(builder)
    assert broken["stale"]
    assert (broken["components"], broken["documents"]) == (good["components"], good["documents"])
    assert "error" in {finding["severity"] for finding in broken["findings"]}
    edit(deck / file, new, old)
    (mended,) = views(builder)
    assert (mended["stale"], mended["findings"], changes(mended)) == (False, good["findings"], {})


def test_text_that_does_not_fit_is_shown_with_its_error(builder, deck):
    edit(deck / "cards.csv", "King,2", "King," + "far too much " * 40)
    (view,) = views(builder)
    assert not view["stale"]
    assert changes(view) == {"king": 'cost 2 → "far too much far too much far too much f…"'}
    assert "text-overflow" in {finding["code"] for finding in view["findings"]}


def test_a_slow_game_shows_edited_rows_and_those_in_sight_first(deck):
    edit(deck / "cards.csv", "Ace,1,1", "Ace,1,1\nQueen,5,1")
    builder = Builder(PreviewRequest(deck), slow_seconds=0)
    views(builder)
    edit(deck / "card.yaml", "costs", "needs")
    edit(deck / "cards.csv", "King,2", "King,3")
    first, whole = views(builder, on_screen=["ace", "no-longer-there"])
    assert (first["partial"], list(changes(first))) == (True, ["ace", "king"])
    assert (whole["partial"], list(changes(whole))) == (False, ["ace", "queen", "king"])
    assert pieces_in(first)["king"] == pieces_in(whole)["king"]


def test_a_first_look_has_a_renamed_piece_in_its_place(deck):
    builder = Builder(PreviewRequest(deck), slow_seconds=0)
    views(builder)
    edit(deck / "cards.csv", "Ace", "Jack")
    first, whole = views(builder, on_screen=["ace"])
    assert (first["components"], first["removed"]) == (whole["components"], ["Ace"])


def test_a_build_that_is_overtaken_counts_for_nothing(builder, deck):
    edit(deck / "cards.csv", "King,2", "King,3")
    assert views(builder, superseded=True) == []
    edit(deck / "cards.csv", "King,3", "King,4")
    assert changes(*views(builder)) == {"king": "cost 2 → 4"}


def test_a_fault_of_our_own_is_shown_and_survived(builder, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("generator.preview.builder.make_kit", lambda *_: 1 / 0)
        assert views(builder)[0]["findings"][-1]["code"] == "internal-error"
    assert not views(builder)[0]["stale"]


def test_a_piece_is_pictured_at_its_size(builder):
    (view,) = builder.views((), bool)
    image = svg_image(render_svg(view.edition.picture(pieces_in(view.as_json)["ace"]["back"])))
    assert image.size == pytest.approx((250, 350), abs=1)
    assert image.getpixel((125, 175)) == (255, 0, 0)


def test_a_switch_never_springs_back_while_a_build_is_under_way(deck):
    def paper(view):
        return next(each.chosen for each in view.switches if each.key == "paper")

    builder = Builder(PreviewRequest(deck), slow_seconds=0)
    views(builder)
    assert builder.switch({"paper": "a3"})
    building = builder.views(["ace"], lambda: False)
    first_look = next(building)
    assert (first_look.is_partial, paper(first_look)) == (True, "a3")
    assert builder.switch({"paper": ""})
    assert paper(next(building)) == ""
