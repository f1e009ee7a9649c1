"""Draws the pictures: builds each game as a user would, and cuts its faces out of the PDF.

A picture is named `SET/COMPONENT.PIECE`, with `.back` for a back. Each folder in games/ is a set.
"""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from tests.pictures.likeness import difference
from tests.support.cli import manifest_of, run
from tests.support.readback import pdf_image

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
EXPECTED = HERE / "expected"

_GAMES = {
    "psi": ROOT / "content/psi",
    "board": ROOT / "content/board",
    "fogbound": ROOT / "examples/fogbound",
} | {file.parent.name: file.parent for file in sorted(HERE.glob("games/*/game.yaml"))}
_STARTERS = {
    "duel": "rock-crab",
    "deck-builder": "deckhand,amber",
    "deduction": "the-moon,keyhole",
    "tricks": "sun-1,sun-3",
    "draft": "whispering-pines",
}
"""A piece or two of each, to show its design."""
SETS = {name: (game,) for name, game in _GAMES.items()}
SETS |= {f"{n}-low-ink": (_GAMES[n], "--ink", "low") for n in ("psi", "board", "art", "themes")}
SETS |= {name: (name, "--only", pieces) for name, pieces in _STARTERS.items()}

# With nothing round a piece, its picture does not depend on where it lies on the sheet.
_BARE_SHEETS = ("--marks", "none", "--bleed", "0mm", "--drift", "0mm", "--gap", "2mm")
_PIXELS_A_POINT = 1.25
_OVERSAMPLING = 3


@cache
def draw(name):
    """Every picture of a set, by name."""
    return {f"{name}/{label}": picture for label, picture in draw_game(*SETS[name]).items()}


def draw_game(*arguments, pixels_a_point=_PIXELS_A_POINT):
    """The pictures of a game, by label. `arguments` are for `build`."""
    with TemporaryDirectory() as out:
        options = "--out", out, "--format", "pdf", "--paper", "letter", *_BARE_SHEETS
        result = run("build", *arguments, *options)
        assert result.exit_code == 0, result.output
        return dict(_pictures(next(Path(out).glob("*/manifest.json")).parent, pixels_a_point))


def _pictures(kit, pixels_a_point):
    """The first copy of each piece, and each page of the rulebook."""
    for document in manifest_of(kit)["documents"]:
        for number, page in enumerate(document["pages"]):
            faces = {_label(face): face for face in page["pieces"] if face["copy"] == 1}
            if document["kind"] == "rules":
                faces = {f"rules.{number + 1}": page | {"x": 0, "y": 0, "rotation": 0}}
            if faces:
                dpi = 72 * pixels_a_point * _OVERSAMPLING
                sheet = pdf_image(kit / document["file"], number, dpi)
                for label, face in faces.items():
                    yield label, _cut_out(sheet, page, face, pixels_a_point)


def _label(face):
    part = f".part-{face['part'][0]}" if "part" in face else ""
    return f"{face['component']}.{face['id']}{part}{'.back' if face['face'] == 'back' else ''}"


def _cut_out(sheet, page, face, pixels_a_point):
    across, down = sheet.width / page["width"], sheet.height / page["height"]
    x, y, width, height = face["x"], face["y"], face["width"], face["height"]
    box = x * across, y * down, (x + width) * across, (y + height) * down
    size = round(width * pixels_a_point), round(height * pixels_a_point)
    return sheet.resize(size, Image.Resampling.BILINEAR, box).rotate(face["rotation"], expand=True)


def expected_names(name):
    return {f"{name}/{file.stem}" for file in (EXPECTED / name).glob("*.png")}


def save(picture, file):
    """In few colours, to keep the file small, unless its gradients need more."""
    file.parent.mkdir(parents=True, exist_ok=True)
    picture.quantize(96, Image.Quantize.FASTOCTREE).save(file, optimize=True)
    if difference(file, picture):
        picture.save(file, optimize=True)
