name: a greenhouse's vent and humidity bar
program: greenhouse.js
env: { LIMIT: 28 }
parts:
  heat: { type: tmp36, pin: A0 }
  lamp: { type: rgb-led, pins: [3, 5, 6] }
  vent: { type: servo, pin: 10 }
  bar: { type: 74hc595, pins: { data: 2, clock: 4, latch: 7 } }
  air: { type: bme280, address: 0x77 }
set: { heat: 20C, air: { humidity: 40% } }
steps:
  - see: { vent: 0deg, lamp: green, bar: '00000111' }
  - set: { heat: 28C }
  - see: { vent: 0deg }
    for: 1s
  - set: { heat: 29C, air: { humidity: 85% } }
  - see: { vent: 90deg, lamp: '#ff8000', bar: '01111111' }
    timeout: 1s
  - set: { heat: 27C } # under the limit, but not by enough
  - see: { vent: 90deg }
    for: 1s
  - set: { heat: 26C }
  - see: { vent: 0deg, lamp: green }
    timeout: 1s
