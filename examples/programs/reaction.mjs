// A reaction timer, as an ES module: press the button on D2 as soon as the LED on D8 lights.
import five from 'johnny-five';

const board = new five.Board({ repl: false });

// A test sets WAIT_MS, so that every run is alike.
const waitMs = () => Number(process.env.WAIT_MS ?? 2000 + Math.random() * 500);

board.on('ready', () => {
  const lcd = new five.LCD({ controller: 'PCF8574' });
  const led = new five.Led(8);
  const button = new five.Button({ pin: 2, isPullup: true });
  let state = 'idle';
  let timer;
  let litAt;

  const show = (text) => lcd.clear().print(text);
  button.on('down', () => {
    if (state === 'idle') {
      state = 'waiting';
      show('Wait for it');
      timer = setTimeout(light, waitMs());
      return;
    }
    clearTimeout(timer);
    led.off();
    const seconds = (Date.now() - litAt) / 1000;
    show(state === 'lit' ? `Time: ${seconds.toFixed(1)} s` : 'Too soon');
    state = 'idle';
  });

  function light() {
    state = 'lit';
    litAt = Date.now();
    led.on();
  }

  show('Press to start');
});
