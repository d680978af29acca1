import type { Failure } from '../../errors/failure.js';
import { makeFrame } from '../../hardware/lcd/frame.js';
import { FIRMATA_BAUD, type Line, type Port } from '../../hardware/line.js';
import { BACKPACK_ADDRESSES } from '../../hardware/backpacks.js';
import { kindOf } from '../../circuit/rig/fittings/table.js';
import { addressName, pinName } from '../../hardware/pins.js';
import type { Rig } from '../../circuit/rig/rig.js';
import { Connection } from '../connection.js';
import { BoardFailure, boardWentAway, NoFirmata, type Link } from '../failures.js';
import { findLcd } from '../find-lcd.js';
import { scan } from '../i2c.js';
import type { Display } from '../lcd/display.js';
import { Healer } from '../lcd/healer.js';
import { heldButtons, type ExtraDriver, type FoundLcd, type InputDriver } from '../parts/driver.js';
import { driversOf } from '../parts/table.js';
import { PressSensor } from './press-sensor.js';
import { readSketchOutput } from './sketch-output.js';

export const TEST_FRAME = makeFrame('MEMORUNO DOCTOR', '←↑→↓● LCD OK');

export interface SoundRig {
  readonly connection: Connection;
  readonly display: Display;
  readonly input: InputDriver;
  readonly extras: readonly ExtraDriver[];
  readonly sensor: PressSensor;
}

export interface Examination {
  readonly port: Port;
  /** How the port is listed. */
  readonly portDescription: string;
  readonly rig: Rig;
  readonly signal: AbortSignal;
  readonly passed: (link: Link, finding: string) => void;
  readonly whenLcdIsUp?: () => Promise<void>;
  /** Runs once every link holds, while the board is still connected. */
  readonly whenSound?: (sound: SoundRig) => Promise<void>;
}

const OPENING_LINKS = ['port', 'permission', 'busy'] as const;

/** One open tests three links. Those before the one that broke have held. */
async function open({ port, portDescription, passed }: Examination): Promise<Line> {
  const findings = {
    port: portDescription,
    permission: 'granted',
    busy: 'it opens, and no other program has locked it',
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

function lcdFinding({ readable, description }: FoundLcd): string {
  return readable
    ? `${description}: written and read back`
    : `${description}: written, but it cannot be read back, so look at it`;
}

async function examineRig(connection: Connection, examination: Examination): Promise<void> {
  const { rig, passed, whenSound } = examination;
  passed('firmware', connection.firmware);

  const { display, input, extras } = driversOf(rig);
  const answering: number[] = [];
  if (display.addresses.length > 0) {
    for await (const { address } of scan(connection, BACKPACK_ADDRESSES)) answering.push(address);
  }
  const lcd = await findLcd(connection, display).finally(() => {
    if (answering.some((address) => display.addresses.includes(address))) {
      passed('i2c', `${answering.map(addressName).join(', ')} answers`);
    }
  });
  await lcd.display.show(TEST_FRAME);
  if (connection.loss) throw boardWentAway();
  passed('lcd', lcdFinding(lcd));
  // So that a wire can be mended, or the contrast set, while the text is looked for.
  void new Healer(connection, lcd.display, lcd.readable).run();
  await examination.whenLcdIsUp?.();
  if (connection.loss) throw boardWentAway();

  const sensor = await PressSensor.attach(connection, input);
  if (connection.loss) throw boardWentAway();
  const held = heldButtons(input, sensor.resting);
  if (held) throw held;
  passed('buttons', 'none is stuck down');

  const extraClaims = rig.extras.flatMap((extra) => kindOf(extra).claims(extra));
  if (extraClaims.length > 0) {
    const where = extraClaims.map(({ use, pin }) => `${use} on ${pinName(pin)}`).join(', ');
    passed('extras', `${where}: software cannot see or hear them`);
  }

  await whenSound?.({ connection, display: lcd.display, input, extras, sensor });
}

async function withSketchOutput(
  failure: NoFirmata,
  { port, signal }: Examination,
): Promise<Failure> {
  const heard = failure.bytesHeard > 0 ? await readSketchOutput(port, signal) : null;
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
    await connection?.leave();
    await line.close();
  }
}
