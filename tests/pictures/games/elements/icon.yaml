elements:
  - {type: icon, name: sword, colour: navy, x: 3mm, y: 3mm, width: 16mm, height: 16mm}
  - {type: icon, name: own-flag, right: 3mm, bottom: 3mm, width: 16mm, height: 16mm}
