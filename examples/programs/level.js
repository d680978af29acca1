// A spirit level: a bubble of four dots on a matrix moves as an MPU6050 is tilted.
const { Accelerometer, Board, Led } = require('johnny-five');

const board = new Board();

/** The first of the bubble's two rows or columns. 0.5 g takes it to the edge. */
const placeFor = (g) => Math.max(0, Math.min(6, 3 + Math.round(6 * g)));

board.on('ready', () => {
  const matrix = new Led.Matrix({ pins: { data: 8, clock: 11, cs: 12 } });
  let drawn = '';

  new Accelerometer({ controller: 'MPU6050' }).on('change', ({ x, y }) => {
    const [left, top] = [placeFor(x), placeFor(y)];
    const rows = Array(8)
      .fill(0)
      .fill(0b11000000 >> left, top, top + 2);
    // A picture takes 0.2 s to send, so only a new one is drawn.
    if (String(rows) !== drawn) matrix.draw(rows);
    drawn = String(rows);
  });
});
