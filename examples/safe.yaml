name: A game on memoruno/rig
program: safe.js
steps:
  - rows: [CRACK THE SAFE, _ _ _  SLIPS 0]
  - press: up
  - expect: CLICK
  - press: right
  - rows: [NO. START AGAIN, _ _ _  SLIPS 1]
  - press: up
  - unplug
  - output: unplugged
  - replug
  - expect: CLICK
  - press: left
  - press: down
  - expect: OPEN!
  - press: select
  - expect: SLIPS 0
