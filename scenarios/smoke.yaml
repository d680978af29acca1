# For a newly wired rig: every button, every cell of the LCD, and one short round.
name: smoke test
seed: 1
steps:
  - rows: ['<STORY PRACTICE>', '    ^EEPROM']
  - press: up
  - rows: ['RESET RANKING?', '<NO   SELECT:YES']
  - press: left
  - expect: PRACTICE
  - press: right
  - rows: ['SELECT: START', '<MENU  SETTINGS>']
  - press: right
  - expect: ↕M = 2
  - press: right
  - press: down
  - expect: ↕N = 2
  - press: select
  - watch
  - answer: correct
  - expect: CORRECT
