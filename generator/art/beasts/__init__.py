"""Nasty beasts, each grown from a seed and a habitat or a species."""

from generator.art.beasts.individuals import individual
from generator.art.beasts.inking import extent, in_colour, in_line
from generator.art.beasts.sketch import Sketch
from generator.art.beasts.species import PLANS
from generator.art.habitats import habitat_for, name_and_copy
from generator.art.request import ArtRequest
from generator.core.findings import BadValue, did_you_mean
from generator.core.geometry import Matrix
from generator.core.marks import Group, Marks

_THROW = 9544
"""Chosen to give the bundled creatures unlike colours. Changing it changes printed cards."""


def draw_beast(request: ArtRequest) -> Marks:
    """One beast with no background, as large as fits. The seed is `id/copy`, or any text."""
    sketch, stretch = _of_its_species(request) if request.species else _of_its_habitat(request)
    frame = extent(sketch.parts)
    marks = in_line(sketch.parts) if request.low_ink else in_colour(sketch.parts, frame)
    scale = min(request.width / (frame.width * abs(stretch)), request.height / frame.height)
    x, y = frame.centre
    fit = (
        Matrix.translate(-x, -y)
        .then(Matrix.scale(scale * stretch, scale))
        .then(Matrix.translate(request.width / 2, request.height / 2))
    )
    return (Group(tuple(marks), fit),)


def _of_its_habitat(request: ArtRequest) -> tuple[Sketch, float]:
    """With how much to widen it: less than 0 turns it round."""
    habitat = habitat_for(request.kind)
    plan = PLANS[habitat.species_for(request.seed)]
    sketch = Sketch(request.seed, plan.palettes, request.colour or habitat.terrain)
    stretch = sketch.between(0.96, 1.04) * sketch.pick(1, -1)
    plan.draw(sketch)
    return sketch, stretch


def _of_its_species(request: ArtRequest) -> tuple[Sketch, float]:
    """The id alone throws the dice, so all copies have one build and one colour."""
    plan = PLANS.get(request.species.casefold())
    if plan is None:
        hint = did_you_mean(request.species, PLANS)
        raise BadValue(f"there is no species of beast {request.species!r}", hint)
    name, copy = name_and_copy(request.seed)
    one = individual(copy)
    terrain = request.colour or habitat_for(request.kind).terrain
    sketch = Sketch(f"{name}/{_THROW}", plan.palettes, terrain)
    sketch.nod, sketch.mutant = one.nod, one.mutant
    plan.draw(sketch)
    if copy != 1:  # The first is as it was drawn.
        frame = extent(sketch.parts)
        one.mark(sketch, frame)
        for part in sketch.parts:
            one.bend(part, frame)
    return sketch, one.stretch * one.facing
