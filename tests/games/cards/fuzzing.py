"""Makes odd games, sentences, tables and records. Each `fuzz_` function tries one, from a seed."""

import copy
from collections import Counter, defaultdict
from contextlib import suppress
from functools import cache

import yaml

from generator.core.findings import ContentError, Findings, Place
from generator.games.cards import plugin
from generator.games.cards.language import card_language
from generator.load.records import RecordLine
from generator.pipeline import open_game, playable_rules, review_game
from generator.ruletext.phrases import SLOT, Unfit, written_out
from generator.simulate.chance import Chance, WrittenChance
from generator.simulate.replay import follow_record
from generator.simulate.state import EndlessTurn
from tests.games.cards.support import CARDS, NAMES, ZONES, opened, rules_of, write_game

DECK = [
    {**card, "copies": 3, "suit": "Sun" if number % 2 else "Moon", "rank": number}
    for number, card in enumerate(CARDS)
]
PARTS = {
    "zones": {
        **ZONES,
        "deck": {**ZONES["deck"], "refill_from": "discard"},
        "discard": {"seen_by": "top"},
        "vault": {**ZONES["vault"], "at_most": 2},
    },
    "shared_counters": {"pot": 1},
    "card_counters": ["charge"],
    "setup": ["Shuffle the deck.", "Each player draws 3 cards."],
    "turn": [
        {"Main phase": ["Draw a card.", "Play a card to your field."]},
        "You may attack with a card.",
    ],
    "end": ["The game ends after 5 rounds.", "A player with 0 life is out."],
}
ODD_WORDS = [
    *("", " ", "\n", "0", "1", "-1", "999", "1000", "1.5", "1,000", "1e400", "nan", "9" * 30),
    *("²", "½", "٣", "Ⅷ", "İ", "ß", "猫", "🐈", "\u202e", "\u0301", "\u200b", "\t", "9" * 5000),
    *(".", "...", ",", ";", ":", "-", "+", "'", "'s", "n't", '"', "(", ")", "[a|b]", "|", "#"),
    *("*", "**", "*(", ")*", "<b>", "<s>", "<br>", "<digits>", "<absent>", ":coin:", "\\"),
    *("{", "}", "{}", "{n}", "{cost}", "{text}", "{{ 1 }}", "{% if %}", "sentence", "9" * 400),
    *("a", "the", "card", "it", "name", "score", "keyword", "damage", "chance:", "stop", "phase"),
    *("Ant", "Bug", "deck", "life", "cost", "ready", "Guard", "Study 2", "Loop", "Otherwise"),
]
ODD_VALUES = [None, True, 0, -1, 1.5, 10**30, [], {}, [[]], [None], [{}], {"": ""}, {1: [2]}]
OPENINGS = [
    "",
    "Choose an opponent. Roll a die. Look at the top 2 cards of the deck.",
    "Flip a coin. Reveal an opponent's hand. Choose 1 of them.",
    "When a card is played,",
    "When this is destroyed,",
    "When you are attacked,",
    "At the end of each turn,",
    "At the end of the game,",
]
"""They give "it", "that player" and the like something to stand for."""
KEYWORDS = {
    "Guard": "Enemies must attack this first.",
    "Study": "Draw {n} cards.",
    "Loop": "Loop. Study 1.",
}


class Composer:
    """Writes text by choosing wordings at random from the phrase tables."""

    def __init__(self):
        game, _ = opened(cards=DECK, **PARTS)
        self.language = card_language(game.setup.script.materials, {}, ["main"])
        self.wordings = defaultdict(list, digits=[["0"], ["1"], ["2"], ["3"], ["1", "2", "999"]])
        for kind, names in self.language.names.items():
            self.wordings[kind] += [[name] for name in names]
        usable = self.language.grammar.usable(self.language.kinds)
        for phrase in (each for each in self.language.phrases if each in usable):
            self.wordings[phrase.kind].append([t for w in phrase.wordings for t in written_out(w)])

    def text(self, kind, random, depth=0):
        if depth > 10 or not self.wordings[kind]:
            raise RecursionError
        wording = random.choice(random.choice(self.wordings[kind]))
        return SLOT.sub(lambda slot: self.text(slot[2], random, depth + 1), wording)

    def understood(self, random, kind="sentence", made_as=("deed", "deed", "effect", "sentence")):
        while True:
            with suppress(RecursionError, Unfit):
                text = self.text(random.choice(made_as) if kind == "sentence" else kind, random)
                if len(text.split()) < 20 and len(self.language.grammar.readings(text, kind)) == 1:
                    return text


composer = cache(Composer)


def play_out(rules, random, moves=60):
    """Gives the record of a game, in which no card is lost and no seat learns a secret."""
    record = []
    bots = [rules.bot(random.choice([*rules.script.wishes, "random"]), random) for _ in range(12)]
    chance = WrittenChance(random, record)
    state = rules.start(chance)
    names = Counter(map(state.card_name, range(len(state.kinds))))
    with suppress(EndlessTurn):
        while state.outcome is None and len(record) < moves and state.round < 40:
            twin = state.redealt(state.player, random)
            assert twin.view(state.player) == state.view(state.player)
            with suppress(EndlessTurn):
                twin.play(twin.quick_action(random), Chance(random))
                assert len(twin.prospects()) == rules.players
            legal = state.legal()[:20]
            assert len(set(map(state.write, legal))) == len(legal)
            action = bots[state.player].choose(state)
            assert state.describe(action, 0) and state.picture(state.player).piles
            record.append(state.write(action))
            state.play(action, chance)
            assert Counter(state.card_name(card) for pile in state.piles for card in pile) == names
    list(state.samples())
    return record


