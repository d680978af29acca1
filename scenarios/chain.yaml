name: a chain of two
mode: chain
seed: 2
steps:
  - rows: ['↕CHAIN', '<BACK  SELECT:GO']
  - press: select
  - repeat: 2
    steps:
      - watch
      - answer: correct
      - expect: CORRECT
  - watch
  - answer: wrong
  - rows: ['CHAIN          2', '<MENU     RETRY>']
  - press: up # shows the mistake
  - expect: '['
