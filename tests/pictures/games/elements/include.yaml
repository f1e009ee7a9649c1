elements:
  - {type: include, template: polygon.yaml, width: 50%, height: 70%}
  - {type: include, template: path.yaml, x: 50%, y: 30%}
