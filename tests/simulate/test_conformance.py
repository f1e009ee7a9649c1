"""What every engine must do. Each one that is installed is found and held to it."""

import os
import pickle
import re
import subprocess
import sys
from random import Random

import pytest

from generator.core.findings import NOWHERE, BadValue, Findings
from generator.load.choices import Choices
from generator.load.records import RecordLine, read_record
from generator.pipeline import open_game, playable_rules
from generator.plugins import engine_names
from generator.simulate.chance import Chance, is_chance_line
from generator.simulate.play import play_game
from generator.simulate.protocol import AdaptedRules
from generator.simulate.replay import follow_record
from generator.simulate.rules import matchups_of
from generator.simulate.series import RunSettings, plan
from generator.simulate.transcript import transcribe
from tests.support import poker, race

ROUNDS = 25

ELSEWHERE = """
import pickle, sys
from generator.simulate.transcript import transcribe
everyone = pickle.load(sys.stdin.buffer)
pickle.dump([transcribe(series, 0).lines for series in everyone], sys.stdout.buffer)
"""


GAMES = {"race": race.RACE, "poker": poker.POKER, "cards": "deduction"}
"""An engine that is not here is tried on the game that has its name."""


@pytest.fixture(scope="module", params=sorted({*engine_names(), *GAMES}))
def rules(request, tmp_path_factory):
    with pytest.MonkeyPatch.context() as monkeypatch:
        for package in (race.PACKAGE, poker.PACKAGE):
            race.install(tmp_path_factory.mktemp("site"), monkeypatch, package)
        findings = Findings()
        game = open_game(GAMES.get(request.param, request.param), findings)
        yield playable_rules(game, findings)


@pytest.fixture(scope="module")
def everyone(rules):
    """The game's own match-ups, and each bot against itself."""
    lineups = [(), *((name,) for name in rules.bots)]
    plans = (plan([rules], RunSettings(bots=bots, max_rounds=ROUNDS)) for bots in lineups)
    return list({series.bots: series for each in plans for (series,) in each}.values())


@pytest.fixture(scope="module")
def played(everyone):
    return [play_game(series, 0) for series in everyone]


@pytest.fixture(scope="module")
def records(everyone):
    return [transcribe(series, 0).lines for series in everyone]


@pytest.fixture(scope="module")
def states(rules):
    """Moments from random games. An engine on the protocol for unlisted moves has none."""
    random, states = Random(0), []
    for _ in range(0 if isinstance(rules, AdaptedRules) else 3):
        state = rules.start(Chance(random))
        while state.outcome is None and state.round <= ROUNDS:
            states.append(state.copy())
            state.play(state.settle(state.random_action(random), random), Chance(random))
    return random.sample(states, min(len(states), 40))


def test_the_bundled_engines_are_discovered():
    assert {"board", "psi"} <= set(engine_names())


def test_it_declares_bots_and_matchups_that_fit(rules):
    assert "random" in rules.bots
    assert all(re.fullmatch(r"[^\s,]+", name) and kind.summary for name, kind in rules.bots.items())
    assert not any(rules.bots[name].probe for name in matchups_of(rules)[0].bots)
    for matchup in matchups_of(rules):
        assert len(matchup.bots) == rules.players
        assert set(matchup.bots) <= set(rules.bots)
        assert matchup.weight > 0


def test_games_end_properly_or_stop_at_the_cap(rules, played, records):
    assert any(game.state.outcome for game in played)
    for (_, state, decisions, loop), lines in zip(played, records, strict=True):
        assert loop is None
        assert sum(not is_chance_line(line) for line in lines) == decisions > 0
        if state.outcome is None:
            assert state.round == ROUNDS + 1
            continue
        assert 1 <= state.round <= ROUNDS
        assert list(state.outcome.winners) == sorted(set(state.outcome.winners))
        assert set(state.outcome.winners) <= set(range(rules.players))
        assert len(state.outcome.scores) == rules.players
        assert state.outcome.reason and state.outcome.ending


def test_samples_are_whole_numbers_that_were_declared(rules, played):
    kinds = {
        (each.id, subject.id): each.kind for each in rules.measures for subject in each.subjects
    }
    for game in played:
        for measure, subject, value in game.state.samples():
            assert isinstance(value, int)
            assert kinds[measure, subject] == "mean" or value in (0, 1)


def test_a_seed_fixes_a_game_in_another_process(everyone, records, tmp_path):
    elsewhere = subprocess.run(
        [sys.executable, "-c", ELSEWHERE],
        input=pickle.dumps(everyone),
        env={**os.environ, "PYTHONHASHSEED": "12345"},
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        check=True,
    )
    assert pickle.loads(elsewhere.stdout) == records


@pytest.mark.parametrize("name", ["psi", "board"])
def test_every_bundled_variant_can_be_sent_to_a_worker(name):
    for variant in open_game(name, Findings()).variants:
        game = open_game(name, Findings(), Choices(variant=variant))
        rules = playable_rules(game, Findings())
        assert pickle.loads(pickle.dumps(rules)).essence == rules.essence


