// A TMP36 on A0, shown on a 20x4 LCD with a glyph of Johnny-Five's and one of its own.
const { Board, LCD, Thermometer } = require('johnny-five');

const DEGREE_SIGN = 0xdf;
const board = new Board();

board.on('ready', () => {
  const lcd = new LCD({ pins: [7, 8, 9, 10, 11, 12], rows: 4, cols: 20 });
  lcd.useChar('smile');
  lcd.createChar('flake', [0, 21, 14, 31, 14, 21, 0, 0]);
  lcd.cursor(0, 0).print('Weather station');

  const thermometer = new Thermometer({ controller: 'TMP36', pin: 'A0', freq: 250 });
  thermometer.on('change', ({ celsius }) => {
    lcd.cursor(2, 0).print(String(celsius).padStart(3)).write(DEGREE_SIGN).print('C');
    lcd.cursor(3, 0).print(celsius > 3 ? 'No frost :smile:' : 'Frost!   :flake:');
  });
});
