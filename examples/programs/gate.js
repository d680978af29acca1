// Each press of a button on D2 opens or shuts a gate, with a servo on D10.
const five = require('johnny-five');

const board = new five.Board();

board.on('ready', function () {
  const servo = new five.Servo({ pin: 10, startAt: 0 });
  const button = new five.Button(2);
  let isOpen = false;

  button.on('press', () => {
    isOpen = !isOpen;
    servo.to(isOpen ? 90 : 0);
    console.log(isOpen ? 'open' : 'shut');
  });
  this.repl.inject({ servo });
});
