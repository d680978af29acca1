import { ReadlineParser } from '@serialport/parser-readline';
import type { Port } from '../../hardware/line.js';

const USUAL_BAUD_RATES = [9600, 115_200, 57_600, 38_400, 19_200];
/** Each open resets the board, and its bootloader takes up to 1.5 s. */
const LISTEN_MS = 2500;
const MOST_LINES = 3;
const LONGEST_LINE = 80;
/** At the wrong rate, bytes are seldom plain text for a whole line. */
const READABLE = /^[\t\x20-\x7e]+$/;

async function linesAt(port: Port, baud: number): Promise<string[]> {
  const line = await port.open(baud);
  const lines: string[] = [];
  await new Promise<void>((resolve) => {
    const timer = setTimeout(resolve, LISTEN_MS);
    line.stream.pipe(new ReadlineParser()).on('data', (text: string) => {
      if (READABLE.test(text.trim())) lines.push(text.trim().slice(0, LONGEST_LINE));
      if (lines.length < MOST_LINES) return;
      clearTimeout(timer);
      resolve();
    });
  });
  await line.close();
  return lines.slice(0, MOST_LINES);
}

/** What a sketch that is not Firmata prints, and at which rate. */
export async function readSketchOutput(
  port: Port,
  signal: AbortSignal,
): Promise<{ baud: number; lines: string[] } | null> {
  for (const baud of USUAL_BAUD_RATES) {
    const lines = signal.aborted ? [] : await linesAt(port, baud);
    if (lines.length > 0) return { baud, lines };
  }
  return null;
}
