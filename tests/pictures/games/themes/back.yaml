let: {back: {}}
elements:
  - {type: include, template: themes/back.yaml}
