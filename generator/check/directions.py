"""Which way a column's numbers are better, for the few headers that leave no doubt."""

from generator.check.survey import DeckColumn
from generator.load.tables import vocabulary


def _keys(names: str) -> frozenset[str]:
    return frozenset(map(vocabulary.header_key, names.split(",")))


_COSTS = frozenset(vocabulary.COST) | _keys("mana cost, energy cost, gold cost, cmc")
_SCORES = _keys("points, victory points, vp, score, punkte, siegpunkte, puntos, punti, punkty")
_STRENGTHS = _keys(
    "attack, atk, health, hp, hit points, power, toughness, strength, defence, defense, def,"
    "damage, armour, armor, life, attaque, vie, angriff, leben, verteidigung, ataque, vida,"
    "defensa, attacco, difesa, atak, obrona, атака, здоровье, 攻击, 攻击力, 生命, 攻撃力, 体力"
)


def is_cost(column: DeckColumn) -> bool:
    return column.key in _COSTS


def is_score(column: DeckColumn) -> bool:
    return column.key in _SCORES


def better_way(column: DeckColumn) -> str | None:
    """`lower` or `higher`: as the designer says, or else as the header suggests."""
    if column.rules.better:
        return None if column.rules.better == "neither" else column.rules.better
    if not column.is_numeric:
        return None
    if is_cost(column):
        return "lower"
    return "higher" if is_score(column) or column.key in _STRENGTHS else None
