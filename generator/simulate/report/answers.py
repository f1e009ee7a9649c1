"""A designer's questions, answered in plain words. An answer claims no more than its intervals."""

from collections.abc import Iterator, Sequence

from generator.core.words import listed
from generator.simulate.faults import (
    MOST_UNFINISHED,
    SEAT_TOLERANCE,
    exploits,
    is_stalled,
    plan_trials,
    ruling_plans,
    uneven_seat,
)
from generator.simulate.report.content import Answer
from generator.simulate.rules import Measure
from generator.simulate.simulation import SeriesResult, Simulation
from generator.simulate.statistics import Estimate, median, percentile
from generator.simulate.tally import FINISHED, TIED, Tally, bot_won, undefeated
from generator.simulate.wording import interval, mean_of, number, percent, rate_of, sentence, titles

_SKILLED = 2
"""Skill matters a lot if `search` surely wins this many times as often as a random player."""


def answers(simulation: Simulation) -> list[Answer]:
    if not simulation.results:
        return []
    asked = (_ending, _length, _seats, _ties, _bots, _plans, _exploits, _own_questions)
    return [answer for question in asked for answer in question(simulation)]


def _ending(simulation: Simulation) -> Iterator[Answer]:
    results, grounds = simulation.typical, []
    shares = [share for result in results if (share := result.tally[FINISHED].rate())]
    for series, tally in results:
        ways = listed(f"{count:,} by {way}" for way, count in endings(tally))
        finished = f"{series.title} finished {rate_of(tally[FINISHED].rate())}"
        grounds.append(f"{finished}: {ways}." if ways else f"{finished}.")
    if all(share.high < 0.5 for share in shares):
        verdict = "Not usually."
    elif any(is_stalled(result, len(simulation.results)) for result in results):
        verdict = "Not always."
    elif all(share.low >= 1 - MOST_UNFINISHED for share in shares) or _always_ends(simulation):
        verdict = "Yes."
    elif all(share.low > 0.5 for share in shares):
        always = all(share.value == 1 for share in shares)
        verdict = "It did every time, in these few games." if always else "Usually."
    else:
        verdict = "It is not clear from so few games."
    yield Answer("Does the game end?", verdict, grounds)


def _always_ends(simulation: Simulation) -> bool:
    """Whether every game ended, and they were many in all, though some match-up had few."""
    share = simulation.typical_total[FINISHED].rate()
    return share is not None and share.value == 1 and share.low >= 1 - MOST_UNFINISHED


def endings(tally: Tally) -> list[tuple[str, int]]:
    return sorted(tally.endings.items(), key=lambda each: (-each[1], each[0]))


def _length(simulation: Simulation) -> Iterator[Answer]:
    medians, grounds = [], []
    for series, tally in simulation.typical:
        if middle := median(tally.lengths):
            medians.append(middle.value)
            short, long = (percentile(tally.lengths, share) for share in (0.1, 0.9))
            grounds.append(
                f"{series.title}: a median of {mean_of(middle, 'finished')}; "
                f"at least 8 in 10 took {_between(short, long)}."
            )
    verdict = "No game finished, so there is no saying."
    if medians:
        caveat = ", when it ends" if any(result.unfinished for result in simulation.typical) else ""
        verdict = f"About {_between(min(medians), max(medians))}{caveat}."
    yield Answer("How long does it take?", verdict, grounds)


def _between(fewest: float, most: float) -> str:
    span = number(most) if fewest == most else f"{number(fewest)} to {number(most)}"
    return f"{span} {'round' if span == '1' else 'rounds'}"


def _seats(simulation: Simulation) -> Iterator[Answer]:
    if simulation.rules.players == 1 or not simulation.ordinary:
        return
    comparable = [each for each in simulation.ordinary if each.series.seats_are_comparable]
    results = [result for result in comparable if result.tally.finished]
    uneven = dict.fromkeys(
        f"seat {seat + 1} wins {'more' if _is_ahead(result, seat) else 'less'} than its share"
        for result in results
        if (seat := uneven_seat(result, simulation.seat_tests)) is not None
    )
    if not comparable:
        verdict = "These games cannot tell a seat from the bot in it: add --alternate-seats."
    elif not results:
        verdict = "No game finished, so there is no saying."
    elif uneven:
        verdict = f"Yes: {listed(uneven)}{', depending on the bots' if len(uneven) > 1 else ''}."
    elif all(map(_is_surely_even, results)):
        verdict = "No."
    else:
        verdict = "Not clearly."
    yield Answer("Is a seat favoured?", verdict, [_seat_grounds(result) for result in results])


def _is_ahead(result: SeriesResult, seat: int) -> bool:
    return result.seat_rates()[seat].value > result.fair_share


def _is_surely_even(result: SeriesResult) -> bool:
    fair, slack = result.fair_share, SEAT_TOLERANCE * result.fair_share
    return all(
        fair - slack <= each.low <= each.high <= fair + slack for each in result.seat_rates()
    )


def _seat_grounds(result: SeriesResult) -> str:
    rates = result.seat_rates()
    order = sorted(range(len(rates)), key=lambda seat: -rates[seat].value)
    best, worst = order[0], order[-1]
    return (
        f"{result.series.title}: seat {best + 1} won {rate_of(rates[best], 'finished')} and "
        f"seat {worst + 1} won {percent(rates[worst].value)} ({interval(rates[worst], percent)}); "
        f"a fair share is {percent(result.fair_share)}."
    )


