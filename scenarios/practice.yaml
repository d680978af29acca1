name: practice, right and wrong
seed: 7
steps:
  - expect: PRACTICE
  - press: right
  - press: right
  - hold: up # a held button repeats, up to the limit
    for: 1500ms
  - expect: M = 5
  - press: select
  - watch
  - answer: correct
  - rows: ['CORRECT', '<MENU      NEXT>']
  - wait: 600ms # a result ignores presses for its first 500 ms
  - press: right
  - expect: /4
  - watch
  - answer: wrong
  - rows: ['WRONG', '<MENU     RETRY>']
  - wait: 600ms
  - press: left
  - expect: PRACTICE
