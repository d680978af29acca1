name: a reaction timer
program: reaction.mjs
env: { WAIT_MS: 2200 }
steps:
  - expect: Press to start
  - press: up # the button from D2 to ground
  - press: up
  - expect: Too soon
  - press: up
  - expect: Wait for it
  - pin: { D8: high }
  - press: up
  - expect: 'Time:'
  - pin: { D8: low }
