name: EEPROM resets the ranking
seed: 5
steps:
  # Put a score into the ranking.
  - press: left
  - press: right
  - press: up
  - press: select
  - watch
  - answer: correct
  - expect: <SAVE
  - wait: 600ms
  - press: left
  - press: select
  - expect: 1. AAA
  # Go home and reset it.
  - press: left
  - press: up
  - press: up
  - expect: RESET RANKING?
  - press: select
  - press: left
  - press: left
  - rows: ['↕1. ---        0', '<BACK']
  - absent: AAA
