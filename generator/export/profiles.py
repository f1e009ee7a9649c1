"""Saves a printer profile, whole or not at all."""

import os
from pathlib import Path

from generator.core.length import INCH, MM, PAPER_SIZES, Length, Size
from generator.export.single import write_file
from generator.load.profiles import FOLDER_VARIABLE, FORMAT, Profile, profile_path, read_profile


def save_profile(name: str, changes: Profile) -> tuple[Path, Profile]:
    """Its file, and all that it now holds: settings that `changes` leaves out are kept."""
    path = profile_path(name)
    earlier = read_profile(name) if os.path.lexists(path) else Profile()
    given = {key: value for key, value in changes._asdict().items() if value is not None}
    profile = earlier._replace(**given)
    lines = ["# A printer, for `cutsheet build --printer NAME`.", f"format: {FORMAT}"]
    lines += (f"{key}: {text}" for key, text in spelt_out(profile).items())
    hint = f"Set {FOLDER_VARIABLE} to a folder that you may write to."
    write_file(path, "\n".join(lines) + "\n", hint)
    return path, profile


def spelt_out(profile: Profile) -> dict[str, str]:
    """Each setting that the profile has, as it would be typed."""
    settings = {}
    if profile.paper is not None:
        settings["paper"] = _paper(profile.paper)
    if profile.margin is not None:
        settings["margin"] = _length(profile.margin)
    if profile.back_offset is not None:
        settings["back_offset"] = ",".join(map(_length, profile.back_offset))
    return settings


def _paper(paper: Size) -> str:
    names = (name for name, size in PAPER_SIZES.items() if size == paper)
    return next(names, "x".join(map(_length, paper)))


def _length(length: Length) -> str:
    """The shortest exact decimal, or else the nearest in millimetres."""
    units = {"mm": length / MM, "in": length / INCH, "pt": length}
    texts = {
        f"{float(value):.6f}".rstrip("0").rstrip(".") + unit: value for unit, value in units.items()
    }
    exact = (text for text, value in texts.items() if (value * 10**6).denominator == 1)
    return min(exact, key=len, default=next(iter(texts)))
