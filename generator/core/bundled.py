"""Where the content and templates that ship with Cutsheet are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries them inside the package; an editable install leaves them in the checkout.
_ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent

BUNDLED_CONTENT = _ROOT / "content"
BUNDLED_STARTERS = BUNDLED_CONTENT / "starters"
"""Small card games to begin from. They open by name, but a bare `build` leaves them out."""
BUNDLED_TEMPLATES = _ROOT / "templates"
BUNDLED_FONTS = BUNDLED_TEMPLATES / "fonts"
