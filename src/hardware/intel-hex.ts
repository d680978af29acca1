export const ERASED = 0xff;

const DATA = 0;
const END_OF_FILE = 1;
/** The records that set a base address, and what their value is multiplied by. */
const BASE_SCALES: Partial<Record<number, number>> = { 2: 16, 4: 65_536 };
/** The length, two address bytes, the type and the checksum. */
const OVERHEAD = 5;

/** The bytes from address 0 to the last one used. Throws a reason if any record is not sound. */
export function parseIntelHex(text: string, capacity: number): Uint8Array {
  const image = new Uint8Array(capacity).fill(ERASED);
  let base = 0;
  let size = 0;
  for (const [index, rawLine] of text.split(/\r\n|\r|\n/).entries()) {
    const line = rawLine.trim();
    if (line === '') continue;
    const where = `line ${index + 1}`;
    if (!/^:([0-9a-f]{2}){5,260}$/i.test(line)) throw new Error(`${where} is not Intel HEX`);
    const record = Buffer.from(line.slice(1), 'hex');
    const sum = record.reduce((total, byte) => total + byte, 0);
    if (record.length !== record.readUInt8(0) + OVERHEAD || sum % 256 !== 0) {
      throw new Error(`${where} is damaged (its length or checksum is wrong)`);
    }
    const type = record.readUInt8(3);
    const scale = BASE_SCALES[type];
    const data = record.subarray(4, -1);
    if (type === END_OF_FILE) {
      if (size === 0) throw new Error('it holds no program');
      return image.slice(0, size);
    } else if (type === DATA) {
      const address = base + record.readUInt16BE(1);
      size = Math.max(size, address + data.length);
      if (size > capacity) throw new Error(`it is too large: ${where} is past ${capacity} bytes`);
      image.set(data, address);
    } else if (scale) {
      base = scale * data.reduce((value, byte) => value * 256 + byte, 0);
    }
  }
  throw new Error('it is cut short (it has no end-of-file record)');
}
