"""The sheet that measures a printer."""

from generator.impose.calibration.sheet import calibration_sheet

__all__ = ["calibration_sheet"]
