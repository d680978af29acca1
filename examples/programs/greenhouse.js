// Opens a vent when it is too hot, shows damp air on a bar of LEDs, and has a lamp for the verdict.
const { Board, Hygrometer, Led, Servo, ShiftRegister, Thermometer } = require('johnny-five');

const LIMIT = Number(process.env.LIMIT ?? 25);
/** It closes this much below the limit, so that it does not flap. */
const MARGIN = 2;
const board = new Board();

board.on('ready', () => {
  const lamp = new Led.RGB({ pins: [3, 5, 6] });
  const vent = new Servo({ pin: 10, startAt: 0 });
  const bar = new ShiftRegister({ pins: { data: 2, clock: 4, latch: 7 } });

  new Thermometer({ controller: 'TMP36', pin: 'A0', freq: 250 }).on('change', ({ celsius }) => {
    if (celsius > LIMIT) {
      vent.to(90);
      lamp.color('#ff8000');
    } else if (celsius <= LIMIT - MARGIN) {
      vent.to(0);
      lamp.color('green');
    }
  });

  new Hygrometer({ controller: 'BME280' }).on('change', ({ relativeHumidity }) => {
    const lit = Math.round((8 * relativeHumidity) / 100);
    bar.send(2 ** lit - 1);
  });
});
