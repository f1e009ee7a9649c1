"""Symbols that tell players apart. Each is its own mirror image, so it suits both sides."""

from generator.art.icons.parts import IconLine, Icons, burst, disc

ICONS: Icons = {
    "circle": (disc(12, 12, 10),),
    "square": ("M3 3h18v18H3z",),
    "triangle": ("M12 1.5 23.3 21H.7z",),
    "diamond": ("M12 .3Q15.8 6.8 21 12 15.8 17.2 12 23.7 8.2 17.2 3 12 8.2 6.8 12 .3z",),
    "star": (burst(12, 13, 12.4, 5.3, 5),),
    "heart": (
        "M12 22.5C6 17.5 1 13.5 1 8.3 1 4.8 3.6 2.5 6.7 2.5 9 2.5 11 3.8 12 6"
        "c1-2.2 3-3.5 5.3-3.5C20.4 2.5 23 4.8 23 8.3c0 5.2-5 9.2-11 14.2z",
    ),
    "moon": ("M6 2A11 11 0 1 0 18 2 7.6 7.6 0 1 1 6 2z",),
    "cross": ("M8.3 1.5h7.4v6.8h6.8v7.4h-6.8v6.8H8.3v-6.8H1.5V8.3h6.8z",),
    "crown": ("M.8 5.5 7 11l5-9 5 9 6.2-5.5L21 17H3zM3 18.5h18V22H3z",),
    "drop": ("M12 .5c3 5.2 8 9.5 8 15a8 8 0 0 1-16 0c0-5.5 5-9.8 8-15z",),
    "hourglass": ("M3 1.5h18v2.5L14 12l7 8v2.5H3V20l7-8L3 4z",),
    "clover": (
        disc(12, 6.2, 5.2),
        disc(6, 14, 5.2),
        disc(18, 14, 5.2),
        "M9.5 9h5l-1 6q0 5 3 8h-9q3-3 3-8z",
    ),
    "hexagon": ("M12 .5l10 5.75v11.5L12 23.5 2 17.75V6.25z",),
    "ring": (disc(12, 12, 11) + disc(12, 12, 6),),
    "anchor": (
        disc(12, 4.4, 3.9) + disc(12, 4.4, 1.6),
        IconLine("M12 8v13.5M7.5 11h9M3.8 16q2 5.5 8.2 5.5T20.2 16"),
        "M2 11.5 7.5 16 .8 18.5zM22 11.5 16.5 16l6.7 2.5z",
    ),
    "tower": (
        "M3.5 1.5h4v3h2.5v-3h4v3h2.5v-3h4V8L18 10.5l1.5 12h-4.7V18"
        "a2.8 2.8 0 0 0-5.6 0v4.5H4.5l1.5-12L3.5 8z",
    ),
}
