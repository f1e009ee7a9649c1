import json
from dataclasses import replace

import pytest

from generator.changes.comparison import compare_kits
from generator.changes.snapshots import snapshot_of
from generator.core.findings import ContentError
from generator.export.kit import write_kit
from generator.load.manifest import read_manifest
from tests.support.cutouts import imposed
from tests.support.pages import GAME, deck, document, face, page, shade

SIREN = {"id": "siren", "title": "Siren", "copies": 2, "front": 1, "back": 9}
GOLEM = {"id": "golem", "title": "Golem", "front": 2}
USUAL = {"ink": "full", "backs": "long-edge"}


@pytest.fixture
def compare(tmp_path):
    def compared(before, after, was=USUAL, now=USUAL, rules="same"):
        rulebook = document(page(), name="kit-rules", kind="rules", digest="same")
        documents = [*imposed(before, backs=was["backs"], paper="a4"), rulebook]
        write_kit(tmp_path / "kit", GAME, documents, (), 300, options=was)
        present = snapshot_of(after, [replace(rulebook, digest=rules)], now)
        return compare_kits(read_manifest(tmp_path / "kit"), present)

    return compared


def reprinted(changes):
    return [(each.new.id, copy.number) for each in changes.revisions for copy in each.lacking]


def test_reordering_rows_changes_nothing(compare):
    changes = compare(deck(SIREN, GOLEM), deck(GOLEM, SIREN), now=USUAL | {"backs": "fold"})
    assert (reprinted(changes), changes.described, changes.take_out) == ([], (), ())
    assert not changes.rulebook_changed


def test_two_cards_with_one_title_may_swap_ids(compare):
    before = deck({"id": "sift", "front": 1}, {"id": "sift-2", "front": 2})
    changes = compare(before, deck({"id": "sift", "front": 2}, {"id": "sift-2", "front": 1}))
    assert (reprinted(changes), changes.described) == ([], ())


def test_a_changed_field_is_told_in_words(compare):
    changes = compare(deck(SIREN, GOLEM), deck(SIREN | {"front": 3}, GOLEM), rules="other")
    assert reprinted(changes) == [("siren", 1), ("siren", 2)]
    assert changes.described == ("Siren: front 1 → 3",)
    assert changes.take_out == ("2 × Siren (cards)",)
    assert changes.rulebook_changed


def test_one_more_copy_gives_one_piece_and_one_fewer_gives_none(compare):
    more = compare(deck(SIREN), deck(SIREN | {"copies": 3}))
    assert (reprinted(more), more.described) == ([("siren", 3)], ("Siren: copies 2 → 3",))
    assert more.take_out == ()
    fewer = compare(deck(SIREN), deck(SIREN | {"copies": 1}))
    assert (reprinted(fewer), fewer.take_out) == ([], ("1 × Siren (cards)",))


def test_new_and_removed_pieces(compare):
    changes = compare(deck(GOLEM), deck(SIREN))
    assert changes.described == ("Siren: new, 2 copies", "Golem: removed")
    assert changes.take_out == ("1 × Golem (cards)",)


def test_pieces_with_one_title_are_told_apart(compare):
    changes = compare(deck(SIREN), deck(SIREN) + deck(GOLEM) + deck(GOLEM, name="tokens"))
    assert changes.described == ("Golem (cards.golem): new", "Golem (tokens.golem): new")


def test_a_change_of_design_names_the_face_and_the_copy(compare):
    first, second = deck(SIREN)
    own_back = replace(second, back=face(second.front.size, shade(77)))
    changes = compare([first, own_back], [first, second])
    assert changes.described == ("Siren: the back looks different",)
    assert changes.take_out == ("1 × Siren (cards, copy 2)",)


def test_long_text_is_quoted_from_where_it_differs(compare):
    start = "When this creature comes into play from your hand you may draw"
    before, after = (deck(GOLEM | {"front": n, "rule": f"{start} {n} cards"}) for n in (2, 3))
    (line,) = compare(before, after).described
    assert line.endswith('rule "…may draw 2 cards" → "…may draw 3 cards"')


def test_a_kit_without_backs(compare):
    none = USUAL | {"backs": "none"}
    assert reprinted(compare(deck(SIREN), deck(SIREN | {"back": 8}), was=none, now=none)) == []
    assert reprinted(compare(deck(SIREN), deck(SIREN), now=none)) == []
    changes = compare(deck(SIREN, GOLEM), deck(SIREN, GOLEM), was=none)
    assert changes.described == ("Siren: now has a back",)
    assert "--backs none" in changes.notes[0]


def test_another_ink_or_stock_is_pointed_out(compare):
    on_card = [replace(cutout, index_card="red") for cutout in deck(GOLEM)]
    changes = compare(deck(GOLEM), on_card, now=USUAL | {"ink": "low"})
    assert changes.described == ("Golem: now on red index card",)
    assert "--ink full" in changes.notes[0]


@pytest.mark.parametrize(
    ("manifest", "complaint"),
    [
        (None, "no earlier kit"),
        ("{", "damaged"),
        ("[1]", "damaged"),
        (json.dumps({"format": 2}), "has format 2"),
        (json.dumps({"format": 1, "game": "kit"}), "no usable"),
        (json.dumps({"format": 1, "game": "kit", "export": "tts"}), "an export, not a kit"),
    ],
)
def test_an_unusable_manifest_is_explained(tmp_path, manifest, complaint):
    if manifest:
        (tmp_path / "manifest.json").write_text(manifest)
    with pytest.raises(ContentError, match=complaint) as refusal:
        read_manifest(tmp_path)
    assert refusal.value.findings[0].hint
