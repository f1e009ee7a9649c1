"""The answer that a report leads with: the worst problem, or whether a change is for the better."""

from collections.abc import Iterator, Sequence

from generator.core.findings import Finding
from generator.core.words import listed
from generator.simulate.aims import MOST_BY_CLOCK, MOST_UNDEFEATED, Rounds
from generator.simulate.comparison import Comparison
from generator.simulate.faults import MOST_UNFINISHED, SEAT_TOLERANCE, judge
from generator.simulate.pieces import LEAST_USE
from generator.simulate.report.content import Answer
from generator.simulate.simulation import Simulation
from generator.simulate.verdict import AimMoved, verdict_on, went_alike
from generator.simulate.wording import name_of, number, percent, sentence

_SPOILS_PLAY = ("endless-turn", "unbeatable-strategy", "unfinished-games")
_MOST_REASONS = 6


def gravity(finding: Finding) -> tuple[bool, bool]:
    """The least is the worst: what stops a game working, then a card that cannot, then the rest."""
    return finding.code not in _SPOILS_PLAY, finding.severity != "error"


def worst_problem(simulation: Simulation) -> Answer:
    question = "What is the worst problem?"
    found = sorted([*(f.finding for f in judge(simulation)), *simulation.faults], key=gravity)
    if not found:
        return Answer(question, "None was found.", ["Other bots, or more games, may find one."])
    worst, *rest = found
    others = [f"After that: {listed(map(name_of, rest))}."] if rest else []
    return Answer(question, sentence(worst.message), [*filter(None, [worst.hint]), *others])


def better_or_worse(comparison: Comparison, changed: str, rounds: Rounds | None) -> Answer:
    verdict = verdict_on(comparison, rounds)
    aims = aims_by_name(rounds)
    if verdict.word == "same":
        reasons = ["Nothing that is played differs, so bots cannot judge this change."]
    elif verdict.word != "unclear":
        reasons = []
    elif went_alike(comparison.before, comparison.after):
        reasons = ["Every game went the same way: the change never came into play."]
    else:
        reasons = ["No aim clearly came nearer or went further off. More games may tell."]
    reasons += [
        *_faults("New", verdict.new),
        *(_aim("Further from", aims, each) for each in verdict.further),
        *(_aim("Nearer to", aims, each) for each in verdict.nearer),
        *_faults("Mended", verdict.mended),
    ]
    word = "The same" if verdict.word == "same" else verdict.word
    return Answer("Is it better?", sentence(word), [*reasons, f"What was changed: {changed}."])


def _faults(fate: str, findings: Sequence[Finding]) -> Iterator[str]:
    for finding in sorted(findings, key=gravity)[:_MOST_REASONS]:
        yield sentence(f"{fate}: {finding.message}")
    if len(findings) > _MOST_REASONS:
        yield f"{fate}: {len(findings) - _MOST_REASONS} more."


def _aim(way: str, aims: dict[str, str], moved: AimMoved) -> str:
    was, now = (f"{number(gap)} points short" if gap else "met" for gap in moved[1:])
    return f"{way} the aim that {aims[moved.aim]}: it was {was}, and is now {now}."


def aims_by_name(rounds: Rounds | None) -> dict[str, str]:
    aims = {
        "unfinished": f"{percent(1 - MOST_UNFINISHED)} of games finish",
        "clock": f"the clock ends at most {percent(MOST_BY_CLOCK)} of finished games",
        "seats": f"no seat strays by more than {percent(SEAT_TOLERANCE)} of its fair share",
        "exploits": f"a trick avoids defeat in at most {percent(MOST_UNDEFEATED)} of games",
        "abilities": f"every ability is used in {percent(LEAST_USE)} of games, and none is too "
        "strong or too weak",
    }
    if rounds:
        aims["length"] = f"the median is {rounds.fewest} to {rounds.most} rounds"
    return aims
