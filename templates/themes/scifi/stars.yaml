# Deep space, in a box of `across` by `down`.
let:
  side: "{{ [across, down] | max }}"
elements:
  - {type: rect, fill: {angle: 70, stops: ["#04060e", "{{ colour | mix('#0a0d24', 0.7) }}"]}}
  - {type: rect, fill: {gradient: radial, x: "{{ 15 + seed * 13 % 70 }}%", y: 95%, radius: 85%, stops: ["{{ colour }}", transparent]}}
  - {type: rect, opacity: 0.45,
     fill: {gradient: radial, x: "{{ 85 - seed * 13 % 70 }}%", y: 10%, radius: 55%, stops: ["{{ colour | mix('#c04be0', 0.6) }}", transparent]}}
  - type: path
    repeat: 2
    x: center
    y: center
    width: "{{ side * (1 + index) }}"
    height: "{{ side * (1 + index) }}"
    rotate: "{{ 90 * (seed + index) % 360 }}"
    stroke: "{{ 'white' if index else '#ffffffa0' }}"
    stroke_width: "{{ (1.3 if index else 0.7) * u }}"
    rounded: true
    d: >-
      M30,38h.01 M13,92h.01 M50,61h.01 M19,11h.01 M8,2h.01 M51,70h.01 M37,97h.01 M7,28h.01 M66,68h.01 M46,35h.01
      M99,22h.01 M13,33h.01 M27,3h.01 M82,33h.01 M34,24h.01 M21,39h.01 M37,80h.01 M93,47h.01 M11,77h.01 M43,85h.01
      M49,64h.01 M31,22h.01 M31,60h.01 M35,11h.01 M70,38h.01 M0,37h.01 M73,90h.01 M39,97h.01 M65,24h.01 M52,54h.01
      M76,36h.01 M55,57h.01 M20,29h.01 M39,33h.01 M5,10h.01 M5,59h.01 M80,35h.01 M66,68h.01 M82,60h.01 M89,43h.01
      M18,86h.01 M25,8h.01 M52,25h.01 M81,80h.01 M56,35h.01 M23,45h.01 M55,95h.01 M75,41h.01 M81,71h.01 M25,41h.01
      M12,7h.01 M90,29h.01 M35,97h.01 M74,78h.01 M30,15h.01 M42,22h.01 M37,58h.01 M3,5h.01 M45,89h.01 M10,36h.01
      M94,86h.01 M41,2h.01 M41,36h.01 M41,19h.01 M99,83h.01 M52,79h.01 M87,9h.01 M37,79h.01 M24,56h.01 M37,17h.01
      M32,48h.01 M76,20h.01 M42,73h.01 M1,46h.01 M5,58h.01 M21,46h.01 M46,37h.01 M73,12h.01 M56,26h.01 M54,26h.01
      M14,7h.01 M7,7h.01 M94,21h.01 M76,86h.01 M19,77h.01 M5,69h.01 M62,74h.01 M31,41h.01 M4,15h.01 M67,37h.01
