name: a 20x4 LCD
program: weather.js
lcd:
  pins: [7, 8, 9, 10, 11, 12]
  size: 20x4
  glyphs: { flake: [0, 21, 14, 31, 14, 21, 0, 0] }
set: { A0: 0.712V } # a TMP36 gives 0.5 V, and 10 mV for each degree
steps:
  - rows: ['Weather station', '', ' 21°C', 'No frost :smile:']
  - set: { A0: 0.535V }
  - expect: 3°C
  - expect: 'Frost!   :flake:'
  - absent: ':smile:'
  - set: { A0: 0.545V }
  - expect: 4°C
  - expect: 'No frost :smile:'
