"""What can be done with marks alone: measuring, recolouring, and turning into SVG or pixels."""
