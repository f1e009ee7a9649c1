"""The parts that beasts share: eyes, teeth, horns, fins, coils and jointed legs."""

from itertools import pairwise

from generator.art.beasts.curves import Curve, arc, knots, outline, oval, sliver, strokes, unit
from generator.art.beasts.palettes import BONE, FLESH, INK, THROAT, lit, shaded
from generator.art.beasts.sketch import BodyPart, Sketch
from generator.art.beasts.spine import Spine, spread
from generator.core.colour import WHITE, Colour


def eye(s: Sketch, x: float, y: float, size: float, tilt: float = 0) -> None:
    """A glowing slit eye under a heavy brow. It scowls down to the left, and is `2 * size` wide."""
    with s.posed(x, y, tilt, size / 10):
        glow = s.palette.glow
        brow = outline("-14,5! -12,-2! -10.5,0.5! -1,-4.5 8,-8.5 14,-6! 10,-4.5! 7,3 -1,6 -9,4.5!")
        s.flat([brow, sliver(-6 + 7.5j, 3 + 7.8j, 10 + 2.5j, 1.3)], INK, 0)
        ball = s.flat([outline("-8,3! 8,-3.6! 5.2,2 -1,4.2")], glow, 0.3)
        ball.draw([sliver(-9 + 3j, -0.4j, 9 - 4j, 3)], glow.mix(FLESH, 0.4))
        ball.draw([sliver(0.4 - 3j, 0.4 + 0.4j, 0.4 + 4.2j, 2.3)])


def beads(s: Sketch, text: str) -> None:
    """Round, lidless eyes or lights, each written `x,y,radius`."""
    found = knots(text)
    s.flat([oval(at, size) for at, _, size in found], s.palette.glow, 0.7)
    s.flat([oval(at - size * (0.25 + 0.3j), size * 0.35) for at, _, size in found], WHITE, 0)


def maw(s: Sketch, shape: str | Curve) -> None:
    """The inside of a mouth."""
    s.flat([outline(shape) if isinstance(shape, str) else shape], THROAT, 1)


def tongue(s: Sketch, text: str) -> None:
    s.part(Spine(text).band(), FLESH, 1, 0.6)


def teeth(s: Sketch, gum: str, count: int, width: float = 0.3, rake: float = 0.15) -> None:
    """An uneven row along `x,y,length` points, to the left of travel; negative is to the right."""
    line = Spine(gum)
    row = []
    for i, share in enumerate(spread(count)):
        root, heading, length = line.section(share)
        length *= s.between(0.9, 1.15) * (0.75 if i % 2 else 1)
        row.append(_thorn(root, heading, length, width, rake))
    s.flat(row, BONE, 0.55)


def crest(s: Sketch, ridge: str, count: int, colour: Colour, width: float = 0.35) -> None:
    """Swept spikes along `x,y,length` points. Draw them before the body that hides their roots."""
    line, growth = Spine(ridge), s.between(0.9, 1.2)
    sections = map(line.section, spread(count + s.pick(-1, 0, 1)))
    row = [_thorn(root, heading, size * growth, width, 0.45) for root, heading, size in sections]
    s.flat(row, colour, 0.9)


def horns(s: Sketch, text: str, colour: Colour = BONE, growth: float = 1) -> None:
    """Horns, fangs or claws, each written `x,y,radius x,y x,y` from root to tip."""
    shapes, shadows = [], []
    for (root, _, radius), bend, end in strokes(text):
        middle, tip = root + (bend.at - root) * growth, root + (end.at - root) * growth
        wide = unit(4 * middle - 3 * root - tip) * 1j * radius
        half = unit(tip - root) * 0.72j * radius
        if (wide + half).real + (wide + half).imag < 0:
            wide, half = -wide, -half
        under = arc(tip, middle + half, root + wide)
        base = arc(root + wide, root - unit(middle - root) * radius * 0.55, root - wide)
        shapes.append([root - wide, *arc(root - wide, middle - half, tip), *under, *base])
        if radius >= 2:
            inner = root + wide * 0.8
            shadows.append([root, *arc(root, middle, tip), *arc(tip, middle + half * 0.75, inner)])
    s.flat(shapes, colour, 1.2 if shadows else 0.65)
    if shadows:
        s.flat(shadows, shaded(colour, 0.26), 0)


def web(s: Sketch, rays: str, colour: Colour, sag: float = 0.22) -> None:
    """A fin or wing: skin stretched between rays, each written `root tip` or `root bend tip`."""
    bones = [
        (ray[0].at, ray[1].at if len(ray) == 3 else (ray[0].at + ray[1].at) / 2, ray[-1].at)
        for ray in strokes(rays)
    ]
    edge = [bones[0][0], *arc(*bones[0])]
    folds = []
    for (root, bend, tip), (_, _, following) in pairwise(bones):
        middle = (tip + following) / 2
        hollow = middle + unit(root - middle) * abs(following - tip) * sag
        edge += arc(tip, hollow, following)
        back = arc(hollow, (hollow + bend * 2 + root) / 4, root)
        folds.append([root, *arc(root, bend, tip), *arc(tip, (tip + hollow) / 2, hollow), *back])
    edge += arc(*bones[-1][::-1])
    skin = s.flat([edge], colour, 1.3).draw(folds, shaded(colour, 0.24))
    skin.draw([sliver(*bone, 1.1) for bone in bones[1:-1]])