def replayed(rules, record):
    lines = [RecordLine(text, Place("game.txt", n)) for n, text in enumerate(record, 1) if text]
    return follow_record(rules, lines)


def try_game(folder, random):
    """Whether it could be played. If not, it is refused with a finding that has a place."""
    findings = Findings()
    try:
        game = open_game(str(folder), findings)
        review_game(game, findings)
        assert all(step.reading for step in plugin.steps(game))
        rules = playable_rules(game, findings)
    except ContentError as refusal:
        assert refusal.findings and all(each.place.file for each in refusal.findings)
        return False
    fault = replayed(rules, play_out(rules, random)).fault
    assert fault is None or fault.code == "endless-turn", fault
    return True


def fuzz_composed(folder, random):
    """Cards of composed sentences, and one composed step."""
    say, parts = composer().understood, copy.deepcopy(PARTS)
    texts = {
        card["name"]: f"{random.choice(OPENINGS)} {say(random)}. {say(random)}." for card in DECK
    }
    if random.random() < 0.3:
        parts["deal"], parts["setup"] = parts["setup"], []
        parts["end"] = ["The deal ends after 2 rounds.", "The game ends after 2 deals."]
    steps = random.choice(["turn", "turn", "round"])
    parts[steps] = parts.pop("turn")
    additions = {
        steps: lambda: random.choice([say(random), {say(random, "heading"): [say(random)]}]),
        random.choice(["setup", "deal", "after_deal"]): lambda: say(random),
        "always": lambda: say(random, made_as=["sentence"]),
        "end": lambda: say(random, "ending"),
    }
    more = {"bots": {"keen": [say(random, "wish")]}}
    if section := random.choice([*additions, None]):
        more = {section: [*parts.get(section, ()), additions[section]()]}
    players = random.choice([1, 2, 3, 3, 12])
    return any(
        try_game(write_game(folder, texts, players, DECK, **each), random)
        for each in (parts | more, parts)
    )


def spoilt(text, random):
    words = text.split(" ")
    for _ in range(random.randint(1, 3)):
        at = random.randrange(len(words) + 1)
        new = random.choice([[], words[at - 2 : at], [random.choice(ODD_WORDS)]])
        words[at : at + random.randrange(2)] = new
    return random.choice([" ", " ", " ", " ", "\n", ""]).join(words)


def fuzz_sentences(folder, random):
    texts = {card["name"]: spoilt(composer().understood(random), random) for card in DECK}
    keywords = KEYWORDS | {"Study": spoilt(KEYWORDS["Study"], random)}
    return try_game(write_game(folder, texts, 2, DECK, keywords, **PARTS), random)


def _holders(node):
    """Each list or mapping within, with each of its keys."""
    for key in list(node) if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from _holders(node[key])


def fuzz_play_section(folder, random):
    """One value, or one key, is replaced."""
    parts = {**PARTS, "values": {"suit": {"Sun": 1}}, "bots": {"keen": ["Play Ant"]}}
    write_game(folder, {"Ant": "Guard", "Bee": "Gain 1 coin."}, 2, DECK, KEYWORDS, **parts)
    game = yaml.safe_load((folder / "game.yaml").read_text("utf-8"))
    game["rules"]["life"] = 5
    holder, key = random.choice(list(_holders([game[k] for k in ("play", "rules", "keywords")])))
    word = random.choice(ODD_WORDS)
    if isinstance(holder, dict) and random.random() < 0.4:
        holder[word] = random.choice([holder.pop, holder.get])(key)
    else:
        holder[key] = random.choice([word, random.choice(ODD_VALUES)])
    (folder / "game.yaml").write_text(yaml.safe_dump(game, sort_keys=False), "utf-8")
    return try_game(folder, random)


def fuzz_table(folder, random):
    """A few cells are replaced, and perhaps a header."""
    cards = copy.deepcopy(DECK)[: random.choice([1, 6, 6, 6])]
    for _ in range(random.randint(1, 3)):
        card = random.choice(cards)
        card[random.choice(list(card))] = random.choice(ODD_WORDS)
    if random.random() < 0.3:
        old, new = random.choice(list(DECK[0])[1:]), random.choice(ODD_WORDS)
        cards = [{new if key == old else key: card[key] for key in card} for card in cards]
    said = ["Name a card.", "Name a type.", "Gain {cost} coins.", "Score its rank.", "Take {type}"]
    texts = {card["name"]: random.choice(said) for card in cards}
    return try_game(write_game(folder, texts, 2, cards, **PARTS), random)


def fuzz_record(folder, random):
    """Whether the spoilt record is still legal. If not, the fault has a line."""
    rules = rules_of(random.choice(NAMES))
    record = play_out(rules, random, moves=12)
    at = random.randrange(len(record))
    new = [[], record[at - 1 : at], [spoilt(record[at], random)], [random.choice(ODD_WORDS)]]
    record[at : at + random.randrange(2)] = random.choice(new)
    fault = replayed(rules, record).fault
    assert fault is None or fault.place.line
    return fault is None
