"""The stages in order: load, prepare, word, lay out, impose. Writing is the caller's choice.

Each step adds to `findings` and goes on while it can, so one run reports every problem.
A step that cannot go on raises ContentError.
"""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TYPE_CHECKING

from generator.changes.digests import Digests
from generator.core.findings import BadValue, ContentError, Findings
from generator.core.progress import Progress, reporting
from generator.impose.booklet import PAGES_TO_A_SHEET, booklet_page, booklet_sides
from generator.impose.document import Document, Page
from generator.impose.options import SheetOptions
from generator.impose.sheets import impose
from generator.layout.assets import Assets
from generator.layout.conditions import keep_wanted_rows
from generator.layout.frame import Cutout
from generator.layout.look import FULL_COLOUR, Look
from generator.layout.pieces import lay_out_pieces
from generator.layout.text.typesetter import Typesetter
from generator.layout.wording import word_pieces
from generator.load.choices import AS_WRITTEN, Choices
from generator.load.game import load_game
from generator.load.translation.edition import translate_cells
from generator.model.boxes import with_boxes_sized
from generator.model.game import Game
from generator.model.translation import Translation
from generator.plugins import columns_played, phrases_played, plugin_of

if TYPE_CHECKING:
    from generator.simulate.rules import GameRules


@dataclass(frozen=True, slots=True)
class KitOptions:
    sheets: SheetOptions = field(default_factory=SheetOptions)
    look: Look = FULL_COLOUR
    only: tuple[str, ...] = ()
    """Ids of components or pieces. With any, the kit has just those, and no rulebook."""
    booklet: bool = False
    """Whether the rulebook is to be folded and stapled."""


@dataclass(frozen=True, slots=True)
class Kit:
    game: Game
    cutouts: Sequence[Cutout]
    documents: Sequence[Document]
    typesetter: Typesetter


def open_game(source: str, findings: Findings, choices: Choices = AS_WRITTEN) -> Game:
    """The game as it will be printed and played. Pieces at fault are reported and left out."""
    return prepare_game(load_game(source, findings, choices), findings)


def prepare_game(game: Game, findings: Findings) -> Game:
    """From a game as it was read: its rows chosen, typed by its engine, and put in words."""
    game = keep_wanted_rows(game, findings)
    try:
        plugin = plugin_of(game)
    except BadValue as problem:
        raise ContentError(*findings, problem.at(game.place_of("engine"))) from None
    if plugin:
        game = with_boxes_sized(plugin.prepare(game, findings), findings)
    # Drawing an oversized game, to find its other faults, would make the refusal slow.
    if (plugin and game.setup is None) or any(each.code == "limit-exceeded" for each in findings):
        findings.stop_on_errors()
    # Only now, since an edition is played by the original's words.
    return word_pieces(translate_cells(game, findings), findings)


def playable_rules(game: Game, findings: Findings) -> "GameRules":
    if (plugin := plugin_of(game)) is None:
        hint = (
            "To have a card game played from its words, give it a game file with `engine: cards` "
            "and a `play` section: see the manual's Card games page."
        )
        findings.error("no-engine", f"{game.name} cannot be played", hint, game.place_of())
        raise ContentError(*findings)
    findings.stop_on_errors()
    from generator.simulate.protocol import adapted

    return adapted(plugin.rules(game))


def make_kit(
    game: Game, findings: Findings, options: KitOptions, progress: Progress | None = None
) -> Kit:
    return add_sheets(draw_kit(game, findings, options, progress), findings, options.sheets)


def draw_kit(
    game: Game, findings: Findings, options: KitOptions, progress: Progress | None = None
) -> Kit:
    """Every piece and the rulebook. Any error stops it, unless the look marks layout errors."""
    content_is_sound = not findings.errors
    assets = Assets(game, findings)
    drawn = lay_out_pieces(game, assets, options.look, findings, options.only)
    cutouts = list(reporting(drawn, sum(piece.copies for _, piece in game.pieces()), progress))
    rulebooks = [] if options.only else _rulebooks(game, assets, options, findings)
    if not cutouts and not findings.errors:
        hint = "Add a row, or give one some copies."
        findings.error("no-pieces", f"{game.name} has nothing to print", hint, game.place_of())
    if not (options.look.mark_errors and content_is_sound and cutouts):
        findings.stop_on_errors()
    return Kit(game, cutouts, rulebooks, assets.typesetter)


def add_sheets(kit: Kit, findings: Findings, options: SheetOptions) -> Kit:
    """The kit with its cutouts on sheets, ahead of its rulebook."""
    if not kit.cutouts:
        return kit
    game, errors_before = kit.game, len(findings.errors)
    language = game.translation or (Translation(game.language) if game.language else None)
    options = replace(options, translation=language)
    sheets = impose(kit.cutouts, options, kit.typesetter, findings, name=game.id, title=game.title)
    if len(findings.errors) > errors_before:
        findings.stop_on_errors()
    return replace(kit, documents=[*sheets, *kit.documents])


def review_game(game: Game, findings: Findings) -> None:
    """Looks for the design faults that any deck can have, then for those its engine knows."""
    from generator.check.review import review_content

    general = review_content(game, columns_played(game), partial(phrases_played, game))
    known = Findings()
    if plugin := plugin_of(game):
        plugin.review(game, known)
    # Where both see a fault in a piece, the engine's account is the better one.
    told = {(each.code, each.subjects[0]) for each in known if each.subjects}
    if any(each.code in ("missing-column", "unknown-column") for each in findings):
        # A misspelt header is unread too, and has been reported.
        general = (each for each in general if each.code != "unread-column")
    findings.add(*(each for each in general if (each.code, *each.subjects[:1]) not in told), *known)


def check_game(game: Game, findings: Findings, options: KitOptions, games: int, seed: int) -> None:
    """All that `make_kit` finds, then a review, then a few games."""
    playable = game.engine is not None and not findings.errors
    try:
        make_kit(game, findings, options)
    except ContentError as failure:
        findings.add(*failure.findings)
    if extras := [each.id for each in game.components if each.optional]:
        list(lay_out_pieces(game, Assets(game, findings), options.look, findings, extras))
    review_game(game, findings)
    if playable and games:
        from generator.simulate.quick import quick_findings

        findings.add(*quick_findings(playable_rules(game, Findings()), games, seed))


def _rulebooks(
    game: Game, assets: Assets, options: KitOptions, findings: Findings
) -> list[Document]:
    """The game's rulebook, if it has a sound one."""
    if game.rulebook is None:
        if options.booklet:
            message = f"--booklet does nothing, since {game.name} has no rulebook"
            findings.warning(
                "ignored-option", message, "Name one with `rulebook:`.", game.place_of()
            )
        return []
    from generator.layout.rulebook import BookPage, set_rulebook

    page = BookPage(options.sheets.paper, options.sheets.margin)
    if options.booklet:
        page = page._replace(size=booklet_page(page.size), to_a_sheet=PAGES_TO_A_SHEET)
    book = set_rulebook(game, page, assets, options.look, findings)
    if book is None:
        return []
    # The words and the figures, but not the pages: another paper size is the same rulebook.
    content = ascii([book.markdown, *map(Digests().of, book.figures)])
    digest = hashlib.sha256(content.encode()).hexdigest()[:16]
    pages = tuple(Page(frame.size, marks=frame.marks) for frame in book.pages)
    rules = Document(f"{game.id}-rules", f"{game.title}: rules", "rules", pages, digest=digest)
    if options.booklet:
        rules = replace(rules, pages=booklet_sides(book.pages), duplex="short-edge")
    return [rules]
