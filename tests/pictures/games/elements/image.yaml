elements:
  - {type: image, file: hill.png, x: 2mm, y: 2mm, width: 17mm, height: 17mm}
  - {type: image, file: hill.png, fit: cover, right: 2mm, y: 2mm, width: 17mm, height: 12mm}
  - {type: image, file: hill.png, line_art: true, right: 2mm, bottom: 2mm, width: 17mm, height: 12mm}
  - {type: image, file: flag.svg, x: 2mm, bottom: 2mm, width: 17mm, height: 9mm}
