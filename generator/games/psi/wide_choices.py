"""Refuses to play a choice of several targets that can be made in too many ways to weigh."""

from collections.abc import Iterator
from math import comb

from generator.core.findings import Finding
from generator.core.limits import WAYS_TO_CHOOSE
from generator.games.psi.language.meanings import ONE_AT_A_TIME
from generator.games.psi.setup import Creature, PsiSetup


def too_wide_choices(setup: PsiSetup) -> Iterator[Finding]:
    for holder in setup.in_box:
        extra_range = holder.body.extra_range if isinstance(holder, Creature) else 0
        for deed in holder.deeds():
            target = deed.target
            if not target.is_chosen or deed.verb in ONE_AT_A_TIME:
                continue
            candidates = min(setup.copies_of(target), _squares(target.range + extra_range, setup))
            if (ways := comb(candidates, target.count)) > WAYS_TO_CHOOSE.most:
                yield Finding(
                    "warning",
                    "not-simulated",
                    f"{holder.name}: “{deed}” is not simulated: its targets can be chosen in "
                    f"{ways:,} ways, past the {WAYS_TO_CHOOSE.name} limit of "
                    f"{WAYS_TO_CHOOSE.most:,}",
                    "Shorten its range, choose fewer, or choose them in turn with “then”.",
                    holder.place,
                    (holder.id,),
                )


def _squares(reach: int, setup: PsiSetup) -> int:
    """How many are in range, on a map with no gaps."""
    reach = max(reach, 0)
    return (2 * reach + 1) ** 2 if setup.settings.diagonal else 2 * reach * (reach + 1) + 1
