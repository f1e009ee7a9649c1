# Every panel of a stand, in its row's colour. Any line on it would be taken for a cut.
elements:
  - {type: rect, if: "{{ not low_ink }}", fill: "{{ colour | default('') | trim or '#4a4f5a' }}"}
