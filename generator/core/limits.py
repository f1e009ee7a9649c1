"""How much input we accept. Each limit is well above real use, and its refusal names it."""

from typing import NamedTuple

from generator.core.findings import BadValue

MIB = 1024 * 1024


class Limit(NamedTuple):
    name: str
    most: int
    unit: str

    @property
    def figure(self) -> str:
        return f"{self.most // MIB} MiB" if self.unit == "bytes" else f"{self.most:,} {self.unit}"

    def refusal(self, what: str, hint: str = "Make it smaller, or split it up.") -> BadValue:
        message = f"{what} is past the {self.name} limit of {self.figure}"
        return BadValue(message, hint, "limit-exceeded")

    def enforce(self, amount: float, what: str) -> None:
        if amount > self.most:
            raise self.refusal(what)


FILE_SIZE = Limit("file size", 64 * MIB, "bytes")
TEXT_FILE_SIZE = Limit("YAML and template file size", 2 * MIB, "bytes")
ROWS = Limit("table row", 50_000, "rows")
COLUMNS = Limit("table column", 500, "columns")
CELLS = Limit("table cell", 2_000_000, "cells")
CELL_LENGTH = Limit("cell length", 10_000, "characters")
TABLE_TEXT = Limit("table text", 100_000_000, "characters")
COPIES = Limit("copies", 10_000, "copies of one piece")
PIECES = Limit("kit size", 50_000, "pieces")
PIECE_SIDE = Limit("piece size", 3_000, "mm a side")
OUTLINE_POINTS = Limit("outline detail", 2_000, "points")
EXPECTATIONS = Limit("expectation", 500, "rules for one component")
HAND = Limit("hand size", 1_000, "cards")
YAML_DEPTH = Limit("YAML depth", 50, "levels")
YAML_VALUES = Limit("YAML value", 200_000, "values, aliases expanded")
JSON_VALUES = Limit("JSON value", 5_000_000, "values")
WORKSHEETS = Limit("worksheet", 200, "worksheets or lists")
WORKBOOK_SIZE = Limit("unpacked workbook size", 128 * MIB, "bytes")
WORKBOOK_ROW = Limit("unpacked workbook row", 8 * MIB, "bytes")
WORKBOOK_TAGS = Limit("workbook structure", 3_000_000, "XML tags")
IMAGE_PIXELS = Limit("image size", 80_000_000, "pixels")
WEBP_PIXELS = Limit("WebP size", 40_000_000, "pixels")
PDF_SIZE = Limit("PDF size", 256 * MIB, "bytes")
PDF_PAGES = Limit("PDF length", 2_000, "pages")
PDF_CARDS = Limit("PDF deck", 5_000, "cards")
FOLDER_FILES = Limit("picture folder", 5_000, "files")
DOWNLOAD_TIME = Limit("download time", 60, "seconds")
REDIRECTS = Limit("redirect", 10, "redirects")
SVG_ELEMENTS = Limit("SVG expansion", 20_000, "elements")
SVG_SIZE = Limit("SVG size", 2_000_000, "characters of drawing, links expanded")
SVG_SEGMENTS = Limit("SVG detail", 300_000, "lines and curves")
SVG_STYLING = Limit("SVG styling", 1_000_000, "matches of a selector with an element")
SVG_NESTING = Limit("SVG image", 20, "other SVGs shown inside one")
DRAWING_TIME = Limit("drawing time", 8, "seconds")
DRAWING_MEMORY = Limit("drawing memory", 900 * MIB, "bytes")
ICON_FILES = Limit("icon folder", 50_000, "files")
GRADIENT_STOPS = Limit("gradient", 100, "colours")
TEMPLATE_WORK = Limit("template work", 100_000, "steps")
KIT_WORK = Limit("kit template work", 2_000_000, "steps")
TEMPLATE_OUTPUT = Limit("template output", 200_000, "characters")
JINJA_LENGTH = Limit("template length", 200_000, "characters of Jinja")
ELEMENTS = Limit("template element", 10_000, "elements on one face")
OBSTACLES = Limit("avoided box", 20, "boxes for one text")
PLAYERS = Limit("player", 12, "players")
MAP_SIZE = Limit("map size", 1_000, "squares")
PLAYED_ROWS = Limit("played table", 5_000, "rows")
PSI_TEXT = Limit("Psi text", 2_000, "characters")
GAME_NUMBER = Limit("game number", 999, "for a range, a wait or a rule")
SENTENCE_LENGTH = Limit("sentence length", 60, "words and signs")
SENTENCE_CHAIN = Limit("sentence chain", 200, "words and signs")
READING_WORK = Limit("rule text", 500_000, "steps of reading")
CHOSEN_TARGETS = Limit("chosen target", 4, "targets chosen at once")
WAYS_TO_CHOOSE = Limit("choice", 5_000, "ways to choose several targets")
CARDS_PLAYED = Limit("simulated card", 1_000, "cards in a game's zones")
CARD_VALUES = Limit("card value", 30_000, "short values in the rows of those cards")
PLAY_NAMES = Limit("play section", 200, "zones, counters, marks, steps or wishes")
ROUND_STEPS = Limit("round work", 50_000, "small steps in one round")
ROUND_EFFORT = Limit("card handling", 5_000_000, "glances at a card in one round")
EFFECT_LOOKUPS = Limit("lasting effect", 2_000_000, "look-ups in one game")
TURN_TEXTS = Limit("card loop", 500, "card texts and triggers in one turn")
RASTER_PIXELS = Limit("rendered image size", 70_000_000, "pixels")
RECORD_SIZE = Limit("record size", 4 * MIB, "bytes")
ROUND_DECISIONS = Limit("endless turn", 10_000, "decisions in one round")
NOTE_LENGTH = Limit("note length", 2_000, "characters")
TABLE_REQUEST = Limit("table request size", MIB, "bytes")
RECORD_STEPS = Limit("record length", 50_000, "decisions")
SWEEP_SIZE = Limit("sweep size", 1_000, "combinations")
MANIFEST_SIZE = Limit("manifest size", 256 * MIB, "bytes")
SHEETS = Limit("sheet", 50_000, "sheets of paper")
PARTS = Limit("split piece", 500, "sheets for one piece")
RULEBOOK_BLOCKS = Limit("rulebook length", 10_000, "paragraphs, headings and table cells")
RULEBOOK_DEPTH = Limit("rulebook nesting", 30, "levels")
