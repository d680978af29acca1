name: an egg timer
program: timer.js
parts:
  start: { type: button, pin: 2, isPullup: true }
  digits: { type: ht16k33-digits }
  driver: { type: pca9685 }
  flag: { type: servo, on: driver, pin: 0 }
steps:
  - see: { digits: '3:00', flag: 0deg }
    for: 2s
  - press: start
  - see: { digits: '2:59' }
  - press: start # starts again from the top
  - see: { flag: 90deg } # these three minutes take a few seconds
    after: 180s
    timeout: 181s
  - see: { digits: '0:00' }
    for: 2s
  - press: start
  - see: { digits: '2:58', flag: 0deg }
