// A simulated Uno on a serial device, for trying `--port` with no board. It needs socat.
import { rigCircuit } from '../src/circuit/rig/rig-circuit.js';
import { createInterface } from 'node:readline';
import { Command } from 'commander';
import { rigOptions } from '../src/command/rig-options.js';
import { BUTTONS } from '../src/hardware/buttons.js';
import { chooseRig, type RigChoices } from '../src/circuit/rig/choose-rig.js';
import { readImage, standardFirmataPath } from '../src/hardware/firmware.js';
import { frameLines } from '../src/hardware/lcd/frame.js';
import { ACTIONS } from '../src/simulator/protocol.js';
import { SimulatedUno } from '../src/simulator/simulated-uno.js';
import { bridge } from './serial-bridge.js';

const SETTLED_MS = 80;

const program = new Command('npm run serve-uno --')
  .argument('<path>', 'where the serial device is to appear')
  .option('--blank', 'start with no sketch')
  .option('--hex <file>', 'start with this image')
  .option('--jumpers', 'fit the loopback jumpers');
for (const option of rigOptions()) program.addOption(option);
const values = program.parse().opts<RigChoices & { blank?: true; hex?: string; jumpers?: true }>();
const [path = ''] = program.args;
const uno = await SimulatedUno.start({
  image: values.blank ? new Uint8Array() : readImage(values.hex ?? standardFirmataPath()),
  circuit: rigCircuit(chooseRig(values), { jumpers: values.jumpers ? BUTTONS : [] }),
});
const unplug = await bridge(uno, path);

let printTimer: NodeJS.Timeout | undefined;
uno.on('lcd', (lcd) => {
  clearTimeout(printTimer);
  printTimer = setTimeout(() => console.log(`${frameLines(lcd).join('\n')}\n`), SETTLED_MS);
});

const help = `Type a button (${BUTTONS.join(', ')}) or a fault (${ACTIONS.join(', ')}). Ctrl-D ends.`;
console.log(`A simulated Uno is on ${path}. ${help}`);
for await (const line of createInterface({ input: process.stdin })) {
  const button = BUTTONS.find((name) => name === line.trim());
  const action = ACTIONS.find((name) => name === line.trim());
  if (button) await uno.tap(button);
  else if (action) await uno.act(action);
  else console.log(help);
}
await unplug();
await uno.stop();
