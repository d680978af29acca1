import { SerialPort } from 'serialport';

export interface PortInfo {
  readonly path: string;
  /** Vendor and product, as in `2341:0043`. Null for a port that is not USB. */
  readonly usbId: string | null;
  readonly serialNumber: string | null;
  /** What the id says that it is, if it may be an Uno. */
  readonly device: string | null;
}

const R4 = 'Uno R4, untested';
const MEGA = 'Mega, untested';

/** Best first. A bridge chip's id names the chip, not the board: only the handshake confirms. */
const KNOWN_DEVICES: readonly [device: string, ...usbIds: string[]][] = [
  ['Arduino Uno', '2341:0043', '2341:0001', '2341:0243', '2a03:0043', '2341:006a'],
  ['Arduino Uno Mini', '2341:0062'],
  ['CH340 clone', '1a86:7523'],
  ['CH9102 clone', '1a86:55d4'],
  ['FTDI clone', '0403:6001', '0403:6015'],
  ['CP210x clone', '10c4:ea60'],
  [R4, '2341:0069', '2341:0369', '2341:1002', '2341:006d'],
  [MEGA, '2341:0010', '2341:0042', '2341:0210', '2341:0242', '2a03:0010', '2a03:0042'],
];

/** For a board that is known not to take the Uno's image: what is known, and what to do. */
export function whyNotFlashed({ device }: PortInfo): string | undefined {
  if (device === R4) {
    return (
      'This is an Uno R4, an ARM board that cannot run this image. Upload a Firmata with the Arduino IDE: ' +
      'where StandardFirmata does not compile, ConfigurableFirmata is reported to, and must be set to 57600 baud. memoruno is untested on it.'
    );
  }
  if (device !== MEGA) return undefined;
  return (
    'This is a Mega, which has another chip and another bootloader. Upload File > Examples > Firmata > StandardFirmata ' +
    'with the Arduino IDE. Its I2C is on D20 (SDA) and D21 (SCL), and its analog pins are numbered otherwise, so keep to the breadboard rig. memoruno is untested on it.'
  );
}

/** A clone's bridge chip does not say which board it is on. */
export function mayBeMega({ device }: PortInfo): boolean {
  return device === MEGA || device?.endsWith('clone') === true;
}

interface ListedPort {
  readonly path: string;
  readonly vendorId?: string;
  readonly productId?: string;
  readonly serialNumber?: string;
}

/** macOS lists a board as tty.*, which can stay silent. Its cu.* twin is the same board. */
export function calloutPath(path: string): string {
  return path.replace(/^\/dev\/tty\./, '/dev/cu.');
}

/** Likely Unos first, then other USB ports, then the rest. */
export function rankPorts(listed: readonly ListedPort[]): PortInfo[] {
  return listed
    .map(({ path, vendorId, productId, serialNumber = null }) => {
      const usbId = vendorId && productId ? `${vendorId}:${productId}`.toLowerCase() : null;
      const known = KNOWN_DEVICES.findIndex((ids) => usbId !== null && ids.includes(usbId));
      const device = KNOWN_DEVICES[known]?.[0] ?? null;
      const rank = device ? known : KNOWN_DEVICES.length + (usbId ? 0 : 1);
      return { rank, port: { path: calloutPath(path), usbId, serialNumber, device } };
    })
    .sort((a, b) => a.rank - b.rank)
    .map(({ port }) => port);
}

export async function listPorts(): Promise<PortInfo[]> {
  // On Linux, listing needs udevadm, which a container may lack. A named port still opens.
  return rankPorts(await SerialPort.list().catch(() => []));
}

/** The listed port that was named or, with no name, the likeliest Uno. */
export function findPort(ports: readonly PortInfo[], named?: string): PortInfo | undefined {
  return ports.find((port) => (named ? port.path === calloutPath(named) : port.device));
}

export function describePort({ path, usbId, device }: PortInfo): string {
  return usbId ? `${path} (${device ?? 'unknown device'}, ${usbId})` : path;
}
