name: a reaction timer
program: reaction.mjs
env: { WAIT_MS: 2200 }
steps:
  - expect: Press to start
  - press: up # the button from D2 to ground
  - press: up
  - expect: Too soon
  - pin: { D8: low }
    for: 3s
  - press: up
  - expect: Wait for it
  - pin: { D8: high }
    after: 2s
    timeout: 2.2s
  - wait: 1.4s
  - press: up
  - expect: 'Time: 1.4 s'
  - pin: { D8: low }
