import { rigCircuit } from '../src/circuit/rig/rig-circuit.js';
import { BoardPanel } from '../src/board/board-panel.js';
import { namedRig } from '../src/circuit/rig/rig.js';
import { SimulatedUno } from '../src/simulator/simulated-uno.js';
import { ms, row } from './report.js';

export async function benchStart(): Promise<void> {
  const uno = await SimulatedUno.start({ circuit: rigCircuit(namedRig()) });
  const startedAt = performance.now();
  const panel = await BoardPanel.open(uno, namedRig(), { warn: console.error });
  const readyMs = performance.now() - startedAt;
  await panel.close();
  await uno.stop();
  row('Port opened to rig ready, with no reset', ms(readyMs), { text: '1 s', met: readyMs < 1000 });
}
