"""What a reader gets by copying from the PDF, and what lists say of text with markup."""

import sys

import pytest

from generator.core.geometry import Box
from generator.core.marks import Group
from generator.graphics.digests import MarkDigests
from generator.layout.text.style import TextStyle
from generator.load.fonts import system
from tests.support.cli import run, write_deck
from tests.support.fonts import write_font
from tests.support.readback import pdf_text, run_program
from tests.support.text import typesetter

CARD = 'elements: [{type: text, text: "{{ name }}", inset: 5mm}]'


@pytest.fixture
def emoji_font(tmp_path, monkeypatch):
    (tmp_path / "fonts").mkdir()
    write_font(tmp_path / "fonts" / "SomeEmoji.ttf", "😀", "layers")
    monkeypatch.setenv(system.FOLDERS_VARIABLE, str(tmp_path / "fonts"))


@pytest.mark.parametrize("text", ["سلام", "لا", "الأرض", "😀"])
def test_what_was_typed_is_copied(tmp_path, emoji_font, text):
    run("build", write_deck(tmp_path, CARD, f"name\n{text}\n"), "--out", tmp_path / "out")
    pdf = tmp_path / "out/deck/deck.pdf"
    assert text in pdf_text(pdf)
    assert text in run_program("pdftotext", pdf, "-").decode()


def test_the_text_behind_an_emoji_is_no_reason_to_reprint(emoji_font):
    (emoji,) = typesetter().set("😀", TextStyle(), Box(0, 0, 99, 99)).marks
    picture, _text = emoji.marks
    assert MarkDigests().visit(emoji) == MarkDigests().visit(Group((picture,), emoji.matrix))


def test_fonts_that_macos_has_downloaded_are_found(tmp_path, monkeypatch):
    folder = tmp_path / "AssetsV2/com_apple_MobileAsset_Font7/3419f2.asset/AssetData"
    folder.mkdir(parents=True)
    write_font(folder / "PingFang.ttc", "狼")
    monkeypatch.delenv(system.FOLDERS_VARIABLE, raising=False)
    monkeypatch.setattr(system, "MAC_ASSETS", tmp_path)
    monkeypatch.setattr(sys, "platform", "darwin")
    assert system.SystemFonts().face("狼", False, False)


def test_lists_name_a_piece_without_its_markup(tmp_path):
    write_deck(tmp_path, CARD, "name\n<span colour=red>Fire</span> &amp; **Ice**\n")
    run("export", tmp_path, "--to", "images", "--dpi", 72, "--out", tmp_path / "out")
    lists = [file.read_text(encoding="utf-8") for file in (tmp_path / "out").rglob("*.csv")]
    assert any("Fire & Ice" in each for each in lists)
