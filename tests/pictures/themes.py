"""`python -m tests.pictures.themes` draws each theme's picture in the manual."""

from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw

from tests.pictures.gallery import HERE, ROOT
from tests.support.cli import manifest_of, run
from tests.support.readback import pdf_image

THEMES = ("fantasy", "scifi", "modern")
PICTURES = ROOT / "docs/images/themes"

_DECKS = {
    "fantasy": ("realm.csv", "Emberfall"),
    "scifi": ("fleet.csv", "Far Reach"),
    "modern": ("market.csv", "High Street"),
}
_DPI, _GAP, _CORNER = 150, 16, 18


def showcase(theme, folder):
    """Three fronts and their back, side by side, as `new` and `build` make them."""
    table, name = _DECKS[theme]
    game = folder / name
    for command in (
        ("new", game, "--from", HERE / "tables" / table, "--theme", theme),
        ("build", game, "--out", folder / "out", "--format", "pdf", "--marks", "none"),
    ):
        result = run(*command)
        assert result.exit_code == 0 and "warning" not in result.stderr, result.output
    cards = list(_faces(next(folder.glob("out/*/manifest.json")).parent))[:4]
    width, height = cards[0].size
    picture = Image.new("RGB", (4 * (width + _GAP) + _GAP, height + 2 * _GAP), "#d9d5cd")
    corners = Image.new("L", (4 * width, 4 * height))
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, *corners.size), 4 * _CORNER, fill=255)
    for index, card in enumerate(cards):
        picture.paste(card, (_GAP + index * (width + _GAP), _GAP), corners.reduce(4))
    return picture


def _faces(kit):
    document = manifest_of(kit)["documents"][0]
    for number, page in enumerate(document["pages"]):
        sheet = pdf_image(kit / document["file"], number, 2 * _DPI)
        for face in page["pieces"]:
            x, y, width, height = (
                round(face[key] * 2 * _DPI / 72) for key in ("x", "y", "width", "height")
            )
            card = sheet.crop((x, y, x + width, y + height)).reduce(2)
            yield card.rotate(face["rotation"], expand=True)


if __name__ == "__main__":
    PICTURES.mkdir(exist_ok=True)
    for each in THEMES:
        with TemporaryDirectory() as temporary:
            showcase(each, Path(temporary)).save(
                PICTURES / f"{each}.jpg", quality=88, subsampling=0
            )
