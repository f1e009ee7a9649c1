"""`cutsheet calibrate`"""

from generator.app.requests import CalibrateRequest
from generator.cli import console


def calibrate(request: CalibrateRequest) -> None:
    """Make a sheet that measures your printer, or save its result."""
    from generator.app.calibrate import calibrate

    console.print_result(calibrate(request))
