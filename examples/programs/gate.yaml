name: a servo on a button
program: gate.js
steps:
  - pin: { D10: 600us }
  - press: D2
  - output: open
  - pin: { D10: 1500us }
  - press: D2
  - pin: { D10: 600us }