def coil(s: Sketch, text: str, colour: Colour, belly: int = 0, plates: int = 0) -> BodyPart:
    """A neck, tail or tentacle. `belly` is the side, 1 or -1, that has plates across it."""
    spine = Spine(text)
    girth = max(knot.size for knot in knots(text))
    body = s.part(spine.band(), colour, girth * 0.42)
    if belly:
        body.patch([spine.band(1.4 * belly, 0.12 * belly)], s.palette.belly)
        body.draw([_rib(spine, share, 0.1 * belly, 1.2 * belly) for share in spread(plates)])
        _markings(s, body, spine, -belly, plates // 2)
    return body


def tentacle(s: Sketch, text: str, colour: Colour, side: int, suckers: int) -> None:
    """A glistening arm, with suckers down one side."""
    spine = Spine(text)
    coil(s, text, colour).draw([spine.band(-0.3 * side, -0.6 * side)], lit(colour))
    cups = []
    for share in spread(suckers, 0.22, 0.88):
        _, heading, radius = spine.section(share)
        cups.append(oval(spine.at(share, 0.75 * side), heading * (radius * 0.3 + 0.6), 0.8))
    if cups:
        s.flat(cups, s.palette.belly, 0.55)


def jointed(s: Sketch, text: str, colour: Colour) -> None:
    """An armoured leg through `x,y,radius` joints, spurred at each. A radius of 0 is its point."""
    for (start, _, radius), (end, _, following) in reversed(list(pairwise(knots(text)))):
        ahead = unit(end - start) * radius
        up = ahead * (1j if ahead.real < ahead.imag * 0.5 else -1j)
        middle, top, bottom = (start + end) / 2, start + up * 0.6, start - up * 0.6
        if following:
            spur, heel = end + ahead * 1.1 + up * 0.9, end - up * 0.7 + ahead * 0.2
            under = arc(heel, middle - up * 0.85, bottom)
            shell = [top, *arc(top, middle + up * 0.9, spur), *arc(spur, end + ahead * 0.4, heel)]
        else:
            heel, bow = end, ahead * (1j if ahead.real < 0 else -1j) * 0.5
            middle += bow
            under = arc(end, middle - up * 0.75, bottom)
            shell = [top, *arc(top, middle + up * 0.75, end)]
        s.flat([shell + under], colour, 1.3)
        s.flat([sliver(bottom, middle - up * 0.42, heel, radius * 0.55)], shaded(colour), 0)
        glint = sliver((top + middle) / 2, middle + up * 0.3, (middle + end + up * 0.5) / 2, 0.9)
        s.flat([glint], lit(colour), 0)


def pincer(s: Sketch) -> None:
    """An open claw, 42 units long, that points up from its wrist at the origin."""
    hide, _, accent, _ = s.palette
    teeth(s, "9,-19,4 12,-27,4 10,-35,3", 3, 0.45, 0)
    thumb = s.part("5,-14! 13,-15 18,-26 15,-36 8,-42! 11,-31 9,-23", hide, 2)
    thumb.patch("4,-30! 13,-29! 15,-32! 22,-30! 12,-48!", accent)
    teeth(s, "0,-19,-4.5 -3,-28,-5 -1,-38,-3", 4, 0.45, 0)
    horns(s, "-11,-11,2.2 -15,-13 -18,-18 | -12,-21,2.2 -16,-24 -17,-29", accent)
    palm = s.part("0,2 -10,-5 -14,-19 -10,-35 3,-46! -2,-35 -2,-25 3,-19 12,-17! 12,-7", hide, 3.5)
    palm.patch("-16,-30! -9,-32! -7,-28! 2,-31! 8,-50! -14,-46!", accent)
    palm.shine("-6,-5 -10,-14 -9,-25", 2.2).crease("2,-16 7,-12 12,-13")
    palm.spots("-4,-17,1.3 -1,-11,1.7 4,-7,1.1 -6,-23,0.9", shaded(hide))


def drool(s: Sketch, x: float, y: float, length: float) -> None:
    """A hanging drop of venom or spit."""
    with s.posed(x, y, scale=length / 10):
        drip = outline("0,0! -0.7,4 -1.7,8.3 0,10 1.7,8.3 0.7,4")
        s.flat([drip], lit(s.palette.glow), 0.5)


def _thorn(root: complex, heading: complex, length: float, width: float, rake: float) -> Curve:
    ahead, rise = heading * abs(length), -1j * heading * length
    half, lean = ahead * width, ahead * rake
    left, right, tip = root - half - rise * 0.12, root + half - rise * 0.12, root + rise + lean
    middle = root + rise * 0.5 + lean * 0.2
    return [left, *arc(left, middle - half * 0.62, tip), *arc(tip, middle + half * 0.62, right)]


def _rib(spine: Spine, share: float, inner: float, outer: float) -> Curve:
    bow = spine.section(share)[1] * 0.8
    middle = spine.at(share, (inner + outer) / 2) - bow
    return sliver(spine.at(share, inner), middle, spine.at(share, outer), 0.7)


def _markings(s: Sketch, body: BodyPart, spine: Spine, side: int, count: int) -> None:
    """Stripes, spots or scales down the back."""
    style = s.pick("stripes", "spots", "scales")
    shapes = []
    for i, share in enumerate(spread(count)):
        _, heading, radius = spine.section(share)
        at = spine.at(share, side * (0.3 if i % 2 else 0.58))
        if style == "stripes":
            inner, edge, outer = (spine.at(share, reach * side) for reach in (0.1, 1, 2))
            shapes.append(sliver(inner, edge + heading, outer, radius * 0.35))
        elif style == "spots":
            shapes.append(oval(at, heading * radius * 0.28, 0.7))
        else:
            across = heading * 0.3j * radius
            shapes.append(sliver(at - across, at - heading * radius * 0.3, at + across, 1.1))
    body.draw(shapes, shaded(body.colour, 0.55))
