"""`cutsheet stats`"""

from generator.app.requests import StatsRequest
from generator.cli import console
from generator.cli.parameters import Json


def stats(request: StatsRequest, as_json: Json = False) -> None:
    """Count the cards, and give the odds of a hand."""
    from generator.app.stats import stats

    counted = stats(request)
    console.print_result(counted, counted.as_json() if as_json else None)
    if request.report:
        console.say(f"Wrote {request.report}", err=True)
