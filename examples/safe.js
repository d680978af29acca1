// Crack the safe: find three arrows by trial. A wrong one sends you back to the start.
import { openRig } from 'memoruno/rig';

const ARROWS = { left: '←', up: '↑', right: '→', down: '↓' };
const randomArrow = () => Object.keys(ARROWS)[Math.floor(Math.random() * 4)];
/** The first safe is always the same, so that safe.yaml can open it. */
const FIRST_CODE = ['up', 'left', 'down'];

const rig = await openRig({ port: process.argv[2] });
let code, found, slips;

function draw(top, effects) {
  const dials = code.map((button, place) => (place < found ? ARROWS[button] : '_'));
  rig.show({ rows: [top, `${dials.join(' ')}  SLIPS ${slips}`], ...effects });
}

function lock(newCode) {
  [code, found, slips] = [newCode, 0, 0];
  draw('CRACK THE SAFE');
}

rig.on('press', (button) => {
  if (button === 'select') return lock(code.map(randomArrow));
  if (found === code.length) return;
  if (button !== code[found]) {
    [found, slips] = [0, slips + 1];
    return draw('NO. START AGAIN', { cue: 'wrong', light: 'red' });
  }
  found++;
  if (found < code.length) draw('CLICK', { cue: button });
  else draw('OPEN! ● LOCKS IT', { cue: 'best', light: 'green' });
});
rig.on('lost', (reason) => console.log(reason));
process.once('SIGINT', () => rig.close());
lock(FIRST_CODE);