def test_a_record_replays_to_the_same_end(rules, everyone, played, records, tmp_path):
    for series, game, lines in zip(everyone, played, records, strict=True):
        transcript = transcribe(series, 0, pictures=True)
        assert transcript.lines == lines, "drawing a game must not change it"
        (tmp_path / "game.txt").write_text(transcript.as_record(), encoding="utf-8")
        replayed = follow_record(rules, read_record(tmp_path / "game.txt"), list_legal=True)
        assert replayed.fault is None
        assert replayed.position.outcome == game.state.outcome
        assert [step.action for step in replayed.steps] == [
            line for line in lines if not is_chance_line(line)
        ]
        assert [step.seat for step in replayed.steps] == [m.seat for m in transcript.moments[:-1]]
        for step in replayed.steps:
            assert step.legal is None or len(set(step.legal)) == len(step.legal) > 0


def test_pictures_can_be_drawn(rules, everyone):
    pictures = [each.picture for each in transcribe(everyone[0], 0, pictures=True).moments]
    assert pictures[0] != pictures[-1]
    for picture in pictures:
        assert picture.squares or picture.piles
        assert all(re.fullmatch("#[0-9a-fA-F]{6}", square.colour) for square in picture.squares)
        seats = {each.seat for each in (*picture.squares, *picture.tokens, *picture.piles)}
        assert seats <= {None, *range(rules.players)}


def mangled(line, chance):
    junk = [
        "",
        " ",
        ",",
        "|",
        "#",
        "-",
        "0",
        "-1",
        "99",
        "9" * 5000,
        "²",
        "٣",
        "1.5",
        "all",
        "é",
        "1_0",
    ]
    words = re.split(r"(\W)", line)
    for _ in range(chance.randint(1, 2)):
        at = chance.randrange(len(words))
        words[at : at + chance.randint(0, 1)] = [chance.choice([*junk, *words])]
    return "".join(words).strip()


def test_a_mangled_line_is_played_or_refused_with_a_reason(rules, records):
    chance, refused = Random(0), 0
    for lines in records:
        for _ in range(8):
            *earlier, line = lines[: chance.randint(1, min(len(lines), 40))]
            texts = [*earlier, mangled(chance.choice([line, *lines[:3]]), chance) or "?"]
            if fault := follow_record(rules, [RecordLine(text, NOWHERE) for text in texts]).fault:
                refused += 1
                assert fault.message
    assert refused


def test_a_refused_line_changes_nothing(rules, records, states):
    chance = Random(0)
    trials = [(state, state.read, state.write(state.legal()[-1])) for state in states]
    if isinstance(rules, AdaptedRules):
        for lines in records:
            replay = rules.inner.replay()
            *earlier, line = lines[: chance.randint(1, len(lines))]
            for each in earlier:
                replay.follow(each)
            trials.append((replay, replay.follow, line))
    for position, follow, line in trials * 5:
        before = position.player, position.round, position.picture()
        try:
            if position.outcome is None:
                follow(mangled(line, chance) or "?")
        except BadValue:
            assert (position.player, position.round, position.picture()) == before


def test_every_action_has_a_line_that_reads_back_and_words(states):
    random = Random(0)
    for state in states:
        legal = list(state.legal())
        assert len(set(legal)) == len(set(map(state.write, legal))) == len(legal)
        assert {state.quick_action(random), *state.shortlist(random)} <= set(legal)
        for action in random.sample(legal, min(len(legal), 4)):
            settled = state.settle(action, random)
            assert state.read(state.write(settled)) == settled
            assert state.describe(action, state.player)


def test_a_copy_goes_its_own_way(states):
    random = Random(0)
    for state in states:
        before, copy = (state.picture(), list(state.legal())), state.copy()
        assert (copy.picture(), list(copy.legal())) == before
        for _ in range(5):
            if copy.outcome is None:
                copy.play(copy.settle(copy.random_action(random), random), Chance(random))
        assert (state.picture(), list(state.legal())) == before


def test_a_fresh_deal_keeps_what_the_seat_knows_and_nothing_else(states):
    for seed, state in enumerate(states):
        seat = state.player
        other = state.redealt(seat, Random(seed))
        assert other.view(seat) == state.view(seat)
        assert other.picture(seat) == state.picture(seat)
        assert set(other.legal()) == set(state.legal())
        again = [each.redealt(seat, Random(0)).picture() for each in (state, other)]
        assert again[0] == again[1]


def test_all_that_an_action_picks_is_in_the_picture(states):
    for state in states:
        picture = state.picture(state.player)
        cards = [card for pile in picture.piles for card in pile.cards]
        things = (*picture.squares, *picture.tokens, *picture.piles, *cards)
        keys = [each.key for each in things if each.key]
        assert len(set(keys)) == len(keys)
        for key in {key for action in state.legal() for key in state.clicks(action)}:
            assert key in keys or re.fullmatch("-?[0-9]+,-?[0-9]+", key)
