name: a story game into the ranking
seed: 3
steps:
  - press: left
  - expect: RANKING
  - press: right
  - press: up
  - rows: ['↕HARD     M4 N7', '<BACK  SELECT:GO']
  - press: select
  - watch
  - answer: correct
  - rows: ['CORRECT       84', '<SAVE      NEXT>']
  - wait: 600ms
  - press: left
  - expect: NAME ↕AAA
  - press: right
  - press: up
  - press: right
  - press: down
  - press: select
  - rows: ['↕1. ABZ       84', '<BACK']
