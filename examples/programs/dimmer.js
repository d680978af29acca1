// A potentiometer on A0 dims an LED on D9.
const { Board, Led, Sensor } = require('johnny-five');

const board = new Board();

board.on('ready', () => {
  const knob = new Sensor('A0');
  const led = new Led(9);

  knob.on('change', () => {
    led.brightness(knob.scaleTo(0, 255));
    console.log(`level ${knob.value}`);
  });
});
