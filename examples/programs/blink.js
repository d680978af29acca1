// Blinks the Uno's own LED, and offers it in the REPL.
const { Board, Led } = require('johnny-five');

const board = new Board();

board.on('ready', () => {
  const led = new Led(13);
  led.blink(250);
  board.repl.inject({ led });
});
