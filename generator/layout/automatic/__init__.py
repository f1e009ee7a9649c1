"""The automatic design: an ordinary template, made to suit one table and one size of card."""

from generator.layout.automatic.design import AutomaticDesign, automatic_design

__all__ = ["AutomaticDesign", "automatic_design"]
