import {
  addressName,
  BACKPACK_ADDRESSES,
  BACKPACKS,
  KEYPAD_SHIELD,
  pinName,
  RGB_SHIELD,
  type BackpackName,
} from '../../hardware/pin-map.js';
import type { BreadboardRig, Rig } from '../../hardware/rig.js';
import type { Connection } from '../connection.js';
import { busHangs, noBackpack, noLcdBehind, noRgbShield, wrongBackpack } from '../failures.js';
import { I2cChip } from '../i2c.js';
import { BackpackBus } from '../lcd/backpack-bus.js';
import { Display } from '../lcd/display.js';
import { KeypadShieldBus } from '../lcd/keypad-shield-bus.js';
import { RgbShieldBus } from '../lcd/rgb-shield-bus.js';

export interface FoundLcd {
  readonly display: Display;
  readonly readable: boolean;
  readonly description: string;
  readonly address?: number;
  readonly backpack?: BackpackName;
}

/** Firmware 2.3 takes a delay of 0 for 16 ms, in which its serial buffer overflows. */
const REGISTER_READ_DELAY_US = 1;

/** The likelier map is tried first. lcm1602 reads back like common, so it must be named. */
function mapsToTry(address: number): BackpackName[] {
  return address === 0x20 ? ['mjkdz', 'common', 'electrofun'] : ['common', 'mjkdz', 'electrofun'];
}

/** The chips that answer at these addresses, each as soon as it is found. */
export async function* scan(
  connection: Connection,
  addresses: readonly number[],
): AsyncGenerator<I2cChip> {
  connection.board.i2cConfig(REGISTER_READ_DELAY_US);
  for (const address of addresses) {
    const chip = new I2cChip(connection, address);
    if (await chip.answers()) yield chip;
    if (connection.loss) throw busHangs();
  }
}

/** A lone byte sets a PCF8574's port. Other chips take it for a register, and are left unharmed. */
async function isPcf8574(chip: I2cChip): Promise<boolean> {
  const port = await chip.exchange((askForByte) => {
    chip.write([0]);
    askForByte();
  });
  return port?.[0] === 0;
}

async function tryMap(chip: I2cChip, backpack: BackpackName): Promise<FoundLcd> {
  const { connection, address } = chip;
  const display = new Display(connection, new BackpackBus(chip, BACKPACKS[backpack]));
  const description = `${backpack} backpack at ${addressName(address)}`;
  return { display, readable: await display.isMarked(), description, address, backpack };
}

/** A named map is believed unless another reads back, for the sake of an LCD with RW on ground. */
async function probe(chip: I2cChip, named?: BackpackName): Promise<FoundLcd | undefined> {
  for (const backpack of new Set([...(named ? [named] : []), ...mapsToTry(chip.address)])) {
    const found = await tryMap(chip, backpack);
    if (!found.readable) continue;
    if (named && backpack !== named) throw wrongBackpack(named, backpack);
    return found;
  }
  return named && tryMap(chip, named);
}

async function findBackpack(connection: Connection, rig: BreadboardRig): Promise<FoundLcd> {
  const answering: number[] = [];
  for await (const chip of scan(connection, rig.address ? [rig.address] : BACKPACK_ADDRESSES)) {
    answering.push(chip.address);
    if (!(await isPcf8574(chip))) continue;
    const found = await probe(chip, rig.backpack);
    if (found) return found;
  }
  throw answering.length > 0 ? noLcdBehind(answering) : noBackpack(rig.address);
}

async function findRgbShield(connection: Connection): Promise<FoundLcd> {
  const { address } = RGB_SHIELD;
  for await (const chip of scan(connection, [address])) {
    const display = new Display(connection, new RgbShieldBus(chip));
    if (!(await display.isMarked())) throw noLcdBehind([address]);
    return { display, readable: true, description: 'RGB shield', address };
  }
  throw noRgbShield(address);
}

export function keypadShieldPins(): string {
  const { rs, e, data } = KEYPAD_SHIELD.lcd;
  return `RS ${pinName(rs)}, E ${pinName(e)}, data ${data.map(pinName).join(' ')}`;
}

/** Finds a rig's LCD and resets it. Throws a BoardFailure that says what is missing. */
export async function findLcd(connection: Connection, rig: Rig): Promise<FoundLcd> {
  if (rig.kind === 'breadboard') return findBackpack(connection, rig);
  if (rig.kind === 'rgb-shield') return findRgbShield(connection);
  const display = new Display(connection, new KeypadShieldBus(connection.board));
  return { display, readable: false, description: 'keypad shield' };
}
