"""Faults of design that show in Psi's cards and rules, without playing."""

import re

from generator.core.findings import Findings, did_you_mean
from generator.core.words import counted
from generator.games.psi.dominance import find_dominated
from generator.games.psi.futility import why_futile, why_unreachable
from generator.games.psi.language import meanings as m
from generator.games.psi.setup import Creature, PsiSetup, Territory, setup_of
from generator.model.game import Game
from generator.ruletext.words import stems

_SUMMONS = re.compile(
    r"\bsummons? (?:up to )?\w+ (.+?)(?= (?:within|anywhere|next to|and|but|then)\b|[,.]|$)",
    re.IGNORECASE,
)


def review(game: Game, findings: Findings) -> None:
    setup = setup_of(game)
    # Rows at fault are missing from the setup, and would make the deck look smaller than it is.
    whole = not findings.errors
    for creature in setup.creatures:
        if creature.copies:
            _check_it_can_be_spawned(creature, setup, findings)
            _check_it_can_gather(creature, setup, findings)
    for holder in setup.in_box if whole else ():
        _check_what_it_summons(holder, setup, findings)
        for reason in why_futile(holder, setup):
            hint = "Reword it, or add what it needs to the game."
            findings.error("never-works", f"{holder.name} {reason}", hint, holder.place, holder.id)
    find_dominated(setup, findings)
    for reason in why_unreachable(setup) if whole else ():
        hint = "Lower the number, or add to the game."
        findings.error("never-works", reason, hint, game.place_of("rules", "win"))
    if not findings.errors:
        _check_enough_cards(setup, game, findings)


def _check_it_can_be_spawned(creature: Creature, setup: PsiSetup, findings: Findings) -> None:
    """A card that another summons need not be."""
    terrain, cost, settings = creature.terrain, creature.body.cost, setup.settings
    if creature.id in setup.summoned:
        return
    if not terrain.copies:
        findings.error(
            "territory-without-tiles",
            f"{creature.name} can never be spawned: there are no {terrain.id} tiles",
            f"Give {terrain.id} some copies, or move {creature.id} to another territory.",
            creature.place,
            creature.id,
            terrain.id,
        )
    if settings.spawn_cost != cost > settings.max_coins:
        findings.error(
            "spawn-cost-exceeds-coins",
            f"{creature.name} can never be spawned: it costs {counted(cost, 'coin')}, "
            f"but max_coins is {settings.max_coins}",
            "Lower its cost, or raise max_coins.",
            creature.place,
            creature.id,
        )


def _check_it_can_gather(creature: Creature, setup: PsiSetup, findings: Findings) -> None:
    body = creature.body
    homes = (each for each in setup.terrains if body.amphibious or each.water == body.swims)
    squares = sum(each.copies for each in homes) + (body.amphibious or not body.swims)
    for ability in creature.abilities:
        never = (
            f"{creature.name} can never {ability.deed.verb}: it needs a group of {ability.group}"
        )
        if ability.group > creature.copies:
            findings.error(
                "group-exceeds-copies",
                f"{never}, but the deck has {counted(creature.copies, 'copy', 'copies')}",
                f"Lower group to {creature.copies}, or raise copies to {ability.group}.",
                creature.place,
                creature.id,
            )
        if 0 < squares < ability.group:
            findings.error(
                "group-exceeds-tiles",
                f"{never}, but has {counted(squares, 'square')} to stand on",
                f"Lower group, or give {creature.terrain.id} more copies.",
                creature.place,
                creature.id,
            )


def _check_what_it_summons(
    holder: Territory | Creature, setup: PsiSetup, findings: Findings
) -> None:
    """A name that the game lacks stops the reading, so it is looked for in what was not read."""
    names = [each.name for each in setup.creatures]
    for unread in holder.reading.unread:
        for name in _SUMMONS.findall(unread.text):
            if not _is_a_card(stems(name), setup):
                message = f"{holder.name} summons {name!r}, and there is no such card"
                hint = did_you_mean(name, names)
                findings.error("unknown-reference", message, hint, holder.place, holder.id)


def _is_a_card(words: tuple[str, ...], setup: PsiSetup) -> bool:
    """Whether they begin with a card's name or id, or could mean any creature."""
    known = (stems(name) for each in setup.creatures for name in (each.name, each.id))
    return words[-1:] == stems("creature") or any(words[: len(name)] == name for name in known)


def _check_enough_cards(setup: PsiSetup, game: Game, findings: Findings) -> None:
    settings, place = setup.settings, game.place_of("rules", "spawns_to_win")
    cards = sum(creature.copies for creature in setup.creatures)
    needed = settings.players * settings.spawns_to_win
    kills = bool(setup.verbs & {m.KILL, m.DAMAGE})
    # A round limit or a further way to win still gives a winner, and so may text that is not read.
    unread = setup.unplayable or not setup.is_read_whole
    ends_otherwise = (settings.round_limit and cards) or setup.goals or unread
    report = findings.warning if ends_otherwise else findings.error
    if cards < needed:
        anyone = "either" if settings.players == 2 else "any"
        message = f"the players must spawn {needed} creatures between them before {anyone} can be "
        message += f"eliminated, but the deck has {counted(cards, 'card')}"
        if kills and settings.dead_return and cards > 1:
            message += ", so it takes killed cards coming back"
            report = findings.warning
        report("too-few-cards", message, "Add cards, or lower spawns_to_win.", place)
    elif not kills and m.CONVERT not in setup.verbs:
        message = "nobody can be eliminated: no creature kills or converts"
        report("no-elimination", message, "Add a creature that kills or converts.", place)
