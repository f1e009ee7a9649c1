"""Makes up cards and tiles, each both as sentences and as data for the plain implementation."""

from math import inf

from tests.games.psi.plain_map import Do, Kind, Who

CARDS = ("riptide", "siren", "maelstrom", "reaper", "stalker", "lurker", "chanter", "gorgon")
GROUNDS = ("mountain", "ocean", "field")
ON_CREATURES = ("kill", "stun", "convert", "damage", "heal", "wake")
ON_CREATURES += ("teleport", "push", "pull", "swap")
VERBS = (*ON_CREATURES, "steal", "claim", "destroy", "change", "summon")
HOSTILE = ("kill", "stun", "convert", "damage")
WINS = {
    "tiles": "A player who owns {} tiles wins.",
    "kills": "A player who has killed {} creatures wins.",
    "start": "A player who starts {} turns in a row with a creature on the start wins.",
}
LENT = [
    ("amphibious", {"amphibious": 1}),
    ("flies", {"flies": 1}),
    ("cannot move", {"speed": 0}),
    ("moves up to 3 squares", {"speed": 3}),
    ("has 2 health", {"health": 2}),
    ("has 3 health", {"health": 3}),
    ("has +1 range", {"+range": 1}),
    ("has -1 range", {"+range": -1}),
    ("has +1 speed", {"+speed": 1}),
    ("has +1 health", {"+health": 1}),
    *((f"cannot be {w}", {w: 1}) for w in ("killed", "stunned", "converted", "moved", "damaged")),
]
OWN = [
    *LENT,
    *[("has 4 health", {"health": 4})] * 6,
    ("costs 0 coins", {"cost": 0}),
    ("costs 1 coin", {"cost": 1}),
]
OCCASIONS = {
    "spawned": "When this is spawned",
    "killed": "When this is killed",
    "kills": "When this kills a creature",
    "damaged": "When this is damaged",
    "turn": "At the start of your turn",
}


