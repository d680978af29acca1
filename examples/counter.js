// A small program on the stock Johnny-Five classes: it counts presses on the LCD.
import five from 'johnny-five';

export function startCounter(board) {
  const lcd = new five.LCD({ board, controller: 'PCF8574' });
  const button = new five.Button({ board, pin: 2, isPullup: true });
  let count = 0;
  const draw = () => lcd.cursor(0, 0).print(`Presses: ${count}`);
  button.on('down', () => {
    count++;
    draw();
  });
  draw();
}
