name: a blinking LED
program: blink.js
steps:
  - repeat: 2
    steps:
      - pin: { D13: high }
      - pin: { D13: low }
  - type: led.stop().on().isOn # into the REPL
  - output: 'true'
  - pin: { D13: high }