def _ties(simulation: Simulation) -> Iterator[Answer]:
    ties = [
        (series, share) for series, tally in simulation.typical if (share := tally[TIED].rate())
    ]
    shares = [share.value for _, share in ties]
    if any(shares):
        span = " to ".join(dict.fromkeys(map(percent, (min(shares), max(shares)))))
        grounds = [f"{series.title} tied {rate_of(share, 'finished')}." for series, share in ties]
        yield Answer("How often is it a tie?", f"In about {span} of games.", grounds)


def _bots(simulation: Simulation) -> Iterator[Answer]:
    for series, tally in simulation.ordinary:
        if len(series.names) == 1 or not tally.finished:
            continue
        tests = len(series.names) if len(series.names) > 2 else 1
        wide = {name: share for name in series.names if (share := tally[bot_won(name)].rate(tests))}
        first, second, *_ = sorted(wide, key=lambda name: -wide[name].value)
        verdict = "None is clearly ahead."
        if wide[first].low > wide[second].high:
            verdict = f"{first} is ahead{'' if series.alternates else ', or else its seat is'}."
        grounds = [
            f"{'Each ' if series.bots.count(name) > 1 else ''}{name} won "
            f"{rate_of(tally[bot_won(name)].rate(), 'finished')}."
            for name in wide
        ]
        if series.names == ("search", "random") and series.alternates:
            yield Answer("How much does skill matter?", _skill(**wide), grounds)
        else:
            yield Answer(f"Who wins with {series.title}?", verdict, grounds)


def _skill(search: Estimate, random: Estimate) -> str:
    if search.low <= random.high:
        return "Not clearly at all: search did no better than luck could explain."
    lot = search.low > _SKILLED * random.high
    return f"{'A lot' if lot else 'It shows'}: search won {percent(search.value)} against random."


def _plans(simulation: Simulation) -> Iterator[Answer]:
    if trials := plan_trials(simulation):
        ruling = [each.finding.subjects[0] for each in ruling_plans(simulation)]
        verdict = f"Yes: {listed(ruling)}." if ruling else "These games do not show it."
        grounds = [
            f"{name} won {rate_of(tally[bot_won(name)].rate(), 'finished')} with {series.title}."
            for name, results in trials.items()
            for series, tally in results
        ]
        yield Answer("Does one wish list beat everything?", verdict, grounds)


def _exploits(simulation: Simulation) -> Iterator[Answer]:
    probed = [result for result in simulation.results if result.series.tested_probes]
    if not probed:
        return
    grounds = [
        f"{name} {series.rules.bots[name].summary}. It avoided defeat by "
        f"{listed(series.opponents)} in {rate_of(tally[undefeated(name)].rate())}; "
        f"{tally.games - tally.finished:,} did not end."
        for series, tally in probed
        for name in series.probes
    ]
    bots = simulation.rules.bots
    unbeaten = [f"who {bots[each.finding.subjects[0]].summary}" for each in exploits(simulation)]
    stalled = [result for result in probed if is_stalled(result, len(simulation.results))]
    if unbeaten:
        verdict = f"Yes: it is nearly impossible to beat a player {', or '.join(unbeaten)}."
    elif stalled:
        verdict = f"A player can stall: games of {titles(stalled)} often fail to end."
    else:
        verdict = "These games do not show it. Other tricks may still work."
    yield Answer("Can a player stall, or become unbeatable?", verdict, grounds)


def by_question(measures: Sequence[Measure]) -> dict[str, list[Measure]]:
    return {
        question: [measure for measure in measures if measure.question == question]
        for question in (measure.question for measure in measures)
    }


def _own_questions(simulation: Simulation) -> Iterator[Answer]:
    total = simulation.typical_total
    for question, measures in by_question(simulation.rules.measures).items():
        extremes = [each for measure in measures if (each := _extremes(total, measure))]
        if extremes:
            verdict = " ".join(verdict for verdict, _ in extremes)
            grounds = [grounds for _, grounds in extremes]
            yield Answer(question, verdict, [*grounds, f"Played by {titles(simulation.typical)}."])


def _extremes(tally: Tally, measure: Measure) -> tuple[str, str] | None:
    """A verdict and its grounds, on the subjects that are surest to be high and low."""
    count = len(measure.subjects)
    wide = {
        subject: estimate
        for subject in measure.subjects
        if (estimate := tally.estimate((measure.id, subject.id), measure.kind, count))
    }
    if not wide:
        return None
    top = max(wide, key=lambda subject: wide[subject].low)
    bottom = min(wide, key=lambda subject: wide[subject].high)
    write = rate_of if measure.kind == "rate" else mean_of
    figures = {
        subject: write(tally.estimate((measure.id, subject.id), measure.kind))
        for subject in (top, bottom)
    }
    if len(wide) == 1:
        verdict = (percent if measure.kind == "rate" else number)(wide[top].value)
    elif wide[top].low > wide[bottom].high:
        verdict = f"high for {top.name}, low for {bottom.name}"
    else:
        verdict = "no clear difference"
    grounds = "; ".join(f"{subject.name} {figure}" for subject, figure in figures.items())
    grounds = grounds if count > 1 else figures[top]
    return sentence(f"{measure.label}: {verdict}"), sentence(f"{measure.label}: {grounds}")
