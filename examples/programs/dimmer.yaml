name: a dimmer
program: dimmer.js
set: { A0: 256 } # where the knob is when the program starts
steps:
  - pin: { D9: 25% }
  - set: { A0: 512 }
  - output: level 512
  - pin: { D9: 50% }
  - set: { A0: 0 }
  - pin: { D9: low }
  - set: { A0: 1023 }
  - pin: { D9: high }
