# Put a coin on the suit that was last named.
elements:
  - {type: ellipse, fill: "#1f3d4d"}
  - {type: include, template: compass.yaml, inset: 3mm}
