"""`python -m tests.pictures [NAME…]` renews the reference pictures whose names start so."""

import sys

from tests.pictures.gallery import EXPECTED, SETS, draw, expected_names, save
from tests.pictures.likeness import difference


def renew(prefixes):
    """Leaves alone a picture that still matches, so that a commit shows only what changed."""
    starts = tuple(prefixes) or ("",)
    matched = False
    for name in SETS:
        if not any(f"{name}/".startswith(each) or each.startswith(f"{name}/") for each in starts):
            continue
        pictures = draw(name)
        for each in sorted({*pictures, *expected_names(name)}):
            if not each.startswith(starts):
                continue
            matched, file = True, EXPECTED / f"{each}.png"
            if each not in pictures:
                file.unlink()
                print(f"removed {file}")
            elif difference(file, pictures[each]):
                save(pictures[each], file)
                print(f"wrote {file}")
    if not matched:
        sys.exit(f"No picture's name starts so. The sets are: {', '.join(SETS)}.")


renew(sys.argv[1:])
