import type { BoardPanel } from '../../board/board-panel.js';
import type { Circuit } from '../../circuit/circuit.js';
import { displaysOf, keyNamed } from '../../circuit/kinds.js';
import { rigCircuit } from '../../circuit/rig/rig-circuit.js';
import type { Frame } from '../../hardware/lcd/frame.js';
import { encodeCell, GLYPHS } from '../../hardware/lcd/glyphs.js';
import type { SimulatedUno } from '../../simulator/simulated-uno.js';
import { openPage, type PageOptions } from '../server/open-page.js';
import type { PageServer } from '../server/page-server.js';
import { SharedState } from '../server/shared-state.js';
import { Hands } from './hands.js';
import { showShorts, showUno } from './show-uno.js';

const GLYPH_MEMORY = GLYPHS.flatMap(({ dots }) => dots);

/** A real board cannot be looked into, so this is what it was told to show, and what it reported. */
function mirror(state: SharedState, panel: BoardPanel, circuit: Circuit): void {
  const [lcd] = displaysOf(circuit);
  const change = (id: string, values: object) =>
    state.set(`part:${id}`, { ...state.get(`part:${id}`), ...values });
  const showFrame = ({ rows, light }: Frame) => {
    const codes = rows.map((row) => Array.from(row, encodeCell));
    if (lcd)
      change(lcd.id, { text: rows, codes, glyphMemory: GLYPH_MEMORY, light, backlight: true });
  };
  const showKey = (name: string, isDown: boolean) => {
    const key = keyNamed(circuit, name);
    if (key) change(key.id, { [key.input]: isDown });
  };
  panel.on('frame', showFrame);
  panel.on('press', (button) => showKey(button, true));
  panel.on('release', (button) => showKey(button, false));
  showFrame(panel.frame);
}

/** Opens a page with a rig on its breadboard, until its panel closes. A simulated one can be played. */
export async function showRig(
  title: string,
  { panel, simulator }: { readonly panel: BoardPanel; readonly simulator?: SimulatedUno },
  options: PageOptions,
): Promise<PageServer> {
  const state = new SharedState();
  const circuit = simulator?.circuit ?? rigCircuit(panel.rig);
  state.set('drawn', { circuit, rig: panel.rig });
  state.set('about', {
    title,
    board: simulator?.name ?? panel.description,
    isSimulated: simulator !== undefined,
    actions: simulator ? ['reset', 'unplug', 'replug'] : [],
  });
  state.set('status', { kind: 'running' });
  panel.on('lost', (text) => state.set('status', { kind: 'paused', text }));
  panel.on('back', () => state.set('status', { kind: 'running' }));

  const page = await openPage(state, options);
  panel.on('close', () => page.close());
  if (simulator) {
    const hands = new Hands(simulator, state);
    showUno(state, simulator);
    showShorts(state, simulator);
    page.on('command', (command, tab) => hands.obey(command, tab));
    page.on('left', (tab) => hands.letGo(tab));
  } else {
    mirror(state, panel, circuit);
  }
  return page;
}
