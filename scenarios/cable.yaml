# On a real rig, unplug and replug are reported as skipped.
name: a pulled cable
seed: 11
steps:
  - press: right
  - press: select
  - expect: 2/3
  - unplug
  - replug
  - watch # the round is shown afresh
  - answer: correct
  - expect: CORRECT
