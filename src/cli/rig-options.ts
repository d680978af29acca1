import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Button } from '../games/arrows/settings.js';
import {
  BACKPACK_ADDRESSES,
  BACKPACK_NAMES,
  FIRST_ANALOG_PIN,
  FREE_PINS,
  LADDER_NAMES,
  WIRING_ORDER,
  type PerButton,
} from '../hardware/pin-map.js';
import { RIG_KINDS } from '../hardware/rig.js';
import { choiceOption } from './options.js';

function parseAddress(text: string): number {
  // Scanners print hex, with or without the 0x. Only 38 and 39 are valid in decimal too.
  const asHex = BACKPACK_ADDRESSES.find((known) => known === Number(`0x${text}`));
  const address = BACKPACK_ADDRESSES.find((known) => known === Number(text));
  if (asHex && address)
    throw new InvalidArgumentError('That could be hex or decimal: write 0x before a hex address.');
  if (asHex) return asHex;
  if (address) return address;
  throw new InvalidArgumentError('A backpack is at 0x20 to 0x27, or 0x38 to 0x3F.');
}

function parsePin(text: string): number {
  const [, letter, digits] = /^([da]?)(\d+)$/.exec(text) ?? [];
  const number = Number(digits) + (letter === 'a' ? FIRST_ANALOG_PIN : 0);
  const pin = FREE_PINS.find((free) => free === number);
  if (pin) return pin;
  throw new InvalidArgumentError(`"${text}" is no pin for a button: use D2 to D12, or A0 to A3.`);
}

function parsePins(text: string): PerButton<number> {
  const pins = text
    .toLowerCase()
    .trim()
    .split(/[\s,]+/)
    .map(parsePin);
  if (pins.length !== WIRING_ORDER.length || new Set(pins).size !== pins.length) {
    throw new InvalidArgumentError(
      'Give five different pins, for UP,DOWN,LEFT,RIGHT,SELECT: 2,3,4,5,6.',
    );
  }
  return Object.fromEntries(WIRING_ORDER.map((button, index) => [button, pins[index]])) as Record<
    Button,
    number
  >;
}

export function portOption(): Option {
  return new Option(
    '--port <path>',
    "the board's serial port, such as /dev/ttyACM0 or COM3",
  ).argParser((path) => {
    if (path.trim() === '')
      throw new InvalidArgumentError('Name a port: `memoruno doctor` lists them.');
    return path;
  });
}

export function addRigOptions(command: Command): Command {
  return command
    .addOption(choiceOption('--rig <kind>', 'what is wired to the Uno', RIG_KINDS))
    .option(
      '--address <hex>',
      "the backpack's I2C address, if it should not be searched for",
      parseAddress,
    )
    .addOption(choiceOption('--backpack <map>', "the backpack's pin map", BACKPACK_NAMES))
    .option(
      '--pins <list>',
      'the pins of UP,DOWN,LEFT,RIGHT,SELECT (default: 2,3,4,5,6)',
      parsePins,
    )
    .addOption(choiceOption('--ladder <preset>', "the keypad shield's resistors", LADDER_NAMES));
}
