import { z } from 'zod';
import { MAX_READING, PIN_COUNT } from '../../hardware/pins.js';
import { ACTIONS, type Command } from '../protocol.js';

const name = z.string().max(100);
const pin = z
  .int()
  .min(0)
  .max(PIN_COUNT - 1);

const COMMAND = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('set'),
    part: name,
    input: name,
    value: z.union([z.boolean(), z.number(), name]),
  }),
  z.strictObject({ type: z.literal('hold'), pin, reading: z.int().min(0).max(MAX_READING) }),
  z.strictObject({ type: z.literal('mark'), part: name.optional(), pin: pin.optional() }),
  z.strictObject({ type: z.literal('act'), action: z.enum(ACTIONS) }),
]);

/** Undefined if the text is no command. */
export function readCommand(text: string): Command | undefined {
  try {
    return COMMAND.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}
