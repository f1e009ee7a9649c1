"""Tells a picture that has changed from one that was only smoothed in another way."""

from PIL import Image, ImageChops, ImageFilter, ImageOps

_BLUR = ImageFilter.GaussianBlur(1)
_PLAIN_STEP = 32  # of 255, in any one channel
_STRAY_PIXELS = 3  # a count and not a share, so that a word lost from a large piece still shows


def difference(file, drawn):
    """None if they look alike. Else the file's picture, the one drawn, and in red what differs."""
    if not file.exists():
        return drawn
    with Image.open(file) as stored:
        expected = stored.convert("RGB")
    if expected.size != drawn.size:
        return _side_by_side(expected, drawn)
    red, green, blue = ImageChops.difference(expected.filter(_BLUR), drawn.filter(_BLUR)).split()
    steps = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    differing = steps.point(lambda step: 255 * (step > _PLAIN_STEP))
    # The outermost pixels are partly paper.
    if ImageOps.crop(differing, 2).histogram()[255] <= _STRAY_PIXELS:
        return None
    marked = expected.convert("L").point(lambda grey: 191 + grey // 4).convert("RGB")
    marked.paste("red", mask=differing)
    return _side_by_side(expected, drawn, marked)


def _side_by_side(*pictures):
    step = max(each.width for each in pictures) + 8
    strip = Image.new("RGB", (step * len(pictures), max(each.height for each in pictures)), "grey")
    for index, each in enumerate(pictures):
        strip.paste(each, (index * step, 0))
    return strip
