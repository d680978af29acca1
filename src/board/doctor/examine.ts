import { Failure } from '../../engine/failure.js';
import { FIRMATA_BAUD, type Line, type Port } from '../../hardware/line.js';
import { addressName, BACKPACK_ADDRESSES } from '../../hardware/pin-map.js';
import type { Rig } from '../../hardware/rig.js';
import { makeFrame } from '../../lcd/frame.js';
import { Connection } from '../connection.js';
import { BoardFailure, boardWentAway, NoFirmata, type Link } from '../failures.js';
import type { Display } from '../lcd/display.js';
import { heldButtons } from '../rigs/attach-buttons.js';
import { findLcd, keypadShieldPins, scan, type FoundLcd } from '../rigs/find-lcd.js';
import { overhear } from './overhear.js';
import { PressSensor } from './press-sensor.js';

export const TEST_FRAME = makeFrame('MEMORUNO DOCTOR', '←↑→↓● LCD OK');

export interface Patient {
  readonly connection: Connection;
  readonly display: Display;
  readonly sensor: PressSensor;
}

export interface Examination {
  readonly port: Port;
  /** How the port is listed. */
  readonly portDescription: string;
  readonly rig: Rig;
  readonly signal: AbortSignal;
  readonly passed: (link: Link, finding: string) => void;
  /** Runs once every link holds, while the board is still connected. */
  readonly whenSound?: (patient: Patient) => Promise<void>;
}

const OPENING_LINKS = ['port', 'permission', 'busy'] as const;

/** One open tests three links. Those before the one that broke have held. */
async function open({ port, portDescription, passed }: Examination): Promise<Line> {
  const findings = {
    port: portDescription,
    permission: 'granted',
    busy: 'no other program has the port',
  };
  let broken: Link | undefined;
  try {
    return await port.open(FIRMATA_BAUD);
  } catch (error) {
    broken = error instanceof BoardFailure ? error.link : 'port';
    throw error;
  } finally {
    for (const link of OPENING_LINKS) {
      if (link === broken) break;
      passed(link, findings[link]);
    }
  }
}

function lcdFinding({ readable, description }: FoundLcd, rig: Rig): string {
  if (readable) return `${description}: written and read back`;
  const pins = rig.kind === 'keypad-shield' ? ` (${keypadShieldPins()})` : '';
  return `${description}${pins}: written, but it cannot be read back, so look at it`;
}

async function examineRig(connection: Connection, examination: Examination): Promise<void> {
  const { rig, passed, whenSound } = examination;
  passed('firmware', connection.firmware);

  if (rig.kind !== 'keypad-shield') {
    const addresses: number[] = [];
    for await (const { address } of scan(connection, BACKPACK_ADDRESSES)) addresses.push(address);
    if (addresses.length > 0) passed('i2c', `${addresses.map(addressName).join(', ')} answers`);
  }

  const lcd = await findLcd(connection, rig);
  lcd.display.loadGlyphs();
  await lcd.display.show(TEST_FRAME);
  passed('lcd', lcdFinding(lcd, rig));

  const sensor = await PressSensor.attach(connection, rig);
  if (connection.loss) throw boardWentAway();
  const reading = rig.kind === 'keypad-shield' ? ` A0 reads ${sensor.signal}.` : '';
  const held = heldButtons(rig, sensor.held);
  if (held) throw new BoardFailure(held.link, held.finding + reading, held.fix);
  passed('buttons', 'none is stuck down');

  await whenSound?.({ connection, display: lcd.display, sensor });
}

async function withSketchOutput(
  failure: NoFirmata,
  { port, signal }: Examination,
): Promise<Failure> {
  const heard = failure.heardBytes ? await overhear(port, signal) : null;
  if (!heard) return failure;
  const lines = heard.lines.map((line) => `\n  > ${line}`).join('');
  return new BoardFailure(
    'firmware',
    `Another sketch is running. At ${heard.baud} baud it prints:${lines}`,
    failure.fix,
  );
}

/** Walks the chain from the port to the buttons, and throws a BoardFailure at the first break. */
export async function examine(examination: Examination): Promise<void> {
  const line = await open(examination);
  let connection: Connection | undefined;
  try {
    connection = await Connection.open(line, examination.port.name, examination.signal);
    await examineRig(connection, examination);
  } catch (error) {
    if (!(error instanceof NoFirmata)) throw error;
    await line.close();
    throw await withSketchOutput(error, examination);
  } finally {
    connection?.release();
    await line.close();
  }
}
