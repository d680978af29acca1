name: a span of two, backwards
mode: span-back
seed: 2
steps:
  - press: select
  - watch
  - expect: BACKWARDS
  - answer: correct # enters it from its end
  - expect: CORRECT
  - repeat: 3
    steps:
      - watch
      - answer: wrong
      - expect: WRONG
  - rows: ['SPAN           2', '<MENU     RETRY>']
