// For the picture in the README: a vent opens as the air warms.
const five = require('johnny-five');

new five.Board({ debug: false, repl: false }).on('ready', () => {
  const lcd = new five.LCD({ controller: 'PCF8574T' });
  const air = new five.Thermometer({ controller: 'TMP36', pin: 'A0', freq: 50 });
  const vent = new five.Servo({ pin: 10, startAt: 0 });
  const redLed = new five.Led(6);
  const water = new five.Button(2);

  redLed.pulse(1200);
  air.on('change', ({ celsius }) => {
    const angle = five.Fn.constrain(10 * (celsius - 24), 0, 180);
    vent.to(angle);
    lcd.cursor(0, 0).print(`Greenhouse  ${celsius}`).write(0xdf).print('C');
    lcd.cursor(1, 0).print(`Vent ${angle ? 'open' : 'shut'}`.padEnd(16));
  });
  water.on('press', () => console.log(`watered at ${air.celsius} °C`));
});
