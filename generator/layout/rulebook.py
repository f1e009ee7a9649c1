"""Fills a game's rulebook from its content, and sets it on pages."""

from math import inf
from typing import NamedTuple

from generator.core.colour import Colour
from generator.core.die import RECTANGLE
from generator.core.findings import BadValue, ContentError, Findings, Place
from generator.core.length import Length, Size
from generator.layout.assets import Assets
from generator.layout.faces import Faces
from generator.layout.flow.pages import flow_pages
from generator.layout.frame import Frame
from generator.layout.jinja.budget import KitBudget
from generator.layout.jinja.markdown import MARKDOWN
from generator.layout.jinja.rendering import render_text
from generator.layout.look import Look
from generator.layout.scope import game_scope
from generator.load.tables.values import is_picture
from generator.model.elements import ImageElement
from generator.model.game import Game
from generator.model.template import Blueprint, Template, TextTemplate
from generator.model.values import as_colour

_DEFAULT_ACCENT = Colour(38, 70, 83)


class BookPage(NamedTuple):
    size: Size
    margin: Length
    to_a_sheet: int = 2


class Rulebook(NamedTuple):
    markdown: str
    figures: list[Frame]
    pages: list[Frame]


def set_rulebook(
    game: Game, page: BookPage, assets: Assets, look: Look, findings: Findings
) -> Rulebook | None:
    """None if its template is at fault."""
    credits = assets.icons.credits()
    book = _set(game, page, assets, look, findings)
    if book and assets.icons.credits() != credits:  # It has icons that no piece has.
        book = _set(game, page, assets, look, findings)
    return book


def _set(
    game: Game, page: BookPage, assets: Assets, look: Look, findings: Findings
) -> Rulebook | None:
    scope = game_scope(game, look.low_ink) | {"icon_credits": assets.icons.credits()}
    figures: list[Frame] = []
    budget = KitBudget()

    def figure(name: str, room: tuple[float, float]) -> Frame:
        design = (
            _showing(name, room, assets, Place(template.file))
            if is_picture(name)
            else assets.templates.design(name)
        )
        if design is None or design.size is None:
            raise BadValue(f"the figure {name} has no size", "Give it one, as in size: 3in x 2in.")
        faces = Faces(assets, look, design.size, RECTANGLE, 0)
        frame, problems = faces.draw(design, scope, budget.for_one())
        # A figure may show a card whose fault has been reported.
        said = [each.message for each in findings if each.subjects] if problems else []
        news = (each for each in problems if not any(each.gist in message for message in said))
        findings.add(*(problem.in_template() for problem in news))
        figures.append(frame)
        return frame

    try:
        template = assets.templates.text(game.rulebook or "")
        markdown = render_text(template, scope, MARKDOWN)
        if game.designers and "game.designers" not in template.source:
            markdown += render_text(_credit(game, template.file), scope, MARKDOWN)
    except BadValue as problem:
        findings.add(problem.at(game.place_of("rulebook")))
        return None
    except ContentError as failure:
        findings.add(*failure.findings)
        return None
    pages = flow_pages(
        markdown,
        page.size,
        assets.typesetter,
        figure,
        footer=game.title,
        accent=_accent(game, findings),
        low_ink=look.low_ink,
        findings=findings,
        place=Place(template.file),
        margin=float(page.margin),
        pages_to_a_sheet=page.to_a_sheet,
    )
    return Rulebook(markdown, figures, pages)


def _credit(game: Game, file: str) -> TextTemplate:
    """In another language than English, the names stand alone."""
    in_english = (game.language or "en").casefold().startswith("en")
    names = "Designed by {{ game.designers | listed }}"
    line = names if in_english else "{{ game.designers | join(', ') }}"
    return TextTemplate(f"\n\n---\n\n{line}\n", file)


def _showing(picture: str, room: tuple[float, float], assets: Assets, place: Place) -> Template:
    """A figure that is just this picture, as large as fits the room."""
    image = assets.image(picture)
    sides = Length(image.width), Length(image.height)
    scale = min(Length(most) / side for most, side in zip(room, sides, strict=True) if most < inf)
    size = Size(*(side * scale for side in sides))
    return Template(Blueprint(ImageElement(file=picture, bleed=False), place), size)


def _accent(game: Game, findings: Findings) -> Colour:
    try:
        return as_colour(game.data.get("accent")) or _DEFAULT_ACCENT
    except BadValue as problem:
        findings.add(problem.at(game.place_of("data", "accent")))
        return _DEFAULT_ACCENT
