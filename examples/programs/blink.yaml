name: a blinking LED
program: blink.js
steps:
  - pin: { D13: 2Hz }
    for: 2s
  - type: led.stop().on().isOn # into the REPL
  - output: 'true'
  - pin: { D13: high }
    for: 1s