class Composer:
    def __init__(self, random):
        self.pick, self.random = random.choice, random

    def sometimes(self, share):
        return self.random.random() < share

    def reach(self, who):
        who.range = self.pick([1, 2, 2, 3, 4, inf])
        return "" if who.range == inf else f" within {who.range} {self.pick(['squares', 'spaces'])}"

    def quantity(self, who, single=False):
        quantities = [("a", 1, False)] * 4
        quantities += [("every", inf, False), ("up to 2", 2, True), ("2", 2, False)] * (not single)
        words, who.count, who.up_to = self.pick(quantities)
        return words

    def sort(self, who, sides=("enemy", "enemy", "friend", "any")):
        who.side = self.pick(sides)
        words = {"any": "other creature"}.get(who.side, who.side)
        if self.sometimes(0.1):
            who.card = self.pick(CARDS)
            words = f"{ {'any': 'other', 'friend': 'friendly'}.get(who.side, who.side) } {who.card}"
        if self.sometimes(0.15):
            who.state = self.pick(["waiting", "ready", "damaged"])
            words = f"{who.state} {words}"
        return words

    def creatures(self, single=False):
        who = Who()
        words = f"{self.quantity(who, single)} {self.sort(who)}"
        if self.sometimes(0.1):
            who.ground = self.pick([*GROUNDS, "the start"])
            words += f" on {'' if ' ' in who.ground else 'a '}{who.ground}"
        return words + self.reach(who), who

    def tiles(self):
        who = Who(self.pick(["any", "enemy"]), tiles=True, state=self.pick(["", "empty"]))
        words = f"{self.quantity(who)} {who.state} {'enemy' * (who.side == 'enemy')} tile"
        return words + self.reach(who), who

    def deed(self, verbs, pronouns=(), single=False):
        verb, number, name = self.pick(verbs), self.pick([1, 1, 2, 3]), ""
        if verb == "summon":
            who, name = Who(count=self.pick([1, 1, 2])), self.pick(CARDS)
            return f"summon {who.count} {name}{self.reach(who)}", Do(verb, who, name=name)
        if verb not in ON_CREATURES:
            words, who = self.tiles()
        elif pronouns and verb != "swap" and self.sometimes(0.5):
            words = self.pick(pronouns)
            who = Who("this") if words == "this" else Who("it", inf)
        else:
            words, who = self.creatures(single)
        name = self.pick(GROUNDS) if verb == "change" else ""
        far = f"{verb} {words} up to {number} squares"
        if verb in ("teleport", "push", "pull") and self.sometimes(0.2):
            far, number = f"{verb} {words}, sending it any distance", inf
        text = {
            "stun": f"stun {words} for {number} turns",
            "damage": f"deal {number} damage to {words}",
            "swap": f"swap places with {words}",
            "steal": f"steal {number} coins from {words}",
            "change": f"turn {words} into {name}",
            **dict.fromkeys(("teleport", "push", "pull"), far),
        }.get(verb, f"{verb} {words}")
        do = Do(verb, who, inf if verb == "heal" else number, name)
        if verb in ("stun", "damage") and self.sometimes(0.2):
            do.per = Who("friend")
            text += f" for each friend{self.reach(do.per)}"
        return text, do

    def steps(self, pronouns, verbs=VERBS, first=None):
        parts = [first or self.deed(verbs, pronouns)]
        while len(parts) < 3 and self.sometimes(0.3):
            named = any(not do.who.tiles and do.who.side not in ("it", "this") for _, do in parts)
            parts.append(self.deed(verbs, [*pronouns, *["them"] * named]))
        return self.pick([", then ", " and "]).join(t for t, _ in parts), [do for _, do in parts]

    def ability(self):
        group, condition, opening = 0, None, ""
        if self.sometimes(0.15):
            group, opening = 2, "With 2 of these ready, "
            first = self.deed(ON_CREATURES, single=True)
        else:
            first = self.deed((*VERBS, *HOSTILE, "damage", "damage", "heal", "heal"))
            if self.sometimes(0.15):
                condition = Who("enemy"), self.pick([1, 2])
                opening = (
                    f"If there are at least {condition[1]} enemies{self.reach(condition[0])}, "
                )
        text, steps = self.steps(["this"], first=first)
        if rest := self.pick([0, 0, 1, 2]):
            text += self.pick([f", but must rest {rest} turns", f". Then rest for {rest} turns"])
            steps.append(Do("rest", Who("this"), rest))
        return opening + text, (group or int(steps[0].verb == "convert"), condition, steps)

    def trigger(self, on_a_tile):
        when, who = self.pick(["enters", "enters", "turn"] if on_a_tile else list(OCCASIONS)), None
        bodiless = on_a_tile or when == "killed"
        pronouns = ["this"] * (not bodiless) + ["them"] * (when == "enters")
        text, steps = self.steps(pronouns, [v for v in VERBS if not (bodiless and v == "swap")])
        if when == "enters":
            opening = f"When a {self.sort(who := Who())} enters"
        else:
            opening = OCCASIONS[when]
        may = self.sometimes(0.3)
        return f"{opening}, {'you may ' * may}{text}", (when, who, may, steps)

    def aura(self, on_a_tile):
        who, (words, traits) = Who(range=0), self.pick(LENT)
        sort = self.sort(who)
        return f"Every {sort}{' here' if on_a_tile else self.reach(who)} {words}", (who, traits)

    def filled(self, kind, on_a_tile):
        """Its sentences, which `kind` is given the meanings of."""
        sentences = []
        for meanings, how_many, compose in (
            (kind.abilities, [0] if on_a_tile else [1, 1, 2], lambda _: self.ability()),
            (kind.triggers, [0, 0, 1, 1, 2][: 3 if on_a_tile else 5], self.trigger),
            (kind.auras, [0, 0, 0, 1], self.aura),
        ):
            for _ in range(self.pick(how_many)):
                text, meaning = compose(on_a_tile)
                sentences.append(text)
                meanings.append(meaning)
        if not on_a_tile and self.sometimes(0.15):
            for number in (1, 2):  # Two abilities that can give the same line.
                sentences.append(f"Deal {number} damage to an enemy")
                kind.abilities.append((0, None, [Do("damage", Who("enemy"), number)]))
        for text, traits in () if on_a_tile else self.random.sample(OWN, self.pick([0, 1, 2])):
            if not traits.keys() & kind.traits.keys():
                sentences.append(text)
                kind.traits |= traits
        return " ".join(f"{text}." for text in sentences)

    def game(self):
        """The changes to the draft that make it, and the same game for `PlainPsi`."""
        pick, coins = self.pick, self.pick([1, 1, 2])
        rules = {
            "players": pick([2, 2, 3, 4]),
            "diagonal": self.sometimes(0.3),
            "max_coins": coins,
            "spawn_cost": pick([0, 0, 1]),
            "spawns_to_win": pick([2, 3, 6]),
            "blind_draw": self.sometimes(0.3),
            "dead_return": self.sometimes(0.8),
            "round_limit": pick([0, 0, 15]),
        }
        changes = [f"rules.{key}={str(value).lower()}" for key, value in rules.items()]
        changes = [change.replace("round_limit=0", "round_limit=") for change in changes]
        rules["win"] = pick([None, None, ("tiles", 8), ("kills", 5), ("start", 3)])
        if rules["win"]:
            changes.append(f"rules.win={WINS[rules['win'][0]].format(rules['win'][1])}")
        territories = {id: Kind(pick([2, 4, 6]), water=id == "ocean") for id in GROUNDS}
        for id, kind in territories.items():
            changes += [f"territories.{id}.copies={kind.copies}"]
            changes += [f"territories.{id}.effect={self.filled(kind, True)}"]
        cards = {id: Kind(pick([1, 2, 3]), home=pick(GROUNDS)) for id in CARDS}
        for id, kind in cards.items():
            changes += [f"{id}.copies={kind.copies}", f"{id}.territory={kind.home}"]
            changes += [f"{id}.ability={self.filled(kind, False)}", f"{id}.rest=", f"{id}.speed="]
        return changes, (rules, territories, cards)
