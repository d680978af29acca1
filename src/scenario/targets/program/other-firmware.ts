// Parts that Johnny-Five has classes for, and that StandardFirmata cannot drive.
import { SET_PIN_MODE, START_SYSEX } from '../../../hardware/firmata.js';

/** Each with its sysex commands and its pin mode. */
const PARTS = [
  {
    name: 'an ultrasonic sensor such as the HC-SR04',
    firmware: 'PingFirmata',
    commands: [0x75],
    mode: 0x75,
    complaint: /upload PingFirmata/,
  },
  {
    name: 'a stepper motor',
    firmware: 'AdvancedFirmata or ConfigurableFirmata',
    commands: [0x72, 0x62],
    mode: 0x08,
    complaint: /Stepper is not supported/,
  },
  {
    name: 'a 1-Wire sensor such as the DS18B20',
    firmware: 'ConfigurableFirmata',
    commands: [0x73],
    mode: 0x07,
    complaint: /1-Wire device search/,
  },
];

function adviceOn({ name, firmware }: (typeof PARTS)[number]): string {
  return `The program uses ${name}. StandardFirmata cannot drive that, on a real board either: it needs ${firmware}.`;
}

/** For bytes on their way to the board. */
export function refusalOf(bytes: Uint8Array): string | undefined {
  const asksFor = ({ commands, mode }: (typeof PARTS)[number]) =>
    bytes.some((byte, at) =>
      byte === START_SYSEX
        ? commands.includes(bytes[at + 1] ?? 0)
        : byte === SET_PIN_MODE && bytes[at + 2] === mode,
    );
  const part = PARTS.find(asksFor);
  return part && adviceOn(part);
}

/** Johnny-Five refuses some of them itself, before a byte is sent. */
export function refusalsIn(output: string): string[] {
  return PARTS.filter(({ complaint }) => complaint.test(output)).map(adviceOn);
}
